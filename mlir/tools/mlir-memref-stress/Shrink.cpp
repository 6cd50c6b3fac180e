//===- Shrink.cpp - Reduces a sample that fails ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This edits the text, and leaves it to the parser and the interpreter to turn
// down a sample that is no longer valid.
//
//===----------------------------------------------------------------------===//

#include "Trial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir::stress;
using llvm::ArrayRef;
using llvm::StringRef;

/// The lines of a text, where an empty one stands for one that was removed.
using Lines = std::vector<std::string>;

/// Returns the names of the values in `line`, in order.
static std::vector<StringRef> getValues(StringRef line) {
  std::vector<StringRef> names;
  for (size_t at = 0; (at = line.find('%', at)) != StringRef::npos; ++at)
    names.push_back(line.slice(at, line.find_if_not(llvm::isAlnum, at + 1)));
  return names;
}

static bool definesValue(StringRef line) {
  return line.ltrim().starts_with("%");
}

/// Removes the ops without a region whose only result was used in `original`,
/// and is not any more. An op that never had a use may be what fails.
static void removeUnused(Lines &lines, const Lines &original) {
  llvm::StringSet<> usedBefore, used;
  for (size_t i = lines.size(); i-- > 0;) {
    StringRef line = lines[i];
    std::vector<StringRef> results = getValues(line.split('=').first);
    if (definesValue(line) && !line.ends_with("{") && results.size() == 1 &&
        !line.contains("func.call") && usedBefore.contains(results[0]) &&
        !used.contains(results[0]))
      lines[i].clear();
    usedBefore.insert_range(getValues(original[i]));
    used.insert_range(getValues(lines[i]));
    if (StringRef(lines[i]).starts_with("func.func"))
      used.clear();
  }
}

/// Returns the ways to do without the op that starts at line `first`.
static std::vector<Lines> getReductions(const Lines &lines, size_t first) {
  StringRef line = lines[first], op = line.ltrim();
  if (op.size() == line.size() || op.contains("arith.constant") ||
      llvm::any_of(ArrayRef<StringRef>({"}", "^", "return", "cf.", "scf.yield",
                                        "affine.yield", "scf.condition",
                                        "scf.reduce", "transform."}),
                   [&](StringRef start) { return op.starts_with(start); }) ||
      op.contains("!transform"))
    return {};

  Lines less = lines;
  std::string end = std::string(line.size() - op.size(), ' ') + "}";
  size_t next = first;
  for (bool isLast = false; !isLast; less[next++].clear())
    isLast = !StringRef(less[next]).ends_with("{") &&
             (next == first || StringRef(less[next]).starts_with(end));
  auto [head, tail] = line.split('=');
  std::vector<StringRef> results = getValues(head);
  auto usesResult = [&](StringRef user) {
    return llvm::any_of(getValues(user), [&](StringRef name) {
      return llvm::is_contained(results, name);
    });
  };
  if (!definesValue(line) || llvm::none_of(less, usesResult))
    return {less};

  // Use one of the operands instead of the results. Another index could make
  // parallel iterations overlap in a way that neither order shows.
  if (op.ends_with(": index") || op.contains("affine.apply"))
    return {};
  std::vector<Lines> reductions;
  for (StringRef operand : getValues(tail)) {
    if (operand.starts_with("%c") || op.contains(".load "))
      continue;
    for (std::string &user :
         llvm::drop_begin(reductions.emplace_back(less), next)) {
      std::string old = user;
      std::vector<StringRef> names = getValues(old);
      for (StringRef name : llvm::reverse(names))
        if (llvm::is_contained(results, name))
          user.replace(name.data() - old.data(), name.size(), operand.str());
    }
  }
  return reductions;
}

llvm::Error Trial::shrink(Sample &sample, Verdict &verdict) const {
  Lines lines;
  for (StringRef line : llvm::split(sample.definitions, '\n'))
    lines.push_back(line.str());

  for (size_t first = lines.size(); first-- > 0;) {
    for (Lines &less : getReductions(lines, first)) {
      removeUnused(less, lines);
      Sample smaller{"", sample.harness};
      for (const std::string &line : less)
        if (!line.empty())
          smaller.definitions += line + "\n";
      std::vector<Verdict> verdicts;
      if (llvm::Error error = run(smaller).moveInto(verdicts))
        return error;
      if (verdicts[0].kind != verdict.kind)
        continue;
      lines = std::move(less);
      sample = std::move(smaller);
      verdict = verdicts[0];
      break;
    }
  }
  return llvm::Error::success();
}
