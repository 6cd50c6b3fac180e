// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --implicit-check-not=wrong

// RUN: mlir-opt %s -lower-affine -convert-vector-to-llvm -finalize-memref-to-llvm -convert-scf-to-cf \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -O2 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --implicit-check-not=wrong

// Each function copies between two views of one buffer, of which its types say
// more or less. The buffer must end up as it does after loops in row-major order.

!any = memref<?x?x?xi16, strided<[?, ?, ?], offset: ?>>
!copy = (!any, !any) -> ()
!buffer = memref<12000xi16>
// Three sizes, and then the offset and the three strides of the target and the source.
!cases = memref<?x11xindex>

func.func @any(%t: !any, %s: !any) {
  memref.copy %s, %t : !any to !any
  return
}

func.func @unranked(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to memref<*xi16>
  %s = memref.cast %source : !any to memref<*xi16>
  func.call @copy_unranked(%t, %s) : (memref<*xi16>, memref<*xi16>) -> ()
  return
}

func.func @copy_unranked(%t: memref<*xi16>, %s: memref<*xi16>) {
  memref.copy %s, %t : memref<*xi16> to memref<*xi16>
  return
}

func.func @half_ranked(%t: !any, %source: !any) {
  %s = memref.cast %source : !any to memref<*xi16>
  func.call @copy_half_ranked(%t, %s) : (!any, memref<*xi16>) -> ()
  return
}

func.func @copy_half_ranked(%t: !any, %s: memref<*xi16>) {
  memref.copy %s, %t : memref<*xi16> to !any
  return
}

!rows = memref<?x?x?xi16, strided<[?, ?, 1], offset: ?>>
func.func @rows(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !rows
  %s = memref.cast %source : !any to !rows
  memref.copy %s, %t : !rows to !rows
  return
}

!padding_t = memref<4x5x3xi16, strided<[21, 3, 1], offset: ?>>
!padding_s = memref<4x5x3xi16, strided<[15, 3, 1], offset: ?>>
func.func @padding(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !padding_t
  %s = memref.cast %source : !any to !padding_s
  memref.copy %s, %t : !padding_s to !padding_t
  return
}

!small = memref<2x3x4xi16, strided<[?, ?, ?], offset: ?>>
func.func @small(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !small
  %s = memref.cast %source : !any to !small
  memref.copy %s, %t : !small to !small
  return
}

!transposing_t = memref<?x?x?xi16, strided<[?, ?, 1], offset: ?>>
!transposing_s = memref<?x?x?xi16, strided<[1, ?, ?], offset: ?>>
func.func @transposing(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !transposing_t
  %s = memref.cast %source : !any to !transposing_s
  memref.copy %s, %t : !transposing_s to !transposing_t
  return
}

!static_transposing_t = memref<2x70x35xi16, strided<[2450, 35, 1], offset: ?>>
!static_transposing_s = memref<2x70x35xi16, strided<[2450, 1, 70], offset: ?>>
func.func @static_transposing(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !static_transposing_t
  %s = memref.cast %source : !any to !static_transposing_s
  memref.copy %s, %t : !static_transposing_s to !static_transposing_t
  return
}

!column_major_t = memref<3x4x5xi16, strided<[1, 3, 13], offset: ?>>
!column_major_s = memref<3x4x5xi16, strided<[1, 3, 12], offset: ?>>
func.func @column_major(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !column_major_t
  %s = memref.cast %source : !any to !column_major_s
  memref.copy %s, %t : !column_major_s to !column_major_t
  return
}

!mirror_t = memref<1x3x20xi16, strided<[?, 20, 1], offset: ?>>
!mirror_s = memref<1x3x20xi16, strided<[?, 0, -1], offset: ?>>
func.func @mirror(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !mirror_t
  %s = memref.cast %source : !any to !mirror_s
  memref.copy %s, %t : !mirror_s to !mirror_t
  return
}

!one_row = memref<1x1x?xi16, strided<[?, ?, 1], offset: ?>>
func.func @one_row(%target: !any, %source: !any) {
  %t = memref.cast %target : !any to !one_row
  %s = memref.cast %source : !any to !one_row
  memref.copy %s, %t : !one_row to !one_row
  return
}

func.func @loops(%t: !any, %s: !any) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %l = memref.dim %s, %c0 : !any
  %m = memref.dim %s, %c1 : !any
  %n = memref.dim %s, %c2 : !any
  scf.for %i = %c0 to %l step %c1 {
    scf.for %j = %c0 to %m step %c1 {
      scf.for %k = %c0 to %n step %c1 {
        %x = memref.load %s[%i, %j, %k] : !any
        memref.store %x, %t[%i, %j, %k] : !any
      }
    }
  }
  return
}

// Returns a buffer of different numbers on which `copy` has run.
func.func @run(%copy: !copy, %cases: !cases, %row: index) -> !buffer {
  %buffer = memref.alloc() : !buffer
  affine.for %i = 0 to 12000 {
    %x = arith.index_cast %i : index to i16
    affine.store %x, %buffer[%i] : !buffer
  }
  %l = affine.load %cases[symbol(%row), 0] : !cases
  %m = affine.load %cases[symbol(%row), 1] : !cases
  %n = affine.load %cases[symbol(%row), 2] : !cases
  %t = affine.load %cases[symbol(%row), 3] : !cases
  %t0 = affine.load %cases[symbol(%row), 4] : !cases
  %t1 = affine.load %cases[symbol(%row), 5] : !cases
  %t2 = affine.load %cases[symbol(%row), 6] : !cases
  %s = affine.load %cases[symbol(%row), 7] : !cases
  %s0 = affine.load %cases[symbol(%row), 8] : !cases
  %s1 = affine.load %cases[symbol(%row), 9] : !cases
  %s2 = affine.load %cases[symbol(%row), 10] : !cases
  %target = memref.reinterpret_cast %buffer to offset: [%t], sizes: [%l, %m, %n], strides: [%t0, %t1, %t2]
      : !buffer to !any
  %source = memref.reinterpret_cast %buffer to offset: [%s], sizes: [%l, %m, %n], strides: [%s0, %s1, %s2]
      : !buffer to !any
  func.call_indirect %copy(%target, %source) : !copy
  return %buffer : !buffer
}

// Prints the number of each case in which `copy` differs from loops.
func.func @check(%copy: !copy, %cases: !cases) {
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %loops = func.constant @loops : !copy
  %count = memref.dim %cases, %c0 : !cases
  affine.for %row = 0 to %count {
    %actual = func.call @run(%copy, %cases, %row) : (!copy, !cases, index) -> !buffer
    %expected = func.call @run(%loops, %cases, %row) : (!copy, !cases, index) -> !buffer
    %right = affine.for %i = 0 to 12000 iter_args(%all = %true) -> i1 {
      %x = affine.load %actual[%i] : !buffer
      %y = affine.load %expected[%i] : !buffer
      %same = arith.cmpi eq, %x, %y : i16
      %next = arith.andi %all, %same : i1
      affine.yield %next : i1
    }
    scf.if %right {
    } else {
      vector.print str "wrong\n"
      vector.print %row : index
    }
    memref.dealloc %actual : !buffer
    memref.dealloc %expected : !buffer
  }
  return
}

memref.global "private" constant @runs : memref<27x11xindex> = dense<[
  // Runs of each class of lengths.
  [2, 3, 1,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 2,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 3,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 4,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 5,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 8,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 9,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 16,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 17,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 32,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 33,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 64,  0, 300, 80, 1,  6000, 250, 71, 1],
  [2, 3, 65,  0, 300, 80, 1,  6000, 250, 71, 1],
  // Runs that merge, planes that merge, and both.
  [4, 5, 3,  24, 21, 3, 1,  6000, 15, 3, 1],
  [4, 5, 3,  0, 20, 4, 1,  6000, 15, 3, 1],
  [4, 5, 3,  0, 15, 3, 1,  6000, 15, 3, 1],
  // Dimensions of size 1 with any stride, and of size 0.
  [5, 1, 3,  0, 3, 77, 1,  6000, 3, -9, 1],
  [5, 0, 3,  0, 3, 3, 1,  6000, 3, 3, 1],
  // Rows in reverse, one row for all, and tiles side by side.
  [2, 4, 6,  0, 24, 6, 1,  6000, -40, -7, 1],
  [2, 4, 6,  0, 24, 6, 1,  6000, 0, 0, 1],
  [2, 4, 6,  6, 48, 12, 1,  0, 48, 12, 1],
  // Overlap: the same, shifted either way, by a row, and packed together.
  [2, 4, 9,  0, 40, 10, 1,  0, 40, 10, 1],
  [2, 4, 9,  0, 40, 10, 1,  1, 40, 10, 1],
  [2, 4, 9,  1, 40, 10, 1,  0, 40, 10, 1],
  [2, 4, 9,  0, 40, 10, 1,  10, 40, 10, 1],
  [2, 4, 9,  0, 36, 9, 1,  0, 48, 12, 1],
  [2, 4, 9,  20, -9, 4, 1,  0, 12, 9, 1]]>

memref.global "private" constant @strides : memref<13x11xindex> = dense<[
  // Columns, every other element, and a mirror.
  [1, 1, 50,  0, 1, 1, 1,  6000, 1, 1, 7],
  [1, 50, 1,  0, 1, 1, 3,  6000, 1, 7, 5],
  [2, 3, 20,  0, 60, 20, 1,  6000, 200, 50, 2],
  [2, 3, 20,  0, 60, 20, 1,  6000, 60, 20, -1],
  // Transpositions of each pair of dimensions.
  [2, 70, 35,  0, 2450, 35, 1,  6000, 2450, 1, 70],
  [70, 2, 35,  0, 70, 35, 1,  6000, 1, 70, 140],
  [2, 70, 35,  0, 2450, 1, 70,  6000, 2450, 35, 1],
  [9, 10, 3,  0, 30, 3, 1,  6000, 10, 1, 90],
  // Both sides are column-major.
  [7, 5, 3,  0, 1, 8, 40,  6000, 1, 7, 35],
  // Targets that overlap themselves.
  [1, 20, 40,  0, 0, 1, 1,  6000, 0, 1, 20],
  [3, 8, 9,  100, 1, -3, 20,  6000, 72, 9, 1],
  // Overlap.
  [1, 20, 20,  0, 0, 20, 1,  0, 0, 1, 20],
  [1, 20, 20,  399, 0, -20, -1,  399, 0, 1, 20]]>

memref.global "private" constant @paddings : memref<3x11xindex> = dense<[
  [4, 5, 3,  0, 21, 3, 1,  6000, 15, 3, 1],
  [4, 5, 3,  0, 21, 3, 1,  0, 15, 3, 1],
  [4, 5, 3,  0, 21, 3, 1,  20, 15, 3, 1]]>

memref.global "private" constant @smalls : memref<3x11xindex> = dense<[
  [2, 3, 4,  0, 20, 5, 1,  6000, 12, 4, 1],
  [2, 3, 4,  0, 12, 4, 1,  6000, 1, 2, 6],
  [2, 3, 4,  0, 12, 4, 1,  2, 12, 4, 1]]>

memref.global "private" constant @transpositions : memref<5x11xindex> = dense<[
  [70, 2, 35,  0, 70, 35, 1,  6000, 1, 70, 140],
  [64, 2, 32,  0, 64, 32, 1,  6000, 1, 64, 128],
  [3, 2, 5,  0, 10, 5, 1,  6000, 1, 3, 6],
  [20, 2, 40,  0, 3, 5, 1,  6000, 1, 20, 40],
  [20, 2, 20,  0, 40, 20, 1,  0, 1, 20, 40]]>

memref.global "private" constant @static_transpositions : memref<2x11xindex> = dense<[
  [2, 70, 35,  0, 2450, 35, 1,  6000, 2450, 1, 70],
  [2, 70, 35,  0, 2450, 35, 1,  100, 2450, 1, 70]]>

memref.global "private" constant @column_majors : memref<2x11xindex> = dense<[
  [3, 4, 5,  0, 1, 3, 13,  6000, 1, 3, 12],
  [3, 4, 5,  0, 1, 3, 13,  1, 1, 3, 12]]>

memref.global "private" constant @mirrors : memref<2x11xindex> = dense<[
  [1, 3, 20,  0, 0, 20, 1,  6000, 0, 0, -1],
  [1, 3, 20,  0, 0, 20, 1,  30, 0, 0, -1]]>

memref.global "private" constant @shifts : memref<4x11xindex> = dense<[
  [1, 1, 100,  0, 0, 0, 1,  100, 0, 0, 1],
  [1, 1, 100,  100, 0, 0, 1,  0, 0, 0, 1],
  [1, 1, 100,  0, 0, 0, 1,  1, 0, 0, 1],
  [1, 1, 100,  99, 0, 0, 1,  0, 0, 0, 1]]>

// Rows whose stride in the target is a multiple of 1 KiB are paced.
memref.global "private" constant @conflicts : memref<12x11xindex> = dense<[
  [1, 20, 1,  0, 0, 512, 1,  10500, 0, 1, 1],
  [1, 20, 2,  0, 0, 512, 1,  10500, 0, 2, 1],
  [1, 20, 3,  0, 0, 512, 1,  10500, 0, 4, 1],
  [1, 20, 8,  0, 0, 512, 1,  10500, 0, 8, 1],
  [1, 20, 9,  9728, 0, -512, 1,  10500, 0, 9, 1],
  [1, 20, 32,  0, 0, 512, 1,  10500, 0, 32, 1],
  [1, 20, 33,  0, 0, 512, 1,  10500, 0, 33, 1],
  [2, 20, 5,  0, 100, 512, 1,  10500, 200, 5, 1],
  [1, 3, 20,  0, 0, 7, 512,  10500, 0, 20, 1],
  // Overlap.
  [1, 20, 1,  512, 0, 512, 1,  0, 0, 512, 1],
  [1, 20, 4,  1, 0, 512, 1,  0, 0, 512, 1],
  [1, 1, 20,  0, 0, 0, 512,  0, 0, 0, 512]]>

func.func @main() {
  %runs_table = memref.get_global @runs : memref<27x11xindex>
  %runs = memref.cast %runs_table : memref<27x11xindex> to !cases
  %strides_table = memref.get_global @strides : memref<13x11xindex>
  %strides = memref.cast %strides_table : memref<13x11xindex> to !cases
  %paddings_table = memref.get_global @paddings : memref<3x11xindex>
  %paddings = memref.cast %paddings_table : memref<3x11xindex> to !cases
  %smalls_table = memref.get_global @smalls : memref<3x11xindex>
  %smalls = memref.cast %smalls_table : memref<3x11xindex> to !cases
  %transpositions_table = memref.get_global @transpositions : memref<5x11xindex>
  %transpositions = memref.cast %transpositions_table : memref<5x11xindex> to !cases
  %static_transpositions_table = memref.get_global @static_transpositions : memref<2x11xindex>
  %static_transpositions = memref.cast %static_transpositions_table : memref<2x11xindex> to !cases
  %column_majors_table = memref.get_global @column_majors : memref<2x11xindex>
  %column_majors = memref.cast %column_majors_table : memref<2x11xindex> to !cases
  %mirrors_table = memref.get_global @mirrors : memref<2x11xindex>
  %mirrors = memref.cast %mirrors_table : memref<2x11xindex> to !cases
  %shifts_table = memref.get_global @shifts : memref<4x11xindex>
  %shifts = memref.cast %shifts_table : memref<4x11xindex> to !cases
  %conflicts_table = memref.get_global @conflicts : memref<12x11xindex>
  %conflicts = memref.cast %conflicts_table : memref<12x11xindex> to !cases

  %any = func.constant @any : !copy
  call @check(%any, %runs) : (!copy, !cases) -> ()
  call @check(%any, %strides) : (!copy, !cases) -> ()
  call @check(%any, %conflicts) : (!copy, !cases) -> ()

  %unranked = func.constant @unranked : !copy
  call @check(%unranked, %runs) : (!copy, !cases) -> ()
  call @check(%unranked, %strides) : (!copy, !cases) -> ()
  call @check(%unranked, %conflicts) : (!copy, !cases) -> ()

  %half_ranked = func.constant @half_ranked : !copy
  call @check(%half_ranked, %strides) : (!copy, !cases) -> ()

  %rows = func.constant @rows : !copy
  call @check(%rows, %runs) : (!copy, !cases) -> ()

  %padding = func.constant @padding : !copy
  call @check(%padding, %paddings) : (!copy, !cases) -> ()

  %small = func.constant @small : !copy
  call @check(%small, %smalls) : (!copy, !cases) -> ()

  %transposing = func.constant @transposing : !copy
  call @check(%transposing, %transpositions) : (!copy, !cases) -> ()

  %static_transposing = func.constant @static_transposing : !copy
  call @check(%static_transposing, %static_transpositions) : (!copy, !cases) -> ()

  %column_major = func.constant @column_major : !copy
  call @check(%column_major, %column_majors) : (!copy, !cases) -> ()

  %mirror = func.constant @mirror : !copy
  call @check(%mirror, %mirrors) : (!copy, !cases) -> ()

  %one_row = func.constant @one_row : !copy
  call @check(%one_row, %shifts) : (!copy, !cases) -> ()

  %zero = arith.constant 0 : index
  %null = memref.null(%zero, %zero, %zero) : memref<?x?x?xi16>
  %nothing = memref.cast %null : memref<?x?x?xi16> to !any
  call @any(%nothing, %nothing) : !copy
  call @rows(%nothing, %nothing) : !copy
  // CHECK: done
  vector.print str "done\n"
  return
}
