// RUN: mlir-opt %s -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | diff %t -

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>

// CHECK-LABEL: func private @inner(%arg0: memref<?x8xf32> {
//       CHECK:   %[[ALIGNED:.*]] = memref.assume_alignment %arg0, 16 : memref<?x8xf32>
//       CHECK:   %[[ROW:.*]] = memref.subview %[[ALIGNED]]
//       CHECK:   memref.store %{{.*}}, %[[ROW]][%{{.*}}] : memref<4xf32, strided<[1], offset: 8>>
//       CHECK:   memref.transpose %arg0
func.func private @inner(%m: !any, %v: f32, %i: index) {
  %aligned = memref.assume_alignment %m, 16 : !any
  %row = memref.subview %aligned[1, 0] [1, 4] [1, 1]
    : !any to memref<4xf32, strided<[?], offset: ?>>
  memref.store %v, %row[%i] : memref<4xf32, strided<[?], offset: ?>>
  %turned = memref.transpose %m (i, j) -> (j, i) : !any to !any
  memref.store %v, %turned[%i, %i] : !any
  return
}

// CHECK-LABEL: func private @outer(%arg0: memref<?x8xf32> {
//  CHECK-NEXT:   call @inner(%arg0,
func.func private @outer(%m: !any, %v: f32, %i: index) {
  call @inner(%m, %v, %i) : (!any, f32, index) -> ()
  return
}

func.func @main(%a: memref<4x8xf32>, %b: memref<6x8xf32>, %v: f32, %i: index) {
  %x = memref.cast %a : memref<4x8xf32> to !any
  %y = memref.cast %b : memref<6x8xf32> to !any
  call @outer(%x, %v, %i) : (!any, f32, index) -> ()
  call @outer(%y, %v, %i) : (!any, f32, index) -> ()
  return
}

// -----

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
!padded = memref<?x?xf32, strided<[?, 1], offset: ?>>
!rows = memref<?x?xf32, tied<(i, j)[n, m, o] -> (o + i * m + j)>>
!columns = memref<?x?xf32, tied<(i, j)[n, m] -> (i + j * n)>>

// CHECK-LABEL: func private @row_major(
//  CHECK-SAME:   memref<?x?xf32, tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>>
func.func private @row_major(%m: !any) {
  return
}

// CHECK-LABEL: func private @column_major(
//  CHECK-SAME:   memref<?x?xf32, tied<(d0, d1)[s0, s1] -> (d0 + d1 * s0)>>
func.func private @column_major(%m: !any) {
  return
}

// CHECK-LABEL: func private @one_is_padded(
//  CHECK-SAME:   memref<?x?xf32, strided<[?, 1], offset: ?>>
func.func private @one_is_padded(%m: !any) {
  return
}

// CHECK-LABEL: func private @nothing_in_common(
//  CHECK-SAME:   memref<?x?xf32, strided<[?, ?], offset: ?>>
func.func private @nothing_in_common(%m: !any) {
  return
}

// CHECK-LABEL: func private @keeps_its_tie(
//  CHECK-SAME:   memref<?x?xf32, tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>>
func.func private @keeps_its_tie(%m: !rows) {
  return
}

func.func @main(%a: memref<?x?xf32>, %b: !rows, %c: !columns, %d: !padded) {
  %plain = memref.cast %a : memref<?x?xf32> to !any
  %rows = memref.cast %b : !rows to !any
  %columns = memref.cast %c : !columns to !any
  %padded = memref.cast %d : !padded to !any
  call @row_major(%plain) : (!any) -> ()
  call @row_major(%rows) : (!any) -> ()
  call @column_major(%columns) : (!any) -> ()
  call @one_is_padded(%rows) : (!any) -> ()
  call @one_is_padded(%padded) : (!any) -> ()
  call @nothing_in_common(%rows) : (!any) -> ()
  call @nothing_in_common(%columns) : (!any) -> ()
  call @keeps_its_tie(%b) : (!rows) -> ()
  return
}

// -----

// With static sizes, the copy that does not run would be invalid.

// CHECK-LABEL: func private @sizes_disagree(%arg0: memref<?xf32> {
func.func private @sizes_disagree(%a: memref<?xf32>, %b: memref<?xf32>, %equal: i1) {
  scf.if %equal {
    linalg.copy ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
  }
  return
}

// CHECK-LABEL: func private @sizes_agree(%arg0: memref<4xf32> {
//       CHECK:   linalg.copy ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
func.func private @sizes_agree(%a: memref<?xf32>, %b: memref<?xf32>) {
  linalg.copy ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
  return
}

// CHECK-LABEL: func private @named_size(%arg0: memref<?xf32> {
func.func private @named_size(%a: memref<?xf32> {ptr.dims = ["n"]}) {
  return
}

func.func @main(%equal: i1) {
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloc(%c4) : memref<?xf32>
  %b = memref.alloc(%c4) : memref<?xf32>
  %c = memref.alloc(%c8) : memref<?xf32>
  call @sizes_disagree(%a, %c, %equal) : (memref<?xf32>, memref<?xf32>, i1) -> ()
  call @named_size(%a) : (memref<?xf32>) -> ()
  call @sizes_agree(%a, %b) : (memref<?xf32>, memref<?xf32>) -> ()
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK-LABEL: gpu.func @kernel(%arg0: memref<4xf32> {
    //  CHECK-SAME:   workgroup(%{{.*}} : memref<2xf32, 3>)
    gpu.func @kernel(%m: memref<?xf32, strided<[?]>>)
        workgroup(%tile: memref<2xf32, 3>) kernel {
      gpu.return
    }
  }

  // CHECK-LABEL: func @main
  //       CHECK:   args(%arg1 : memref<4xf32>)
  func.func @main(%n: index, %a: memref<4xf32>) {
    %m = memref.cast %a : memref<4xf32> to memref<?xf32, strided<[?]>>
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
      args(%m : memref<?xf32, strided<[?]>>)
    return
  }
}

// -----

// CHECK-LABEL: func private @softmax_disagrees(%arg0: memref<?xf32> {
func.func private @softmax_disagrees(%a: memref<?xf32>, %b: memref<8xf32>, %equal: i1) {
  scf.if %equal {
    linalg.softmax dimension(0) ins(%a : memref<?xf32>) outs(%b : memref<8xf32>)
  }
  return
}

func.func @main(%a: memref<4xf32>, %b: memref<8xf32>, %equal: i1) {
  %any = memref.cast %a : memref<4xf32> to memref<?xf32>
  call @softmax_disagrees(%any, %b, %equal) : (memref<?xf32>, memref<8xf32>, i1) -> ()
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }

  // CHECK-LABEL: func private @launches(%arg0: memref<4xf32>
  func.func private @launches(%m: memref<?xf32>, %n: index) {
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }

  func.func @main(%a: memref<4xf32>, %n: index) {
    %m = memref.cast %a : memref<4xf32> to memref<?xf32>
    call @launches(%m, %n) : (memref<?xf32>, index) -> ()
    return
  }
}

// -----

!any = memref<?x4xf32, strided<[?, ?]>>

// CHECK-LABEL: func private @layout_reaches_map(
//       CHECK:   %[[CAST:.*]] = memref.cast %arg0 : memref<2x4xf32>
//       CHECK:   linalg.map {{.*}} ins(%[[CAST]] : {{.*}}) outs(%arg1 : memref<?x4xf32>)
func.func private @layout_reaches_map(%a: !any, %b: !any) {
  linalg.map { arith.negf } ins(%a : !any) outs(%b : !any)
  return
}

func.func @main(%a: memref<2x4xf32>, %b: memref<?x4xf32>) {
  %0 = memref.cast %a : memref<2x4xf32> to !any
  %1 = memref.cast %b : memref<?x4xf32> to !any
  call @layout_reaches_map(%0, %1) : (!any, !any) -> ()
  return
}
