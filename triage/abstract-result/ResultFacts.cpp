#include "triage/abstract-result/ResultFacts.h"
#include "ir/Storage.h"
#include "subjects/contracts/AbstractResult.h"
#include "triage/abstract-result/Hazards.h"
#include "flang/Optimizer/Dialect/FIROps.h"

using namespace mlir;

namespace firfuzz {

void addTypeFacts(Type type, Facts &facts) {
  if (fir::isa_builtin_cptr_type(type)) {
    facts.insert("a C pointer");
  } else if (auto array = dyn_cast<fir::SequenceType>(type)) {
    facts.insert("an array");
    if (array.getDimension() > 1)
      facts.insert("several dimensions");
    if (array.hasDynamicExtents())
      facts.insert("a dynamic extent");
    addTypeFacts(array.getEleTy(), facts);
  } else if (auto text = dyn_cast<fir::CharacterType>(type)) {
    facts.insert("characters");
    if (text.hasDynamicLen())
      facts.insert("a dynamic length");
  } else if (auto record = dyn_cast<fir::RecordType>(type)) {
    if (record.getNumLenParams())
      facts.insert("length parameters");
  } else if (auto box = dyn_cast<fir::BaseBoxType>(type)) {
    facts.insert("a descriptor");
    if (fir::getBoxRank(box) > 1)
      facts.insert("several dimensions");
  } else if (isa<FunctionType, fir::BoxProcType>(type)) {
    facts.insert("a procedure");
  } else if (Type pointee = fir::dyn_cast_ptrEleTy(type)) {
    if (fir::isa_volatile_type(type))
      facts.insert("volatile storage");
    addTypeFacts(pointee, facts);
  }
}

/// The types that `op` hands over as a result would be.
static TypeRange resultTypesOf(Operation *op) {
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    return function.getResultTypes();
  if (op->getNumResults() || !op->getNumOperands())
    return op->getResultTypes();
  return op->getOperands().take_front().getTypes();
}

static bool hasEntries(Operation *op, StringRef list) {
  auto entries = op->getAttrOfType<ArrayAttr>(list);
  return entries && llvm::any_of(entries, [](Attribute entry) {
           auto dictionary = dyn_cast<DictionaryAttr>(entry);
           return dictionary && !dictionary.empty();
         });
}

static constexpr llvm::StringLiteral inMemory = "a result in memory",
                                     asPointer = "a result as a pointer";

Facts formOf(Operation *op) {
  Facts form = {op->getName().getStringRef().str()};
  for (Type type : resultTypesOf(op))
    if (isAggregate(type))
      form.insert(
          (fir::isa_builtin_cptr_type(type) ? asPointer : inMemory).str());
  return form;
}

Facts resultFactsOf(Operation *op) {
  Facts facts = formOf(op);
  for (StringRef hazard : hazardsAt(op))
    facts.insert(hazard.str());
  if (isa<CallOpInterface, fir::DispatchOp>(op))
    facts.insert("a call");
  for (Type type : resultTypesOf(op)) {
    addTypeFacts(type, facts);
    if (auto function = dyn_cast<FunctionType>(type);
        function && llvm::any_of(function.getResults(), isAggregate))
      facts.insert("a procedure with an aggregate result");
  }
  if (auto global = dyn_cast<fir::GlobalOp>(op)) {
    addTypeFacts(global.getType(), facts);
    if (fir::isa_ref_type(global.getType()))
      facts.insert("a pointer");
  }
  if (hasEntries(op, "arg_attrs") || hasEntries(op, "res_attrs"))
    facts.insert("attributes");
  if (auto call = CallSignature::ofCall(op); call && call->bindC)
    facts.insert("BIND(C)");
  if (isa<fir::CallOp>(op) && !op->hasAttr("callee"))
    facts.insert("an indirect call");
  return facts;
}

Facts inFormOf(Operation *op, Facts facts) {
  std::erase_if(facts, [&](StringRef fact) {
    return fact == inMemory || fact == asPointer ||
           RegisteredOperationName::lookup(fact, op->getContext());
  });
  Facts form = formOf(op);
  if (facts.empty() || form.size() == 1 ||
      !std::ranges::includes(resultFactsOf(op), facts))
    return {};
  facts.merge(form);
  return facts;
}

} // namespace firfuzz
