//===- CResultsLowering.cpp - Results as a C struct -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM returns each field of a struct in a register of its own while it has
// any, and leaves the rules of C to the front end. This file applies them to
// the functions and calls that ask for it. It works on LLVM IR, as only then
// are the target and all calls known, whichever passes made them.
//
// A large struct is written through a hidden first parameter, `sret`. A small
// one is cut into words, each of which gets a register. Both sides convert
// between the fields and the words through a stack slot, which LLVM then
// removes.
//
//===----------------------------------------------------------------------===//

#include "CResultsLowering.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/CResults.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using mlir::LLVM::kCResultsAttrName;

namespace {
/// How the C ABI of a target returns a struct.
struct Rules {
  /// The size of an integer register.
  unsigned wordSize = 8;
  /// The largest struct in integer registers.
  unsigned maxSize = 16;
  /// Whether its size must be a power of two.
  bool needsPowerOfTwo = false;
  /// The most floats or vectors of one type that get a register each.
  unsigned maxUniformFloats = 0;
  /// Whether a float and one more number get a register each.
  bool splitsFloatPairs = false;
  /// Whether a word of floats goes into a floating-point register.
  bool hasFloatWords = false;
};

/// A scalar or a vector in the bytes of a struct.
struct Field {
  Type *type;
  uint64_t offset;
  /// Its position, as for `extractvalue`.
  SmallVector<unsigned, 2> path;
};

/// Two ways to see the bytes of a result: as its struct, and as what is
/// returned in its place.
struct Plan {
  bool isInMemory() const { return words.empty(); }

  StructType *type;
  SmallVector<Field> fields, words;
  Type *returnType;
  ArrayType *bytes;
  Align alignment;
};

class Lowering {
public:
  Lowering(Module &module, const Triple &triple, Rules rules);

  void lower(CallBase *call);
  void lower(Function *function);

private:
  /// Returns nothing if LLVM returns a `type` as C does.
  std::optional<Plan> getPlan(Type *type) const;
  void collectFields(const Field &outer, SmallVectorImpl<Field> &fields) const;
  bool hasRegisterPerField(ArrayRef<Field> fields) const;
  Type *getWordType(ArrayRef<Field> fields, uint64_t offset,
                    uint64_t size) const;

  Type *getStorageType(Type *type) const;
  void store(IRBuilder<> &builder, Value *value, ArrayRef<Field> fields,
             Value *address, Align alignment) const;
  Value *load(IRBuilder<> &builder, Type *type, ArrayRef<Field> fields,
              Value *address, Align alignment) const;

  Module &module;
  DataLayout layout;
  Rules rules;
};
} // namespace

//===----------------------------------------------------------------------===//
// Classification
//===----------------------------------------------------------------------===//

/// Returns nothing for a target whose rules are not known, such as a GPU.
static std::optional<Rules> getRules(const Triple &triple) {
  Rules rules;
  rules.wordSize = triple.isArch64Bit() ? 8 : 4;
  rules.maxSize = 2 * rules.wordSize;
  if (triple.getArch() == Triple::x86_64 && !triple.isOSWindows()) {
    rules.hasFloatWords = true;
  } else if (triple.isX86()) {
    bool usesRegisters = triple.isOSWindows() || triple.isOSDarwin() ||
                         triple.isOSFreeBSD() || triple.isOSOpenBSD();
    rules.maxSize = usesRegisters ? 8 : 0;
    rules.needsPowerOfTwo = true;
  } else if (triple.isAArch64()) {
    rules.wordSize = 8;
    rules.maxSize = 16;
    rules.maxUniformFloats = 4;
  } else if (triple.isARM() || triple.isThumb()) {
    rules.maxSize = 4;
    rules.maxUniformFloats = triple.isHardFloatABI() ? 4 : 0;
  } else if (triple.isRISCV() || triple.isLoongArch()) {
    rules.splitsFloatPairs = triple.isOSLinux();
  } else if (triple.getArch() == Triple::ppc64le) {
    rules.maxUniformFloats = 8;
  } else if (triple.isPPC() || triple.isSystemZ() || triple.isWasm() ||
             triple.isMIPS32() || triple.getArch() == Triple::UnknownArch) {
    rules.maxSize = 0;
  } else {
    return std::nullopt;
  }
  return rules;
}

Lowering::Lowering(Module &module, const Triple &triple, Rules rules)
    : module(module), layout(module.getDataLayout()), rules(rules) {
  // Code generation uses the layout of the target, whatever the module has.
  if (triple.getArch() != Triple::UnknownArch)
    layout = DataLayout(triple.computeDataLayout());
}

void Lowering::collectFields(const Field &outer,
                             SmallVectorImpl<Field> &fields) const {
  auto collect = [&](unsigned index, Type *type, uint64_t offset) {
    Field inner = {type, outer.offset + offset, outer.path};
    inner.path.push_back(index);
    collectFields(inner, fields);
  };
  if (auto *type = dyn_cast<StructType>(outer.type)) {
    const StructLayout *offsets = layout.getStructLayout(type);
    for (unsigned i = 0; i < type->getNumElements(); ++i)
      collect(i, type->getElementType(i), offsets->getElementOffset(i));
  } else if (auto *array = dyn_cast<ArrayType>(outer.type)) {
    uint64_t stride = layout.getTypeAllocSize(array->getElementType());
    for (unsigned i = 0; i < array->getNumElements(); ++i)
      collect(i, array->getElementType(), i * stride);
  } else {
    fields.push_back(outer);
  }
}

bool Lowering::hasRegisterPerField(ArrayRef<Field> fields) const {
  Type *first = fields.front().type;
  uint64_t size = layout.getTypeAllocSize(first);
  auto isLikeFirst = [&](const Field &field) {
    if (!first->isVectorTy())
      return first->isFloatingPointTy() && field.type == first;
    return (size == 8 || size == 16) && field.type->isVectorTy() &&
           layout.getTypeAllocSize(field.type).getFixedValue() == size;
  };
  if (fields.size() <= rules.maxUniformFloats && all_of(fields, isLikeFirst))
    return true;

  auto isFloat = [](const Field &field) {
    return field.type->isFloatTy() || field.type->isDoubleTy();
  };
  auto isNumber = [&](const Field &field) {
    return isFloat(field) ||
           (field.type->isIntegerTy() &&
            field.type->getIntegerBitWidth() <= 8 * rules.wordSize);
  };
  return rules.splitsFloatPairs && fields.size() == 2 &&
         any_of(fields, isFloat) && all_of(fields, isNumber);
}

/// Returns the type for the register that holds `size` bytes from `offset`.
Type *Lowering::getWordType(ArrayRef<Field> fields, uint64_t offset,
                            uint64_t size) const {
  auto inWord = filter_to_vector(fields, [&](const Field &field) {
    return field.offset >= offset && field.offset < offset + size;
  });
  Type *only = inWord.size() == 1 ? inWord.front().type : nullptr;
  LLVMContext &context = module.getContext();
  auto isFloat = [&](const Field &field) {
    return field.type->isFloatingPointTy() ||
           (field.type->isVectorTy() &&
            layout.getTypeAllocSize(field.type).getFixedValue() == 8);
  };
  if (rules.hasFloatWords && all_of(inWord, isFloat)) {
    if (only && only->isFloatingPointTy())
      return only;
    return size <= 4 ? Type::getFloatTy(context) : Type::getDoubleTy(context);
  }

  // On a big-endian target, the first byte is at the top of the register.
  if (layout.isBigEndian())
    size = rules.wordSize;
  if (only && only->isIntOrPtrTy() && only == getStorageType(only) &&
      (layout.isLittleEndian() ||
       layout.getTypeAllocSize(only).getFixedValue() == size))
    return only;
  return IntegerType::get(context, 8 * size);
}

std::optional<Plan> Lowering::getPlan(Type *type) const {
  auto *structType = dyn_cast<StructType>(type);
  // C has no struct of scalable vectors.
  if (!structType || !structType->isSized() || structType->isScalableTy())
    return std::nullopt;
  Plan plan;
  plan.type = structType;
  collectFields({type, 0, {}}, plan.fields);
  if (plan.fields.size() < 2 || hasRegisterPerField(plan.fields))
    return std::nullopt;

  LLVMContext &context = module.getContext();
  uint64_t size = layout.getTypeAllocSize(type);
  plan.alignment = layout.getABITypeAlign(type);
  if (size > rules.maxSize || (rules.needsPowerOfTwo && !isPowerOf2_64(size))) {
    plan.returnType = Type::getVoidTy(context);
    plan.bytes = ArrayType::get(Type::getInt8Ty(context), size);
    return plan;
  }

  SmallVector<Type *> types;
  for (uint64_t offset = 0; offset < size; offset += rules.wordSize) {
    types.push_back(
        getWordType(plan.fields, offset,
                    std::min<uint64_t>(rules.wordSize, size - offset)));
    plan.words.push_back(
        {types.back(), offset, {static_cast<unsigned>(plan.words.size())}});
  }
  plan.returnType = StructType::get(context, types);
  if (plan.returnType == type)
    return std::nullopt;
  plan.bytes = ArrayType::get(Type::getInt8Ty(context), rules.maxSize);
  plan.alignment = std::max(plan.alignment, Align(rules.wordSize));
  return plan;
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

/// A `bool` of C fills its byte, and an `i1` of LLVM does not.
Type *Lowering::getStorageType(Type *type) const {
  if (!type->isIntegerTy())
    return type;
  return IntegerType::get(type->getContext(),
                          layout.getTypeStoreSizeInBits(type).getFixedValue());
}

void Lowering::store(IRBuilder<> &builder, Value *value, ArrayRef<Field> fields,
                     Value *address, Align alignment) const {
  for (const Field &field : fields) {
    Value *part = builder.CreateExtractValue(value, field.path);
    // Poison must not spread to the other fields of a word.
    if (!field.type->isPointerTy())
      part = builder.CreateFreeze(part);
    builder.CreateAlignedStore(
        builder.CreateZExt(part, getStorageType(field.type)),
        builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), address,
                                           field.offset),
        commonAlignment(alignment, field.offset));
  }
}

Value *Lowering::load(IRBuilder<> &builder, Type *type, ArrayRef<Field> fields,
                      Value *address, Align alignment) const {
  Value *value = PoisonValue::get(type);
  for (const Field &field : fields) {
    Value *part = builder.CreateAlignedLoad(
        getStorageType(field.type),
        builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), address,
                                           field.offset),
        commonAlignment(alignment, field.offset));
    value = builder.CreateInsertValue(
        value, builder.CreateTrunc(part, field.type), field.path);
  }
  return value;
}

static Value *createTemporary(Function *function, const Plan &plan) {
  BasicBlock &entry = function->getEntryBlock();
  AllocaInst *slot =
      IRBuilder<>(&entry, entry.begin()).CreateAlloca(plan.bytes);
  slot->setAlignment(plan.alignment);
  return slot;
}

static FunctionType *getLoweredType(FunctionType *type, const Plan &plan) {
  SmallVector<Type *> parameters;
  if (plan.isInMemory())
    parameters.push_back(PointerType::getUnqual(type->getContext()));
  append_range(parameters, type->params());
  return FunctionType::get(plan.returnType, parameters, type->isVarArg());
}

static AttributeList getLoweredAttributes(AttributeList old,
                                          unsigned numArguments,
                                          const Plan &plan) {
  LLVMContext &context = plan.type->getContext();
  AttrBuilder ofFunction(context, old.getFnAttrs());
  SmallVector<AttributeSet> ofArguments;
  if (plan.isInMemory()) {
    AttrBuilder ofResult(context);
    ofResult.addStructRetAttr(plan.bytes);
    ofResult.addAlignmentAttr(plan.alignment);
    ofResult.addAttribute(Attribute::NoAlias);
    ofArguments.push_back(AttributeSet::get(context, ofResult));
    ofFunction.removeAttribute(Attribute::Speculatable);
    if (ofFunction.contains(Attribute::Memory))
      ofFunction.addMemoryAttr(old.getMemoryEffects() |
                               MemoryEffects::argMemOnly());
  }
  for (unsigned i = 0; i < numArguments; ++i)
    ofArguments.push_back(old.getParamAttrs(i));
  return AttributeList::get(context, AttributeSet::get(context, ofFunction),
                            AttributeSet(), ofArguments);
}

void Lowering::lower(CallBase *call) {
  call->removeFnAttr(kCResultsAttrName);
  std::optional<Plan> plan = getPlan(call->getType());
  if (!plan)
    return;

  Value *slot = createTemporary(call->getFunction(), *plan);
  SmallVector<Value *> arguments;
  if (plan->isInMemory())
    arguments.push_back(slot);
  arguments.append(call->arg_begin(), call->arg_end());
  SmallVector<OperandBundleDef> bundles;
  call->getOperandBundlesAsDefs(bundles);
  FunctionType *type = getLoweredType(call->getFunctionType(), *plan);

  IRBuilder<> builder(call);
  CallBase *lowered;
  if (auto *invoke = dyn_cast<InvokeInst>(call)) {
    BasicBlock *next = invoke->getNormalDest();
    BasicBlock *edge =
        BasicBlock::Create(module.getContext(), "", call->getFunction(), next);
    next->replacePhiUsesWith(call->getParent(), edge);
    lowered = builder.CreateInvoke(type, call->getCalledOperand(), edge,
                                   invoke->getUnwindDest(), arguments, bundles);
    builder.SetInsertPoint(BranchInst::Create(next, edge));
  } else {
    lowered =
        builder.CreateCall(type, call->getCalledOperand(), arguments, bundles);
  }
  lowered->setCallingConv(call->getCallingConv());
  lowered->setAttributes(
      getLoweredAttributes(call->getAttributes(), call->arg_size(), *plan));

  store(builder, lowered, plan->words, slot, plan->alignment);
  call->replaceAllUsesWith(
      load(builder, plan->type, plan->fields, slot, plan->alignment));
  call->eraseFromParent();
}

void Lowering::lower(Function *function) {
  std::optional<Plan> plan = getPlan(function->getReturnType());
  if (!plan || !plan->isInMemory())
    function->removeFnAttr(kCResultsAttrName);
  if (!plan)
    return;

  Function *lowered =
      Function::Create(getLoweredType(function->getFunctionType(), *plan),
                       function->getLinkage(), function->getAddressSpace());
  module.getFunctionList().insert(function->getIterator(), lowered);
  lowered->copyAttributesFrom(function);
  lowered->setAttributes(getLoweredAttributes(function->getAttributes(),
                                              function->arg_size(), *plan));
  lowered->setComdat(function->getComdat());
  lowered->copyMetadata(function, /*Offset=*/0);
  lowered->takeName(function);
  lowered->splice(lowered->begin(), function);
  for (Argument &argument : function->args())
    argument.replaceAllUsesWith(
        lowered->getArg(argument.getArgNo() + (plan->isInMemory() ? 1 : 0)));
  function->replaceAllUsesWith(lowered);
  function->eraseFromParent();
  if (lowered->isDeclaration())
    return;

  Value *slot = lowered->arg_begin();
  if (!plan->isInMemory())
    slot = createTemporary(lowered, *plan);
  for (BasicBlock &block : *lowered) {
    auto *exit = dyn_cast<ReturnInst>(block.getTerminator());
    if (!exit)
      continue;
    IRBuilder<> builder(exit);
    store(builder, exit->getReturnValue(), plan->fields, slot, plan->alignment);
    if (plan->isInMemory())
      builder.CreateRetVoid();
    else
      builder.CreateRet(
          load(builder, plan->returnType, plan->words, slot, plan->alignment));
    exit->eraseFromParent();
  }
}

/// Returns the target that the module states, or else the host, unless the data
/// layout rules that out.
static Triple getTarget(Module &module, mlir::Operation *source) {
  if (!module.getTargetTriple().str().empty())
    return Triple(module.getTargetTriple().normalize());
  if (auto target = source->getAttrOfType<mlir::LLVM::TargetAttrInterface>(
          mlir::LLVM::LLVMDialect::getTargetAttrName()))
    return Triple(Triple::normalize(target.getTriple().getValue()));
  Triple host(sys::getProcessTriple());
  const DataLayout &layout = module.getDataLayout();
  if (!layout.isDefault() &&
      layout.getPointerSizeInBits() != host.getArchPointerBitWidth())
    return Triple();
  return host;
}

void mlir::LLVM::detail::lowerCResults(llvm::Module &module,
                                       mlir::Operation *source) {
  SmallVector<llvm::Function *> functions;
  SmallVector<llvm::CallBase *> calls;
  for (llvm::Function &function : module) {
    if (function.hasFnAttribute(kCResultsAttrName))
      functions.push_back(&function);
    // A direct call has the attributes of its callee too.
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction))
        if (call->hasFnAttr(kCResultsAttrName))
          calls.push_back(call);
  }
  if (functions.empty() && calls.empty())
    return;

  // A stack in another address space is that of a GPU, even without a triple.
  llvm::Triple triple = getTarget(module, source);
  std::optional<Rules> rules = getRules(triple);
  if (!rules || module.getDataLayout().getAllocaAddrSpace() != 0)
    return;
  ::Lowering lowering(module, triple, *rules);
  for (llvm::CallBase *call : calls)
    lowering.lower(call);
  for (llvm::Function *function : functions)
    lowering.lower(function);
}
