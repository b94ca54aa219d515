// Where a variable lives, how it gets its first value, and how its last one is
// checked.

#include "generators/arrays/Builder.h"
#include <numeric>

using namespace llvm;

namespace firfuzz::arrays {

Elements Builder::drawValues(Chooser c, Type type, int count) {
  enum { Counting, Small, Permutation, Wide, Extreme };
  unsigned pattern = c.position(
      {{"", 3},
       {"", 5},
       {"", 4},
       {"", 5},
       {"value.extreme", type.category == Integer && type.kind <= 4}});
  std::minstd_rand random(pattern == Counting ? 1 : c["seed"].seed() + 1);
  random.discard(2);
  std::vector<double> numbers(count);
  std::iota(numbers.begin(), numbers.end(),
            pattern == Counting ? 1 + 3 * (declarations.size() % 8) : 1);
  for (int i = 0; i < count; ++i)
    if (pattern == Permutation)
      std::swap(numbers[i], numbers[random() % (i + 1)]);
    else if (pattern == Extreme)
      numbers[i] = random() % 4 ? limitOf(type) : 0;
    else if (pattern != Counting)
      numbers[i] =
          pattern == Small ? int(random() % 6) - 2 : int(random() % 30) - 9;
  if (pattern == Extreme && c["sign"].number(2))
    for (double &number : numbers)
      number = -number;

  Elements values;
  for (double number : numbers) {
    auto bits = unsigned(int(number) + 60);
    std::string characters;
    for (int k = 0; k < type.length; ++k)
      characters += pattern == Small ? " ab"[(bits + k * random()) % 3]
                                     : char('a' + (bits + 17 + 7 * k) % 26);
    switch (type.category) {
    case Integer:
      values.push_back(checked(number, type));
      break;
    case Real:
      values.push_back(pattern == Wide ? number / 2 : number);
      break;
    case Complex:
      values.push_back(std::complex<double>(number, int(bits % 5) - 2));
      break;
    case Logical:
      values.push_back(bits % 2);
      break;
    case Character:
      values.push_back(characters);
      break;
    default:
      values.push_back(recordOf(checked(number, typeOf(Integer)).whole()));
    }
  }
  return values;
}

namespace {

/// Declares one variable in one of the ways that Fortran has.
class Home {
public:
  Home(Builder &b, Chooser c, Type type, const Shape &shape, Elements values)
      : b(b), c(c), type(type), shape(shape), values(std::move(values)),
        lower(shape.size(), 1) {}

  Variable &any(Use use);
  Variable &allocatable(bool isAllocated);
  Variable &fixed(Scope &scope, bool isInitialized);

private:
  void drawLowerBounds();
  std::string bounds(bool mayBeUnknown = false);
  std::string initial() { return b.constantOf(values, type, shape); }
  Variable &define(Variable &variable, Scope &checker);
  Variable &allocated(StringRef attribute, Scope &scope, bool isComponent,
                      bool isAllocated = true);
  Variable &local(StringRef home);
  std::pair<Variable *, Expr> actual();
  Variable &dummy(const Variable &outer, const Expr &actual, StringRef bounds,
                  Lines attributes, StringRef length);
  Variable &plainDummy(StringRef home);
  Variable &descriptorDummy(StringRef attribute, bool isAllocated = true);

  Builder &b;
  Chooser c;
  Type type;
  Shape shape;
  Elements values;
  Shape lower;
  /// Whether the length of a character is `:`.
  bool isDeferred = false;
};

} // namespace

void Home::drawLowerBounds() {
  constexpr int others[] = {0, 2, -3, 7};
  if (shape.empty() || !c.has("bounds.lower", 30))
    return;
  // LBOUND of an empty dimension is one, whatever was declared.
  for (auto [i, bound] : enumerate(lower))
    if (shape[i])
      bound = others[c["bounds.lower"][Twine(i)].number(std::size(others))];
}

std::string Home::bounds(bool mayBeUnknown) {
  auto number = [&](const Twine &label, int value) {
    return mayBeUnknown ? b.number(c[label], value) : std::to_string(value);
  };
  Lines dimensions;
  for (auto [i, from] : enumerate(lower)) {
    std::string first = number("lower" + Twine(i), from);
    dimensions += (first == "1" ? "" : first + ":") +
                  number("upper" + Twine(i), from + shape[i] - 1);
  }
  return listOf(dimensions);
}

Variable &Builder::newLocal(Type type, StringRef bounds, Lines attributes,
                            bool isComponent, StringRef length) {
  std::string name = newName("");
  if (type.category == Polymorphic)
    recordMaker(type);
  Declaration &declaration = declarations.emplace_back(Declaration{
      name, type.spelling(length), bounds.str(), attributes, {}, &work});
  if (isComponent) {
    attributes.insert(attributes.begin(), declaration.type);
    module.declarations +=
        {"type :: holds_" + name,
         text("{0} :: q{1}", attributes.commas(), bounds), "end type"};
    declaration = {
        .name = name, .type = "type(holds_" + name + ")", .scope = &work};
    name += "%q";
  }
  return variables.emplace_back(
      Variable{.name = name, .type = type, .declaration = &declaration});
}

void Builder::moveToModule(Declaration &declaration) {
  declaration.scope = &module;
  declaration.outerName = declaration.name;
}

Variable &Home::define(Variable &variable, Scope &checker) {
  variable.lower = lower;
  variable.shape = shape;
  b.fill(variable, values);
  b.results.emplace_back(&variable, &checker);
  return variable;
}

/// With constant bounds.
Variable &Home::fixed(Scope &scope, bool isInitialized) {
  Variable &variable = define(b.newLocal(type, bounds(), {}), scope);
  Declaration &declaration = *variable.declaration;
  declaration.scope = &scope;
  if (type.category == Polymorphic)
    declaration.type = "type(te)";
  if (isInitialized && b.hasConstants(type))
    declaration.rest += " = " + initial();
  else
    b.prologueOf(scope) += variable.name + " = " + initial();
  return variable;
}

Variable &Home::allocated(StringRef attribute, Scope &scope, bool isComponent,
                          bool isAllocated) {
  isDeferred = type.category == Character && c.has("length.deferred", 50);
  Variable &variable =
      define(b.newLocal(type, deferredShape(shape.size()), {attribute.str()},
                        isComponent, isDeferred ? ":" : ""),
             scope);
  variable.declaration->scope = &scope;
  variable.hasDeferredLength = isDeferred;
  if (isAllocated)
    b.prologueOf(scope) += text("allocate({0}{1}, source={2})", variable.name,
                                bounds(), initial());
  return variable;
}

Variable &Home::local(StringRef home) {
  if (home == "home.automatic" || home == "home.component") {
    bool isComponent = home == "home.component";
    Variable &variable =
        define(b.newLocal(type, bounds(!isComponent), {}, isComponent), b.work);
    b.prologueOf(b.work) += variable.name + " = " + initial();
    return variable;
  }
  Variable &variable =
      fixed(b.work, home != "home.local" && home != "home.common");
  Declaration &declaration = *variable.declaration;
  if (home == "home.constant") {
    declaration.attributes += "parameter";
    declaration.isConstant = true;
    declaration.mayBeTarget = false;
  } else if (home == "home.common") {
    declaration.companions +=
        text("common /block{0}{1}/ {1}", caseNumber, variable.name);
  } else if (home == "home.module") {
    declaration.isStatic = true;
    b.moveToModule(declaration);
  } else if (c.has("attribute.volatile", 2)) {
    declaration.attributes += "volatile";
    declaration.mayBeTarget = false;
  } else {
    declaration.isStatic = true;
  }
  return variable;
}

/// The caller's variable, and the part of it that it passes.
std::pair<Variable *, Expr> Home::actual() {
  if (shape.empty() || !c.has("actual.section", 40)) {
    Variable &outer = fixed(b.caller, /*isInitialized=*/true);
    return {&outer, b.whole(outer)};
  }
  Chooser part = c["actual.section"];
  Shape larger = shape;
  int &extent = larger[part["dimension"].number(shape.size())];
  extent = 2 * extent + 1;
  Variable &outer = Home(b, part, type, larger,
                         b.drawValues(part["values"], type, sizeOf(larger)))
                        .fixed(b.caller, /*isInitialized=*/true);
  Expr section = b.section(part, outer, shape, Use::Outside);
  // The section has the values that were asked for.
  for (auto [cell, value] : zip(section.locate(), values))
    cell.store(value);
  Elements all = b.whole(outer).evaluate();
  std::string constant = b.constantOf(all, type, larger);
  std::string &rest = outer.declaration->rest;
  if (b.hasConstants(type))
    rest = rest.substr(0, rest.find('=') + 2) + constant;
  else
    b.prologueOf(b.caller).back() = outer.name + " = " + constant;
  return {&outer, section};
}

Variable &Home::dummy(const Variable &outer, const Expr &actual,
                      StringRef bounds, Lines attributes, StringRef length) {
  Variable &variable =
      b.newLocal(type, bounds, std::move(attributes), false, length);
  variable.lower = lower;
  variable.shape = shape;
  variable.cells = actual.locate();
  variable.declaration->actual = outer.declaration;
  b.arguments.emplace_back(variable.name, actual.text);
  if (c.has("dummy.optional", 15))
    variable.declaration->attributes += "optional";
  return variable;
}

Variable &Home::plainDummy(StringRef home) {
  if (home == "dummy.assumed-rank")
    lower.assign(shape.size(), 1);
  auto [outer, passed] = actual();
  std::string dimensions =
      home == "dummy.assumed-rank"
          ? "(..)"
          : bounds(/*mayBeUnknown=*/home == "dummy.explicit");
  bool isAssumedShape = home == "dummy.assumed-shape",
       isAssumedSize = home == "dummy.assumed-size";
  if (isAssumedShape) {
    Lines starts;
    for (auto [i, from] : enumerate(lower))
      starts += from == 1 ? ":" : b.number(c["lower" + Twine(i)], from) + ":";
    dimensions = listOf(starts);
  } else if (isAssumedSize) {
    dimensions.replace(dimensions.find_last_of("(,:") + 1, std::string::npos,
                       "*)");
  }
  bool hasAssumedLength =
      type.category == Character && c.has("length.assumed", 50);
  Variable &variable =
      dummy(*outer, passed, dimensions, {}, hasAssumedLength ? "*" : "");
  Declaration &declaration = *variable.declaration;
  variable.isAssumedSize = isAssumedSize;
  if (home == "dummy.assumed-rank") {
    b.selections += {"select rank (" + variable.name + ")",
                     text("rank ({0})", shape.size())};
    b.closing += "end select";
  } else if (!isAssumedSize && c.has("dummy.value", 12)) {
    declaration.attributes += "value";
    define(variable, b.work);
    return variable;
  } else if (isAssumedShape && c.has("dummy.contiguous", 25)) {
    declaration.attributes += "contiguous";
  } else if ((isAssumedShape || shape.empty()) &&
             !(type.is("t") && b.isSequence) && c.has("dummy.unlimited", 6)) {
    declaration.type = "class(*)";
    b.selections += selectType(variable.name, type);
    b.closing += "end select";
  } else if ((isAssumedShape || shape.empty()) && passed.text == outer->name) {
    declaration.outerName = outer->name;
  }
  declaration.hasIntent = c.has("dummy.intent", 40);
  return variable;
}

Variable &Home::descriptorDummy(StringRef attribute, bool isAllocated) {
  Variable &outer = allocated(attribute, b.caller, false, isAllocated);
  Variable &variable = dummy(outer, b.whole(outer), deferredShape(shape.size()),
                             {attribute.str()}, isDeferred ? ":" : "");
  variable.hasDeferredLength = isDeferred;
  variable.outer = &outer;
  if (attribute == "pointer")
    variable.declaration->outerName = outer.name;
  return variable;
}

Variable &Home::allocatable(bool isAllocated) {
  drawLowerBounds();
  StringRef home = c["home"].pick({{"home.allocatable", 4},
                                   {"dummy.allocatable", 4},
                                   {"home.component", 2}});
  return home == "dummy.allocatable"
             ? descriptorDummy("allocatable", isAllocated)
             : allocated("allocatable", b.work, home == "home.component",
                         isAllocated);
}

Variable &Home::any(Use use) {
  drawLowerBounds();
  unsigned isArray = !shape.empty(), isPlain = type.category != Polymorphic;
  StringRef home = c["home"].pick(
      {{"home.local", 8 * isPlain},
       {"dummy.explicit", 10},
       {"dummy.assumed-shape", 14 * isArray},
       {"home.allocatable", 3},
       {"home.saved", 6 * isPlain},
       {"home.module", 5 * isPlain},
       {"home.host", 3 * isPlain},
       {"home.common", !type.is("tp")},
       {"home.automatic", 2 * isArray * isPlain},
       {"home.pointer", 2},
       {"home.component", 2 * isPlain},
       {"home.allocatable-component", 1},
       {"home.pointer-component", 1},
       {"home.constant", 3U * (use == Use::Read && b.hasConstants(type))},
       {"dummy.assumed-size", 2 * isArray * isPlain},
       {"dummy.assumed-rank", isArray},
       {"dummy.allocatable", 3},
       {"dummy.pointer", 3}});
  StringRef form = home.split('.').second;
  bool isComponent = form.consume_back("-component");
  if (form == "allocatable" || form == "pointer")
    return home.starts_with("dummy") ? descriptorDummy(form)
                                     : allocated(form, b.work, isComponent);
  if (home.starts_with("dummy"))
    return plainDummy(home);
  if (home != "home.host")
    return local(home);
  b.isInternal = true;
  Variable &variable = fixed(b.caller, /*isInitialized=*/false);
  variable.declaration->outerName = variable.name;
  return variable;
}

Variable &Builder::newVariable(Chooser c, Type type, const Shape &shape,
                               Use use, const Elements &values) {
  require(sizeOf(shape) <= maxElements);
  Variable &variable =
      Home(*this, c, type, shape,
           values.empty() ? drawValues(c["values"], type, sizeOf(shape))
                          : values)
          .any(use);
  if (variable.declaration->mayBeTarget && c.has("attribute.target", 8))
    variable.declaration->isTarget = true;
  return *visible.emplace_back(&variable);
}

Variable &Builder::newGlobal(Chooser c, Type type, const Shape &shape) {
  Variable &variable =
      Home(*this, c, type, shape, drawValues(c["values"], type, sizeOf(shape)))
          .fixed(work, /*isInitialized=*/true);
  variable.declaration->isStatic = true;
  return *visible.emplace_back(&variable);
}

Variable &Builder::newAllocatable(Chooser c, Type type, const Shape &shape,
                                  bool isAllocated) {
  return Home(*this, c, type, shape,
              drawValues(c["values"], type, sizeOf(shape)))
      .allocatable(isAllocated);
}

void Builder::check(const Variable &variable, Scope &scope) {
  auto differs = [&](std::string name, Type type, const Elements &values,
                     const Shape &shape) {
    std::string condition =
        text(type.category == Logical ? "{0} .neqv. {1}" : "{0} /= {1}", name,
             constantOf(values, type, shape));
    scope.statements += text(shape.empty() ? "if ({0}) error stop {1}"
                                           : "if (any({0})) error stop {1}",
                             condition, caseNumber);
  };
  const Shape &shape = variable.shape;
  if (variable.declaration->moves && !shape.empty()) {
    Elements bounds(variable.lower.begin(), variable.lower.end());
    bounds.insert(bounds.end(), shape.begin(), shape.end());
    differs(text("[lbound({0}), shape({0})]", variable.name), {}, bounds,
            {int(bounds.size())});
  }
  if (variable.declaration->moves && variable.hasDeferredLength)
    differs("len(" + variable.name + ")", {}, {variable.type.length}, {});
  Elements values = whole(variable).evaluate();
  if (values.empty())
    return;
  if (!variable.type.is("tp"))
    return differs(variable.name, variable.type, values, shape);
  for (Scalar &value : values)
    value = digestOf(value, variable.type);
  bool areSmall = all_of(values, [](const Scalar &x) { return fits(x, {}); });
  differs(digest(variable.name, variable.type), {Integer, areSmall ? 4 : 8},
          values, shape);
}

} // namespace firfuzz::arrays
