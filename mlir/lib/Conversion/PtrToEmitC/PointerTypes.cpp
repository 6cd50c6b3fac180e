//===- PointerTypes.cpp - The types of pointers in C ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each pointer is a node of a graph, with an edge wherever one is passed on.
// What an access needs flows against the edges: the element type, and that the
// pointer is not `const`. A pointer that is needed as no type takes that of its
// sources, and one that is needed as several is a `void *`. The types are only
// for the reader: a cast is added wherever they differ.
//
// C does assume that accesses of different types do not alias. So the pointers
// that may refer to the same memory are joined in a class, as are the arguments
// of a public function. If a pointer comes from somewhere unknown, all that may
// have escaped are one class. A class that sees several types is punned.
//
//===----------------------------------------------------------------------===//

#include "Pointers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/TypeSwitch.h"
#include <deque>

using namespace mlir;
using namespace mlir::ptr_to_emitc;

std::string ptr_to_emitc::spellElement(Type type, CTarget &target) {
  if (!isa<PtrType, emitc::PointerType>(type))
    return target.spell(type);
  return target.define("pointer", [](StringRef name) {
    return "typedef void *" + name.str() + ";";
  });
}

Type ptr_to_emitc::getPointerTo(MLIRContext *context, StringRef pointee,
                                bool isConst) {
  return emitc::PointerType::get(emitc::OpaqueType::get(
      context, (isConst ? "const " : "") + pointee.str()));
}

static StringRef getQualifiedPointee(Type type) {
  return cast<emitc::OpaqueType>(cast<emitc::PointerType>(type).getPointee())
      .getValue();
}

StringRef ptr_to_emitc::getPointee(Value pointer) {
  StringRef pointee = getQualifiedPointee(pointer.getType());
  pointee.consume_front("const ");
  return pointee;
}

bool ptr_to_emitc::isConst(Value pointer) {
  return getQualifiedPointee(pointer.getType()).starts_with("const ");
}

Value ptr_to_emitc::convertPointer(OpBuilder &builder, Value pointer,
                                   Type type) {
  if (pointer.getType() == type)
    return pointer;
  if (type == getPointerTo(type.getContext(), getPointee(pointer), true))
    return createExpression(builder, pointer.getLoc(), type, "{}", pointer);
  return emitc::CastOp::create(builder, pointer.getLoc(), type, pointer);
}

/// Returns the value that control flow or an op that changes no address passes
/// `use` on to, if any.
static Value getReceiver(OpOperand &use) {
  Operation *op = use.getOwner(), *parent = op->getParentOp();
  unsigned index = use.getOperandNumber();
  if (auto branch = dyn_cast<BranchOpInterface>(op))
    return *branch.getSuccessorBlockArgument(index);
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return loop.getTiedLoopResult(&use);
  if (isa<scf::ConditionOp>(op))
    return parent->getResult(index - 1);
  if (auto loop = dyn_cast<scf::WhileOp>(isa<scf::YieldOp>(op) ? parent : op))
    return loop.getBeforeArguments()[index];
  if (op->hasTrait<OpTrait::ReturnLike>() && !isa<func::ReturnOp>(op))
    return parent->getResult(index);
  if (isa<ptr::AssumeDistinctOp>(op))
    return op->getResult(index);
  if (isa<arith::SelectOp, ptr::AssumeAlignmentOp, ptr::CastOp>(op))
    return op->getResult(0);
  return {};
}

/// Returns the types of the arguments and then of the results.
static SmallVector<Type> getTypes(func::FuncOp function) {
  SmallVector<Type> types(function.getArgumentTypes());
  llvm::append_range(types, function.getResultTypes());
  return types;
}

namespace {
struct Node {
  /// Null if nothing is known, and `none` if there are several.
  Type element;
  bool isFixed = false, isReadOnly = false;
  bool isWritten = false, isObserved = false;
  SmallVector<Node *, 1> sources, receivers;
  /// The pointer that this one is an offset from.
  Node *base = nullptr;

  /// Returns true if that changes the element.
  bool addElement(Type type) {
    if (!type || element == type || isa_and_present<NoneType>(element))
      return false;
    element = element ? Type(NoneType::get(type.getContext())) : type;
    return true;
  }
};

class Graph {
public:
  Graph(ModuleOp module, CTarget &target)
      : module(module), symbolTable(module), target(target) {}

  PointerFacts run() {
    for (auto function : module.getOps<func::FuncOp>())
      addSignature(function);
    module.walk([&](Operation *op) {
      for (OpResult result : op->getResults())
        if (isa<PtrType>(result.getType()))
          addDefinition(result);
      for (OpOperand &use : op->getOpOperands())
        if (isa<PtrType>(use.get().getType()))
          addUse(use);
      if (auto constant = dyn_cast<func::ConstantOp>(op))
        for (Node *node : signatures[symbolTable.lookup(constant.getValue())])
          makeOpaque(node);
    });
    propagate();
    return apply();
  }

private:
  Node *get(Value value) {
    if (auto call = value.getDefiningOp<func::CallOp>())
      return signatures[symbolTable.lookup(call.getCallee())]
                       [call.getNumOperands() +
                        cast<OpResult>(value).getResultNumber()];
    // A loop has one variable for a result and for the argument of its body.
    if (auto argument = dyn_cast<BlockArgument>(value)) {
      Operation *op = argument.getOwner()->getParentOp();
      if (auto loop = dyn_cast<scf::ForOp>(op))
        value = loop.getTiedLoopResult(argument);
      else if (isa<scf::WhileOp>(op) &&
               argument.getParentRegion()->getRegionNumber() == 1)
        value = op->getResult(argument.getArgNumber());
    }
    Node *&node = nodesByValue[value];
    return node ? node : node = &nodes.emplace_back();
  }

  void expose(Node *node) { exposed.push_back(node); }

  /// Lets code that is not seen do anything with `node`.
  void escape(Node *node) {
    node->isWritten = node->isObserved = true;
    expose(node);
  }

  /// Makes `node`, if there is one, a `void *` that escapes.
  Node *makeOpaque(Node *node) {
    if (node) {
      node->element = {};
      node->isFixed = true;
      node->isReadOnly = false;
      hasUnknownSource = true;
      escape(node);
    }
    return node;
  }

  void fix(Node *node, Type element) {
    element = getElementTypeOrSelf(element);
    node->element = target.convertType(element) ? element : Type();
    node->isFixed = true;
  }

  /// The nodes of the arguments come first, and are null for other types.
  void addSignature(func::FuncOp function) {
    SmallVector<Node *> &signature = signatures[function];
    SmallVector<Type> types = getTypes(function);
    Node *arguments = &nodes.emplace_back();
    for (auto [index, type] : llvm::enumerate(types)) {
      Node *&node = signature.emplace_back();
      if (!isa<PtrType>(type))
        continue;
      unsigned count = function.getNumArguments();
      bool isArgument = index < count;
      node = isArgument && !function.isExternal()
                 ? get(function.getArgument(index))
                 : &nodes.emplace_back();
      NamedAttrList attrs(isArgument
                              ? function.getArgAttrDict(index)
                              : function.getResultAttrDict(index - count));
      node->isReadOnly = !!attrs.get("llvm.readonly");
      if (auto recorded =
              dyn_cast_if_present<TypeAttr>(attrs.get("emitc.memref_type")))
        fix(node, getElementTypeOrSelf(recorded.getValue()));
      if (function.isExternal() || (!function.isPrivate() && !isArgument))
        escape(node);
      else if (!function.isPrivate())
        expose(node);
      if (isArgument && !function.isPrivate())
        classes.unionSets(arguments, node);
      hasUnknownSource |= !isArgument && function.isExternal();
    }
  }

  void addBase(Node *node, Value base) {
    node->base = get(base);
    classes.unionSets(node, node->base);
  }

  void addDefinition(OpResult result) {
    Node *node = get(result);
    llvm::TypeSwitch<Operation *>(result.getOwner())
        .Case([&](ptr::AllocOp op) { fix(node, op.getElementType()); })
        .Case([&](ptr::AllocaOp op) {
          fix(node, op.getElementType());
          typesInMemory.emplace_back(node, op.getElementType());
        })
        .Case([&](ptr::AddressOfOp op) {
          auto global = symbolTable.lookup<ptr::GlobalOp>(op.getName());
          fix(node, global.getElementType());
          typesInMemory.emplace_back(node, global.getElementType());
          node->isReadOnly = global.getConstant();
          classes.unionSets(node,
                            globals.try_emplace(global, node).first->second);
          if (global.isPublic() || global.getExternal()) {
            expose(node);
            hasUnknownSource |= !global.getConstant();
          }
        })
        .Case([&](ptr::ElementPtrOp op) {
          fix(node, op.getElementType());
          addBase(node, op.getBase());
          addNeed(node->base, op.getElementType());
        })
        .Case([&](ptr::ConstantOp op) {
          node->isFixed = node->isWritten = true;
          if (!isa<ptr::NullAttr>(op.getValue()))
            makeOpaque(node);
        })
        .Case([&](ptr::PtrAddOp op) {
          addBase(node, op.getBase());
          typesInMemory.emplace_back(node,
                                     IntegerType::get(op.getContext(), 8));
        })
        .Case<arith::SelectOp, func::CallOp, ptr::AssumeAlignmentOp,
              ptr::AssumeDistinctOp, ptr::CastOp>([](Operation *) {})
        .Default([&](Operation *op) {
          if (getUsedElement(op))
            node->isWritten = getEffect(op) == Effect::Write;
          else if (!op->getNumRegions())
            makeOpaque(node);
        });
  }

  /// The caller of a function may keep any type in the bytes that it passes.
  void noteBytes(Node *node, Type element) {
    if (node->isFixed && element && node->element && node->element != element &&
        node->element.isInteger(8))
      typesInMemory.emplace_back(node, node->element);
  }

  void addNeed(Node *node, Type element) {
    noteBytes(node, getElementTypeOrSelf(element));
    if (!node->isFixed)
      node->addElement(getElementTypeOrSelf(element));
  }

  void addAccess(Node *node, Type element, bool isWrite, bool isTyped = true) {
    addNeed(node, element);
    node->isWritten |= isWrite;
    // A character may alias anything.
    if (isTyped && !element.isInteger(8))
      typesInMemory.emplace_back(node, element);
  }

  void addEdge(OpOperand &use, Node *receiver) {
    Node *source = get(use.get());
    source->receivers.push_back(receiver);
    receiver->sources.push_back(source);
    classes.unionSets(source, receiver);
    edges.emplace_back(&use, receiver);
  }

  void addUse(OpOperand &use) {
    Operation *op = use.getOwner();
    unsigned index = use.getOperandNumber();
    Operation *def = use.get().getDefiningOp();
    if (def && getUsedElement(def))
      return;
    Node *node = get(use.get());
    if (Value receiver = getReceiver(use))
      return addEdge(use, get(receiver));
    if (auto call = dyn_cast<func::CallOp>(op))
      return addEdge(use,
                     signatures[symbolTable.lookup(call.getCallee())][index]);
    if (isa<func::ReturnOp>(op)) {
      auto function = cast<func::FuncOp>(op->getParentOp());
      return addEdge(use,
                     signatures[function][function.getNumArguments() + index]);
    }
    if (Type element = getUsedElement(op))
      return addAccess(node, element, getEffect(op) == Effect::Write, false);
    if (auto number = op->getAttrOfType<TypeAttr>(kFloatTypeAttrName)) {
      typesInMemory.emplace_back(node, getAtomicType(op));
      return addAccess(node, number.getValue(), !isa<ptr::LoadOp>(op));
    }
    if (Type element = getAtomicType(op);
        element && (!isa<ptr::StoreOp>(op) || index != 0))
      return addAccess(node, element, !isa<ptr::LoadOp>(op));
    if (isa<ptr::LoadOp>(op))
      return addAccess(node, op->getResult(0).getType(), /*isWrite=*/false);
    if (isa<ptr::StoreOp>(op) && index == 1)
      return addAccess(node, op->getOperand(0).getType(), /*isWrite=*/true);
    if (auto copy = dyn_cast<ptr::MemcpyOp>(op))
      return addAccess(node, copy.getElementType(), index == 0, false);
    node->isWritten |= isa<ptr::DeallocOp>(op);
    node->isObserved |= isa<ptr::CmpOp, ptr::PtrDiffOp>(op);
    if (isa<ptr::CastIntOp>(op))
      escape(node);
    else if (!isa<ptr::CmpOp, ptr::DeallocOp, ptr::ElementPtrOp, ptr::PtrAddOp,
                  ptr::PtrDiffOp>(op))
      addEdge(use, makeOpaque(&nodes.emplace_back()));
  }

  void propagate() {
    SmallVector<Node *> all(llvm::make_pointer_range(nodes)), worklist = all;
    auto pass = [&](Node *node, Node *source, Type element) {
      noteBytes(source, element);
      bool isWritten = node->isWritten && !node->isReadOnly;
      bool changed = (isWritten && !source->isWritten) ||
                     (node->isObserved && !source->isObserved);
      source->isWritten |= isWritten;
      source->isObserved |= node->isObserved;
      if ((!source->isFixed && source->addElement(element)) || changed)
        worklist.push_back(source);
    };
    while (!worklist.empty()) {
      Node *node = worklist.pop_back_val();
      for (Node *source : node->sources)
        pass(node, source, node->element);
      if (node->base)
        pass(node, node->base, Type());
    }
    for (Node *node : all)
      node->isFixed |= !!node->element;
    for (worklist = all; !worklist.empty();) {
      Node *node = worklist.pop_back_val();
      for (Node *receiver : node->receivers)
        if (!receiver->isFixed && receiver->addElement(node->element))
          worklist.push_back(receiver);
    }
  }

  Type getType(Node *node) {
    bool isTyped = node->element && !isa<NoneType>(node->element);
    return getPointerTo(module.getContext(),
                        isTyped ? spellElement(node->element, target) : "void",
                        node->isReadOnly || !node->isWritten);
  }

  PointerFacts apply() {
    if (hasUnknownSource)
      for (Node *node : exposed)
        classes.unionSets(exposed.front(), node);
    DenseMap<Node *, Type> firstTypes;
    DenseSet<Node *> punned;
    for (auto [node, type] : typesInMemory) {
      Node *leader = classes.getOrInsertLeaderValue(node);
      if (firstTypes.try_emplace(leader, type).first->second != type)
        punned.insert(leader);
    }
    PointerFacts facts;
    auto assign = [&](Value value) {
      if (!isa<PtrType>(value.getType()))
        return;
      Node *node = get(value);
      value.setType(getType(node));
      if (node->isObserved)
        facts.observed.insert(value);
      if (punned.contains(classes.getOrInsertLeaderValue(node)))
        facts.punned.insert(value);
    };
    module.walk([&](Block *block) {
      llvm::for_each(block->getArguments(), assign);
      for (Operation &op : *block)
        llvm::for_each(op.getResults(), assign);
    });
    for (auto [use, receiver] : edges) {
      OpBuilder builder(use->getOwner());
      use->set(convertPointer(builder, use->get(), getType(receiver)));
    }
    for (auto function : module.getOps<func::FuncOp>()) {
      SmallVector<Type> types = getTypes(function);
      for (auto [type, node] : llvm::zip_equal(types, signatures[function]))
        type = node ? getType(node) : type;
      unsigned count = function.getNumArguments();
      function.setFunctionType(FunctionType::get(
          module.getContext(), ArrayRef(types).take_front(count),
          ArrayRef(types).drop_front(count)));
    }
    return facts;
  }

  ModuleOp module;
  SymbolTable symbolTable;
  CTarget &target;
  SmallVector<Node *> exposed;
  bool hasUnknownSource = false;
  std::deque<Node> nodes;
  DenseMap<Value, Node *> nodesByValue;
  DenseMap<Operation *, Node *> globals;
  DenseMap<Operation *, SmallVector<Node *>> signatures;
  SmallVector<std::pair<OpOperand *, Node *>> edges;
  SmallVector<std::pair<Node *, Type>> typesInMemory;
  llvm::EquivalenceClasses<Node *> classes;
};
} // namespace

PointerFacts ptr_to_emitc::assignPointerTypes(ModuleOp module,
                                              CTarget &target) {
  return Graph(module, target).run();
}
