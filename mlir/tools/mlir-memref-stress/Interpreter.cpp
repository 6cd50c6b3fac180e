//===- Interpreter.cpp - Integers and control flow ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <map>

using namespace mlir::stress;
using namespace mlir::stress::ir;

/// A program that executes more ops is taken to loop forever.
static constexpr int64_t kMaxSteps = 2'000'000;

Execution mlir::stress::ir::execute(const Module &module, Order order) {
  return Machine(module, order).run();
}

Execution Machine::run() {
  runFunction("main", {});
  result.leaks = llvm::any_of(buffers, [](const Buffer &buffer) {
    return buffer.kind == Buffer::Heap && buffer.isLive;
  });
  return result;
}

void Machine::fail(StringRef message) {
  if (!failed())
    result.error = current ? cat(current->name, " ", message) : message.str();
}

void Machine::failAsUnsupported() {
  result.isUnsupported |= !failed();
  fail("is not supported by the interpreter");
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

Values Machine::get(ArrayRef<unsigned> slots) const {
  Values found(slots.size());
  for (size_t i = 0; i < slots.size(); ++i)
    found[i] = values[slots[i]];
  return found;
}

void Machine::set(ArrayRef<unsigned> slots, ArrayRef<Value> newValues) {
  for (size_t i = 0; i < slots.size() && i < newValues.size(); ++i)
    values[slots[i]] = newValues[i];
}

void Machine::setArray(unsigned slot, const Array &array) {
  values[slot] = {0, &arrays.emplace_back(array)};
}

int64_t Machine::getDefined(int64_t number) {
  if (number != kUndefined)
    return number;
  fail("depends on an undefined value");
  return 0;
}

Numbers Machine::getNumbers(ArrayRef<unsigned> slots) {
  Numbers numbers;
  for (unsigned slot : slots)
    numbers.push_back(getNumber(slot));
  return numbers;
}

Numbers Machine::getMixed(const Op &op, StringRef key,
                          ArrayRef<unsigned> slots) {
  Numbers numbers = op.getNumbers(key);
  size_t next = 0;
  for (int64_t &number : numbers)
    if (number == kDynamic)
      number = getNumber(slots[next++]);
  return numbers;
}

Numbers Machine::evaluate(const Map &map, ArrayRef<unsigned> slots) {
  Numbers numbers = map.evaluate(getNumbers(slots));
  for (int64_t &number : numbers)
    number = getDefined(number);
  return numbers;
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

int64_t Machine::combine(StringRef name, int64_t lhs, int64_t rhs,
                         unsigned width) {
  using S = int64_t;
  using U = uint64_t;
  static const llvm::StringMap<U (*)(U, U)> unsignedOps = {
      {"addi", +[](U a, U b) -> U { return a + b; }},
      {"subi", +[](U a, U b) -> U { return a - b; }},
      {"muli", +[](U a, U b) -> U { return a * b; }},
      {"andi", +[](U a, U b) -> U { return a & b; }},
      {"ori", +[](U a, U b) -> U { return a | b; }},
      {"xori", +[](U a, U b) -> U { return a ^ b; }},
      {"shli", +[](U a, U b) -> U { return a << b; }},
      {"shrui", +[](U a, U b) -> U { return a >> b; }},
      {"minui", +[](U a, U b) -> U { return std::min(a, b); }},
      {"maxui", +[](U a, U b) -> U { return std::max(a, b); }},
      {"divui", +[](U a, U b) -> U { return a / b; }},
      {"remui", +[](U a, U b) -> U { return a % b; }},
      {"ceildivui", +[](U a, U b) -> U { return llvm::divideCeil(a, b); }}};
  static const llvm::StringMap<S (*)(S, S)> signedOps = {
      {"minsi", +[](S a, S b) -> S { return std::min(a, b); }},
      {"maxsi", +[](S a, S b) -> S { return std::max(a, b); }},
      {"divsi", +[](S a, S b) -> S { return a / b; }},
      {"remsi", +[](S a, S b) -> S { return a % b; }},
      {"ceildivsi",
       +[](S a, S b) -> S { return llvm::divideCeilSigned(a, b); }},
      {"floordivsi",
       +[](S a, S b) -> S { return llvm::divideFloorSigned(a, b); }}};

  if ((rhs == 0 || rhs == kUndefined) &&
      (name.contains("div") || name.contains("rem"))) {
    fail("divides by 0");
    return 0;
  }
  if (lhs == kUndefined || rhs == kUndefined)
    return kUndefined;
  U mask = llvm::maskTrailingOnes<U>(width);
  if (name.starts_with("sh") && (rhs & mask) >= width)
    return kUndefined;
  if (auto compute = unsignedOps.lookup(name))
    return llvm::SignExtend64(compute(lhs & mask, rhs & mask), width);
  if (auto compute = signedOps.lookup(name))
    return llvm::SignExtend64(compute(lhs, rhs), width);
  failAsUnsupported();
  return 0;
}

void Machine::mapElements(
    const Op &op, llvm::function_ref<int64_t(ArrayRef<int64_t>)> compute) {
  Numbers operands;
  if (!op.type.isShaped) {
    for (unsigned slot : op.operands)
      operands.push_back(values[slot].number);
    return setNumber(op.results[0], compute(operands));
  }
  Array array = allocate(Buffer::Plain, getArray(op.operands[0]).sizes);
  for (const Numbers &indices : allIndices(array.sizes)) {
    operands.clear();
    for (unsigned slot : op.operands)
      operands.push_back(read(getArray(slot), indices));
    write(array, indices, compute(operands));
  }
  setArray(op.results[0], array);
}

void Machine::forward(const Op &op) { set(op.results, get(op.operands)); }

void Machine::constant(const Op &op) {
  Numbers numbers = op.getNumbers("value");
  for (int64_t &number : numbers)
    number = llvm::SignExtend64(number, op.type.width);
  if (op.type.isShaped)
    setArray(op.results[0], fill(Buffer::Plain, op.type.shape, numbers));
  else
    setNumber(op.results[0], numbers[0]);
}

void Machine::poison(const Op &op) {
  if (op.type.isShaped)
    setArray(op.results[0], allocate(Buffer::Plain, op.type.shape));
  else
    setNumber(op.results[0], kUndefined);
}

void Machine::binary(const Op &op) {
  StringRef name = op.name.substr(StringRef("arith.").size());
  mapElements(op, [&](ArrayRef<int64_t> operands) {
    return combine(name, operands[0], operands[1], op.type.width);
  });
}

void Machine::compare(const Op &op) {
  int64_t predicate = op.getNumbers("predicate")[0];
  mapElements(op, [&](ArrayRef<int64_t> operands) -> int64_t {
    int64_t a = operands[0], b = operands[1];
    if (a == kUndefined || b == kUndefined)
      return kUndefined;
    // Extending the sign keeps the unsigned order too.
    uint64_t x = a, y = b;
    const bool answers[] = {a == b, a != b,  (a < b), a <= b,  (a > b),
                            a >= b, (x < y), x <= y,  (x > y), x >= y};
    return answers[predicate] ? -1 : 0;
  });
}

void Machine::select(const Op &op) {
  Value condition = values[op.operands[0]];
  if (!condition.array &&
      (op.type.isShaped || condition.number != kUndefined)) {
    values[op.results[0]] =
        values[op.operands[getDefined(condition.number) ? 1 : 2]];
    return;
  }
  mapElements(op, [](ArrayRef<int64_t> operands) {
    return operands[0] == kUndefined ? kUndefined
                                     : operands[operands[0] ? 1 : 2];
  });
}

void Machine::castInteger(const Op &op) {
  mapElements(op, [&](ArrayRef<int64_t> operands) {
    return operands[0] == kUndefined
               ? kUndefined
               : llvm::SignExtend64(operands[0], op.type.width);
  });
}

void Machine::affineApply(const Op &op) {
  Numbers numbers = evaluate(op.maps[0], op.operands);
  setNumber(op.results[0], op.name == "affine.min"
                               ? *llvm::min_element(numbers)
                               : *llvm::max_element(numbers));
}

void Machine::delinearize(const Op &op) {
  Numbers basis = getMixed(op, "static_basis",
                           ArrayRef<unsigned>(op.operands).drop_front());
  int64_t rest = getNumber(op.operands[0]);
  for (unsigned slot :
       llvm::reverse(ArrayRef<unsigned>(op.results).drop_front())) {
    int64_t size = basis.pop_back_val();
    if (size < 1)
      return fail("has a basis that is not positive");
    setNumber(slot, llvm::mod(rest, size));
    rest = llvm::divideFloorSigned(rest, size);
  }
  setNumber(op.results[0], rest);
}

void Machine::linearize(const Op &op) {
  Numbers basis = getMixed(op, "static_basis", op.getSegment(1));
  uint64_t sum = 0, stride = 1;
  for (unsigned slot : llvm::reverse(op.getSegment(0))) {
    sum += stride * getNumber(slot);
    if (!basis.empty())
      stride *= basis.pop_back_val();
  }
  setNumber(op.results[0], sum);
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

Values Machine::runRegion(const Region &region, ArrayRef<Value> arguments) {
  if (region.empty() || region.front().ops.empty())
    return {};
  const Block *block = &region.front();
  set(block->arguments, arguments);
  const Op *parent = current;
  while (true) {
    for (const Op &op : block->ops) {
      if (failed())
        return {};
      runOp(op);
    }
    if (block->ops.back().successors.empty())
      break;
    block = &takeBranch(block->ops.back(), region);
  }
  current = parent;
  return get(block->ops.back().operands);
}

Values Machine::runScope(const Region &region, ArrayRef<Value> arguments) {
  size_t numOlder = buffers.size();
  Values results = runRegion(region, arguments);
  for (Buffer &buffer : llvm::drop_begin(buffers, numOlder))
    if (buffer.kind == Buffer::Stack)
      buffer.isLive = false;
  return results;
}

Values Machine::runFunction(StringRef name, ArrayRef<Value> arguments) {
  auto function = module.symbols.find(name);
  if (function != module.symbols.end() && !function->second.regions.empty() &&
      !function->second.regions[0].empty())
    return runWithFacts(function->second, arguments.vec());
  result.isUnsupported = true;
  fail(cat("needs a definition of @", name));
  return {};
}

const Block &Machine::takeBranch(const Op &op, const Region &region) {
  size_t taken = 0;
  ArrayRef<unsigned> operands = op.operands;
  if (op.name == "cf.cond_br") {
    taken = getNumber(op.operands[0]) ? 0 : 1;
    operands = op.getSegment(1 + taken);
  } else if (op.name == "cf.switch") {
    Numbers cases = op.getNumbers("case_values"),
            sizes = op.getNumbers("case_operand_segments");
    int64_t flag = getNumber(op.operands[0]);
    ArrayRef<unsigned> rest = op.getSegment(2);
    operands = op.getSegment(1);
    for (size_t i = 0; i < cases.size() && taken == 0; ++i) {
      if (cases[i] == flag) {
        taken = i + 1;
        operands = rest.take_front(sizes[i]);
      }
      rest = rest.drop_front(sizes[i]);
    }
  }
  const Block &block = region[op.successors[taken]];
  set(block.arguments, get(operands));
  return block;
}

void Machine::runLoop(const Op &op, int64_t lower, int64_t upper, int64_t step,
                      ArrayRef<unsigned> inits) {
  if (step < 1)
    return fail("has a step that is not positive");
  Values carried = get(inits);
  for (int64_t i = lower; i < upper && !failed(); i += step) {
    carried.insert(carried.begin(), Value{i});
    carried = runRegion(op.regions[0], carried);
  }
  set(op.results, carried);
}

std::vector<Values> Machine::getIterations(ArrayRef<int64_t> lower,
                                           ArrayRef<int64_t> upper,
                                           ArrayRef<int64_t> steps) {
  result.hasParallelLoop = true;
  std::vector<Values> iterations(1);
  for (size_t dim = 0; dim < steps.size(); ++dim) {
    if (steps[dim] < 1)
      fail("has a step that is not positive");
    std::vector<Values> longer;
    for (const Values &outer : iterations) {
      for (int64_t i = lower[dim]; i < upper[dim] && !failed();
           i += steps[dim]) {
        longer.emplace_back(outer).push_back(Value{i});
        if (++numSteps > kMaxSteps)
          fail("does not end");
      }
    }
    iterations = std::move(longer);
  }
  if (order == Order::Backward)
    std::reverse(iterations.begin(), iterations.end());
  return iterations;
}

void Machine::affineFor(const Op &op) {
  Numbers lower = evaluate(op.maps[0], op.getSegment(0)),
          upper = evaluate(op.maps[1], op.getSegment(1));
  runLoop(op, *llvm::max_element(lower), *llvm::min_element(upper),
          op.getNumbers("step")[0], op.getSegment(2));
}

void Machine::affineIf(const Op &op) {
  Numbers numbers = evaluate(op.maps[0], op.operands);
  bool holds = true;
  for (size_t i = 0; i < numbers.size(); ++i)
    holds &= op.maps[0].isEquality[i] ? numbers[i] == 0 : numbers[i] >= 0;
  set(op.results, runRegion(op.regions[holds ? 0 : 1], {}));
}

void Machine::affineParallel(const Op &op) {
  Numbers steps = op.getNumbers("steps");
  ArrayRef<unsigned> operands = op.operands;
  auto getBounds = [&](const Map &map, StringRef key, bool isLower) {
    Numbers all = evaluate(map, operands), groups = op.getNumbers(key), bounds;
    operands = operands.drop_front(map.numDims + map.numSymbols);
    ArrayRef<int64_t> rest = all;
    for (size_t dim = 0; dim < steps.size(); ++dim) {
      ArrayRef<int64_t> group = rest.take_front(groups[dim % groups.size()]);
      bounds.push_back(isLower ? *llvm::max_element(group)
                               : *llvm::min_element(group));
      rest = rest.drop_front(group.size());
    }
    return bounds;
  };
  Numbers lower = getBounds(op.maps[0], "lowerBoundsGroups", true);
  Numbers upper = getBounds(op.maps[1], "upperBoundsGroups", false);

  // The op and its neutral element, for some values of arith::AtomicRMWKind.
  static const std::map<int64_t, std::pair<StringRef, int64_t>> reductions = {
      {1, {"addi", 0}},
      {2, {"andi", -1}},
      {13, {"muli", 1}},
      {14, {"ori", 0}},
      {15, {"xori", 0}}};
  SmallVector<StringRef> names;
  Values totals;
  for (int64_t kind : op.getNumbers("reductions")) {
    auto reduction = reductions.find(kind);
    if (reduction == reductions.end())
      return failAsUnsupported();
    names.push_back(reduction->second.first);
    totals.push_back({reduction->second.second});
  }
  for (const Values &point : getIterations(lower, upper, steps)) {
    Values terms = runRegion(op.regions[0], point);
    for (size_t i = 0; i < terms.size(); ++i)
      totals[i] = {
          combine(names[i], totals[i].number, terms[i].number, op.type.width)};
  }
  set(op.results, totals);
}

void Machine::scfFor(const Op &op) {
  ArrayRef<unsigned> operands = op.operands;
  Numbers range = getNumbers(operands.take_front(3));
  runLoop(op, range[0], range[1], range[2], operands.drop_front(3));
}

void Machine::scfWhile(const Op &op) {
  Values carried = get(op.operands);
  while (true) {
    carried = runRegion(op.regions[0], carried);
    if (failed())
      return;
    ArrayRef<Value> forwarded = ArrayRef<Value>(carried).drop_front();
    if (!getDefined(carried[0].number))
      return set(op.results, forwarded);
    carried = runRegion(op.regions[1], forwarded);
  }
}

void Machine::scfIf(const Op &op) {
  set(op.results, runRegion(op.regions[getNumber(op.operands[0]) ? 0 : 1], {}));
}

void Machine::scfSwitch(const Op &op) {
  // The default region comes first.
  Numbers cases = op.getNumbers("cases");
  size_t position =
      llvm::find(cases, getNumber(op.operands[0])) - cases.begin();
  set(op.results,
      runRegion(op.regions[(position + 1) % op.regions.size()], {}));
}

void Machine::scfParallel(const Op &op) {
  Values totals = get(op.getSegment(3));
  const Op &reduceOp = op.regions[0].front().ops.back();
  for (const Values &point :
       getIterations(getNumbers(op.getSegment(0)), getNumbers(op.getSegment(1)),
                     getNumbers(op.getSegment(2)))) {
    Values terms = runRegion(op.regions[0], point);
    for (size_t i = 0; i < terms.size(); ++i)
      for (Value total : runRegion(reduceOp.regions[i], {totals[i], terms[i]}))
        totals[i] = total;
  }
  set(op.results, totals);
}

void Machine::scfForall(const Op &op) {
  // The iterations insert into these copies in place.
  for (auto [output, slot] : llvm::zip(op.getSegment(3), op.results))
    setArray(slot, duplicate(Buffer::Plain, getArray(output)));
  for (Values &point :
       getIterations(getMixed(op, "staticLowerBound", op.getSegment(0)),
                     getMixed(op, "staticUpperBound", op.getSegment(1)),
                     getMixed(op, "staticStep", op.getSegment(2)))) {
    llvm::append_range(point, get(op.results));
    runRegion(op.regions[0], point);
  }
}

void Machine::runOnce(const Op &op) {
  set(op.results, op.name == "memref.alloca_scope"
                      ? runScope(op.regions[0], {})
                      : runRegion(op.regions[0], {}));
}

void Machine::call(const Op &op) {
  set(op.results, runFunction(op.getName("callee"), get(op.operands)));
}

void Machine::runOp(const Op &op) {
  static const llvm::StringMap<Handler> handlers = [] {
    llvm::StringMap<Handler> all = {
        {"affine.apply", &Machine::affineApply},
        {"affine.delinearize_index", &Machine::delinearize},
        {"affine.for", &Machine::affineFor},
        {"affine.if", &Machine::affineIf},
        {"affine.linearize_index", &Machine::linearize},
        {"affine.max", &Machine::affineApply},
        {"affine.min", &Machine::affineApply},
        {"affine.parallel", &Machine::affineParallel},
        {"arith.cmpi", &Machine::compare},
        {"arith.constant", &Machine::constant},
        {"arith.extsi", &Machine::castInteger},
        {"arith.index_cast", &Machine::castInteger},
        {"arith.select", &Machine::select},
        {"arith.trunci", &Machine::castInteger},
        {"func.call", &Machine::call},
        {"memref.alloca_scope", &Machine::runOnce},
        {"scf.execute_region", &Machine::runOnce},
        {"scf.for", &Machine::scfFor},
        {"scf.forall", &Machine::scfForall},
        {"scf.forall.in_parallel", &Machine::runOnce},
        {"scf.if", &Machine::scfIf},
        {"scf.index_switch", &Machine::scfSwitch},
        {"scf.parallel", &Machine::scfParallel},
        {"scf.while", &Machine::scfWhile},
        {"ub.poison", &Machine::poison}};
    // The region or the op around a terminator acts on it.
    for (const char *name :
         {"affine.yield", "cf.br", "cf.cond_br", "cf.switch", "func.return",
          "linalg.yield", "memref.alloca_scope.return", "scf.condition",
          "scf.reduce", "scf.reduce.return", "scf.yield"})
      all[name] = &Machine::ignore;
    addArrayHandlers(all);
    return all;
  }();

  current = &op;
  if (++numSteps > kMaxSteps)
    return fail("does not end");
  if (Handler handler = handlers.lookup(op.name))
    return (this->*handler)(op);
  if (op.name.starts_with("arith.") && op.operands.size() == 2)
    return binary(op);
  failAsUnsupported();
}
