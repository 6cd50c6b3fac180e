// RUN: mlir-opt %s -remove-dead-values=canonicalize=false -split-input-file | FileCheck %s

// CHECK-LABEL: func private @yielded_in_dead_region
//  CHECK-SAME:     (%[[B:[^:]*]]: i32, %{{[^:]*}}: i1)
//       CHECK:   %[[POISON:.*]] = ub.poison : i32
//       CHECK:   scf.yield %[[POISON]]
//       CHECK:   scf.yield %[[B]]
func.func private @yielded_in_dead_region(%a: i32, %b: i32, %first: i1) -> i32 {
  %r = scf.if %first -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  return %r : i32
}

func.func @caller(%a: i32, %b: i32) -> i32 {
  %false = arith.constant false
  %r = call @yielded_in_dead_region(%a, %b, %false) : (i32, i32, i1) -> i32
  return %r : i32
}

// -----

func.func private @external(i32)

// CHECK-LABEL: func @passed_in_dead_region
//       CHECK:   %[[POISON:.*]] = ub.poison : i32
//       CHECK:   call @external(%[[POISON]])
func.func @passed_in_dead_region(%a: i32) {
  %false = arith.constant false
  %sum = arith.addi %a, %a : i32
  scf.if %false {
    func.call @external(%sum) : (i32) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func @dead_operand_of_live_argument
//       CHECK:   ^{{.*}}(%[[R:.*]]: i32):
//  CHECK-NEXT:   return %[[R]]
func.func @dead_operand_of_live_argument(%a: i32, %b: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^never, ^exit(%b : i32)
^never:
  %sum = arith.addi %a, %a : i32
  cf.br ^exit(%sum : i32)
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: func @live_operand_of_dead_argument
//       CHECK:   cf.cond_br %{{.*}}, ^[[EXIT:bb[0-9]]], ^[[EXIT]]{{$}}
func.func @live_operand_of_dead_argument(%a: i32, %b: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^exit(%a : i32), ^exit(%b : i32)
^exit(%unused: i32):
  return %a : i32
}
