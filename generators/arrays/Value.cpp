#include "generators/arrays/Value.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace firfuzz::arrays {

std::string Type::spelling(StringRef otherLength) const {
  if (is("tp"))
    return category == Record ? "type(t)" : "class(t)";
  if (category == Character)
    return text(
        kind == 1 ? "character({0})" : "character({0}, {1})",
        otherLength.empty() ? std::to_string(length) : otherLength.str(), kind);
  StringRef name = category == Integer   ? "integer"
                   : category == Real    ? "real"
                   : category == Complex ? "complex"
                                         : "logical";
  return text(kind == 4 ? "{0}" : "{0}({1})", name, kind);
}

std::string Type::specifier() const {
  return category == Record ? "t" : category == Polymorphic ? "te" : spelling();
}

std::string Type::kindArgument() const {
  return kind == (category == Character ? 1 : 4) ? ""
                                                 : text(", kind={0}", kind);
}

int sizeOf(ArrayRef<int> shape) { return product_of(shape); }

Shape subscriptsOf(int element, ArrayRef<int> shape) {
  Shape subscripts;
  for (int extent : shape) {
    subscripts.push_back(element % extent);
    element /= extent;
  }
  return subscripts;
}

int elementAt(ArrayRef<int> subscripts, ArrayRef<int> shape) {
  int element = 0;
  for (size_t i = shape.size(); i-- > 0;)
    element = element * shape[i] + subscripts[i];
  return element;
}

Shape without(Shape shape, int dimension) {
  shape.erase(shape.begin() + dimension);
  return shape;
}

Shape with(Shape shape, int dimension, int extent) {
  shape.insert(shape.begin() + dimension, extent);
  return shape;
}

std::vector<std::vector<int>> linesOf(ArrayRef<int> shape, int dimension) {
  Shape rest = without(Shape(shape), dimension);
  std::vector<std::vector<int>> lines(sizeOf(rest));
  for (auto [i, line] : enumerate(lines))
    for (int k = 0; k < shape[dimension]; ++k)
      line.push_back(
          elementAt(with(subscriptsOf(i, rest), dimension, k), shape));
  return lines;
}

int compare(const Scalar &first, const Scalar &second) {
  std::string a = first.characters, b = second.characters;
  size_t length = std::max(a.size(), b.size());
  a.resize(length, ' ');
  b.resize(length, ' ');
  if (a != b)
    return a < b ? -1 : 1;
  return first.real() < second.real() ? -1 : first.number != second.number;
}

double limitOf(Type type) {
  // A double has to hold it.
  return type.category == Integer
             ? std::ldexp(1, std::min(8 * type.kind - 1, 48)) - 1
             : 8192;
}

bool fits(const Scalar &value, Type type) {
  double unit = type.category == Integer ? 1 : 0.125;
  return all_of(
      std::array{value.real(), value.number.imag()}, [&](double part) {
        return std::abs(part) <= limitOf(type) && std::fmod(part, unit) == 0;
      });
}

Scalar convert(Scalar value, Type type) {
  if (type.category == Character)
    value.characters.resize(type.length, ' ');
  if (type.is("ir"))
    return type.category == Real ? value.real() : std::trunc(value.real());
  return value;
}

static std::string realOf(double value) {
  // Adding zero drops the sign of a zero.
  std::string digits = text("{0:f3}", value + 0.0);
  while (digits.ends_with("0") && !digits.ends_with(".0"))
    digits.pop_back();
  return digits;
}

std::string literalOf(const Scalar &value, Type type) {
  std::string kind = type.kind == 4 ? "" : text("_{0}", type.kind);
  switch (type.category) {
  case Integer:
    return std::to_string(value.whole()) + kind;
  case Real:
    return realOf(value.real()) + kind;
  case Complex:
    return text("({0}{2},{1}{2})", realOf(value.real()),
                realOf(value.number.imag()), kind);
  case Logical:
    return (value.isTrue() ? ".true." : ".false.") + kind;
  default:
    return text(type.kind == 1 ? "'{0}'" : "{1}_'{0}'", value.characters,
                type.kind);
  }
}

Scalar Cell::load() const {
  switch (part) {
  case RealPart:
    return scalar->real();
  case ImaginaryPart:
    return scalar->number.imag();
  case Substring:
    return scalar->characters.substr(from, length);
  case Whole:
    Scalar value = scalar->shared ? *scalar->shared : *scalar;
    for (Scalar &component : value.components)
      component = Cell{&component}.load();
    return value;
  }
}

void Cell::store(const Scalar &value) const {
  switch (part) {
  case RealPart:
    return scalar->number.real(value.real());
  case ImaginaryPart:
    return scalar->number.imag(value.real());
  case Substring:
    scalar->characters.replace(from, length, value.characters);
    return;
  case Whole:
    if (scalar->shared)
      return Cell{scalar->shared}.store(value);
    scalar->number = value.number;
    scalar->characters = value.characters;
    for (auto [own, given] : zip(scalar->components, value.components))
      Cell{&own}.store(given);
  }
}

} // namespace firfuzz::arrays
