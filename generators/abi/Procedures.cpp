// A unit's procedures: how many, and with which signatures.

#include "generators/abi/Body.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace firfuzz::abigen {

std::optional<unsigned> Signature::find(Parameter::Kind kind) const {
  for (auto [position, parameter] : llvm::enumerate(parameters))
    if (parameter.kind == kind)
      return position;
  return std::nullopt;
}

void Unit::populate(unsigned size) {
  // Declarations cost no ops, so their number needs a limit of its own.
  constexpr unsigned maxProcedures = 8;
  // A program without a call would test half of the rewrite.
  do
    addProcedure();
  while ((ops < size || procedures.size() < 2) &&
         procedures.size() < maxProcedures && swarm.choices.byte() != 0);
}

void Unit::pickParameters(Signature &signature) {
  Choices &choices = swarm.choices;
  auto &parameters = signature.parameters;
  if (choices.below(8) != 0 ||
      (signature.result && isDynamic(signature.result)))
    parameters.push_back({Parameter::Control, builder.getI64Type()});
  if (choices.below(3) != 0)
    parameters.push_back({Parameter::ByValue, builder.getI64Type()});

  for (unsigned count = choices.pick({0, 1, 0, 1, 2}); count; --count) {
    Feature kind =
        swarm.choose({ParameterReference, ParameterScalar, ParameterTarget,
                      ParameterAssumedShape, ParameterObject,
                      ParameterAggregate, ParameterReference});
    switch (kind) {
    case ParameterScalar:
      parameters.push_back({Parameter::ByValue,
                            builder.getIntegerType(choices.pick({8, 16, 32}))});
      break;
    case ParameterAssumedShape:
      parameters.push_back({Parameter::AssumedShape, types.assumedShape()});
      break;
    case ParameterObject:
      parameters.push_back(
          {Parameter::Object, fir::ClassType::get(types.base())});
      break;
    case ParameterAggregate:
      parameters.push_back({Parameter::ByValue, types.aggregate()});
      break;
    default:
      parameters.push_back(
          {kind == ParameterTarget ? Parameter::Target : Parameter::ByReference,
           fir::ReferenceType::get(types.aggregate())});
    }
  }
  // Any of them may come first, where the hidden argument displaces it.
  if (!parameters.empty())
    std::swap(parameters.front(), parameters[choices.below(parameters.size())]);
}

void Unit::pickAttributes(Signature &signature) {
  auto only = [&](StringRef name) {
    return builder.getDictionaryAttr({{name, builder.getUnitAttr()}});
  };
  SmallVector<Attribute> attributes;
  bool any = false;
  for (Parameter parameter : signature.parameters) {
    bool narrow = parameter.type.isInteger(8) || parameter.type.isInteger(16);
    bool extended = swarm.use({AttributeExtension, narrow}, 1);
    any |= extended;
    attributes.push_back(
        extended ? only(swarm.choices.pick({"llvm.signext", "llvm.zeroext"}))
                 : builder.getDictionaryAttr({}));
  }
  if (any)
    signature.argumentAttributes = builder.getArrayAttr(attributes);
  if (swarm.use({AttributeResult, signature.type.getNumResults() == 1}))
    signature.resultAttributes = builder.getArrayAttr(only("llvm.inreg"));
}

const Signature &Unit::pickSignature() {
  Choices &choices = swarm.choices;
  // Procedures that share one can be the targets of one indirect call.
  if (!signatures.empty() && choices.oneIn(5))
    return signatures[choices.below(signatures.size())];

  Signature &signature = signatures.emplace_back();
  SmallVector<Type> results;
  if (procedures.empty() || choices.flip()) {
    Feature kind = types.resultKind();
    Type result = types.result(kind);
    results.push_back(result);
    signature.bindC =
        kind == ResultBindC ||
        swarm.use({AttributeBindC, fir::isa_builtin_cptr_type(result)}) ||
        swarm.use({AttributeBindCAnyResult, !isa<fir::RecordType>(result)});
    if (swarm.use({ResultSeveral, isPlain(result) && !signature.bindC}))
      results.push_back(builder.getI64Type());
  } else if (swarm.use(ResultScalar)) {
    results.push_back(builder.getI64Type());
  }
  if (!results.empty())
    signature.result = results.front();

  pickParameters(signature);
  signature.type = builder.getFunctionType(
      llvm::map_to_vector(signature.parameters,
                          [](Parameter parameter) { return parameter.type; }),
      results);
  pickAttributes(signature);
  return signature;
}

/// Nothing can be assumed of what an external function's descriptors describe,
/// so its callers must not have to free or follow them.
static bool canBeExternal(const Signature &signature) {
  Type result = signature.result;
  return result && (!isa<fir::RecordType, fir::BaseBoxType>(result) ||
                    isPlain(result) || fir::isPointerType(result));
}

void Unit::addProcedure() {
  const Signature &signature = pickSignature();
  StringAttr name = freshName("f");
  Procedure procedure{&signature, FlatSymbolRefAttr::get(name)};
  procedure.external = swarm.use({CallExternal, canBeExternal(signature)}, 3);

  bool onDevice = isa<gpu::GPUModuleOp>(builder.getBlock()->getParentOp());
  FunctionOpInterface function;
  if (swarm.use({ContainerGpuFunc, onDevice && !procedure.external}, 1))
    function = add<gpu::GPUFuncOp>(name, signature.type);
  else
    function = add<func::FuncOp>(name, signature.type);

  if (signature.bindC)
    function->setAttr(fir::getFortranProcedureFlagsAttrName(),
                      builder.getAttr<fir::FortranProcedureFlagsEnumAttr>(
                          fir::FortranProcedureFlagsEnum::bind_c));
  if (signature.argumentAttributes)
    function.setArgAttrsAttr(signature.argumentAttributes);
  if (signature.resultAttributes)
    function.setResAttrsAttr(signature.resultAttributes);
  for (auto [position, parameter] : llvm::enumerate(signature.parameters)) {
    if (parameter.kind == Parameter::Target)
      function.setArgAttr(position, fir::getTargetAttrName(),
                          builder.getUnitAttr());
    if (swarm.use({AttributeName, !procedure.external}))
      function.setArgAttr(position, fir::getSymbolAttrName(), freshName("a"));
  }

  if (procedure.external) {
    function.setPrivate();
  } else {
    if (function.isExternal())
      function.addEntryBlock();
    Body(*this, &function.front()).implement(procedure);
  }
  procedures.push_back(procedure);
}

} // namespace firfuzz::abigen
