// RUN: mlir-opt %s -test-multi-buffering=multiplier=2 | FileCheck %s

// CHECK-LABEL: func @aligned_pointer
// CHECK: memref.alloc() : memref<4xf32>
func.func @aligned_pointer(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %p = memref.extract_aligned_pointer_as_index %m : memref<4xf32> -> index
  }
  return
}

// CHECK-LABEL: func @reinterpreted
// CHECK: memref.alloc() : memref<4xf32>
func.func @reinterpreted(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %v = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [2]
        : memref<4xf32> to memref<2xf32, strided<[2]>>
  }
  return
}

// CHECK-LABEL: func @called
// CHECK: memref.alloc() : memref<4xf32>
func.func @called(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    func.call @called(%m, %n) : (memref<4xf32>, index) -> ()
  }
  return
}

// CHECK-LABEL: func @passed_on
// CHECK-COUNT-2: memref.alloc() : memref<4xf32>
func.func @passed_on(%in: memref<4xf32>, %n: index, %c: i1,
                     %slot: memref<memref<4xf32>>) {
  %selected = memref.alloc() : memref<4xf32>
  %stored = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %selected : memref<4xf32> to memref<4xf32>
    %either = arith.select %c, %in, %selected : memref<4xf32>
    memref.copy %in, %stored : memref<4xf32> to memref<4xf32>
    memref.store %stored, %slot[] : memref<memref<4xf32>>
  }
  return
}

// CHECK-LABEL: func @assumed_aligned
// CHECK: memref.alloc() : memref<4xf32>
func.func @assumed_aligned(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %v = memref.assume_alignment %m, 64 : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @assumed_distinct
// CHECK: memref.alloc() : memref<4xf32>
func.func @assumed_distinct(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %v:2 = memref.distinct_objects %in, %m : memref<4xf32>, memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @pointer
// CHECK: memref.alloc() : memref<4xf32>
func.func @pointer(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %p = ptr.from_memref %m : memref<4xf32> -> ptr
  }
  return
}

// CHECK-LABEL: func @metadata
// CHECK: memref.alloc() : memref<4xf32>
func.func @metadata(%in: memref<4xf32>, %n: index) {
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %n to %n step %n {
    memref.copy %in, %m : memref<4xf32> to memref<4xf32>
    %metadata = ptr.get_metadata %m : memref<4xf32>
  }
  return
}
