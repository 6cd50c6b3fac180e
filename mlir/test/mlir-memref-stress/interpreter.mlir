// RUN: split-file %s %t
// DEFINE: %{generic} = mlir-opt -mlir-print-op-generic -mlir-print-local-scope
// DEFINE: %{interpret} = mlir-memref-stress --interpret=-

// RUN: %{generic} %t/order.mlir | %{interpret} | FileCheck %s --check-prefix=FORWARD
// RUN: %{generic} %t/order.mlir | %{interpret} --backward | FileCheck %s --check-prefix=BACKWARD
// FORWARD: {{^}}1 3 5{{$}}
// BACKWARD: {{^}}5 3 1{{$}}

//--- order.mlir
func.func @main() {
  affine.parallel (%i) = (1) to (6) step (2) {
    vector.print %i : index
  }
  return
}

// RUN: %{generic} %t/values.mlir | %{interpret} | FileCheck %s --check-prefix=VALUES
// VALUES: {{^}}( 2, 4, 9 ) 1 -3 ( 1, 2 ) ( 9, 2 ){{$}}
// VALUES-NOT: {{.}}

//--- values.mlir
memref.global @g : memref<4xi32> = dense<[1, 2, 3, 4]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %k9 = arith.constant 9 : i32
  %g = memref.get_global @g : memref<4xi32>
  %odd = memref.subview %g[1] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2], offset: 1>>
  %v = vector.transfer_read %odd[%c0], %k9 : memref<2xi32, strided<[2], offset: 1>>, vector<3xi32>
  vector.print %v : vector<3xi32>

  %mod = affine.apply affine_map<(i) -> (-i mod 3)>(%c5)
  %div = affine.apply affine_map<()[s] -> (-s floordiv 2)>()[%c5]
  vector.print %mod : index
  vector.print %div : index

  %old = arith.constant dense<[1, 2]> : tensor<2xi32>
  %new = tensor.insert %k9 into %old[%c0] : tensor<2xi32>
  %a = vector.transfer_read %old[%c0], %k9 : tensor<2xi32>, vector<2xi32>
  %b = vector.transfer_read %new[%c0], %k9 : tensor<2xi32>, vector<2xi32>
  vector.print %a : vector<2xi32>
  vector.print %b : vector<2xi32>
  return
}

// RUN: %{generic} %t/bounds.mlir | not %{interpret} | FileCheck %s --check-prefix=BOUNDS
// BOUNDS: error: affine.load is out of bounds

//--- bounds.mlir
func.func @main() {
  %m = memref.alloca() : memref<2x2xi32>
  %x = affine.load %m[0, 2] : memref<2x2xi32>
  return
}

// RUN: %{generic} %t/freed.mlir | not %{interpret} | FileCheck %s --check-prefix=ENDED
// RUN: %{generic} %t/returned.mlir | not %{interpret} | FileCheck %s --check-prefix=ENDED
// ENDED: error: memref.load accesses a buffer whose life has ended

//--- freed.mlir
func.func @main() {
  %m = memref.alloc() : memref<i32>
  memref.dealloc %m : memref<i32>
  %x = memref.load %m[] : memref<i32>
  return
}

//--- returned.mlir
func.func @local() -> memref<i32> {
  %m = memref.alloca() : memref<i32>
  return %m : memref<i32>
}
func.func @main() {
  %m = call @local() : () -> memref<i32>
  %x = memref.load %m[] : memref<i32>
  return
}

// RUN: %{generic} %t/twice.mlir | not %{interpret} | FileCheck %s --check-prefix=TWICE
// TWICE: error: memref.dealloc frees a buffer twice

//--- twice.mlir
func.func @main() {
  %m = memref.alloc() : memref<i32>
  memref.dealloc %m : memref<i32>
  memref.dealloc %m : memref<i32>
  return
}

// RUN: %{generic} %t/leak.mlir | %{interpret} | FileCheck %s --check-prefix=LEAK
// LEAK: undefined
// LEAK-NEXT: a buffer is not freed

//--- leak.mlir
func.func @main() {
  %m = memref.alloc() : memref<i32>
  %x = memref.load %m[] : memref<i32>
  vector.print %x : i32
  return
}

// RUN: %{generic} %t/unknown.mlir | not %{interpret} | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: math.absi is not supported by the interpreter

//--- unknown.mlir
func.func @main() {
  %k = arith.constant 1 : i32
  %x = math.absi %k : i32
  return
}

// RUN: %{generic} %t/bytes.mlir | not %{interpret} | FileCheck %s --check-prefix=BYTES
// BYTES: {{^}}-2 258{{$}}
// BYTES-NEXT: error: memref.view is not aligned for its elements

//--- bytes.mlir
memref.global @g : memref<6xi8> = dense<[0, 0, -2, -1, 2, 1]> {alignment = 2}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %g = memref.get_global @g : memref<6xi8>
  %view = memref.view %g[%c2][%c2] : memref<6xi8> to memref<?xi16>
  %box = memref.alloca() : memref<memref<?xi16>>
  memref.store %view, %box[] : memref<memref<?xi16>>
  %same = memref.load %box[] : memref<memref<?xi16>>
  %a = memref.load %view[%c0] : memref<?xi16>
  %b = memref.load %same[%c1] : memref<?xi16>
  vector.print %a : i16
  vector.print %b : i16
  %odd = memref.view %g[%c1][] : memref<6xi8> to memref<1xi16>
  return
}
