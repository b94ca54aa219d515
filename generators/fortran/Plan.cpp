// The dimensions that the Fortran generator crosses, and how bytes pick from
// them.

#include "generators/fortran/Plan.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace firfuzz::fortran {
namespace {

#define SCALARS                                                                \
  "real:3 integer1 integer2 integer8 integer16 real8:3 real10 complex "        \
  "complex8 complex10 logical logical1 logical2 logical8 character:4 "         \
  "character4 c_ptr:2 c_funptr"
#define FORMS "scalar:6 array:2 nested allocatable"

/// Each row is a dimension and its options, the simplest first. The number
/// after a colon is an option's weight, where that is not one.
constexpr StringLiteral table[] = {
    // The compiler's flags, which the cases of a program share.
    "opt O0:3 O1 O2:2 O3",
    "arrays default:4 stack heap",
    "inliner off:23 all",
    // The result.
    "binding none:12 fortran c-callee:2 c-caller:2",
    "type integer:5 record:24 procedure " SCALARS,
    "shape scalar:7 vector:5 automatic:2 matrix cube automatic-matrix single "
    "empty",
    "bounds one:3 shifted",
    "storage plain:6 allocatable:3 pointer:2 contiguous",
    "length constant:4 automatic:2 deferred:3 assumed zero",
    "class none:6 declared extended:2 unlimited",
    "record plain:4 initialized:2 extension sequence final:3",
    "field1 integer:3 " SCALARS,
    "form1 " FORMS,
    "field2 none:10 integer:3 " SCALARS,
    "form2 " FORMS,
    "field3 none:30 integer:3 " SCALARS,
    "form3 " FORMS,
    "field4 none:30 integer:3 " SCALARS,
    "form4 " FORMS,
    // The function.
    "attribute none:14 target:4 volatile:2 asynchronous:2 namelist:2 "
    "target-volatile",
    "naming result:4 function prefix",
    "prefix none:60 pure:20 elemental:20 impure-elemental:14 impure:5 "
    "recursive:8 non_recursive",
    "place module:6 external:2 internal:2 submodule separate",
    "argument reference:3 value",
    "entry none:24 shared own other unused mixed",
    "flow straight:4 early-return late-return overwrite goto recurse reenter",
    "allocation explicit:2 source assignment move section",
    "write whole:4 parts:2 copy argument host pointer associate block read",
    // Its caller.
    "call direct:4 dummy pointer saved-pointer component nopass pass "
    "pass-second generic operator implicit",
    "use assign:2 argument associate expression reallocate section read self "
    "nested constructor where source io pointer:2 finalized",
    "context none:4 loop branch",
    "seed 4 5 6",
};
constexpr unsigned flagDimensions = 3;

/// More cases would share the compiler's start-up better, but a program would
/// then seldom be free of known bugs.
constexpr unsigned maxCases = 8;

struct Dimension {
  std::vector<std::string> features;
  /// Each option's index, as many times as its weight.
  std::vector<uint8_t> lots;
};

struct Place {
  unsigned dimension, option;
};

struct Dimensions {
  Dimensions() {
    for (StringRef row : table) {
      auto [name, options] = row.split(' ');
      unsigned index = all.size();
      Dimension &dimension = all.emplace_back();
      places[name] = {index, 0};
      for (StringRef entry : split(options, ' ')) {
        auto [option, weightText] = entry.split(':');
        unsigned weight = 1, position = dimension.features.size();
        to_integer(weightText, weight);
        dimension.lots.insert(dimension.lots.end(), weight, position);
        dimension.features.push_back((name + "." + option).str());
        places[dimension.features.back()] = {index, position};
      }
    }
  }

  std::vector<Dimension> all;
  /// By the name of a feature or of a dimension.
  StringMap<Place> places;
};

const Dimensions &dimensions() {
  static const Dimensions instance;
  return instance;
}

Place placeOf(StringRef name) {
  auto found = dimensions().places.find(name);
  if (found == dimensions().places.end())
    reportFatalInternalError("no Fortran feature '" + name + "'");
  return found->second;
}

} // namespace

Plan::Plan() : options(std::size(table)) {}

std::vector<Plan> Plan::draw(Choices &choices) {
  auto drawFrom = [&](unsigned dimension) {
    return choices.pick(dimensions().all[dimension].lots);
  };
  Plan flags;
  for (unsigned i = 0; i < flagDimensions; ++i)
    flags.options[i] = drawFrom(i);
  // A quarter of the other dimensions than `type` are off in a program.
  static_assert(std::size(table) <= 32);
  uint64_t swarm = choices.bytes(4);
  swarm |= choices.bytes(4) | 1 << placeOf("type").dimension;

  std::vector<Plan> plans(1 + choices.below(maxCases), flags);
  for (Plan &plan : plans) {
    for (unsigned i = flagDimensions; i < plan.options.size(); ++i)
      plan.options[i] = drawFrom(i) * (swarm >> i & 1);
    plan.conform();
  }
  return plans;
}

std::optional<Plan> Plan::of(ArrayRef<StringRef> features) {
  Plan plan;
  for (StringRef feature : features) {
    if (!dimensions().places.contains(feature))
      return std::nullopt;
    plan.set(feature);
  }
  plan.conform();
  return plan;
}

std::vector<StringRef> Plan::features() const {
  std::vector<StringRef> features;
  for (auto [dimension, option] : zip(dimensions().all, options))
    if (option)
      features.push_back(dimension.features[option]);
  return features;
}

std::vector<Plan> Plan::simplerThan(StringRef feature, size_t limit) const {
  unsigned dimension = placeOf(feature).dimension;
  std::vector<Plan> plans;
  for (unsigned option = 0; option < options[dimension] && option < limit;
       ++option) {
    Plan plan = *this;
    plan.options[dimension] = option;
    plan.conform();
    // Conforming may undo the change, or ask for more than it saves.
    if (plan.options[dimension] == option &&
        std::pair(plan.features().size(), plan.options) <
            std::pair(features().size(), options))
      plans.push_back(plan);
  }
  return plans;
}

ArrayRef<std::string> Plan::featuresOf(StringRef dimension) {
  return dimensions().all[placeOf(dimension).dimension].features;
}

StringRef Plan::operator[](StringRef name) const {
  unsigned index = placeOf(name).dimension;
  return StringRef(dimensions().all[index].features[options[index]])
      .drop_front(name.size() + 1);
}

bool Plan::holds(StringRef family) const {
  return any_of(ArrayRef{"type", "field1", "field2", "field3", "field4"},
                [&](StringRef in) { return (*this)[in].starts_with(family); });
}

bool Plan::hasFeature(StringRef feature) const {
  Place place = placeOf(feature);
  return options[place.dimension] == place.option;
}

void Plan::set(StringRef feature) {
  Place place = placeOf(feature);
  options[place.dimension] = place.option;
}

void Plan::drop(std::initializer_list<StringRef> names) {
  for (StringRef name : names)
    if (!name.contains('.') || hasFeature(name))
      options[placeOf(name).dimension] = 0;
}

} // namespace firfuzz::fortran
