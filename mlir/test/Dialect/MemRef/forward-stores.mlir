// RUN: mlir-opt %s -forward-memref-stores -split-input-file | FileCheck %s

// CHECK-LABEL: func @subview
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @subview(%v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<4x8xf32>
  %s = memref.subview %a[2, 1] [1, 3] [1, 2]
      : memref<4x8xf32> to memref<3xf32, strided<[2], offset: 17>>
  affine.store %v, %a[2, 5] : memref<4x8xf32>
  affine.store %w, %a[2, 3] : memref<4x8xf32>
  %x = affine.load %s[2] : memref<3xf32, strided<[2], offset: 17>>
  memref.dealloc %a : memref<4x8xf32>
  return %x : f32
}

// CHECK-LABEL: func @dynamic_subview
//  CHECK-SAME: %[[V:[^:]*]]: f32
//   CHECK-NOT:   memref.load
//       CHECK:   return %[[V]]
func.func @dynamic_subview(%v: f32, %a: memref<?xf32>, %i: index) -> f32 {
  %c1 = arith.constant 1 : index
  %j = arith.addi %i, %c1 : index
  %s = memref.subview %a[%i] [2] [1]
      : memref<?xf32> to memref<2xf32, strided<[1], offset: ?>>
  memref.store %v, %s[%c1] : memref<2xf32, strided<[1], offset: ?>>
  %x = memref.load %a[%j] : memref<?xf32>
  return %x : f32
}

// CHECK-LABEL: func @view
//  CHECK-SAME: %[[V:[^:]*]]: f32
//       CHECK:   %[[BITS:.*]] = arith.bitcast %[[V]] : f32 to i32
//  CHECK-NEXT:   return %[[BITS]]
func.func @view(%v: f32) -> i32 {
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloc() : memref<16xi8>
  %floats = memref.view %a[%c4][] : memref<16xi8> to memref<3xf32>
  %ints = memref.view %a[%c8][] : memref<16xi8> to memref<2xi32>
  affine.store %v, %floats[1] : memref<3xf32>
  %x = affine.load %ints[0] : memref<2xi32>
  return %x : i32
}

// The offset replaces that of the source.
// CHECK-LABEL: func @reinterpret_cast
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @reinterpret_cast(%v: f32) -> f32 {
  %a = memref.alloc() : memref<16xf32>
  %s = memref.subview %a[4] [8] [1]
      : memref<16xf32> to memref<8xf32, strided<[1], offset: 4>>
  %r = memref.reinterpret_cast %s to offset: [1], sizes: [2, 2], strides: [4, 1]
      : memref<8xf32, strided<[1], offset: 4>>
      to memref<2x2xf32, strided<[4, 1], offset: 1>>
  affine.store %v, %a[6] : memref<16xf32>
  %x = affine.load %r[1, 1] : memref<2x2xf32, strided<[4, 1], offset: 1>>
  return %x : f32
}

// CHECK-LABEL: func @cast
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @cast(%v: f32) -> f32 {
  %a = memref.alloc() : memref<2x3xf32>
  %u = memref.cast %a : memref<2x3xf32> to memref<*xf32>
  %d = memref.cast %u : memref<*xf32> to memref<?x?xf32>
  affine.store %v, %a[1, 2] : memref<2x3xf32>
  %x = affine.load %d[1, 2] : memref<?x?xf32>
  return %x : f32
}

// CHECK-LABEL: func @expand_shape
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @expand_shape(%v: f32) -> f32 {
  %a = memref.alloc() : memref<6xf32>
  %e = memref.expand_shape %a [[0, 1]] output_shape [2, 3]
      : memref<6xf32> into memref<2x3xf32>
  affine.store %v, %a[4] : memref<6xf32>
  %x = affine.load %e[1, 1] : memref<2x3xf32>
  return %x : f32
}

// CHECK-LABEL: func @collapse_shape
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @collapse_shape(%v: f32, %i: index) -> f32 {
  %a = memref.alloc() : memref<2x3xf32>
  %c = memref.collapse_shape %a [[0, 1]] : memref<2x3xf32> into memref<6xf32>
  affine.store %v, %a[%i floordiv 3, %i mod 3] : memref<2x3xf32>
  %x = affine.load %c[%i] : memref<6xf32>
  return %x : f32
}

// CHECK-LABEL: func @transpose
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @transpose(%v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<2x3xf32>
  %t = memref.transpose %a (i, j) -> (j, i)
      : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  affine.store %v, %a[0, 1] : memref<2x3xf32>
  affine.store %w, %a[1, 0] : memref<2x3xf32>
  %x = affine.load %t[1, 0] : memref<3x2xf32, strided<[1, 3]>>
  return %x : f32
}

// CHECK-LABEL: func @three_dialects
//  CHECK-SAME: %[[U:.*]]: f32, %[[V:.*]]: f32, %[[W:.*]]: f32
//   CHECK-NOT:   {{alloc|load|store|ptr}}
//       CHECK:   return %[[U]], %[[V]], %[[W]]
func.func @three_dialects(%u: f32, %v: f32, %w: f32) -> (f32, f32, f32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloca() : memref<3xf32>
  %p = ptr.from_memref %a : memref<3xf32> -> ptr
  %q = ptr.ptr_add %p, %c8 : ptr, index
  affine.store %u, %a[0] : memref<3xf32>
  memref.store %v, %a[%c1] : memref<3xf32>
  ptr.store %w, %q : f32, ptr
  %x = ptr.load %p : ptr -> f32
  %y = affine.load %a[1] : memref<3xf32>
  %z = memref.load %a[%c2] : memref<3xf32>
  return %x, %y, %z : f32, f32, f32
}

// CHECK-LABEL: func @sub_byte
//  CHECK-SAME: %[[V:[^:]*]]: i4
//  CHECK-NEXT:   return %[[V]]
func.func @sub_byte(%v: i4, %w: i4) -> i4 {
  %a = memref.alloca() : memref<2xi4>
  affine.store %v, %a[0] : memref<2xi4>
  affine.store %w, %a[1] : memref<2xi4>
  %x = affine.load %a[0] : memref<2xi4>
  return %x : i4
}

// -----

// CHECK-LABEL: func @copy_of_store
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @copy_of_store(%v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<2xf32>
  %b = memref.alloc() : memref<2xf32>
  affine.store %v, %a[1] : memref<2xf32>
  memref.copy %a, %b : memref<2xf32> to memref<2xf32>
  affine.store %w, %a[1] : memref<2xf32>
  %x = affine.load %b[1] : memref<2xf32>
  return %x : f32
}

// The source is read where the copy was, before it changes.
// CHECK-LABEL: func @copy_of_argument
//  CHECK-SAME: %[[IN:[^:]*]]: memref
//  CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
//  CHECK-NEXT:   %[[X:.*]] = memref.load %[[IN]][%[[C1]]]
//  CHECK-NEXT:   affine.store %{{.*}}, %[[IN]][1]
//  CHECK-NEXT:   return %[[X]]
func.func @copy_of_argument(%in: memref<2xf32>, %v: f32) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  %s = memref.subview %a[1] [2] [1]
      : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  memref.copy %in, %s : memref<2xf32> to memref<2xf32, strided<[1], offset: 1>>
  affine.store %v, %in[1] : memref<2xf32>
  %x = affine.load %a[2] : memref<4xf32>
  return %x : f32
}

// CHECK-LABEL: func @copy_becomes_store
//  CHECK-SAME: %[[V:.*]]: f32, %[[OUT:.*]]: memref
//  CHECK-NEXT:   memref.store %[[V]], %[[OUT]][]
//  CHECK-NEXT:   return
func.func @copy_becomes_store(%v: f32, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  affine.store %v, %a[] : memref<f32>
  memref.copy %a, %out : memref<f32> to memref<f32>
  return
}

// CHECK-LABEL: func @dynamic_copy_overwrites
//       CHECK:   memref.copy
//  CHECK-NEXT:   affine.load
func.func @dynamic_copy_overwrites(%in: memref<?xf32>, %n: index, %v: f32) -> f32 {
  %a = memref.alloc(%n) : memref<?xf32>
  affine.store %v, %a[0] : memref<?xf32>
  memref.copy %in, %a : memref<?xf32> to memref<?xf32>
  %x = affine.load %a[0] : memref<?xf32>
  return %x : f32
}

// -----

memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" @variable : memref<i32> = dense<5>
func.func private @unknown()

// CHECK-LABEL: func @constant_global
//       CHECK:   %[[X:.*]] = arith.constant 3 : i32
//  CHECK-NEXT:   return %[[X]]
func.func @constant_global() -> i32 {
  %g = memref.get_global @table : memref<2x2xi32>
  %c = memref.collapse_shape %g [[0, 1]] : memref<2x2xi32> into memref<4xi32>
  call @unknown() : () -> ()
  %x = affine.load %c[2] : memref<4xi32>
  return %x : i32
}

// CHECK-LABEL: func @copy_of_constant
//   CHECK-NOT:   memref.alloc
//       CHECK:   %[[X:.*]] = arith.constant 2 : i32
//  CHECK-NEXT:   return %[[X]]
func.func @copy_of_constant() -> i32 {
  %g = memref.get_global @table : memref<2x2xi32>
  %a = memref.alloc() : memref<2x2xi32>
  memref.copy %g, %a : memref<2x2xi32> to memref<2x2xi32>
  %x = affine.load %a[0, 1] : memref<2x2xi32>
  return %x : i32
}

// CHECK-LABEL: func @not_constant
// CHECK-COUNT-2: affine.load
func.func @not_constant(%i: index) -> (i32, i32) {
  %g = memref.get_global @table : memref<2x2xi32>
  %h = memref.get_global @variable : memref<i32>
  %x = affine.load %g[%i, 0] : memref<2x2xi32>
  %y = affine.load %h[] : memref<i32>
  return %x, %y : i32, i32
}

// CHECK-LABEL: func @argument_may_be_global
//       CHECK:   affine.load
func.func @argument_may_be_global(%a: memref<i32>, %v: i32, %w: i32) -> i32 {
  %g = memref.get_global @variable : memref<i32>
  affine.store %v, %g[] : memref<i32>
  affine.store %w, %a[] : memref<i32>
  %x = affine.load %g[] : memref<i32>
  return %x : i32
}

// -----

// CHECK-LABEL: func @merged_loads
//  CHECK-NEXT:   %[[X:.*]] = memref.load
//  CHECK-NEXT:   affine.store
//  CHECK-NEXT:   return %[[X]], %[[X]]
func.func @merged_loads(%a: memref<?xf32>, %i: index, %v: f32) -> (f32, f32) {
  %x = memref.load %a[%i] : memref<?xf32>
  affine.store %v, %a[%i + 1] : memref<?xf32>
  %y = affine.load %a[%i] : memref<?xf32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @overwritten_store
//  CHECK-SAME: %[[W:[^: ]*]]: f32)
//  CHECK-NEXT:   affine.store %[[W]]
//  CHECK-NEXT:   return
func.func @overwritten_store(%a: memref<f32>, %v: f32, %w: f32) {
  memref.store %v, %a[] : memref<f32>
  affine.store %w, %a[] : memref<f32>
  return
}

// CHECK-LABEL: func @store_after_last_read
//       CHECK:   affine.store
//  CHECK-NEXT:   memref.load
//  CHECK-NEXT:   return
func.func @store_after_last_read(%i: index, %v: f32) -> f32 {
  %a = memref.alloca() : memref<2xf32>
  affine.store %v, %a[0] : memref<2xf32>
  %x = memref.load %a[%i] : memref<2xf32>
  affine.store %v, %a[1] : memref<2xf32>
  return %x : f32
}

// CHECK-LABEL: func @store_read_through_alias
//  CHECK-NEXT:   affine.store
//  CHECK-NEXT:   affine.load
//  CHECK-NEXT:   affine.store
func.func @store_read_through_alias(%a: memref<f32>, %b: memref<f32>, %v: f32) {
  affine.store %v, %a[] : memref<f32>
  %x = affine.load %b[] : memref<f32>
  affine.store %x, %a[] : memref<f32>
  return
}

// CHECK-LABEL: func @store_overwritten_on_one_path
// CHECK-COUNT-2: affine.store
func.func @store_overwritten_on_one_path(%a: memref<f32>, %v: f32, %w: f32, %c: i1) {
  affine.store %v, %a[] : memref<f32>
  scf.if %c {
    affine.store %w, %a[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func @dead_buffers
//  CHECK-NEXT:   return
func.func @dead_buffers(%n: index, %i: index, %v: f32) {
  %a = memref.alloc(%n) : memref<?xf32>
  %b = memref.alloc(%n) : memref<?xf32>
  memref.store %v, %a[%i] : memref<?xf32>
  memref.copy %a, %b : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  memref.dealloc %b : memref<?xf32>
  return
}

// CHECK-LABEL: func @returned_buffer
//  CHECK-NEXT:   memref.alloc
//  CHECK-NEXT:   affine.store
func.func @returned_buffer(%v: f32) -> memref<?xf32> {
  %a = memref.alloc() : memref<1xf32>
  affine.store %v, %a[0] : memref<1xf32>
  %c = memref.cast %a : memref<1xf32> to memref<?xf32>
  return %c : memref<?xf32>
}

// -----

// The loop writes other elements only.
// CHECK-LABEL: func @into_and_past_loop
//  CHECK-SAME: %[[V:[^:]*]]: f32
//       CHECK:   affine.for
//  CHECK-NEXT:     affine.store %[[V]]
//       CHECK:   return %[[V]]
func.func @into_and_past_loop(%v: f32, %a: memref<8xf32>) -> f32 {
  affine.store %v, %a[0] : memref<8xf32>
  affine.for %i = 1 to 8 {
    %x = affine.load %a[0] : memref<8xf32>
    affine.store %x, %a[%i] : memref<8xf32>
  }
  %y = affine.load %a[0] : memref<8xf32>
  return %y : f32
}

// CHECK-LABEL: func @loop_carried
//       CHECK:   affine.store
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     affine.load
//  CHECK-NEXT:     arith.addf
//  CHECK-NEXT:     affine.store
//       CHECK:   affine.load
func.func @loop_carried(%v: f32, %n: index) -> f32 {
  %a = memref.alloca() : memref<f32>
  affine.store %v, %a[] : memref<f32>
  affine.for %i = 0 to %n {
    %x = affine.load %a[] : memref<f32>
    %y = arith.addf %x, %x : f32
    affine.store %y, %a[] : memref<f32>
  }
  %r = affine.load %a[] : memref<f32>
  return %r : f32
}

// CHECK-LABEL: func @store_on_one_path
//       CHECK: ^bb2:
//  CHECK-NEXT:   affine.load
func.func @store_on_one_path(%v: f32, %w: f32, %c: i1) -> f32 {
  %a = memref.alloca() : memref<f32>
  affine.store %v, %a[] : memref<f32>
  cf.cond_br %c, ^then, ^join
^then:
  affine.store %w, %a[] : memref<f32>
  cf.br ^join
^join:
  %x = affine.load %a[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @async_store
//       CHECK:   async.await
//  CHECK-NEXT:   memref.load
func.func @async_store(%gate: !async.token, %v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<f32>
  %done = async.execute [%gate] {
    memref.store %w, %a[] : memref<f32>
    async.yield
  }
  memref.store %v, %a[] : memref<f32>
  async.runtime.set_available %gate : !async.token
  async.await %done : !async.token
  %x = memref.load %a[] : memref<f32>
  return %x : f32
}

// -----

func.func private @unknown()

// A call can reach only the buffer that escapes.
// CHECK-LABEL: func @call
//  CHECK-SAME: %[[V:[^:]*]]: f32
//       CHECK:   call @unknown
//  CHECK-NEXT:   %[[Y:.*]] = affine.load
//  CHECK-NEXT:   return %[[V]], %[[Y]]
func.func @call(%v: f32, %slot: memref<memref<f32>>) -> (f32, f32) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  affine.store %b, %slot[] : memref<memref<f32>>
  affine.store %v, %a[] : memref<f32>
  affine.store %v, %b[] : memref<f32>
  call @unknown() : () -> ()
  %x = affine.load %a[] : memref<f32>
  %y = affine.load %b[] : memref<f32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @overlapping_arguments
//       CHECK:   affine.load
func.func @overlapping_arguments(%a: memref<2xf32>, %b: memref<2xf32>,
                                 %v: f32, %w: f32) -> f32 {
  affine.store %v, %a[0] : memref<2xf32>
  affine.store %w, %b[1] : memref<2xf32>
  %x = affine.load %a[0] : memref<2xf32>
  return %x : f32
}

// CHECK-LABEL: func @select
//       CHECK:   affine.load
func.func @select(%b: memref<f32>, %c: i1, %v: f32, %w: f32) -> f32 {
  %a = memref.alloca() : memref<f32>
  %s = arith.select %c, %a, %b : memref<f32>
  affine.store %v, %a[] : memref<f32>
  affine.store %w, %s[] : memref<f32>
  %x = affine.load %a[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @unknown_index
//       CHECK:   affine.load
func.func @unknown_index(%i: index, %v: f32, %w: f32) -> f32 {
  %a = memref.alloca() : memref<2xf32>
  affine.store %v, %a[0] : memref<2xf32>
  memref.store %w, %a[%i] : memref<2xf32>
  %x = affine.load %a[0] : memref<2xf32>
  return %x : f32
}

// CHECK-LABEL: func @partly_overwritten
// CHECK-COUNT-2: affine.store
//  CHECK-NEXT:   affine.load
func.func @partly_overwritten(%v: i32, %w: i8) -> i32 {
  %c0 = arith.constant 0 : index
  %a = memref.alloca() : memref<4xi8>
  %word = memref.view %a[%c0][] : memref<4xi8> to memref<i32>
  affine.store %v, %word[] : memref<i32>
  affine.store %w, %a[3] : memref<4xi8>
  %x = affine.load %word[] : memref<i32>
  return %x : i32
}

// CHECK-LABEL: func @vector_store
//       CHECK:   vector.store
//  CHECK-NEXT:   affine.load
func.func @vector_store(%v: f32, %w: vector<4xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %a = memref.alloca() : memref<4xf32>
  affine.store %v, %a[2] : memref<4xf32>
  vector.store %w, %a[%c0] : memref<4xf32>, vector<4xf32>
  %x = affine.load %a[2] : memref<4xf32>
  return %x : f32
}

// CHECK-LABEL: func @volatile
// CHECK-COUNT-2: ptr.store volatile
//  CHECK-NEXT:   ptr.load volatile
func.func @volatile(%p: ptr, %v: f32) -> f32 {
  ptr.store volatile %v, %p : f32, ptr
  ptr.store volatile %v, %p : f32, ptr
  %x = ptr.load volatile %p : ptr -> f32
  return %x : f32
}
