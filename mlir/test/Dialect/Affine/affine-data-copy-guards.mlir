// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=1" -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma fast-mem-space=1 skip-non-unit-stride-loops" | FileCheck %s --check-prefix=DMA

// Only %out is copied: an access to %optional must not run without its guard.

// CHECK-LABEL: func @scf_if
//  CHECK-SAME: (%[[OPTIONAL:.+]]: memref<8xf32>, %{{.+}}: memref<8xf32> {
//   CHECK-NOT:   %[[OPTIONAL]]
//       CHECK:   scf.if
//  CHECK-NEXT:     affine.load %[[OPTIONAL]]
//       CHECK:   affine.store %{{.+}} : memref<8xf32, 1>
func.func @scf_if(%optional: memref<8xf32>, %out: memref<8xf32> {llvm.noalias}, %present: i1, %default: f32) {
  affine.for %i = 0 to 8 {
    %value = scf.if %present -> f32 {
      %0 = affine.load %optional[%i] : memref<8xf32>
      scf.yield %0 : f32
    } else {
      scf.yield %default : f32
    }
    affine.store %value, %out[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @affine_if_on_symbol
//       CHECK:   memref.alloc
//       CHECK:   affine.for
//       CHECK:   affine.if affine_set<()[s0] : (s0 - 1 >= 0, -s0 + 1 >= 0)>
//  CHECK-NEXT:     affine.for
func.func @affine_if_on_symbol(%optional: memref<8xf32>, %present: index, %value: f32) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<()[s] : (s - 1 == 0)>()[%present] {
      affine.store %value, %optional[%i] : memref<8xf32>
    }
  }
  return
}

// CHECK-LABEL: func @affine_if_on_induction_variable
//       CHECK:   memref.alloc
func.func @affine_if_on_induction_variable(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<(i) : (i - 4 >= 0)>(%i) {
      %0 = affine.load %m[%i] : memref<8xf32>
    }
  }
  return
}

// CHECK-LABEL: func @dynamic_trip_count
//  CHECK-SAME: %[[N:[^:]+]]: index
//       CHECK:   %[[FAST:.+]] = memref.alloc() : memref<8xf32, 1>
//  CHECK-NEXT:   affine.if affine_set<()[s0] : (s0 - 1 >= 0)>()[%[[N]]]
//  CHECK-NEXT:     affine.for %{{.+}} = 0 to 8
//       CHECK:   affine.for %{{.+}} = 0 to %[[N]]
//  CHECK-NEXT:     affine.for
//  CHECK-NEXT:       affine.load %[[FAST]]

//   DMA-LABEL: func @dynamic_trip_count
//         DMA:   %[[COUNT:.+]] = affine.if
//         DMA:   affine.dma_start {{.*}}, %[[COUNT]] :
func.func @dynamic_trip_count(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to 8 {
      %0 = affine.load %m[%j] : memref<8xf32>
    }
  }
  return
}

// The copy is empty when the loop is.

// CHECK-LABEL: func @exact_region
//   CHECK-NOT:   affine.if
//       CHECK:   affine.load %{{.+}} : memref<8xf32, 1>
func.func @exact_region(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to %n {
    %0 = affine.load %m[%i] : memref<8xf32>
  }
  return
}

// No one condition says whether either loop runs.

// CHECK-LABEL: func @two_trip_counts
//   CHECK-NOT:   memref.alloc
func.func @two_trip_counts(%m: memref<8xf32>, %a: index, %b: index) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to %a {
      %0 = affine.load %m[%i] : memref<8xf32>
    }
    affine.for %j = 0 to %b {
      %0 = affine.load %m[%i] : memref<8xf32>
    }
  }
  return
}

// CHECK-LABEL: func @cut_to_dynamic_size
//       CHECK:   %[[SIZE:.+]] = memref.dim
//       CHECK:   memref.alloc() : memref<16xf32, 1>
//  CHECK-NEXT:   affine.for %{{.+}} = 0 to min {{.+}}[%[[SIZE]]]
func.func @cut_to_dynamic_size(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 16 {
    %0 = affine.load %m[0] : memref<?xf32>
    affine.if affine_set<(i)[n] : (n - i - 1 >= 0)>(%i)[%n] {
      %1 = affine.load %m[%i] : memref<?xf32>
    }
  }
  return
}

// A DMA of 4 elements would pass the end of the memref in the last tile.

// DMA-LABEL: func @partial_tile
//   DMA-NOT:   affine.dma_start
//       DMA:   affine.load %{{.+}} : memref<4xf32, 1>
func.func @partial_tile(%m: memref<10xf32>) {
  affine.for %i = 0 to 10 step 4 {
    affine.for %j = affine_map<(d) -> (d)>(%i) to min affine_map<(d) -> (d + 4, 10)>(%i) {
      %0 = affine.load %m[%j] : memref<10xf32>
    }
  }
  return
}

// A copy in front of the first load could not use these values.

// CHECK-LABEL: func @defined_among_accesses
//       CHECK:   affine.load %{{.+}}[symbol(%{{.+}})] : memref<8xindex>
//       CHECK:   affine.load %{{.+}}[0] : memref<8xindex>
func.func @defined_among_accesses(%a: memref<8xindex>, %b: memref<8xindex>) {
  %0 = affine.load %a[0] : memref<8xindex>
  %1 = affine.load %b[symbol(%0)] : memref<8xindex>
  %c = memref.alloca() : memref<8xindex>
  affine.store %1, %c[0] : memref<8xindex>
  %2 = affine.load %c[0] : memref<8xindex>
  return
}
