//===- SetCover.cpp - Proves inclusion of integer sets --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each cover is first shrunk to a set without local variables: its dark shadow,
// as in the Omega test. The covers are then taken off the set one by one, and
// each piece that is left must turn out empty.
//
//===----------------------------------------------------------------------===//

#include "SetCover.h"
#include "mlir/Analysis/Presburger/Utils.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using llvm::DynamicAPInt;
using presburger::IntegerPolyhedron;

static constexpr unsigned kMaxRows = 64;
static constexpr unsigned kMaxPieces = 128;

/// The coefficients of a constraint, and then its constant.
using Row = SmallVector<DynamicAPInt, 8>;
using Rows = SmallVector<Row, 0>;

/// Returns `lhsFactor * lhs + rhsFactor * rhs`.
static Row combine(const DynamicAPInt &lhsFactor, const Row &lhs,
                   const DynamicAPInt &rhsFactor, const Row &rhs) {
  Row sum;
  for (auto [left, right] : llvm::zip_equal(lhs, rhs))
    sum.push_back(lhsFactor * left + rhsFactor * right);
  return sum;
}

static Row negate(Row row) {
  for (DynamicAPInt &entry : row)
    entry = -entry;
  return row;
}

/// Divides the inequality `row` by the common divisor of its coefficients.
static void tighten(Row &row) {
  DynamicAPInt divisor = presburger::gcdRange(ArrayRef(row).drop_back());
  if (divisor > 1)
    for (DynamicAPInt &entry : row)
      entry = floorDiv(entry, divisor);
}

/// Returns the constraints of `set` as inequalities, after solving each
/// equality for a local variable where that is possible.
static Rows solveEqualities(const IntegerPolyhedron &set) {
  Rows equalities, rows;
  for (unsigned i = 0, e = set.getNumEqualities(); i < e; ++i)
    equalities.emplace_back(set.getEquality(i));
  for (unsigned i = 0, e = set.getNumInequalities(); i < e; ++i)
    rows.emplace_back(set.getInequality(i));

  auto locals = llvm::seq(set.getNumDimAndSymbolVars(), set.getNumVars());
  while (!equalities.empty()) {
    Row equality = equalities.pop_back_val();
    auto local = llvm::find_if(locals, [&](unsigned pos) {
      return equality[pos] == 1 || equality[pos] == -1;
    });
    if (local == locals.end()) {
      rows.push_back(negate(equality));
      rows.push_back(std::move(equality));
      continue;
    }
    for (Rows *others : {&equalities, &rows})
      for (Row &row : *others)
        row = combine(DynamicAPInt(1), row, -(row[*local] * equality[*local]),
                      equality);
  }
  return rows;
}

/// Returns inequalities without local variables that imply `set`.
static std::optional<Rows> getDarkShadow(const IntegerPolyhedron &set) {
  Rows rows = solveEqualities(set);
  unsigned numKept = set.getNumDimAndSymbolVars();
  for (unsigned pos = numKept; pos < set.getNumVars(); ++pos) {
    Rows next;
    for (Row &row : rows) {
      tighten(row);
      if (row[pos] == 0)
        next.push_back(row);
    }
    for (const Row &lower : rows) {
      for (const Row &upper : rows) {
        if (lower[pos] <= 0 || upper[pos] >= 0)
          continue;
        // The bounds must be far enough apart to hold an integer.
        next.push_back(combine(-upper[pos], lower, lower[pos], upper));
        next.back().back() -= (lower[pos] - 1) * (-upper[pos] - 1);
      }
    }
    if (next.size() > kMaxRows)
      return std::nullopt;
    rows = std::move(next);
  }
  return rows;
}

bool affine::isCoveredBy(const IntegerPolyhedron &set,
                         ArrayRef<IntegerPolyhedron> covers) {
  SmallVector<Rows> shadows;
  for (const IntegerPolyhedron &cover : covers) {
    std::optional<Rows> shadow = getDarkShadow(cover);
    if (!shadow)
      continue;
    // Make room for the local variables of `set` instead.
    for (Row &row : *shadow) {
      DynamicAPInt constant = row.pop_back_val();
      row.resize(set.getNumVars());
      row.push_back(constant);
    }
    shadows.push_back(std::move(*shadow));
  }

  // Each piece comes with the number of covers that were taken off it.
  std::vector<std::pair<IntegerPolyhedron, size_t>> pieces;
  pieces.emplace_back(set, 0);
  for (unsigned numPieces = 0; !pieces.empty(); ++numPieces) {
    IntegerPolyhedron piece = std::move(pieces.back().first);
    size_t numTaken = pieces.back().second;
    pieces.pop_back();
    if (piece.isEmpty())
      continue;
    if (numTaken == shadows.size() || numPieces > kMaxPieces)
      return false;
    for (const Row &row : shadows[numTaken]) {
      Row complement = negate(row);
      complement.back() -= 1;
      pieces.emplace_back(piece, numTaken + 1);
      pieces.back().first.addInequality(complement);
      piece.addInequality(row);
    }
  }
  return true;
}
