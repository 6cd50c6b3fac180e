// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @main() {
  %data = memref.get_global @data : memref<4xi32>
  %p = ptr.to_ptr %data : memref<4xi32> -> ptr
  %backward = arith.constant dense<[12, 8, 4, 0]> : vector<4xi32>
  %mask = arith.constant dense<[true, true, false, true]> : vector<4xi1>
  %other = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %lanes = ptr.ptr_add inbounds %p, %backward : ptr, vector<4xi32>

  // CHECK: ( 13, 12, 3, 10 )
  %0 = ptr.gather %lanes, %mask, %other : vector<4xptr> -> vector<4xi32>
  vector.print %0 : vector<4xi32>

  // CHECK-NEXT: ( 4, 11, 3, 1 )
  ptr.scatter %other, %lanes, %mask : vector<4xi32>, vector<4xptr>
  %1 = ptr.masked_load %p, %mask, %other alignment = 4 : ptr -> vector<4xi32>
  vector.print %1 : vector<4xi32>

  // CHECK-NEXT: ( 12, 8, 2, 0 )
  ptr.masked_store %backward, %p, %mask : vector<4xi32>, ptr
  %2 = ptr.load %p alignment = 4 : ptr -> vector<4xi32>
  vector.print %2 : vector<4xi32>

  // CHECK-NEXT: 12
  %first = ptr.load %p atomic acquire alignment = 4 : ptr -> i32
  vector.print %first : i32
  return
}
