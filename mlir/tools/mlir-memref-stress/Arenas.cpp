//===- Arenas.cpp - Functions with many buffers ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function allocates buffers of a few shapes, and computes each from older
// ones. Any may be read again much later, or through a view, a select, a loop,
// a call or a memref of memrefs. So two buffers that wrongly share bytes change
// the output.
//
// The rows of a buffer are static, or a multiple of an argument, the batch.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"

using namespace mlir::stress;

namespace {
class ArenaWriter : Writer {
public:
  /// A program that `isManaged` has no deallocations, and nothing that keeps a
  /// pass from adding them. One that `storesBuffers` has memrefs of memrefs.
  ArenaWriter(Random random, bool isManaged, bool storesBuffers = false)
      : Writer(random), isManaged(isManaged), storesBuffers(storesBuffers) {}
  Sample run();

private:
  struct Shape {
    StringRef element;
    int64_t rows, columns;
    /// Whether `rows` is the factor of the batch.
    bool isBatched;
  };

  /// A value whose type is that of its shape, with a dynamic layout or not.
  struct Buffer {
    std::string name;
    size_t shape;
    bool isIdentity;
  };

  struct Callee {
    std::string name;
    size_t shape;
    bool returnsBuffer;
  };

  std::string getType(size_t shape, bool isIdentity) const;
  std::string getType(const Buffer &buffer) const {
    return getType(buffer.shape, buffer.isIdentity);
  }
  std::string getRows(size_t shape);
  std::string pickCondition() { return cat("%p", random.between(0, 1)); }
  size_t pickShape() { return random.between(0, shapes.size() - 1); }
  Buffer pickBuffer() {
    return random.oneIn(2) ? visible.back() : pick(visible);
  }
  /// Returns a buffer of `shape` with a dynamic layout, a new one if need be.
  std::string pickErased(size_t shape);
  std::string erase(const Buffer &buffer);
  std::pair<std::string, std::string> openNest(size_t shape);
  std::string load(const Buffer &buffer, StringRef row, StringRef column);
  void print(const Buffer &buffer);
  /// Writes all elements of `target`.
  void compute(const Buffer &target);
  Buffer allocate(size_t shape);
  /// Frees the buffers of the current block, from position `first` of `owned`.
  void release(size_t first);
  void view();
  void escape();
  void swapInLoop();
  void control();
  void call();
  void step();
  void writeFunction(const Callee &callee, StringRef visibility, int64_t steps);

  bool isManaged, storesBuffers, frees = false;
  std::vector<Shape> shapes;
  std::vector<Callee> callees;
  /// The buffers that have a value, and those that are still to be freed.
  std::vector<Buffer> visible, owned;
  unsigned nesting = 0;
};
} // namespace

std::string ArenaWriter::getType(size_t shape, bool isIdentity) const {
  auto [element, rows, columns, isBatched] = shapes[shape];
  return cat("memref<", isBatched ? "?" : cat(rows), "x", columns, "x", element,
             isIdentity ? ">" : ", strided<[?, ?], offset: ?>>");
}

std::string ArenaWriter::getRows(size_t shape) {
  if (!shapes[shape].isBatched)
    return constant(shapes[shape].rows);
  if (shapes[shape].rows == 1)
    return "%n";
  return value("arith.muli %n, ", constant(shapes[shape].rows), " : index");
}

std::string ArenaWriter::erase(const Buffer &buffer) {
  if (!buffer.isIdentity)
    return buffer.name;
  return value("memref.cast ", buffer.name, " : ", getType(buffer), " to ",
               getType(buffer.shape, false));
}

std::string ArenaWriter::pickErased(size_t shape) {
  for (unsigned attempt = 0; attempt < 6; ++attempt)
    if (Buffer buffer = pickBuffer(); buffer.shape == shape)
      return erase(buffer);
  return erase(allocate(shape));
}

std::pair<std::string, std::string> ArenaWriter::openNest(size_t shape) {
  std::string row = newName(), column = newName(), rows = getRows(shape);
  open("scf.for ", row, " = ", constant(0), " to ", rows, " step ",
       constant(1));
  open("affine.for ", column, " = 0 to ", shapes[shape].columns);
  return {row, column};
}

std::string ArenaWriter::load(const Buffer &buffer, StringRef row,
                              StringRef column) {
  StringRef element = shapes[buffer.shape].element;
  std::string name = value("memref.load ", buffer.name, "[", row, ", ", column,
                           "] : ", getType(buffer));
  if (element == "i32")
    return name;
  return value(element == "i64" ? "arith.trunci " : "arith.extsi ", name, " : ",
               element, " to i32");
}

void ArenaWriter::print(const Buffer &buffer) {
  line("memref.store ", integer(0), ", %hash[] : memref<i32>");
  auto [row, column] = openNest(buffer.shape);
  std::string element = load(buffer, row, column);
  line("memref.store ",
       mix(value("memref.load %hash[] : memref<i32>"), element),
       ", %hash[] : memref<i32>");
  close();
  close();
  line("vector.print ", value("memref.load %hash[] : memref<i32>"), " : i32");
}

void ArenaWriter::compute(const Buffer &target) {
  const Shape &shape = shapes[target.shape];
  auto [row, column] = openNest(target.shape);
  std::string seed = anyInteger();
  std::string result =
      mix(value("arith.index_cast ", column, " : index to i32"), seed);
  for (int64_t left = random.between(1, 2); left != 0; --left) {
    Buffer source = pickBuffer();
    const Shape &other = shapes[source.shape];
    // A batch may be empty.
    if (other.isBatched && !shape.isBatched)
      continue;
    // Reading backward shows a source that shares the bytes of the target.
    std::string at = value("affine.apply affine_map<(j) -> ((-j - 1) mod ",
                           other.columns, ")>(", column, ")");
    std::string element =
        load(source, source.shape == target.shape ? row : constant(0), at);
    result = mix(result, element);
  }
  if (shape.element != "i32")
    result = value(shape.element == "i64" ? "arith.extsi " : "arith.trunci ",
                   result, " : i32 to ", shape.element);
  line("memref.store ", result, ", ", target.name, "[", row, ", ", column,
       "] : ", getType(target));
  close();
  close();
}

ArenaWriter::Buffer ArenaWriter::allocate(size_t shape) {
  Buffer buffer{"", shape, true};
  int64_t alignment = pickNumber({0, 0, 8, 32, 128});
  std::string rows = shapes[shape].isBatched ? getRows(shape) : "",
              type = getType(buffer);
  bool isPadded = rows.empty() && !isManaged && random.oneIn(6);
  if (isPadded)
    type.insert(type.size() - 1, cat(", strided<[", shapes[shape].columns + 3,
                                     ", 1], offset: 2>"));
  buffer.name = value("memref.alloc(", rows, ")",
                      alignment ? cat(" {alignment = ", alignment, "}") : "",
                      " : ", type);
  if (isPadded)
    buffer = {value("memref.cast ", buffer.name, " : ", type, " to ",
                    getType(shape, false)),
              shape, false};
  owned.push_back(buffer);
  if (!isPadded && alignment != 0 && random.oneIn(2))
    buffer.name = value("memref.assume_alignment ", buffer.name, ", ",
                        alignment, " : ", type);
  compute(buffer);
  visible.push_back(buffer);
  return buffer;
}

void ArenaWriter::release(size_t first) {
  while (frees && owned.size() > first) {
    Buffer buffer = owned.back();
    owned.pop_back();
    if (owned.size() == first || owned.back().shape != buffer.shape ||
        !random.oneIn(3)) {
      line("memref.dealloc ", buffer.name, " : ", getType(buffer));
      continue;
    }
    // Free two buffers, in an order that is chosen at run time.
    std::string lhs = erase(buffer), rhs = erase(owned.back()),
                type = getType(buffer.shape, false);
    owned.pop_back();
    line("memref.dealloc ",
         value("arith.select %p0, ", lhs, ", ", rhs, " : ", type), " : ", type);
    line("memref.dealloc ",
         value("arith.select %p0, ", rhs, ", ", lhs, " : ", type), " : ", type);
  }
  owned.resize(first);
}

void ArenaWriter::view() {
  Buffer source = pickBuffer();
  const Shape &shape = shapes[source.shape];
  std::string name = erase(source), type = getType(source.shape, false);
  if (random.oneIn(2)) {
    std::string other = pickErased(source.shape);
    name = value("arith.select ", pickCondition(), ", ", name, ", ", other,
                 " : ", type);
  } else {
    std::string rows =
        shape.isBatched ? getRows(source.shape) : cat(shape.rows);
    name = value("memref.subview ", name, "[0, ", shape.columns - 1, "] [",
                 rows, ", ", shape.columns, "] [1, -1] : ", type, " to ", type);
  }
  visible.push_back({name, source.shape, false});
}

void ArenaWriter::escape() {
  Buffer buffer = pickBuffer();
  std::string box = cat("memref<", getType(buffer), ">");
  std::string slot = value("memref.alloca() : ", box);
  line("memref.store ", buffer.name, ", ", slot, "[] : ", box);
  allocate(pickShape());
  buffer.name = value("memref.load ", slot, "[] : ", box);
  visible.push_back(buffer);
}

// Each iteration makes a new buffer from the last one, and may free that.
void ArenaWriter::swapInLoop() {
  size_t shape = pickShape();
  std::string type = getType(shape, false), result = newName(),
              last = newName();
  allocate(shape);
  std::string init = erase(owned.back());
  owned.pop_back();
  visible.pop_back();
  open(result, " = scf.for ", newName(), " = ", constant(0), " to %n step ",
       constant(1), " iter_args(", last, " = ", init, ") -> (", type, ")");
  visible.push_back({last, shape, false});
  allocate(shape);
  if (frees)
    line("memref.dealloc ", last, " : ", type);
  line("scf.yield ", erase(owned.back()), " : ", type);
  close();
  visible.resize(visible.size() - 2);
  visible.push_back({result, shape, false});
  owned.back() = visible.back();
}

void ArenaWriter::control() {
  size_t shape = pickShape();
  bool yields = random.oneIn(2), isLoop = random.oneIn(2);
  std::string type = getType(shape, false), result = yields ? newName() : "";
  std::string init = yields && isLoop ? pickErased(shape) : "",
              argument = newName();
  std::string head = yields ? result + " = " : "",
              tail = yields ? cat(" -> (", type, ")") : "";
  size_t numOwned = owned.size(), numVisible = visible.size();
  auto writeBody = [&] {
    for (int64_t left = random.between(1, 3); left != 0; --left)
      step();
    // What may be yielded is never freed.
    if (yields)
      line("scf.yield ", pickErased(shape), " : ", type);
    else
      release(numOwned);
    owned.resize(numOwned);
    visible.resize(numVisible);
  };
  ++nesting;
  if (isLoop) {
    open(head, "scf.for ", newName(), " = ", constant(0), " to ",
         random.oneIn(2) ? constant(2) : "%n", " step ", constant(1),
         yields ? cat(" iter_args(", argument, " = ", init, ")") : "", tail);
    if (yields)
      visible.push_back({argument, shape, false});
  } else {
    open(head, "scf.if ", pickCondition(), tail);
    writeBody();
    reopen("else");
  }
  writeBody();
  close();
  --nesting;
  if (yields)
    visible.push_back({result, shape, false});
}

void ArenaWriter::call() {
  Callee callee = pick(callees);
  std::string argument = pickErased(callee.shape),
              type = getType(callee.shape, false);
  std::string op =
      cat("func.call ", callee.name, "(", argument, ", %n, %p1, %p0) : (", type,
          ", index, i1, i1) -> (", callee.returnsBuffer ? type : "", ")");
  if (callee.returnsBuffer)
    visible.push_back({value(op), callee.shape, false});
  else
    line(op);
}

void ArenaWriter::step() {
  int64_t way = random.between(0, 15);
  if (way < 2)
    view();
  else if (way == 2)
    print(pick(visible));
  else if (way == 3)
    compute(pick(visible));
  else if (way < 6 && nesting < 2)
    control();
  else if (way == 6 && nesting == 0)
    swapInLoop();
  else if (way < 9 && nesting < 2 && !callees.empty())
    call();
  else if (way == 9 && storesBuffers && random.oneIn(2))
    escape();
  else
    allocate(pickShape());
}

void ArenaWriter::writeFunction(const Callee &callee, StringRef visibility,
                                int64_t steps) {
  std::string type = getType(callee.shape, false);
  visible = {{"%a", callee.shape, false}};
  line("%hash = memref.alloca() : memref<i32>");
  for (; steps != 0; --steps) {
    step();
    if (!random.oneIn(10))
      continue;
    print(visible.back());
    release(0);
    visible.resize(1);
  }
  compute(visible.front());
  print(visible.back());
  print(pick(visible));
  std::string result;
  if (callee.returnsBuffer) {
    // Deallocation would return a copy of an argument.
    result =
        isManaged ? erase(allocate(callee.shape)) : pickErased(callee.shape);
    owned.clear();
  }
  release(0);
  line("return", callee.returnsBuffer ? cat(" ", result, " : ", type) : "");
  sample.definitions +=
      finishFunction(cat(visibility, callee.name, "(%a: ", type,
                         ", %n: index, %p0: i1, %p1: i1) -> (",
                         callee.returnsBuffer ? type : "", ")"));
}

Sample ArenaWriter::run() {
  frees = !isManaged && random.oneIn(2);
  bool hasBatch = random.oneIn(2);
  shapes = {{"i32", 2, 3, false}};
  for (int64_t left = random.between(1, 3); left != 0; --left) {
    StringRef element = pick<StringRef>({"i8", "i16", "i32", "i64"});
    int64_t rows = random.between(1, 2), columns = pickNumber({1, 3, 4, 5, 17});
    shapes.push_back({element, rows, columns, hasBatch && random.oneIn(2)});
  }
  for (int64_t left = random.between(0, 2); left != 0; --left) {
    size_t shape = pickShape();
    Callee callee{cat("@layer", left), shape, random.oneIn(3)};
    StringRef visibility = random.oneIn(5) ? "" : "private ";
    writeFunction(callee, visibility, random.between(1, 3));
    callees.push_back(callee);
  }
  writeFunction({"@f", 0, false}, "", random.between(4, 14));

  std::string argument =
      erase({value("memref.get_global @g : ", getType(0, true)), 0, true});
  line("%0 = arith.constant false");
  line("%1 = arith.constant true");
  for (int64_t turn = 0; turn < 3; ++turn)
    line("func.call @f(", argument, ", ", constant((turn + 2) % 3), ", %",
         turn % 2, ", %", random.between(0, 1), ") : (", getType(0, false),
         ", index, i1, i1) -> ()");
  line("return");
  sample.harness = anyGlobal("@g", {2, 3});
  sample.harness += finishFunction("@main()");
  return sample;
}

std::vector<Target> mlir::stress::getArenaTargets() {
  auto writeAny = [](Random random) {
    return ArenaWriter(random, /*isManaged=*/false).run();
  };
  auto writeStoring = [](Random random) {
    return ArenaWriter(random, /*isManaged=*/false, /*storesBuffers=*/true)
        .run();
  };
  auto writeManaged = [](Random random) {
    return ArenaWriter(random, /*isManaged=*/true).run();
  };
  std::vector<std::string> storages;
  for (const char *storage : {"heap", "global", "argument"})
    storages.push_back(
        cat("plan-buffer-arena{strategy=largest-first storage=", storage, "}"));
  // The search takes longer than all else, and changes only the offsets.
  std::vector<std::string> all = storages;
  all.emplace_back("plan-buffer-arena");
  const char *deallocate = "buffer-deallocation-pipeline";

  // The second target of tensors bufferizes and deallocates, and the second of
  // branches has cycles.
  Target tensors = getTensorTargets()[1], branches = getBranchTargets()[1];
  return {{"plan-buffer-arena", all, writeAny},
          {"escapes", storages, writeStoring},
          {"then-specialize", storages, writeAny, "",
           "specialize-memref-arguments"},
          {"after-deallocation", storages, writeManaged, deallocate, "",
           /*freesAll=*/true},
          {"then-deallocation", storages, writeManaged, "", deallocate,
           /*freesAll=*/true},
          {"tensors", storages, tensors.write,
           cat(tensors.before, ",", deallocate), "", /*freesAll=*/true},
          {"branches", storages, branches.write}};
}
