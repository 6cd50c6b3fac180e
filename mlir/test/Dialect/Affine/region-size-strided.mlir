// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefix=FUSION
// RUN: mlir-opt %s -affine-loop-tile=cache-size=1 | FileCheck %s --check-prefix=TILE

// A strided memref has the footprint of one with the identity layout.

!padded = memref<64x64xf32, strided<[80, 1], offset: ?>>

// FUSION-LABEL: func @producer_and_consumer
// FUSION-COUNT-2: affine.for
//   FUSION-NOT:   affine.for

// TILE-LABEL: func @producer_and_consumer
//  TILE-NEXT:   affine.for %{{.*}} = 0 to 64 step 4
func.func @producer_and_consumer(%m: !padded, %v: f32) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      affine.store %v, %m[%i, %j] : !padded
    }
  }
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %x = affine.load %m[%i, %j] : !padded
      %y = arith.addf %x, %x : f32
      affine.store %y, %m[%i, %j] : !padded
    }
  }
  return
}
