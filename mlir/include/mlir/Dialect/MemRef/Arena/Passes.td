//===- Passes.td - The pass that plans arenas --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ARENA_PASSES_TD
#define MLIR_DIALECT_MEMREF_ARENA_PASSES_TD

include "mlir/Pass/PassBase.td"

def PlanBufferArenaPass : Pass<"plan-buffer-arena", "::mlir::ModuleOp"> {
  let summary = "Replace the allocations of a function by views of one arena";
  let description = [{
    The pass replaces each `memref.alloc` of a function by a view of one
    `memref<Nxi8>` for its memory space, and removes its deallocations. Buffers
    share bytes if they are never live together. A private function gets its
    arena from its callers, which plan it as one of their buffers.

    `-remarks-filter=plan-buffer-arena` reports the size of each arena, the
    bytes that are live in it, and each buffer that keeps its allocation, with
    the reason. See [Buffer Arenas](BufferArenas.md).
  }];
  let options = [
    Option<"storage", "storage", "::mlir::memref::ArenaStorage",
           "::mlir::memref::ArenaStorage::Heap",
           "Where the memory of an arena comes from",
           [{::llvm::cl::values(
             clEnumValN(::mlir::memref::ArenaStorage::Heap, "heap",
                        "One allocation for each call"),
             clEnumValN(::mlir::memref::ArenaStorage::Global, "global",
                        "A global, so one thread at a time may call"),
             clEnumValN(::mlir::memref::ArenaStorage::Argument, "argument",
                        "A new last argument"))}]>,
    Option<"strategy", "strategy", "::mlir::memref::ArenaStrategy",
           "::mlir::memref::ArenaStrategy::Search",
           "How the offsets are chosen",
           [{::llvm::cl::values(
             clEnumValN(::mlir::memref::ArenaStrategy::Search, "search",
                        "Search for the smallest arena"),
             clEnumValN(::mlir::memref::ArenaStrategy::LargestFirst,
                        "largest-first", "Place the largest buffer first"))}]>,
    Option<"outline", "outline-loops", "bool", "true",
           "Move loops into private functions, to tell LLVM that their buffers "
           "do not overlap">
  ];
  let statistics = [
    Statistic<"numPlanned", "num-planned", "Allocations moved into an arena">,
    Statistic<"numLeft", "num-left", "Allocations left as they are">,
    Statistic<"numArenaBytes", "num-arena-bytes",
              "Bytes of the static arenas that no caller in the module gives">,
    Statistic<"numLiveBytes", "num-live-bytes",
              "Bytes that are live at once in those arenas">
  ];
  let dependentDialects = [
    "::mlir::arith::ArithDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::LLVM::LLVMDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::ptr::PtrDialect",
    "::mlir::scf::SCFDialect"
  ];
}

#endif // MLIR_DIALECT_MEMREF_ARENA_PASSES_TD
