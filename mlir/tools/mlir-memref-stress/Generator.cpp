//===- Generator.cpp - Steps, names and functions -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::stress;

ArrayRef<Element> Generator::elements() {
  static const Element all[] = {{"i8", "i8", 1},   {"i16", "i16", 2},
                                {"i32", "i32", 4}, {"i64", "i64", 8},
                                {"f32", "i32", 4}, {"index", "index", 8}};
  return all;
}

const Element &Generator::anyElement() {
  // Most views should be able to meet in a copy or a loop.
  const Element &element =
      elements()[random.oneIn(2) ? 2 : random.between(0, 5)];
  // EmitC has no arith.bitcast.
  return recipe.isScalar() && element.name != element.bits ? elements()[2]
                                                           : element;
}

static std::string nameOf(StringRef prefix, int64_t number) {
  return cat(prefix, number < 0 ? "m" : "", std::abs(number));
}

std::string Generator::constant(int64_t number) {
  function.constants.insert(number);
  return nameOf("%c", number);
}

std::string Generator::unknown(int64_t number) {
  function.unknowns.insert(number);
  return nameOf("%u", number);
}

std::string Generator::index(int64_t number) {
  return random.oneIn(4) ? unknown(number) : constant(number);
}

std::string Generator::condition(bool holds) {
  return value("arith.cmpi ne, ", unknown(holds), ", ", constant(0),
               " : index");
}

Generator::Operand Generator::operand(int64_t number, bool mayBeStatic) {
  int64_t way = random.between(mayBeStatic ? 0 : 3, 5);
  if (way < 3)
    return {cat(number), number};
  return {way == 3 ? constant(number) : unknown(number), kDynamic};
}

std::string Generator::toBits(const Element &element, const std::string &name) {
  if (element.name == element.bits)
    return name;
  return value("arith.bitcast ", name, " : ", element.name, " to ",
               element.bits);
}

std::string Generator::fromBits(const Element &element,
                                const std::string &name) {
  if (element.name == element.bits)
    return name;
  return value("arith.bitcast ", name, " : ", element.bits, " to ",
               element.name);
}

std::string Generator::number(const Element &element, int64_t bits) {
  return value("arith.constant ", element.wrap(bits), " : ", element.bits);
}

void Generator::observe(const std::string &name, const Element &element,
                        int64_t bits) {
  if (element.name == "index")
    return observeIndex(name, bits);
  function.observed.emplace_back(toBits(element, name), element.bits, bits);
}

void Generator::observeIndex(const std::string &name, int64_t number) {
  // An index would be printed as unsigned.
  function.observed.emplace_back(
      value("arith.index_cast ", name, " : index to i64"), "i64", number);
}

Numbers Generator::define(const std::string &name, ArrayRef<View> arguments) {
  // A print is an effect that stops many passes, so all come last.
  for (auto &[observed, type, number] : function.observed) {
    program.output.push_back(number);
    if (!recipe.isScalar()) {
      line("vector.print ", observed, " : ", type);
      continue;
    }
    program.declarations = "func.func private @printI64(i64)\n"
                           "func.func private @printNewline()\n";
    if (type != "i64")
      observed = value("arith.extsi ", observed, " : ", type, " to i64");
    line("func.call @printI64(", observed, ") : (i64) -> ()");
    line("func.call @printNewline() : () -> ()");
  }
  std::vector<std::string> parameters;
  for (const View &view : arguments)
    parameters.push_back(cat(view.name, ": ", view.type.str()));
  for (int64_t number : function.unknowns)
    parameters.push_back(nameOf("%u", number) + ": index");

  program.definitions +=
      cat("func.func ", name, "(", list(parameters), ") {\n");
  for (int64_t number : function.constants)
    program.definitions += cat("  ", nameOf("%c", number), " = arith.constant ",
                               number, " : index\n");
  program.definitions += function.body + "  return\n}\n";
  return Numbers(function.unknowns.begin(), function.unknowns.end());
}

std::optional<View>
Generator::pick(llvm::function_ref<bool(const View &)> isSuitable) {
  // Each view scores on its own, so that leaving a step out seldom changes what
  // the later ones pick. Favoring new views makes chains of them.
  uint64_t salt = random();
  uint64_t range = random.oneIn(3) ? 1000 : 6;
  auto score = [&](const View &view) {
    return Random::mix(salt + view.id) % range + view.step;
  };
  std::optional<View> best;
  for (const View &view : function.views)
    if (isSuitable(view) && (!best || score(view) >= score(*best)))
      best = view;
  return best;
}

std::optional<View> Generator::pickAny() {
  // An empty view is a dead end, so do not let them take over.
  return random.oneIn(4) ? pick([](const View &) { return true; })
                         : pickNonEmpty();
}

std::optional<View> Generator::pickNonEmpty() {
  return pick([](const View &view) { return !view.isEmpty(); });
}

View Generator::add(View view, std::string name) {
  view.name = std::move(name);
  view.step = step;
  view.id = random();
  function.views.push_back(view);
  return view;
}

void Generator::takeStep(ArrayRef<std::pair<Step, int>> weightedSteps) {
  int64_t total = 0;
  for (auto [candidate, weight] : weightedSteps)
    total += weight;
  int64_t choice = random.between(1, total);
  for (auto [candidate, weight] : weightedSteps)
    if ((choice -= weight) <= 0)
      return (this->*candidate)();
}

Program Generator::run() {
  using G = Generator;
  static const std::pair<Step, int> steps[] = {
      {&G::allocate, 4},     {&G::deallocate, 1},    {&G::reallocate, 1},
      {&G::subview, 9},      {&G::cast, 5},          {&G::reinterpretCast, 3},
      {&G::expandShape, 4},  {&G::collapseShape, 4}, {&G::transpose, 2},
      {&G::byteView, 3},     {&G::reshape, 1},       {&G::memorySpaceCast, 1},
      {&G::assume, 2},       {&G::rebuild, 1},       {&G::select, 1},
      {&G::passThrough, 1},  {&G::loadElement, 12},  {&G::storeElement, 10},
      {&G::vectorAccess, 6}, {&G::atomicAdd, 1},     {&G::copy, 3},
      {&G::query, 5},        {&G::controlFlow, 7},   {&G::call, 1},
      {&G::null, 1},         {&G::pointerAccess, 3}, {&G::tie, 4}};

  for (unsigned next : recipe.steps.set_bits()) {
    step = next;
    random = Random(recipe.seed, step);
    if (recipe.onlyCopies)
      stridedCopy();
    else if (step == 0)
      allocate();
    else if (step + 3 >= recipe.steps.size())
      loadElement();
    else
      takeStep(steps);
  }
  if (!recipe.isManaged())
    for (auto &[buffer, view] : heap)
      line("memref.dealloc ", view.name, " : ", view.type.str());

  std::string name = cat("@s", recipe.seed),
              prefix = cat("%s", recipe.seed, "_");
  Numbers unknowns = define(name, {});
  for (int64_t number : unknowns)
    program.call += cat("  ", nameOf(prefix, number), " = arith.constant ",
                        number, " : index\n");
  program.call += cat(
      "  func.call ", name, "(",
      list(unknowns, [&](int64_t number) { return nameOf(prefix, number); }),
      ") : (", list(unknowns, [](int64_t) { return "index"; }), ") -> ()\n");
  return program;
}

Program stress::generate(const Recipe &recipe) {
  return Generator(recipe).run();
}

std::string stress::link(ArrayRef<Program> programs) {
  std::string declarations, definitions, calls;
  for (const Program &program : programs) {
    declarations = std::max(declarations, program.declarations);
    definitions += program.definitions;
    calls += program.call;
  }
  return declarations + definitions + "func.func @main() {\n" + calls +
         "  return\n}\n";
}
