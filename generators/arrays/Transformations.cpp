// Intrinsics that move the elements of an array about.

#include "generators/arrays/Builder.h"
#include <numeric>

using namespace llvm;

namespace firfuzz::arrays {

/// An expression whose element at some subscripts is that of `source` at
/// others.
static Expr gather(std::string spelling, const Expr &source, const Shape &shape,
                   std::function<Shape(Shape)> origin) {
  return {
      std::move(spelling), source.type, shape, [=] {
        Elements values = source.evaluate(), results;
        for (int i = 0; i < sizeOf(shape); ++i)
          results.push_back(
              values[elementAt(origin(subscriptsOf(i, shape)), source.shape)]);
        return results;
      }};
}

static Expr shift(bool isCircular, Builder &b, Chooser c, Type type,
                  const Shape &shape) {
  Expr array = b.expression(c["x"], type, shape);
  int dimension = c["dimension"].number(shape.size());
  Shape rest = without(shape, dimension);
  auto perLine = [&](StringRef label, Type type) {
    return b.expression(c[label], type,
                        !rest.empty() && c[label].has("argument.per-line", 35)
                            ? rest
                            : Shape());
  };
  Expr by = perLine("shift", b.typeOf(Integer));
  std::string arguments = array.text + ", " + by.text;
  std::optional<Expr> boundary;
  if (!isCircular && (type.is("t") || c.has("argument.boundary", 55)))
    arguments +=
        ", " + (!type.is("t") && c.has("argument.absent", 10)
                    ? b.absent(type, 0)
                    : boundary.emplace(perLine("boundary", type)).text);
  if (dimension || c["named"].number(2, 50))
    arguments += ", dim=" + b.number(c["dim"], dimension + 1);
  if (dimension)
    c.note("argument.dim");

  return {text("{0}shift({1})", isCircular ? "c" : "eo", arguments), type,
          shape, [=] {
            Elements values = array.evaluate(), results = values;
            Elements distances = by.evaluate();
            Elements fills =
                boundary ? boundary->evaluate() : Elements{convert({}, type)};
            int64_t extent = shape[dimension];
            for (auto [i, line] : enumerate(linesOf(shape, dimension)))
              for (int k = 0; k < extent; ++k) {
                int64_t from = k + broadcast(distances, i).whole();
                if (isCircular)
                  from = (from % extent + extent) % extent;
                results[line[k]] = from >= 0 && from < extent
                                       ? values[line[from]]
                                       : broadcast(fills, i);
              }
            return results;
          }};
}

static Expr transpose(Builder &b, Chooser c, Type type, const Shape &shape) {
  Expr matrix = b.expression(c["x"], type, {shape[1], shape[0]});
  return gather("transpose(" + matrix.text + ")", matrix, shape,
                [](Shape at) { return Shape{at[1], at[0]}; });
}

static Expr spread(Builder &b, Chooser c, Type type, const Shape &shape) {
  int dimension = c["dimension"].number(shape.size());
  Expr source = b.expression(c["x"], type, without(shape, dimension));
  // Fewer than no copies are none.
  int copies = shape[dimension] ? shape[dimension] : -int(c["fewer"].number(2));
  std::string along = b.number(c["dim"], dimension + 1);
  return gather(text("spread({0}, {1}, {2})", source.text, along,
                     b.number(c["copies"], copies)),
                source, shape,
                [=](Shape at) { return without(at, dimension); });
}

static Expr reshape(Builder &b, Chooser c, Type type, const Shape &shape) {
  int size = sizeOf(shape);
  bool pads = c.has("argument.pad", 25);
  Shape from{size};
  if (pads || c["other"].number(2, 40))
    from = b.drawShape(c, 1, 2);
  else if (shape.size() > 1 && c["turned"].number(2))
    from.assign(shape.rbegin(), shape.rend());
  // A source may be larger than it has to be.
  while (!pads && sizeOf(from) < size)
    ++*std::ranges::min_element(from);
  Expr source = b.expression(c["x"], type, from);

  auto vectorOf = [&](StringRef label, ArrayRef<int> values, int offset) {
    Lines items;
    for (auto [i, value] : enumerate(values))
      items += b.number(c[label + Twine(i)], value + offset);
    return "[" + items.commas() + "]";
  };
  std::string arguments = source.text + ", " + vectorOf("shape", shape, 0);
  std::optional<Expr> pad;
  if (pads)
    arguments +=
        ", pad=" + pad.emplace(b.expression(c["pad"], type,
                                            {1 + int(c["padding"].number(3))}))
                       .text;
  Shape order(shape.size());
  std::iota(order.begin(), order.end(), 0);
  if (c.has("argument.order", 25)) {
    for (unsigned steps = 1 + c["turns"].number(5); steps; --steps)
      std::ranges::next_permutation(order);
    arguments += ", order=" + vectorOf("order", order, 1);
  }
  return {"reshape(" + arguments + ")", type, shape, [=] {
            Elements values = source.evaluate(), results(size);
            Elements padding = pad ? pad->evaluate() : Elements();
            while (int(values.size()) < size)
              append_range(values, padding);
            Shape permuted, at(shape.size());
            for (int dimension : order)
              permuted.push_back(shape[dimension]);
            for (int i = 0; i < size; ++i) {
              for (auto [dimension, subscript] :
                   zip(order, subscriptsOf(i, permuted)))
                at[dimension] = subscript;
              results[elementAt(at, shape)] = values[i];
            }
            return results;
          }};
}

static Expr pack(Builder &b, Chooser c, Type type, const Shape &shape) {
  int size = shape[0];
  Shape from = b.drawShape(c, 1, 2);
  while (sizeOf(from) < size)
    ++*std::ranges::min_element(from);
  Expr array = b.expression(c["x"], type, from);
  Type logical = b.typeOf(Logical);
  Expr mask;
  if (c["any"].number(2)) {
    mask = b.operand(c["mask"], logical, from);
  } else {
    // One that selects as many as are needed.
    Elements values(size, true);
    values.resize(sizeOf(from), false);
    std::ranges::rotate(values,
                        values.begin() + c["turns"].number(values.size() + 1));
    mask = b.section(c["mask"],
                     b.newVariable(c["mask"], logical, from, Use::Read, values),
                     from, Use::Alias);
  }
  auto selected = [=] {
    Elements values = array.evaluate(), counts = mask.evaluate(), results;
    for (auto [i, value] : enumerate(values))
      if (broadcast(counts, i).isTrue())
        results.push_back(value);
    return results;
  };
  std::optional<Elements> now = b.tryOut({.evaluate = selected});
  std::optional<Expr> vector;
  if (!now || int(now->size()) != size || c.has("argument.vector", 15))
    vector = b.expression(c["y"], type, shape);
  return {text("pack({0}, {1}{2})", array.text, mask.text,
               vector ? ", " + vector->text : ""),
          type, shape, [=, &b] {
            Elements values = selected();
            Elements results =
                vector ? vector->evaluate() : Elements(size, b.blank(type));
            if (b.require(vector ? int(values.size()) <= size
                                 : int(values.size()) == size))
              copy(values, results.begin());
            return results;
          }};
}

static Expr unpack(Builder &b, Chooser c, Type type, const Shape &shape) {
  Expr mask = b.expression(c["mask"], b.typeOf(Logical), shape);
  int needed = count_if(b.tryOut(mask).value_or(Elements()),
                        std::mem_fn(&Scalar::isTrue));
  Expr vector = b.expression(
      c["x"], type,
      {b.indices.empty() ? needed + int(c["spare"].number(3)) : sizeOf(shape)});
  Expr field = b.operand(c["y"], type, shape);
  return {
      text("unpack({0}, {1}, {2})", vector.text, mask.text, field.text), type,
      shape, [=, &b] {
        Elements values = vector.evaluate(), others = field.evaluate(), results;
        size_t next = 0;
        for (auto [i, takes] : enumerate(mask.evaluate()))
          results.push_back(takes.isTrue() && b.require(next < values.size())
                                ? values[next++]
                                : broadcast(others, i));
        return results;
      }};
}

/// Between arrays of one type, so that no representation matters.
static Expr transfer(Builder &b, Chooser c, Type type, const Shape &shape) {
  int size = sizeOf(shape);
  Shape from = b.drawShape(c, 1, 2);
  while (sizeOf(from) < size)
    ++*std::ranges::min_element(from);
  b.require(!type.is("c") || type.length);
  Expr source = b.expression(c["x"], type, from);
  std::string mold = literalOf(convert({}, type), type);
  if (!shape.empty())
    mold = sizeOf(from) == size ? "[" + mold + "]"
                                : mold + ", " + b.number(c["size"], size);
  return {text("transfer({0}, {1})", source.text, mold), type, shape, [=] {
            Elements values = source.evaluate();
            values.resize(size);
            return values;
          }};
}

static Expr repeat(Builder &b, Chooser c, Type type, const Shape &shape) {
  int each = type.length % 2 == 0 && c["pairs"].number(2) ? 2 : 1;
  Expr part = b.expression(c["x"], type.withLength(each), {});
  return elementwise(b,
                     text("repeat({0}, {1})", part.text,
                          b.number(c["copies"], type.length / each)),
                     type, shape, {part}, [=](ArrayRef<Scalar> x) {
                       return join(Lines(type.length / each, x[0].characters),
                                   "");
                     });
}

/// Its length varies, so it stands where blanks at the end do not count.
static Expr trim(Builder &b, Chooser c, Type type, const Shape &shape) {
  Type letters = b.drawType(c, "c");
  Expr left = b.expression(c["x"], letters, {});
  Expr right = b.expression(c["y"], letters, shape);
  return elementwise(b,
                     text("len_trim(trim({0}) // {1}{2})", left.text,
                          right.within(Primary), type.kindArgument()),
                     type, shape, {left, right}, [](ArrayRef<Scalar> x) {
                       std::string both =
                           StringRef(x[0].characters).rtrim(' ').str() +
                           x[1].characters;
                       return double(StringRef(both).rtrim(' ').size());
                     });
}

void addTransformations(std::vector<Rule> &rules) {
  rules.insert(
      rules.end(),
      {{"array.cshift", 18, anyCategory, std::bind_front(shift, true), 1},
       {"array.eoshift", 16, "irzlct", std::bind_front(shift, false), 1},
       {"array.transpose", 28, anyCategory, transpose, 2, 2},
       {"array.reshape", 18, anyCategory, reshape, 1},
       {"array.spread", 10, anyCategory, spread, 1},
       {"array.pack", 9, anyCategory, pack, 1, 1},
       {"array.unpack", 6, anyCategory, unpack, 1},
       {"array.transfer", 4, "irzlc", transfer, 0, 1},
       {"character.repeat", 8, "c", repeat, 0, 0},
       {"character.trim", 2, "i", trim}});
}

} // namespace firfuzz::arrays
