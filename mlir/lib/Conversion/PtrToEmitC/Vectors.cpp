//===- Vectors.cpp - Ops on vectors in C ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector of any rank is a list of rows. The ops are visited after those that
// give their operands, and each computes the rows of its results from those of
// its operands. An op that moves elements only says where each element of its
// result comes from, and a row that comes whole from another is that row. The
// rows of an n-D vector are put in one struct only for the ops that stay, such
// as a loop or a call.
//
//===----------------------------------------------------------------------===//

#include "Vectors.h"
#include "Numbers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

static VectorType getVectorType(Value value) {
  return cast<VectorType>(value.getType());
}

static int64_t getRowSize(VectorType type) {
  return type.getRank() ? type.getShape().back() : 1;
}

static int64_t countRows(VectorType type) {
  return type.getNumElements() / getRowSize(type);
}

namespace {
/// An element of a vector, counted in row-major order, or a scalar. Without a
/// source it is poison.
using Element = RowBuilder::Lane;
using Rows = SmallVector<Value, 1>;

class VectorLowering {
public:
  VectorLowering(ModuleOp module, CTarget &target)
      : target(target), b(target, module.getLoc()) {
    module.walk<WalkOrder::PreOrder, ForwardDominanceIterator<>>(
        [&](Operation *op) {
          if (canLower(op))
            ops.insert(op);
        });
  }

  void run() {
    for (Operation *op : ops) {
      b.setLoc(op->getLoc());
      b.setInsertionPoint(op);
      unpacked.clear();
      lowerOp(op);
    }
    // A gather that cannot be lowered keeps its addresses.
    for (Operation *op : llvm::reverse(ops))
      if (op->use_empty())
        op->erase();
  }

private:
  template <typename CallbackTy>
  static bool visitKnown(Operation *op, CallbackTy callback) {
    return llvm::TypeSwitch<Operation *, bool>(op)
        .template Case<arith::ConstantOp, arith::SelectOp, vector::BitCastOp,
                       vector::BroadcastOp, vector::DeinterleaveOp,
                       vector::ExtractOp, vector::ExtractStridedSliceOp,
                       vector::FMAOp, vector::FromElementsOp, vector::InsertOp,
                       vector::InsertStridedSliceOp, vector::InterleaveOp,
                       vector::ShapeCastOp, vector::ShuffleOp,
                       vector::ToElementsOp, vector::TransposeOp>([&](auto op) {
          callback(op);
          return true;
        })
        .Default([](Operation *) { return false; });
  }

  bool canLower(Operation *op) {
    SmallVector<Type> types(op->getOperandTypes());
    llvm::append_range(types, op->getResultTypes());
    if (llvm::none_of(types, llvm::IsaPred<VectorType>) ||
        !llvm::all_of(types,
                      [&](Type type) { return !!target.convertType(type); }))
      return false;
    if (auto constant = dyn_cast<arith::ConstantOp>(op))
      return isa<DenseIntOrFPElementsAttr>(constant.getValue());
    if (isRowAccess(op))
      return true;
    return visitKnown(op, [](auto) {}) ||
           (op->getNumResults() &&
            llvm::all_of(types, llvm::IsaPred<VectorType>) &&
            getFormula(target, op->getResult(0)));
  }

  void lowerOp(Operation *op) {
    if (visitKnown(op, [&](auto known) { this->lower(known); }))
      return;
    if (isRowAccess(op)) {
      if (Value row = lowerRowAccess(
              b, op, [&](Value operand) { return getRow(operand, 0); }))
        setRows(op->getResult(0), {row});
      return;
    }
    for (OpResult result : op->getResults())
      applyFormula(result, *getFormula(target, result));
  }

  Value getRow(Value vector, int64_t index) {
    if (auto known = rowsByValue.find(vector); known != rowsByValue.end())
      return known->second[index];
    if (getVectorType(vector).getRank() <= 1)
      return vector;
    Value &row = unpacked[{vector, index}];
    if (!row)
      row =
          createExpression(b, b.getLoc(), b.getRow(vector.getType()).getType(),
                           "{}.rows[" + llvm::itostr(index) + "]", vector);
    return row;
  }

  void setRows(Value result, const Rows &rows) {
    rowsByValue[result] = rows;
    auto stays = [&](OpOperand &use) { return !ops.contains(use.getOwner()); };
    if (llvm::none_of(result.getUses(), stays))
      return;
    Value whole = rows.front();
    if (getVectorType(result).getRank() > 1) {
      SmallVector<StringRef> holes(rows.size(), "{}");
      whole = createExpression(b, b.getLoc(), result.getType(),
                               "((" + target.spell(result.getType()) + "){{{{" +
                                   llvm::join(holes, ", ") + "}})",
                               rows);
    }
    result.replaceUsesWithIf(whole, stays);
  }

  void setEachRow(Value result, function_ref<Value(int64_t)> getResultRow) {
    Rows rows(countRows(getVectorType(result)));
    for (auto [index, row] : llvm::enumerate(rows))
      row = getResultRow(index);
    setRows(result, rows);
  }

  /// Gives `result` the elements that `getElement` names.
  void setEachElement(Value result, function_ref<Element(int64_t)> getElement) {
    Row row = b.getRow(result.getType());
    setEachRow(result, [&](int64_t index) {
      SmallVector<Element> lanes;
      for (int64_t i = 0; i < row.getSize(); ++i) {
        Element element = getElement(index * row.getSize() + i);
        if (element.source && isa<VectorType>(element.source.getType())) {
          int64_t size = getRowSize(getVectorType(element.source));
          element = {getRow(element.source, element.position / size),
                     element.position % size};
        }
        lanes.push_back(element);
      }
      return b.createRow(row, lanes);
    });
  }

  /// Does the same by the indices of each element.
  void setEachIndexed(Value result,
                      function_ref<Element(SmallVector<int64_t>)> getElement) {
    SmallVector<int64_t> strides =
        computeStrides(getVectorType(result).getShape());
    setEachElement(result, [&](int64_t position) {
      return getElement(delinearize(position, strides));
    });
  }

  static Element getElementAt(Value vector, ArrayRef<int64_t> indices) {
    return {vector, linearize(indices, computeStrides(
                                           getVectorType(vector).getShape()))};
  }

  void applyFormula(OpResult result, const Formula &formula) {
    setEachRow(result, [&](int64_t index) {
      SmallVector<Value> operands;
      for (Value operand : result.getOwner()->getOperands())
        operands.push_back(getRow(operand, index));
      return b.createElementwise(formula, b.getRow(result.getType()), operands);
    });
  }

  void lower(arith::ConstantOp op) {
    auto dense = cast<DenseElementsAttr>(op.getValue());
    SmallVector<APInt> bits;
    if (isa<FloatType>(dense.getElementType()))
      for (const APFloat &number : dense.getValues<APFloat>())
        bits.push_back(number.bitcastToAPInt());
    else
      llvm::append_range(bits, dense.getValues<APInt>());

    Row row = b.getRow(op.getType());
    Value last;
    setEachRow(op, [&](int64_t index) {
      if (!last || !dense.isSplat())
        last = b.createConstant(row, ArrayRef<APInt>(bits).slice(
                                         index * row.getSize(), row.getSize()));
      return last;
    });
  }

  void lower(arith::SelectOp op) {
    setEachRow(op, [&](int64_t index) {
      Value condition = op.getCondition();
      if (isa<VectorType>(condition.getType()))
        condition = getRow(condition, index);
      Value lhs = getRow(op.getTrueValue(), index);
      return b.createSelect(condition, lhs, getRow(op.getFalseValue(), index));
    });
  }

  void lower(vector::BitCastOp op) {
    applyFormula(op->getResult(0), {"bitcast", Formula::Bitcast, ""});
  }

  /// On an x86 without the instruction, a call of `fmaf` for each lane is slow.
  /// A `double` holds the exact product.
  void lower(vector::FMAOp op) {
    std::string isMissing = "defined(__SSE2__) && !defined(__FMA__)";
    Formula formula("muladd", Formula::Scalar, "sum");
    formula.setup = "#if " + isMissing +
                    "\ndouble sum = (double)$a * $b + $c;\n"
                    "#else\nfloat sum = fma$f($a, $b, $c);\n#endif";
    formula.hasBuiltin = spellHasBuiltin(target, "__builtin_elementwise_fma") +
                         " && !(" + isMissing + ")";
    formula.builtinText = "__builtin_elementwise_fma($a, $b, $c)";
    applyFormula(op->getResult(0), formula);
  }

  void lower(vector::BroadcastOp op) {
    auto type = dyn_cast<VectorType>(op.getSourceType());
    if (!type) {
      Value row = b.createSplat(b.getRow(op.getType()), op.getSource());
      return setEachRow(op, [&](int64_t) { return row; });
    }
    setEachIndexed(op, [&](SmallVector<int64_t> indices) {
      indices.erase(indices.begin(), indices.end() - type.getRank());
      for (auto [index, size] : llvm::zip_equal(indices, type.getShape()))
        index %= size;
      return getElementAt(op.getSource(), indices);
    });
  }

  void lower(vector::DeinterleaveOp op) {
    for (OpResult result : op->getResults())
      setEachElement(result, [&](int64_t i) -> Element {
        return {op.getSource(), 2 * i + result.getResultNumber()};
      });
  }

  void lower(vector::InterleaveOp op) {
    setEachElement(op, [&](int64_t i) -> Element {
      return {op->getOperand(i % 2), i / 2};
    });
  }

  void lower(vector::FromElementsOp op) {
    setEachElement(
        op, [&](int64_t i) -> Element { return {op->getOperand(i), 0}; });
  }

  void lower(vector::ToElementsOp op) {
    int64_t size = getRowSize(getVectorType(op.getSource()));
    for (OpResult result : op->getResults()) {
      int64_t i = result.getResultNumber();
      if (!result.use_empty())
        result.replaceAllUsesWith(b.createExtract(
            getRow(op.getSource(), i / size), b.getIndexAttr(i % size)));
    }
  }

  void lower(vector::ShapeCastOp op) {
    setEachElement(op,
                   [&](int64_t i) -> Element { return {op.getSource(), i}; });
  }

  void lower(vector::ShuffleOp op) {
    ArrayRef<int64_t> mask = op.getMask();
    int64_t slice = getVectorType(op).getNumElements() / mask.size();
    int64_t firstSize = getVectorType(op.getV1()).getNumElements();
    setEachElement(op, [&](int64_t i) -> Element {
      if (mask[i / slice] < 0)
        return {};
      int64_t position = mask[i / slice] * slice + i % slice;
      if (position < firstSize)
        return {op.getV1(), position};
      return {op.getV2(), position - firstSize};
    });
  }

  void lower(vector::TransposeOp op) {
    SmallVector<int64_t> inverse = invertPermutationVector(op.getPermutation());
    setEachIndexed(op, [&](SmallVector<int64_t> indices) {
      applyPermutationToVector(indices, inverse);
      return getElementAt(op.getVector(), indices);
    });
  }

  void lower(vector::ExtractStridedSliceOp op) {
    SmallVector<int64_t> offsets;
    op.getOffsets(offsets);
    setEachIndexed(op, [&](SmallVector<int64_t> indices) {
      for (auto [index, offset] : llvm::zip(indices, offsets))
        index += offset;
      return getElementAt(op->getOperand(0), indices);
    });
  }

  void lower(vector::InsertStridedSliceOp op) {
    SmallVector<int64_t> offsets = getI64SubArray(op.getOffsets());
    SmallVector<int64_t> sizes(op.getSourceVectorType().getShape());
    size_t rank = sizes.size();
    sizes.insert(sizes.begin(), offsets.size() - rank, 1);
    setEachIndexed(op, [&](const SmallVector<int64_t> &indices) {
      SmallVector<int64_t> inside;
      for (auto [index, offset, size] :
           llvm::zip_equal(indices, offsets, sizes)) {
        if (index < offset || index >= offset + size)
          return getElementAt(op.getDest(), indices);
        inside.push_back(index - offset);
      }
      return getElementAt(op.getValueToStore(),
                          ArrayRef<int64_t>(inside).take_back(rank));
    });
  }

  /// The rows of a vector that a position names: the group with the number
  /// `group`, which may be dynamic, among groups of `size` rows. `lane` is set
  /// if the position is that of one element.
  struct Place {
    OpFoldResult group, lane;
    int64_t size;
  };

  Place getPlace(VectorType type, SmallVector<OpFoldResult> position) {
    Place place = {{}, {}, countRows(type)};
    if (static_cast<int64_t>(position.size()) == type.getRank())
      place.lane = position.empty() ? OpFoldResult(b.getIndexAttr(0))
                                    : position.pop_back_val();
    int64_t fixed = 0;
    SmallVector<std::pair<Value, int64_t>> terms;
    for (auto [index, size] : llvm::zip(position, type.getShape())) {
      place.size /= size;
      fixed *= size;
      for (auto &term : terms)
        term.second *= size;
      // Any group will do for a position that gives poison.
      if (auto value = dyn_cast<Value>(index))
        terms.push_back({value, 1});
      else
        fixed += std::clamp<int64_t>(
            cast<IntegerAttr>(cast<Attribute>(index)).getInt(), 0, size - 1);
    }
    place.group = b.getIndexAttr(fixed);
    if (terms.empty())
      return place;
    Value sum = arith::ConstantIndexOp::create(b, fixed);
    for (auto [value, factor] : terms)
      sum = arith::AddIOp::create(
          b, sum,
          arith::MulIOp::create(b, value,
                                arith::ConstantIndexOp::create(b, factor)));
    place.group = sum;
    return place;
  }

  /// Returns `getMatch()` if `place` has the group `group`, and else `other`.
  Value choose(const Place &place, int64_t group,
               function_ref<Value()> getMatch, Value other) {
    if (auto fixed = dyn_cast<Attribute>(place.group))
      return cast<IntegerAttr>(fixed).getInt() == group ? getMatch() : other;
    if (!other)
      return getMatch();
    Value matches = arith::CmpIOp::create(
        b, arith::CmpIPredicate::eq, cast<Value>(place.group),
        arith::ConstantIndexOp::create(b, group));
    return b.createSelect(matches, getMatch(), other);
  }

  void lower(vector::ExtractOp op) {
    Value source = op->getOperand(0);
    VectorType type = op.getSourceVectorType();
    Place place = getPlace(type, op.getMixedPosition());
    auto getResultRow = [&](int64_t index) {
      Value row;
      for (int64_t group = 0; group < countRows(type) / place.size; ++group)
        row = choose(
            place, group,
            [&] { return getRow(source, group * place.size + index); }, row);
      return row;
    };
    if (!place.lane)
      return setEachRow(op, getResultRow);
    Value scalar = b.createExtract(getResultRow(0), place.lane);
    if (isa<VectorType>(op.getType()))
      return setRows(op, {b.createSplat(b.getRow(op.getType()), scalar)});
    op.getResult().replaceAllUsesWith(scalar);
  }

  void lower(vector::InsertOp op) {
    Place place = getPlace(op.getDestVectorType(), op.getMixedPosition());
    Value value = op.getValueToStore();
    if (place.lane && isa<VectorType>(value.getType()))
      value = b.createExtract(getRow(value, 0), b.getIndexAttr(0));
    setEachRow(op, [&](int64_t index) {
      Value old = getRow(op.getDest(), index);
      auto getNew = [&] {
        return place.lane ? b.createInsert(value, old, place.lane)
                          : getRow(value, index % place.size);
      };
      return choose(place, index / place.size, getNew, old);
    });
  }

  CTarget &target;
  RowBuilder b;
  llvm::SetVector<Operation *> ops;
  DenseMap<Value, Rows> rowsByValue;
  /// The rows that the current op has taken out of structs.
  DenseMap<std::pair<Value, int64_t>, Value> unpacked;
};
} // namespace

void ptr_to_emitc::lowerVectors(ModuleOp module, CTarget &target) {
  VectorLowering(module, target).run();
}
