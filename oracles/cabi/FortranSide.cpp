#include "oracles/cabi/Sources.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz::bindc {

/// It must not meet a module file in the user's folder.
constexpr StringLiteral typesModule = "firfuzz_types";

std::vector<Value> valuesOf(const Signature &signature) {
  std::vector<Value> values;
  for (auto [i, type] : enumerate(signature.arguments))
    values.push_back({type, "a" + utostr(i + 1),
                      std::min<unsigned>(i + 1, wrongResult - 1)});
  if (signature.result)
    values.push_back({*signature.result, "r", wrongResult});
  return values;
}

Sources::Sources(ArrayRef<Signature> signatures, const Target &target)
    : signatures(signatures), target(target) {
  for (const Signature &signature : signatures)
    for (const Value &value : valuesOf(signature))
      collect(value.type);
}

void Sources::collect(const Type &type) {
  for (const Type &member : type.members)
    collect(member);
  if (Type element{type.kind, type.members};
      type.isStruct() && !is_contained(structs, element))
    structs.push_back(std::move(element));
}

std::string Sources::nameOf(const Type &type) const {
  return "t" + utostr(std::ranges::find(structs, type.members, &Type::members) -
                      structs.begin() + 1);
}

std::string Sources::inFortran(const Type &type) const {
  return type.isStruct() ? "type(" + nameOf(type) + ")"
                         : type.scalar().fortran.str();
}

/// On lines that any Flang takes.
static std::string commas(ArrayRef<std::string> items) {
  std::string text;
  for (auto [i, item] : enumerate(items))
    text += (i == 0 ? "" : i % 8 ? ", " : ", &\n      ") + item;
  return text;
}

static std::string listOf(ArrayRef<std::string> items) {
  return "(" + commas(items) + ")";
}

/// One statement for each type, since Flang takes its time by the statement.
static std::string
declarationsOf(const Signature &signature, StringRef indent,
               function_ref<std::string(const Value &)> typeOf) {
  MapVector<std::string, std::vector<std::string>, StringMap<unsigned>> names;
  for (const Value &value : valuesOf(signature))
    names[typeOf(value)].push_back(value.name);
  std::string text;
  for (const auto &[type, list] : names)
    text += formatv("{0}  {1} :: {2}\n", indent, type, commas(list));
  return text;
}

static bool isPointer(const Type &type) {
  return type.kind == Kind::Pointer || type.kind == Kind::FunctionPointer;
}

constexpr StringLiteral usePointers =
    "  use iso_c_binding, only: c_ptr, c_funptr\n";

std::string Sources::typeDefinitions() const {
  std::string text;
  if (any_of(signatures,
             [](const Signature &each) { return each.holds(isPointer); }))
    text += usePointers;
  for (const Type &type : structs) {
    text += "  type, bind(c) :: " + nameOf(type) + "\n";
    for (auto [i, member] : enumerate(type.members))
      text += formatv("    {0} :: c{1}{2}\n", inFortran(member), i + 1,
                      member.extent ? "(" + utostr(member.extent) + ")" : "");
    text += "  end type\n";
  }
  return text;
}

/// The statement that opens a BIND(C) procedure, and its declarations.
std::string Sources::heading(const Signature &signature, const Twine &name,
                             StringRef opening, StringRef indent) const {
  std::vector<std::string> names;
  for (const Value &value : valuesOf(signature))
    if (!value.isResult())
      names.push_back(value.name);
  std::string declarations =
      declarationsOf(signature, indent, [&](const Value &value) {
        return inFortran(value.type) +
               (value.isResult() || value.type.isByReference() ? ""
                                                               : ", value");
      });
  return formatv("{0}{1} {2}{3}{4} bind(c)\n{5}{6}", indent,
                 signature.result ? "function" : "subroutine", name.str(),
                 listOf(names), signature.result ? " result(r)" : "", opening,
                 declarations);
}

/// To see whether it arrived extended, Fortran widens an integer that it gets.
static std::string widened(const Type &type, const std::string &text) {
  return type.isNarrowInteger() ? "int(" + text + ", 8)" : text;
}

/// A load would extend an integer by itself, so Fortran computes one it sends.
static std::string computed(const Type &type, const std::string &text) {
  return type.isNarrowInteger() ? "shiftl(" + text + ", 1)" : text;
}

std::string Sources::uses(const Signature &signature, StringRef name) const {
  std::set<std::string> names;
  for (const Value &value : valuesOf(signature))
    if (value.type.isStruct() || isPointer(value.type))
      names.insert(
          StringRef(inFortran(value.type)).drop_front(5).drop_back().str());
  std::vector<std::string> all{name.str()};
  append_range(all, names);
  return "  use m, only: " + commas(all) + "\n";
}

std::string Sources::caller(const Signature &signature, size_t number) const {
  bool isDefined = signature.goes(Direction::IntoFortran);
  std::string model = formatv("{0}{1}", isDefined ? "f" : "g", number);
  std::string callee = signature.indirect ? "p" : "g" + utostr(number);
  std::vector<std::string> dummies, actuals;
  std::string text = uses(signature, model);
  if (signature.indirect) {
    dummies.push_back(callee);
    text += "  procedure(" + model + "), pointer :: p\n";
  } else if (isDefined) {
    text += "  procedure(" + model + "), bind(c) :: " + callee + "\n";
  }
  for (const Value &value : valuesOf(signature)) {
    dummies.push_back(value.name);
    if (!value.isResult())
      actuals.push_back(computed(value.type, value.name));
  }
  text += declarationsOf(signature, "", [&](const Value &value) {
    bool isWide = value.isResult() && value.type.isNarrowInteger();
    return inFortran(isWide ? Type{} : value.type);
  });
  std::string call = callee + listOf(actuals);
  // Assigning a struct may take the run-time library, so C does that.
  call = !signature.result ? "call " + call
         : signature.result->isStruct()
             ? "call assign" + utostr(number) + "(r, " + call + ")"
             : "r = " + widened(*signature.result, call);
  return formatv("subroutine call{0}{1}\n{2}  {3}\nend\n", number,
                 listOf(dummies), text, call);
}

std::string Sources::fortran(bool withTypes) const {
  std::string interfaces, definitions, callers;
  for (auto [i, signature] : enumerate(signatures)) {
    if (signature.goes(Direction::IntoC))
      callers += caller(signature, i + 1);
    if (!signature.goes(Direction::IntoFortran)) {
      interfaces +=
          "  interface\n" +
          heading(signature, "g" + Twine(i + 1), "      import\n", "    ") +
          "    end\n  end interface\n";
      continue;
    }
    std::vector<std::string> actuals;
    for (const Value &value : valuesOf(signature))
      actuals.push_back(value.isResult() ? value.name
                                         : widened(value.type, value.name));
    definitions += heading(signature, "f" + Twine(i + 1), "", "  ") +
                   "    call got" + utostr(i + 1) + listOf(actuals) + "\n";
    if (signature.result && signature.result->isNarrowInteger())
      definitions += "    r = " + computed(*signature.result, "r") + "\n";
    definitions += "  end\n";
  }
  return "module m\n" +
         (withTypes ? typeDefinitions() : "  use " + typesModule.str() + "\n") +
         interfaces + (definitions.empty() ? "" : "contains\n") + definitions +
         "end\n" + callers;
}

std::string Sources::fortran() const { return fortran(/*withTypes=*/true); }

std::string Sources::fortranProcedures() const {
  return fortran(/*withTypes=*/false);
}

std::string Sources::fortranTypes() const {
  return "module " + typesModule.str() + "\n" + typeDefinitions() + "end\n";
}

} // namespace firfuzz::bindc
