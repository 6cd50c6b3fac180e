//===- Branches.cpp - Writes unstructured control flow --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function is a random graph of blocks, which pass buffers to each other.
// Some cannot be reached. A counter ends each cycle.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"

using namespace mlir::stress;

static constexpr llvm::StringLiteral
    kType = "memref<2xi32>",
    kParameters = "%a: memref<2xi32>, %p0: i1, %p1: i1, %p2: i1, %w: i32",
    kTypes = "memref<2xi32>, i1, i1, i1, i32";

namespace {
class BranchWriter : Writer {
public:
  /// The deallocation pipeline takes neither cycles nor `cf.switch`, which a
  /// program therefore lacks if `isManaged` is set.
  BranchWriter(Random random, bool isManaged, bool usesStack)
      : Writer(random), isManaged(isManaged), usesStack(usesStack) {}
  Sample run();

private:
  struct Values {
    std::vector<std::string> buffers, scalars;
  };

  struct Block {
    int64_t numBuffers = 0;
    /// Some of the blocks that dominate it, or none before it has a
    /// predecessor.
    std::set<size_t> dominators;
    Values defined;
  };

  std::string pickBuffer();
  std::string pickCondition() { return cat("%p", random.between(0, 2)); }
  std::string pickElement();
  std::string allocate(bool mayUseStack);
  void structured();
  void step(bool isNested);
  /// Returns the successor `to` with its operands, and records the edge.
  std::string jump(size_t from, size_t to, StringRef counter);
  void terminate(size_t index, StringRef counter);
  void writeBlock(size_t index);

  bool isManaged, usesStack;
  /// Whether a cycle may be entered at several blocks.
  bool isIrreducible = false;
  std::vector<Block> blocks;
  /// Buffers of rank 0 that only loads and stores use.
  std::vector<std::string> slots;
  Values visible;
};
} // namespace

std::string BranchWriter::pickBuffer() {
  return random.oneIn(3) ? visible.buffers.back() : pick(visible.buffers);
}

std::string BranchWriter::pickElement() {
  if (!slots.empty() && random.oneIn(2))
    return pick(slots) + "[] : memref<i32>";
  std::string buffer = pickBuffer();
  return cat(buffer, "[", constant(random.between(0, 1)), "] : ", kType);
}

std::string BranchWriter::allocate(bool mayUseStack) {
  std::string buffer =
      value(mayUseStack && !random.oneIn(4) ? "memref.alloca" : "memref.alloc",
            "() : ", kType);
  if (random.oneIn(3)) {
    line("memref.copy ", pickBuffer(), ", ", buffer, " : ", kType, " to ",
         kType);
    return buffer;
  }
  line("memref.store ", pick(visible.scalars), ", ", buffer, "[", constant(0),
       "] : ", kType);
  line("memref.store ", anyInteger(), ", ", buffer, "[", constant(1),
       "] : ", kType);
  return buffer;
}

void BranchWriter::structured() {
  Values outer = visible;
  auto writeBody = [&] {
    for (int64_t left = random.between(1, 2); left != 0; --left)
      step(/*isNested=*/true);
    line("scf.yield ", random.oneIn(3) ? pick(outer.buffers) : pickBuffer(),
         " : ", kType);
    visible = outer;
  };
  std::string result = newName();
  if (random.oneIn(2)) {
    open(result, " = scf.if ", pickCondition(), " -> (", kType, ")");
    writeBody();
    reopen("else");
  } else {
    std::string count = random.oneIn(2)
                            ? constant(2)
                            : value("arith.index_cast %w : i32 to index");
    std::string argument = newName(), init = pickBuffer();
    open(result, " = scf.for ", newName(), " = ", constant(0), " to ", count,
         " step ", constant(1), " iter_args(", argument, " = ", init, ") -> (",
         kType, ")");
    visible.buffers.push_back(argument);
    if (random.oneIn(2))
      visible.buffers.push_back(allocate(/*mayUseStack=*/false));
  }
  writeBody();
  close();
  visible.buffers.push_back(result);
}

void BranchWriter::step(bool isNested) {
  switch (random.between(isNested ? 1 : -1, 7)) {
  case -1:
  case 0:
    structured();
    break;
  case 1:
  case 2:
    visible.buffers.push_back(allocate(usesStack && !isNested));
    break;
  case 3: {
    std::string lhs = pickBuffer(), rhs = pickBuffer();
    visible.buffers.push_back(value("arith.select ", pickCondition(), ", ", lhs,
                                    ", ", rhs, " : ", kType));
    break;
  }
  case 4:
    line("vector.print ", value("memref.load ", pickElement()), " : i32");
    break;
  default:
    std::string element = value("memref.load ", pickElement());
    visible.scalars.push_back(mix(pick(visible.scalars), element));
    line("memref.store ", visible.scalars.back(), ", ", pickElement());
  }
}

std::string BranchWriter::jump(size_t from, size_t to, StringRef counter) {
  Block &block = blocks[to];
  if (to > from && block.dominators.empty())
    block.dominators = blocks[from].dominators;
  else if (to > from)
    llvm::set_intersect(block.dominators, blocks[from].dominators);

  std::string operands = cat(counter, ", ", visible.scalars.back());
  std::string types = "i32, i32";
  for (int64_t i = 0; i < block.numBuffers; ++i) {
    operands += ", " + pickBuffer();
    types += cat(", ", kType);
  }
  return cat("^bb", to, "(", operands, " : ", types, ")");
}

void BranchWriter::terminate(size_t index, StringRef counter) {
  if (index + 1 == blocks.size() || (index != 0 && random.oneIn(8))) {
    std::string element = value("memref.load ", pickElement());
    line("vector.print ", mix(visible.scalars.back(), element), " : i32");
    // A buffer on the stack must not be returned.
    line("return ", usesStack ? "%a" : pickBuffer(), " : ", kType);
    return;
  }

  auto jumpAhead = [&] {
    return jump(index, random.between(index + 1, blocks.size() - 1), counter);
  };
  std::string next =
      random.oneIn(8) ? jumpAhead() : jump(index, index + 1, counter);
  int64_t way = random.between(0, isManaged ? 2 : 5);
  if (way == 0) {
    line("cf.br ", next);
  } else if (way == 3) {
    std::string first = jumpAhead(), second = jumpAhead();
    line("cf.switch %w : i32, [default: ", next, ", 0: ", first,
         ", 2: ", second, "]");
  } else if (way < 3 || index == 0) {
    std::string other = jumpAhead();
    line("cf.cond_br ", pickCondition(), ", ", next, ", ", other);
  } else {
    // An edge back to a dominator changes no dominators.
    size_t header = random.between(1, index);
    while (!isIrreducible && !blocks[index].dominators.count(header))
      ++header;
    std::string less =
        value("arith.subi ", counter, ", ", integer(1), " : i32");
    std::string again =
        value("arith.cmpi sgt, ", counter, ", ", integer(0), " : i32");
    line("cf.cond_br ", again, ", ", jump(index, header, less), ", ", next);
  }
}

void BranchWriter::writeBlock(size_t index) {
  Block &block = blocks[index];
  if (isIrreducible || block.dominators.empty())
    block.dominators = {0};
  visible = {};
  for (size_t dominator : block.dominators) {
    llvm::append_range(visible.buffers, blocks[dominator].defined.buffers);
    llvm::append_range(visible.scalars, blocks[dominator].defined.scalars);
  }
  block.dominators.insert(index);
  size_t numBuffers = visible.buffers.size(),
         numScalars = visible.scalars.size();

  std::string counter;
  if (index == 0) {
    counter = integer(3);
    visible = {{"%a"}, {"%w"}};
    for (int64_t left = usesStack ? random.between(1, 2) : 0; left != 0;
         --left) {
      slots.push_back(value("memref.alloca() : memref<i32>"));
      line("memref.store ", anyInteger(), ", ", slots.back(),
           "[] : memref<i32>");
    }
  } else {
    counter = newName();
    visible.scalars.push_back(newName());
    std::string arguments =
        cat(counter, ": i32, ", visible.scalars.back(), ": i32");
    for (int64_t i = 0; i < block.numBuffers; ++i)
      arguments +=
          cat(", ", visible.buffers.emplace_back(newName()), ": ", kType);
    label(cat("^bb", index, "(", arguments, ")"));
  }
  for (int64_t left = random.between(1, 2); left != 0; --left)
    step(/*isNested=*/false);

  block.defined = {ArrayRef(visible.buffers).drop_front(numBuffers).vec(),
                   ArrayRef(visible.scalars).drop_front(numScalars).vec()};
  terminate(index, counter);
}

Sample BranchWriter::run() {
  isIrreducible = !isManaged && random.oneIn(4);
  blocks.resize(random.between(3, 6));
  for (Block &block : blocks)
    block.numBuffers = random.between(0, 2);
  for (size_t index = 0; index < blocks.size(); ++index)
    writeBlock(index);
  sample.definitions =
      finishFunction(cat("private @graph(", kParameters, ") -> ", kType));

  auto print = [&](StringRef buffer) {
    line("vector.print ",
         value("vector.transfer_read ", buffer, "[", constant(0), "], ",
               integer(0), " : ", kType, ", vector<2xi32>"),
         " : vector<2xi32>");
  };
  print(value("func.call @graph(%a, %p0, %p1, %p2, %w) : (", kTypes, ") -> ",
              kType));
  line("return");
  sample.definitions += finishFunction(cat("@f(", kParameters, ")"));

  line("%0 = arith.constant false");
  line("%1 = arith.constant true");
  line("%a = memref.get_global @g : ", kType);
  for (int64_t turn = 0; turn < 8; ++turn) {
    line("func.call @f(%a, %", turn % 2, ", %", turn / 2 % 2, ", %", turn / 4,
         ", ", integer(turn % 3), ") : (", kTypes, ") -> ()");
    print("%a");
  }
  line("return");
  sample.harness = cat("memref.global @g : ", kType, " = dense<[5, 7]>\n",
                       finishFunction("@main()"));
  return sample;
}

std::vector<Target> mlir::stress::getBranchTargets() {
  auto writeManaged = [](Random random) {
    bool usesStack = random.oneIn(4);
    return BranchWriter(random, /*isManaged=*/true, usesStack).run();
  };
  auto writeOnHeap = [](Random random) {
    return BranchWriter(random, /*isManaged=*/false, /*usesStack=*/false).run();
  };
  auto writeOnStack = [](Random random) {
    return BranchWriter(random, /*isManaged=*/false, /*usesStack=*/true).run();
  };
  return {{"buffer-deallocation-pipeline",
           {"buffer-deallocation-pipeline",
            "buffer-deallocation-pipeline{private-function-dynamic-ownership}"},
           writeManaged,
           "",
           "",
           /*freesAll=*/true},
          getFunctionTarget("buffer-hoisting", {}, writeOnHeap),
          getFunctionTarget("buffer-loop-hoisting", {}, writeOnHeap),
          getFunctionTarget("promote-buffers-to-stack", {}, writeOnHeap),
          {"mem2reg", {"mem2reg", "sroa,mem2reg"}, writeOnStack},
          {"canonicalize", {"canonicalize", "cse,canonicalize"}, writeOnStack},
          {"inline", {"inline"}, writeOnStack}};
}
