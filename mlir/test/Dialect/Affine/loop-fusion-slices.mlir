// RUN: mlir-opt %s -affine-loop-fusion=maximal -split-input-file | FileCheck %s

// The consumer overwrites only what the producer has read already.

// CHECK-LABEL: func @overwrites_read_input
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @overwrites_read_input(%a: memref<9xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i + 1] : memref<9xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %a[%i] : memref<9xf32>
  }
  return
}

// CHECK-LABEL: func @overwrites_unread_input
// CHECK-COUNT-2: affine.for
func.func @overwrites_unread_input(%a: memref<9xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<9xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %a[%i + 1] : memref<9xf32>
  }
  return
}

// -----

// Each row is read before it is overwritten only if the slice is a whole row.

// CHECK-LABEL: func @outer_depth
// CHECK:         affine.for %{{.*}} = 0 to 4 {
// CHECK-NEXT:      affine.for %{{.*}} = 0 to 8 {
// CHECK:           }
// CHECK-NEXT:      affine.for %{{.*}} = 0 to 8 {
// CHECK-NOT:     affine.for
func.func @outer_depth(%a: memref<4x8xf32>) {
  %t = memref.alloc() : memref<4x8xf32>
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, 7 - %j] : memref<4x8xf32>
      affine.store %x, %t[%i, %j] : memref<4x8xf32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 8 {
      %x = affine.load %t[%i, %j] : memref<4x8xf32>
      affine.store %x, %a[%i, %j] : memref<4x8xf32>
    }
  }
  return
}

// -----

// The slices overlap, but each one computes all that is read after it.

// CHECK-LABEL: func @stencil
// CHECK:         affine.for %{{.*}} = 0 to 7 {
// CHECK-NEXT:      affine.for
// CHECK-NOT:     affine.for
func.func @stencil(%in: memref<8xf32> {llvm.noalias}, %out: memref<7xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 7 {
    %x = affine.load %t[%i] : memref<8xf32>
    %y = affine.load %t[%i + 1] : memref<8xf32>
    %z = arith.addf %x, %y : f32
    affine.store %z, %out[%i] : memref<7xf32>
  }
  return
}

// -----

// Each iteration of the producer writes its scratch buffer before it reads it.

// CHECK-LABEL: func @scratch
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @scratch(%in: memref<8xf32> {llvm.noalias}, %out: memref<8xf32>) {
  %s = memref.alloc() : memref<1xf32>
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %s[0] : memref<1xf32>
    %y = affine.load %s[0] : memref<1xf32>
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[7 - %i] : memref<8xf32>
    affine.store %x, %out[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @scratch_is_read_later
// CHECK-COUNT-2: affine.for
func.func @scratch_is_read_later(%in: memref<8xf32> {llvm.noalias},
                                 %out: memref<8xf32>) -> f32 {
  %s = memref.alloc() : memref<1xf32>
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %s[0] : memref<1xf32>
    %y = affine.load %s[0] : memref<1xf32>
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[7 - %i] : memref<8xf32>
    affine.store %x, %out[%i] : memref<8xf32>
  }
  %last = affine.load %s[0] : memref<1xf32>
  return %last : f32
}

// -----

func.func private @scalar(f32) -> f32

// CHECK-LABEL: func @call_runs_once
// CHECK:         affine.for
// CHECK-NEXT:      call @scalar
// CHECK-NOT:     affine.for
func.func @call_runs_once(%x: f32, %out: memref<8xf32> {llvm.noalias}) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %y = func.call @scalar(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %y = affine.load %t[%i] : memref<8xf32>
    affine.store %y, %out[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @call_would_be_dropped
// CHECK:         affine.for %{{.*}} = 0 to 8
// CHECK-NEXT:      call @scalar
// CHECK:         affine.for %{{.*}} = 0 to 4
// CHECK-NOT:       call @scalar
func.func @call_would_be_dropped(%x: f32, %out: memref<8xf32> {llvm.noalias}) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %y = func.call @scalar(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 4 {
    %y = affine.load %t[%i] : memref<8xf32>
    affine.store %y, %out[%i] : memref<8xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @later_block_overwrites
// CHECK-NOT:     affine.for %{{.*}} = 0 to 8
// CHECK:         cf.br
func.func @later_block_overwrites(%x: f32, %out: memref<4xf32>) -> f32 {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 4 {
    %y = affine.load %t[%i] : memref<8xf32>
    affine.store %y, %out[%i] : memref<4xf32>
  }
  cf.br ^later
^later:
  affine.store %x, %t[6] : memref<8xf32>
  %r = affine.load %t[6] : memref<8xf32>
  return %r : f32
}

// CHECK-LABEL: func @later_block_reads
// CHECK:         affine.for %{{.*}} = 0 to 8
// CHECK:         affine.for %{{.*}} = 0 to 4
// CHECK-NEXT:      affine.store
func.func @later_block_reads(%x: f32, %out: memref<4xf32>) -> f32 {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 4 {
    %y = affine.load %t[%i] : memref<8xf32>
    affine.store %y, %out[%i] : memref<4xf32>
  }
  cf.br ^later
^later:
  affine.store %x, %t[5] : memref<8xf32>
  %r = affine.load %t[6] : memref<8xf32>
  return %r : f32
}
