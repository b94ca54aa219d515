// The subscripts of a designator.

#include "generators/arrays/Builder.h"
#include "llvm/Support/SaveAndRestore.h"
#include <numeric>

using namespace llvm;

namespace firfuzz::arrays {

namespace {

struct Subscript {
  std::string text;
  /// The values that it selects.
  std::function<std::vector<int64_t>()> evaluate;
};

/// Makes the subscript of one dimension.
struct Dimension {
  Builder &b;
  Chooser c;
  Use use;
  int lower, extent;
  /// Those that no subscript of the designator has used yet.
  std::vector<Index *> &unused;

  int upper() const { return lower + extent - 1; }
  bool mayVary() const { return use != Use::Alias && use != Use::Outside; }
  std::string number(const Twine &label, int value) const {
    return use == Use::Outside ? std::to_string(value)
                               : b.number(c[label], value);
  }
  Index *takeIndex(int room);
  Expr computed(const Shape &shape);
  Subscript listed(int count);
  Subscript growing(int first, int stride);
  Subscript triplet(int count, bool needsUpper);
  Subscript scalar();
  Subscript range(int count, bool needsUpper);
};

} // namespace

/// One whose values fit in `room` elements, or null.
Index *Dimension::takeIndex(int room) {
  auto index =
      find_if(unused, [&](Index *each) { return each->span() <= room; });
  if (index == unused.end())
    return nullptr;
  Index *taken = *index;
  unused.erase(index);
  return taken;
}

static Subscript subscriptOf(const Expr &values) {
  return {values.text, [=] {
            std::vector<int64_t> all;
            for (const Scalar &value : values.evaluate())
              all.push_back(value.whole());
            return all;
          }};
}

/// Any integer expression, which is wrapped into the bounds if it leaves them.
Expr Dimension::computed(const Shape &shape) {
  Expr values = b.expression(c["x"], b.typeOf(Integer), shape);
  std::optional<Elements> now = b.tryOut(values);
  if (now && all_of(*now, [&](const Scalar &value) {
        return value.real() >= lower && value.real() <= upper();
      }))
    return values;
  return elementwise(
      b,
      plus(
          text("modulo({0}, {1})", values.text, literalOf(extent, values.type)),
          lower),
      {}, shape, {values}, [size = extent, from = lower](ArrayRef<Scalar> x) {
        return double((x[0].whole() % size + size) % size + from);
      });
}

/// A constructor or a variable with distinct subscripts.
Subscript Dimension::listed(int count) {
  Elements values;
  for (int value = upper(); value >= lower; --value)
    values.push_back(value);
  std::minstd_rand random(c["seed"].seed());
  if (c["seed"].choice().value)
    for (int i = 0; i < extent; ++i)
      std::swap(values[i], values[random() % (i + 1)]);
  values.resize(count);
  Type type = b.typeOf(Integer);
  if (!c["variable"].number(3))
    return subscriptOf(
        {b.constantOf(values, type, {count}), type, {count}, [=] {
           return values;
         }});
  return subscriptOf(b.section(
      c["list"], b.newVariable(c["list"], type, {count}, Use::Read, values),
      {count}, Use::Alias));
}

Subscript Dimension::growing(int first, int stride) {
  Index *index = b.indices.back();
  std::string steps =
      stride == 1 ? index->name : text("{0}*{1}", stride, index->name);
  return {text(stride == 1 ? "{0}:{1}" : "{0}:{1}:{2}", number("first", first),
               plus(steps, first - stride * index->least()), stride),
          [=] {
            std::vector<int64_t> all;
            for (int i = 0; i <= index->value - index->least(); ++i)
              all.push_back(first + i * stride);
            return all;
          }};
}

Subscript Dimension::triplet(int count, bool needsUpper) {
  constexpr int strides[] = {1, -1, 2, -2, 3};
  auto spanOf = [&](int stride) {
    return count ? (count - 1) * std::abs(stride) + 1 : 0;
  };
  SmallVector<Option> options{{"", 10},
                              {"stride.back", 5},
                              {"stride.wide", 6},
                              {"stride.wide-back", 3},
                              {"stride.wide", 2}};
  for (auto [option, stride] : zip(options, strides))
    option.weight *= spanOf(stride) <= extent;
  int stride = strides[c["stride"].position(options)],
      sign = stride < 0 ? -1 : 1;
  int room = extent - spanOf(stride) + 1;
  if (use == Use::Growing)
    return growing(lower + c["offset"].number(room) +
                       (stride < 0 ? spanOf(stride) - 1 : 0),
                   stride);
  Index *index = mayVary() && !unused.empty() && c.has("section.sliding", 30)
                     ? takeIndex(room)
                     : nullptr;
  if (index)
    room -= index->span() - 1;
  int first = lower + c["offset"].number(room) +
              (stride < 0 && count ? spanOf(stride) - 1 : 0);
  // The second bound need not be reached, and may lie far before the first.
  int last = count ? first + (count - 1) * stride +
                         sign * int(c["slack"].number(std::abs(stride)))
                   : first - sign * int(1 + c["slack"].number(4));

  bool isTerse = !c["spelled"].number(2) && extent;
  auto bound = [&](const Twine &label, int value, bool isImplied) {
    return index                  ? plus(index->name, value - index->least())
           : isTerse && isImplied ? ""
                                  : number(label, value);
  };
  std::string spelling = bound("first", first, first == lower) + ":";
  spelling += bound("last", last, last == upper() && !needsUpper);
  if (std::string step = number("step", stride); step != "1")
    spelling += ":" + step;
  if (!extent && !needsUpper && stride == 1 && !c["spelled"].choice().value)
    spelling = ":";
  return {spelling, [=] {
            std::vector<int64_t> all;
            for (int i = 0; i < count; ++i)
              all.push_back(first + i * stride +
                            (index ? index->value - index->least() : 0));
            return all;
          }};
}

static bool areDistinct(const std::optional<Elements> &values) {
  std::set<int64_t> seen;
  return values && all_of(*values, [&](const Scalar &value) {
           return seen.insert(value.whole()).second;
         });
}

Subscript Dimension::range(int count, bool needsUpper) {
  unsigned mayList =
      (use == Use::Read || use == Use::Write) && extent && b.depth < 4;
  switch (c.position(
      {{"", 24},
       {"subscript.vector", 3 * mayList},
       {"subscript.computed-vector", mayList * (use == Use::Read ? 2 : 1)}})) {
  case 1:
    return listed(count);
  case 2: {
    Expr values = computed({count});
    // A compiler may refuse a repeated value even in a statement that never
    // runs.
    return use == Use::Write && !areDistinct(b.tryOut(values))
               ? listed(count)
               : subscriptOf(values);
  }
  default:
    return triplet(count, needsUpper);
  }
}

Subscript Dimension::scalar() {
  enum { Usual, Backwards, Constant, Computed };
  unsigned mayIndex = mayVary() && !unused.empty();
  unsigned form =
      c.position({{"", 10},
                  {"subscript.backwards", 4 * mayIndex},
                  {"", mayIndex},
                  {"subscript.computed", 2U * (mayVary() && b.depth < 4)}});
  if (form == Computed)
    return subscriptOf(computed({}));
  Index *index = mayIndex && form != Constant ? takeIndex(extent) : nullptr;
  int first =
      lower + c["offset"].number(index ? extent - index->span() + 1 : extent);
  if (!index)
    return {number("first", first),
            [=] { return std::vector<int64_t>{first}; }};
  int sign = form == Backwards ? -1 : 1;
  int offset = form == Backwards ? first + index->least() + index->span() - 1
                                 : first - index->least();
  return {form == Backwards ? text("{0}-{1}", offset, index->name)
                            : plus(index->name, offset),
          [=] { return std::vector<int64_t>{offset + sign * index->value}; }};
}

static Expr designatorOf(Builder &b, std::string text, Type type,
                         const Shape &shape,
                         std::function<std::vector<Cell>()> locate) {
  return {.text = std::move(text),
          .type = type,
          .shape = shape,
          .evaluate =
              [&b, locate] {
                Elements values;
                for (Cell cell : locate())
                  values.push_back(b.load(cell));
                return values;
              },
          .locate = locate};
}

Expr Builder::whole(const Variable &variable) {
  Expr expr = designatorOf(*this, variable.name, variable.type, variable.shape,
                           [cells = variable.cells] { return cells; });
  expr.lower = variable.lower;
  return expr;
}

Expr Builder::section(Chooser c, const Variable &variable, const Shape &shape,
                      Use use) {
  SaveAndRestore deeper(depth, depth + 1);
  std::vector<Shape> places = placesOf(variable, shape);
  Shape ranges = places[c["place"].number(places.size())];
  std::vector<Index *> unused(indices.rbegin(), indices.rend());
  std::vector<Subscript> subscripts(variable.shape.size());
  // Scalar subscripts have the first call on the indices.
  for (bool wantsRanges : {false, true})
    for (auto [i, subscript] : enumerate(subscripts)) {
      size_t own = find(ranges, i) - ranges.begin();
      if (wantsRanges != (own < ranges.size()))
        continue;
      Dimension dimension{
          *this,
          c[(wantsRanges ? "range" + Twine(own) : "subscript" + Twine(i))
                .str()],
          use,
          variable.lower[i],
          variable.shape[i],
          unused};
      subscript = wantsRanges
                      ? dimension.range(shape[own], variable.isAssumedSize)
                      : dimension.scalar();
    }

  Lines outside, inside;
  for (auto [i, subscript] : enumerate(subscripts))
    (i == 0 && variable.component ? inside : outside) += subscript.text;
  bool isSubstring = variable.suffix.starts_with("(");
  // `a(:)` is no whole array, which matters to bounds and to reallocation.
  if (size_t(count(outside, ":")) == outside.size() && !isSubstring &&
      !(use == Use::Write && variable.hasDeferredLength) &&
      (outside.empty() || !c.has("section.all", 15)))
    outside.clear();
  // An assignment to all of it would change its length.
  if (use == Use::Write && variable.hasDeferredLength &&
      variable.shape.empty() && !isSubstring)
    outside += ":";
  if (inside == Lines{":"} && !variable.isAllocatableComponent)
    inside.clear();
  std::string spelling =
      variable.name + listOf(outside) + variable.suffix + listOf(inside);
  if (spelling == variable.name)
    return whole(variable);
  if (!shape.empty() && (!outside.empty() || !inside.empty()))
    c.note("section.any");

  return designatorOf(*this, spelling, variable.type, shape, [=, this] {
    std::vector<std::vector<int64_t>> values;
    Shape counts;
    for (const Subscript &subscript : subscripts)
      counts.push_back(values.emplace_back(subscript.evaluate()).size());
    // These rules hold even if another dimension leaves no elements.
    for (auto [list, lower, extent] :
         zip(values, variable.lower, variable.shape)) {
      if (use == Use::Write)
        require(std::set(list.begin(), list.end()).size() == list.size());
      for (int64_t &value : list)
        value = require(value >= lower && value < lower + extent)
                    ? value - lower
                    : 0;
    }
    std::vector<Cell> cells;
    for (int element = 0; element < sizeOf(counts); ++element) {
      Shape at = subscriptsOf(element, counts);
      for (auto [i, position] : enumerate(at))
        position = values[i][position];
      cells.push_back(variable.cells[elementAt(at, variable.shape)]);
    }
    return cells;
  });
}

} // namespace firfuzz::arrays
