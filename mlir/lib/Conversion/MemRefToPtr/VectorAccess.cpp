//===- VectorAccess.cpp - A vector in a memref to pointers ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ptr dialect accesses 1-D vectors, so a vector is unrolled into rows along
// its last dimension. A row that may be out of bounds is put under an `scf.if`,
// and lanes that may be are masked off. Each row then takes the first of these
// forms that fits:
//
//   1. One load or store, masked or not, if its lanes are adjacent in memory.
//   2. One gather or scatter, if it has a mask or offsets, or is scalable.
//   3. One scalar access for each lane.
//
// The first two need elements that a vector lays out as an array does, which
// leaves out `i1`, for example.
//
// A dynamic stride of the last dimension is most often 1, so it is tested at
// run time, and the access is made in two versions. The rare one takes the
// second form, as the addresses of single lanes would take registers from the
// other.
//
//===----------------------------------------------------------------------===//

#include "VectorAccess.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// Returns true if a vector of `type` is laid out like an array of it.
static bool isArrayLike(Type type) {
  unsigned bits = type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
  return type.isIndex() || (bits >= 8 && llvm::isPowerOf2_32(bits));
}

/// Returns true if a pointer into a memref of `type` is more than an address,
/// so that no vector can hold it.
static bool hasFatPointers(MemRefType type) {
  auto rules =
      dyn_cast_if_present<ptr::MemorySpaceAttrInterface>(type.getMemorySpace());
  return rules && rules.getPointerSpec();
}

/// Returns an alignment that each element of an array of `type` has.
static unsigned getElementAlignment(Type type, Operation *scope) {
  if (!isArrayLike(type))
    return 1;
  // A later pass may still narrow an index, and malloc aligns to 8 bytes.
  unsigned limit =
      type.isIndex() ? 4 : std::min(type.getIntOrFloatBitWidth() / 8, 8u);
  return std::min<uint64_t>(
      limit, DataLayout::closest(scope).getTypePreferredAlignment(type));
}

static bool isAllTrue(Value mask) {
  if (auto constant = mask.getDefiningOp<vector::ConstantMaskOp>())
    return constant.isAllOnesMask();
  return matchPattern(mask, m_One());
}

/// Returns the number of leading dimensions of `access` that are unrolled.
static size_t getNumUnrolled(const VectorAccess &access) {
  bool hasVectorElements = isa<VectorType>(
      cast<MemRefType>(access.memref.getType()).getElementType());
  return access.dims.size() -
         (hasVectorElements || access.dims.empty() ? 0 : 1);
}

Value memref_to_ptr::forEachRow(
    OpBuilder &builder, Location loc, VectorType type, size_t numOuter,
    function_ref<Value(ArrayRef<int64_t> position)> getRow) {
  if (numOuter == 0)
    return getRow({});
  Value result;
  ArrayRef<int64_t> shape = type.getShape().take_front(numOuter);
  SmallVector<int64_t> steps = computeStrides(shape);
  for (int64_t number : llvm::seq(computeProduct(shape))) {
    SmallVector<int64_t> position = delinearize(number, steps);
    Value row = getRow(position);
    if (!row)
      continue;
    if (!result)
      result = ub::PoisonOp::create(builder, loc, type);
    result = vector::InsertOp::create(builder, loc, row, result,
                                      ArrayRef<int64_t>(position));
  }
  return result;
}

bool VectorAccess::canLower() const {
  if (!isLowered(memref))
    return false;
  auto memrefType = cast<MemRefType>(memref.getType());
  Type element = memrefType.getElementType();
  size_t numUnrolled = getNumUnrolled(*this);
  ArrayRef<bool> isScalable = type.getScalableDims();
  if (llvm::is_contained(isScalable.take_front(numUnrolled), true))
    return false;
  if (isa<VectorType>(element))
    return element == VectorType::get(type.getShape().drop_front(numUnrolled),
                                      type.getElementType(),
                                      isScalable.drop_front(numUnrolled));
  // The lanes of a scalable vector cannot be accessed one by one.
  return element == type.getElementType() &&
         (!type.isScalable() ||
          (isArrayLike(element) && !hasFatPointers(memrefType)));
}

Operation *VectorAccess::takeMaskAround(OpBuilder &builder, Operation *op) {
  auto around = dyn_cast<vector::MaskOp>(op->getParentOp());
  if (!around)
    return op;
  builder.setInsertionPoint(around);
  Value outer = around.getMask();
  mask = mask ? builder.createOrFold<arith::AndIOp>(op->getLoc(), mask, outer)
              : outer;
  return around;
}

namespace {
/// The operands of the access of one row.
struct Row {
  /// The address of the first lane.
  Value start;
  /// The elements from one lane to the next, or null for 1.
  Value stride;
  Value stored, mask, passThru, offsets;
  /// That of `start`, or with explicit offsets that of each lane. It is 0 if
  /// the op states none.
  unsigned alignment = 0;
};

/// Lowers one `VectorAccess`. For a store, its methods return null.
class Emitter {
public:
  Emitter(const VectorAccess &access, OpBuilder &builder, Location loc);

  Value emit();

private:
  Value emitRows(Value stride);
  Value emitRow(ArrayRef<int64_t> position, Value stride, Value fits);
  Value emitContiguous(const Row &row);
  Value emitGather(const Row &row);
  Value emitLanes(const Row &row);
  Value emitPlain(Type type, Value address, Value stored, unsigned alignment);
  /// Emits `then` if `condition` holds or is null, and `otherwise` if not.
  Value emitIf(Value condition, function_ref<Value()> then,
               function_ref<Value()> otherwise);

  /// Returns the alignment of the row at `position`, as in `Row`.
  unsigned getRowAlignment(ArrayRef<int64_t> position) const;
  /// Returns the mask of the lanes of a row that are before the end.
  Value getLanesInBounds();
  /// Returns, for each lane, how many lanes of `mask` before it are set.
  Value countEarlierLanes(Value mask);
  /// Converts a row of integers to one of `index`.
  Value castToIndex(Value integer);
  Value getSize(unsigned dim);
  Value getPassThru(const Row &row);

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(builder, loc, value);
  }
  Value broadcast(Value scalar) {
    return vector::BroadcastOp::create(builder, loc, getRowOf(scalar.getType()),
                                       scalar);
  }
  Value both(Value lhs, Value rhs) {
    if (!lhs || !rhs)
      return lhs ? lhs : rhs;
    return builder.createOrFold<arith::AndIOp>(loc, lhs, rhs);
  }
  /// Returns a part of `whole`, which may be null.
  Value extract(Value whole, ArrayRef<int64_t> position) {
    if (!whole || position.empty())
      return whole;
    return vector::ExtractOp::create(builder, loc, whole, position);
  }
  VectorType getRowOf(Type element) const {
    return rowType.cloneWith(std::nullopt, element);
  }

  const VectorAccess &access;
  OpBuilder &builder;
  Location loc;
  MemRefType memrefType;
  Elements elements;
  size_t numUnrolled;
  VectorType rowType;
  /// The dimension along a row, unless that is an element or is 0-D.
  VectorAccess::Dim lanes;
  unsigned elementAlignment;
  /// Whether there is a second version for a stride of 1.
  bool isVersioned = false;
};
} // namespace

Emitter::Emitter(const VectorAccess &access, OpBuilder &builder, Location loc)
    : access(access), builder(builder), loc(loc),
      memrefType(cast<MemRefType>(access.memref.getType())),
      elements(builder, loc, access.memref),
      numUnrolled(getNumUnrolled(access)),
      rowType(VectorType::get(
          access.type.getShape().drop_front(numUnrolled),
          access.type.getElementType(),
          access.type.getScalableDims().drop_front(numUnrolled))),
      lanes(numUnrolled < access.dims.size() ? access.dims.back()
                                             : VectorAccess::Dim()),
      elementAlignment(getElementAlignment(elements.type, elements.metadata)) {}

Value Emitter::emit() {
  bool hasOneLane = !rowType.isScalable() && rowType.getNumElements() == 1;
  if (!lanes.position || (hasOneLane && !access.offsets))
    return emitRows(/*stride=*/nullptr);
  int64_t known = memrefType.getStridesAndOffset().first[*lanes.position];
  if (known == 1)
    return emitRows(/*stride=*/nullptr);

  Value stride = elements.metadata.getStrides()[*lanes.position];
  bool isLast = *lanes.position + 1 == memrefType.getRank();
  isVersioned = isLast && ShapedType::isDynamic(known) && !access.offsets &&
                !access.isPacked && isArrayLike(elements.type);
  if (!isVersioned)
    return emitRows(stride);
  Value isUnit = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq,
                                       stride, constant(1));
  return emitIf(
      isUnit, [&] { return emitRows(/*stride=*/nullptr); },
      [&] { return emitRows(stride); });
}

Value Emitter::emitRows(Value stride) {
  Value fits = lanes.mayOverrun ? getLanesInBounds() : Value();
  return forEachRow(builder, loc, access.type, numUnrolled,
                    [&](ArrayRef<int64_t> position) {
                      return emitRow(position, stride, fits);
                    });
}

/// `fits` is the mask of the lanes that are in bounds, or null for all.
Value Emitter::emitRow(ArrayRef<int64_t> position, Value stride, Value fits) {
  SmallVector<Value, 8> indices = access.indices;
  Value isInside;
  for (auto [dim, step] : llvm::zip(access.dims, position)) {
    if (!dim.position)
      continue;
    Value &index = indices[*dim.position];
    index = builder.createOrFold<arith::AddIOp>(loc, index, constant(step));
    if (dim.mayOverrun)
      isInside = both(isInside, builder.createOrFold<arith::CmpIOp>(
                                    loc, arith::CmpIPredicate::slt, index,
                                    getSize(*dim.position)));
  }

  Row row;
  row.stride = stride;
  row.stored = extract(access.stored, position);
  row.passThru = extract(access.passThru, position);
  row.offsets = extract(access.offsets, position);
  if (access.mask && !isAllTrue(access.mask))
    row.mask = extract(access.mask, position);
  if (row.mask && access.isPacked)
    row.offsets = countEarlierLanes(row.mask);
  row.mask = both(row.mask, fits);
  row.alignment = getRowAlignment(position);

  auto emitInside = [&] {
    row.start = elements.at(builder, loc, indices, access.bounds);
    if (isa<VectorType>(elements.type))
      return emitPlain(rowType, row.start, row.stored, row.alignment);
    if (rowType.getRank() == 0 || !isArrayLike(elements.type))
      return emitLanes(row);
    if (!row.stride && !row.offsets)
      return emitContiguous(row);
    bool isGather =
        row.mask || row.offsets || rowType.isScalable() || isVersioned;
    return isGather && !hasFatPointers(memrefType) ? emitGather(row)
                                                   : emitLanes(row);
  };
  return emitIf(isInside, emitInside,
                [&] { return row.stored ? Value() : getPassThru(row); });
}

Value Emitter::emitContiguous(const Row &row) {
  // A vector of elements is only as aligned as one of them.
  unsigned alignment = row.alignment ? row.alignment : elementAlignment;
  if (!row.mask)
    return emitPlain(rowType, row.start, row.stored, alignment);
  if (!row.stored)
    return ptr::MaskedLoadOp::create(builder, loc, rowType, row.start, row.mask,
                                     getPassThru(row), alignment);
  ptr::MaskedStoreOp::create(builder, loc, row.stored, row.start, row.mask,
                             alignment);
  return {};
}

Value Emitter::emitGather(const Row &row) {
  Value offsets = row.offsets;
  VectorType indicesType = getRowOf(builder.getIndexType());
  if (!offsets && rowType.isScalable()) {
    offsets = vector::StepOp::create(builder, loc, indicesType);
  } else if (!offsets) {
    auto steps = llvm::to_vector(llvm::seq(rowType.getNumElements()));
    offsets = arith::ConstantOp::create(builder, loc,
                                        builder.getIndexVectorAttr(steps));
  }
  // A scaled offset may not fit a narrower type.
  if (row.stride || !getElementTypeOrSelf(offsets).isSignlessInteger())
    offsets = castToIndex(offsets);
  if (row.stride)
    offsets =
        arith::MulIOp::create(builder, loc, offsets, broadcast(row.stride));
  Value pointers = elements.advance(builder, loc, row.start, offsets);

  Value mask = row.mask;
  if (!mask)
    mask = broadcast(
        arith::ConstantOp::create(builder, loc, builder.getBoolAttr(true)));
  unsigned alignment = row.alignment ? row.alignment : elementAlignment;
  if (!access.offsets)
    alignment = std::min(alignment, elementAlignment);
  if (!row.stored)
    return ptr::GatherOp::create(builder, loc, rowType, pointers, mask,
                                 getPassThru(row), alignment);
  ptr::ScatterOp::create(builder, loc, row.stored, pointers, mask, alignment);
  return {};
}

Value Emitter::emitLanes(const Row &row) {
  auto getLane = [&](Value whole, int64_t lane) -> Value {
    if (!whole)
      return {};
    SmallVector<int64_t> position(cast<VectorType>(whole.getType()).getRank(),
                                  lane);
    return vector::ExtractOp::create(builder, loc, whole,
                                     ArrayRef<int64_t>(position));
  };
  Value offsets = row.offsets ? castToIndex(row.offsets) : Value();
  Value passThru = row.mask && !row.stored ? getPassThru(row) : Value();
  SmallVector<Value> loaded;
  for (int64_t lane : llvm::seq(rowType.getNumElements())) {
    // An alignment holds for the first lane, and may be less than an element's.
    bool isAligned = access.offsets || (lane == 0 && !offsets) ||
                     row.alignment < elementAlignment;
    auto emitLane = [&] {
      Value offset = offsets ? getLane(offsets, lane) : constant(lane);
      if (row.stride)
        offset = arith::MulIOp::create(builder, loc, offset, row.stride);
      Value address = elements.advance(builder, loc, row.start, offset);
      return emitPlain(elements.type, address, getLane(row.stored, lane),
                       isAligned ? row.alignment : 0);
    };
    loaded.push_back(emitIf(getLane(row.mask, lane), emitLane,
                            [&] { return getLane(passThru, lane); }));
  }
  if (row.stored)
    return {};
  if (loaded.size() == 1)
    return broadcast(loaded.front());
  return vector::FromElementsOp::create(builder, loc, rowType,
                                        ValueRange(loaded));
}

Value Emitter::emitPlain(Type type, Value address, Value stored,
                         unsigned alignment) {
  if (!stored)
    return ptr::LoadOp::create(builder, loc, type, address, alignment,
                               /*isVolatile=*/false, access.flags.nontemporal);
  ptr::StoreOp::create(builder, loc, stored, address, alignment,
                       /*isVolatile=*/false, access.flags.nontemporal);
  return {};
}

Value Emitter::emitIf(Value condition, function_ref<Value()> then,
                      function_ref<Value()> otherwise) {
  if (!condition || matchPattern(condition, m_One()))
    return then();
  if (matchPattern(condition, m_Zero()))
    return otherwise();
  auto yield = [&](Value value) {
    scf::YieldOp::create(builder, loc,
                         value ? ValueRange(value) : ValueRange());
  };
  auto op = scf::IfOp::create(
      builder, loc, condition, [&](OpBuilder &, Location) { yield(then()); },
      [&](OpBuilder &, Location) { yield(otherwise()); });
  return access.stored ? Value() : op.getResult(0);
}

unsigned Emitter::getRowAlignment(ArrayRef<int64_t> position) const {
  unsigned alignment = access.flags.alignment;
  SmallVector<int64_t> strides = memrefType.getStridesAndOffset().first;
  for (auto [dim, step] : llvm::zip(access.dims, position)) {
    if (!dim.position || step == 0)
      continue;
    // The size of an element is a multiple of its alignment.
    int64_t stride = strides[*dim.position];
    uint64_t bytes = uint64_t(step) * elementAlignment *
                     uint64_t(ShapedType::isStatic(stride) ? stride : 1);
    if (alignment != 0)
      alignment = llvm::MinAlign(alignment, bytes);
  }
  return alignment;
}

Value Emitter::getLanesInBounds() {
  Value size = getSize(*lanes.position);
  Value left = arith::SubIOp::create(builder, loc, size,
                                     access.indices[*lanes.position]);
  if (rowType.isScalable())
    return vector::CreateMaskOp::create(
        builder, loc, getRowOf(builder.getI1Type()), ValueRange(left));
  // Unlike a `vector.create_mask` of a fixed size, every conversion to LLVM
  // takes a comparison. A narrow one is faster.
  int64_t length = rowType.getNumElements();
  left = arith::MinSIOp::create(builder, loc, left, constant(length));
  left = arith::MaxSIOp::create(builder, loc, left, constant(0));
  left = arith::IndexCastOp::create(builder, loc, builder.getI32Type(), left);
  auto numbers = llvm::to_vector(llvm::seq<int32_t>(0, length));
  Value steps = arith::ConstantOp::create(builder, loc,
                                          builder.getI32VectorAttr(numbers));
  return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::slt, steps,
                               broadcast(left));
}

Value Emitter::countEarlierLanes(Value mask) {
  VectorType type = getRowOf(builder.getI32Type());
  int64_t length = type.getNumElements();
  Value zero =
      arith::ConstantOp::create(builder, loc, builder.getZeroAttr(type));
  Value own = arith::ExtUIOp::create(builder, loc, type, mask);
  // Each step doubles the number of lanes that a lane has summed.
  Value sum = own;
  for (int64_t shift = 1; shift < length; shift *= 2) {
    auto from = llvm::to_vector(llvm::seq(length - shift, 2 * length - shift));
    Value shifted = vector::ShuffleOp::create(builder, loc, zero, sum,
                                              ArrayRef<int64_t>(from));
    sum = arith::AddIOp::create(builder, loc, sum, shifted);
  }
  return arith::SubIOp::create(builder, loc, sum, own);
}

Value Emitter::castToIndex(Value integer) {
  auto type = dyn_cast<IntegerType>(getElementTypeOrSelf(integer));
  if (!type)
    return integer;
  if (!type.isSignless())
    integer = vector::BitCastOp::create(
        builder, loc, getRowOf(builder.getIntegerType(type.getWidth())),
        integer);
  VectorType indicesType = getRowOf(builder.getIndexType());
  if (type.isUnsigned())
    return arith::IndexCastUIOp::create(builder, loc, indicesType, integer);
  return arith::IndexCastOp::create(builder, loc, indicesType, integer);
}

Value Emitter::getSize(unsigned dim) {
  if (memrefType.isDynamicDim(dim))
    return elements.metadata.getSizes()[dim];
  return constant(memrefType.getDimSize(dim));
}

Value Emitter::getPassThru(const Row &row) {
  if (row.passThru)
    return row.passThru;
  if (!access.padding)
    return ub::PoisonOp::create(builder, loc, rowType);
  if (access.padding.getType() == rowType)
    return access.padding;
  return broadcast(access.padding);
}

Value VectorAccess::lower(OpBuilder &builder, Location loc) const {
  return Emitter(*this, builder, loc).emit();
}
