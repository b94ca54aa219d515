#include "oracles/types/Recipe.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

bool isLegal(const TypeKind &kind, MLIRContext *context,
             const Parameters &parameters) {
  // An inactive diagnostic converts to success, so asking for one is the sign.
  bool objected = false;
  auto object = [&] {
    objected = true;
    return InFlightDiagnostic();
  };
  return !kind.verify ||
         (succeeded(kind.verify(object, context, parameters)) && !objected);
}

fir::RecordType::TypeVector recordMembers(const Parameter &list,
                                          const char *prefix) {
  fir::RecordType::TypeVector members;
  for (Type type : list.types)
    members.emplace_back(prefix + llvm::utostr(members.size()), type);
  return members;
}

static StringAttr kindOf(Attribute recipe) {
  auto list = dyn_cast<ArrayAttr>(recipe);
  return list && !list.empty() ? dyn_cast<StringAttr>(list[0]) : nullptr;
}

bool TypeMaker::addPart(Attribute recipe, Made &whole) {
  std::optional<size_t> part = make(recipe);
  if (!part || !results[*part].type || !results[*part].legal)
    return false;
  whole.parts.push_back(*part);
  whole.parameters.back().types.push_back(results[*part].type);
  return true;
}

std::optional<size_t> TypeMaker::make(Attribute recipe) {
  if (auto known = indices.find(recipe); known != indices.end())
    return known->second;
  StringAttr name = kindOf(recipe);
  if (!name)
    return std::nullopt;

  Made made{cast<ArrayAttr>(recipe)};
  std::string signature;
  for (Attribute spelled : made.recipe.getValue().drop_front()) {
    Parameter &parameter = made.parameters.emplace_back();
    auto list = dyn_cast<ArrayAttr>(spelled);
    if (auto number = dyn_cast<IntegerAttr>(spelled);
        number && number.getType().isSignlessInteger(64)) {
      signature += 'n';
      parameter.number = number.getInt();
    } else if (auto numbers = dyn_cast<DenseI64ArrayAttr>(spelled)) {
      signature += 'a';
      parameter.numbers = numbers;
    } else if (auto text = dyn_cast<StringAttr>(spelled)) {
      signature += 's';
      parameter.text = text;
    } else if (kindOf(spelled) && addPart(spelled, made)) {
      signature += 't';
    } else if (list && llvm::all_of(list, [&](Attribute part) {
                 return addPart(part, made);
               })) {
      signature += 'l';
    } else {
      return std::nullopt;
    }
  }
  made.kind = llvm::find_if(kinds, [&](const TypeKind &kind) {
    return kind.name == name && kind.signature == signature;
  });
  if (made.kind == kinds.end())
    return std::nullopt;

  made.legal = isLegal(*made.kind, &context, made.parameters);
  if (AbstractType::lookup(name, &context))
    made.type = made.kind->get(&context, made.parameters);
  auto record = dyn_cast_or_null<fir::RecordType>(made.type);
  if (defineRecords && record && made.parameters.size() > 1 &&
      !record.isFinalized()) {
    record.pack(made.parameters[1].number);
    record.finalize(recordMembers(made.parameters[2], "l"),
                    recordMembers(made.parameters[3], "f"));
  }
  results.push_back(std::move(made));
  return indices[recipe] = results.size() - 1;
}

} // namespace firfuzz
