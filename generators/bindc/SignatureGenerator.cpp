#include "generators/bindc/SignatureGenerator.h"
#include "generators/Generator.h"

using namespace llvm;

namespace firfuzz::bindc {

/// More make Flang slower for each, and fewer do not pay for starting it.
constexpr size_t maxSignatures = 256;
/// No convention tells larger structs apart.
constexpr uint64_t maxStructSize = 160;

namespace {

class Builder {
public:
  Builder(ArrayRef<uint8_t> bytes, const Palette &palette)
      : choices(bytes), palette(palette) {}

  Signature signature();

private:
  std::vector<Kind> kindsThat(function_ref<bool(const Type &)> test) const;
  std::vector<Kind> memberKinds();
  Type structOf(ArrayRef<Kind> kinds, unsigned depth);
  Type value(bool isResult);
  void addFillers(std::vector<Type> &arguments, unsigned integers,
                  unsigned reals);

  Choices choices;
  const Palette &palette;
};

} // namespace

std::vector<Kind>
Builder::kindsThat(function_ref<bool(const Type &)> test) const {
  std::vector<Kind> kinds;
  copy_if(palette.kinds, std::back_inserter(kinds),
          [&](Kind kind) { return test({kind}); });
  return kinds;
}

/// Conventions single out structs of one real kind, and small mixed ones.
std::vector<Kind> Builder::memberKinds() {
  std::vector<Kind> all =
      kindsThat([](const Type &type) { return !type.isByReference(); });
  switch (choices.below(4)) {
  case 0:
    return kindsThat([](const Type &type) { return type.size() <= 4; });
  case 1: {
    Kind real = choices.pick(kindsThat(
        [](const Type &type) { return type.scalar().family == Scalar::Real; }));
    std::vector<Kind> kinds =
        kindsThat([&](const Type &type) { return type.scalar().part == real; });
    kinds.push_back(real);
    return kinds;
  }
  case 2:
    return {choices.pick(all), choices.pick(all)};
  default:
    return all;
  }
}

Type Builder::structOf(ArrayRef<Kind> kinds, unsigned depth) {
  Type type{Kind::Struct};
  for (int left = choices.pick({1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5}); left--;) {
    Type member = depth < 2 && choices.oneIn(6) ? structOf(kinds, depth + 1)
                                                : Type{choices.pick(kinds)};
    if (choices.oneIn(5))
      member.extent = choices.pick({1, 2, 2, 3, 4, 5, 8, 9});
    if (member.size() > maxStructSize)
      member.extent = 0;
    if (type.members.empty() || type.size() + member.size() <= maxStructSize)
      type.members.push_back(std::move(member));
  }
  return type;
}

Type Builder::value(bool isResult) {
  if (choices.flip() &&
      (isResult ? palette.structResults : palette.structArguments))
    return structOf(memberKinds(), 0);
  return {choices.pick(kindsThat(
      [&](const Type &type) { return !isResult || !type.isByReference(); }))};
}

void Builder::addFillers(std::vector<Type> &arguments, unsigned integers,
                         unsigned reals) {
  while (integers + reals) {
    bool isInteger = choices.below(integers + reals) < integers;
    --(isInteger ? integers : reals);
    arguments.push_back({isInteger          ? Kind::Int64
                         : choices.oneIn(8) ? Kind::Float
                                            : Kind::Double});
  }
}

Signature Builder::signature() {
  Signature made;
  // Targets have six or eight registers for integers, and eight or thirteen
  // for reals. Most faults lie where the last ones go.
  unsigned integers =
      choices.oneIn(3) ? choices.pick({1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 9}) : 0;
  unsigned reals =
      choices.oneIn(4)
          ? choices.pick({1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13, 14})
          : 0;
  addFillers(made.arguments, integers, reals);
  // With few unusual values in each, one fault seldom hides another.
  for (int left = choices.pick({1, 1, 1, 1, 1, 0, 2, 2, 3, 4}); left--;)
    made.arguments.push_back(value(/*isResult=*/false));
  // What follows shows how much room those took.
  integers = choices.oneIn(3);
  addFillers(made.arguments, integers, choices.oneIn(3));
  if (made.arguments.empty() || choices.oneIn(3))
    made.result = value(/*isResult=*/true);
  // Most faults show in either direction, so two signatures that go one way
  // each find more than one that goes both.
  made.only = choices.pick({Direction::IntoFortran, Direction::IntoC});
  made.indirect = made.only == Direction::IntoC && choices.oneIn(3) &&
                  palette.procedurePointers;
  return made;
}

std::vector<Signature> generateSignatures(Choices &choices,
                                          const Palette &palette) {
  std::vector<Signature> signatures;
  do {
    // An input is too short to spell out so many, so it holds their seeds.
    uint64_t seed = choices.bytes(8);
    std::vector<uint8_t> bytes;
    if (seed)
      bytes = randomBytes(seed);
    signatures.push_back(Builder(bytes, palette).signature());
  } while (!choices.exhausted() && signatures.size() < maxSignatures);
  return signatures;
}

} // namespace firfuzz::bindc
