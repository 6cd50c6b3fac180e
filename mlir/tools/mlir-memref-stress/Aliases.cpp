//===- Aliases.cpp - Loop nests on arguments that overlap -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The harness calls each function with separate buffers, with one buffer for
// several arguments, and with parts of it that overlap. So a pass is only right
// if it is right for whatever the function does not rule out.
//
//===----------------------------------------------------------------------===//

#include "Loops.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;

namespace {
class AliasWriter : public LoopWriter {
public:
  using LoopWriter::LoopWriter;

private:
  using Positions = std::vector<unsigned>;

  void bindInputs() override;
  std::string finishEntry(StringRef parameters) override;
  void addCalls(ArrayRef<Array> storage) override;
  /// Adds the calls in which the inputs at `members` overlap.
  void share(const Positions &members, ArrayRef<Array> storage);

  /// The sets of inputs that overlap in some call.
  std::vector<Positions> sharers;
};
} // namespace

void AliasWriter::bindInputs() {
  // The first two inputs share their memory. A third does too, or is apart from
  // both, or from one, which says nothing about the other.
  constexpr int64_t kShared = 0, kNoAlias = 1, kDistinct = 2;
  int64_t third =
      inputs.size() > 2 ? random.between(kShared, kDistinct) : kShared;
  unsigned apart = random.between(0, 1);
  sharers.push_back({0, 1});
  if (third == kShared && inputs.size() > 2)
    sharers.back().push_back(2);
  if (third == kDistinct)
    sharers.push_back({1 - apart, 2});
  if (third == kNoAlias)
    inputs.back().attributes = " {llvm.noalias}";

  inputs[0].isGlobal = random.oneIn(4);
  bool hasOffsets = inputs[0].isGlobal || random.oneIn(3);
  for (Array &input : llvm::drop_end(inputs, third == kNoAlias ? 1 : 0)) {
    input.group = 0;
    input.sizes = inputs[0].sizes;
    if (hasOffsets && !input.isGlobal)
      input.layout = cat(", strided<[", list(rowMajorStrides(input.sizes)),
                         "], offset: ?>");
  }
  // Make room in a global for the arguments to move.
  if (inputs[0].isGlobal)
    inputs[0].sizes[0] += 3;
  arrays = inputs;
  if (third == kDistinct)
    declareDistinct({apart, 2u});
}

std::string AliasWriter::finishEntry(StringRef parameters) {
  if (!random.oneIn(3))
    return LoopWriter::finishEntry(parameters);

  // All calls of a private function are in sight, and pass different values.
  std::string text = finishFunction(cat("private @nests(", parameters, ")"));
  std::string arguments;
  for (const Array &input : inputs)
    if (!input.isGlobal)
      arguments += input.name + ", ";
  line("func.call @nests(", arguments, "%n, %s) : (", getParameterTypes(),
       ") -> ()");
  line("return");
  return text + LoopWriter::finishEntry(parameters);
}

void AliasWriter::share(const Positions &members, ArrayRef<Array> storage) {
  // A memref with the identity layout can be shifted only as a view of bytes.
  const Array &first = inputs[members.front()];
  int64_t row = first.sizes.size() == 2 ? first.sizes.back() : 3;
  Array pool = storage[members.front()];
  std::string bytes, bytesType, contents;
  if (!first.isGlobal) {
    pool.sizes[0] += row;
    bytesType = cat("memref<", 4 * pool.sizes[0], "xi8>");
    bytes = value("memref.alloca() {alignment = 4} : ", bytesType);
    pool.name = value("memref.view ", bytes, "[", constant(0),
                      "][] : ", bytesType, " to ", pool.type());
    std::string symbol = cat("@pool", members.back(), " : ", pool.type());
    sample.harness += cat("memref.global ", symbol, " = dense<[",
                          anyElements(pool.sizes[0]), "]>\n");
    contents = value("memref.get_global ", symbol);
  }
  std::vector<Array> shown = {pool};
  for (unsigned i = 0; i < inputs.size(); ++i)
    if (!llvm::is_contained(members, i))
      shown.push_back(storage[i]);

  // Each argument in turn is ahead of the rest by an element, by a row, and
  // by the difference.
  std::vector<std::pair<unsigned, int64_t>> shifts = {{0, 0}};
  for (unsigned member : members)
    if (!inputs[member].isGlobal)
      for (int64_t shift : {int64_t(1), row - 1, row})
        shifts.emplace_back(member, shift);
  for (auto [ahead, shift] : shifts) {
    if (!contents.empty())
      line("memref.copy ", contents, ", ", pool.name, " : ", pool.type(),
           " to ", pool.type());
    std::vector<std::string> arguments;
    for (unsigned i = inputs[0].isGlobal ? 1 : 0; i < inputs.size(); ++i) {
      int64_t offset = i == ahead ? shift : 0;
      if (offset != 0 && inputs[i].layout.empty())
        arguments.push_back(value("memref.view ", bytes, "[",
                                  constant(4 * offset), "][] : ", bytesType,
                                  " to ", inputs[i].type()));
      else
        arguments.push_back(getArgument(
            inputs[i], llvm::is_contained(members, i) ? pool : storage[i],
            offset));
    }
    callEntry(arguments, /*turn=*/0, shown);
  }
}

void AliasWriter::addCalls(ArrayRef<Array> storage) {
  for (const Positions &members : sharers)
    share(members, storage);
}

std::vector<Target> mlir::stress::getAliasTargets() {
  std::vector<Target> targets =
      getLoopTargets([](Random random, LoopStyle style) {
        return AliasWriter(random, style).run();
      });
  // These keep the order of all accesses.
  llvm::erase_if(targets, [](const Target &target) {
    return llvm::is_contained<StringRef>(
        {"affine-loop-coalescing", "scf-for-loop-peeling",
         "scf-for-loop-range-folding", "scf-parallel-loop-tiling"},
        target.name);
  });
  return targets;
}
