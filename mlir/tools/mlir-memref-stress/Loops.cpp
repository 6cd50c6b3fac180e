//===- Loops.cpp - Writes loop nests --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::stress;

std::string LoopWriter::Array::type() const {
  std::string text = "memref<";
  for (int64_t size : sizes)
    text += isDynamic ? "?x" : cat(size, "x");
  return cat(text, "i32", layout, ">");
}

//===----------------------------------------------------------------------===//
// Indices
//===----------------------------------------------------------------------===//

LoopWriter::Expr LoopWriter::Expr::of(unsigned variable, int64_t factor,
                                      int64_t shift) {
  Expr expr = number(shift);
  expr.terms.emplace_back(variable, factor);
  return expr;
}

LoopWriter::Expr LoopWriter::Expr::number(int64_t constant) {
  Expr expr;
  expr.constant = constant;
  return expr;
}

int64_t LoopWriter::Expr::evaluate(ArrayRef<int64_t> point) const {
  int64_t sum = constant;
  for (auto [variable, factor] : terms)
    sum += factor * point[variable];
  if (division == None)
    return sum;
  return division == Mod ? llvm::mod(sum, divisor)
                         : llvm::divideFloorSigned(sum, divisor);
}

std::string LoopWriter::printExpr(const Expr &expr, bool isInline) const {
  std::string text;
  for (auto [variable, factor] : expr.terms) {
    const std::string &name = scope.variables[variable];
    text += text.empty() ? "" : " + ";
    if (isInline)
      text += variable < kNumSymbols ? cat("symbol(", name, ")") : name;
    else
      text += name.substr(1);
    if (factor != 1)
      text += cat(" * ", factor);
  }
  if (text.empty() || expr.constant != 0)
    text += cat(text.empty() ? "" : " + ", expr.constant);
  if (expr.division == Expr::None)
    return text;
  return cat("(", text, expr.division == Expr::Mod ? ") mod " : ") floordiv ",
             expr.divisor);
}

std::string LoopWriter::printMap(StringRef kind, ArrayRef<Expr> exprs,
                                 StringRef body) const {
  std::set<std::string> dims, symbols;
  for (const Expr &expr : exprs)
    for (auto [variable, factor] : expr.terms)
      (variable < kNumSymbols ? symbols : dims)
          .insert(scope.variables[variable]);
  auto getIdentifier = [](const std::string &name) { return name.substr(1); };
  return cat(kind, "<(", list(dims, getIdentifier), ")[",
             list(symbols, getIdentifier), "] ", body, ">(", list(dims), ")[",
             list(symbols), "]");
}

std::string LoopWriter::printMap(ArrayRef<Expr> exprs) const {
  std::string results =
      list(exprs, [&](const Expr &expr) { return printExpr(expr, false); });
  return printMap("affine_map", exprs, cat("-> (", results, ")"));
}

std::string LoopWriter::materialize(const Expr &expr) {
  if (expr.terms.empty())
    return constant(expr.evaluate({}));
  if (expr.terms.size() > 1 || expr.terms[0].second != 1 ||
      expr.division != Expr::None || (isAffine && expr.constant != 0))
    return value("affine.apply ", printMap(expr));
  const std::string &name = scope.variables[expr.terms[0].first];
  if (expr.constant == 0)
    return name;
  return value("arith.addi ", name, ", ", constant(expr.constant), " : index");
}

unsigned LoopWriter::anyLoop() {
  return kNumSymbols + random.between(0, scope.depth() - 1);
}

bool LoopWriter::fit(Expr &expr, int64_t size) const {
  if (scope.points.empty())
    return true;
  Expr linear = expr;
  linear.division = Expr::None;
  int64_t low = linear.evaluate(scope.points[0]), high = low;
  for (const Numbers &point : scope.points) {
    int64_t index = linear.evaluate(point);
    low = std::min(low, index);
    high = std::max(high, index);
  }
  size *= expr.divisor;
  if (high - low >= size)
    return false;
  expr.constant += low < 0 ? -low : std::min<int64_t>(size - 1 - high, 0);
  return true;
}

LoopWriter::Expr LoopWriter::getIndex(std::optional<unsigned> loop,
                                      int64_t size, bool isInjective) {
  Expr plain =
      loop ? Expr::of(*loop) : Expr::number(random.between(0, size - 1));
  Expr expr = plain;
  if (!loop && isSymbolic && random.oneIn(2)) {
    // These may be in bounds only where the loops run.
    expr = random.oneIn(2) ? Expr::of(kShift) : Expr::of(kCount, 1, -1);
  } else if (loop && isOdd()) {
    switch (random.between(0, isInjective ? 4 : 7)) {
    case 0:
    case 1:
      expr.constant = pickNumber({-1, 1, 2});
      break;
    case 2:
      expr = Expr::of(*loop, 2, random.between(0, 1));
      break;
    case 3:
      expr = Expr::of(*loop, -1);
      break;
    case 4:
      if (isSymbolic)
        expr.terms.emplace_back(kShift, 1);
      break;
    case 5:
      expr.terms.emplace_back(anyLoop(), 1);
      break;
    case 6:
      expr.division = Expr::FloorDiv;
      expr.divisor = 2;
      break;
    default:
      expr.constant = random.between(0, 1);
      expr.division = Expr::Mod;
      expr.divisor = random.between(std::min<int64_t>(2, size), size);
      return expr;
    }
  }
  if (fit(expr, size))
    return expr;
  if (!fit(plain, size)) {
    plain.division = Expr::Mod;
    plain.divisor = size;
  }
  return plain;
}

LoopWriter::Subscripts
LoopWriter::getSubscripts(const Array &array, unsigned depth, int64_t width) {
  std::vector<std::optional<unsigned>> loops;
  loops.reserve(depth);
  for (unsigned i = 0; i < depth; ++i)
    loops.emplace_back(kNumSymbols + i);
  while (loops.size() > array.sizes.size()) {
    size_t last = loops.size() - (style.emphasis == LoopStyle::Rows ? 2 : 1);
    loops.erase(loops.begin() + random.between(0, last));
  }
  loops.insert(loops.begin(), array.sizes.size() - loops.size(), std::nullopt);
  if (isOdd())
    std::swap(loops.front(), loops.back());

  Numbers sizes = array.sizes;
  sizes.back() -= width - 1;
  Subscripts subscripts;
  for (auto [loop, size] : llvm::zip(loops, sizes))
    subscripts.push_back(
        getIndex(loop, size, style.op == LoopStyle::ScfParallel));
  return subscripts;
}

LoopWriter::Subscripts LoopWriter::getNeighbor(const Array &array,
                                               Subscripts subscripts) {
  for (auto [expr, size] : llvm::zip(subscripts, array.sizes)) {
    Expr shifted = expr;
    shifted.constant += random.between(-1, 1);
    if (expr.division == Expr::Mod || fit(shifted, size))
      expr = shifted;
  }
  return subscripts;
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

std::string LoopWriter::printAccess(const Array &array,
                                    const Subscripts &subscripts,
                                    bool isAffineAccess) {
  std::string indices = list(subscripts, [&](const Expr &expr) {
    return isAffineAccess ? printExpr(expr, true) : materialize(expr);
  });
  return cat(array.name, "[", indices, "]");
}

std::string LoopWriter::load(const Array &array, const Subscripts &subscripts) {
  bool isAffineAccess = isAffine && !(isOdd() && random.oneIn(5));
  return value(isAffineAccess ? "affine.load " : "memref.load ",
               printAccess(array, subscripts, isAffineAccess), " : ",
               array.type());
}

void LoopWriter::store(const std::string &name, const Array &array,
                       const Subscripts &subscripts) {
  bool isAffineAccess = isAffine && !(isOdd() && random.oneIn(5));
  line(isAffineAccess ? "affine.store " : "memref.store ", name, ", ",
       printAccess(array, subscripts, isAffineAccess), " : ", array.type());
}

std::optional<LoopWriter::Array> LoopWriter::pickSource(const Array &target) {
  // The iterations of a parallel loop must not read what another writes.
  bool isParallel = style.op == LoopStyle::ScfParallel;
  auto isSuitable = [&](const Array &array) {
    return isParallel ? array.group != target.group : array.name != target.name;
  };
  if (lastTarget && isSuitable(*lastTarget) && !random.oneIn(3))
    return lastTarget;
  std::vector<Array> sources;
  llvm::copy_if(arrays, std::back_inserter(sources), isSuitable);
  if (sources.empty())
    return std::nullopt;
  return pick(sources);
}

std::string LoopWriter::combine(const std::string &lhs,
                                const std::string &rhs) {
  if (random.oneIn(2))
    return mix(lhs, rhs);
  return value(random.oneIn(4) ? "arith.xori " : "arith.addi ", lhs, ", ", rhs,
               " : i32");
}

std::string LoopWriter::compute(const Array &target) {
  std::string result;
  for (int64_t left = random.between(1, 2); left != 0; --left) {
    std::optional<Array> source = pickSource(target);
    if (!source)
      break;
    unsigned depth = scope.depth();
    if (depth != 0 &&
        (style.emphasis == LoopStyle::Invariants ? random.oneIn(2) : isOdd()))
      depth = random.between(0, depth - 1);
    Subscripts subscripts = getSubscripts(*source, depth);
    if (margin != 0)
      subscripts = getNeighbor(*source, subscripts);
    std::string term = load(*source, subscripts);
    result = result.empty() ? term : combine(result, term);
  }
  if (result.empty())
    result = anyInteger();
  if (scope.depth() != 0 && isOdd()) {
    std::string index = value("arith.index_cast ", scope.variables[anyLoop()],
                              " : index to i32");
    result = combine(result, index);
  }
  return result;
}

void LoopWriter::assign(const Array &target, std::string name) {
  bool isParallel = style.op == LoopStyle::ScfParallel;
  unsigned depth = scope.depth();
  if (depth != 0 && !isParallel &&
      (depth > target.sizes.size() ? random.oneIn(2) : isOdd()))
    --depth;
  Subscripts subscripts = getSubscripts(target, depth);
  bool isRepeated =
      std::min<size_t>(depth, target.sizes.size()) < scope.depth();
  if (isRepeated ? !random.oneIn(5) : random.oneIn(3)) {
    std::string old = load(target, subscripts);
    name = combine(old, name);
  }
  if (!isParallel && oddness != 0 && random.oneIn(margin != 0 ? 2 : 5)) {
    Subscripts other = isOdd() ? getSubscripts(target, scope.depth())
                               : getNeighbor(target, subscripts);
    std::string old = load(target, other);
    name = mix(old, name);
  }
  store(name, target, subscripts);
  if (style.emphasis != LoopStyle::Invariants || random.oneIn(3))
    return;

  // Read the element again, perhaps after another write.
  if (isOdd())
    assign(pick(arrays), integer(7));
  std::string again = load(target, subscripts);
  Array next = pick(arrays);
  store(again, next, getSubscripts(next, scope.depth()));
}

void LoopWriter::transfer(const Array &target) {
  auto getAccess = [&](const Array &array, unsigned depth, bool isInBounds) {
    Subscripts subscripts = getSubscripts(array, depth, isInBounds ? 2 : 1);
    return printAccess(array, subscripts, /*isAffineAccess=*/false);
  };
  auto getAttribute = [](bool isInBounds) {
    return isInBounds ? " {in_bounds = [true]}" : "";
  };
  auto read = [&](const Array &array, StringRef access, bool isInBounds) {
    return value("vector.transfer_read ", access, ", ", integer(0),
                 getAttribute(isInBounds), " : ", array.type(),
                 ", vector<2xi32>");
  };

  // The indices are constants or induction variables more often than not, and
  // then are defined outside of the innermost loop.
  bool isInBounds = !isOdd();
  unsigned depth = scope.depth();
  std::string access =
      getAccess(target, depth - (depth != 0 && !isOdd()), isInBounds);
  std::string old = read(target, access, isInBounds);
  Array source = isOdd() ? target : pickSource(target).value_or(target);
  std::string other = getAccess(source, random.between(0, depth), true);
  other = read(source, other, true);
  std::string twice = value("arith.addi ", old, ", ", old, " : vector<2xi32>");
  std::string sum =
      value("arith.subi ", other, ", ", twice, " : vector<2xi32>");
  line("vector.transfer_write ", sum, ", ", access, getAttribute(isInBounds),
       " : vector<2xi32>, ", target.type());
}

void LoopWriter::statement(const Array &target) {
  if (style.emphasis == LoopStyle::Transfers && !isOdd())
    return transfer(target);
  assign(target, compute(target));
}

void LoopWriter::guardedStatement(const Array &target) {
  if (scope.depth() == 0 || !isOdd())
    return statement(target);

  Expr expr = Expr::of(isSymbolic && random.oneIn(3) ? kCount : anyLoop());
  bool isEquality = random.oneIn(3);
  expr.constant = -random.between(1, 3);
  if (random.oneIn(3))
    expr.terms.emplace_back(anyLoop(), -1);
  if (isEquality && random.oneIn(2)) {
    expr.division = Expr::Mod;
    expr.divisor = 2;
  }
  if (isAffine && !random.oneIn(4)) {
    open("affine.if ", printMap("affine_set", expr,
                                cat(": (", printExpr(expr, false),
                                    isEquality ? " == 0)" : " >= 0)")));
  } else {
    std::string index = materialize(expr);
    open("scf.if ", value("arith.cmpi ", isEquality ? "eq, " : "sge, ", index,
                          ", ", constant(0), " : index"));
  }

  std::vector<Numbers> all = scope.points;
  auto writeBranch = [&](bool isTaken) {
    llvm::erase_if(scope.points, [&](const Numbers &point) {
      int64_t number = expr.evaluate(point);
      return (isEquality ? number == 0 : number >= 0) != isTaken;
    });
    statement(target);
    scope.points = all;
  };
  writeBranch(true);
  if (style.op != LoopStyle::ScfParallel && random.oneIn(3)) {
    reopen("else");
    writeBranch(false);
  }
  close();
}

void LoopWriter::call() {
  const Array &array = arrays.front();
  line("func.call @update(", array.name, ") : (", array.type(), ") -> ()");
  if (std::exchange(hasCallee, true))
    return;
  Function caller = std::exchange(function, Function());
  std::string access =
      cat("%m[", list(array.sizes, [&](int64_t) { return constant(1); }),
          "] : ", array.type());
  std::string next = mix(value("memref.load ", access), integer(1));
  line("memref.store ", next, ", ", access);
  line("return");
  sample.definitions +=
      finishFunction(cat("private @update(%m: ", array.type(), ")"));
  function = std::move(caller);
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

// No loop spans more than `extent` values in any call.
LoopWriter::Range LoopWriter::getRange(bool mayUseLoops) {
  Range range{Expr::number(margin), Expr::number(extent - margin),
              std::nullopt};
  if (isSymbolic && random.oneIn(2))
    range.upper = Expr::of(kCount, 1, -margin);
  if (style.emphasis == LoopStyle::Steps && !random.oneIn(4))
    range.step = random.between(2, 4);
  mayUseLoops &= scope.depth() != 0;
  unsigned outer = scope.variables.size() - 1;
  if (mayUseLoops && scope.range && scope.range->step > 1 && random.oneIn(2)) {
    // Run through one tile of the loop around this one.
    Range tile{Expr::number(0), scope.range->upper, scope.range->step};
    tile.upper.terms.emplace_back(outer, -1);
    return tile;
  }

  while (isOdd()) {
    switch (random.between(0, 9)) {
    case 0:
      range.lower = Expr::number(random.between(1, 2));
      break;
    case 1:
      range.upper = Expr::number(random.between(1, extent - 1));
      break;
    case 2:
    case 3:
      range.step = random.between(2, 3);
      break;
    case 4:
      range.lower = Expr::number(3);
      range.upper = Expr::number(random.between(1, 3));
      break;
    case 5:
      range.lower = Expr::number(-1);
      range.upper = Expr::number(extent - 1);
      return range;
    case 6:
      if (mayUseLoops)
        range.upper = Expr::of(outer, 1, random.between(0, 1));
      break;
    case 7:
      if (mayUseLoops)
        range.lower = Expr::of(outer, 1, random.between(0, 1));
      break;
    case 8:
      if (isSymbolic)
        range.lower = Expr::of(kShift);
      break;
    default:
      if (!range.upper.terms.empty())
        range.cap = extent - 1;
    }
  }
  return range;
}

void LoopWriter::enter(const std::string &variable, const Range &range) {
  std::vector<Numbers> points;
  for (const Numbers &point : scope.points) {
    int64_t upper = range.upper.evaluate(point);
    upper = std::min(upper, range.cap.value_or(upper));
    for (int64_t i = range.lower.evaluate(point); i < upper; i += range.step)
      points.emplace_back(point).push_back(i);
  }
  scope.variables.push_back(variable);
  scope.points = std::move(points);
  scope.range = range;
}

std::string LoopWriter::openLoop(const Range &range, std::string &init) {
  std::vector<Expr> uppers = {range.upper};
  if (range.cap)
    uppers.push_back(Expr::number(*range.cap));
  std::string lower, upper, step;
  if (isAffine) {
    auto printBound = [&](const Expr &expr) {
      return expr.terms.empty() ? cat(expr.constant) : printMap(expr);
    };
    lower = printBound(range.lower);
    upper = range.cap ? "min " + printMap(uppers) : printBound(range.upper);
    step = range.step == 1 ? "" : cat(" step ", range.step);
  } else {
    lower = materialize(range.lower);
    upper = range.cap ? value("affine.min ", printMap(uppers))
                      : materialize(range.upper);
    step = " step " + constant(range.step);
  }

  std::string variable = newName(), result, carried;
  if (!init.empty()) {
    std::string argument = newName();
    result = newName();
    carried = cat(" iter_args(", argument, " = ", init, ") -> (i32)");
    init = argument;
  }
  open(result, result.empty() ? "" : " = ", isAffine ? "affine" : "scf",
       ".for ", variable, " = ", lower, " to ", upper, step, carried);
  enter(variable, range);
  return result;
}

void LoopWriter::scaleVariable() {
  bool isProduct = random.oneIn(2);
  int64_t number =
      isOdd() ? random.between(-2, 0) : random.between(isProduct ? 2 : 1, 3);
  bool isKnown = !isSymbolic || random.oneIn(2);
  scope.variables.back() = value(
      isProduct ? "arith.muli " : "arith.addi ", scope.variables.back(), ", ",
      isKnown ? constant(number) : scope.variables[kCount], " : index");
  for (Numbers &point : scope.points) {
    int64_t operand = isKnown ? number : point[kCount];
    point.back() = isProduct ? point.back() * operand : point.back() + operand;
  }
}

std::string LoopWriter::nest(const Array &target, unsigned depth,
                             std::string carried) {
  if (depth == 0) {
    if (carried.empty() || isOdd())
      guardedStatement(target);
    if (!carried.empty()) {
      std::string term = compute(target);
      return combine(carried, term);
    }
    if (isOdd())
      guardedStatement(pick(arrays));
    if (isOdd() && random.oneIn(4))
      call();
    return "";
  }

  bool isFirstOp = style.isOneNest && function.body.empty();
  bool isReduction =
      !isFirstOp && carried.empty() && random.oneIn(depth == 1 ? 7 : 12);
  if (isReduction)
    carried = random.oneIn(3) ? compute(target) : integer(random.between(0, 1));
  bool isScaled = style.emphasis == LoopStyle::Scaled;
  Scope outer = scope;
  std::string argument = carried;
  std::string result = openLoop(getRange(!isScaled), argument);
  if (isFirstOp)
    function.constantsAt = function.body.size();
  for (int64_t left = isScaled ? pickNumber({0, 1, 1, 2}) : 0; left != 0;
       --left)
    scaleVariable();

  if (depth > 1 && isOdd())
    guardedStatement(pick(arrays));
  std::string next = nest(target, depth - 1, argument);
  if (depth > 1 && isOdd() && random.oneIn(2)) {
    Array other = pick(arrays);
    nest(other, random.between(0, 1), "");
  }
  if (!next.empty()) {
    if (isOdd())
      assign(target, random.oneIn(2) ? argument : next);
    line(isAffine ? "affine" : "scf", ".yield ", next, " : i32");
  }
  close(outer.depth() == 0 && style.emphasis == LoopStyle::Bands ? " {outer}"
                                                                 : "");
  scope = std::move(outer);

  if (!isReduction)
    return result;
  assign(target, result);
  return "";
}

void LoopWriter::parallelNest(const Array &target) {
  // Only loops with the same bounds can be fused.
  std::vector<Range> &ranges = lastParallelRanges;
  if (ranges.size() != target.sizes.size() || isOdd()) {
    ranges.clear();
    while (ranges.size() < target.sizes.size())
      ranges.push_back(getRange(/*mayUseLoops=*/false));
  }
  Scope outer = scope;
  std::vector<std::string> variables, lower, upper, steps;
  for (Range &range : ranges) {
    range.cap.reset();
    variables.push_back(newName());
    lower.push_back(materialize(range.lower));
    upper.push_back(materialize(range.upper));
    steps.push_back(constant(range.step));
    enter(variables.back(), range);
  }

  std::string total = random.oneIn(6) ? newName() : "";
  open(total, total.empty() ? "" : " = ", "scf.parallel (", list(variables),
       ") = (", list(lower), ") to (", list(upper), ") step (", list(steps),
       ")", total.empty() ? "" : cat(" init (", integer(1), ") -> i32"));
  guardedStatement(target);
  if (!total.empty()) {
    open("scf.reduce(", compute(target), " : i32)");
    label("^bb0(%lhs: i32, %rhs: i32)");
    line("scf.reduce.return ", value("arith.addi %lhs, %rhs : i32"), " : i32");
    close();
  }
  close();
  scope = std::move(outer);
  if (!total.empty())
    line("vector.print ", total, " : i32");
}

void LoopWriter::produceTemporary() {
  Array temporary;
  temporary.sizes.assign(rank, extent);
  temporary.group = inputs.size() + temporaries.size();
  temporary.name = value("memref.alloc() : ", temporary.type());

  // Write each element, so that any may be read.
  Scope outer = scope;
  Subscripts subscripts;
  for (unsigned dim = 0; dim < rank; ++dim) {
    std::string none;
    openLoop({Expr::number(0), Expr::number(extent), std::nullopt}, none);
    subscripts.push_back(isOdd() ? Expr::of(kNumSymbols + dim, -1, extent - 1)
                                 : Expr::of(kNumSymbols + dim));
  }
  if (isOdd())
    std::swap(subscripts.front(), subscripts.back());
  store(compute(temporary), temporary, subscripts);
  for (unsigned dim = 0; dim < rank; ++dim)
    close();
  scope = std::move(outer);

  temporaries.push_back(temporary);
  arrays.push_back(temporary);
  lastTarget = temporary;
}

//===----------------------------------------------------------------------===//
// Programs
//===----------------------------------------------------------------------===//

void LoopWriter::declareDistinct(ArrayRef<unsigned> positions) {
  std::vector<std::string> operands, results, types;
  for (unsigned position : positions) {
    Array &array = arrays[position];
    results.push_back(newName());
    operands.push_back(std::exchange(array.name, results.back()));
    types.push_back(array.type());
  }
  line(list(results), " = memref.distinct_objects ", list(operands), " : ",
       list(types));
}

void LoopWriter::bindInputs() {
  int64_t way = random.between(style.isOneNest ? 2 : 0, 3);
  for (Array &input : inputs) {
    input.isGlobal = way == 0;
    input.isDynamic = way != 0 && isOdd();
    if (way > 1)
      input.attributes = " {llvm.noalias}";
  }
  arrays = inputs;
  if (way == 1)
    declareDistinct(llvm::to_vector(llvm::seq<unsigned>(0, inputs.size())));
}

void LoopWriter::addView() {
  Array source = pick(arrays), view = source;
  if (!source.layout.empty() || source.isDynamic)
    return;
  Numbers strides = rowMajorStrides(source.sizes);
  std::string operation;
  if (random.oneIn(3) && source.sizes.size() == 2) {
    view.sizes = {product(source.sizes)};
    operation = cat("collapse_shape ", source.name,
                    " [[0, 1]] : ", source.type(), " into ");
  } else {
    Numbers offsets;
    int64_t offset = 0;
    for (auto [size, stride] : llvm::zip(view.sizes, strides)) {
      offsets.push_back(random.between(0, size - extent + margin));
      size -= offsets.back();
      offset += offsets.back() * stride;
    }
    view.layout = cat(", strided<[", list(strides), "], offset: ", offset, ">");
    operation = cat("subview ", source.name, "[", list(offsets), "] [",
                    list(view.sizes), "] [", list(Numbers(offsets.size(), 1)),
                    "] : ", source.type(), " to ");
  }
  view.name = value("memref.", operation, view.type());
  arrays.push_back(view);
}

std::string LoopWriter::getParameterTypes() const {
  std::string types;
  for (const Array &input : inputs)
    if (!input.isGlobal)
      types += input.type() + ", ";
  return types + "index, index";
}

std::string LoopWriter::finishEntry(StringRef parameters) {
  return finishFunction(cat("@f(", parameters, ")"));
}

std::string LoopWriter::getArgument(const Array &input, const Array &flat,
                                    int64_t offset) {
  auto print = [&](int64_t number) {
    return input.isDynamic ? constant(number) : cat(number);
  };
  std::string strides =
      input.sizes.size() == 2 ? print(input.sizes[1]) + ", 1" : "1";
  return value("memref.reinterpret_cast ", flat.name, " to offset: [",
               input.layout.empty() ? "0" : constant(offset), "], sizes: [",
               list(input.sizes, print), "], strides: [", strides,
               "] : ", flat.type(), " to ", input.type());
}

void LoopWriter::callEntry(ArrayRef<std::string> arguments, size_t turn,
                           ArrayRef<Array> shown) {
  line("func.call @f(", list(arguments), arguments.empty() ? "" : ", ",
       constant(calls[turn][kCount]), ", ", constant(calls[turn][kShift]),
       ") : (", getParameterTypes(), ") -> ()");
  for (const Array &flat : shown) {
    std::string type = cat("vector<", flat.sizes[0], "xi32>");
    line("vector.print ",
         value("vector.transfer_read ", flat.name, "[", constant(0), "], ",
               integer(0), " : ", flat.type(), ", ", type),
         " : ", type);
  }
}

void LoopWriter::writeHarness() {
  std::vector<Array> storage;
  for (auto [position, input] : llvm::enumerate(inputs)) {
    Array &global = storage.emplace_back();
    global.sizes = input.sizes;
    if (!input.isGlobal)
      global.sizes = {product(input.sizes)};
    std::string elements = anyElements(global.sizes.back());
    if (global.sizes.size() == 2) {
      for (int64_t row = 1; row < global.sizes[0]; ++row)
        elements += "], [" + anyElements(global.sizes[1]);
      elements = cat("[", elements, "]");
    }
    (input.isGlobal ? sample.definitions : sample.harness) +=
        cat("memref.global @g", position, " : ", global.type(), " = dense<[",
            elements, "]>\n");
    global.name = value("memref.get_global @g", position, " : ", global.type());
    if (global.sizes.size() == 2) {
      std::string type = global.type();
      global.sizes = {product(global.sizes)};
      global.name = value("memref.collapse_shape ", global.name,
                          " [[0, 1]] : ", type, " into ", global.type());
    }
  }

  std::vector<std::string> arguments;
  for (auto [input, global] : llvm::zip(inputs, storage))
    if (!input.isGlobal)
      arguments.push_back(getArgument(input, global));
  for (size_t turn = 0; turn < calls.size(); ++turn)
    callEntry(arguments, turn, storage);
  addCalls(storage);
  line("return");
  sample.harness += finishFunction("@main()");
}

Sample LoopWriter::run() {
  isAffine = style.op == LoopStyle::AffineFor ||
             (style.op == LoopStyle::AnyFor && random.oneIn(3));
  oddness = pickNumber({0, 0, 12, 8, 5, 3});
  bool isDeep = style.emphasis == LoopStyle::Bands;
  rank = random.oneIn(isDeep ? 6 : 2) ? 1 : 2;
  extent = rank == 1 ? pickNumber({5, 8, 8, 10}) : pickNumber({4, 4, 5, 6});
  margin = random.oneIn(4) ? 1 : 0;
  isSymbolic = random.oneIn(4);
  calls = {Numbers{extent, 0}};
  if (isSymbolic) {
    // The loops up to the count do not run in the second call.
    calls.push_back({random.between(-2, 0), pickNumber({1, 1000})});
    calls.push_back({random.between(1, extent - 1), random.between(1, 2)});
  }
  scope = {{"%n", "%s"}, calls, std::nullopt};

  bool isParallel = style.op == LoopStyle::ScfParallel;
  inputs.resize(random.between(2, 3));
  for (auto [position, input] : llvm::enumerate(inputs)) {
    input.name = cat("%a", position);
    input.group = position;
    input.sizes.assign(position != 0 && isOdd() ? 3 - rank : rank, extent);
    for (int64_t &size : input.sizes)
      size += oddness == 0 ? 0 : pickNumber({0, 0, 1, 2, rank == 1 ? size : 3});
  }
  bindInputs();
  std::string parameters, globals;
  for (auto [position, input] : llvm::enumerate(inputs)) {
    if (input.isGlobal)
      globals += cat("  ", input.name, " = memref.get_global @g", position,
                     " : ", input.type(), "\n");
    else
      parameters += cat(input.name, ": ", input.type(), input.attributes, ", ");
  }
  function.body.insert(0, globals);
  if (!style.isOneNest && isOdd())
    addView();

  bool isChain = style.emphasis == LoopStyle::Chains;
  int64_t numNests = isChain ? pickNumber({2, 2, 3}) : pickNumber({1, 1, 2});
  for (int64_t left = style.isOneNest ? 1 : numNests; left != 0; --left) {
    if (left > 1 && !isParallel && random.oneIn(2)) {
      produceTemporary();
      continue;
    }
    Array target = arrays[random.between(
        0, (isParallel ? inputs.size() : arrays.size()) - 1)];
    // What the last nest writes must be seen.
    if (left == 1 && target.group >= inputs.size())
      target = arrays.front();
    if (isParallel)
      parallelNest(target);
    else
      nest(target, rank + (random.oneIn(isDeep && rank == 1 ? 1 : 4) ? 1 : 0),
           "");
    lastTarget = target;
    if (left == 1 || !isOdd())
      continue;
    if (random.oneIn(3))
      call();
    else
      statement(pick(arrays));
  }
  for (const Array &temporary : temporaries) {
    if (isOdd())
      line("vector.print ", load(temporary, getSubscripts(temporary, 0)),
           " : i32");
    if (random.oneIn(2))
      line("memref.dealloc ", temporary.name, " : ", temporary.type());
  }
  line("return");
  sample.definitions += finishEntry(parameters + "%n: index, %s: index");
  writeHarness();
  return sample;
}
