//===- Lowering.h - The parts of -convert-ptr-to-spirv ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOSPIRV_LOWERING_H
#define MLIR_LIB_CONVERSION_PTRTOSPIRV_LOWERING_H

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/Transforms/SPIRVConversion.h"

namespace mlir::ptr_to_spirv {

/// Returns the storage class that a pointer of `type` points into, if any.
std::optional<spirv::StorageClass> getStorageClass(Type type);

/// Returns true if `type` points into memory that a kernel cannot change.
bool isReadOnly(Type type);

/// Returns true if SPIR-V has a cast between pointers of these types, or needs
/// none.
bool canCast(Type from, Type to);

/// Returns the size of `type` in memory, or 0 if the target cannot store it as
/// it is. The converter would emulate such a type with a wider one.
uint64_t getSize(Type type, const SPIRVTypeConverter &converter);

/// Starts the error for an op that cannot be converted.
InFlightDiagnostic refuse(Operation *op);

/// Emits an error at `op` unless the target can store a value of `type`.
LogicalResult verifyStorable(Operation *op, Type type,
                             const SPIRVTypeConverter &converter);

/// Creates the SPIR-V ops that replace one op.
class Emitter {
public:
  Emitter(Operation *op, const SPIRVTypeConverter &converter,
          OpBuilder &builder)
      : converter(converter), builder(builder), loc(op->getLoc()) {}

  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  /// Creates an op whose result has the type of its operands.
  template <typename OpTy>
  Value apply(Value lhs, Value rhs) {
    return create<OpTy>(lhs.getType(), lhs, rhs);
  }

  Value constant(Type type, int64_t value);

  Value select(Value condition, Value ifTrue, Value ifFalse);

  /// Returns the bits of `value` as a `type`.
  Value bitcast(Value value, Type type);

  /// Returns `pointer` as a pointer to a `type`.
  Value pointTo(Type type, Value pointer);

  /// Returns a pointer to the `type` that is `index` of them after `pointer`.
  Value advance(Type type, Value pointer, Value index, bool isInBounds = false);

  /// Returns the SPIR-V type that holds a value of `type` in memory.
  Type getStoredType(Type type) const;

  /// Returns a pointer to a new variable of the function.
  Value variable(Type type);

  /// Creates `for (x = initial; test(x); x = step(x));`. Neither function may
  /// create control flow.
  void loop(Value initial, function_ref<Value(Value)> test,
            function_ref<Value(Value)> step);

  /// Sets the flags of a load or a store. An alignment of 0 is that of its
  /// type.
  template <typename OpTy>
  static void setAccess(OpTy op, uint64_t alignment,
                        spirv::MemoryAccess flags = spirv::MemoryAccess::None) {
    if (alignment != 0) {
      flags = flags | spirv::MemoryAccess::Aligned;
      op.setAlignment(std::min<uint64_t>(alignment, 1 << 30));
    }
    if (flags != spirv::MemoryAccess::None)
      op.setMemoryAccess(flags);
  }

protected:
  const SPIRVTypeConverter &converter;
  OpBuilder &builder;
  Location loc;
};

/// Returns true if `op` is an access that has to be atomic.
bool isAtomic(Operation *op);

/// Emits an error unless the atomic access `op` can be converted.
LogicalResult verifyAtomic(Operation *op, const SPIRVTypeConverter &converter);

/// Adds patterns for the atomic accesses.
void populateAtomicPatterns(const SPIRVTypeConverter &converter,
                            RewritePatternSet &patterns);

/// Returns true if `op` is a masked access, or computes a vector of pointers.
bool hasLanes(Operation *op);

/// Emits an error unless `op`, which has lanes, can be converted.
LogicalResult verifyLanes(Operation *op, const SPIRVTypeConverter &converter);

/// Adds patterns for the ops that have lanes.
void populateLanePatterns(const SPIRVTypeConverter &converter,
                          RewritePatternSet &patterns);

/// Moves the buffers in `root` to where a kernel can have them.
void placeBuffers(Operation *root);

/// Emits an error unless the initial value of `op` can be converted.
LogicalResult verifyInitialValue(ptr::GlobalOp op);

/// Creates a constant of `type` for the initial value of `op`, and returns its
/// name.
FlatSymbolRefAttr createInitializer(OpBuilder &builder, ptr::GlobalOp op,
                                    spirv::ArrayType type);

} // namespace mlir::ptr_to_spirv

#endif // MLIR_LIB_CONVERSION_PTRTOSPIRV_LOWERING_H
