#include "generators/fortran/Types.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using std::to_string;

namespace firfuzz::fortran {

/// The kinds that Flang and gfortran both have on x86-64.
static constexpr Scalar scalars[] = {
    {"integer", Family::Integer, 4, "int"},
    {"integer1", Family::Integer, 1, "signed char"},
    {"integer2", Family::Integer, 2, "short"},
    {"integer8", Family::Integer, 8, "long long"},
    {"integer16", Family::Integer, 16, ""},
    {"real", Family::Real, 4, "float"},
    {"real8", Family::Real, 8, "double"},
    {"real10", Family::Real, 10, "long double"},
    {"complex", Family::Complex, 4, "float _Complex"},
    {"complex8", Family::Complex, 8, "double _Complex"},
    {"complex10", Family::Complex, 10, "long double _Complex"},
    {"logical", Family::Logical, 4, ""},
    {"logical1", Family::Logical, 1, "_Bool"},
    {"logical2", Family::Logical, 2, ""},
    {"logical8", Family::Logical, 8, ""},
    {"character", Family::Character, 1, "char"},
    {"character4", Family::Character, 4, ""},
    {"c_ptr", Family::CPtr, 0, "void *"},
    {"c_funptr", Family::CFunPtr, 0, "action"},
};

const Scalar &scalarNamed(StringRef name) {
  return *find_if(scalars, [&](const Scalar &s) { return s.name == name; });
}

std::string Number::str() const {
  if (base.empty())
    return to_string(offset);
  if (offset == 0)
    return base;
  return base + (offset < 0 ? " - " : " + ") + to_string(std::abs(offset));
}

/// The name of a type without `type(...)` around it.
static std::string specifier(const Scalar &type, const std::string &length) {
  if (type.family == Family::Character)
    return "character(" + length + (type.kind == 1 ? ")" : ", kind=4)");
  if (type.kind == 0 || type.kind == 4)
    return type.name.str();
  return type.name.rtrim("0123456789").str() + "(" + to_string(type.kind) + ")";
}

static std::string declaration(const Scalar &type, const std::string &length) {
  std::string name = specifier(type, length);
  return type.kind ? name : "type(" + name + ")";
}

ResultType::ResultType(const Plan &plan, std::string suffix)
    : plan(plan), suffix(std::move(suffix)) {
  if (!plan.has("type.record", "type.procedure"))
    scalar = &scalarNamed(plan["type"]);
  for (unsigned i = 1; plan.has("type.record") && i <= maxFields; ++i)
    if (StringRef name = plan["field" + to_string(i)]; name != "none")
      components.push_back({"c" + to_string(i), &scalarNamed(name),
                            plan["form" + to_string(i)]});
}

bool ResultType::isIntrinsic() const { return scalar && scalar->kind; }

bool ResultType::isTransferable() const {
  return !plan.isPolymorphic() && !plan.holds("c_") &&
         !plan.has("type.procedure") && none_of(components, [](const Field &f) {
           return f.form == "allocatable";
         });
}

std::vector<Leaf> ResultType::leaves() const {
  if (scalar)
    return {{"", "", scalar, 0}};
  std::vector<Leaf> leaves;
  for (const Field &field : components) {
    auto add = [&](const std::string &path, const std::string &cPath) {
      leaves.push_back({"%" + field.name + path, "." + field.name + cPath,
                        field.type, int(leaves.size())});
    };
    if (field.form == "scalar")
      add("", "");
    else if (field.form == "nested")
      add("%v", ".v");
    else
      for (int i = 0; i < fieldExtent; ++i)
        add("(" + to_string(i + 1) + ")", "[" + to_string(i) + "]");
  }
  return leaves;
}

Number ResultType::length(const Number &k) const {
  if (plan.has("length.automatic", "length.deferred"))
    return k.base.empty() ? Number{"", k.offset % 3 + 2}
                          : Number{"mod(k, 3)", 2};
  return {"", plan.isInteroperable() ? 1 : plan.has("length.zero") ? 0 : 3};
}

std::string ResultType::declared(const std::string &length) const {
  if (plan.has("type.procedure"))
    return "procedure(action)";
  if (plan.isPolymorphic())
    return plan.has("class.unlimited") ? "class(*)" : "class(t)";
  return scalar ? declaration(*scalar, length) : "type(t)";
}

std::string ResultType::dynamic(const std::string &length) const {
  if (scalar)
    return specifier(*scalar, length);
  return plan.has("class.extended") ? "child" : "t";
}

std::string ResultType::fieldDeclaration(const Field &field) const {
  if (field.form == "nested")
    return "type(inner_" + field.name + ") :: " + field.name;
  std::string type = declaration(*field.type, length({}).str());
  if (field.form == "allocatable")
    return type + ", allocatable :: " + field.name + "(:)";
  return type + " :: " + field.name +
         (field.form == "array" ? "(" + to_string(fieldExtent) + ")" : "");
}

Lines ResultType::definitions() const {
  Lines lines;
  if (components.empty())
    return lines;
  auto open = [&](const std::string &attributes, const std::string &name) {
    lines += "type" + (plan.isInteroperable() ? ", bind(c)" : attributes) +
             " :: " + name;
    if (plan.has("record.sequence"))
      lines += "sequence";
  };
  for (const Field &field : components)
    if (field.form == "nested") {
      open("", "inner_" + field.name);
      lines += {fieldDeclaration({"v", field.type, "scalar"}), "end type"};
    }
  bool extends = plan.has("record.extension");
  if (extends)
    lines += {"type :: base", fieldDeclaration(components[0]), "end type"};
  open(extends ? ", extends(base)" : "", "t");
  for (const Field &field : drop_begin(components, extends))
    lines += fieldDeclaration(field);
  if (plan.has("record.initialized"))
    lines += "integer :: preset = 77";
  if (plan.has("record.final"))
    lines += {"contains", "final :: spoil"};
  lines += "end type";
  if (plan.has("class.extended"))
    lines += {"type, extends(t) :: child", "integer :: extra", "end type"};
  return lines;
}

std::string ResultType::value(const Scalar &type, const Number &number,
                              const Number &length) const {
  std::string n = number.str(), kind = to_string(type.kind);
  std::string tail = type.kind == 4 ? "" : "_" + kind;
  std::string isOdd = "btest(" + n + ", 0)";
  bool constant = number.base.empty(), odd = number.offset % 2;
  switch (type.family) {
  case Family::Integer:
    // Negative in the wide kinds, so that their upper bytes count.
    if (type.kind > 4)
      return constant ? "(-" + n + tail + ")" : "-int(" + n + ", " + kind + ")";
    return constant || tail.empty() ? n + tail : "int(" + n + ", " + kind + ")";
  case Family::Real:
    return n + (constant ? ".5" : " + 0.5") + tail;
  case Family::Complex:
    return constant ? "(" + n + ".0" + tail + ", -" + n + ".0" + tail + ")"
                    : "cmplx(" + n + ", -(" + n + "), " + kind + ")";
  case Family::Logical:
    if (constant)
      return (odd ? ".true." : ".false.") + tail;
    return tail.empty() ? isOdd : "logical(" + isOdd + ", " + kind + ")";
  case Family::Character:
    if (constant)
      return (type.kind == 1 ? "'" : "4_'") +
             std::string(length.offset, char('0' + number.offset)) + "'";
    return "repeat(achar(" + (number + '0').str() + ", " + kind + "), " +
           length.str() + ")";
  case Family::CPtr:
    return "c_loc(pool" + suffix + "(" + n + "))";
  case Family::CFunPtr:
    std::string ifOdd = "c_funloc(odd" + suffix + ")";
    std::string ifEven = "c_funloc(even" + suffix + ")";
    if (constant)
      return odd ? ifOdd : ifEven;
    return "merge(" + ifOdd + ", " + ifEven + ", " + isOdd + ")";
  }
}

std::string ResultType::value(const Number &number,
                              const Number &length) const {
  if (scalar)
    return value(*scalar, number, length);
  Lines parts;
  int offset = 0;
  for (const Field &field : components) {
    auto next = [&] { return value(*field.type, number + offset++, length); };
    if (field.form == "scalar") {
      parts += next();
    } else if (field.form == "nested") {
      parts += "inner_" + field.name + "(" + next() + ")";
    } else {
      Lines elements;
      for (int i = 0; i < fieldExtent; ++i)
        elements += next();
      parts += "[" + elements.commas() + "]";
    }
  }
  if (plan.has("class.extended"))
    parts += "extra=" + number.str();
  return dynamic("") + "(" + parts.commas() + ")";
}

std::string ResultType::differs(const Scalar &type,
                                const std::string &designator,
                                const std::string &expected) {
  if (!type.kind)
    return ".not. c_associated(" + designator + ", " + expected + ")";
  return designator + (type.family == Family::Logical ? " .neqv. " : " /= ") +
         expected;
}

} // namespace firfuzz::fortran
