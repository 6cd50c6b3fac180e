//===- BufferSizes.h - The bytes that buffers take --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_BUFFERSIZES_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_BUFFERSIZES_H

#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/Alignment.h"

namespace mlir::memref::arena {

using Quantity = AddressResolver::Quantity;

/// A number that is known only at run time, and that sizes are multiples of:
/// a polynomial of quantities, or 0 if that is negative.
struct Unit {
  struct Term {
    int64_t coefficient;
    SmallVector<Quantity, 1> factors;
  };

  bool allQuantities(function_ref<bool(const Quantity &)> predicate) const {
    return llvm::all_of(terms, [&](const Term &term) {
      return llvm::all_of(term.factors, predicate);
    });
  }
  bool hasNegativeTerm() const {
    return llvm::any_of(terms,
                        [](const Term &term) { return term.coefficient < 0; });
  }

  SmallVector<Term, 1> terms;
};

/// `perUnit * unit + fixed` bytes. The arithmetic on them saturates.
struct ByteCount {
  /// Null for a constant. Equal units are one object.
  const Unit *unit = nullptr;
  uint64_t perUnit = 0, fixed = 0;
};

/// Computes an upper bound of the size of each allocation.
class BufferSizes {
public:
  BufferSizes() { resolver.assumeNoWrap(); }

  /// Takes the sizes with one name in `ptr.dims` to be equal.
  void addFunction(FunctionOpInterface function);

  /// Sets `bytes` and `alignment`, or returns why that is not possible.
  StringRef measure(AllocOp op, const DataLayout &layout, ByteCount &bytes,
                    llvm::Align &alignment);

  /// Adds to `sum` what `bytes`, which is in terms of the arguments of a
  /// function, comes to at a call with `operands`. Returns why that is not
  /// possible, or nothing.
  StringRef addAtCall(ByteCount &sum, const ByteCount &bytes,
                      ValueRange operands);

private:
  Polynomial get(const Quantity &quantity);
  /// Gives equal sizes one spelling.
  Polynomial normalize(Polynomial polynomial, unsigned depth = 0);
  Polynomial normalizeVariable(Polynomial variable, unsigned depth);
  /// Returns null if a variable is no quantity.
  const Unit *getUnit(Polynomial polynomial);
  /// Adds `count` times `scale` bytes to `sum`.
  StringRef add(ByteCount &sum, Polynomial count, uint64_t scale);
  std::optional<Polynomial> getStridedExtent(AllocOp op);

  AddressResolver resolver;
  /// The keys of these are `Polynomial::terms`.
  DenseMap<unsigned, Polynomial> normalVariables;
  DenseMap<unsigned, std::unique_ptr<Unit>> units;
};

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_BUFFERSIZES_H
