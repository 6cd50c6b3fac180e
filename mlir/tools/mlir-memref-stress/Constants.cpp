//===- Constants.cpp - Functions that read many constants -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The globals are parts of one string of bytes, or splats, so some have the
// same bytes in other types. A function reads them at fixed and at varying
// positions, directly and through views and copies.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;

namespace {
class ConstantWriter : Writer {
public:
  explicit ConstantWriter(Random random) : Writer(random) {}
  Sample run();

private:
  struct Global {
    std::string name;
    Type type;
    int64_t alignment;
    bool isConstant;
  };

  Global define(StringRef name);
  void print(StringRef name, const Type &type);
  void use(const Global &global);

  Numbers bytes;
};
} // namespace

static const Element kElements[] = {{"i8", "i8", 1},
                                    {"i16", "i16", 2},
                                    {"i32", "i32", 4},
                                    {"i64", "i64", 8},
                                    {"index", "index", 8}};

ConstantWriter::Global ConstantWriter::define(StringRef name) {
  Global global{name.str(), Type(), pickNumber({0, 0, 0, 8, 64}),
                !random.oneIn(8)};
  const Element &element = kElements[random.between(0, 4)];
  int64_t count = pickNumber({0, 8, 16, 16, 16, 24}) / element.bytes;
  global.type.element = &element;
  if (count == 1)
    global.type.shape = {};
  else if (random.oneIn(2))
    global.type.shape = {count + random.oneIn(4)};
  else
    global.type.shape = {2, count / 2};
  global.type.makeIdentity();

  bool isSplat = random.oneIn(4);
  size_t start = random.between(0, 1);
  std::vector<std::string> elements(product(global.type.shape));
  for (auto [position, text] : llvm::enumerate(elements)) {
    uint64_t bits = 0;
    for (int64_t i = element.bytes; i-- > 0;)
      bits = bits << 8 |
             bytes[isSplat ? start : start + position * element.bytes + i];
    text = cat(element.wrap(bits));
  }
  sample.definitions +=
      cat("memref.global ", random.oneIn(8) ? "" : "\"private\" ",
          global.isConstant ? "constant " : "", name, " : ", global.type.str(),
          " = dense<", nestElements(elements, global.type.shape), ">",
          global.alignment ? cat(" {alignment = ", global.alignment, "}") : "",
          "\n");
  return global;
}

void ConstantWriter::print(StringRef name, const Type &type) {
  std::vector<std::string> indices;
  unsigned numLoops = 0;
  for (int64_t size : type.shape) {
    if (product(type.shape) != 0 && !random.oneIn(3)) {
      indices.push_back(constant(random.between(0, size - 1)));
      continue;
    }
    open("affine.for ", indices.emplace_back(newName()), " = 0 to ", size);
    ++numLoops;
  }
  std::string element =
      value("memref.load ", name, "[", list(indices), "] : ", type.str());
  // An index would be printed as unsigned.
  bool isIndex = type.element->name == "index";
  if (isIndex)
    element = value("arith.index_cast ", element, " : index to i64");
  line("vector.print ", element, " : ",
       isIndex ? StringRef("i64") : type.element->name);
  for (; numLoops != 0; --numLoops)
    close();
}

void ConstantWriter::use(const Global &global) {
  Type type = global.type;
  std::string whole = type.str();
  std::string name = value("memref.get_global ", global.name, " : ", whole);
  if (global.alignment != 0 && random.oneIn(2))
    name = value("memref.assume_alignment ", name, ", ", global.alignment,
                 " : ", whole);
  int64_t way = random.between(0, 5), count = product(type.shape);
  size_t rank = type.shape.size();
  if (!global.isConstant && way > 3) {
    line("linalg.fill ins(", value("arith.constant 5 : ", type.element->name),
         " : ", type.element->name, ") outs(", name, " : ", whole, ")");
  } else if (way == 0) {
    std::string copy = value("memref.alloca() : ", whole);
    line("memref.copy ", name, ", ", copy, " : ", whole, " to ", whole);
    name = copy;
  } else if (way == 1 && rank != 0 && type.shape.back() > 1) {
    Numbers offsets(rank, 0), steps(rank, 1);
    type.isIdentity = false;
    type.shape.back() /= 2;
    type.offset = offsets.back() = 1;
    type.strides.back() = steps.back() = 2;
    name = value("memref.subview ", name, "[", list(offsets), "] [",
                 list(type.shape), "] [", list(steps), "] : ", whole, " to ",
                 type.str());
  } else if (rank == 1 && type.element->bytes == 1 && global.alignment != 0 &&
             count >= 8) {
    type.element = &kElements[random.between(1, 2)];
    type.shape = {(count - 4) / type.element->bytes};
    name = value("memref.view ", name, "[", constant(4), "][] : ", whole,
                 " to ", type.str());
  }
  print(name, type);
}

Sample ConstantWriter::run() {
  bytes.resize(48);
  for (int64_t &byte : bytes)
    byte = random.between(1, 255);
  std::vector<Global> globals(random.between(2, 9));
  for (auto [position, global] : llvm::enumerate(globals))
    global = define(cat("@k", position));
  for (size_t left = 2 * globals.size(); left != 0; --left)
    use(pick(globals));
  line("vector.print ", integer(0), " : i32");
  line("return");
  sample.definitions += finishFunction("@f()");
  line("func.call @f() : () -> ()");
  line("return");
  sample.harness = finishFunction("@main()");
  return sample;
}

std::vector<Target> mlir::stress::getConstantTargets() {
  auto write = [](Random random) { return ConstantWriter(random).run(); };
  std::string pool = "pool-memref-constants";
  return {
      {pool, {pool, pool + "{max-splat-size=8}", cat(pool, ",", pool)}, write},
      {"forward-memref-stores",
       {"forward-memref-stores",
        "canonicalize,cse,forward-memref-stores,canonicalize"},
       write,
       pool}};
}
