#include "generators/arrays/Choice.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz::arrays {

/// Each costs a compilation, and later options are seldom simpler.
constexpr size_t simplerValuesTried = 3;

const Choice *Choice::find(StringRef name) const {
  auto part = std::ranges::find(parts, name, &Choice::label);
  return part == parts.end() ? nullptr : &*part;
}

Choice &Choice::operator[](StringRef name) {
  auto part = std::ranges::find(parts, name, &Choice::label);
  return part == parts.end() ? parts.emplace_back(name.str()) : *part;
}

void Choice::prune() {
  for (Choice &part : parts)
    part.prune();
  parts.remove_if(
      [](const Choice &part) { return !part.value && part.parts.empty(); });
}

std::pair<unsigned, uint64_t> Choice::weight() const {
  std::pair<unsigned, uint64_t> total{value != 0, value};
  for (const Choice &part : parts) {
    auto [count, sum] = part.weight();
    total = {total.first + count, total.second + sum};
  }
  return total;
}

Chooser Chooser::operator[](const Twine &label) const {
  std::string name = label.str();
  return {given ? given->find(name) : nullptr, (*made)[name], *drawing};
}

unsigned Chooser::number(unsigned limit, unsigned zeroPercent) const {
  unsigned value = given ? given->value : 0;
  if (drawing->seed && drawing->random() % 100 >= zeroPercent)
    value = drawing->random() % limit;
  made->value = std::min(value, limit - 1);
  made->simpler.clear();
  for (unsigned i = 0; i < made->value && i < simplerValuesTried; ++i)
    made->simpler.push_back(i);
  return made->value;
}

unsigned Chooser::seed() const {
  number(1 << 16);
  made->simpler.clear();
  return made->value;
}

unsigned Chooser::weighted(ArrayRef<unsigned> weights) const {
  return position(map_to_vector(
      weights, [](unsigned weight) { return Option{"", weight}; }));
}

/// A case lacks some features and is rich in a few. So rare ones meet, and one
/// shallow fault does not hide the rest.
static unsigned emphasis(StringRef feature, uint64_t seed) {
  constexpr unsigned factors[] = {0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 4};
  uint64_t mixed = (xxh3_64bits(feature) ^ seed) * 0x9e3779b97f4a7c15;
  return feature.empty() ? 1 : factors[(mixed >> 32) % std::size(factors)];
}

unsigned Chooser::position(ArrayRef<Option> options) const {
  SmallVector<unsigned> allowed;
  for (auto [i, option] : enumerate(options))
    if (option.weight)
      allowed.push_back(i);
  unsigned simplest = allowed.front(), chosen = simplest;
  if (given && is_contained(allowed, given->value))
    chosen = given->value;
  if (drawing->seed) {
    unsigned total = 0;
    for (unsigned i : allowed) {
      unsigned weight =
          options[i].weight *
          (i == simplest ? 1 : emphasis(options[i].feature, drawing->seed));
      total += weight;
      if (drawing->random() % total < weight)
        chosen = i;
    }
  }
  made->value = chosen == simplest ? 0 : chosen;
  made->simpler.clear();
  for (unsigned i : ArrayRef(allowed).take_front(simplerValuesTried))
    if (i < made->value)
      made->simpler.push_back(i);
  if (made->value && !options[chosen].feature.empty())
    note(options[chosen].feature);
  return chosen;
}

} // namespace firfuzz::arrays
