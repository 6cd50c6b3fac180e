// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=@memrefCopy --implicit-check-not=memref.copy
// RUN: mlir-opt %s -split-input-file -convert-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=@memrefCopy --implicit-check-not=memref.copy

// Two allocations need no test for overlap. Equal copies share a function.

!inside = memref<4x4x3xf32, strided<[18, 3, 1], offset: 21>>

//       CHECK: llvm.func internal @[[PAD:__strided_copy_f32_atnx0_4x18x12_12x1x1_apart]]
//   CHECK-NOT:   llvm.icmp "ule"
//       CHECK:   llvm.intr.memcpy
//   CHECK-NOT:   llvm.intr.memcpy
//       CHECK: func @padding
// CHECK-COUNT-2: llvm.call @[[PAD]]
func.func @padding() {
  %image = memref.alloc() : memref<4x4x3xf32>
  %padded = memref.alloc() : memref<6x6x3xf32>
  %inside = memref.reinterpret_cast %padded to offset: [21], sizes: [4, 4, 3], strides: [18, 3, 1]
      : memref<6x6x3xf32> to !inside
  memref.copy %image, %inside : memref<4x4x3xf32> to !inside
  memref.copy %image, %inside : memref<4x4x3xf32> to !inside
  return
}

// -----

// Arguments may overlap.

!tail = memref<?xf32, strided<[1], offset: ?>>

//       CHECK: llvm.func internal @[[IN_ORDER:__strided_copy_f32_in_order_1]]{{.*}}no_inline
//       CHECK: llvm.func internal @
// CHECK-COUNT-2: llvm.icmp "ule"
//       CHECK:   llvm.intr.memcpy
//       CHECK:   llvm.call @[[IN_ORDER]]
//       CHECK: func @arguments
func.func @arguments(%a: !tail, %b: !tail) {
  memref.copy %a, %b : !tail to !tail
  return
}

// -----

// Copies that look at their strides share their code, whatever their sizes.

!small = memref<30x40xi8, strided<[?, ?], offset: ?>>
!large = memref<?x400xi8, strided<[?, ?], offset: ?>>

//       CHECK: func @dynamic_strides
// CHECK-COUNT-2: llvm.call @__strided_copy_i8_atnxn_nxnxn_nxnxn(
func.func @dynamic_strides(%a: !small, %b: !small, %c: !large, %d: !large) {
  memref.copy %a, %b : !small to !small
  memref.copy %c, %d : !large to !large
  return
}

// -----

!column = memref<8xf32, strided<[4]>>

// CHECK-LABEL: func @one_block
//       CHECK:   scf.for
//       CHECK:     llvm.call @__strided_copy_f32_at0x0_8x1x4(
func.func @one_block(%a: !column, %b: memref<8xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    memref.copy %a, %b : !column to memref<8xf32>
  }
  return
}

// -----

!column = memref<8xf32, strided<[4]>>

llvm.func @__strided_copy_f32_at0x0_8x1x4(!llvm.ptr, !llvm.ptr)

// CHECK-LABEL: func @name_is_taken
//       CHECK:   llvm.call @__strided_copy_f32_at0x0_8x1x4_v1({{.*}}) : (!llvm.ptr, !llvm.ptr)
//       CHECK:   llvm.call @__strided_copy_f32_at0x0_8x1x4_v2({{.*}}) : (!llvm.ptr<1>, !llvm.ptr)
func.func @name_is_taken(%a: !column, %b: memref<8xf32>, %c: memref<8xf32, 1>) {
  memref.copy %a, %b : !column to memref<8xf32>
  memref.copy %a, %c : !column to memref<8xf32, 1>
  return
}

// -----

!empty = memref<?x0xf32, strided<[?, ?]>>

// CHECK-LABEL: func @empty
//   CHECK-NOT:   llvm.call
//       CHECK:   return
func.func @empty(%a: !empty, %b: !empty) {
  memref.copy %a, %b : !empty to !empty
  return
}

// -----

// CHECK-LABEL: func @one_side_unranked
//       CHECK:   llvm.load {{.*}} array<1 x i64>
//       CHECK:   llvm.call @__strided_copy_f32
func.func @one_side_unranked(%a: memref<*xf32>, %b: memref<?xf32>) {
  memref.copy %a, %b : memref<*xf32> to memref<?xf32>
  return
}
