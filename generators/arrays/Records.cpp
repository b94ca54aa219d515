// The derived type of a case, and the text of constants.

#include "generators/arrays/Builder.h"

using namespace llvm;

namespace firfuzz::arrays {

void Builder::declareRecord() {
  if (!components.insert(Number).second)
    return;
  Chooser c = root["record"];
  std::string integer = typeOf(Integer).spelling();
  Scope record;
  isSequence = c.has("record.sequence", 30);
  if (isSequence)
    record.declarations += "sequence";
  record.declarations += integer + " :: n";
  auto offer = [&](Component component, StringRef feature, unsigned percent) {
    return c.has(feature, percent) && components.insert(component).second;
  };
  if (offer(RealNumber, "record.real", 50))
    record.declarations += typeOf(Real).spelling() + " :: x";
  if (offer(Letters, "record.character", 25))
    record.declarations +=
        typeOf(Character, componentLength).spelling() + " :: s";
  if (offer(FixedArray, "record.array", 50))
    record.declarations += text("{0} :: v({1})", integer, componentExtent);
  if (offer(AllocatableArray, "record.allocatable", 30))
    record.declarations += integer + ", allocatable :: w(:)";
  if (!isSequence && offer(Assigned, "record.assignment", 12)) {
    recordTypes +=
        Scope{{integer + " :: k"},
              {},
              {"procedure :: copy", "generic :: assignment(=) => copy"}}
            .close("type :: u", "type");
    record.declarations += "type(u) :: y";
    module.procedures +=
        {"elemental subroutine copy(to, from)", "class(u), intent(inout) :: to",
         "type(u), intent(in) :: from", "to%k = from%k", "end subroutine"};
  }
  // How often a value is finalized is partly open, but never before its use.
  if (!isSequence && c.has("record.final", 15)) {
    record.procedures += "final :: spoil";
    module.procedures +=
        {"elemental subroutine spoil(x)", "type(t), intent(inout) :: x",
         "x%n = -99", "end subroutine"};
    helpers.insert("spoil");
  }
  recordTypes += record.close("type :: t", "type");
  // Equal definitions of a SEQUENCE type are one type.
  if (isSequence && c.has("record.redefined", 40))
    ownRecordType = record.close("type :: t", "type");
}

bool Builder::isNumericSequence() {
  return isSequence && typeOf(Integer) == Type{} &&
         components.size() == 1U + has(FixedArray);
}

bool Builder::has(Component component) {
  declareRecord();
  return components.contains(component);
}

Scalar Builder::recordOf(int64_t number) {
  auto arrayFrom = [](double first) {
    Scalar array;
    array.components = {first, first + 1, first + 2};
    return array;
  };
  double small = double(number % 10);
  Scalar record;
  record.components = {double(number),
                       small / 2,
                       std::string{char('m' + small), 'z'},
                       arrayFrom(small + 1),
                       arrayFrom(-small),
                       small,
                       small + 5};
  return record;
}

std::string Builder::recordMaker(Type type) {
  bool isExtended = type.category == Polymorphic;
  std::string name = isExtended ? "extended" : "record";
  if (!helpers.insert(name).second)
    return name;
  std::string integer = typeOf(Integer).spelling();
  Scope function{
      {integer + ", intent(in) :: n", text("type({0}) :: r", type.specifier())},
      {"r%n = n"}};
  if (components.size() > 1 || isExtended) {
    function.declarations += "integer :: k";
    function.statements += "k = mod(int(n, 8), 10_8)";
  }
  for (auto [component, line] : {std::pair{RealNumber, "r%x = k / 2.0"},
                                 {FixedArray, "r%v = [1, 2, 3] + k"},
                                 {AllocatableArray, "r%w = [0, 1, 2] - k"},
                                 {Assigned, "r%y%k = k"}})
    if (has(component))
      function.statements += line;
  if (has(Letters)) {
    Type letter = typeOf(Character, 1);
    function.statements +=
        text("r%s = achar(109 + k{0}) // {1}", letter.kindArgument(),
             literalOf(std::string("z"), letter));
  }
  if (isExtended) {
    recordTypes += {"type, extends(t) :: te", "integer :: e", "end type"};
    function.statements += "r%e = k + 5";
  }
  module.procedures += function.close(
      "elemental function " + name + "(n) result(r)", "function");
  return name;
}

Scalar Builder::digestOf(const Scalar &record, Type type) {
  const Elements &parts = record.components;
  auto weigh = [](const Scalar &array) {
    const Elements &x = array.components;
    return x[0].real() + 3 * x[1].real() + 9 * x[2].real();
  };
  double sum = parts[Number].real();
  sum += has(RealNumber) * 56 * parts[RealNumber].real();
  sum += has(Letters) * (11 * parts[Letters].characters[0] +
                         13 * parts[Letters].characters[1]);
  sum += has(FixedArray) * 17 * weigh(parts[FixedArray]);
  sum += has(AllocatableArray) * 19 * weigh(parts[AllocatableArray]);
  sum += has(Assigned) * 23 * parts[Assigned].real();
  sum += (type.category == Polymorphic) * 29 * parts[Extension].real();
  return checked(sum, {Integer, 8});
}

std::string Builder::digest(StringRef records, Type type) {
  bool isExtended = type.category == Polymorphic;
  if (components.size() == 1 && !isExtended)
    return records.str() + "%n";
  std::string name = isExtended ? "digest_class" : "digest";
  if (helpers.insert(name).second) {
    Scope function{{type.spelling() + ", intent(in) :: x", "integer(8) :: r"},
                   {"r = x%n"}};
    for (auto [component, term] :
         {std::pair{RealNumber, "int(56 * x%x)"},
          {Letters, "11 * iachar(x%s(1:1)) + 13 * iachar(x%s(2:2))"},
          {FixedArray, "17 * (x%v(1) + 3_8 * x%v(2) + 9_8 * x%v(3))"},
          {AllocatableArray, "19 * (x%w(1) + 3_8 * x%w(2) + 9_8 * x%w(3))"},
          {Assigned, "23_8 * x%y%k"}})
      if (has(component))
        function.statements += text("r = r + {0}", term);
    if (isExtended)
      function.statements +=
          {"select type (x)", "type is (te)", "r = r + 29 * x%e", "end select"};
    module.procedures += function.close(
        "elemental function " + name + "(x) result(r)", "function");
  }
  return text("{0}({1})", name, records);
}

bool Builder::hasConstants(Type type) {
  return !type.is("tp") || (type.category == Record && !has(AllocatableArray) &&
                            !helpers.contains("spoil"));
}

/// Records have to be those of recordOf().
std::string Builder::constantOf(const Elements &values, Type type,
                                const Shape &shape) {
  if (!hasConstants(type)) {
    Elements numbers;
    for (const Scalar &record : values)
      numbers.push_back(record.components[Number]);
    return text("{0}({1})", recordMaker(type),
                constantOf(numbers, typeOf(Integer), shape));
  }
  auto structureOf = [&](const Elements &parts) {
    Lines items{literalOf(parts[Number], {})};
    if (has(RealNumber))
      items += literalOf(parts[RealNumber], {Real});
    if (has(Letters))
      items += literalOf(parts[Letters], typeOf(Character));
    if (has(FixedArray))
      items += constantOf(parts[FixedArray].components, {}, {componentExtent});
    if (has(Assigned))
      items += "u(" + literalOf(parts[Assigned], {}) + ")";
    return "t(" + items.commas() + ")";
  };
  Lines items;
  for (const Scalar &value : values)
    items += type.category == Record ? structureOf(value.components)
                                     : literalOf(value, type);
  if (shape.empty())
    return items.front();
  std::string list =
      "[" + (items.empty() ? type.specifier() + " ::" : items.commas()) + "]";
  return shape.size() == 1 ? list
                           : text("reshape({0}, [{1}])", list,
                                  make_range(shape.begin(), shape.end()));
}

} // namespace firfuzz::arrays
