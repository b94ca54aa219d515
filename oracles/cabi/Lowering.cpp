#include "oracles/cabi/Lowering.h"
#include "oracles/cabi/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace firfuzz::bindc {

namespace {

/// A parameter or a result in LLVM IR.
struct Piece {
  llvm::Type *type;
  AttributeSet attributes;
};

} // namespace

/// With the members of a struct in place of its name.
static std::string spell(llvm::Type *type) {
  if (auto *record = dyn_cast<StructType>(type))
    return "{ " + join(map_range(record->elements(), spell), ", ") + " }";
  if (auto *array = dyn_cast<ArrayType>(type))
    return "[" + utostr(array->getNumElements()) + " x " +
           spell(array->getElementType()) + "]";
  std::string text;
  raw_string_ostream(text) << *type;
  return text;
}

/// With those of its attributes that bear on the convention.
static std::string spellPiece(const Piece &piece) {
  std::string text = spell(piece.type);
  bool isInMemory = false;
  for (Attribute::AttrKind kind :
       {Attribute::SExt, Attribute::ZExt, Attribute::InReg, Attribute::ByVal,
        Attribute::StructRet, Attribute::StackAlignment,
        Attribute::Alignment}) {
    Attribute attribute = piece.attributes.getAttribute(kind);
    if (!attribute.isValid() || (kind == Attribute::Alignment && !isInMemory))
      continue;
    isInMemory |= attribute.isTypeAttribute();
    text += " " + (attribute.isTypeAttribute()
                       ? Attribute::getNameFromAttrKind(kind).str() + "(" +
                             spell(attribute.getValueAsType()) + ")"
                       : attribute.getAsString());
  }
  return text;
}

static bool holds(llvm::Type *type, function_ref<bool(llvm::Type *)> test) {
  return test(type) || any_of(type->subtypes(), [&](llvm::Type *inner) {
           return holds(inner, test);
         });
}

static bool isAggregate(const Type &type) {
  return type.isStruct() || type.scalar().family == Scalar::Complex;
}

/// In words that hold no size, so that one fault has one name.
static std::string wayOf(const Type &type, ArrayRef<Piece> pieces) {
  AttributeSet attributes = pieces.front().attributes;
  auto has = [&](function_ref<bool(llvm::Type *)> test) {
    return any_of(pieces,
                  [&](const Piece &piece) { return holds(piece.type, test); });
  };
  if (attributes.hasAttribute(Attribute::StructRet))
    return "in memory";
  if (attributes.hasAttribute(Attribute::ByVal))
    return attributes.getAlignment().valueOrOne() >= 16
               ? "on the stack at a multiple of 16"
               : "on the stack";
  if (pieces.front().type->isPointerTy() && type.size() > 16)
    return "by a pointer";
  if (!isAggregate(type) && type.size() < 8 &&
      pieces.front().type->isIntOrPtrTy())
    return pieces.front().type->isPointerTy()         ? "by a pointer"
           : attributes.hasAttribute(Attribute::SExt) ? "sign-extended"
           : attributes.hasAttribute(Attribute::ZExt) ? "zero-extended"
                                                      : "unextended";
  bool integers = has(std::mem_fn(&llvm::Type::isIntOrPtrTy));
  if (!has(std::mem_fn(&llvm::Type::isFloatingPointTy)))
    return has([](llvm::Type *each) { return each->isIntegerTy(128); })
               ? "as 128-bit integers"
               : "as integers";
  return integers                                    ? "as integers and reals"
         : has(std::mem_fn(&llvm::Type::isVectorTy)) ? "as a vector"
                                                     : "as reals";
}

static Lowering describe(const Signature &signature, FunctionType *function,
                         AttributeList attributes, const DataLayout &layout) {
  SmallVector<Piece> parameters;
  for (auto [i, type] : enumerate(function->params()))
    parameters.push_back({type, attributes.getParamAttrs(i)});
  Piece result{function->getReturnType(), attributes.getRetAttrs()};
  Lowering lowering{spellPiece(result) + " (" +
                    join(map_range(parameters, spellPiece), ", ") + ")"};

  ArrayRef<Piece> rest = parameters;
  if (!rest.empty() &&
      rest.front().attributes.hasAttribute(Attribute::StructRet))
    result = rest.consume_front();
  for (const Type &type : signature.arguments) {
    if (rest.empty()) {
      lowering.ways.push_back("not at all");
      continue;
    }
    // Conventions split a value in two at most, and only into scalars.
    llvm::Type *first = rest.front().type;
    bool isSplit =
        rest.size() > 1 && (isAggregate(type) || type.kind == Kind::Int128) &&
        !first->isAggregateType() &&
        !rest.front().attributes.hasAttribute(Attribute::ByVal) &&
        !(first->isPointerTy() && type.size() > 16) &&
        layout.getTypeAllocSize(first).getKnownMinValue() < type.size();
    lowering.ways.push_back(wayOf(type, rest.take_front(1 + isSplit)));
    rest = rest.drop_front(1 + isSplit);
  }
  if (signature.result)
    lowering.ways.push_back(result.type->isVoidTy()
                                ? "not at all"
                                : wayOf(*signature.result, result));
  lowering.hidden = rest.size();
  return lowering;
}

LoweredModule::LoweredModule(StringRef text)
    : context(std::make_unique<LLVMContext>()) {
  SMDiagnostic ignored;
  module = parseAssemblyString(text, ignored, *context);
}

LoweredModule::~LoweredModule() = default;

Lowering LoweredModule::ofFunction(const Signature &signature,
                                   const std::string &name) const {
  Function *function = module ? module->getFunction(name) : nullptr;
  if (!function)
    return {};
  return describe(signature, function->getFunctionType(),
                  function->getAttributes(), module->getDataLayout());
}

Lowering LoweredModule::ofCall(const Signature &signature,
                               size_t number) const {
  std::string n = utostr(number);
  Function *caller = module ? module->getFunction("call" + n + "_") : nullptr;
  if (!caller)
    return {};
  for (Instruction &instruction : instructions(*caller)) {
    auto *call = dyn_cast<CallInst>(&instruction);
    if (!call)
      continue;
    Function *callee = call->getCalledFunction();
    if (callee && callee->getName() != "g" + n)
      continue;
    // Code generation takes an attribute from the call or from its callee.
    AttributeList attributes = call->getAttributes();
    if (callee)
      attributes =
          AttributeList::get(*context, {attributes, callee->getAttributes()});
    return describe(signature, call->getFunctionType(), attributes,
                    module->getDataLayout());
  }
  return {};
}

static StringRef nounOf(const Type &type) {
  if (type.isStruct())
    return "a struct";
  switch (type.kind) {
  case Kind::Bool:
    return "a logical";
  case Kind::Char:
    return "a character";
  case Kind::Int32:
    return "a 32-bit integer";
  default:
    break;
  }
  switch (type.scalar().family) {
  case Scalar::Integer:
    return type.isNarrowInteger() ? "a small integer" : "an integer";
  case Scalar::Real:
    return "a real";
  case Scalar::Complex:
    return "a complex";
  default:
    return "a pointer";
  }
}

std::vector<Difference> differencesOf(const Signature &signature,
                                      const Lowering &own,
                                      const Lowering &reference) {
  std::vector<Difference> differences;
  std::vector<Value> values = valuesOf(signature);
  for (auto [value, way, right] : zip(values, own.ways, reference.ways)) {
    if (way == right)
      continue;
    bool isAllReal = !value.type.holds([](const Type &type) {
      return !type.isStruct() && type.scalar().family != Scalar::Real &&
             type.scalar().family != Scalar::Complex;
    });
    differences.push_back(
        {(nounOf(value.type) +
          (value.isResult() ? " result is returned " : " argument is passed ") +
          way + ", not " + right)
             .str(),
         std::string(value.type.size() > 16 ? "large" : "small") +
             (isAllReal ? ", all real" : "") +
             (!value.isResult() && value.status > 3 ? ", late" : "")});
  }
  return differences;
}

} // namespace firfuzz::bindc
