// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm | FileCheck %s
// RUN: mlir-opt %s -split-input-file -convert-memref-to-ptr | FileCheck %s
// RUN: mlir-opt %s -split-input-file \
// RUN:     -pass-pipeline="builtin.module(func.func(convert-to-llvm{filter-dialects=memref}))" \
// RUN: | FileCheck %s --check-prefix=IN-PLACE --implicit-check-not=volatile

// IN-PLACE: llvm.intr.memcpy

!column = memref<64xf32, strided<[256]>>

//          CHECK: func {{.*}}strided_copy_f32_paced(
//          CHECK:   alloca
// CHECK-COUNT-14:   store volatile
//          CHECK: call @{{.*}}strided_copy_f32_paced(
//    CHECK-LABEL: // {{-+$}}
func.func @written_column(%a: memref<64xf32>, %b: !column) {
  memref.copy %a, %b : memref<64xf32> to !column
  return
}

// -----

!strip = memref<64x3xf64, strided<[-512, 1], offset: ?>>

//       CHECK: call @{{.*}}strided_copy_f64_paced(
// CHECK-LABEL: // {{-+$}}
func.func @read_strip(%a: !strip {llvm.noalias}, %b: memref<64x3xf64>) {
  memref.copy %a, %b : !strip to memref<64x3xf64>
  return
}

// -----

!column = memref<?xi8, strided<[?]>>

//       CHECK: call @{{.*}}strided_copy_i8_paced(
// CHECK-LABEL: // {{-+$}}
func.func @dynamic_stride(%a: memref<?xi8>, %b: !column) {
  memref.copy %a, %b : memref<?xi8> to !column
  return
}

// -----

!padded = memref<64xf32, strided<[1040]>>
!short = memref<16xf32, strided<[1024]>>
!near = memref<64xf32, strided<[512]>>

// CHECK-NOT: volatile
//     CHECK: func @no_conflict
// CHECK-NOT: volatile
func.func @no_conflict(%a: memref<64xf32>, %b: memref<16xf32>, %padded: !padded,
                       %short: !short, %near: !near) {
  memref.copy %a, %padded : memref<64xf32> to !padded
  memref.copy %b, %short : memref<16xf32> to !short
  memref.copy %near, %a : !near to memref<64xf32>
  return
}

// -----

!column = memref<64xf32, strided<[256]>>

//     CHECK: func @other_triple
// CHECK-NOT: volatile
module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
  func.func @other_triple(%a: memref<64xf32>, %b: !column) {
    memref.copy %a, %b : memref<64xf32> to !column
    return
  }
}

// -----

!column = memref<64xf32, strided<[256]>>

//     CHECK: func @other_stack
// CHECK-NOT: volatile
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui32>} {
  func.func @other_stack(%a: memref<64xf32>, %b: !column) {
    memref.copy %a, %b : memref<64xf32> to !column
    return
  }
}

// -----

!column = memref<64xf32, strided<[256]>>

//     CHECK: func @offloaded
// CHECK-NOT: volatile
func.func @offloaded(%a: memref<64xf32>, %b: !column) attributes {
    omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to)>} {
  memref.copy %a, %b : memref<64xf32> to !column
  return
}
