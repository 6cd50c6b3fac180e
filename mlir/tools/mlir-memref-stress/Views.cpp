//===- Views.cpp - Steps that make a view ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "llvm/ADT/STLExtras.h"
#include <numeric>

using namespace mlir;
using namespace mlir::stress;

/// Returns `count` sizes whose product is `total`.
static Numbers factorize(Random &random, int64_t total, size_t count) {
  Numbers sizes(count, 1);
  if (total == 0) {
    for (int64_t &size : sizes)
      size = random.between(0, 3);
    sizes[random.between(0, count - 1)] = 0;
  }
  for (int64_t factor = 2; total > 1; ++factor)
    for (; total % factor == 0; total /= factor)
      sizes[random.between(0, count - 1)] *= factor;
  return sizes;
}

static std::string print(ArrayRef<Numbers> groups) {
  return "[" +
         list(groups,
              [](const Numbers &group) { return "[" + list(group) + "]"; }) +
         "]";
}

/// Returns `view` without any dimension, for a step to add its own.
static View withoutDimensions(View view) {
  view.sizes = view.strides = view.type.shape = view.type.strides = {};
  view.type.isTied = false;
  return view;
}

Type Generator::identityType(const View &view,
                             std::vector<std::string> &dynamicSizes) {
  Type type = view.type;
  type.shape.clear();
  bool isStatic = random.oneIn(2);
  for (int64_t size : view.sizes) {
    Operand given = isStatic ? Operand{"", size} : operand(size);
    type.shape.push_back(given.known);
    if (given.known == kDynamic)
      dynamicSizes.push_back(given.text);
  }
  type.makeIdentity();
  return type;
}

void Generator::subview() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  View view = withoutDimensions(*source);
  view.type.isIdentity = false;
  std::vector<std::string> offsets, sizes, steps;
  for (size_t dim = 0; dim < source->rank(); ++dim) {
    int64_t extent = source->sizes[dim], start = 0, size = extent, step = 1;
    if (extent != 0 && !random.oneIn(3)) {
      step = random.oneIn(2)
                 ? 1
                 : random.between(1, 3) * (random.oneIn(2) ? 1 : -1);
      start = random.between(0, extent - 1);
      int64_t most =
          1 + (step > 0 ? extent - 1 - start : start) / std::abs(step);
      size = random.oneIn(20)  ? 0
             : random.oneIn(2) ? most
                               : random.between(1, most);
    }
    Operand givenStart = operand(start), givenSize = operand(size),
            givenStep = operand(step);
    if (step == 1 && random.oneIn(2))
      givenStep = {"1", 1};
    offsets.push_back(givenStart.text);
    sizes.push_back(givenSize.text);
    steps.push_back(givenStep.text);

    int64_t knownStride = source->type.strides[dim];
    view.offset += start * source->strides[dim];
    view.type.offset = staticSum(view.type.offset,
                                 staticProduct(givenStart.known, knownStride));
    if (givenSize.known == 1 && random.oneIn(2))
      continue;
    view.sizes.push_back(size);
    view.strides.push_back(step * source->strides[dim]);
    view.type.shape.push_back(givenSize.known);
    view.type.strides.push_back(staticProduct(givenStep.known, knownStride));
  }
  add(view, value("memref.subview ", source->name, "[", list(offsets), "] [",
                  list(sizes), "] [", list(steps), "] : ", source->type.str(),
                  " to ", view.type.str()));
}

View Generator::castTo(const View &source, const Type &type) {
  View view = source;
  view.type = type;
  std::string from = source.type.str();
  if (random.oneIn(5) && recipe.route != Route::C) {
    std::string unranked = cat("memref<*x", type.element->name,
                               type.space ? cat(", ", type.space) : "", ">");
    view.name = value("memref.cast ", view.name, " : ", from, " to ", unranked);
    from = unranked;
  }
  view.name = value("memref.cast ", view.name, " : ", from, " to ", type.str());
  return view;
}

View Generator::castToDynamic(const View &view) {
  Type type = view.type;
  type.isIdentity = type.isTied = false;
  type.offset = kDynamic;
  type.shape = type.strides = Numbers(view.rank(), kDynamic);
  return castTo(view, type);
}

void Generator::cast() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  // A stride that no index reaches is unspecified, so no cast may promise it.
  Type type = source->type;
  auto change = [&](int64_t &known, int64_t actual, bool isSpecified) {
    if (random.oneIn(2))
      known = known == kDynamic && isSpecified ? actual : kDynamic;
  };
  for (size_t dim = 0; dim < source->rank(); ++dim) {
    change(type.shape[dim], source->sizes[dim], true);
    change(type.strides[dim], source->strides[dim], source->usesStride(dim));
  }
  change(type.offset, source->offset, !source->isEmpty());
  type.isIdentity = type.isTied = false;

  bool isRowMajor = source->offset == 0 && !source->isEmpty() &&
                    !llvm::is_contained(source->sizes, 1) &&
                    source->strides == rowMajorStrides(source->sizes);
  if ((isRowMajor || source->type.isIdentity) && !random.oneIn(3))
    type.makeIdentity();
  View view = castTo(*source, type);
  add(view, view.name);
}

void Generator::tie() {
  std::optional<View> source = pick([](const View &view) {
    Numbers rowMajor = rowMajorStrides(view.sizes);
    for (size_t dim = 0; dim < view.rank(); ++dim)
      if (view.usesStride(dim) && view.strides[dim] != rowMajor[dim])
        return false;
    return !view.isEmpty() && view.rank() > 1;
  });
  if (!source || !recipe.useNewOps)
    return;
  View view = castToDynamic(*source);
  Type type = view.type;
  for (auto [known, size] : llvm::zip_equal(type.shape, view.sizes))
    known = random.oneIn(4) ? size : kDynamic;
  type.makeTied();
  view = castTo(view, type);
  view.strides = rowMajorStrides(view.sizes);
  view = add(view, view.name);
  if (random.oneIn(2))
    return;

  // Take some of its rows.
  int64_t first = random.between(0, view.sizes[0] - 1);
  view.offset += first * view.strides[0];
  view.sizes[0] = random.between(1, view.sizes[0] - first);
  view.type.shape[0] = kDynamic;
  std::string offsets = index(first), sizes = index(view.sizes[0]), steps = "1";
  for (size_t dim = 1; dim < view.rank(); ++dim) {
    offsets += ", 0";
    sizes += ", " + (type.shape[dim] == kDynamic ? index(view.sizes[dim])
                                                 : cat(view.sizes[dim]));
    steps += ", 1";
  }
  add(view, value("memref.subview ", view.name, "[", offsets, "] [", sizes,
                  "] [", steps, "] : ", type.str(), " to ", view.type.str()));
}

void Generator::reinterpretCast() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  View view = withoutDimensions(*source);
  int64_t room =
      (memory.size(view.buffer) - view.pointer) / view.type.element->bytes;
  int64_t low = 0, high = 0;
  for (int64_t rank = random.between(0, 3); rank > 0; --rank) {
    int64_t size = random.between(1, 4);
    int64_t stride = random.oneIn(3) ? random.between(1, 4) : high - low + 1;
    if (high - low + (size - 1) * stride >= room)
      continue;
    if (random.oneIn(5))
      stride = -stride;
    (stride < 0 ? low : high) += (size - 1) * stride;
    view.sizes.insert(view.sizes.begin(), size);
    view.strides.insert(view.strides.begin(), stride);
  }
  if (room == 0)
    return;
  view.offset = random.oneIn(3) ? -low : random.between(-low, room - 1 - high);
  view.mayOverlap = view.overlapsItself();

  Operand offset = operand(view.offset);
  view.type.isIdentity = false;
  view.type.offset = offset.known;
  auto give = [&](const Numbers &numbers, Numbers &known) {
    return list(numbers, [&](int64_t number) {
      Operand given = operand(number);
      known.push_back(given.known);
      return given.text;
    });
  };
  std::string sizes = give(view.sizes, view.type.shape);
  std::string strides = give(view.strides, view.type.strides);
  if (offset.known == 0 && view.strides == rowMajorStrides(view.sizes) &&
      view.type.strides == rowMajorStrides(view.type.shape))
    view.type.makeIdentity();
  add(view, value("memref.reinterpret_cast ", source->name, " to offset: [",
                  offset.text, "], sizes: [", sizes, "], strides: [", strides,
                  "] : ", source->type.str(), " to ", view.type.str()));
}

void Generator::expandShape() {
  std::optional<View> source = pickAny();
  if (!source || source->rank() > 3)
    return;
  View view = withoutDimensions(*source);
  std::vector<Numbers> groups;
  std::vector<std::string> outputShape;
  for (size_t dim = 0; dim < source->rank(); ++dim) {
    Numbers sizes = factorize(random, source->sizes[dim],
                              random.between(1, view.rank() < 2 ? 3 : 2));
    // A group has a dynamic size exactly if its source does.
    bool isDynamic = source->type.shape[dim] == kDynamic;
    size_t forced = random.between(0, sizes.size() - 1);
    Numbers known;
    groups.emplace_back();
    for (auto [i, size] : llvm::enumerate(sizes)) {
      Operand given =
          isDynamic ? operand(size, i != forced) : Operand{cat(size), size};
      known.push_back(given.known);
      outputShape.push_back(given.text);
      groups.back().push_back(view.rank() + i);
    }
    for (int64_t inner : rowMajorStrides(sizes))
      view.strides.push_back(inner * source->strides[dim]);
    for (int64_t inner : rowMajorStrides(known))
      view.type.strides.push_back(
          staticProduct(inner, source->type.strides[dim]));
    view.sizes.append(sizes);
    view.type.shape.append(known);
  }
  if (source->rank() == 0) {
    view.sizes = Numbers(random.between(1, 2), 1);
    view.strides = view.type.shape = view.type.strides = view.sizes;
    outputShape.assign(view.rank(), "1");
  }
  if (source->type.hasIdentityMap())
    view.type.makeIdentity();
  if (source->type.isTied && random.oneIn(2))
    view.type.makeTied();
  // Layouts differ on how a type says a stride of 0.
  if (view.rank() == source->rank() || llvm::is_contained(view.type.strides, 0))
    return;
  add(view, value("memref.expand_shape ", source->name, " ", print(groups),
                  " output_shape [", list(outputShape),
                  "] : ", source->type.str(), " into ", view.type.str()));
}

/// Adds to `view` the collapse of the dimensions `first` to `last` of `source`.
/// Returns false unless they are contiguous, in fact and by the type.
static bool collapseGroup(const View &source, size_t first, size_t last,
                          View &view) {
  const Type &type = source.type;
  int64_t size = 1, stride = source.strides[last];
  for (size_t dim = last + 1; dim-- > first;) {
    if (size == 1)
      stride = source.strides[dim];
    if (source.usesStride(dim) && source.strides[dim] != stride * size)
      return false;
    size *= source.sizes[dim];
  }

  size_t inner = last;
  while (inner > first && type.shape[inner] == 1)
    --inner;
  int64_t knownStride = inner > first && type.shape[inner] == kDynamic
                            ? kDynamic
                            : type.strides[inner];
  // Not every release lets a dimension of size 1 have any static stride.
  int64_t expected = knownStride;
  for (size_t dim = last; dim > first && !type.isIdentity; --dim) {
    expected = staticProduct(expected, type.shape[dim]);
    if (expected != kDynamic && type.strides[dim - 1] != kDynamic &&
        type.strides[dim - 1] != expected)
      return false;
  }

  ArrayRef<int64_t> shape = ArrayRef(type.shape).slice(first, last - first + 1);
  view.sizes.push_back(size);
  view.strides.push_back(stride);
  view.type.shape.push_back(llvm::is_contained(shape, kDynamic) ? kDynamic
                                                                : size);
  view.type.strides.push_back(knownStride);
  return true;
}

void Generator::collapseShape() {
  std::optional<View> source = pick([](const View &view) {
    return view.rank() > 1 || view.sizes == Numbers{1};
  });
  if (!source)
    return;
  View view = withoutDimensions(*source);
  std::vector<Numbers> groups;
  bool toRankZero =
      source->type.shape == Numbers(source->rank(), 1) && random.oneIn(2);
  for (size_t first = 0; first < source->rank() && !toRankZero;) {
    size_t last = random.oneIn(2) ? source->rank() - 1
                                  : random.between(first, source->rank() - 1);
    while (!collapseGroup(*source, first, last, view))
      --last;
    groups.emplace_back();
    for (; first <= last; ++first)
      groups.back().push_back(first);
  }
  if (view.rank() == source->rank())
    return;
  if (source->type.hasIdentityMap())
    view.type.makeIdentity();
  if (source->type.isTied && random.oneIn(2))
    view.type.makeTied();
  add(view, value("memref.collapse_shape ", source->name, " ", print(groups),
                  " : ", source->type.str(), " into ", view.type.str()));
}

void Generator::transpose() {
  std::optional<View> source =
      pick([](const View &view) { return view.rank() > 1; });
  if (!source)
    return;
  Numbers dims(source->rank());
  std::iota(dims.begin(), dims.end(), 0);
  Numbers order = dims;
  llvm::shuffle(order.begin(), order.end(), random);
  View view = withoutDimensions(*source);
  view.type.isIdentity = false;
  for (int64_t dim : order) {
    view.sizes.push_back(source->sizes[dim]);
    view.strides.push_back(source->strides[dim]);
    view.type.shape.push_back(source->type.shape[dim]);
    view.type.strides.push_back(source->type.strides[dim]);
  }
  auto name = [](int64_t dim) { return cat("d", dim); };
  add(view, value("memref.transpose ", source->name, " (", list(dims, name),
                  ") -> (", list(order, name), ") : ", source->type.str(),
                  " to ", view.type.str()));
}

void Generator::byteView() {
  std::optional<View> source = pick([](const View &view) {
    return view.type.element->bytes == 1 && view.type.isIdentity &&
           view.rank() == 1;
  });
  if (!source)
    return;
  View view = *source;
  view.type.element = &anyElement();
  int64_t bytes = view.type.element->bytes;
  int64_t shift =
      (bytes - view.pointer % bytes) % bytes + bytes * random.between(0, 3);
  int64_t room = (source->sizes[0] - shift) / bytes;
  if (room < 1)
    return;
  view.pointer += shift;
  int64_t rank = random.between(0, 2);
  view.sizes =
      rank == 0 ? Numbers() : factorize(random, random.between(1, room), rank);
  view.strides = rowMajorStrides(view.sizes);
  std::vector<std::string> sizes;
  view.type = identityType(view, sizes);
  std::string givenShift = index(shift);
  add(view,
      value("memref.view ", source->name, "[", givenShift, "][", list(sizes),
            "] : ", source->type.str(), " to ", view.type.str()));
}

void Generator::reshape() {
  std::optional<View> source =
      pick([](const View &view) { return view.type.isIdentity; });
  if (!source)
    return;
  View view = *source;
  view.sizes = factorize(random, product(source->sizes), random.between(1, 3));
  view.strides = rowMajorStrides(view.sizes);
  std::vector<std::string> unused;
  view.type = identityType(view, unused);

  const Element &integer =
      elements()[random.oneIn(2) ? 5 : random.between(1, 3)];
  std::string shapeType = cat("memref<", view.rank(), "x", integer.name, ">");
  std::string shape = value("memref.alloca() : ", shapeType);
  auto setSize = [&](int64_t dim, int64_t size) {
    line("affine.store ", number(integer, size), ", ", shape, "[", dim,
         "] : ", shapeType);
  };
  for (auto [dim, size] : llvm::enumerate(view.sizes))
    setSize(dim, size);
  add(view,
      value("memref.reshape ", source->name, "(", shape, ") : (",
            source->type.str(), ", ", shapeType, ") -> ", view.type.str()));
  // The view has the sizes of the moment that it was made.
  setSize(0, 77);
}

void Generator::memorySpaceCast() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  View view = *source;
  view.type.space = !view.type.space;
  add(view, value("memref.memory_space_cast ", source->name, " : ",
                  source->type.str(), " to ", view.type.str()));
}

void Generator::assume() {
  std::optional<View> source = pickNonEmpty();
  if (!source)
    return;
  std::string type = source->type.str();
  add(*source, value("memref.assume_alignment ", source->name, ", ",
                     source->type.element->bytes, " : ", type));
}

void Generator::rebuild() {
  std::optional<View> source = pickAny();
  if (!source)
    return;
  View view = *source;
  Type base = withoutDimensions(view).type;
  base.makeIdentity();
  std::string name = cat("%m", nextName++);
  std::vector<std::string> parts(2 * view.rank() + 2);
  for (auto [i, part] : llvm::enumerate(parts))
    part = cat(name, "#", i);
  ArrayRef<std::string> numbers = ArrayRef(parts).drop_front();
  line(name, ":", parts.size(), " = memref.extract_strided_metadata ",
       view.name, " : ", view.type.str(), " -> ", base.str(), ", ",
       list(numbers, [](const std::string &) { return "index"; }));

  ArrayRef<std::string> sizes = numbers.slice(1, view.rank());
  ArrayRef<std::string> strides = numbers.take_back(view.rank());
  if (!view.isEmpty())
    observeIndex(numbers[0], view.offset);
  for (size_t dim = 0; dim < view.rank(); ++dim)
    if (view.usesStride(dim))
      observeIndex(strides[dim], view.strides[dim]);

  view.type.isIdentity = view.type.isTied = false;
  view.type.offset = kDynamic;
  view.type.shape = view.type.strides = Numbers(view.rank(), kDynamic);
  add(view, value("memref.reinterpret_cast ", parts[0], " to offset: [",
                  numbers[0], "], sizes: [", list(sizes), "], strides: [",
                  list(strides), "] : ", base.str(), " to ", view.type.str()));
}

std::string Generator::choose(const View &chosen, const View &other) {
  bool isFirst = random.oneIn(2);
  std::string test = condition(isFirst), type = chosen.type.str();
  const std::string &first = isFirst ? chosen.name : other.name;
  const std::string &second = isFirst ? other.name : chosen.name;
  if (random.oneIn(3)) {
    // Each iteration swaps the two.
    std::string id = cat(nextName++);
    line("%r", id, ":2 = scf.for %i", id, " = ", constant(0), " to ",
         index(isFirst ? 2 : 3), " step ", constant(1), " iter_args(%x", id,
         " = ", first, ", %y", id, " = ", second, ") -> (", type, ", ", type,
         ") { scf.yield %y", id, ", %x", id, " : ", type, ", ", type, " }");
    return cat("%r", id, "#0");
  }
  if (random.oneIn(2))
    return value("arith.select ", test, ", ", first, ", ", second, " : ", type);
  return value("scf.if ", test, " -> ", type, " { scf.yield ", first, " : ",
               type, " } else { scf.yield ", second, " : ", type, " }");
}

void Generator::select() {
  // Passes take the dynamic strides of a value of unknown origin not to
  // overlap.
  std::optional<View> chosen =
      pick([](const View &view) { return !view.mayOverlap; });
  if (!chosen)
    return;
  View other = *pick([&](const View &view) {
    return view.rank() == chosen->rank() &&
           view.type.element == chosen->type.element &&
           view.type.space == chosen->type.space;
  });
  if (other.type.str() != chosen->type.str()) {
    chosen = castToDynamic(*chosen);
    other = castToDynamic(other);
  }
  add(*chosen, choose(*chosen, other));
}

void Generator::passThrough() {
  std::optional<View> view =
      pick([](const View &view) { return !view.mayOverlap; });
  // The deallocation would copy a returned argument, and lose a stored memref.
  if (!view || recipe.isManaged())
    return;
  std::string type = view->type.str();
  if (random.oneIn(2) && !needsCompiler(recipe.route)) {
    std::string slot = value("memref.alloca() : memref<", type, ">");
    line("memref.store ", view->name, ", ", slot, "[] : memref<", type, ">");
    add(*view, value("memref.load ", slot, "[] : memref<", type, ">"));
    return;
  }
  std::string callee = symbol();
  program.definitions +=
      cat("func.func private ", callee, "(%m: ", type, ") -> ", type,
          " {\n  return %m : ", type, "\n}\n");
  add(*view, value("func.call ", callee, "(", view->name, ") : (", type,
                   ") -> ", type));
}
