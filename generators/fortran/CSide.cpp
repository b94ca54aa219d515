// The C side of a case. Between two Fortran units, a mistake in the calling
// convention is made twice and cancels out; against C it shows.

#include "generators/fortran/Case.h"

using std::to_string;

namespace firfuzz::fortran {

/// What ResultType::value() gives, in C.
static std::string cValue(const Scalar &type, const Number &number,
                          const std::string &suffix) {
  std::string n = number.base.empty() ? number.str() : "(" + number.str() + ")";
  switch (type.family) {
  case Family::Integer:
    return type.kind > 4 ? "-" + n : n;
  case Family::Real:
    return n + " + 0.5";
  case Family::Complex:
    return n + " - " + n + " * I";
  case Family::Logical:
    return n + " % 2";
  case Family::Character:
    return "'0' + " + n;
  case Family::CPtr:
    return "&pool" + suffix + "[" + n + " - 1]";
  case Family::CFunPtr:
    return "(" + n + " % 2 ? odd" + suffix + " : even" + suffix + ")";
  }
}

Lines Case::c() const {
  Lines lines;
  if (!plan.has("binding.c-callee", "binding.c-caller"))
    return lines;
  if (plan.holds("complex"))
    lines += "#include <complex.h>";
  if (plan.holds("c_ptr"))
    lines += "extern int pool" + suffix + "[];";
  if (plan.holds("c_funptr"))
    lines += {"typedef int (*action)(void);",
              "int odd" + suffix + "(void), even" + suffix + "(void);"};

  std::string result =
      type.scalar ? type.scalar->cType.str() : "struct t" + suffix;
  if (!type.scalar) {
    std::string members;
    for (const Field &field : type.fields()) {
      std::string member = field.type->cType.str();
      if (field.form == "nested")
        member = "struct { " + member + " v; }";
      members +=
          member + " " + field.name +
          (field.form == "array" ? "[" + to_string(fieldExtent) + "]; " : "; ");
    }
    lines += result + " { " + members + "};";
  }

  std::string prototype = result + " " + function + "(int k)";
  if (plan.has("binding.c-callee")) {
    lines += {prototype + " {", "  " + result + " r;"};
    for (const Leaf &leaf : type.leaves())
      lines += "  r" + leaf.cPath + " = " +
               cValue(*leaf.type, {"k", leaf.offset}, suffix) + ";";
    lines += {"  return r;", "}"};
    return lines;
  }
  lines += {prototype + ";", "int wrong" + suffix + "(void) {",
            "  " + result + " r = " + call(seed) + ";"};
  for (const Leaf &leaf : type.leaves())
    lines += "  if (r" + leaf.cPath +
             " != " + cValue(*leaf.type, {"", seed + leaf.offset}, suffix) +
             ") return 1;";
  lines += {"  return 0;", "}"};
  return lines;
}

} // namespace firfuzz::fortran
