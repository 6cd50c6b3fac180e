// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -scf-forall-to-for -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s --check-prefix=IR

!one = tensor<1xi32>
!two = tensor<2xi32>

func.func @print(%t: !two) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !two, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

// IR-LABEL: func @in_place
// IR-NOT: memref.alloc
// IR: return
func.func @in_place(%t: !two) -> !two {
  %r = scf.forall (%i) in (1) shared_outs(%a = %t) -> !two {
    %left = tensor.extract_slice %a[0] [1] [1] : !two to !one
    %right = tensor.extract_slice %a[1] [1] [1] : !two to !one
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %left into %a[0] [1] [1] : !one into !two
      tensor.parallel_insert_slice %right into %a[1] [1] [1] : !one into !two
    }
  }
  return %r : !two
}

func.func @swap(%t: !two) -> !two {
  %r = scf.forall (%i) in (1) shared_outs(%a = %t) -> !two {
    %left = tensor.extract_slice %a[0] [1] [1] : !two to !one
    %right = tensor.extract_slice %a[1] [1] [1] : !two to !one
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %left into %a[1] [1] [1] : !one into !two
      tensor.parallel_insert_slice %right into %a[0] [1] [1] : !one into !two
    }
  }
  return %r : !two
}

func.func @keep_old(%t: !two, %u: !two, %x: i32) -> (!two, !two) {
  %c0 = arith.constant 0 : index
  %r:2 = scf.forall (%i) in (2) shared_outs(%a = %t, %b = %u) -> (!two, !two) {
    %old = tensor.extract_slice %a[%i] [1] [1] : !two to !one
    %new = tensor.insert %x into %old[%c0] : !one
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %a[%i] [1] [1] : !one into !two
      tensor.parallel_insert_slice %old into %b[%i] [1] [1] : !one into !two
    }
  }
  return %r#0, %r#1 : !two, !two
}

func.func @main() {
  %k9 = arith.constant 9 : i32
  %t = arith.constant dense<[1, 2]> : !two
  %u = arith.constant dense<0> : !two

  // CHECK: ( 2, 1 )
  %swapped = call @swap(%t) : (!two) -> !two
  call @print(%swapped) : (!two) -> ()

  // CHECK-NEXT: ( 9, 9 )
  // CHECK-NEXT: ( 1, 2 )
  %new, %old = call @keep_old(%t, %u, %k9) : (!two, !two, i32) -> (!two, !two)
  call @print(%new) : (!two) -> ()
  call @print(%old) : (!two) -> ()
  return
}
