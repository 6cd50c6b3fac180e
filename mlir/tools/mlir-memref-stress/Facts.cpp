//===- Facts.cpp - Checks what a program states of its memrefs ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A false fact changes no value until a compiler uses it, so the interpreter
// checks each one itself.
//
// In a call, a memref argument with attributes gets a new Promise, which the
// views of it inherit. That says which pointers are based on the argument. For
// llvm.noalias, the promise records how each cell of the buffer is accessed
// until the call returns. It is broken by a cell that is written, and is
// accessed both through the argument and otherwise.
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;
using namespace mlir::stress::ir;

/// The bits of an entry of `Promise::accesses`.
static constexpr uint8_t kThrough = 1, kOtherwise = 2, kWritten = 4;

/// Returns the text of the attributes of each argument, if any has some.
static SmallVector<StringRef> getArgumentAttributes(const Op &function) {
  SmallVector<StringRef> all;
  StringRef text = function.getAttribute("arg_attrs");
  unsigned depth = 0;
  for (size_t at = 0, start = 0;
       at < text.size() && (depth != 0 || text[at] != ']'); ++at) {
    if (text[at] == '{' && depth++ == 0)
      start = at + 1;
    if (text[at] == '}' && --depth == 0)
      all.push_back(text.slice(start, at));
  }
  return all;
}

/// Returns the integer after `key` in `attributes`, or else `otherwise`.
static int64_t getInteger(StringRef attributes, StringRef key,
                          int64_t otherwise) {
  int64_t number;
  return attributes.split(key).second.consumeInteger(10, number) ? otherwise
                                                                 : number;
}

Value Machine::makeArena(const Op &function, StringRef attributes,
                         ArrayRef<Value> arguments) {
  int64_t size = getInteger(attributes, "ptr.arena_size = ", kDynamic);
  if (size == kDynamic) {
    // A symbol is `arg1`, or `arg1_dim0`.
    Numbers symbols;
    for (StringRef rest = attributes;
         !(rest = rest.split("\"arg").second).empty();) {
      size_t position = 0, dim = 0;
      rest.consumeInteger(10, position);
      bool isDim = rest.consume_front("_dim") && !rest.consumeInteger(10, dim);
      symbols.push_back(isDim ? arguments[position].array->sizes[dim]
                              : arguments[position].number);
    }
    StringRef before = function.properties.take_front(
        attributes.data() - function.properties.data());
    size = function.maps[before.count("affine_")].evaluate(symbols)[0];
  }
  Array arena = allocate(Buffer::Stack, size);
  arena.buffer->cellBytes = 1;
  arena.buffer->address += getInteger(attributes, "llvm.align = ", 1);
  return {0, &arrays.emplace_back(arena)};
}

Values Machine::runWithFacts(const Op &function, Values arguments) {
  SmallVector<Promise *> made;
  SmallVector<StringRef> all = getArgumentAttributes(function);
  for (auto [position, attributes] : llvm::enumerate(all)) {
    // The caller was not there when the function got its arena.
    if (position == arguments.size())
      arguments.push_back(makeArena(function, attributes, arguments));
    if (attributes.empty() || !arguments[position].array)
      continue;
    Array &array = arrays.emplace_back(*arguments[position].array);
    arguments[position].array = &array;
    if (array.getAddress() % getInteger(attributes, "llvm.align = ", 1) != 0)
      fail("violates llvm.align");

    Promise &promise = promises.emplace_back();
    promise.parent = std::exchange(array.pointer.promise, &promise);
    promise.buffer = array.buffer;
    promise.isReadOnly = attributes.contains("llvm.readonly");
    promise.isNoFree = attributes.contains("llvm.nofree");
    promise.isNoCapture = attributes.contains("llvm.nocapture");
    if (attributes.contains("llvm.noalias"))
      promise.accesses.resize(array.buffer->cells.size());
    array.buffer->promises.push_back(&promise);
    made.push_back(&promise);
  }

  Values results = runScope(function.regions[0], arguments);
  for (Promise *promise : made) {
    promise->hasEnded = true;
    promise->accesses = std::vector<uint8_t>();
    promise->buffer->promises.pop_back();
  }
  return results;
}

void Machine::checkAccess(const Array &array, const int64_t *cells,
                          bool isWrite) {
  for (const Promise *base = array.pointer.promise; base; base = base->parent) {
    if (base->hasEnded && base->isNoCapture)
      fail("violates llvm.nocapture");
    if (!base->hasEnded && base->isReadOnly && isWrite)
      fail("violates llvm.readonly");
  }
  int64_t first = cells - array.buffer->cells.data();
  for (Promise *promise : array.buffer->promises) {
    if (promise->accesses.empty())
      continue;
    const Promise *base = array.pointer.promise;
    while (base && base != promise)
      base = base->parent;
    for (int64_t i = 0; i < array.pointer.scale; ++i) {
      uint8_t &access = promise->accesses[first + i];
      access |= (base ? kThrough : kOtherwise) | (isWrite ? kWritten : 0);
      if (access == (kThrough | kOtherwise | kWritten))
        fail("violates llvm.noalias");
    }
  }
}

void Machine::checkFree(const Array &array) {
  for (const Promise *base = array.pointer.promise; base; base = base->parent)
    if (!base->hasEnded && base->isNoFree)
      fail("violates llvm.nofree");
}

void Machine::assumeAlignment(const Op &op) {
  const Array &array = getArray(op.operands[0]);
  int64_t offset = array.offset * array.pointer.scale * array.buffer->cellBytes;
  if ((array.getAddress() + offset) % op.getNumbers("alignment")[0] != 0)
    fail("states an alignment that its source does not have");
  forward(op);
}

// To LLVM, two parts of one allocation are not distinct.
void Machine::distinctObjects(const Op &op) {
  SmallVector<const Buffer *> seen;
  for (Value value : get(op.operands)) {
    if (llvm::is_contained(seen, value.array->buffer))
      fail("has two operands in one allocation");
    seen.push_back(value.array->buffer);
  }
  forward(op);
}
