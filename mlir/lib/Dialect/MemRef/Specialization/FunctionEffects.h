//===- FunctionEffects.h - What functions do with memory --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONEFFECTS_H
#define MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONEFFECTS_H

#include "FunctionGraph.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::memref {
class AddressFlow;

namespace specialization {

/// What a function, with all that it calls, may do with a buffer.
struct BufferEffects {
  enum Flag : unsigned {
    Read = 1 << 0,
    Written = 1 << 1,
    Freed = 1 << 2,
    /// It may reach parts of the allocation that are no elements of the buffer.
    Beyond = 1 << 3,
    /// The address goes where it is not followed.
    Kept = 1 << 4,
    Returned = 1 << 5,
    TestedForNull = 1 << 6,
    /// A loop accesses it, in the function itself or in a callee.
    InLoop = 1 << 7,
    InCalleeLoop = 1 << 8,
    Accessed = Read | Written
  };

  bool hasAny(unsigned someFlags) const { return flags & someFlags; }
  /// Returns true if it matters whether the two buffers overlap.
  bool conflictsWith(BufferEffects other) const {
    return (hasAny(Written) && other.hasAny(Accessed)) ||
           (hasAny(Accessed) && other.hasAny(Written));
  }

  unsigned flags = 0;
};

struct FunctionEffects {
  struct Global {
    /// One of the ops that give its address.
    GetGlobalOp use;
    BufferEffects effects;
  };

  SmallVector<BufferEffects> arguments;
  /// The globals that are not constant, by name.
  llvm::SmallMapVector<Attribute, Global, 2> globals;
  /// All memory that is no argument, no such global and no new allocation.
  BufferEffects unknown;
  /// Whether an atomic or a barrier may show what other threads have done.
  bool synchronizes = false;
  /// Whether it may start work that runs beside it, or after it.
  bool spawns = false;
  /// Whether it may return a buffer that is neither new nor an argument.
  bool returnsUnknown = false;
};

using EffectsMap = DenseMap<const Function *, FunctionEffects>;

/// Summarizes each function of `graph`, which `flow` covers.
EffectsMap computeEffects(const FunctionGraph &graph, const AddressFlow &flow);

/// Gives the arguments of a function attributes of LLVM, all at once when it is
/// destroyed.
class FactWriter {
public:
  explicit FactWriter(FunctionOpInterface function);
  ~FactWriter();

  /// Adds the attribute `name` where that is valid. Returns true if it is new.
  bool add(unsigned position, StringRef name, Attribute value = nullptr);

  /// States which arguments are not written, kept or freed.
  void addEffects(const FunctionEffects &effects);

private:
  FunctionOpInterface function;
  SmallVector<DictionaryAttr> attrs;
};

} // namespace specialization
} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONEFFECTS_H
