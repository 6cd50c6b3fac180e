//===- Accesses.cpp - Steps that use a view -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::stress;

Numbers Generator::Reference::at(int64_t i) const {
  Numbers indices;
  for (auto [start, step] : llvm::zip_equal(starts, steps))
    indices.push_back(start + step * i);
  return indices;
}

Generator::Reference Generator::reference(const View &view, const Loop &loop) {
  Reference ref{view, {}, {}};
  int64_t reach = std::max<int64_t>(loop.trips - 1, 0);
  for (int64_t size : view.sizes) {
    bool moves = !loop.variable.empty() && size > reach && !random.oneIn(4);
    int64_t step = !moves ? 0 : random.oneIn(4) ? -1 : 1;
    // Few distinct indices make accesses meet.
    int64_t most = size - 1 - (moves ? reach : 0);
    int64_t start =
        random.between(0, random.oneIn(2) ? most : std::min<int64_t>(most, 1));
    ref.starts.push_back(step < 0 ? start + reach : start);
    ref.steps.push_back(step);
  }
  return ref;
}

std::string Generator::indices(const Reference &ref, const Loop &loop,
                               bool isAffine) {
  std::string text = list(llvm::zip(ref.starts, ref.steps), [&](auto dim) {
    auto [start, step] = dim;
    if (step == 0 && isAffine)
      return random.oneIn(6) ? cat("symbol(", unknown(start), ")") : cat(start);
    if (step == 0)
      return index(start);
    if (isAffine)
      return cat(start, step < 0 ? " - " : " + ", loop.affineVariable);
    return value(step < 0 ? "arith.subi " : "arith.addi ", constant(start),
                 ", ", loop.variable, " : index");
  });
  return cat(ref.view.name, "[", text, "]");
}

static bool canBeAffine(ArrayRef<int64_t> steps, StringRef affineVariable) {
  return !affineVariable.empty() ||
         llvm::all_of(steps, [](int64_t step) { return step == 0; });
}

std::string Generator::load(const Reference &ref, const Loop &loop) {
  bool isAffine = canBeAffine(ref.steps, loop.affineVariable) &&
                  !random.oneIn(loop.affineVariable.empty() ? 2 : 8);
  return value(isAffine ? "affine.load " : "memref.load ",
               indices(ref, loop, isAffine), " : ", ref.view.type.str());
}

void Generator::store(const std::string &name, const Reference &ref,
                      const Loop &loop) {
  bool isAffine = canBeAffine(ref.steps, loop.affineVariable) &&
                  !random.oneIn(loop.affineVariable.empty() ? 2 : 8);
  line(isAffine ? "affine.store " : "memref.store ", name, ", ",
       indices(ref, loop, isAffine), " : ", ref.view.type.str());
}

void Generator::loadElement() {
  if (std::optional<View> view = pickNonEmpty()) {
    Reference ref = reference(*view, Loop());
    observe(load(ref, Loop()), *view->type.element,
            memory.load(*view, ref.starts));
  }
}

void Generator::storeElement() {
  if (std::optional<View> view = pickNonEmpty()) {
    const Element &element = *view->type.element;
    Reference ref = reference(*view, Loop());
    int64_t bits = random.between(100, 999);
    store(fromBits(element, number(element, bits)), ref, Loop());
    memory.store(*view, ref.starts, bits);
  }
}

void Generator::vectorAccess() {
  std::optional<View> view = pick([](const View &view) {
    return !view.isEmpty() && product(view.sizes) > 1 && !view.mayOverlap &&
           view.type.element->name == view.type.element->bits;
  });
  if (!view || recipe.isScalar())
    return;
  size_t dim =
      random.oneIn(4) ? random.between(0, view->rank() - 1) : view->rank() - 1;
  if (view->sizes[dim] < 2)
    return;
  Reference ref = reference(*view, Loop());
  ref.starts[dim] = std::min(ref.starts[dim], view->sizes[dim] - 2);
  ref.steps[dim] = 1;
  Reference start{*view, ref.starts, Numbers(view->rank())};

  const Element &element = *view->type.element;
  std::string vector = cat("vector<2x", element.name, ">");
  std::string memref = view->type.str();
  bool isContiguous = dim == view->rank() - 1 && view->type.strides[dim] == 1;
  bool isTransfer = !isContiguous || random.oneIn(2);
  bool isAffine = !isTransfer && random.oneIn(2);
  std::string target = indices(start, Loop(), isAffine);
  std::string attributes =
      cat(" {in_bounds = [true], permutation_map = affine_map<(",
          list(llvm::seq<size_t>(0, view->rank()),
               [](size_t i) { return cat("d", i); }),
          ") -> (d", dim, ")>} : ");

  if (random.oneIn(2)) {
    Numbers lanes = {element.wrap(random.between(100, 999)),
                     element.wrap(random.between(100, 999))};
    std::string name =
        value("arith.constant dense<[", list(lanes), "]> : ", vector);
    if (isTransfer)
      line("vector.transfer_write ", name, ", ", target, attributes, vector,
           ", ", memref);
    else
      line(isAffine ? "affine.vector_store " : "vector.store ", name, ", ",
           target, " : ", memref, ", ", vector);
    for (auto [lane, bits] : llvm::enumerate(lanes))
      memory.store(*view, ref.at(lane), bits);
    return;
  }

  std::string name =
      isTransfer ? value("vector.transfer_read ", target, ", ",
                         number(element, 0), attributes, memref, ", ", vector)
                 : value(isAffine ? "affine.vector_load " : "vector.load ",
                         target, " : ", memref, ", ", vector);
  int64_t lane = random.between(0, 1);
  observe(value("vector.extract ", name, "[", lane, "] : ", element.name,
                " from ", vector),
          element, memory.load(*view, ref.at(lane)));
}

void Generator::atomicAdd() {
  std::optional<View> view = pickNonEmpty();
  if (!view || recipe.isScalar() ||
      llvm::is_contained({"f32", "index"}, view->type.element->name))
    return;
  const Element &element = *view->type.element;
  Reference ref = reference(*view, Loop());
  int64_t old = memory.load(*view, ref.starts);
  std::string three = number(element, 3);
  observe(value("memref.atomic_rmw addi ", three, ", ",
                indices(ref, Loop(), false), " : (", element.name, ", ",
                view->type.str(), ") -> ", element.name),
          element, old);
  memory.store(*view, ref.starts, static_cast<uint64_t>(old) + 3);
}

void Generator::copy() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  std::optional<View> target = pick([&](const View &view) {
    return view.sizes == source->sizes &&
           view.type.element == source->type.element && !view.mayOverlap &&
           !view.overlaps(*source);
  });
  if (!target) {
    target = newBuffer(*source->type.element, source->sizes);
    if (!source->mayOverlap && random.oneIn(2))
      std::swap(source, target);
  }
  line("memref.copy ", source->name, ", ", target->name, " : ",
       source->type.str(), " to ", target->type.str());
  for (const Numbers &at : allIndices(source->sizes))
    memory.store(*target, at, memory.load(*source, at));
}

void Generator::query() {
  std::optional<View> view = pickAny();
  if (!view)
    return;
  if (view->rank() != 0 && !random.oneIn(3)) {
    int64_t dim = random.between(0, view->rank() - 1);
    observeIndex(value("memref.dim ", view->name, ", ", index(dim), " : ",
                       view->type.str()),
                 view->sizes[dim]);
    return;
  }

  View other = *pick([&](const View &other) {
    return other.buffer == view->buffer && other.type.space == view->type.space;
  });
  auto getPointer = [&](const View &of) {
    return value("memref.extract_aligned_pointer_as_index ", of.name, " : ",
                 of.type.str(), " -> index");
  };
  std::string first = getPointer(*view), second = getPointer(other);
  observeIndex(value("arith.subi ", first, ", ", second, " : index"),
               view->pointer - other.pointer);
}

void Generator::controlFlow() {
  enum : int64_t { AffineFor, ScfFor, ScfWhile, ScfIf, AffineIf, Blocks };
  int64_t kind =
      random.oneIn(3)
          ? AffineFor
          : random.between(0, recipe.isManaged() ? AffineIf : Blocks);
  if (recipe.isStructured() && (kind == ScfWhile || kind == Blocks))
    kind = ScfFor;
  std::string id = cat(nextName++), one = constant(1), zero = constant(0);
  Loop loop{"%i" + id, "", random.oneIn(10) ? 0 : random.between(2, 4)};
  auto isBelowTrips = [&](const std::string &variable) {
    return value("arith.cmpi slt, ", variable, ", ", index(loop.trips),
                 " : index");
  };

  switch (kind) {
  case AffineFor:
    loop.affineVariable = loop.variable;
    line("affine.for ", loop.variable, " = 0 to ",
         random.oneIn(4) ? unknown(loop.trips) : cat(loop.trips), " {");
    break;
  case ScfFor:
    line("scf.for ", loop.variable, " = ", zero, " to ", index(loop.trips),
         " step ", one, " {");
    break;
  case ScfWhile:
    value("scf.while (%w", id, " = ", zero, ") : (index) -> index {");
    line("scf.condition(", isBelowTrips("%w" + id), ") %w", id, " : index");
    line("} do { ^bb0(", loop.variable, ": index):");
    break;
  case ScfIf:
    loop = {"", "", random.between(0, 1)};
    line("scf.if ", condition(loop.trips), " {");
    break;
  case AffineIf:
    loop = {"", "", random.between(0, 1)};
    line("affine.if affine_set<()[s] : (s - 1 >= 0)>()[", unknown(loop.trips),
         "] {");
    break;
  default:
    loop.affineVariable = "symbol(" + loop.variable + ")";
    line("cf.br ^head", id, "(", zero, " : index)");
    line("^head", id, "(", loop.variable, ": index):");
    line("cf.cond_br ", isBelowTrips(loop.variable), ", ^body", id, ", ^end",
         id);
    line("^body", id, ":");
  }

  // Each statement is `target = source + increment`.
  std::vector<std::tuple<Reference, Reference, int64_t>> statements;
  for (int64_t count = random.between(1, 2); count > 0; --count) {
    std::optional<View> source = pickNonEmpty();
    if (!source)
      break;
    const Element &element = *source->type.element;
    View target = *pick([&](const View &view) {
      return !view.isEmpty() && view.type.element == &element;
    });
    Reference from = reference(*source, loop);
    Reference to = random.oneIn(4) ? from : reference(target, loop);
    int64_t increment = random.between(1, 9);
    std::string bits = toBits(element, load(from, loop));
    bits = value("arith.addi ", bits, ", ", number(element, increment), " : ",
                 element.bits);
    store(fromBits(element, bits), to, loop);
    statements.emplace_back(from, to, increment);
  }
  for (int64_t i = 0; i < loop.trips; ++i)
    for (auto &[from, to, increment] : statements)
      memory.store(to.view, to.at(i),
                   static_cast<uint64_t>(memory.load(from.view, from.at(i))) +
                       increment);

  if (kind == ScfWhile || kind == Blocks) {
    std::string next =
        value("arith.addi ", loop.variable, ", ", one, " : index");
    if (kind == Blocks)
      return line("cf.br ^head", id, "(", next, " : index)\n^end", id, ":");
    line("scf.yield ", next, " : index");
  }
  line("}");
}

void Generator::call() {
  std::vector<View> arguments;
  std::vector<std::string> operands, types;
  for (int count = 0; count < 2; ++count) {
    std::optional<View> view = pick(
        [](const View &view) { return !view.isEmpty() && !view.mayOverlap; });
    if (!view)
      return;
    operands.push_back(view->name);
    types.push_back(view->type.str());
    view->name = cat("%a", count);
    view->id = count;
    view->step = 0;
    arguments.push_back(*view);
  }

  Function caller = std::exchange(function, Function());
  function.views = arguments;
  for (int64_t count = random.between(2, 5); count > 0; --count)
    takeStep({{&Generator::loadElement, 3},
              {&Generator::storeElement, 3},
              {&Generator::vectorAccess, 2},
              {&Generator::controlFlow, 2}});
  std::string callee = symbol();
  Numbers unknowns = define("private " + callee, arguments);

  function = std::move(caller);
  for (int64_t number : unknowns) {
    operands.push_back(unknown(number));
    types.emplace_back("index");
  }
  line("func.call ", callee, "(", list(operands), ") : (", list(types),
       ") -> ()");
}

void Generator::null() {
  std::optional<View> view = pickNonEmpty();
  if (!view || !recipe.useNewOps)
    return;
  View none = *view;
  std::vector<std::string> sizes;
  none.type = identityType(none, sizes);
  none.name = value("memref.null(", list(sizes), ") : ", none.type.str());
  none = castToDynamic(none);
  View either = castToDynamic(*view);
  bool isNull = random.oneIn(2);
  either.name = isNull ? choose(none, either) : choose(either, none);

  const Element &element = *view->type.element;
  Reference ref = reference(either, Loop());
  std::string test =
      value("memref.is_null ", either.name, " : ", either.type.str());
  std::string result = value("scf.if ", test, " -> ", element.name, " {");
  line("scf.yield ", fromBits(element, number(element, -1)), " : ",
       element.name);
  line("} else {");
  line("scf.yield ", load(ref, Loop()), " : ", element.name);
  line("}");
  observe(result, element, isNull ? -1 : memory.load(*view, ref.starts));
}

void Generator::pointerAccess() {
  std::optional<View> view = pickNonEmpty();
  if (!view || !recipe.useNewOps)
    return;
  const Element &element = *view->type.element;
  std::string type =
      view->type.space ? cat("ptr<", view->type.space, ">") : "ptr";
  std::string take = cat(view->name, " : ", view->type.str(), " -> ", type);

  if (!view->mayOverlap && random.oneIn(3)) {
    std::vector<std::string> sizes, symbols;
    if (view->type.offset == kDynamic)
      symbols.push_back(index(view->offset));
    for (size_t dim = 0; dim < view->rank(); ++dim) {
      if (view->type.shape[dim] == kDynamic)
        sizes.push_back(index(view->sizes[dim]));
      if (view->type.strides[dim] == kDynamic && !view->type.isIdentity &&
          !view->type.isTied)
        symbols.push_back(index(view->strides[dim]));
    }
    add(*view, value("ptr.to_memref ", value("ptr.from_memref ", take),
                     sizes.empty() ? "" : "(" + list(sizes) + ")",
                     symbols.empty() ? "" : "[" + list(symbols) + "]", " : ",
                     type, " -> ", view->type.str()));
    return;
  }

  Numbers at = reference(*view, Loop()).starts;
  int64_t distance = view->address(at) - view->address(Numbers(view->rank()));
  std::string bytes = index(distance);
  if (random.oneIn(2))
    bytes = value("arith.muli ",
                  value("ptr.type_offset ", element.name, " : index"), ", ",
                  constant(distance / element.bytes), " : index");
  std::string pointer =
      value("ptr.ptr_add ", value("ptr.from_memref first_element ", take), ", ",
            bytes, " : ", type, ", index");
  if (random.oneIn(2))
    return observe(
        value("ptr.load ", pointer, " : ", type, " -> ", element.name), element,
        memory.load(*view, at));
  int64_t bits = random.between(100, 999);
  line("ptr.store ", fromBits(element, number(element, bits)), ", ", pointer,
       " : ", element.name, ", ", type);
  memory.store(*view, at, bits);
}
