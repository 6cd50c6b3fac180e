//===- Machine.h - The state of the interpreter -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_MACHINE_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_MACHINE_H

#include "Interpreter.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <deque>

namespace mlir::stress::ir {

struct Buffer;

/// What the attributes of a memref argument state, in one call.
struct Promise {
  /// The promise of the pointer that the caller passed, if it has one.
  const Promise *parent = nullptr;
  Buffer *buffer = nullptr;
  bool isReadOnly = false, isNoFree = false, isNoCapture = false;
  bool hasEnded = false;
  /// For `llvm.noalias`, how each cell has been accessed.
  std::vector<uint8_t> accesses;
};

struct Buffer {
  /// `Plain` holds a tensor or a vector.
  enum Kind { Heap, Stack, Global, Constant, Plain } kind;
  std::vector<int64_t> cells;
  int64_t address;
  bool isLive;
  int64_t cellBytes = 8;
  /// Those of the calls that are running.
  std::vector<Promise *> promises = {};
};

/// The aligned pointer of a memref.
struct Pointer {
  /// Its position in the cells of the buffer.
  int64_t position = 0;
  /// The cells that an element takes. Several are little-endian bytes.
  int64_t scale = 1;
  /// That of the last argument that it is based on.
  const Promise *promise = nullptr;
};

/// A memref, a tensor or a vector.
struct Array {
  /// Returns the address of the aligned pointer.
  int64_t getAddress() const {
    return buffer->address + pointer.position * buffer->cellBytes;
  }

  Buffer *buffer;
  int64_t offset;
  Numbers sizes, strides;
  Pointer pointer = {};
};

/// An integer, which is sign-extended, or an array.
struct Value {
  int64_t number = kUndefined;
  const Array *array = nullptr;
};
using Values = std::vector<Value>;

/// After an error, an op finishes with arbitrary results and no other starts.
class Machine {
public:
  Machine(const Module &module, Order order)
      : module(module), order(order), values(module.numSlots) {}
  Execution run();

private:
  using Handler = void (Machine::*)(const Op &);

  // Interpreter.cpp: values, integers and control flow.
  void fail(StringRef message);
  void failAsUnsupported();
  bool failed() const { return !result.error.empty(); }
  Values get(ArrayRef<unsigned> slots) const;
  void set(ArrayRef<unsigned> slots, ArrayRef<Value> newValues);
  void setNumber(unsigned slot, int64_t number) { values[slot] = {number}; }
  void setArray(unsigned slot, const Array &array);
  /// These fail for an integer that is not defined.
  int64_t getDefined(int64_t number);
  int64_t getNumber(unsigned slot) { return getDefined(values[slot].number); }
  Numbers getNumbers(ArrayRef<unsigned> slots);
  /// Returns the attribute `key`, with `slots` for its dynamic entries.
  Numbers getMixed(const Op &op, StringRef key, ArrayRef<unsigned> slots);
  Numbers evaluate(const Map &map, ArrayRef<unsigned> slots);
  /// Applies the binary op `name` of the arith dialect.
  int64_t combine(StringRef name, int64_t lhs, int64_t rhs, unsigned width);
  /// Computes the result of `op` from its operands, one element at a time.
  void mapElements(const Op &op,
                   llvm::function_ref<int64_t(ArrayRef<int64_t>)> compute);

  /// Returns the operands of the terminator that leaves `region`.
  Values runRegion(const Region &region, ArrayRef<Value> arguments);
  /// The same, and ends the life of the stack buffers that it allocates.
  Values runScope(const Region &region, ArrayRef<Value> arguments);
  Values runFunction(StringRef name, ArrayRef<Value> arguments);
  void runOp(const Op &op);
  /// Returns the block that a branch goes to, and passes the arguments.
  const Block &takeBranch(const Op &op, const Region &region);
  void runLoop(const Op &op, int64_t lower, int64_t upper, int64_t step,
               ArrayRef<unsigned> inits);
  /// Returns the induction variables of each iteration of a parallel loop.
  std::vector<Values> getIterations(ArrayRef<int64_t> lower,
                                    ArrayRef<int64_t> upper,
                                    ArrayRef<int64_t> steps);

  void ignore(const Op &) {}
  void forward(const Op &op);
  void constant(const Op &op);
  void poison(const Op &op);
  void binary(const Op &op);
  void compare(const Op &op);
  void select(const Op &op);
  void castInteger(const Op &op);
  void affineApply(const Op &op);
  void delinearize(const Op &op);
  void linearize(const Op &op);
  void affineFor(const Op &op);
  void affineIf(const Op &op);
  void affineParallel(const Op &op);
  void scfFor(const Op &op);
  void scfWhile(const Op &op);
  void scfIf(const Op &op);
  void scfSwitch(const Op &op);
  void scfParallel(const Op &op);
  void scfForall(const Op &op);
  void runOnce(const Op &op);
  void call(const Op &op);

  // Arrays.cpp: memrefs, tensors and vectors.
  static void addArrayHandlers(llvm::StringMap<Handler> &handlers);
  const Array &getArray(unsigned slot) const { return *values[slot].array; }
  Array allocate(Buffer::Kind kind, ArrayRef<int64_t> sizes);
  /// Returns an array of `elements`, or full of the only one.
  Array fill(Buffer::Kind kind, ArrayRef<int64_t> sizes,
             ArrayRef<int64_t> elements);
  Array duplicate(Buffer::Kind kind, const Array &source);
  /// Gives the new buffer of `array` the elements and the alignment of `op`.
  static void place(const Op &op, const Array &array);
  /// Returns the first cell of an element, or null after an error.
  int64_t *locate(const Array &array, ArrayRef<int64_t> indices);
  int64_t read(const Array &array, ArrayRef<int64_t> indices);
  void write(const Array &array, ArrayRef<int64_t> indices, int64_t number);
  void copyElements(const Array &source, const Array &target);
  /// Returns what to write to for a destination: the memref itself, or a copy
  /// of the tensor, which becomes the result of `op`.
  Array getDestination(const Op &op, unsigned slot);
  Numbers getIndices(const Op &op, unsigned first);
  /// Applies the offsets, sizes and strides that start at operand group
  /// `segment`, and drops unit dimensions to arrive at `shape`.
  Array getSlice(const Op &op, const Array &source, unsigned segment,
                 ArrayRef<int64_t> shape);
  /// Calls `visit` with each index of a vector that a transfer does not mask
  /// off, and the index in `base` that goes with it.
  void
  forEachLane(const Op &op, const Array &base, ArrayRef<unsigned> start,
              ArrayRef<int64_t> shape,
              llvm::function_ref<void(const Numbers &, const Numbers &)> visit);

  void alloc(const Op &op);
  void dealloc(const Op &op);
  void clone(const Op &op);
  void getGlobal(const Op &op);
  void load(const Op &op);
  void store(const Op &op);
  void copy(const Op &op);
  void dim(const Op &op);
  void cast(const Op &op);
  void subview(const Op &op);
  void insertSlice(const Op &op);
  void reinterpretCast(const Op &op);
  void view(const Op &op);
  void transpose(const Op &op);
  void reshape(const Op &op);
  void extractMetadata(const Op &op);
  void extractPointer(const Op &op);
  void fromElements(const Op &op);
  void elementwise(const Op &op);
  void generic(const Op &op);
  void broadcast(const Op &op);
  void step(const Op &op);
  void createMask(const Op &op);
  void reduce(const Op &op);
  void transferRead(const Op &op);
  void transferWrite(const Op &op);
  void gatherOrScatter(const Op &op);
  void print(const Op &op);

  // Facts.cpp: attributes of arguments, and assumptions.
  /// Returns the memory for an argument whose `attributes` state its size.
  Value makeArena(const Op &function, StringRef attributes,
                  ArrayRef<Value> arguments);
  Values runWithFacts(const Op &function, Values arguments);
  void checkAccess(const Array &array, const int64_t *cells, bool isWrite);
  void checkFree(const Array &array);
  void assumeAlignment(const Op &op);
  void distinctObjects(const Op &op);

  const Module &module;
  Order order;
  /// No function is recursive, so one table holds the values of all.
  Values values;
  std::deque<Buffer> buffers;
  std::deque<Array> arrays;
  std::deque<Promise> promises;
  llvm::StringMap<Array> globals;
  /// The innermost op that is running.
  const Op *current = nullptr;
  int64_t numSteps = 0;
  Execution result;
};

} // namespace mlir::stress::ir

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_MACHINE_H
