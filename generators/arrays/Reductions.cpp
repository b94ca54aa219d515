// Intrinsics that reduce an array, or each line of it, to one value.

#include "generators/arrays/Builder.h"
#include <numeric>

using namespace llvm;

namespace firfuzz::arrays {

namespace {

/// The array of a reduction, with its DIM and MASK.
struct Source {
  Source(Builder &b, Chooser c, Type type, Shape shape, bool hasDimension,
         bool takesMask);

  /// For each result, the positions in `array` that count.
  std::vector<std::vector<int>> lines() const;

  Expr array;
  std::optional<int> dimension;
  std::optional<Expr> mask;
  /// The arguments after the array.
  std::string options;
};

struct Reduction {
  StringRef feature;
  unsigned weight;
  StringRef categories;
  /// What no elements give, unless the processor chooses.
  std::optional<double> identity;
  Scalar (*combine)(const Scalar &, const Scalar &);
};

} // namespace

/// With a dimension, `shape` is that of the result.
Source::Source(Builder &b, Chooser c, Type type, Shape shape, bool hasDimension,
               bool takesMask) {
  if (hasDimension) {
    c.note("argument.dim");
    dimension = c["dimension"].number(shape.size() + 1);
    shape = with(shape, *dimension, b.drawExtent(c["extent"]));
    options = ", dim=" + b.number(c["dim"], *dimension + 1);
  }
  array = b.expression(c["x"], type, shape);
  if (!takesMask || !c.has("argument.mask", 35))
    return;
  Type logical = b.typeOf(Logical);
  if (c.has("argument.absent", 8))
    options += ", mask=" + b.absent(logical, shape.size());
  else
    options +=
        ", mask=" + mask.emplace(b.operand(c["mask"], logical, shape)).text;
}

std::vector<std::vector<int>> Source::lines() const {
  auto all = dimension ? linesOf(array.shape, *dimension)
                       : linesOf({sizeOf(array.shape)}, 0);
  if (mask) {
    Elements counts = mask->evaluate();
    for (std::vector<int> &line : all)
      erase_if(line, [&](int i) { return !broadcast(counts, i).isTrue(); });
  }
  return all;
}

#define COMBINES(...)                                                          \
  [](const Scalar &x, const Scalar &y) -> Scalar { return __VA_ARGS__; }

constexpr Reduction reductions[] = {
    {"reduce.sum", 22, "irz", 0, COMBINES(x.number + y.number)},
    {"reduce.any", 12, "l", 0, COMBINES(x.isTrue() || y.isTrue())},
    {"reduce.all", 12, "l", 1, COMBINES(x.isTrue() && y.isTrue())},
    {"reduce.parity", 4, "l", 0, COMBINES(x.isTrue() != y.isTrue())},
    {"reduce.count", 10, "i", 0, COMBINES(x.number + y.number)},
    {"reduce.product", 8, "irz", 1, COMBINES(x.number * y.number)},
    {"reduce.maxval", 9, "irc", {}, COMBINES(compare(x, y) < 0 ? y : x)},
    {"reduce.minval", 9, "irc", {}, COMBINES(compare(x, y) > 0 ? y : x)},
    {"reduce.iall", 1, "i", -1, COMBINES(double(x.whole() & y.whole()))},
    {"reduce.iany", 1, "i", 0, COMBINES(double(x.whole() | y.whole()))},
    {"reduce.iparity", 1, "i", 0, COMBINES(double(x.whole() ^ y.whole()))},
};

#undef COMBINES

/// Whether terms or factors can be combined exactly in any order.
static bool isSafe(ArrayRef<Scalar> values, Type type, bool multiplies) {
  double bound = multiplies;
  for (const Scalar &value : values) {
    double size = std::abs(value.real()) + std::abs(value.number.imag());
    // A fraction takes digits too.
    if (multiplies && !fits(value, {Integer, 8}))
      size *= 8;
    bound = multiplies ? bound * std::max(size, 1.0) : bound + size;
  }
  return bound <= limitOf(type);
}

static Expr reduce(const Reduction &row, Builder &b, Chooser c, Type type,
                   const Shape &shape) {
  StringRef name = row.feature.split('.').second;
  bool counts = name == "count";
  Type from = counts ? b.typeOf(Logical) : type;
  bool hasDimension = !shape.empty() || c["along"].number(2, 50);
  Source source(b, c, from, hasDimension ? shape : b.drawShape(c, 1),
                hasDimension, from.category != Logical);
  std::string spelling =
      text("{0}({1}{2}{3})", name, source.array.text, source.options,
           counts ? type.kindArgument() : "");

  // The extreme of no numbers lies beyond any other.
  std::optional<Scalar> start = row.identity;
  if (!start && !type.is("c") &&
      (source.mask ? c["bounded"].number(4) : !sizeOf(source.array.shape))) {
    bool isGreatest = name == "maxval";
    start = isGreatest ? -99 : 99;
    spelling = text("{0}({1}, {2})", name.take_front(3), spelling,
                    literalOf(*start, type));
  }
  return {
      spelling, type, shape, [=, &b, &row] {
        Elements values = source.array.evaluate(), results;
        for (const std::vector<int> &line : source.lines()) {
          Elements own = {};
          for (int i : line)
            own.push_back(values[i]);
          if (name == "sum" || name == "product")
            b.require(isSafe(own, type, name == "product"));
          if (start || !b.require(!own.empty()))
            own.push_back(start.value_or(convert({}, type)));
          results.push_back(b.checked(
              std::accumulate(own.begin() + 1, own.end(), own[0], row.combine),
              type));
        }
        return results;
      }};
}

/// MAXLOC and MINLOC look for the extreme of that `sign`, and FINDLOC has none.
static Expr locate(StringRef name, int sign, Builder &b, Chooser c, Type type,
                   const Shape &shape) {
  bool hasDimension = shape.size() != 1 || shape[0] < 1 || shape[0] > 3 ||
                      c["along"].number(2, 30);
  Type from = b.drawType(c, sign ? "irc" : "irzlc");
  Source source(b, c, from,
                hasDimension ? shape : b.drawShape(c, shape[0], shape[0]),
                hasDimension, /*takesMask=*/true);
  std::optional<Expr> sought, back;
  std::string arguments = source.array.text;
  if (!sign)
    arguments += ", " + sought.emplace(b.expression(c["y"], from, {})).text;
  arguments += source.options + type.kindArgument();
  if (c.has("argument.back", 35))
    arguments +=
        ", back=" +
        back.emplace(b.expression(c["back"], b.typeOf(Logical), {})).text;

  return {text("{0}({1})", name, arguments), type, shape, [=, &b] {
            Elements values = source.array.evaluate(), results;
            bool isBack = back && back->evaluate()[0].isTrue();
            Scalar value = sought ? sought->evaluate()[0] : Scalar();
            for (std::vector<int> line : source.lines()) {
              if (isBack)
                std::ranges::reverse(line);
              std::optional<int> best;
              for (int i : line)
                if (sign ? !best || compare(values[i], values[*best]) == sign
                         : !best && compare(values[i], value) == 0)
                  best = i;
              Shape at = best ? subscriptsOf(*best, source.array.shape)
                              : Shape(source.array.shape.size(), -1);
              for (int subscript :
                   source.dimension ? Shape{at[*source.dimension]} : at)
                results.push_back(b.checked(subscript + 1, type));
            }
            return results;
          }};
}

/// MATMUL, and for a scalar DOT_PRODUCT.
static Expr multiply(Builder &b, Chooser c, Type type, const Shape &shape) {
  int inner = b.drawExtent(c["extent"]);
  bool isRow = shape.empty() || (shape.size() == 1 && c["row"].number(2));
  bool isColumn = shape.empty() || (shape.size() == 1 && !isRow);
  int rows = isRow ? 1 : shape.front(), columns = isColumn ? 1 : shape.back();
  Expr left =
      b.expression(c["x"], type, isRow ? Shape{inner} : Shape{rows, inner});
  Expr right = b.expression(
      c["y"],
      type.is("rz") && c.has("argument.mixed", 15) ? b.typeOf(Integer) : type,
      isColumn ? Shape{inner} : Shape{inner, columns});
  return {text("{0}({1}, {2})", shape.empty() ? "dot_product" : "matmul",
               left.text, right.text),
          type, shape, [=, &b] {
            Elements x = left.evaluate(), y = right.evaluate(), results;
            for (int i = 0; i < rows * columns; ++i) {
              std::complex<double> sum;
              double bound = 0;
              for (int k = 0; k < inner; ++k) {
                std::complex<double> factor = x[i % rows + k * rows].number;
                std::complex<double> term =
                    (shape.empty() ? std::conj(factor) : factor) *
                    y[k + i / rows * inner].number;
                sum += term;
                bound += std::abs(term);
              }
              b.checked(std::ceil(bound), type);
              results.push_back(type.is("l") ? Scalar(sum != 0.0)
                                             : b.checked(sum, type));
            }
            return results;
          }};
}

void addReductions(std::vector<Rule> &rules) {
  constexpr size_t rank = maxRank - 2;
  for (const Reduction &row : reductions)
    rules.push_back({row.feature, row.weight, row.categories,
                     std::bind_front(reduce, std::cref(row)), 0, rank});
  rules.insert(rules.end(), {{"reduce.maxloc", 10, "i",
                              std::bind_front(locate, "maxloc", 1), 0, rank},
                             {"reduce.minloc", 10, "i",
                              std::bind_front(locate, "minloc", -1), 0, rank},
                             {"reduce.findloc", 10, "i",
                              std::bind_front(locate, "findloc", 0), 0, rank},
                             {"reduce.dot-product", 10, "irzl", multiply, 0, 0},
                             {"reduce.matmul", 14, "irzl", multiply, 1, 2}});
}

} // namespace firfuzz::arrays
