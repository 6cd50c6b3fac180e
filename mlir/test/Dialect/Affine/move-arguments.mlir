// RUN: mlir-opt %s -affine-loop-invariant-code-motion \
// RUN:     -remarks-filter-missed=affine-loop-invariant-code-motion -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: mlir-opt %s -affine-loop-invariant-code-motion=assume-distinct-arguments | FileCheck %s --check-prefix=LICM
// RUN: mlir-opt %s -affine-data-copy-generate \
// RUN:     -remarks-filter-missed=affine-data-copy-generate -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: mlir-opt %s -affine-data-copy-generate=assume-distinct-arguments | FileCheck %s --check-prefix=COPY
// RUN: mlir-opt %s -affine-pipeline-data-transfer \
// RUN:     -remarks-filter-missed=affine-pipeline-data-transfer -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: mlir-opt %s -affine-pipeline-data-transfer=assume-distinct-arguments | FileCheck %s --check-prefix=DMA

// REMARK: remark: {{.*}}argument {{[01]}} at {{.*}} may overlap argument {{[01]}} at

// LICM-LABEL: func @load
//  LICM-NEXT:   affine.load
// COPY-LABEL: func @load
//       COPY:   affine.load %{{.+}} : memref<1xf32, 1>
func.func @load(%in: memref<8xf32>, %out: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %in[0] : memref<8xf32>
    affine.store %0, %out[%i] : memref<8xf32>
  }
  return
}

// DMA-LABEL: func @transfer
//       DMA:   affine.for %{{.+}} = 1 to 4
func.func @transfer(%source: memref<64xi32>, %out: memref<4xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
    affine.store %x, %out[%i] : memref<4xi32>
  }
  return
}
