// The function of a case: how it and its result are declared, and where.

#include "generators/fortran/Case.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz::fortran {

std::string Case::arguments(const std::string &k,
                            const std::string &self) const {
  if (plan.has("call.pass"))
    return "(" + self + ", " + k + ")";
  return "(" + k + (plan.has("call.pass-second") ? ", " + self : "") + ")";
}

std::string Case::resultName(const std::string &name) const {
  if (plan.has("naming.function"))
    return name;
  return name == function || plan.has("entry.shared") ? "r" : "s";
}

/// What follows FUNCTION or ENTRY.
std::string Case::signature(const std::string &name,
                            const std::string &result) const {
  return name + arguments("k", "self") +
         (result == name ? "" : " result(" + result + ")") +
         (plan.isInteroperable() ? " bind(c)" : "");
}

std::string Case::header(const std::string &name,
                         const std::string &result) const {
  Lines words;
  if (plan.has("place.submodule", "place.separate"))
    words += "module";
  if (!plan.has("prefix.none"))
    for (StringRef word : split(plan["prefix"], '-'))
      words += word.str();
  if (plan.isRecursive())
    words.addOnce("recursive");
  if (plan.has("naming.prefix"))
    words += type.declared("");
  words += {"function", signature(name, result)};
  return join(words, " ");
}

/// The explicit bounds of the result, in terms of `k`.
std::string Case::bounds() const {
  Lines all;
  for (const Number &extent : extents({"k"}))
    all +=
        plan.has("bounds.shifted") ? "-1:" + (extent + -2).str() : extent.str();
  return all.empty() ? "" : "(" + all.commas() + ")";
}

Lines Case::resultAttributes() const {
  Lines attributes;
  if (!plan.has("attribute.none", "attribute.namelist"))
    for (StringRef word : split(plan["attribute"], '-'))
      attributes += word.str();
  return attributes;
}

Lines Case::declareArguments() const {
  bool byValue =
      plan.has("argument.value", "binding.c-callee", "binding.c-caller");
  Lines lines{byValue ? "integer, intent(in), value :: k"
                      : "integer, intent(in) :: k"};
  if (plan.has("call.pass", "call.pass-second"))
    lines += "class(object), intent(in) :: self";
  return lines;
}

/// With `typed`, the type is in the prefix and each attribute is a statement.
Lines Case::declareResult(const std::string &result, bool typed) const {
  Lines attributes = resultAttributes();
  std::string shape = bounds();
  if (!plan.has("storage.plain")) {
    attributes += plan.isPointer() ? "pointer" : "allocatable";
    if (plan.has("storage.contiguous"))
      attributes += "contiguous";
    if (plan.isArray())
      shape = "(" + Lines(extents({}).size(), ":").commas() + ")";
  }
  if (typed) {
    Lines lines;
    if (plan.isArray())
      lines += "dimension :: " + result + shape;
    for (const std::string &attribute : attributes)
      lines += attribute + " :: " + result;
    return lines;
  }
  std::string declaredLength = plan.has("length.deferred") ? ":"
                               : plan.has("length.assumed")
                                   ? "*"
                                   : type.length({"k"}).str();
  attributes.insert(attributes.begin(), type.declared(declaredLength));
  return {attributes.commas() + " :: " + result + shape};
}

Lines Case::interface() const {
  Scope body;
  if (!plan.has("place.submodule", "place.separate"))
    body.declarations += "import";
  body.declarations += declareArguments();
  std::string result = resultName(function);
  body.declarations += declareResult(result, plan.has("naming.prefix"));
  Lines lines{"interface"};
  lines += body.close(header(function, result), "function");
  lines += "end interface";
  return lines;
}

Lines Case::definition() {
  // With an ENTRY, one name is called, and the other only shares the body.
  std::string other = "g" + suffix, first = function, second = other;
  if (!plan.has("entry.none", "entry.unused"))
    std::swap(first, second);
  std::string written =
      resultName(plan.has("entry.other", "entry.unused") ? other : function);

  Scope scope;
  if (plan.has("place.external"))
    scope.declarations +=
        "use m" + suffix +
        (plan.has("call.implicit") ? "" : ", itself => " + function);
  bool mixed = plan.has("entry.mixed");
  if (!plan.has("place.separate")) {
    scope.declarations += declareArguments();
    if (mixed)
      scope.declarations += "double precision :: " + resultName(first);
    else
      scope.declarations +=
          declareResult(resultName(first), plan.has("naming.prefix"));
  }
  if (!plan.has("entry.none")) {
    if (!plan.has("entry.shared"))
      scope.declarations += declareResult(resultName(second), /*typed=*/false);
    scope.statements += "entry " + signature(second, resultName(second));
  }
  if (plan.has("attribute.namelist"))
    scope.declarations += "namelist /group/ " + written;
  addBody(scope, written);
  if (plan.has("place.separate"))
    return scope.close("module procedure " + function, "procedure");
  return scope.close(header(first, resultName(first)), "function");
}

void Case::addFunction() {
  if (plan.has("call.nopass", "call.pass", "call.pass-second"))
    module.declarations +=
        {"type :: object", "contains",
         std::string("procedure, ") +
             (plan.has("call.nopass") ? "nopass" : "pass(self)") +
             " :: bound => " + function,
         "end type"};
  if (plan.has("binding.c-callee", "place.external", "place.submodule",
               "place.separate") &&
      !plan.has("call.implicit"))
    module.declarations += interface();
  if (plan.has("binding.c-callee"))
    return;

  Lines lines = definition();
  if (plan.has("place.module"))
    module.procedures += lines;
  else if (plan.has("place.internal"))
    caller.procedures += lines;
  else if (plan.has("place.external"))
    units += lines;
  else
    units += Scope{.procedures = lines}.close(
        "submodule (m" + suffix + ") body" + suffix, "submodule");
}

} // namespace firfuzz::fortran
