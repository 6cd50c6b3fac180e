//===- Loops.h - Writes loop nests ------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_LOOPS_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_LOOPS_H

#include "Writer.h"
#include <optional>

namespace mlir::stress {

/// What the loops of a program look like.
struct LoopStyle {
  enum Op { AffineFor, ScfFor, AnyFor, ScfParallel } op;
  enum Emphasis {
    /// Perfect nests, most of them of two loops or more.
    Bands,
    /// Several nests, which tend to read what the one before has written.
    Chains,
    /// Accesses that run along the innermost loop.
    Rows,
    /// Accesses that do not depend on the innermost loop, and repeated ones.
    Invariants,
    /// Loops with steps.
    Steps,
    /// Induction variables that are scaled or shifted before any other use.
    Scaled,
    /// Pairs of vector transfers.
    Transfers
  } emphasis;
  /// Whether one nest should be all that the function has.
  bool isOneNest = false;
};

/// Writes `@f`, a few nests of loops on a few arrays. It enumerates the
/// iterations of each loop, for each call, to keep the accesses in bounds.
class LoopWriter : protected Writer {
public:
  LoopWriter(Random random, LoopStyle style) : Writer(random), style(style) {}
  virtual ~LoopWriter() = default;
  Sample run();

protected:
  struct Array {
    std::string type() const;

    std::string name;
    Numbers sizes;
    /// Arrays of different groups never overlap.
    unsigned group = 0;
    /// What follows the element type in its type.
    std::string layout;
    /// For an argument, what follows its type.
    std::string attributes;
    /// Whether `@f` takes it from a global, rather than as an argument.
    bool isGlobal = false;
    /// Whether its type has `?` for each size.
    bool isDynamic = false;
  };

  /// Chooses how `@f` gets its inputs. By default it can tell them apart.
  virtual void bindInputs();
  /// Returns the text of `@f`, whose body is complete.
  virtual std::string finishEntry(StringRef parameters);
  /// Adds calls of `@f` to the harness. `storage` has a flat array for each
  /// input.
  virtual void addCalls(ArrayRef<Array> storage) {}
  /// Passes the inputs at `positions` through `memref.distinct_objects`.
  void declareDistinct(ArrayRef<unsigned> positions);
  /// Returns the types of the parameters of `@f`.
  std::string getParameterTypes() const;
  /// Returns a view of `flat` that has the type of `input`.
  std::string getArgument(const Array &input, const Array &flat,
                          int64_t offset = 0);
  /// Calls `@f` with the symbols of call `turn`, and prints `shown`.
  void callEntry(ArrayRef<std::string> arguments, size_t turn,
                 ArrayRef<Array> shown);

  /// The arrays that the harness provides, and all that the loops may access,
  /// which start with the former.
  std::vector<Array> inputs, arrays;

private:
  /// A linear function of the variables, optionally divided by a constant.
  struct Expr {
    static Expr of(unsigned variable, int64_t factor = 1, int64_t shift = 0);
    static Expr number(int64_t constant);
    int64_t evaluate(ArrayRef<int64_t> point) const;

    std::vector<std::pair<unsigned, int64_t>> terms;
    int64_t constant = 0;
    enum { None, Mod, FloorDiv } division = None;
    int64_t divisor = 1;
  };
  using Subscripts = std::vector<Expr>;

  struct Range {
    Expr lower, upper;
    /// A second upper bound.
    std::optional<int64_t> cap;
    int64_t step = 1;
  };

  /// The variables are the two symbols and then the induction variables.
  static constexpr unsigned kCount = 0, kShift = 1, kNumSymbols = 2;
  struct Scope {
    unsigned depth() const { return variables.size() - kNumSymbols; }

    std::vector<std::string> variables;
    /// The values of the variables, each time that the scope is entered.
    std::vector<Numbers> points;
    std::optional<Range> range;
  };

  /// Returns true, now and then, to depart from the regular form.
  bool isOdd() { return oddness != 0 && random.oneIn(oddness); }
  unsigned anyLoop();

  // Indices.
  std::string printExpr(const Expr &expr, bool isInline) const;
  /// Prints the attribute `kind` with its operands. `body` uses `exprs`.
  std::string printMap(StringRef kind, ArrayRef<Expr> exprs,
                       StringRef body) const;
  std::string printMap(ArrayRef<Expr> exprs) const;
  std::string materialize(const Expr &expr);
  /// Shifts `expr` to be at least 0 and below `size`, if that is possible.
  bool fit(Expr &expr, int64_t size) const;
  Expr getIndex(std::optional<unsigned> loop, int64_t size, bool isInjective);
  /// Returns subscripts that follow the first `depth` loops. There is room for
  /// `width` elements in the last dimension.
  Subscripts getSubscripts(const Array &array, unsigned depth,
                           int64_t width = 1);
  Subscripts getNeighbor(const Array &array, Subscripts subscripts);

  // Statements.
  std::string printAccess(const Array &array, const Subscripts &subscripts,
                          bool isAffineAccess);
  std::string load(const Array &array, const Subscripts &subscripts);
  void store(const std::string &name, const Array &array,
             const Subscripts &subscripts);
  std::optional<Array> pickSource(const Array &target);
  std::string combine(const std::string &lhs, const std::string &rhs);
  std::string compute(const Array &target);
  void assign(const Array &target, std::string name);
  void transfer(const Array &target);
  void statement(const Array &target);
  void guardedStatement(const Array &target);
  void call();

  // Loops.
  Range getRange(bool mayUseLoops);
  void enter(const std::string &variable, const Range &range);
  /// Opens a loop, which carries `init` unless that is empty. Returns its
  /// result, and replaces `init` by the region's argument.
  std::string openLoop(const Range &range, std::string &init);
  void scaleVariable();
  /// Writes `depth` loops, and returns the final value of `carried`.
  std::string nest(const Array &target, unsigned depth, std::string carried);
  void parallelNest(const Array &target);
  void produceTemporary();

  void addView();
  void writeHarness();

  LoopStyle style;
  bool isAffine = false, isSymbolic = false, hasCallee = false;
  /// One in this many choices is odd, or none for 0.
  int64_t oddness = 0;
  /// The usual number of dimensions, and of iterations of a loop.
  unsigned rank = 0;
  int64_t extent = 0;
  /// How far the usual loop stays from both ends, to make room for a stencil.
  int64_t margin = 0;
  /// The values of the symbols in each call.
  std::vector<Numbers> calls;
  Scope scope;
  std::optional<Array> lastTarget;
  std::vector<Range> lastParallelRanges;
  std::vector<Array> temporaries;
};

/// Returns the passes on loops, with programs from `write`.
std::vector<Target>
getLoopTargets(const std::function<Sample(Random, LoopStyle)> &write);

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_LOOPS_H
