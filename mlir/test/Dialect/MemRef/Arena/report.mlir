// RUN: mlir-opt %s -plan-buffer-arena -remarks-filter=plan-buffer-arena -split-input-file -verify-diagnostics -allow-unregistered-dialect -o /dev/null

// expected-remark @below {{Alignment=64, Buffers=2, Bytes=72, LiveBytes=24, Storage=heap}}
func.func @padded(%x: f32, %i: index) {
  %a = memref.alloc() {alignment = 64} : memref<4xf32>
  %b = memref.alloc() {alignment = 64} : memref<2xf32>
  memref.store %x, %a[%i] : memref<4xf32>
  memref.store %x, %b[%i] : memref<2xf32>
  memref.store %x, %a[%i] : memref<4xf32>
  return
}

// -----

func.func private @unknown(memref<4xf32>)
func.func private @borrows(memref<4xf32> {llvm.nocapture})
func.func private @frees(%m: memref<4xf32>) {
  memref.dealloc %m : memref<4xf32>
  return
}

func.func @escapes(%table: memref<memref<4xf32>>, %n: index) -> (memref<4xf32>, ptr, i1) {
  // expected-remark @below {{it is returned}}
  %returned = memref.alloc() : memref<4xf32>
  // expected-remark @below {{it is returned}}
  %pointed = memref.alloc() : memref<4xf32>
  %p = ptr.from_memref %pointed : memref<4xf32> -> ptr
  // expected-remark @below {{its address is stored in memory}}
  %stored = memref.alloc() : memref<4xf32>
  memref.store %stored, %table[] : memref<memref<4xf32>>
  // expected-remark @below {{an unknown op or function may keep it}}
  %kept = memref.alloc() : memref<4xf32>
  call @unknown(%kept) : (memref<4xf32>) -> ()
  // expected-remark @below {{an unknown op or function may keep it}}
  %used = memref.alloc() : memref<4xf32>
  "some.op"(%used) : (memref<4xf32>) -> ()
  // expected-remark @below {{an unknown function may free it}}
  %borrowed = memref.alloc() : memref<4xf32>
  call @borrows(%borrowed) : (memref<4xf32>) -> ()
  // expected-remark @below {{a callee or an op other than a deallocation may free it}}
  %freed = memref.alloc() : memref<4xf32>
  call @frees(%freed) : (memref<4xf32>) -> ()
  // expected-remark @below {{may free it}}
  %small = memref.alloc() : memref<4xf32>
  %large = memref.realloc %small : memref<4xf32> to memref<8xf32>
  // expected-remark @below {{it is freed through a pointer, the result of a call or another memory space}}
  %moved = memref.alloc() : memref<4xf32>
  %cast = memref.memory_space_cast %moved : memref<4xf32> to memref<4xf32, 1>
  memref.dealloc %cast : memref<4xf32, 1>
  // expected-remark @below {{its allocated pointer is used for more than deallocation}}
  %compared = memref.alloc() : memref<4xf32>
  %id = memref.extract_allocated_pointer_as_index %compared : memref<4xf32> -> index
  %same = arith.cmpi eq, %id, %n : index
  return %returned, %p, %same : memref<4xf32>, ptr, i1
}

// -----

func.func @stored_by_linalg(%table: memref<4xindex>) {
  // expected-remark @below {{its address is stored in memory}}
  %a = memref.alloc() : memref<4xf32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<4xf32> -> index
  linalg.fill ins(%p : index) outs(%table : memref<4xindex>)
  // expected-remark @below {{its address is stored in memory}}
  %b = memref.alloc() : memref<4xf32>
  %q = memref.extract_aligned_pointer_as_index %b : memref<4xf32> -> index
  linalg.map outs(%table : memref<4xindex>) (%old: index) {
    linalg.yield %q : index
  }
  return
}

// -----

func.func @parallel(%n: index) {
  %c0 = arith.constant 0 : index
  scf.parallel (%i) = (%c0) to (%n) step (%n) {
    // expected-remark @below {{it is in a region that may run in parallel}}
    %a = memref.alloc() : memref<4xf32>
  }
  scf.forall (%i) in (%n) {
    // expected-remark @below {{it is in a region that may run in parallel}}
    %a = memref.alloc() : memref<4xf32>
  }
  affine.parallel (%i) = (0) to (4) {
    // expected-remark @below {{it is in a region that may run in parallel}}
    %a = memref.alloc() : memref<4xf32>
  }
  gpu.launch blocks(%x, %y, %z) in (%gx = %n, %gy = %n, %gz = %n) threads(%u, %v, %w) in (%bx = %n, %by = %n, %bz = %n) {
    // expected-remark @below {{it is in a region that may run in parallel}}
    %a = memref.alloc() : memref<4xf32>
    gpu.terminator
  }
  "some.op"() ({
    // expected-remark @below {{it is in a region that may run in parallel}}
    %a = memref.alloc() : memref<4xf32>
  }) : () -> ()
  return
^unreachable:
  // expected-remark @below {{it is in unreachable code}}
  %a = memref.alloc() : memref<4xf32>
  return
}

// -----

func.func private @starts(%m: memref<4xf32>, %out: memref<4xf32>) -> !async.token {
  %token = async.execute {
    memref.copy %m, %out : memref<4xf32> to memref<4xf32>
    async.yield
  }
  return %token : !async.token
}

func.func @asynchronous(%out: memref<4xf32>, %tag: memref<1xi32>, %i: index) {
  // expected-remark @below {{may still use it after that op ends}}
  %a = memref.alloc() : memref<4xf32>
  %token = call @starts(%a, %out) : (memref<4xf32>, memref<4xf32>) -> !async.token
  // expected-remark @below {{an unknown op or function may keep it}}
  %b = memref.alloc() : memref<4xf32>
  memref.dma_start %b[%i], %out[%i], %i, %tag[%i] : memref<4xf32>, memref<4xf32>, memref<1xi32>
  return
}

// -----

func.func @carried(%first: memref<4xf32>, %n: index, %cond: i1) {
  affine.for %i = 0 to %n iter_args(%last = %first, %old = %first) -> (memref<4xf32>, memref<4xf32>) {
    // expected-remark @below {{it may outlive the loop iteration that allocates it}}
    %new = memref.alloc() : memref<4xf32>
    memref.copy %old, %new : memref<4xf32> to memref<4xf32>
    affine.yield %new, %last : memref<4xf32>, memref<4xf32>
  }
  affine.for %i = 0 to %n iter_args(%outer = %first) -> memref<4xf32> {
    %r = affine.for %j = 0 to %n iter_args(%old = %outer) -> memref<4xf32> {
      // expected-remark @below {{it may outlive the loop iteration that allocates it}}
      %new = memref.alloc() : memref<4xf32>
      memref.copy %old, %new : memref<4xf32> to memref<4xf32>
      affine.yield %new : memref<4xf32>
    }
    affine.yield %r : memref<4xf32>
  }
  cf.br ^loop(%first : memref<4xf32>)
^loop(%old: memref<4xf32>):
  // expected-remark @below {{it may outlive the loop iteration that allocates it}}
  %new = memref.alloc() : memref<4xf32>
  memref.copy %old, %new : memref<4xf32> to memref<4xf32>
  cf.cond_br %cond, ^loop(%new : memref<4xf32>), ^exit
^exit:
  return
}

// -----

func.func @types(%stride: index) {
  // expected-remark @below {{the size of its elements is not known}}
  %scalable = memref.alloc() : memref<4xvector<[4]xf32>>
  // expected-remark @below {{the size of its elements is not known}}
  %nested = memref.alloc() : memref<4xmemref<4xf32>>
  // expected-remark @below {{its layout is not strided}}
  %tiled = memref.alloc() : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
  // expected-remark @below {{the sign of one of its strides is not known}}
  %strided = memref.alloc()[%stride] : memref<8xf32, strided<[?]>>
  // expected-remark @below {{it is too large}}
  %huge = memref.alloc() : memref<4000000000x4000000000xf32>
  return
}

// -----

func.func @sizes(%sizes: memref<4xindex>, %n: index) {
  affine.for %i = 0 to 4 {
    // expected-remark @below {{its size is computed in a loop or a branch}}
    %growing = memref.alloc(%i) : memref<?xf32>
  }
  %half = affine.apply affine_map<()[n] -> (n floordiv 2)>()[%n]
  // expected-remark @below {{its size is no multiple of one dynamic size}}
  %divided = memref.alloc(%half) : memref<?xf32>
  %c100 = arith.constant 100 : index
  %small = arith.cmpi slt, %n, %c100 : index
  scf.if %small {
    // expected-remark @below {{a test of its size may decide whether it is allocated}}
    %guarded = memref.alloc(%n) : memref<?xf32>
  }
  %loaded = affine.load %sizes[0] : memref<4xindex>
  // expected-remark @below {{no other buffer would be in its arena}}
  %alone = memref.alloc(%loaded) : memref<?xf32>
  return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @beyond_the_index() {
    // expected-remark @below {{the arena would be too large}}
    %a = memref.alloc() : memref<1500000000xi8>
    // expected-remark @below {{the arena would be too large}}
    %b = memref.alloc() : memref<1500000000xi8>
    memref.copy %a, %b : memref<1500000000xi8> to memref<1500000000xi8>
    return
  }
}

// -----

gpu.module @device {
  func.func @helper() {
    // expected-remark @below {{it is not in a func.func of a builtin.module}}
    %a = memref.alloc() : memref<4xf32>
    return
  }
}

// -----

// expected-remark @below {{Storage=argument}}
func.func private @work() {
  %a = memref.alloc() : memref<4xf32>
  return
}

func.func @calls_in_parallel() {
  scf.forall (%i) in (4) {
    // expected-remark @below {{CalleeArenaLeft}}
    func.call @work() : () -> ()
  }
  return
}
