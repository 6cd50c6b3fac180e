// RUN: mlir-opt %s -split-input-file -allow-unregistered-dialect -pool-memref-constants \
// RUN: | FileCheck %s --implicit-check-not=memref.global
// RUN: mlir-opt %s -split-input-file -allow-unregistered-dialect -pool-memref-constants \
// RUN:     -pool-memref-constants | FileCheck %s --implicit-check-not=memref.global
// RUN: mlir-opt %s -split-input-file -allow-unregistered-dialect -pool-memref-constants \
// RUN:     -remarks-filter-missed=pool-memref-constants -o /dev/null 2>&1 \
// RUN: | FileCheck %s --check-prefix=REMARK

// The most aligned constant is first. Equal bytes are shared, with the largest
// alignment.

//      CHECK: memref.global "private" constant @constant_pool : memref<9xi8>
// CHECK-SAME:   dense<[1, 0, 2, 0, 0, 0, -128, 63, 7]>
// CHECK-SAME:   {alignment = 16 : i64, memref.little_endian}
memref.global "private" constant @byte : memref<i8> = dense<7>
memref.global "private" constant @float : memref<1xf32> = dense<1.0>
memref.global "private" constant @pair : memref<2xi16> = dense<[1, 2]>
memref.global "private" constant @same_bytes : memref<1x1xi32> = dense<131073> {alignment = 16}
memref.global "private" constant @empty : memref<0xf32> = dense<>
memref.global "private" constant @unused : memref<i32> = dense<9>

// CHECK-LABEL: func @packed
func.func @packed() {
  // CHECK: %[[POOL:.*]] = memref.get_global @constant_pool
  // CHECK: memref.view %[[POOL]][%c8][] {test.tag} : memref<9xi8> to memref<i8>
  %0 = memref.get_global @byte : memref<i8> {test.tag}
  // CHECK: memref.view %{{.*}}[%c4][] : memref<9xi8> to memref<1xf32>
  %1 = memref.get_global @float : memref<1xf32>
  // CHECK: memref.view %{{.*}}[%c0][] : memref<9xi8> to memref<2xi16>
  %2 = memref.get_global @pair : memref<2xi16>
  // CHECK: memref.view %{{.*}}[%c0{{.*}}][] : memref<9xi8> to memref<1x1xi32>
  %3 = memref.get_global @same_bytes : memref<1x1xi32>
  // CHECK: memref.view %{{.*}}[%c0{{.*}}][] : memref<9xi8> to memref<0xf32>
  %4 = memref.get_global @empty : memref<0xf32>
  return
}

// -----

// CHECK: memref.global {{.*}} @constant_pool : memref<6xi8> = dense<[1, 2, 1, 2, 1, 2]>
memref.global "private" constant @short : memref<2xi16> = dense<513>
memref.global "private" constant @longer : memref<3xi16> = dense<513>
// REMARK: @large is a large splat
// CHECK: memref.global {{.*}} @large : {{.*}} {alignment = 64
memref.global "private" constant @large : memref<1000000000xf32> = dense<0.5>
memref.global "private" constant @large_too : memref<1000000000xf32> = dense<0.5> {alignment = 64}

// CHECK-LABEL: func @splats
func.func @splats() {
  // CHECK-COUNT-2: memref.view %{{.*}}[%c0
  %0 = memref.get_global @short : memref<2xi16>
  %1 = memref.get_global @longer : memref<3xi16>
  // CHECK-COUNT-2: memref.get_global @large :
  %2 = memref.get_global @large : memref<1000000000xf32>
  %3 = memref.get_global @large_too : memref<1000000000xf32>
  return
}

// -----

// Each scalar is swapped by itself.

// CHECK-LABEL: module @by_layout
module @by_layout attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // CHECK: memref.global {{.*}} dense<[0, 1, 0, 2, 0, 3, 0, 4]> {alignment = 4 : i64}
  memref.global "private" constant @a : memref<complex<i16>> = dense<(1, 2)>
  memref.global "private" constant @b : memref<2xi16> = dense_resource<three_four>
  func.func @f() {
    %0 = memref.get_global @a : memref<complex<i16>>
    %1 = memref.get_global @b : memref<2xi16>
    return
  }
}

// CHECK-LABEL: module @by_string
module @by_string attributes {llvm.data_layout = "E-m:e"} {
  // CHECK: memref.global {{.*}} dense<[0, 1]> {alignment = 2 : i64}
  memref.global "private" constant @a : memref<i16> = dense<1>
  func.func @f() {
    %0 = memref.get_global @a : memref<i16>
    return
  }
}

// CHECK-LABEL: module @by_triple
module @by_triple attributes {llvm.target_triple = "s390x-linux"} {
  // CHECK: memref.global {{.*}} dense<[0, 1]> {alignment = 2 : i64}
  memref.global "private" constant @a : memref<i16> = dense<1>
  func.func @f() {
    %0 = memref.get_global @a : memref<i16>
    return
  }

  // CHECK: gpu.module
  gpu.module @device {
    // CHECK: memref.global {{.*}} @constant_pool : memref<2xi8, 1> = dense<[1, 0]>
    memref.global "private" constant @a : memref<i16, 1> = dense<1>
    // CHECK: memref.global {{.*}} @constant_pool_0 : memref<2xi8, 4> = dense<[1, 0]>
    memref.global "private" constant @b : memref<i16, 4> = dense<1>
    gpu.func @f() {
      // CHECK: memref.get_global @constant_pool :
      %0 = memref.get_global @a : memref<i16, 1>
      // CHECK: memref.get_global @constant_pool_0 :
      %1 = memref.get_global @b : memref<i16, 4>
      gpu.return
    }
  }
}

{-# dialect_resources: { builtin: { three_four: "0x0200000003000400" } } #-}

// -----

// CHECK: memref.global constant @public
memref.global constant @public : memref<i32> = dense<1>
// CHECK: memref.global "private" @variable
memref.global "private" @variable : memref<i32> = dense<1>
// CHECK: memref.global "private" constant @external
memref.global "private" constant @external : memref<i32>
// REMARK: @named may be named by another op
// CHECK: memref.global "private" constant @named
memref.global "private" constant @named : memref<i32> = dense<1>
// REMARK: @tagged has a discardable attribute
// CHECK: memref.global "private" constant @tagged
memref.global "private" constant @tagged : memref<i32> = dense<1> {test.section = "fast"}
// REMARK: @indices has bytes that are not known
// CHECK: memref.global "private" constant @indices
memref.global "private" constant @indices : memref<2xindex> = dense<[1, 2]>
memref.global "private" constant @same_indices : memref<2xindex> = dense<[1, 2]>
// CHECK: memref.global "private" constant @bits
memref.global "private" constant @bits : memref<2xi1> = dense<[true, false]>
// CHECK: memref.global "private" constant @nibbles
memref.global "private" constant @nibbles : memref<2xi4> = dense<[1, 2]>
// CHECK: memref.global "private" constant @strided
memref.global "private" constant @strided : memref<2xi32, strided<[2]>> = dense<[1, 2]>
// CHECK-COUNT-2: memref.global "private" constant @elided
memref.global "private" constant @elided : memref<2xi32> = dense_resource<__elided__>
memref.global "private" constant @elided_too : memref<2xi32> = dense_resource<__elided__>

// CHECK-LABEL: func @left
//   CHECK-NOT:   memref.view
func.func @left() {
  "some.op"() {data = [@named]} : () -> ()
  %0 = memref.get_global @public : memref<i32>
  %1 = memref.get_global @variable : memref<i32>
  %2 = memref.get_global @external : memref<i32>
  %3 = memref.get_global @named : memref<i32>
  %4 = memref.get_global @tagged : memref<i32>
  %5 = memref.get_global @indices : memref<2xindex>
  %6 = memref.get_global @same_indices : memref<2xindex>
  %7 = memref.get_global @bits : memref<2xi1>
  %8 = memref.get_global @nibbles : memref<2xi4>
  %9 = memref.get_global @strided : memref<2xi32, strided<[2]>>
  %10 = memref.get_global @elided : memref<2xi32>
  %11 = memref.get_global @elided_too : memref<2xi32>
  return
}
