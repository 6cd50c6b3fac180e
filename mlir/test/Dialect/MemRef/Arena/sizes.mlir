// RUN: mlir-opt %s -plan-buffer-arena -split-input-file | FileCheck %s --implicit-check-not=memref.alloc
// RUN: mlir-opt %s -plan-buffer-arena -split-input-file -o /dev/null 2>&1 | count 0

// CHECK-LABEL: func @bits
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<3xi8>
func.func @bits() {
  %a = memref.alloc() : memref<3xi1>
  return
}

// CHECK-LABEL: func @nibbles
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<3xi8>
func.func @nibbles() {
  %a = memref.alloc() : memref<3xi4>
  return
}

// CHECK-LABEL: func @odd_width
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<12xi8>
func.func @odd_width() {
  %a = memref.alloc() : memref<3xi24>
  return
}

// CHECK-LABEL: func @indices
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<24xi8>
func.func @indices() {
  %a = memref.alloc() : memref<3xindex>
  return
}

// CHECK-LABEL: func @long_double
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<48xi8>
func.func @long_double() {
  %a = memref.alloc() : memref<3xf80>
  return
}

// CHECK-LABEL: func @complex
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<48xi8>
func.func @complex() {
  %a = memref.alloc() : memref<3xcomplex<f64>>
  return
}

// CHECK-LABEL: func @short_vectors
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<48xi8>
func.func @short_vectors() {
  %a = memref.alloc() : memref<3xvector<3xf32>>
  return
}

// CHECK-LABEL: func @wide_vectors
// CHECK: memref.alloc() {alignment = 64 : i64{{.*}} memref<384xi8>
func.func @wide_vectors() {
  %a = memref.alloc() : memref<3xvector<2x16xf32>>
  return
}

// CHECK-LABEL: func @pointers
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<24xi8>
func.func @pointers() {
  %a = memref.alloc() : memref<3xptr>
  return
}

// CHECK-LABEL: func @rank_0
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<4xi8>
func.func @rank_0() {
  %a = memref.alloc() : memref<f32>
  return
}

// CHECK-LABEL: func @empty
// CHECK: memref.alloc() {alignment = 16 : i64{{.*}} memref<1xi8>
func.func @empty() {
  %a = memref.alloc() : memref<0x8xf32>
  return
}

// CHECK-LABEL: func @over_aligned
// CHECK: memref.alloc() {alignment = 128 : i64{{.*}} memref<12xi8>
func.func @over_aligned() {
  %a = memref.alloc() {alignment = 128} : memref<3xf32>
  return
}

// CHECK-LABEL: func @under_aligned
// CHECK: memref.alloc() {alignment = 4 : i64{{.*}} memref<12xi8>
func.func @under_aligned() {
  %a = memref.alloc() {alignment = 1} : memref<3xf32>
  return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  // CHECK-LABEL: func @narrow_indices
  // CHECK: memref.alloc() {{.*}} memref<12xi8>
  func.func @narrow_indices() {
    %a = memref.alloc() : memref<3xindex>
    return
  }
}

// -----

// CHECK-LABEL: func @memory_spaces
// CHECK: %[[PLAIN:.*]] = memref.alloc() {{.*}} memref<16xi8>
// CHECK: memref.view %[[PLAIN]]
// CHECK: %[[FAST:.*]] = memref.alloc() {{.*}} memref<16xi8, 1>
// CHECK: memref.view %[[FAST]]
func.func @memory_spaces() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32, 1>
  return
}

// CHECK-LABEL: func @strided
// CHECK: memref.alloc() {{.*}} memref<96xi8>
// CHECK: %[[FLAT:.*]] = memref.view
// CHECK: memref.reinterpret_cast %[[FLAT]] to offset: [4], sizes: [3, 4], strides: [8, 1]
func.func @strided() {
  %a = memref.alloc() : memref<3x4xf32, strided<[8, 1], offset: 4>>
  return
}

// An arena is not planned again.
// CHECK-LABEL: func @arena
// CHECK: memref.alloc() : memref<64xi8>
// CHECK-NEXT: return
func.func @arena() {
  %a = memref.alloc() : memref<64xi8>
  return
}
