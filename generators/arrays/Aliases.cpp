// Other names for a variable's storage. One lasts for one statement of `work`.

#include "generators/arrays/Builder.h"

using namespace llvm;

namespace firfuzz::arrays {

/// Makes `alias` name what `target` does.
static Variable bind(Variable alias, const Variable &base, const Expr &target) {
  alias.shape = target.shape;
  alias.lower = target.lowerBounds();
  alias.cells = target.locate();
  alias.declaration = base.declaration;
  alias.isOriginal = false;
  return alias;
}

Lines selectType(StringRef name, Type type) {
  return {text("select type ({0})", name),
          type.is("p")
              ? "class is (t)"
              : text("type is ({0})", type.is("t") ? "t" : type.spelling("*"))};
}

static Variable pointerTo(Builder &b, Chooser c, const Variable &base,
                          const Expr &target, StringRef form) {
  base.declaration->isTarget = true;
  Variable &declared =
      b.newLocal(base.type, deferredShape(target.shape.size()), {"pointer"},
                 /*isComponent=*/form == "alias.pointer-component");
  Variable pointer = bind(declared, base, target);
  Lines bounds;
  if (!target.shape.empty() && sizeOf(target.shape) &&
      c.has("bounds.lower", 25))
    for (auto [i, from] : enumerate(pointer.lower))
      bounds += b.number(c["lower" + Twine(i)], from = 2 * int(i) - 1) + ":";
  b.before += text("{0}{1} => {2}", pointer.name, listOf(bounds), target.text);
  if (form == "alias.unlimited") {
    declared.declaration->type = "class(*)";
    b.before += selectType(pointer.name, base.type);
    b.after.insert(b.after.begin(), "end select");
  }
  return pointer;
}

/// A pointer of any rank to a stretch of a vector.
static Variable remapped(Builder &b, Chooser c, const Variable &base,
                         const Shape &shape) {
  base.declaration->isTarget = true;
  Expr target = b.section(c, base, {sizeOf(shape)}, Use::Alias);
  Variable pointer =
      bind(b.newLocal(base.type, deferredShape(shape.size()), {"pointer"}),
           base, target);
  Lines bounds;
  for (auto [i, extent] : enumerate(shape))
    bounds += "1:" + b.number(c["upper" + Twine(i)], extent);
  b.before += text("{0}{1} => {2}", pointer.name, listOf(bounds), target.text);
  pointer.shape = shape;
  pointer.lower.assign(shape.size(), 1);
  return pointer;
}

/// Its cells are the `units` elements of `base` that it covers.
static Variable equivalent(Builder &b, Chooser c, const Variable &base,
                           Type type, const Shape &shape, int units) {
  int offset = c["offset"].number(base.cells.size() - units + 1);
  Lines extents, subscripts;
  for (int extent : shape)
    extents += std::to_string(extent);
  for (auto [position, from] :
       zip(subscriptsOf(offset, base.shape), base.lower))
    subscripts += std::to_string(position + from);
  Variable other = base;
  other.name = b.newName("");
  other.type = type;
  other.shape = shape;
  other.lower.assign(shape.size(), 1);
  other.cells = ArrayRef(base.cells).slice(offset, units);
  other.isOriginal = false;
  base.declaration->mayBeTarget = false;
  base.declaration->companions +=
      {text("{0} :: {1}{2}", type.spelling(), other.name, listOf(extents)),
       text("equivalence ({0}, {1}{2})", other.name, base.name,
            listOf(subscripts))};
  return other;
}

Variable Builder::overlay(Chooser c, const Shape &shape) {
  int width = 1 + has(FixedArray) * componentExtent;
  int units = width * sizeOf(shape);
  auto known = find_if(visible, [&](const Variable *each) {
    return each->type == Type{} && int(each->cells.size()) >= units &&
           each->declaration->isStatic && !each->declaration->isTarget;
  });
  const Variable &base =
      known != visible.end()
          ? **known
          : newGlobal(c, {}, {units + int(c["room"].number(4))});
  Variable records = equivalent(*this, c, base, typeOf(Record), shape, units);
  std::vector<Cell> integers = records.cells;
  fill(records, Elements(sizeOf(shape), recordOf(0)));
  for (auto [i, integer] : enumerate(integers)) {
    Elements &parts = records.cells[i / width].scalar->components;
    (i % width ? parts[FixedArray].components[i % width - 1] : parts[Number])
        .shared = integer.scalar;
  }
  return records;
}

/// A further argument. Both it and the variable have to be targets that are
/// never copied.
static Variable passedAgain(Builder &b, Chooser c, Variable base,
                            const Shape &shape) {
  Declaration &declaration = *base.declaration;
  if (declaration.outerName.empty())
    b.moveToModule(declaration);
  declaration.isTarget = true;
  if (declaration.actual)
    declaration.actual->isTarget = true;
  base.name = declaration.outerName;
  Expr actual = b.section(c, base, shape, Use::Outside);
  // A pointer and its dummy must defer the same lengths.
  bool isPointer = !base.hasDeferredLength && c.has("dummy.pointer", 30);
  Variable dummy = bind(
      b.newLocal(base.type, deferredShape(shape.size()),
                 isPointer ? Lines{"pointer", "intent(in)"} : Lines{"target"}),
      base, actual);
  if (!isPointer)
    dummy.lower.assign(shape.size(), 1);
  b.arguments.emplace_back(dummy.name, actual.text);
  return dummy;
}

Variable Builder::alias(Chooser c, const Variable &base, const Shape &shape) {
  Declaration &declaration = *base.declaration;
  // An assignment to the record frees its components.
  if (base.isAllocatableComponent)
    return base;
  int size = sizeOf(shape);
  unsigned mayPoint = declaration.mayBeTarget;
  bool isPlain = base.isOriginal && base.suffix.empty();
  StringRef form = c.pick(
      {{"", 50},
       {"alias.pointer", 5 * mayPoint},
       {"alias.associate",
        6U * (!declaration.moves && !declaration.isConstant)},
       {"alias.pointer-component", mayPoint},
       {"alias.remapped",
        2 * (mayPoint * !shape.empty() * !placesOf(base, {size}).empty())},
       {"alias.equivalence",
        6U * (isPlain && declaration.isStatic && !declaration.isTarget &&
              !base.type.is("tp") && (base.type.length || !base.type.is("c")) &&
              size && size <= int(base.cells.size()))},
       {"alias.argument",
        6 * mayPoint *
            (base.isOriginal &&
             (declaration.isStatic || !declaration.outerName.empty()))},
       {"alias.unlimited",
        2 * mayPoint *
            (!declaration.moves && !(base.type.is("t") && isSequence))}});
  if (form.empty())
    return base;

  // It names the whole variable, or just what is asked for.
  Shape extents = !base.component && c["whole"].number(2) ? base.shape : shape;
  Variable named;
  if (form == "alias.equivalence") {
    named = equivalent(*this, c, base, base.type, extents, sizeOf(extents));
  } else if (form == "alias.argument") {
    named = passedAgain(*this, c, base, extents);
  } else if (form == "alias.remapped") {
    named = remapped(*this, c, base, shape);
  } else {
    Expr target = section(c, base, extents, Use::Alias);
    if (form == "alias.associate") {
      named = bind({.name = newName(""), .type = base.type}, base, target);
      before += text("associate ({0} => {1})", named.name, target.text);
      after.insert(after.begin(), "end associate");
    } else {
      named = pointerTo(*this, c, base, target, form);
    }
  }
  return aliases.emplace_back(named);
}

Expr Builder::associate(const Expr &value) {
  std::string name = newName("");
  before += text("associate ({0} => {1})", name,
                 value.locate ? "(" + value.text + ")" : value.text);
  after.insert(after.begin(), "end associate");
  return {name, value.type, value.shape,
          [values = value.evaluate()] { return values; }};
}

} // namespace firfuzz::arrays
