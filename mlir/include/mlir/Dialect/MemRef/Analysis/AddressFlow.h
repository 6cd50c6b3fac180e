//===- AddressFlow.h - Where addresses go -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOW_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOW_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/BitVector.h"
#include <memory>

namespace mlir::memref {
class AddressFlowGraph;

/// Says what may become of the address of a buffer.
struct AddressFate {
  enum Flag : unsigned {
    /// The buffer is accessed, or is given to code that may access it.
    Used = 1 << 0,
    Freed = 1 << 1,
    /// The address is written to memory.
    Stored = 1 << 2,
    /// An access may go on after the op that starts it.
    InFlight = 1 << 3,
    /// A terminator or a call passes the address on as something other than a
    /// memref, or it ends up in a memref that is no view of the buffer.
    Detached = 1 << 4,
    /// A declared function, a function that cannot be seen or an op with
    /// unknown effects may keep or free the address.
    KeptByUnknown = 1 << 5,
    FreedByUnknown = 1 << 6,
    /// It may be kept by a function that has a body, but cannot be seen.
    KeptByHidden = 1 << 7,
    /// This bit and the higher ones mean what a client wants them to.
    FirstClientFlag = 1 << 8,
  };

  /// Levels order the parts of a function from the outside in. Those of blocks
  /// come from `AddressFlow::getLevel`, and lie between `kCallers` and `kHere`.
  static constexpr unsigned kForever = 0, kCallers = 1, kHere = ~0u;

  /// The outermost level that the address passes on its way to an access, and
  /// the op that takes it there.
  struct Reach {
    unsigned level = kHere;
    Operation *op = nullptr;
  };

  bool hasAny(unsigned someFlags) const { return flags & someFlags; }
  /// Returns true if visible code may reach the buffer through something other
  /// than its views and what control flow makes of them, or an integer or a
  /// pointer that is computed from those.
  bool escapes() const { return hasAny(Stored | Detached); }

  unsigned flags = 0;
  /// Those of `flags` that a callee gives rise to.
  unsigned calleeFlags = 0;
  Reach reach;
  /// The same, less the steps in which control flow passes on a memref with the
  /// same allocated pointer. Deallocation follows those by itself.
  Reach untrackedReach;
  /// The results and the arguments through which the callers of the function
  /// may get the address. Only `AddressFlow` interprets the bits.
  uint64_t exits = 0;
};

/// Follows addresses through views, control flow, integers, memory and calls.
/// It ignores the order of ops and the position of an address in memory, except
/// for constant positions in an allocation that one block fills and reads. Each
/// function is summarized once, so the time is linear in the size of the IR,
/// times at most its depth.
///
/// The answers describe the IR at the time of construction. They may be asked
/// for later, for the values and the uses that still exist.
class AddressFlow {
public:
  /// Adds `flags` to the fate of `operand`.
  using MarkFn = function_ref<void(OpOperand &operand, unsigned flags)>;
  /// Tells what a client knows about the operands of `op`. Returns true if that
  /// is all that the op does with an address.
  using DescribeFn = function_ref<bool(Operation *op, MarkFn mark)>;

  /// Reads nothing outside of `scope`. If that is a function, all that is known
  /// of a callee comes from the argument attributes of the call.
  explicit AddressFlow(Operation *scope, DescribeFn describe = nullptr);
  ~AddressFlow();

  /// Returns what may become of the address in `value`.
  AddressFate getFate(Value value) const;

  /// Returns what may become of a memref after `use`. That is
  /// nothing if the use accesses it, views it as a memref or has successor
  /// inputs.
  AddressFate getFate(OpOperand &use) const;

  /// Returns the values that control flow or a select passes `use` on to.
  ArrayRef<Value> getSuccessorInputs(OpOperand &use) const;

  /// Calls `callback` with each call of `function` and with what may become of
  /// an address there that leaves the function through `exits`. The call is
  /// null for all indirect ones.
  void forEachCaller(
      Operation *function, uint64_t exits,
      function_ref<void(Operation *call, AddressFate fate)> callback) const;

  enum class Span { Region, DominatedBlocks, Block };

  /// Returns the level of an address that stays in one execution of `block`, of
  /// the blocks that it dominates, or of its region.
  unsigned getLevel(Block *block, Span span = Span::Block) const;

  /// Finds the values that may hold an address, for one source after another.
  class Search {
  public:
    explicit Search(const AddressFlow &flow);

    /// Returns the values that `source` may flow to, itself included, and that
    /// no earlier call has returned.
    SmallVector<Value> findCopies(Value source);

  private:
    const AddressFlowGraph &graph;
    /// The nodes that were reached, and those from which the search went on to
    /// all callers.
    llvm::BitVector reached, reachedFromWithin;
  };

  /// Finds the values whose address may flow to a value of the same function,
  /// for one value after another. It steps over calls, and not into them.
  class SourceSearch {
  public:
    explicit SourceSearch(const AddressFlow &flow);

    /// Returns false if `findSources` would find nothing.
    bool mayFindSources(Value copy) const;

    /// Calls `callback` with the values that may flow to `copy`, itself
    /// included, and that no earlier call has found.
    void findSources(Value copy, function_ref<void(Value)> callback);

  private:
    const AddressFlowGraph &graph;
    llvm::BitVector reached;
  };

private:
  std::unique_ptr<AddressFlowGraph> graph;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOW_H
