// RUN: mlir-opt %s -finalize-memref-to-llvm -convert-func-to-llvm \
// RUN:   -reconcile-unrealized-casts -canonicalize | FileCheck %s
// RUN: mlir-opt %s -convert-to-llvm -canonicalize | FileCheck %s
// RUN: mlir-opt %s -convert-to-llvm=allow-pattern-rollback=0 -canonicalize \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -convert-to-llvm | mlir-translate -mlir-to-llvmir \
// RUN: | FileCheck %s --check-prefix=LLVM

// CHECK-LABEL: llvm.func @aligned_pointer(
//  CHECK-SAME:   %{{.*}}: !llvm.ptr,
//  CHECK-SAME:   %{{.*}}: !llvm.ptr {llvm.align = 64 : i64, llvm.noalias, llvm.readonly},
//  CHECK-SAME:   %{{.*}}: i64)
// LLVM: define void @aligned_pointer(ptr %0, ptr noalias readonly align 64 %1, i64 %2)
func.func @aligned_pointer(
    %m: memref<f32> {llvm.align = 64, llvm.noalias, llvm.readonly, test.other}) {
  return
}

// CHECK-LABEL: llvm.func @freed(
//  CHECK-SAME:   %[[ALLOCATED:.*]]: !llvm.ptr, %[[ALIGNED:.*]]: !llvm.ptr {llvm.noalias}
//       CHECK:   %[[TO:.*]] = llvm.ptrtoint %[[ALLOCATED]]
//       CHECK:   %[[FROM:.*]] = llvm.ptrtoint %[[ALIGNED]]
//       CHECK:   %[[DISTANCE:.*]] = llvm.sub %[[TO]], %[[FROM]]
//       CHECK:   %[[DERIVED:.*]] = llvm.getelementptr %[[ALIGNED]][%[[DISTANCE]]]
//       CHECK:   llvm.call @free(%[[DERIVED]])
func.func @freed(%m: memref<f32> {llvm.noalias}) {
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: llvm.func @not_freed(
//  CHECK-SAME:   %[[ALLOCATED:[^:]*]]: !llvm.ptr,
//  CHECK-NEXT:   llvm.call @aligned_pointer(%[[ALLOCATED]],
func.func @not_freed(%m: memref<f32> {llvm.noalias, llvm.nofree}) {
  call @aligned_pointer(%m) : (memref<f32>) -> ()
  return
}

// CHECK-LABEL: llvm.func @unranked(
//  CHECK-SAME:   %{{.*}}: i64, %{{.*}}: !llvm.ptr) {
func.func @unranked(%m: memref<*xf32> {llvm.align = 64, llvm.noalias}) {
  return
}

// CHECK-LABEL: llvm.func @wrapped(
//  CHECK-SAME:   !llvm.ptr {llvm.align = 64 : i64, llvm.noalias}
//       CHECK: llvm.func @_mlir_ciface_wrapped(%{{.*}}: !llvm.ptr {test.other})
func.func @wrapped(%m: memref<f32> {llvm.align = 64, llvm.noalias, test.other})
    attributes {llvm.emit_c_interface} {
  return
}

func.func private @three(memref<f32>, memref<f32>, i32)

// CHECK-LABEL: llvm.func @call(
//       CHECK:   llvm.call @three
//  CHECK-SAME:   (!llvm.ptr, !llvm.ptr {llvm.readonly}, i64,
//  CHECK-SAME:   !llvm.ptr, !llvm.ptr {llvm.noalias, llvm.nofree}, i64,
//  CHECK-SAME:   i32 {llvm.signext})
func.func @call(%a: memref<f32>, %b: memref<f32>, %n: i32) {
  call @three(%a, %b, %n) {arg_attrs = [{llvm.noalias, llvm.readonly},
                                        {llvm.noalias, llvm.nofree},
                                        {llvm.signext}]}
    : (memref<f32>, memref<f32>, i32) -> ()
  return
}
