// RUN: mlir-opt %s -forward-memref-stores -canonicalize | FileCheck %s
// RUN: mlir-opt %s -pool-memref-constants -forward-memref-stores -canonicalize | FileCheck %s

module @little attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {
  memref.global constant @pool : memref<8xi8> = dense<[1, 0, 2, 0, 0, 0, -128, 63]>

  // CHECK-LABEL: func @other_types
  //   CHECK-DAG:   %[[TWO:.*]] = arith.constant 2 : i16
  //   CHECK-DAG:   %[[ONE:.*]] = arith.constant 1.0{{.*}} : f32
  //       CHECK:   return %[[TWO]], %[[ONE]]
  func.func @other_types() -> (i16, f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %pool = memref.get_global @pool : memref<8xi8>
    %a = memref.view %pool[%c0][] : memref<8xi8> to memref<2xi16>
    %0 = memref.load %a[%c1] : memref<2xi16>
    %b = memref.view %pool[%c4][] : memref<8xi8> to memref<f32>
    %copy = memref.alloca() : memref<f32>
    memref.copy %b, %copy : memref<f32> to memref<f32>
    %1 = memref.load %copy[] : memref<f32>
    return %0, %1 : i16, f32
  }

  // CHECK-LABEL: func @not_read
  // CHECK-COUNT-4: memref.load
  func.func @not_read(%n: index) -> (i64, i32, index, i1) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %pool = memref.get_global @pool : memref<8xi8>
    %past_end = memref.view %pool[%c4][] : memref<8xi8> to memref<i64>
    %0 = memref.load %past_end[] : memref<i64>
    %anywhere = memref.view %pool[%n][] : memref<8xi8> to memref<i32>
    %1 = memref.load %anywhere[] : memref<i32>
    %index = memref.view %pool[%c0][] : memref<8xi8> to memref<index>
    %2 = memref.load %index[] : memref<index>
    %bit = memref.view %pool[%c0][] : memref<8xi8> to memref<i1>
    %3 = memref.load %bit[] : memref<i1>
    return %0, %1, %2, %3 : i64, i32, index, i1
  }
}

module @big attributes {llvm.data_layout = "E"} {
  memref.global constant @pool : memref<2xi8> = dense<[1, 2]>
  memref.global "private" constant @typed : memref<2xi32> = dense<[5, 6]>

  // CHECK-LABEL: func @swapped
  //   CHECK-DAG:   arith.constant 258 : i16
  //   CHECK-DAG:   arith.constant 6 : i32
  //   CHECK-NOT:   memref.load
  func.func @swapped() -> (i16, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %pool = memref.get_global @pool : memref<2xi8>
    %view = memref.view %pool[%c0][] : memref<2xi8> to memref<i16>
    %0 = memref.load %view[] : memref<i16>
    %typed = memref.get_global @typed : memref<2xi32>
    %1 = memref.load %typed[%c1] : memref<2xi32>
    return %0, %1 : i16, i32
  }
}

module @unknown {
  memref.global constant @pool : memref<4xi8> = dense<[1, 2, 3, 3]>
  memref.global "private" constant @typed : memref<2xi32> = dense<[5, 6]>

  // CHECK-LABEL: func @only_if_order_is_irrelevant
  //   CHECK-DAG:   %[[SYMMETRIC:.*]] = arith.constant 771 : i16
  //   CHECK-DAG:   %[[SIX:.*]] = arith.constant 6 : i32
  //   CHECK-DAG:   %[[LOADED:.*]] = memref.load
  //       CHECK:   return %[[LOADED]], %[[SYMMETRIC]], %[[SIX]]
  func.func @only_if_order_is_irrelevant() -> (i16, i16, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %pool = memref.get_global @pool : memref<4xi8>
    %view = memref.view %pool[%c0][] : memref<4xi8> to memref<2xi16>
    %0 = memref.load %view[%c0] : memref<2xi16>
    %1 = memref.load %view[%c1] : memref<2xi16>
    %typed = memref.get_global @typed : memref<2xi32>
    %2 = memref.load %typed[%c1] : memref<2xi32>
    return %0, %1, %2 : i16, i16, i32
  }
}
