// RUN: mlir-opt %s -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | diff %t -

!any = memref<?xf32, strided<[?], offset: ?>>

// CHECK-LABEL: func @copy(
//  CHECK-SAME:   %arg0: memref<?xf32, strided<[?], offset: ?>>,
//  CHECK-SAME:   %arg1: memref<?xf32, strided<[?], offset: ?>>)
//  CHECK-SAME:   attributes {llvm.emit_c_interface, memref.specialized}
//       CHECK:   memref.extract_aligned_pointer_as_index %arg1
//       CHECK:   memref.extract_aligned_pointer_as_index %arg0
//       CHECK:   %[[RESULT:.*]] = scf.if
//       CHECK:     call @copy_specialized(
//       CHECK:   } else {
//  CHECK-NEXT:     call @copy_general(%arg0, %arg1)
//       CHECK:   return %[[RESULT]]
//       CHECK: func private @copy_specialized(
//  CHECK-SAME:   strided<[1], offset: ?>> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   strided<[1], offset: ?>> {llvm.noalias, llvm.nofree})
//  CHECK-SAME:   attributes {llvm.linkage = #llvm.linkage<internal>, memref.specialized, no_inline}
//       CHECK:   linalg.copy ins(%arg0 : {{.*}}) outs(%arg1
//       CHECK: func private @copy_general(
//   CHECK-NOT:   llvm.noalias
func.func @copy(%in: !any, %out: !any) -> !any attributes {llvm.emit_c_interface} {
  linalg.copy ins(%in : !any) outs(%out : !any)
  return %out : !any
}

// -----

// CHECK-LABEL: func private @strides_specialized(
//  CHECK-SAME:   memref<?x16xf32, strided<[?, 1], offset: ?>>
//  CHECK-SAME:   memref<16x8xf32, strided<[8, 1], offset: ?>>
//  CHECK-SAME:   memref<?x8xf32, strided<[?, 1], offset: ?>>
//  CHECK-SAME:   memref<1x?x3xf32, strided<[?, 3, 1]>>
//  CHECK-SAME:   memref<4x4xf32, strided<[1, ?]>>
//  CHECK-SAME:   memref<4xf32, strided<[?]>>
func.func @strides(%x: memref<?x16xf32, strided<[?, ?], offset: ?>>,
                   %w: memref<16x8xf32, strided<[?, ?], offset: ?>>,
                   %y: memref<?x8xf32, strided<[?, ?], offset: ?>>,
                   %rgb: memref<1x?x3xf32, strided<[?, ?, ?]>>,
                   %columns: memref<4x4xf32, strided<[1, ?]>>,
                   %once: memref<4xf32, strided<[?]>>) {
  linalg.matmul ins(%x, %w : memref<?x16xf32, strided<[?, ?], offset: ?>>,
                             memref<16x8xf32, strided<[?, ?], offset: ?>>)
                outs(%y : memref<?x8xf32, strided<[?, ?], offset: ?>>)
  %v = affine.load %once[0] : memref<4xf32, strided<[?]>>
  linalg.fill ins(%v : f32) outs(%rgb : memref<1x?x3xf32, strided<[?, ?, ?]>>)
  linalg.fill ins(%v : f32) outs(%columns : memref<4x4xf32, strided<[1, ?]>>)
  return
}

// -----

// CHECK-LABEL: func @branches(
//       CHECK:   %[[IS_UNIT:.*]] = arith.cmpi eq, %strides, %c1
//       CHECK:   scf.if %[[IS_UNIT]]
//       CHECK:   call @branches_specialized_{{[0-9]+}}(
func.func @branches(%m: memref<?xf32, strided<[?]>>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  memref.store %v, %m[%i] : memref<?xf32, strided<[?]>>
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %next, %n : index
  cf.cond_br %more, ^loop(%next : index), ^end
^end:
  return
}

func.func private @branches_specialized()

// -----

memref.global @table : memref<4xf32> = uninitialized

// CHECK-LABEL: func @global(
//       CHECK:   %[[TABLE:.*]] = memref.get_global @table
//       CHECK:   memref.extract_aligned_pointer_as_index %[[TABLE]]
//       CHECK: func private @global_specialized(%arg0: memref<4xf32> {llvm.noalias,
func.func @global(%out: memref<4xf32>) {
  %table = memref.get_global @table : memref<4xf32>
  linalg.copy ins(%table : memref<4xf32>) outs(%out : memref<4xf32>)
  return
}

// -----

func.func private @pure() attributes {llvm.readnone}

// CHECK-LABEL: func private @calls_prove_too_little_specialized(
func.func private @calls_prove_too_little(%in: memref<4xf32>, %out: memref<4xf32>, %ok: i1) {
  cf.assert %ok, "an assertion touches no buffer"
  call @pure() : () -> ()
  linalg.copy ins(%in : memref<4xf32>) outs(%out : memref<4xf32>)
  return
}

// CHECK-LABEL: func @main(
//  CHECK-NEXT:   call @calls_prove_too_little(
func.func @main(%a: memref<4xf32>, %b: memref<4xf32>, %ok: i1) {
  call @calls_prove_too_little(%a, %b, %ok) : (memref<4xf32>, memref<4xf32>, i1) -> ()
  return
}

// -----

// These bodies may reach bytes outside of the ranges, so only the strides are
// tested.

!any = memref<4xf32, strided<[?]>>

func.func private @unknown()

// CHECK-LABEL: func @calls_unknown_code(
//   CHECK-NOT:   llvm.noalias
//       CHECK: func private @calls_unknown_code_specialized(
//   CHECK-NOT:   llvm.noalias
func.func @calls_unknown_code(%in: !any, %out: !any) {
  linalg.copy ins(%in : !any) outs(%out : !any)
  call @unknown() : () -> ()
  return
}

func.func @reinterprets(%in: !any, %out: !any) {
  %more = memref.reinterpret_cast %in to offset: [4], sizes: [4], strides: [1]
    : !any to memref<4xf32, strided<[1], offset: 4>>
  linalg.copy ins(%more : memref<4xf32, strided<[1], offset: 4>>) outs(%out : !any)
  return
}

func.func @takes_base_buffer(%in: !any, %out: !any) {
  %base, %rest:3 = memref.extract_strided_metadata %in
    : !any -> memref<f32>, index, index, index
  %v = memref.load %base[] : memref<f32>
  linalg.add ins(%in, %in : !any, !any) outs(%out : !any)
  return
}

func.func @frees(%in: !any, %out: !any) {
  linalg.copy ins(%in : !any) outs(%out : !any)
  memref.dealloc %in : !any
  return
}

func.func @stores(%in: !any, %out: !any, %slot: memref<!any>) {
  linalg.copy ins(%in : !any) outs(%out : !any)
  memref.store %in, %slot[] : memref<!any>
  return
}

func.func @loads(%in: !any, %out: !any, %slot: memref<!any>) {
  %other = memref.load %slot[] : memref<!any>
  linalg.add ins(%in, %in : !any, !any) outs(%out : !any)
  linalg.copy ins(%in : !any) outs(%other : !any)
  return
}

func.func @spawns(%in: !any, %out: !any) -> !async.token {
  %token = async.execute {
    linalg.copy ins(%in : !any) outs(%out : !any)
    async.yield
  }
  return %token : !async.token
}

func.func @synchronizes(%in: !any, %out: !any, %lock: memref<i32>, %v: i32) {
  %old = memref.atomic_rmw assign %v, %lock[] : (i32, memref<i32>) -> i32
  linalg.copy ins(%in : !any) outs(%out : !any)
  return
}

// -----

// These gain nothing.

memref.global constant @weights : memref<4xf32> = dense<1.0>

// CHECK-LABEL: func @no_loop(
//   CHECK-NOT: memref.specialized
func.func @no_loop(%in: memref<4xf32, strided<[?]>>, %out: memref<4xf32>) {
  %v = affine.load %in[0] : memref<4xf32, strided<[?]>>
  affine.store %v, %out[0] : memref<4xf32>
  return
}

func.func @one_buffer(%m: memref<4xf32>) {
  %w = memref.get_global @weights : memref<4xf32>
  linalg.add ins(%m, %w : memref<4xf32>, memref<4xf32>) outs(%m : memref<4xf32>)
  return
}

func.func @only_reads(%a: memref<4xf32>, %b: memref<4xf32>) -> memref<4xf32> {
  %sum = memref.alloc() : memref<4xf32>
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%sum : memref<4xf32>)
  return %sum : memref<4xf32>
}

func.func @noalias(%in: memref<4xf32>, %out: memref<4xf32> {llvm.noalias}) {
  linalg.copy ins(%in : memref<4xf32>) outs(%out : memref<4xf32>)
  return
}

func.func @distinct_objects(%a: memref<4xf32>, %b: memref<4xf32>) {
  %in, %out = memref.distinct_objects %a, %b : memref<4xf32>, memref<4xf32>
  linalg.copy ins(%in : memref<4xf32>) outs(%out : memref<4xf32>)
  return
}

// -----

!m = memref<4xf32>

// Many pairs are compared in a loop.

// CHECK-LABEL: func @many(
//       CHECK:   memref.alloca() : memref<8xindex>
//       CHECK:   scf.for
//       CHECK:     scf.for
//       CHECK:       arith.cmpi ugt
//   CHECK-NOT:   arith.cmpi
//       CHECK:   call @many_specialized
func.func @many(%a: !m, %b: !m, %c: !m, %d: !m, %e: !m, %f: !m, %g: !m, %h: !m) {
  linalg.add ins(%a, %b : !m, !m) outs(%c : !m)
  linalg.copy ins(%c : !m) outs(%d : !m)
  linalg.copy ins(%d : !m) outs(%e : !m)
  linalg.copy ins(%e : !m) outs(%f : !m)
  linalg.copy ins(%f : !m) outs(%g : !m)
  linalg.copy ins(%g : !m) outs(%h : !m)
  return
}

// -----

// The rows of an output must not overlap, even if its type stays as it is.

!rows = memref<?x16xf32, strided<[?, 1]>>

// CHECK-LABEL: func @written_rows(
//       CHECK:   %[[OUT:[a-z_0-9]+]]:2 = memref.extract_strided_metadata %arg1
//       CHECK:   arith.cmpi sgt, %[[OUT]]#0, %c15
//       CHECK:   %[[IN:[a-z_0-9]+]]:2 = memref.extract_strided_metadata %arg0
//       CHECK:   arith.cmpi sgt, %[[IN]]#0, %c-1
func.func @written_rows(%in: !rows, %out: !rows) {
  linalg.copy ins(%in : !rows) outs(%out : !rows)
  return
}
