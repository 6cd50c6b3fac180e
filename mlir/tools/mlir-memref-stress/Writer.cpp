//===- Writer.cpp - Writes the text of a function -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;

Target mlir::stress::getFunctionTarget(const std::string &pass,
                                       ArrayRef<const char *> options,
                                       std::function<Sample(Random)> write) {
  Target target{pass, {}, std::move(write)};
  for (StringRef option : options)
    target.variants.push_back(cat("func.func(", pass, "{", option, "})"));
  if (options.empty())
    target.variants.push_back(cat("func.func(", pass, ")"));
  return target;
}

void Writer::reopen(StringRef keyword) {
  --function.depth;
  open("} ", keyword);
}

void Writer::close(StringRef suffix) {
  --function.depth;
  line("}", suffix);
}

void Writer::label(StringRef text) {
  --function.depth;
  line(text, ":");
  ++function.depth;
}

static std::string getName(StringRef prefix, int64_t number) {
  return cat(prefix, number < 0 ? "m" : "", std::abs(number));
}

std::string Writer::constant(int64_t number) {
  function.constants.insert(number);
  return getName("%c", number);
}

std::string Writer::integer(int64_t number) {
  function.integers.insert(number);
  return getName("%k", number);
}

std::string Writer::mix(const std::string &lhs, const std::string &rhs) {
  std::string scaled = value("arith.muli ", lhs, ", ", integer(3), " : i32");
  return value("arith.addi ", scaled, ", ", rhs, " : i32");
}

std::string Writer::anyElements(int64_t count) {
  std::string text;
  for (int64_t i = 0; i < count; ++i)
    text += (i == 0 ? "" : ", ") + std::to_string(random.between(1, 999));
  return text;
}

std::string Writer::anyGlobal(StringRef head, ArrayRef<int64_t> shape) {
  std::vector<std::string> elements(product(shape));
  for (std::string &element : elements)
    element = anyElements(1);
  std::string sizes;
  for (int64_t size : shape)
    sizes += cat(size, "x");
  return cat("memref.global ", head, " : memref<", sizes, "i32> = dense<",
             nestElements(elements, shape), ">\n");
}

std::string Writer::nestElements(std::vector<std::string> elements,
                                 ArrayRef<int64_t> shape) {
  if (elements.empty())
    return "";
  for (size_t size : llvm::reverse(shape)) {
    std::vector<std::string> rows;
    for (size_t i = 0; i < elements.size(); i += size)
      rows.push_back(cat("[", list(ArrayRef(elements).slice(i, size)), "]"));
    elements = std::move(rows);
  }
  return elements.front();
}

std::string Writer::finishFunction(StringRef signature) {
  std::string text = cat("func.func ", signature, " {\n",
                         function.body.substr(0, function.constantsAt));
  for (int64_t number : function.constants)
    text += cat("  ", getName("%c", number), " = arith.constant ", number,
                " : index\n");
  for (int64_t number : function.integers)
    text += cat("  ", getName("%k", number), " = arith.constant ", number,
                " : i32\n");
  text += function.body.substr(function.constantsAt) + "}\n";
  function = Function();
  return text;
}
