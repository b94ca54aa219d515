// The case's own functions and subroutines. All are pure, so that they may
// stand anywhere and no order of evaluation matters.

#include "generators/arrays/Builder.h"

using namespace llvm;

namespace firfuzz::arrays {

Elements reversed(const Elements &elements, const Shape &shape) {
  Elements results = elements;
  if (!shape.empty())
    for (const std::vector<int> &line : linesOf(shape, 0))
      for (auto [to, from] : zip(line, reverse(line)))
        results[to] = elements[from];
  return results;
}

static std::string explicitShape(const Shape &shape) {
  Lines extents;
  for (int extent : shape)
    extents += std::to_string(extent);
  return listOf(extents);
}

/// All of a dummy, in a way that suits one of assumed size too.
static std::string allOf(StringRef name, const Shape &shape, bool reverses) {
  Lines ranges;
  for (int extent : shape)
    ranges += text(reverses && ranges.empty() ? "{0}:1:-1" : ":{0}", extent);
  return name.str() + listOf(ranges);
}

/// Declares an array dummy in one of the ways that take any actual argument.
static std::string dummyOf(Chooser c, StringRef name, Type type,
                           const Shape &shape, StringRef intent) {
  unsigned isArray = !shape.empty();
  StringRef form =
      c.pick({{"", 5},
              {"parameter.explicit", 4 * isArray},
              {"parameter.contiguous", 2 * isArray},
              {"parameter.assumed-size",
               isArray * (intent != "intent(out)" && intent != "value")}});
  std::string bounds = form.empty() || form == "parameter.contiguous"
                           ? deferredShape(shape.size())
                           : explicitShape(shape);
  if (form == "parameter.assumed-size")
    bounds.replace(bounds.find_last_of("(,") + 1, std::string::npos, "*)");
  return text(
      "{0}, {1}{2}{3} :: {4}{5}",
      type.spelling(type.is("c") && c.has("length.assumed", 40) ? "*" : ""),
      intent, form == "parameter.contiguous" ? ", contiguous" : "",
      c.has("parameter.optional", 12) ? ", optional" : "", name, bounds);
}

static StringRef inputIntent(Chooser c) {
  return c.has("parameter.value", 15) ? "value" : "intent(in)";
}

/// Declares the result `r`.
static std::string resultOf(Builder &b, Chooser c, Type type,
                            const Shape &shape, bool hasArgument) {
  StringRef form = c["result"].pick(
      {{"", 4},
       {"result.automatic",
        3U * (hasArgument && (!shape.empty() || type.is("c")))},
       {"result.allocatable", 3}});
  if (form == "result.allocatable")
    return text("{0}, allocatable :: r{1}",
                type.spelling(type.is("c") ? ":" : ""),
                deferredShape(shape.size()));
  Lines extents;
  for (auto [i, extent] : enumerate(shape))
    extents +=
        form.empty() ? std::to_string(extent) : text("size(x, {0})", i + 1);
  return text("{0} :: r{1}", type.spelling(form.empty() ? "" : "len(x)"),
              listOf(extents));
}

/// A function that gives its argument, reversed.
static Expr arrayFunction(Builder &b, Chooser c, Type type,
                          const Shape &shape) {
  Expr argument = b.compatible(c["x"], type, shape);
  std::string name = b.newName("flip");
  std::string dummy = dummyOf(c["dummy"], "x", type, shape, inputIntent(c));
  // Neither of these can give the extent of a result.
  bool givesExtent =
      !dummy.ends_with("*)") && !StringRef(dummy).contains("optional");
  Scope function{{dummy, resultOf(b, c, type, shape, givesExtent)},
                 {"r = " + allOf("x", shape, /*reverses=*/true)}};
  std::string dummies = "x", actuals = argument.text;
  // An absent argument must not be copied in.
  if (c.has("argument.absent", 12)) {
    function.declarations += text("{0}, intent(in), optional :: y{1}",
                                  type.spelling(), explicitShape(shape));
    function.statements += "if (present(y)) r = y";
    dummies += ", y";
    actuals += ", " + b.absent(type, shape.size());
  }
  b.module.procedures += function.close(
      text("pure function {0}({1}) result(r)", name, dummies), "function");
  return {text("{0}({1})", name, actuals), type, shape,
          [=] { return reversed(argument.evaluate(), shape); }};
}

/// An elemental function or operator that gives one of two arguments.
static Expr elementalFunction(Builder &b, Chooser c, Type type,
                              const Shape &shape) {
  std::vector<Expr> operands{b.compatible(c["x"], type, shape)};
  StringRef form = c["form"].pick({{"", 3},
                                   {"parameter.optional", 3},
                                   {"argument.absent", 2},
                                   {"function.operator", 2}});
  std::string name = b.newName("last"), call = operands[0].text;
  Scope function{{text("{0}, {1} :: x", type.spelling(), inputIntent(c)),
                  type.spelling() + " :: r"},
                 {"r = x"}};
  if (form == "argument.absent")
    call += ", " + b.absent(type, c["array"].number(2) ? shape.size() : 0);
  else if (!form.empty())
    call += ", " + operands.emplace_back(b.operand(c["y"], type, shape)).text;
  call = text("{0}({1})", name, call);

  bool isOperator = form == "function.operator";
  if (!form.empty()) {
    function.declarations +=
        text("{0}, {1}{2} :: y", type.spelling(), inputIntent(c["second"]),
             isOperator ? "" : ", optional");
    function.statements += isOperator ? "r = y" : "if (present(y)) r = y";
  }
  if (isOperator) {
    // The name of an operator has only letters.
    std::string symbol =
        "." + std::string(b.module.declarations.size() + 1, 'o') + ".";
    b.module.declarations += {"interface operator(" + symbol + ")",
                              "procedure " + name, "end interface"};
    call = text("({0} {1} {2})", operands[0].text, symbol, operands[1].text);
  }
  b.module.procedures +=
      function.close(text("elemental function {0}({1}) result(r)", name,
                          form.empty() ? "x" : "x, y"),
                     "function");
  return elementwise(b, call, type, shape, operands,
                     [](ArrayRef<Scalar> x) { return x.back(); });
}

/// A variable of the module that has a section of this shape.
static Variable global(Builder &b, Chooser c, Type type, const Shape &shape) {
  std::vector<Variable> known = b.candidates(type, shape, Use::Outside);
  erase_if(known, [](const Variable &variable) {
    return !variable.isOriginal || !variable.declaration->isStatic;
  });
  bool reuses = c["reuse"].weighted({1, known.empty() ? 0U : 6U});
  if (reuses)
    c.note("variable.reused");
  Variable variable = reuses ? known[c["which"].number(known.size())]
                             : b.newGlobal(c, type, shape);
  b.moveToModule(*variable.declaration);
  return variable;
}

/// A function that reads a variable which it is not given.
static Expr globalFunction(Builder &b, Chooser c, Type type,
                           const Shape &shape) {
  Expr read = b.section(c, global(b, c, type, shape), shape, Use::Outside);
  std::string name = b.newName("fetch");
  b.module.procedures +=
      Scope{
          {resultOf(b, c, type, shape, /*hasArgument=*/false)},
          {read.lower.empty() ? "r = " + read.text : "r = (" + read.text + ")"}}
          .close("pure function " + name + "() result(r)", "function");
  return {name + "()", type, shape, read.evaluate};
}

/// An elemental one that does.
static Expr lookUp(Builder &b, Chooser c, Type type, const Shape &shape) {
  Variable table = global(b, c, type, {2});
  Expr keys = b.expression(c["x"], b.typeOf(Integer), shape);
  std::string name = b.newName("look");
  Expr read = b.section(c, table, {2}, Use::Outside);
  b.module.procedures +=
      Scope{{keys.type.spelling() + ", intent(in) :: k",
             type.spelling() + " :: r, both(2)"},
            {"both = " + read.text, "r = both(1 + iand(int(k), 1))"}}
          .close("elemental function " + name + "(k) result(r)", "function");
  return elementwise(b, text("{0}({1})", name, keys.text), type, shape, {keys},
                     [=, &b](ArrayRef<Scalar> x) {
                       return read.evaluate()[b.checked(x[0], {}).whole() & 1];
                     });
}

static Expr record(Builder &b, Chooser c, Type type, const Shape &shape) {
  Expr numbers = b.expression(c["x"], b.typeOf(Integer), shape);
  return elementwise(
      b, text("{0}({1})", b.recordMaker(type), numbers.text), type, shape,
      {numbers}, [&b](ArrayRef<Scalar> x) { return b.recordOf(x[0].whole()); });
}

/// A structure constructor.
static Expr structure(Builder &b, Chooser c, Type type, const Shape &shape) {
  Type integer = b.typeOf(Integer);
  std::vector<std::pair<Component, Expr>> parts;
  Lines items;
  for (auto [component, of] : {std::pair{Number, integer},
                               {RealNumber, b.typeOf(Real)},
                               {Letters, b.typeOf(Character, componentLength)},
                               {FixedArray, integer},
                               {AllocatableArray, integer},
                               {Assigned, integer}}) {
    if (!b.has(component))
      continue;
    bool isArray = component == FixedArray || component == AllocatableArray;
    Expr part = b.expression(c["part" + Twine(int(component))], of,
                             isArray ? Shape{componentExtent} : Shape());
    // An allocatable component would take the bounds of a whole array.
    bool hasBounds =
        component == AllocatableArray && part.lowerBounds()[0] != 1;
    items += component == Assigned ? "u(" + part.text + ")"
             : hasBounds           ? "(" + part.text + ")"
                                   : part.text;
    parts.emplace_back(component, part);
  }
  return {"t(" + items.commas() + ")", type, shape, [=, &b] {
            Scalar value = b.recordOf(0);
            for (const auto &[component, part] : parts)
              if (part.shape.empty())
                value.components[component] = part.evaluate()[0];
              else
                value.components[component].components = part.evaluate();
            return Elements{value};
          }};
}

void addFunctions(std::vector<Rule> &rules) {
  rules.insert(rules.end(),
               {{"function.array", 14, "irzlct", arrayFunction},
                {"function.elemental", 10, "irzlct", elementalFunction},
                {"function.global", 6, "irzlct", globalFunction},
                {"function.look-up", 5, "irzlct", lookUp},
                {"function.record", 8, "t", record},
                {"record.constructor", 25, "t", structure, 0, 0}});
}

std::string Builder::callOfUpdate(Chooser c, const Expr &to, const Expr &from,
                                  bool &reverses) {
  bool isElemental = c.has("call.elemental", 25);
  Shape shape = isElemental ? Shape() : to.shape;
  reverses = !isElemental;
  StringRef intent = inputIntent(c);
  std::string name = newName("update");
  Lines dummies{
      dummyOf(c["first dummy"], "x", to.type, shape,
              c.has("parameter.out", 40) ? "intent(out)" : "intent(inout)")};
  dummies += dummyOf(c["second dummy"], "y", to.type, shape, intent);
  module.procedures +=
      Scope{dummies,
            {allOf("x", shape, false) + " = " + allOf("y", shape, true)}}
          .close(text("{0} subroutine {1}(x, y)",
                      isElemental ? "elemental" : "pure", name),
                 "subroutine");
  // Two arguments may not overlap, but a copy is no overlap. The elements of an
  // elemental call are copied only one by one.
  bool isCopy = !from.locate || (intent == "value" && !isElemental);
  return text(isCopy ? "call {0}({1}, {2})" : "call {0}({1}, ({2}))", name,
              to.text, from.text);
}

void Builder::defineAssignment() {
  if (!helpers.insert("add").second)
    return;
  module.declarations +=
      {"interface assignment(=)", "procedure add", "end interface"};
  module.procedures +=
      {"elemental subroutine add(x, k)",
       text("{0}(t), intent(inout) :: x", isSequence ? "type" : "class"),
       typeOf(Integer).spelling() + ", intent(in) :: k", "x%n = x%n + k",
       "end subroutine"};
}

} // namespace firfuzz::arrays
