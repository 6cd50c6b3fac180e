//===- Arguments.cpp - Layers on arguments with any strides ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A few functions pass arrays of one shape to each other, and run layers on
// them. Their types say nothing about strides or offsets, as after
// bufferization.
//
// The harness takes all arguments of `@f` from one global, which the functions
// may also use. They are contiguous, padded, transposed, reversed or empty, and
// are apart, adjacent, or overlap by one element or more. Their descriptors
// come from a table, so that no compiler sees them.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;

static constexpr int64_t kNumArguments = 3, kNumCalls = 8, kPoolSize = 320;
/// The length of a reduction.
static constexpr int64_t kDepth = 33;

namespace {
class ArgumentWriter : Writer {
public:
  /// Without `mayRepeat`, no two elements of one array have the same address.
  ArgumentWriter(Random random, bool mayRepeat)
      : Writer(random), mayRepeat(mayRepeat) {}
  Sample run();

private:
  using Names = std::vector<std::string>;

  struct Callee {
    std::string name;
    bool returnsArray;
    /// Whether it frees its last argument.
    bool frees;
  };

  size_t rank() const { return shape.size(); }
  /// Returns the sizes as an op takes them.
  std::string getSizes() const;
  std::string getSignature(const Callee &callee) const;
  /// Opens a loop and returns its variable.
  std::string openLoop(StringRef end);
  Names openNest(size_t depth);
  std::string load(StringRef array, const Names &indices);
  void store(StringRef name, StringRef array, const Names &indices);
  void elementwise(const std::string &target);
  void reduction(const std::string &target);
  /// Returns an array of rows of `buffer`, from `firstRow` on.
  std::string slice(StringRef buffer, const Type &whole, int64_t firstRow);
  std::string allocate(bool isFreedHere);
  void call();
  void step();
  void writeFunction(const Callee &callee, StringRef visibility);

  /// Returns the offsets and strides of the arguments in one call.
  Numbers getDescriptors(ArrayRef<int64_t> actualSizes, bool isPlain);
  void writeHarness();

  bool mayRepeat, isAffine = false;
  /// The largest sizes.
  Numbers shape;
  /// The types of all arrays, and of the global.
  Type type, pool;
  std::vector<Callee> callees;
  /// What the current function has.
  Names sizes, arrays, deallocations;
};
} // namespace

static const Element kElement = {"i32", "i32", 4};

std::string ArgumentWriter::getSizes() const {
  Names parts;
  for (auto [known, size] : llvm::zip(type.shape, sizes))
    parts.push_back(known == kDynamic ? size : cat(known));
  return list(parts);
}

std::string ArgumentWriter::getSignature(const Callee &callee) const {
  return cat("(", list(Names(kNumArguments, type.str())), ", i1) -> (",
             callee.returnsArray ? type.str() : "", ")");
}

std::string ArgumentWriter::openLoop(StringRef end) {
  std::string variable = newName();
  if (isAffine)
    open("affine.for ", variable, " = 0 to ", end);
  else
    open("scf.for ", variable, " = ", constant(0), " to ", end, " step ",
         constant(1));
  return variable;
}

ArgumentWriter::Names ArgumentWriter::openNest(size_t depth) {
  Names variables(depth);
  for (size_t dim = 0; dim < depth; ++dim)
    variables[dim] = openLoop(
        isAffine && type.shape[dim] != kDynamic ? cat(shape[dim]) : sizes[dim]);
  return variables;
}

std::string ArgumentWriter::load(StringRef array, const Names &indices) {
  return value(isAffine ? "affine" : "memref", ".load ", array, "[",
               list(indices), "] : ", type.str());
}

void ArgumentWriter::store(StringRef name, StringRef array,
                           const Names &indices) {
  line(isAffine ? "affine" : "memref", ".store ", name, ", ", array, "[",
       list(indices), "] : ", type.str());
}

void ArgumentWriter::elementwise(const std::string &target) {
  std::string lhs = pick(arrays), rhs = pick(arrays), text = type.str();
  if (random.oneIn(5)) {
    line("linalg.add ins(", lhs, ", ", rhs, " : ", text, ", ", text, ") outs(",
         target, " : ", text, ")");
    return;
  }
  // LLVM hoists the load of a fixed element, if it believes that it may.
  Names indices = openNest(rank()), others = indices;
  if (random.oneIn(2))
    others[random.oneIn(2) ? 0 : rank() - 1] = constant(0);
  std::string first = load(lhs, indices), second = load(rhs, others);
  store(mix(first, second), target, indices);
  for (size_t dim = 0; dim < rank(); ++dim)
    close();
}

void ArgumentWriter::reduction(const std::string &target) {
  std::string source = pick(arrays);
  std::string weightType = cat("memref<", kDepth, "x", shape.back(), "xi32>");
  std::string weights = value("memref.get_global @weights : ", weightType);
  if (type.shape.back() != kDynamic && random.oneIn(2)) {
    Names dims(rank() - 1), kinds(rank(), "\"parallel\"");
    for (size_t dim = 0; dim < dims.size(); ++dim)
      dims[dim] = cat("d", dim);
    dims.emplace_back("c");
    std::string map = cat("affine_map<(", list(dims), ", k) -> (");
    open("linalg.generic {indexing_maps = [", map, list(dims), ")>, ", map,
         "k, c)>, ", map, list(dims), ")>], iterator_types = [", list(kinds),
         ", \"reduction\"]} ins(", source, ", ", weights, " : ", type.str(),
         ", ", weightType, ") outs(", target, " : ", type.str(), ")");
    label("^bb0(%in: i32, %weight: i32, %old: i32)");
    line("linalg.yield ", mix("%old", value("arith.xori %in, %weight : i32")),
         " : i32");
    close();
    return;
  }
  Names indices = openNest(rank()), others = indices;
  if (random.oneIn(2))
    others.back() = constant(0);
  std::string k = openLoop(isAffine ? cat(kDepth) : constant(kDepth));
  std::string in = load(source, others);
  std::string weight = value(isAffine ? "affine" : "memref", ".load ", weights,
                             "[", k, ", ", indices.back(), "] : ", weightType);
  std::string term = value("arith.xori ", in, ", ", weight, " : i32");
  store(mix(load(target, indices), term), target, indices);
  for (size_t dim = 0; dim <= rank(); ++dim)
    close();
}

std::string ArgumentWriter::slice(StringRef buffer, const Type &whole,
                                  int64_t firstRow) {
  Type part = whole;
  part.isIdentity = false;
  part.shape = type.shape;
  part.offset = firstRow * whole.strides[0];
  Numbers offsets(rank(), 0);
  offsets[0] = firstRow;
  std::string name = value("memref.subview ", buffer, "[", list(offsets), "] [",
                           getSizes(), "] [", list(Numbers(rank(), 1)),
                           "] : ", whole.str(), " to ", part.str());
  return value("memref.cast ", name, " : ", part.str(), " to ", type.str());
}

std::string ArgumentWriter::allocate(bool isFreedHere) {
  Type whole = type;
  Names operands;
  bool isShared = isFreedHere && random.oneIn(3);
  if (isShared) {
    whole.shape = shape;
    whole.shape[0] *= 2;
  }
  whole.makeIdentity();
  for (auto [known, size] : llvm::zip(whole.shape, sizes))
    if (known == kDynamic)
      operands.push_back(size);
  std::string buffer =
      value("memref.alloc(", list(operands),
            ") {alignment = ", pickNumber({4, 16, 64}), "} : ", whole.str());
  line("linalg.fill ins(", anyInteger(), " : i32) outs(", buffer, " : ",
       whole.str(), ")");
  if (isFreedHere)
    deallocations.push_back(cat("memref.dealloc ", buffer, " : ", whole.str()));
  if (!isShared)
    return value("memref.cast ", buffer, " : ", whole.str(), " to ",
                 type.str());
  // Two parts of it are apart, or have a row or more in common.
  arrays.push_back(slice(buffer, whole, 0));
  return slice(buffer, whole, pickNumber({1, shape[0] - 1, shape[0]}));
}

void ArgumentWriter::call() {
  Callee callee = pick(callees);
  Names arguments = arrays;
  llvm::shuffle(arguments.begin(), arguments.end(), Random(random()));
  arguments.resize(kNumArguments);
  if (random.oneIn(5))
    arguments[1] = arguments[0];
  if (callee.frees)
    arguments.back() = allocate(/*isFreedHere=*/false);
  std::string op = cat("func.call ", callee.name, "(", list(arguments),
                       ", %p) : ", getSignature(callee));
  if (callee.returnsArray)
    arrays.push_back(value(op));
  else
    line(op);
}

void ArgumentWriter::step() {
  int64_t way = random.between(0, callees.empty() ? 11 : 19);
  if (way > 11)
    return call();
  if (way == 0) {
    std::string lhs = pick(arrays), rhs = pick(arrays);
    arrays.push_back(
        value("arith.select %p, ", lhs, ", ", rhs, " : ", type.str()));
  } else if (way == 1) {
    std::string global = value("memref.get_global @pool : ", pool.str());
    arrays.push_back(slice(global, pool, random.between(0, 2)));
  } else if (way < 4) {
    arrays.push_back(allocate(/*isFreedHere=*/true));
  }
  std::string target = random.oneIn(2) ? arrays.back() : pick(arrays);
  if (way == 4)
    reduction(target);
  else
    elementwise(target);
}

void ArgumentWriter::writeFunction(const Callee &callee, StringRef visibility) {
  isAffine = !mayRepeat || random.oneIn(2);
  arrays = {"%a", "%b", "%c"};
  Names parameters = arrays;
  sizes.clear();
  deallocations.clear();
  for (size_t dim = 0; dim < rank(); ++dim)
    sizes.push_back(
        type.shape[dim] == kDynamic
            ? value("memref.dim %a, ", constant(dim), " : ", type.str())
            : constant(shape[dim]));
  for (int64_t left = random.between(1, 3); left != 0; --left)
    step();
  if (!callees.empty())
    call();
  if (arrays.size() > kNumArguments)
    elementwise(pick(parameters));
  if (callee.frees)
    line("memref.dealloc %c : ", type.str());
  for (const std::string &deallocation : deallocations)
    line(deallocation);
  line("return", callee.returnsArray ? " %b : " + type.str() : "");
  sample.definitions += finishFunction(cat(
      visibility, callee.name, "(",
      list(parameters,
           [&](const std::string &name) { return name + ": " + type.str(); }),
      ", %p: i1) -> (", callee.returnsArray ? type.str() : "", ")"));
}

Numbers ArgumentWriter::getDescriptors(ArrayRef<int64_t> actualSizes,
                                       bool isPlain) {
  std::vector<Numbers> descriptors;
  int64_t start = 0, end = random.between(0, 3);
  for (int64_t i = 0; i < kNumArguments; ++i) {
    enum { Spread, Padded, Transposed, Reversed, Repeated };
    int64_t way =
        isPlain ? -1 : random.between(-4, mayRepeat ? Repeated : Reversed);
    Numbers strides(rank());
    int64_t next = way == Spread ? 2 : 1;
    for (size_t k = 0; k < rank(); ++k) {
      size_t dim = way == Transposed ? k : rank() - 1 - k;
      strides[dim] = next;
      next = next * actualSizes[dim] + (way == Padded && k == 0);
    }
    if (way == Repeated)
      strides[0] = random.oneIn(2) ? 0 : std::max<int64_t>(strides[0] - 1, 0);
    int64_t reach = 0, first = 0;
    for (auto [size, stride] : llvm::zip(actualSizes, strides))
      reach += std::max<int64_t>(size - 1, 0) * stride;
    if (way == Reversed) {
      size_t dim = random.between(0, rank() - 1);
      first = std::max<int64_t>(actualSizes[dim] - 1, 0) * strides[dim];
      strides[dim] = -strides[dim];
    }
    start = i == 0 || random.oneIn(2)
                ? end
                : pickNumber({end + 3, end - 1, end - 1, start, start + 1});
    end = start + reach + 1;
    strides.push_back(start + first);
    descriptors.push_back(strides);
  }
  llvm::shuffle(descriptors.begin(), descriptors.end(), Random(random()));
  Numbers all;
  for (const Numbers &descriptor : descriptors)
    llvm::append_range(all, descriptor);
  return all;
}

void ArgumentWriter::writeHarness() {
  Names rows;
  size_t width = 0;
  for (int64_t turn = 0; turn < kNumCalls; ++turn) {
    Numbers row = shape;
    for (auto [known, size] : llvm::zip(type.shape, row))
      if (known == kDynamic && random.oneIn(4))
        size = random.between(0, 2);
    llvm::append_range(row, getDescriptors(row, /*isPlain=*/turn % 2 == 0));
    row.push_back(random.between(0, 1));
    width = row.size();
    rows.push_back(cat("[", list(row), "]"));
  }
  std::string table = cat("memref<", kNumCalls, "x", width, "xindex>");
  std::string flat = cat("memref<", kPoolSize, "xi32>");
  line("%table = memref.get_global @table : ", table);
  line("%pool = memref.get_global @pool : ", pool.str());
  line("%flat = memref.reinterpret_cast %pool to offset: [0], sizes: [",
       kPoolSize, "], strides: [1] : ", pool.str(), " to ", flat);
  open("affine.for %turn = 0 to ", kNumCalls);
  size_t column = 0;
  auto take = [&](size_t count) {
    Names names(count);
    for (std::string &name : names)
      name = value("affine.load %table[%turn, ", column++, "] : ", table);
    return names;
  };
  sizes = take(rank());
  Names arguments(kNumArguments);
  for (std::string &argument : arguments) {
    std::string strides = list(take(rank())), offset = list(take(1));
    argument = value("memref.reinterpret_cast %pool to offset: [", offset,
                     "], sizes: [", getSizes(), "], strides: [", strides,
                     "] : ", pool.str(), " to ", type.str());
  }
  arguments.push_back(
      value("arith.index_cast ", list(take(1)), " : index to i1"));
  line("func.call @f(", list(arguments),
       ") : ", getSignature({"@f", false, false}));
  open("%hash = affine.for %i = 0 to ", kPoolSize,
       " iter_args(%old = ", integer(0), ") -> i32");
  line("affine.yield ", mix("%old", value("affine.load %flat[%i] : ", flat)),
       " : i32");
  close();
  line("vector.print %hash : i32");
  close();
  line("return");
  sample.harness = cat("memref.global @table : ", table, " = dense<[",
                       list(rows), "]>\n", finishFunction("@main()"));
}

Sample ArgumentWriter::run() {
  shape = pick<Numbers>({{20}, {4, 3}, {3, 8}, {5, 6}, {2, 3, 5}});
  type.element = &kElement;
  type.shape.assign(rank(), kDynamic);
  if (random.oneIn(2))
    type.shape.back() = shape.back();
  type.strides.assign(rank(), kDynamic);
  type.offset = kDynamic;
  pool.element = &kElement;
  pool.shape = rank() == 1   ? Numbers{kPoolSize}
               : rank() == 2 ? Numbers{40, 8}
                             : Numbers{8, 5, 8};
  pool.makeIdentity();
  sample.definitions = anyGlobal("@pool", pool.shape);
  sample.definitions +=
      anyGlobal("\"private\" constant @weights", {kDepth, shape.back()});

  for (int64_t left = random.between(0, 2); left != 0; --left) {
    bool returnsArray = random.oneIn(4), frees = random.oneIn(8);
    Callee callee{cat("@layer", left), returnsArray, frees};
    writeFunction(callee, random.oneIn(5) ? "" : "private ");
    callees.push_back(callee);
  }
  writeFunction({"@f", false, false}, "");
  writeHarness();
  return sample;
}

std::vector<Target> mlir::stress::getArgumentTargets() {
  const char *specialize = "specialize-memref-arguments";
  auto writeAny = [](Random random) {
    return ArgumentWriter(random, /*mayRepeat=*/true).run();
  };
  auto writeAffine = [](Random random) {
    return ArgumentWriter(random, /*mayRepeat=*/false).run();
  };
  Target layers{"layers", {}, writeAffine, specialize};
  Target nests{"nests", {specialize}, nullptr};
  std::vector<Target> others;
  for (Target &target : getAliasTargets()) {
    if (!StringRef(target.name).starts_with("affine-") &&
        target.name != "sequences")
      continue;
    if (target.name == "affine-loop-fusion")
      nests.write = target.write;
    if (llvm::is_contained<StringRef>({"affine-loop-fusion",
                                       "affine-parallelize", "affine-scalrep",
                                       "affine-loop-tile"},
                                      target.name))
      llvm::append_range(layers.variants,
                         ArrayRef(target.variants).take_front(2));
    target.before = specialize;
    others.push_back(std::move(target));
  }

  std::vector<Target> targets = {
      {specialize,
       {specialize,
        cat("canonicalize,", specialize, ",canonicalize,", specialize),
        cat(specialize, ",inline")},
       writeAny},
      layers,
      nests};
  llvm::append_range(targets, others);
  return targets;
}
