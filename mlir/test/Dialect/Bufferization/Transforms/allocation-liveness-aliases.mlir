// RUN: mlir-opt %s -optimize-allocation-liveness | FileCheck %s

func.func private @read_address(index)
func.func private @other_work()

// CHECK-LABEL: func @shifted_view
//       CHECK:   memref.load
//  CHECK-NEXT:   memref.dealloc
//  CHECK-NEXT:   call @other_work
func.func @shifted_view(%shift: index) -> f32 {
  %m = memref.alloc() : memref<64xi8>
  %view = memref.view %m[%shift][] : memref<64xi8> to memref<f32>
  %x = memref.load %view[] : memref<f32>
  call @other_work() : () -> ()
  memref.dealloc %m : memref<64xi8>
  return %x : f32
}

// CHECK-LABEL: func @transposed
//       CHECK:   memref.load
//  CHECK-NEXT:   memref.dealloc
func.func @transposed(%i: index) -> f32 {
  %m = memref.alloc() : memref<2x2xf32>
  %t = memref.transpose %m (i, j) -> (j, i)
      : memref<2x2xf32> to memref<2x2xf32, strided<[1, 2]>>
  %x = memref.load %t[%i, %i] : memref<2x2xf32, strided<[1, 2]>>
  memref.dealloc %m : memref<2x2xf32>
  return %x : f32
}

// CHECK-LABEL: func @stored
//       CHECK:   memref.load {{.*}} : memref<f32>
//  CHECK-NEXT:   memref.dealloc
func.func @stored(%slot: memref<memref<f32>>) -> f32 {
  %m = memref.alloc() : memref<f32>
  memref.store %m, %slot[] : memref<memref<f32>>
  %loaded = memref.load %slot[] : memref<memref<f32>>
  %x = memref.load %loaded[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @address
//       CHECK:   call @read_address
//  CHECK-NEXT:   memref.dealloc
func.func @address() {
  %m = memref.alloc() : memref<f32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<f32> -> index
  call @read_address(%address) : (index) -> ()
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: func @tensor
//       CHECK:   tensor.extract
//  CHECK-NEXT:   memref.dealloc
func.func @tensor() -> f32 {
  %m = memref.alloc() : memref<f32>
  %t = bufferization.to_tensor %m : memref<f32> to tensor<f32>
  %x = tensor.extract %t[] : tensor<f32>
  memref.dealloc %m : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @asynchronous
//       CHECK:   async.await
//  CHECK-NEXT:   memref.dealloc
func.func @asynchronous(%x: f32) {
  %m = memref.alloc() : memref<f32>
  %token = async.execute {
    memref.store %x, %m[] : memref<f32>
    async.yield
  }
  async.await %token : !async.token
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: func @dma
//       CHECK:   memref.dma_wait
//  CHECK-NEXT:   memref.dealloc
func.func @dma(%to: memref<f32, 1>, %tag: memref<i32>, %n: index) {
  %m = memref.alloc() : memref<f32>
  memref.dma_start %m[], %to[], %n, %tag[] : memref<f32>, memref<f32, 1>, memref<i32>
  memref.dma_wait %tag[], %n : memref<i32>
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: func @alias_is_returned
//       CHECK:   memref.dealloc
//  CHECK-NEXT:   return
func.func @alias_is_returned(%c: i1, %other: memref<f32>) -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  %either = arith.select %c, %m, %other : memref<f32>
  memref.dealloc %m : memref<f32>
  return %either : memref<f32>
}

// CHECK-LABEL: func @alias_in_later_block
//       CHECK:   memref.dealloc
//  CHECK-NEXT:   cf.br
func.func @alias_in_later_block(%c: i1, %other: memref<f32>) -> f32 {
  %m = memref.alloc() : memref<f32>
  %either = arith.select %c, %m, %other : memref<f32>
  memref.dealloc %m : memref<f32>
  cf.br ^next
^next:
  %x = memref.load %either[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @realloc
//       CHECK:   arith.addi
//  CHECK-NEXT:   memref.realloc
func.func @realloc(%n: index, %x: f32) {
  %m = memref.alloc() : memref<4xf32>
  memref.store %x, %m[%n] : memref<4xf32>
  %size = arith.addi %n, %n : index
  %grown = memref.realloc %m(%size) : memref<4xf32> to memref<?xf32>
  return
}
