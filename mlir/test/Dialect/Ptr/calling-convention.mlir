// RUN: mlir-opt %s -ptr-calling-convention -canonicalize -split-input-file | FileCheck %s

func.func private @foo(memref<i32>) -> memref<2xi32, strided<[1]>>

// CHECK-LABEL: func @bar(%arg0: ptr) -> ptr {
// CHECK-NEXT: %[[RESULT:.*]] = call @foo(%arg0) : (ptr) -> ptr
// CHECK-NEXT: return %[[RESULT]] : ptr
func.func @bar(%arg0: memref<i32>) -> memref<2xi32, strided<[1]>> {
  %0 = call @foo(%arg0) : (memref<i32>) -> memref<2xi32, strided<[1]>>
  return %0 : memref<2xi32, strided<[1]>>
}

// -----

// CHECK: @dynamic(ptr<3>, index, f32) -> (ptr, index, index)
func.func private @dynamic(memref<?x4xf32, 3>, f32) -> memref<?x?xf32>

// CHECK: @strided(ptr, index, index, index)
func.func private @strided(memref<?x4xf32, strided<[?, 1], offset: ?>>)

// CHECK: @map(ptr, index, index)
func.func private @map(memref<2x4xf32, affine_map<(i, j)[s] -> (i * s + j + s)>>)

// CHECK: @others(memref<*xf32>, memref<4xf32, #{{.*}}>, ptr)
func.func private @others(memref<*xf32>, memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>, memref<f32>)

// CHECK: @c_interface(memref<?xf32>)
func.func private @c_interface(memref<?xf32>) attributes {llvm.emit_c_interface}

// CHECK: @callback((ptr, index) -> ())
func.func private @callback((memref<?xf32>) -> ())

// CHECK: @attributes(ptr {llvm.noalias}, index, i8 {llvm.signext}) -> (ptr {llvm.nonnull}, index)
func.func private @attributes(memref<?xf32> {llvm.noalias}, i8 {llvm.signext}) -> (memref<?xf32> {llvm.nonnull})

// CHECK: @named(ptr, index, index, ptr, index, ptr)
func.func private @named(memref<?x?xf32> {ptr.dims = ["m", "k"]},
                         memref<?x?xf32> {ptr.dims = ["k", "n"]},
                         memref<?x?xf32> {ptr.dims = ["m", "n"]})

// -----

!v = memref<?xf32>

// CHECK: @inner(%arg0: ptr, %arg1: index, %arg2: ptr) {
func.func private @inner(%a: !v, %b: !v) {
  return
}

// CHECK: @equal(%arg0: ptr, %arg1: index, %arg2: ptr) {
func.func private @equal(%a: !v, %b: !v) {
  call @inner(%b, %a) : (!v, !v) -> ()
  return
}

// CHECK: @once_unequal(%arg0: ptr, %arg1: index, %arg2: ptr, %arg3: index) {
func.func private @once_unequal(%a: !v, %b: !v) {
  return
}

// CHECK: @public(%arg0: ptr, %arg1: index, %arg2: ptr, %arg3: index) {
func.func @public(%a: !v, %b: !v) {
  return
}

// CHECK: @address_taken(%arg0: ptr, %arg1: index, %arg2: ptr, %arg3: index) {
func.func private @address_taken(%a: !v, %b: !v) {
  return
}

func.func @caller(%a: !v) -> ((!v, !v) -> ()) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : !v
  %b = memref.alloca(%n) : !v
  %c = memref.alloca(%c0) : !v
  call @equal(%a, %b) : (!v, !v) -> ()
  call @once_unequal(%a, %b) : (!v, !v) -> ()
  call @once_unequal(%a, %c) : (!v, !v) -> ()
  call @public(%a, %a) : (!v, !v) -> ()
  call @address_taken(%a, %a) : (!v, !v) -> ()
  // CHECK: constant @address_taken : (ptr, index, ptr, index) -> ()
  %f = func.constant @address_taken : (!v, !v) -> ()
  return %f : (!v, !v) -> ()
}

// -----

// CHECK-LABEL: @release(%arg0: ptr, %arg1: ptr) {
// CHECK-NEXT: ptr.to_memref %arg0 allocated %arg1
func.func private @release(%m: memref<f32> {llvm.noalias}) {
  memref.dealloc %m : memref<f32>
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK-LABEL: gpu.func @kernel(%arg0: ptr, %arg1: index, %arg2: ptr) workgroup(%arg3 : memref<4xf32, 3>) kernel
    gpu.func @kernel(%a: memref<?xf32>, %b: memref<?xf32>) workgroup(%shared : memref<4xf32, 3>) kernel {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    %a = gpu.alloc(%n) : memref<?xf32>
    %b = gpu.alloc(%n) : memref<?xf32>
    // CHECK: args(%{{.*}} : ptr, %{{.*}} : index, %{{.*}} : ptr)
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
        args(%a : memref<?xf32>, %b : memref<?xf32>)
    return
  }
}

// -----

// CHECK-LABEL: @helper() -> (ptr, ptr)
func.func private @helper() -> memref<f32> {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  return %m : memref<f32>
}

func.func @returns_a_descriptor() -> memref<f32> attributes {llvm.emit_c_interface} {
  %m = call @helper() : () -> memref<f32>
  return %m : memref<f32>
}

// CHECK-LABEL: @release_later(%arg0: ptr, %arg1: ptr)
func.func private @release_later(%m: memref<f32>) {
  %token, %value = async.execute -> !async.value<memref<f32>> {
    async.yield %m : memref<f32>
  }
  %result = async.await %value : !async.value<memref<f32>>
  memref.dealloc %result : memref<f32>
  return
}

// CHECK-LABEL: @loops(%arg0: ptr, %arg1: ptr, %arg2: ptr {llvm.noalias}, %arg3: index)
func.func private @loops(%freed: memref<f32>, %kept: memref<f32> {llvm.noalias}, %n: index) {
  %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %freed, %b = %kept) -> (memref<f32>, memref<f32>) {
    scf.yield %a, %b : memref<f32>, memref<f32>
  }
  memref.dealloc %0#0 : memref<f32>
  return
}

// -----

// CHECK-LABEL: module attributes {llvm.single_pointers}
func.func private @elsewhere(memref<8xf32>)

// -----

// CHECK-LABEL: module {
// CHECK-NEXT: @internal
func.func private @internal(%m: memref<8xf32>) {
  return
}

// -----

func.func private @callee(memref<?xf32>, i8) -> (memref<?xf32>, i8)

// CHECK-LABEL: @call_attributes
// CHECK: call @callee
// CHECK-SAME: arg_attrs = [{llvm.nonnull}, {}, {llvm.signext}]
// CHECK-SAME: res_attrs = [{}, {}, {llvm.zeroext}]
func.func @call_attributes(%m: memref<?xf32>, %x: i8) {
  %0:2 = call @callee(%m, %x)
      {arg_attrs = [{llvm.nonnull}, {llvm.signext}], res_attrs = [{}, {llvm.zeroext}]}
      : (memref<?xf32>, i8) -> (memref<?xf32>, i8)
  return
}

// -----

// CHECK-LABEL: @frees_second(%arg0: ptr, %arg1: ptr, %arg2: ptr) {
func.func private @frees_second(%a: memref<f32>, %b: memref<f32>) {
  %0:2 = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  %1 = memref.assume_alignment %0#1, 4 : memref<f32>
  memref.dealloc %1 : memref<f32>
  return
}

// CHECK-LABEL: @takes_metadata(%arg0: ptr, %arg1: ptr)
func.func private @takes_metadata(%m: memref<f32>) -> !ptr.ptr_metadata<memref<f32>> {
  %0 = ptr.get_metadata %m : memref<f32>
  return %0 : !ptr.ptr_metadata<memref<f32>>
}

// -----

func.func private @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: @rebuilt(%arg0: ptr, %arg1: ptr)
func.func private @rebuilt(%m: memref<f32>) {
  %p = ptr.to_ptr %m : memref<f32> -> ptr
  %metadata = ptr.get_metadata %m : memref<f32>
  %again = ptr.from_ptr %p metadata %metadata : ptr -> memref<f32>
  call @release(%again) : (memref<f32>) -> ()
  return
}
