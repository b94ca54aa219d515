// The frame of a case, its expected values, and the checks against them.

#include "generators/fortran/Case.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using std::to_string;

namespace firfuzz::fortran {

Case::Case(const Plan &plan, unsigned number)
    : plan(plan), suffix(to_string(number)), function("f" + suffix),
      type(plan, suffix), seed(std::stoi(plan["seed"].str())),
      length(type.length({"", seed})) {}

Lines Case::fortran() {
  addSupport();
  addFunction();
  addCaller();
  Lines lines = module.close("module m" + suffix, "module");
  lines += units;
  lines += caller.close("subroutine case" + suffix, "subroutine");
  return lines;
}

/// Adds the types, and what their values refer to.
void Case::addSupport() {
  if (plan.holds("c_"))
    module.declarations += "use iso_c_binding";
  module.declarations += type.definitions();
  if (plan.holds("c_ptr"))
    module.declarations += "integer, target, bind(c) :: pool" + suffix + "(64)";
  if (plan.has("type.procedure"))
    module.declarations += {"abstract interface", "integer function action()",
                            "end function", "end interface"};
  if (plan.holds("c_funptr") || plan.has("type.procedure"))
    for (auto [parity, stem] : enumerate(Lines{"even", "odd"}))
      module.procedures +=
          {"integer function " + stem + suffix +
               (plan.has("type.procedure") ? "()" : "() bind(c)"),
           stem + suffix + " = " + to_string(parity), "end function"};

  if (!plan.has("record.final"))
    return;
  // The finalizer spoils its object, so that finalizing too early shows.
  bool counts = plan.has("use.finalized"), impure = counts || plan.holds("c_");
  Scope finalizer{{"type(t), intent(inout) :: a"}};
  Leaf leaf = type.leaves().front();
  if (type.fields().front().form == "allocatable")
    finalizer.statements += "if (allocated(a%c1)) deallocate(a%c1)";
  else
    finalizer.statements +=
        "a" + leaf.path + " = " + type.value(*leaf.type, {"", 1}, length);
  if (counts) {
    module.declarations += "integer :: finalized = 0";
    finalizer.statements += "finalized = finalized + 1";
  }
  module.procedures += finalizer.close(std::string(impure ? "impure " : "") +
                                           "elemental subroutine spoil(a)",
                                       "subroutine");
}

std::vector<Number> Case::extents(const Number &k) const {
  Number varying =
      k.base.empty() ? Number{"", k.offset % 3 + 1} : Number{"mod(k, 3)", 1};
  Number one{"", 1}, two{"", 2}, three{"", 3};
  return StringSwitch<std::vector<Number>>(plan["shape"])
      .Case("vector", {two})
      .Case("automatic", {varying})
      .Case("matrix", {two, three})
      .Case("cube", {two, one, two})
      .Case("automatic-matrix", {varying, two})
      .Case("single", {one})
      .Case("empty", {Number()})
      .Default({});
}

Value Case::resultFor(int k) const {
  Value value;
  for (const Number &extent : extents({"", k}))
    value.extents.push_back(extent.offset);
  if (plan.isElemental())
    value.extents = {2};
  for (int i = 0; i < product_of(value.extents); ++i)
    value.numbers.push_back(k + i);
  return value;
}

static std::string list(ArrayRef<int> numbers) {
  Lines texts;
  for (int number : numbers)
    texts += to_string(number);
  return texts.commas();
}

std::string Case::constant(const Value &value) const {
  Lines elements;
  for (int number : value.numbers)
    elements += type.value({"", number}, length);
  if (value.extents.empty())
    return elements.front();
  if (elements.empty())
    return "[" + type.dynamic(length.str()) + " ::]";
  std::string flat = "[" + elements.commas() + "]";
  return value.extents.size() == 1
             ? flat
             : "reshape(" + flat + ", [" + list(value.extents) + "])";
}

static std::string colons(size_t rank) {
  return rank ? "(" + Lines(rank, ":").commas() + ")" : "";
}

std::string Case::variable(const std::string &name, const Value &value) const {
  if (plan.isPolymorphic())
    return deferred("allocatable", name, value.extents.size());
  return type.declared(length.str()) + " :: " + name +
         (value.extents.empty() ? "" : "(" + list(value.extents) + ")");
}

std::string Case::deferred(const std::string &attribute,
                           const std::string &name, size_t rank) const {
  return type.declared(":") + ", " + attribute + " :: " + name + colons(rank);
}

std::string Case::dummy(const std::string &intent, size_t rank) const {
  return type.declared("*") + ", intent(" + intent + ") :: a" + colons(rank);
}

std::string Case::failIf(const std::string &condition) const {
  return "if (" + condition + ") error stop " + suffix;
}

Lines Case::check(const std::string &designator, const Value &value,
                  bool sized) {
  // A dummy argument has known lower bounds and can be a selector.
  if (plan.isPolymorphic() ||
      (sized && !value.extents.empty() && !type.isIntrinsic()))
    return {"call " + addVerifier(value) + "(" + designator + ")"};
  return checkInPlace(designator, value, sized);
}

Lines Case::checkInPlace(const std::string &designator, const Value &value,
                         bool sized) const {
  Lines lines;
  bool isArray = !value.extents.empty();
  if (sized && isArray)
    lines += failIf("any(shape(" + designator + ") /= [" + list(value.extents) +
                    "])");
  if (sized && type.isCharacter())
    lines += failIf("len(" + designator + ") /= " + length.str());
  if (type.isIntrinsic()) {
    std::string test = type.differs(*type.scalar, designator, constant(value));
    lines += failIf(isArray ? "any(" + test + ")" : test);
    return lines;
  }
  for (auto [index, number] : enumerate(value.numbers)) {
    std::vector<int> subscripts;
    for (int rest = index; int extent : value.extents) {
      subscripts.push_back(rest % extent + 1);
      rest /= extent;
    }
    std::string element =
        isArray ? designator + "(" + list(subscripts) + ")" : designator;
    for (const Field &field : type.fields())
      if (field.form == "allocatable")
        lines += failIf(".not. allocated(" + element + "%" + field.name + ")");
    std::string wrong;
    for (const Leaf &leaf : type.leaves()) {
      std::string test = type.differs(
          *leaf.type, element + leaf.path,
          type.value(*leaf.type, {"", number + leaf.offset}, length));
      wrong += wrong.empty() ? "" : " .or. ";
      wrong += leaf.type->family == Family::Logical ? "(" + test + ")" : test;
    }
    if (plan.has("record.initialized"))
      wrong += " .or. " + element + "%preset /= 77";
    if (plan.has("class.extended"))
      wrong += " .or. " + element + "%extra /= " + to_string(number);
    lines += failIf(wrong);
  }
  return lines;
}

std::string Case::addVerifier(const Value &value) {
  Scope scope{{dummy("in", value.extents.size())}};
  if (plan.isPolymorphic())
    scope.statements +=
        {"select type (a)", "type is (" + type.dynamic("*") + ")"};
  scope.statements += checkInPlace("a", value, /*sized=*/true);
  if (plan.isPolymorphic())
    scope.statements += {"class default", "error stop " + suffix, "end select"};
  std::string name = "verify" + to_string(++verifiers);
  module.procedures += scope.close(
      (plan.isPure() ? "pure subroutine " : "subroutine ") + name + "(a)",
      "subroutine");
  return name;
}

} // namespace firfuzz::fortran
