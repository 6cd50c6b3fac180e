//===- PlanBufferArena.cpp - Plan the buffers of a module -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Functions are planned from the callees up, before any of them is changed.
// The buffers of a function are its allocations and, for each call, the arenas
// that the callee takes as arguments. Those that can be planned are sorted into
// arenas by their memory space and their storage, and there into sections by
// the dynamic size that they are a multiple of. `planArena` packs each section.
//
//===----------------------------------------------------------------------===//

#include "Outlining.h"
#include "Plan.h"
#include "ReturnedBuffers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/Dialect/MemRef/Arena/Passes.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Remarks.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlir::memref {
#define GEN_PASS_DEF_PLANBUFFERARENAPASS
#include "mlir/Dialect/MemRef/Arena/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

namespace {
/// Plans all functions. It changes no IR.
class Planner {
public:
  Planner(Operation *scope, const Functions &functions,
          const PlanBufferArenaPassOptions &options);

  /// Returns true if `value` is an allocation that goes into an arena.
  bool isPlanned(Value value) const { return planned.contains(value); }
  /// Returns true if `value` may hold the address of one.
  bool mayBePlanned(Value value);

  /// In the order of `Functions::getBottomUp`.
  std::deque<Plan> plans;
  /// The hints that some addresses are distinct, and their operands that may be
  /// in an arena.
  SmallVector<std::pair<Operation *, llvm::BitVector>> hints;
  /// Whether buffer deallocation seems to have run.
  bool hasDeallocations = false;

private:
  void addBuffers(Plan &plan);
  void addArenas(Plan &plan);
  /// Returns where `buffer` is to go, and sets `whyHeap` if that is not what
  /// the user asked for.
  ArenaKind chooseKind(const Plan &plan, const Buffer &buffer,
                       ArrayRef<unsigned> reentries, StringRef &whyHeap) const;
  bool hasMixedDeallocation(const Function &function);
  void findUsers(Plan &plan);
  InArena classify(Value freed);
  const DataLayout &getLayout(const Plan &plan);

  PlanBufferArenaPassOptions options;
  Lifetimes lifetimes;
  BufferSizes sizes;
  BufferAliasAnalysis aliases;
  DenseMap<Operation *, std::unique_ptr<DataLayout>> layouts;
  DenseMap<const Function *, const Plan *> planOfFunction;
  /// The functions that may pass a view of an arena to a guarded deallocation.
  DenseSet<const Function *> seemToFreeArenas;
  ArenaBudget budget;
  /// The planned allocations, and once it is needed, all that may hold one.
  DenseSet<Value> planned;
  std::optional<DenseSet<Value>> copies;
};
} // namespace

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

/// Returns true if `quantity` is known before `op` of the entry block starts.
static bool isKnownBefore(const Quantity &quantity, Operation *op) {
  Value value = quantity.value;
  Operation *definition = value.getDefiningOp();
  return value.getParentBlock() == op->getBlock() &&
         (!definition || definition->isBeforeInBlock(op));
}

static bool isKnownBefore(const Unit *unit, Operation *op) {
  return !unit || unit->allQuantities([&](const Quantity &quantity) {
    return isKnownBefore(quantity, op);
  });
}

/// Returns true if `quantity` is compared with something, as it is by a program
/// that allocates only if the size is reasonable.
static bool isTested(const Quantity &quantity) {
  auto isCompared = [](Value value) {
    return llvm::any_of(value.getUsers(), llvm::IsaPred<arith::CmpIOp>);
  };
  if (!quantity.dim)
    return isCompared(quantity.value);
  return llvm::any_of(quantity.value.getUsers(), [&](Operation *user) {
    return isa<DimOp>(user) && isCompared(user->getResult(0));
  });
}

/// Returns true if `unit` may be far too large where no buffer needs it. The
/// size of a memref that exists is not.
static bool mayBeGuarded(const Unit &unit) {
  bool isOneSize = llvm::all_of(unit.terms, [](const Unit::Term &term) {
    return term.factors.size() == 1 && term.factors.front().dim;
  });
  return !isOneSize && !unit.allQuantities([](const Quantity &quantity) {
    return !isTested(quantity);
  });
}

/// Leaves the dynamic buffers of `plan` whose size cannot be allocated ahead.
static void checkUnits(Plan &plan) {
  const Timeline &timeline = plan.function->timeline;
  DenseMap<const Unit *, bool> isSafe;
  for (Buffer &buffer : plan.buffers) {
    const Timeline::Context &context = timeline[buffer.time].context;
    if (!buffer.whyLeft.empty() || !buffer.size.unit)
      continue;
    if (!isKnownBefore(buffer.size.unit, context.top))
      buffer.whyLeft = "its size is computed in a loop or a branch";
    else if (!context.isConditional)
      isSafe[buffer.size.unit] = true;
  }
  for (Buffer &buffer : plan.buffers) {
    if (!buffer.whyLeft.empty() || !buffer.size.unit)
      continue;
    auto [it, isNew] = isSafe.try_emplace(buffer.size.unit);
    if (isNew)
      it->second = !mayBeGuarded(*buffer.size.unit);
    if (!it->second)
      buffer.whyLeft = "a test of its size may decide whether it is allocated";
  }
}

const DataLayout &Planner::getLayout(const Plan &plan) {
  Operation *parent = plan.function->op->getParentOp();
  std::unique_ptr<DataLayout> &layout = layouts[parent];
  if (!layout)
    layout = std::make_unique<DataLayout>(DataLayout::closest(parent));
  return *layout;
}

void Planner::addBuffers(Plan &plan) {
  Function &function = *plan.function;
  const DataLayout &layout = getLayout(plan);
  sizes.addFunction(function.op);
  plan.callsPublicFunction =
      function.isRecursive ||
      llvm::any_of(function.calls, [&](const Function::Call &call) {
        return call.callee->isVisible || call.callee->hasOtherUses ||
               planOfFunction.lookup(call.callee)->callsPublicFunction;
      });
  for (const Lifetime &lifetime : lifetimes.compute(function.timeline)) {
    Buffer &buffer = plan.buffers.emplace_back(lifetime);
    auto op = cast<AllocOp>(buffer.op);
    buffer.memorySpace = op.getType().getMemorySpace();
    if (!function.isPlanned)
      buffer.whyLeft = "it is not in a func.func of a builtin.module";
    // A public function may get only one pointer, which is the one to free.
    if (buffer.whyLeft.empty() && buffer.seemsFreedByCallee &&
        plan.callsPublicFunction)
      buffer.whyLeft = "a public callee may seem to free it";
    if (buffer.whyLeft.empty())
      buffer.whyLeft = sizes.measure(op, layout, buffer.size, buffer.alignment);
    if (buffer.isCarried) {
      Buffer spare = buffer;
      spare.isSpare = true;
      plan.buffers.push_back(spare);
    }
  }

  for (const Function::Call &call : function.calls) {
    const Plan *callee = planOfFunction.lookup(call.callee);
    if (!callee)
      continue;
    const Timeline::Point &point = function.timeline[call.time];
    StringRef whyLeft = checkContext(point);
    if (seemToFreeArenas.contains(call.callee)) {
      // Such a function may get only one pointer, which has to be the allocated
      // one for a calling convention to accept the call.
      if (call.callee->isVisible)
        whyLeft = "the callee is public, and compares a pointer that it frees "
                  "with its arena";
      else
        seemToFreeArenas.insert(&function);
    }
    for (const Arena &arena : callee->arenas) {
      if (arena.kind != ArenaKind::Argument)
        continue;
      Buffer &buffer = plan.buffers.emplace_back(
          Lifetime{point.op, call.time, call.time, call.time, whyLeft});
      buffer.calleeArena = &arena;
      buffer.memorySpace = arena.memorySpace;
      buffer.alignment = arena.alignment;
      for (const Section &section : arena.sections)
        if (buffer.whyLeft.empty())
          buffer.whyLeft = sizes.addAtCall(buffer.size, section.size,
                                           point.op->getOperands());
    }
  }
  llvm::sort(plan.buffers, [](const Buffer &lhs, const Buffer &rhs) {
    return std::tie(lhs.time, lhs.calleeArena, rhs.isSpare) <
           std::tie(rhs.time, rhs.calleeArena, lhs.isSpare);
  });
  checkUnits(plan);
}

//===----------------------------------------------------------------------===//
// Arenas
//===----------------------------------------------------------------------===//

/// Returns why `function` must keep its signature, or nothing.
static StringRef checkSignature(Function &function) {
  if (function.hasOtherUses)
    return "the function has uses other than calls";
  if (function.isRecursive)
    return "the function is recursive";
  if (function.isVisible && function.op.getName() == "main")
    return "the signature of main is fixed";
  return "";
}

ArenaKind Planner::chooseKind(const Plan &plan, const Buffer &buffer,
                              ArrayRef<unsigned> reentries,
                              StringRef &whyHeap) const {
  Function &function = *plan.function;
  const Unit *unit = buffer.size.unit;
  whyHeap = checkSignature(function);
  if (whyHeap.empty() &&
      (!plan.isEntryPoint || options.storage == ArenaStorage::Argument)) {
    if (isKnownBefore(unit, &function.op.front().front()) &&
        !(unit && plan.isEntryPoint && unit->hasNegativeTerm()))
      return ArenaKind::Argument;
    whyHeap = "its size is no sum of products of the arguments";
  }
  if (options.storage == ArenaStorage::Heap)
    whyHeap = "";
  if (options.storage != ArenaStorage::Global)
    return ArenaKind::Heap;

  const unsigned *reentry = llvm::lower_bound(reentries, buffer.first);
  if (unit)
    whyHeap = "its size is dynamic";
  else if (function.mayRunInParallel)
    whyHeap = "the function may run in parallel";
  else if (reentry != reentries.end() && *reentry <= buffer.last)
    whyHeap = "it is live during a recursive call";
  else
    return ArenaKind::Global;
  return ArenaKind::Heap;
}

/// Returns true if `arena` would only allocate its one buffer in another way.
static bool gainsNothing(const Arena &arena, const Timeline &timeline) {
  if (arena.kind != ArenaKind::Heap || arena.sections.size() != 1 ||
      arena.sections.front().buffers.size() != 1)
    return false;
  const Buffer &buffer = *arena.sections.front().buffers.front();
  if (buffer.op != timeline[buffer.time].context.top || buffer.calleeArena)
    return false;
  // An arena from an earlier run stays. So does a buffer whose size is found
  // out on the way, which would be held to the end.
  MemRefType type = cast<AllocOp>(buffer.op).getType();
  return (type.getRank() == 1 && type.getElementType().isInteger(8)) ||
         !isKnownBefore(buffer.size.unit, timeline[0].op);
}

void Planner::addArenas(Plan &plan) {
  Function &function = *plan.function;
  SmallVector<unsigned> reentries;
  for (const Function::Call &call : function.calls)
    if (function.isReenteredBy(call))
      reentries.push_back(call.time);

  // A section joins the last arena of its kind if its unit is known by then. A
  // function that only the module calls takes each section as an argument, so
  // that its callers can plan it with their own.
  using Key = std::pair<Attribute, unsigned>;
  DenseMap<Key, unsigned> lastArenas;
  DenseMap<std::pair<Key, const Unit *>, std::pair<unsigned, unsigned>>
      sections;
  for (Buffer &buffer : plan.buffers) {
    if (!buffer.whyLeft.empty())
      continue;
    StringRef whyHeap;
    ArenaKind kind = chooseKind(plan, buffer, reentries, whyHeap);
    const Unit *unit = buffer.size.unit;
    Key key = {buffer.memorySpace, static_cast<unsigned>(kind)};
    auto [section, isNew] = sections.try_emplace({key, unit});
    if (isNew) {
      auto [last, isFirst] = lastArenas.try_emplace(key);
      if (isFirst || (kind == ArenaKind::Argument && !plan.isEntryPoint) ||
          !isKnownBefore(unit, plan.arenas[last->second].start)) {
        last->second = plan.arenas.size();
        Arena &arena = plan.arenas.emplace_back();
        arena.kind = kind;
        arena.memorySpace = buffer.memorySpace;
        arena.start = function.timeline[buffer.time].context.top;
        arena.whyHeap = kind == ArenaKind::Heap ? whyHeap : "";
      }
      Arena &arena = plan.arenas[last->second];
      section->second = {last->second, arena.sections.size()};
      arena.sections.emplace_back().size.unit = unit;
    }
    plan.arenas[section->second.first]
        .sections[section->second.second]
        .buffers.push_back(&buffer);
  }

  uint64_t indexBits = getLayout(plan).getTypeSizeInBits(
      IndexType::get(function.op->getContext()));
  uint64_t maxBytes = llvm::maxIntN(std::clamp<uint64_t>(indexBits, 1, 63));
  llvm::erase_if(plan.arenas, [&](Arena &arena) {
    for (Section &section : arena.sections)
      if (!section.size.unit)
        std::swap(section, arena.sections.front());
    StringRef whyLeft;
    if (gainsNothing(arena, function.timeline))
      whyLeft = "no other buffer would be in its arena";
    else if (failed(placeBuffers(arena, maxBytes, options.strategy, budget)))
      whyLeft = "the arena would be too large";
    for (Section &section : arena.sections)
      for (Buffer *buffer : section.buffers)
        buffer->whyLeft = whyLeft;
    return !whyLeft.empty();
  });
  for (Buffer &buffer : plan.buffers)
    if (buffer.whyLeft.empty() && !buffer.calleeArena)
      planned.insert(buffer.op->getResult(0));
}

//===----------------------------------------------------------------------===//
// Ops that take buffers for allocations
//===----------------------------------------------------------------------===//

bool Planner::mayBePlanned(Value value) {
  if (!copies) {
    copies.emplace();
    AddressFlow::Search search(lifetimes.getFlow());
    for (Value buffer : planned)
      copies->insert_range(search.findCopies(buffer));
  }
  return copies->contains(value);
}

InArena Planner::classify(Value freed) {
  if (freed.getDefiningOp<AllocOp>())
    return planned.contains(freed) ? InArena::Always : InArena::Never;
  if (!mayBePlanned(freed))
    return InArena::Never;
  return llvm::all_of(aliases.getOrigins(freed),
                      [&](Value origin) { return planned.contains(origin); })
             ? InArena::Always
             : InArena::Maybe;
}

/// Needs only the plan of `function`, and may err on the side of true.
bool Planner::hasMixedDeallocation(const Function &function) {
  auto isMixed = [&](OpOperand &freed) {
    if (freed.get().getDefiningOp<AllocOp>())
      return false;
    ArrayRef<Value> origins = aliases.getOrigins(freed.get());
    return llvm::any_of(origins,
                        [&](Value origin) {
                          return planned.contains(origin) ||
                                 classifyRoot(origin) == RootKind::Unknown;
                        }) &&
           llvm::any_of(origins, [&](Value origin) {
             return !planned.contains(origin);
           });
  };
  return llvm::any_of(function.timeline.getPoints(),
                      [&](const Timeline::Point &point) {
                        std::optional<MutableArrayRef<OpOperand>> freed =
                            getFreedOperands(point.op);
                        return freed && llvm::any_of(*freed, isMixed);
                      });
}

void Planner::findUsers(Plan &plan) {
  for (const Timeline::Point &point : plan.function->timeline.getPoints()) {
    Operation *op = point.op;
    if (op->hasTrait<OpTrait::DistinctObjectsTrait>()) {
      llvm::BitVector operands;
      for (Value operand : op->getOperands())
        operands.push_back(mayBePlanned(operand));
      if (operands.any())
        hints.emplace_back(op, operands);
    }

    std::optional<MutableArrayRef<OpOperand>> freed = getFreedOperands(op);
    if (!freed)
      continue;
    hasDeallocations |=
        !op->hasAttr(bufferization::BufferizationDialect::kManualDeallocation);
    Plan::Deallocation deallocation = {op, {}, {}};
    for (OpOperand &operand : *freed)
      deallocation.operands.push_back(classify(operand.get()));
    if (llvm::is_contained(deallocation.operands, InArena::Maybe))
      for (auto [index, arena] : llvm::enumerate(plan.arenas))
        if (!point.context.top->isBeforeInBlock(arena.start))
          deallocation.arenas.push_back(index);
    if (llvm::any_of(deallocation.operands,
                     [](InArena place) { return place != InArena::Never; }))
      plan.deallocations.push_back(std::move(deallocation));
  }
}

static SmallVector<const Timeline *> getTimelines(const Functions &functions) {
  return llvm::map_to_vector(
      functions.getBottomUp(),
      [](const Function *function) { return &function->timeline; });
}

Planner::Planner(Operation *scope, const Functions &functions,
                 const PlanBufferArenaPassOptions &options)
    : options(options), lifetimes(scope, getTimelines(functions)) {
  for (Function *function : functions.getBottomUp())
    budget.numBuffers += function->calls.size() +
                         llvm::count_if(function->timeline.getPoints(),
                                        [](const Timeline::Point &point) {
                                          return isa<AllocOp>(point.op);
                                        });
  for (Function *function : functions.getBottomUp()) {
    Plan &plan = plans.emplace_back();
    plan.function = function;
    plan.isEntryPoint = function->isVisible || !function->isCalled;
    addBuffers(plan);
    addArenas(plan);
    planOfFunction[function] = &plan;
    if (function->isCalled && hasMixedDeallocation(*function))
      seemToFreeArenas.insert(function);
  }
  for (Plan &plan : plans)
    findUsers(plan);
}

/// Takes `operands` out of `hint`. LLVM is told that its operands are in
/// different allocations, which is no longer true of those.
static void dropFromHint(Operation *hint, const llvm::BitVector &operands) {
  SmallVector<Value> kept, keptResults;
  for (OpResult result : hint->getResults()) {
    Value operand = hint->getOperand(result.getResultNumber());
    if (operands.test(result.getResultNumber())) {
      result.replaceAllUsesWith(operand);
      continue;
    }
    kept.push_back(operand);
    keptResults.push_back(result);
  }
  if (kept.size() > 1) {
    OpBuilder builder(hint);
    Operation *smaller =
        builder.create(hint->getLoc(), hint->getName().getIdentifier(), kept,
                       ValueRange(kept).getTypes(), hint->getAttrs());
    kept.assign(smaller->result_begin(), smaller->result_end());
  }
  for (auto [result, replacement] : llvm::zip_equal(keptResults, kept))
    result.replaceAllUsesWith(replacement);
  hint->erase();
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

static std::string formatBytes(const ptr::ArenaSize &size) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << size.bytes;
  for (auto [index, name] : llvm::enumerate(size.symbols))
    os << (index == 0 ? " with s" : " and s") << index << " = "
       << name.getValue();
  return text;
}

static StringRef getName(ArenaKind kind) {
  if (kind == ArenaKind::Heap)
    return "heap";
  return kind == ArenaKind::Global ? "global" : "argument";
}

static void emitRemarks(const Plan &plan, StringRef pass) {
  FunctionOpInterface function = plan.function->op;
  auto getOptions = [&](StringRef name) {
    return remark::RemarkOpts::name(name).category(pass).function(
        function.getName());
  };
  for (const Arena &arena : plan.arenas) {
    size_t numBuffers = 0;
    for (const Section &section : arena.sections)
      numBuffers += section.buffers.size();
    auto format = [&](ByteCount Section::*field) {
      return formatBytes(describeBytes(arena, field, function));
    };
    remark::passed(function.getLoc(), getOptions("Arena"))
        << remark::metric("Storage", getName(arena.kind))
        << remark::metric("Buffers", numBuffers)
        << remark::metric("Bytes", format(&Section::size))
        << remark::metric("LiveBytes", format(&Section::liveBytes))
        << remark::metric("Alignment", arena.alignment.value());
    if (!arena.whyHeap.empty())
      remark::missed(function.getLoc(), getOptions("ArenaOnHeap"))
          << remark::reason("{0}", arena.whyHeap);
  }
  for (const Buffer &buffer : plan.buffers)
    if (!buffer.whyLeft.empty() && !buffer.isSpare)
      remark::missed(
          buffer.op->getLoc(),
          getOptions(buffer.calleeArena ? "CalleeArenaLeft" : "BufferLeft"))
          << remark::reason("{0}", buffer.whyLeft);
}

namespace {
struct PlanBufferArenaPass final
    : memref::impl::PlanBufferArenaPassBase<PlanBufferArenaPass> {
  using Base::Base;

  void count(const Plan &plan) {
    for (const Buffer &buffer : plan.buffers)
      if (!buffer.calleeArena && !buffer.isSpare)
        ++(buffer.whyLeft.empty() ? numPlanned : numLeft);
    for (const Arena &arena : plan.arenas) {
      if (!arena.isStatic() ||
          (arena.kind == ArenaKind::Argument && !plan.isEntryPoint))
        continue;
      numArenaBytes += arena.sections.front().size.fixed;
      numLiveBytes += arena.sections.front().liveBytes.fixed;
    }
  }

  void runOnOperation() override {
    SymbolTableCollection symbols;
    Functions functions(getOperation(), symbols);
    if (moveReturnedBuffers(functions))
      functions = Functions(getOperation(), symbols);
    Planner planner(getOperation(), functions, {storage, strategy, outline});
    for (const Plan &plan : planner.plans) {
      count(plan);
      if (getContext().getRemarkEngine())
        emitRemarks(plan, getArgument());
    }
    for (auto &[hint, operands] : planner.hints)
      dropFromHint(hint, operands);
    bool hasOutlinedLoops = false;
    unsigned budget = kMaxOutlinedLoops;
    for (const Plan &plan : planner.plans) {
      if (!outline || plan.arenas.empty())
        continue;
      // A buffer that unknown code may keep is like any memory from elsewhere.
      DenseSet<Value> kept;
      for (const Buffer &buffer : plan.buffers)
        if (buffer.isKept)
          kept.insert(buffer.op->getResult(0));
      FunctionOpInterface function = plan.function->op;
      hasOutlinedLoops |= outlineLoops(
          function, symbols.getSymbolTable(function->getParentOp()), budget,
          [&](Value value) {
            return !kept.contains(value) && planner.isPlanned(value);
          },
          [&](Value value) {
            return !kept.contains(value) && planner.mayBePlanned(value);
          });
    }
    for (const Plan &plan : planner.plans)
      applyPlan(plan, symbols, /*isManual=*/!planner.hasDeallocations,
                hasOutlinedLoops);
  }
};
} // namespace
