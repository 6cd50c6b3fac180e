// DEFINE: %{triple} =
// DEFINE: %{translate} = sed 's/TRIPLE/%{triple}/' %s | mlir-translate -mlir-to-llvmir

// REDEFINE: %{triple} = x86_64-linux-gnu
// RUN: %{translate} | FileCheck %s --check-prefixes=CHECK,X64
// REDEFINE: %{triple} = aarch64-linux-gnu
// RUN: %{translate} | FileCheck %s --check-prefixes=CHECK,A64
// REDEFINE: %{triple} = x86_64-windows-msvc
// RUN: %{translate} | FileCheck %s --check-prefixes=CHECK,WIN
// REDEFINE: %{triple} = riscv64-linux-gnu
// RUN: %{translate} | FileCheck %s --check-prefixes=CHECK,RV64
// REDEFINE: %{triple} = i386-linux-gnu
// RUN: %{translate} | FileCheck %s --check-prefix=X86
// REDEFINE: %{triple} = nvptx64-nvidia-cuda
// RUN: %{translate} | FileCheck %s --check-prefix=GPU --implicit-check-not=sret

!large = !llvm.struct<(ptr, i64, i64)>

module attributes {llvm.target_triple = "TRIPLE"} {
  // CHECK: declare void @large(ptr noalias sret([24 x i8]) align 8, i32 signext)
  //   X86: declare void @large(ptr noalias sret([20 x i8]) align 4, i32 signext)
  //   GPU: declare { ptr, i64, i64 } @large(i32 signext)
  llvm.func @large(i32 {llvm.signext}) -> !large attributes {llvm.c_results}

  // CHECK: declare { ptr, i64, i64 } @plain()
  llvm.func @plain() -> !large

  //  X64: declare { ptr, i32 } @two_words()
  //  A64: declare { ptr, i32 } @two_words()
  //  WIN: declare void @two_words(ptr noalias sret([16 x i8])
  // RV64: declare { ptr, i32 } @two_words()
  //  X86: declare void @two_words(ptr noalias sret([8 x i8])
  llvm.func @two_words() -> !llvm.struct<(ptr, i32)> attributes {llvm.c_results}

  // X64: declare { ptr, i64 } @mixed_word()
  // A64: declare { ptr, i64 } @mixed_word()
  llvm.func @mixed_word() -> !llvm.struct<(ptr, i32, f32)> attributes {llvm.c_results}

  //  X64: declare { ptr, float } @float_word()
  //  A64: declare { ptr, i64 } @float_word()
  // RV64: declare { ptr, i64 } @float_word()
  llvm.func @float_word() -> !llvm.struct<(ptr, f32)> attributes {llvm.c_results}

  //  X64: declare { double, float } @floats()
  //  A64: declare { float, [2 x float] } @floats()
  //  WIN: declare void @floats(ptr noalias sret([12 x i8])
  // RV64: declare { i64, i32 } @floats()
  llvm.func @floats() -> !llvm.struct<(f32, array<2 x f32>)> attributes {llvm.c_results}

  //  X64: declare { i64 } @pair()
  //  A64: declare { i64 } @pair()
  //  WIN: declare { i64 } @pair()
  // RV64: declare { float, i32 } @pair()
  llvm.func @pair() -> !llvm.struct<(f32, i32)> attributes {llvm.c_results}

  // CHECK: declare { <vscale x 4 x i32>, <vscale x 4 x i32> } @scalable()
  llvm.func @scalable() -> !llvm.struct<(vector<[4]xi32>, vector<[4]xi32>)>
      attributes {llvm.c_results}

  // CHECK-LABEL: define void @calls(ptr noalias sret({{.*}}, ptr %1)
  llvm.func @calls(%f: !llvm.ptr) -> !large attributes {llvm.c_results} {
    %c = llvm.mlir.constant(1 : i32) : i32
    // CHECK: call void @large(ptr noalias sret({{.*}}, i32 1)
    %0 = llvm.call @large(%c) : (i32) -> !large
    // CHECK: call void %1(ptr noalias sret(
    %1 = llvm.call %f() {llvm.c_results} : !llvm.ptr, () -> !large
    // CHECK: call { ptr, i64, i64 } %1()
    %2 = llvm.call %f() : !llvm.ptr, () -> !large
    // CHECK: store ptr %{{.*}}, align 8
    // CHECK: ret void
    llvm.return %2 : !large
  }

  llvm.func @personality(...) -> i32

  // CHECK-LABEL: define i64 @invokes()
  //       CHECK:   invoke void @large(ptr noalias sret(
  llvm.func @invokes() -> i64 attributes {personality = @personality} {
    %c = llvm.mlir.constant(1 : i32) : i32
    %zero = llvm.mlir.constant(0 : i64) : i64
    %0 = llvm.invoke @large(%c) to ^next unwind ^pad : (i32) -> !large
  ^next:
    %1 = llvm.extractvalue %0[1] : !large
    llvm.return %1 : i64
  ^pad:
    %2 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %zero : i64
  }

  // CHECK: Function Attrs: memory(argmem: readwrite)
  // CHECK-NEXT: declare void @pure(
  llvm.func @pure() -> !large attributes {llvm.c_results,
    memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none,
                                          errnoMem = none, targetMem0 = none, targetMem1 = none>}
}
