// The caller of a case: how it reaches the function, and what it does with the
// result.

#include "generators/fortran/Case.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using std::to_string;

namespace firfuzz::fortran {

/// Sets up the form of the call, and returns what stands before its arguments.
std::string Case::prepareCall() {
  Lines &declarations = caller.declarations;
  std::string pointer = "procedure(" + function + "), pointer";
  if (plan.has("call.dummy"))
    return "passed";
  if (plan.has("call.pointer")) {
    declarations += pointer + " :: pointed";
    caller.statements += "pointed => " + function;
    return "pointed";
  }
  if (plan.has("call.saved-pointer")) {
    declarations += pointer + " :: pointed => " + function;
    return "pointed";
  }
  if (plan.has("call.component")) {
    declarations += {"type :: holder", pointer + ", nopass :: held", "end type",
                     "type(holder) :: o"};
    caller.statements += "o%held => " + function;
    return "o%held";
  }
  if (plan.has("call.nopass", "call.pass", "call.pass-second")) {
    declarations += "class(object), allocatable :: o";
    caller.statements += "allocate(o)";
    return "o%bound";
  }
  if (plan.has("call.generic", "call.operator")) {
    bool named = plan.has("call.generic");
    declarations += {named ? "interface general" : "interface operator(.of.)",
                     "procedure " + function, "end interface"};
    return named ? "general" : ".of.";
  }
  if (plan.has("call.implicit"))
    declarations += type.declared(length.str()) + ", external :: " + function;
  return function;
}

/// A reference to the function that gives resultFor(k).
std::string Case::call(int k) const {
  if (plan.isElemental())
    return callee + "([" + to_string(k) + ", " + to_string(k + 1) + "])";
  return callee + "(" + to_string(plan.isRecursive() ? k + recursionStep : k) +
         ")";
}

/// Adds a function that returns its argument, but writes its result before it
/// reads that. Returns its name.
std::string Case::addIdentity(const Value &value) {
  Scope scope{{dummy("in", value.extents.size()), variable("r", value)}};
  for (const std::string &attribute : resultAttributes())
    scope.declarations += attribute + " :: r";
  scope.statements += {"r = " + constant(resultFor(seed + staleStep)), "r = a"};
  module.procedures += scope.close("function same(a) result(r)", "function");
  return "same";
}

/// The uses that leave `value` in a variable `x` of its own shape.
Lines Case::assignment(const Value &value) {
  bool shared = plan.has("use.read") && !plan.has("place.internal");
  (shared ? module : caller).declarations += variable("x", value);
  Value stale = resultFor(seed + staleStep), expected = value;
  Lines lines;
  if (plan.has("use.read", "use.where"))
    lines += "x = " + constant(stale);

  if (plan.has("use.where")) {
    Lines mask;
    for (auto [index, number] : enumerate(expected.numbers)) {
      mask += index % 2 ? ".false." : ".true.";
      if (index % 2)
        number = stale.numbers[index];
    }
    std::string flat = "[logical :: " + mask.commas() + "]";
    lines +=
        "where (" +
        (value.extents.size() == 1 ? flat : "reshape(" + flat + ", shape(x))") +
        ") x = " + call(seed);
  } else if (plan.has("use.io")) {
    caller.declarations += "integer :: u";
    lines +=
        {"open (newunit=u, status='scratch', form='unformatted')",
         "write (u) " + call(seed), "rewind (u)", "read (u) x", "close (u)"};
  } else if (plan.has("use.nested")) {
    lines += "x = " + addIdentity(value) + "(" + call(seed) + ")";
  } else {
    lines += "x = " + call(seed);
    if (plan.has("use.self"))
      lines += "x = " + addIdentity(value) + "(x)";
  }
  lines += check("x", expected, /*sized=*/false);
  return lines;
}

Lines Case::use() {
  Value value = resultFor(seed);
  size_t rank = value.extents.size();
  std::string result = call(seed);
  Lines lines, &declarations = caller.declarations;

  if (plan.has("binding.c-caller")) {
    declarations +=
        {"interface", "integer function wrong" + suffix + "() bind(c)",
         "end function", "end interface"};
    lines += failIf("wrong" + suffix + "() /= 0");
  } else if (plan.has("type.procedure")) {
    declarations += "procedure(action), pointer :: p";
    lines += {"p => " + result, failIf("p() /= " + to_string(seed % 2))};
  } else if (plan.has("use.argument", "use.finalized")) {
    lines += "call " + addVerifier(value) + "(" + result + ")";
    if (plan.has("use.finalized"))
      lines += failIf("finalized < " + to_string(value.numbers.size()));
  } else if (plan.has("use.expression")) {
    lines += checkInPlace(result, value, /*sized=*/false);
  } else if (plan.has("use.associate")) {
    lines += "associate (y => " + result + ")";
    lines += check("y", value, /*sized=*/true);
    lines += "end associate";
  } else if (plan.has("use.reallocate", "use.source")) {
    declarations += deferred("allocatable", "y", rank);
    lines += plan.has("use.source") ? "allocate(y, source=" + result + ")"
                                    : "y = " + result;
    lines += check("y", value, /*sized=*/true);
    if (plan.has("use.source"))
      lines += "deallocate(y)";
  } else if (plan.has("use.pointer")) {
    declarations += deferred("pointer", "p", rank);
    lines += "p => " + result;
    if (plan.has("bounds.shifted") && !value.numbers.empty())
      lines += failIf("any(lbound(p) /= -1)");
    lines += check("p", value, /*sized=*/true);
  } else if (plan.has("use.section")) {
    // One more dimension in front makes the section strided.
    Value wider = value;
    wider.extents.insert(wider.extents.begin(), 2);
    declarations += variable("y", wider);
    Lines subscripts(rank + 1, ":");
    subscripts[0] = "2";
    std::string section = "y(" + subscripts.commas() + ")";
    lines += section + " = " + result;
    lines += check(section, value, /*sized=*/rank != 0);
  } else if (plan.has("use.constructor")) {
    append_range(value.numbers, resultFor(seed + secondStep).numbers);
    value.extents = {int(value.numbers.size())};
    declarations += variable("y", value);
    lines += "y = [" + result + ", " + call(seed + secondStep) + "]";
    lines += check("y", value, /*sized=*/false);
  } else {
    lines += assignment(value);
  }
  return lines;
}

void Case::addCaller() {
  caller.declarations += "use m" + suffix;
  callee = prepareCall();
  Lines lines = use();
  if (plan.has("context.loop")) {
    caller.declarations += "integer :: round";
    lines.insert(lines.begin(), "do round = 1, 3");
    lines += "end do";
  } else if (plan.has("context.branch")) {
    lines.insert(lines.begin(), "if (command_argument_count() < 9) then");
    lines += "end if";
  }
  if (!plan.has("call.dummy")) {
    caller.statements += lines;
    return;
  }
  caller.statements += "call run(" + function + ")";
  caller.procedures +=
      Scope{{"procedure(" + function + ") :: passed"}, lines}.close(
          "subroutine run(passed)", "subroutine");
}

} // namespace firfuzz::fortran
