// RUN: mlir-opt %s -canonicalize -one-shot-bufferize -scf-forall-to-for \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// CHECK: 1
// CHECK-NEXT: 2
func.func @two_iterations() {
  %c0 = arith.constant 0 : index
  %one = arith.constant dense<1> : tensor<1xi32>
  %two = arith.constant dense<2> : tensor<1xi32>
  %a = bufferization.alloc_tensor() : tensor<2xi32>
  %b = bufferization.alloc_tensor() : tensor<2xi32>
  %da = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %db = tensor.cast %b : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%p = %da, %q = %db) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %two into %q[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %one into %p[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  %x = tensor.extract %r#0[%c0] : tensor<?xi32>
  %y = tensor.extract %r#1[%c0] : tensor<?xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

// CHECK: 1
// CHECK-NEXT: 2
func.func @one_iteration() {
  %c0 = arith.constant 0 : index
  %one = arith.constant dense<1> : tensor<1xi32>
  %two = arith.constant dense<2> : tensor<1xi32>
  %a = bufferization.alloc_tensor() : tensor<2xi32>
  %b = bufferization.alloc_tensor() : tensor<2xi32>
  %da = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %db = tensor.cast %b : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %da, %q = %db) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %two into %q[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %one into %p[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  %x = tensor.extract %r#0[%c0] : tensor<?xi32>
  %y = tensor.extract %r#1[%c0] : tensor<?xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

func.func @main() {
  call @two_iterations() : () -> ()
  call @one_iteration() : () -> ()
  return
}
