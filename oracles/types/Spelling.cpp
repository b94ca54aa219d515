// Recipes as C++, for readers who have only LLVM.

#include "oracles/types/Recipe.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace firfuzz {

namespace {

class Speller {
public:
  explicit Speller(ArrayRef<TypeMaker::Made> all) : all(all) {}

  std::string statementsOf(const TypeMaker::Made &made) const;

private:
  std::string nameOf(const TypeMaker::Made &made) const {
    return &made == &all.back() ? "type"
                                : "part" + llvm::utostr(&made - all.data());
  }
  std::string nameOf(Type type) const {
    return nameOf(*std::ranges::find(all, type, &TypeMaker::Made::type));
  }
  std::string argumentOf(const Parameter &parameter, char letter,
                         StringRef cppType) const;
  std::string membersOf(const Parameter &list, const char *prefix) const;

  ArrayRef<TypeMaker::Made> all;
};

} // namespace

static std::string literalOf(StringRef text) {
  std::string literal;
  llvm::raw_string_ostream(literal).write_escaped(text);
  return '"' + literal + '"';
}

std::string Speller::argumentOf(const Parameter &parameter, char letter,
                                StringRef cppType) const {
  std::vector<std::string> items;
  for (Type type : parameter.types)
    items.push_back(nameOf(type));
  for (int64_t number : parameter.numbers)
    items.push_back(ShapedType::isDynamic(number) ? "mlir::ShapedType::kDynamic"
                                                  : llvm::itostr(number));
  std::string list = llvm::join(items, ", ");
  if (letter == 's')
    return literalOf(parameter.text);
  if (letter == 't')
    return list;
  if (cppType == "mlir::AffineMapAttr" && !items.empty())
    return "mlir::AffineMapAttr::get(mlir::AffineMap::getPermutationMap("
           "llvm::ArrayRef<unsigned>{" +
           list + "}, &context))";
  if (letter != 'n')
    return (cppType + "{" + list + "}").str();
  if (cppType == "bool")
    return llvm::toStringRef(parameter.number).str();
  // An enum takes no number by itself.
  std::string number = llvm::itostr(parameter.number);
  return cppType.contains("::") ? (cppType + "(" + number + ")").str() : number;
}

std::string Speller::membersOf(const Parameter &list,
                               const char *prefix) const {
  std::vector<std::string> members;
  for (const auto &[name, type] : recordMembers(list, prefix))
    members.push_back("{" + literalOf(name) + ", " + nameOf(type) + "}");
  return "{" + llvm::join(members, ", ") + "}";
}

std::string Speller::statementsOf(const TypeMaker::Made &made) const {
  const TypeKind &kind = *made.kind;
  std::vector<std::string> arguments;
  if (!made.legal)
    arguments.push_back(
        "[&] { return mlir::emitError(mlir::UnknownLoc::get(&context)); }");
  if (kind.takesContext)
    arguments.push_back("&context");
  for (auto [parameter, letter, cppType] :
       llvm::zip(made.parameters, kind.signature, kind.parameterTypes))
    arguments.push_back(argumentOf(parameter, letter, cppType));
  std::string name = nameOf(made),
              text = formatv("auto {0} = {1}::{2}({3});\n", name,
                             kind.className, made.legal ? "get" : "getChecked",
                             llvm::join(arguments, ", "));
  if (!isa_and_present<fir::RecordType>(made.type) ||
      made.parameters.size() == 1)
    return text;
  if (made.parameters[1].number)
    text += name + ".pack(true);\n";
  return text + formatv("{0}.finalize({1}, {2});\n", name,
                        membersOf(made.parameters[2], "l"),
                        membersOf(made.parameters[3], "f"))
                    .str();
}

std::string cppOf(const TypeMaker &maker) {
  Speller speller(maker.made());
  std::string text;
  for (const TypeMaker::Made &made : maker.made())
    text += speller.statementsOf(made);
  return text;
}

} // namespace firfuzz
