// Chooses the rule of an expression, and has those of leaves and constructors.

#include "generators/arrays/Builder.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace firfuzz::arrays {

Expr elementwise(Builder &b, std::string text, Type type, const Shape &shape,
                 std::vector<Expr> operands,
                 std::function<Scalar(ArrayRef<Scalar>)> function) {
  return {std::move(text), type, shape, [=, &b] {
            std::vector<Elements> values;
            for (const Expr &operand : operands)
              values.push_back(operand.evaluate());
            Elements results;
            for (int i = 0; i < sizeOf(shape); ++i) {
              Elements own;
              for (const Elements &all : values)
                own.push_back(broadcast(all, i));
              results.push_back(b.checked(function(own), type));
            }
            return results;
          }};
}

static Expr variable(Builder &b, Chooser c, Type type, const Shape &shape) {
  return b.designator(c, type, shape, Use::Read);
}

static Expr constant(Builder &b, Chooser c, Type type, const Shape &shape) {
  b.require(sizeOf(shape) <= maxElements);
  Elements values = b.drawValues(c["values"], type, sizeOf(shape));
  std::string spelling = b.constantOf(values, type, shape);
  return {spelling, type, shape, [=] { return values; },
          spelling.starts_with("-") ? Sum : Primary};
}

static Expr index(Builder &b, Chooser c, Type type, const Shape &shape) {
  Index *index = b.indices[c["which"].number(b.indices.size())];
  return {type.kind == 4 ? index->name
                         : text("int({0}, {1})", index->name, type.kind),
          type, shape, [=] { return Elements{index->value}; }};
}

static Expr associated(Builder &b, Chooser c, Type type, const Shape &shape) {
  SaveAndRestore outside(b.indices, {}), all(b.parallelIndices, {});
  return b.associate(b.expression(c["x"], type, shape));
}

/// One item of a constructor, with `count` elements.
static Expr item(Builder &b, Chooser c, Type type, int count) {
  int factor = count % 2 ? 1 : 2;
  StringRef form = c["form"].pick({{"", 6},
                                   {"constructor.implied-do", 4},
                                   {"constructor.matrix", count > 1}});
  if (form != "constructor.implied-do")
    return b.expression(c["x"], type,
                        !form.empty() ? Shape{factor, count / factor}
                        : count == 1  ? Shape()
                                      : Shape{count});
  int each = c["several"].number(2, 50) ? factor : 1;
  Index &index = b.drawIndex(c["index"], count / each, ", ");
  b.indices.push_back(&index);
  Expr inner = item(b, c["item"], type, each);
  b.indices.pop_back();
  return {text("({0}, {1} = {2})", inner.text, index.name, index.range),
          type,
          {count},
          [=, &index] {
            Elements all;
            for (int trip = 0; trip < index.trips; ++trip) {
              index.value = index.valueAt(trip);
              append_range(all, inner.evaluate());
            }
            return all;
          }};
}

static Expr constructor(Builder &b, Chooser c, Type type, const Shape &shape) {
  constexpr unsigned maxItems = 3;
  bool converts = type.is("irzc") && c.has("constructor.converts", 15);
  std::vector<Expr> items;
  Lines spellings;
  for (int left = shape[0]; left || items.empty();) {
    Chooser own = c["item" + Twine(items.size())];
    int count = items.size() + 1 == maxItems
                    ? left
                    : left - int(own["leaves"].number(left + 1));
    Type from = !converts      ? type
                : type.is("c") ? type.withLength(1 + own["length"].number(3))
                               : b.drawType(own, "irz");
    spellings += items.emplace_back(item(b, own, from, count)).text;
    left -= count;
  }
  // The length of an implied DO's characters is not known if it has no trips.
  std::string specifier =
      converts || type.is("c") ? type.specifier() + " :: " : "";
  return {"[" + specifier + spellings.commas() + "]", type, shape, [=, &b] {
            Elements all;
            for (const Expr &item : items)
              for (const Scalar &value : item.evaluate())
                all.push_back(b.checked(convert(value, type), type));
            return all;
          }};
}

/// SIZE, SHAPE, LBOUND or UBOUND.
static Expr inquiry(Builder &b, Chooser c, Type type, const Shape &shape) {
  size_t rank = shape.empty() ? 0 : shape[0];
  if (!shape.empty() && (rank < 1 || rank > 3))
    return variable(b, c, type, shape);
  Shape extents = rank ? b.drawShape(c, rank, rank) : b.drawShape(c, 1);
  Expr array = b.expression(c["x"], b.drawType(c, anyCategory), extents);
  unsigned which = c["which"].number(3);
  Elements values;
  for (auto [extent, from] : zip(extents, array.lowerBounds())) {
    int lower = extent ? from : 1;
    values.push_back(std::array{extent, lower, lower + extent - 1}[which]);
  }
  std::string dimension;
  if (!rank && (which || c["one"].number(2))) {
    unsigned chosen = c["dimension"].number(extents.size());
    dimension = ", " + b.number(c["dim"], chosen + 1);
    values = {values[chosen]};
  } else if (!rank) {
    values = {sizeOf(extents)};
  }
  return {text("{0}({1}{2}{3})",
               std::array{rank ? "shape" : "size", "lbound", "ubound"}[which],
               array.text, dimension, type.kindArgument()),
          type, shape, [=, &b] {
            // A compiler may evaluate the array too.
            array.evaluate();
            b.checked(values.front(), type);
            return values;
          }};
}

/// The leaves come first.
static std::vector<Rule> allRules() {
  std::vector<Rule> rules{
      {"", 100, anyCategory, variable},
      {"leaf.constant", 12, "irzlct", constant},
      {"leaf.index", 20, "i", index, 0, 0},
  };
  addElementals(rules);
  rules.insert(rules.end(),
               {{"array.constructor", 30, "irzlct", constructor, 1, 1},
                {"array.inquiry", 8, "i", inquiry, 0, 1},
                {"alias.value", 4, anyCategory, associated}});
  addReductions(rules);
  addTransformations(rules);
  addFunctions(rules);
  return rules;
}

Expr Builder::expression(Chooser c, Type type, const Shape &shape) {
  constexpr unsigned leaves = 3, leafFactors[] = {1, 4, 12, 40};
  static const std::vector<Rule> rules = allRules();
  bool mustEnd = depth >= std::size(leafFactors) || sizeOf(shape) > maxElements;
  SmallVector<Option, 128> options;
  for (auto [i, rule] : enumerate(rules)) {
    bool applies = type.is(rule.categories) && shape.size() >= rule.leastRank &&
                   shape.size() <= rule.greatestRank &&
                   (rule.feature != "leaf.index" || !indices.empty());
    unsigned factor = i >= leaves ? !mustEnd : mustEnd ? 1 : leafFactors[depth];
    // Scalars are mostly literals and indices.
    if (i && i < leaves && shape.empty())
      factor *= 5;
    options.push_back({rule.feature, rule.weight * factor * applies});
  }
  const Rule &rule = rules[c.position(options)];
  describe(c.choice(), type, shape);
  SaveAndRestore deeper(depth, depth + 1);
  return rule.build(*this, c, type, shape);
}

Expr Builder::operand(Chooser c, Type type, const Shape &shape) {
  bool isScalar = !shape.empty() && c.has("operand.scalar", 20);
  return expression(c, type, isScalar ? Shape() : shape);
}

Expr Builder::compatible(Chooser c, Type type, const Shape &shape) {
  if (type.category == Record && c.has("type.polymorphic", 12))
    type = typeOf(Polymorphic);
  return expression(c, type, shape);
}

} // namespace firfuzz::arrays
