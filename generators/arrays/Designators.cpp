// Which variable a designator names, and which part of it.

#include "generators/arrays/Builder.h"

using namespace llvm;

namespace firfuzz::arrays {

namespace {

/// A way to get one type out of each element of another.
struct Part {
  StringRef feature;
  unsigned weight;
  Category from, to;
  StringRef suffix;
  Component component = Number;
  decltype(Variable::component) range = Variable::None;
};

} // namespace

constexpr Part parts[] = {
    {"part.component", 5, Record, Integer, "%n"},
    {"part.component", 5, Record, Real, "%x", RealNumber},
    {"part.component", 5, Record, Character, "%s", Letters},
    {"part.array", 2, Record, Integer, "%v", FixedArray,
     Variable::RangeOutside},
    {"part.array", 4, Record, Integer, "%v", FixedArray, Variable::RangeInside},
    {"part.allocatable", 4, Record, Integer, "%w", AllocatableArray,
     Variable::RangeInside},
    {"part.polymorphic", 2, Polymorphic, Integer, "%n"},
    {"part.complex", 6, Complex, Real, "%re"},
    {"part.complex", 6, Complex, Real, "%im"},
    {"part.substring", 20, Character, Character},
};

/// Whether a part has this type, if the record has such a part at all.
static bool gives(Builder &b, const Part &part, Type type) {
  if (part.to != type.category)
    return false;
  return part.from == Complex || part.from == Character ||
         type == b.typeOf(part.to, part.to == Character ? componentLength : 0);
}

/// A substring starts `from` characters in.
static Variable partOf(Variable base, const Part &part, Type type, int from) {
  base.type = type;
  base.suffix = part.suffix;
  base.component = part.range;
  base.isAllocatableComponent = part.component == AllocatableArray;
  if (part.from == Character)
    base.suffix = text("({0}:{1})", from + 1, from + type.length);
  if (part.range != Variable::None) {
    base.shape = with(base.shape, 0, componentExtent);
    base.lower = with(base.lower, 0, 1);
  }
  for (Cell cell : std::exchange(base.cells, {})) {
    if (part.from == Character)
      base.cells.push_back(
          {cell.scalar, Cell::Substring, cell.from + from, type.length});
    else if (part.from == Complex)
      base.cells.push_back({cell.scalar, part.suffix == "%re"
                                             ? Cell::RealPart
                                             : Cell::ImaginaryPart});
    else if (part.range == Variable::None)
      base.cells.push_back({&cell.scalar->components[part.component]});
    else
      for (Scalar &element : cell.scalar->components[part.component].components)
        base.cells.push_back({&element});
  }
  base.feature = part.feature;
  return base;
}

std::vector<Shape> placesOf(const Variable &variable, const Shape &shape) {
  std::vector<Shape> places;
  for (unsigned set = 0; set < 1U << variable.shape.size(); ++set) {
    Shape dimensions;
    for (size_t i = 0; i < variable.shape.size(); ++i)
      if (set >> i & 1)
        dimensions.push_back(i);
    bool fits = dimensions.size() == shape.size() &&
                (variable.component != Variable::RangeInside || set <= 1) &&
                (variable.component != Variable::RangeOutside || set % 2 == 0);
    for (auto [i, extent] : enumerate(variable.shape)) {
      size_t own = find(dimensions, i) - dimensions.begin();
      fits = fits && extent >= (own < dimensions.size() ? shape[own] : 1);
    }
    if (fits)
      places.push_back(dimensions);
  }
  return places;
}

std::vector<Variable> Builder::candidates(Type type, const Shape &shape,
                                          Use use) {
  std::vector<Variable> found;
  auto offer = [&](Variable variable) {
    if (!placesOf(variable, shape).empty())
      found.push_back(std::move(variable));
  };
  for (const Variable &base :
       concat<const Variable>(make_pointee_range(visible), aliases)) {
    if (base.declaration->isConstant && use != Use::Read)
      continue;
    if (base.type == type)
      offer(base);
    for (const Part &part : parts)
      if (part.from == base.type.category && gives(*this, part, type) &&
          (base.type.is("tp") ? has(part.component)
                              : base.type.kind == type.kind))
        for (int from = 0;
             from <=
             (part.from == Character ? base.type.length - type.length : 0);
             ++from)
          if (base.type != type)
            offer(partOf(base, part, type, from));
  }
  return found;
}

/// A new variable with room for a section of this shape.
static Variable fresh(Builder &b, Chooser c, Type type, const Shape &shape,
                      Use use) {
  SmallVector<Option> options{{"", 60}};
  for (const Part &part : parts) {
    bool hasRoom = part.range != Variable::RangeInside || shape.empty() ||
                   (shape.size() == 1 && shape[0] <= componentExtent);
    options.push_back(
        {part.feature, part.weight * (hasRoom && gives(b, part, type))});
  }
  unsigned position = c["part"].position(options);
  const Part *part = position ? &parts[position - 1] : nullptr;
  if (part && part->component != Number && !b.has(part->component))
    part = part->to == Integer ? parts : nullptr;

  Shape extents;
  if (!part || part->range != Variable::RangeInside)
    for (auto [i, extent] : enumerate(shape))
      extents.push_back(extent + c["room" + Twine(i)].number(
                                     shape.size() == 1 ? extent + 4 : 3, 35));
  // Each assignment of a FORALL needs elements of its own.
  std::vector<Index *> wanted = b.parallelIndices;
  if (use == Use::Read || wanted.empty())
    wanted = b.indices.empty() || !c["indexed"].number(3)
                 ? std::vector<Index *>()
                 : std::vector{b.indices.back()};
  auto addDimension = [&](Chooser c, int extent) {
    if (extents.size() < maxRank)
      extents = with(extents, extents.size() - c.number(extents.size() + 1),
                     extent + c["room"].number(3));
  };
  for (auto [i, index] : enumerate(wanted))
    addDimension(c["index" + Twine(i)], index->span());
  if (c.has("section.lower-rank", shape.empty() ? 50 : 12))
    addDimension(c["section.lower-rank"]["dimension"], 2);

  if (!part)
    return b.newVariable(c, type, extents, use);
  Type outer = part->from == Character
                   ? type.withLength(type.length + 1 + c["longer"].number(2))
               : part->from == Complex ? Type{Complex, type.kind}
                                       : b.typeOf(part->from);
  int from = part->from == Character
                 ? c["from"].number(outer.length - type.length + 1)
                 : 0;
  return partOf(b.newVariable(c, outer, extents, use), *part, type, from);
}

Expr Builder::designator(Chooser c, Type type, const Shape &shape, Use use) {
  if (type.is("t") && isNumericSequence() && sizeOf(shape) &&
      c.has("alias.overlay", 60)) {
    Variable records = overlay(c["alias.overlay"]["records"], shape);
    if (use != Use::Read)
      records.declaration->write();
    return section(c, records, shape, use);
  }
  std::vector<Variable> known = candidates(type, shape, use);
  // Most faults need the same storage on both sides of an assignment.
  bool reuses = c["reuse"].weighted({3, known.empty()      ? 0U
                                        : use == Use::Read ? 7U
                                                           : 3U});
  Variable base = reuses ? known[c["which"].number(known.size(), 30)]
                         : fresh(*this, c, type, shape, use);
  if (reuses)
    c.note("variable.reused");
  if (!base.feature.empty())
    c.note(base.feature);
  if (use != Use::Read)
    base.declaration->write();
  Expr expr = section(c, alias(c["alias"], base, shape), shape, use);
  expr.isConstant = base.declaration->isConstant;
  return expr;
}

} // namespace firfuzz::arrays
