#include "generators/fortran/Simplify.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include <set>

using namespace llvm;

namespace firfuzz::fortran {

/// Each costs a compilation, and later options are seldom simpler.
constexpr size_t simplerOptionsTried = 3;

static StringRef dimensionOf(StringRef feature) {
  return feature.split('.').first;
}

Plan project(const Plan &plan, const Plan &pattern) {
  std::vector<StringRef> features = plan.features(), kept = pattern.features();
  erase_if(features, [&](StringRef feature) {
    return !is_contained(map_range(kept, dimensionOf), dimensionOf(feature));
  });
  return *Plan::of(features);
}

/// Tries up to `limit` simpler options for each feature, the last one first.
static Plan lower(Plan plan, size_t limit, PlanTest isInteresting) {
  std::vector<StringRef> features = plan.features();
  for (StringRef feature : reverse(features)) {
    std::vector<Plan> candidates = plan.simplerThan(feature, limit);
    if (auto found = find_if(candidates, isInteresting);
        found != candidates.end())
      plan = *found;
  }
  return plan;
}

Plan dropFeatures(Plan plan, PlanTest isInteresting) {
  return lower(std::move(plan), 1, isInteresting);
}

static Plan withoutField(const Plan &plan, unsigned gone) {
  std::vector<std::string> features;
  for (StringRef feature : plan.features())
    if (!feature.starts_with("field") && !feature.starts_with("form"))
      features.push_back(feature.str());
  for (unsigned from = 1, to = 1; from <= maxFields; ++from) {
    if (from == gone || plan["field" + std::to_string(from)] == "none")
      continue;
    for (std::string stem : {"field", "form"})
      features.push_back(stem + std::to_string(to) + "." +
                         plan[stem + std::to_string(from)].str());
    ++to;
  }
  return *Plan::of(std::vector<StringRef>(features.begin(), features.end()));
}

/// The features that describe the derived type. With the simplest components a
/// fault is not theirs, and there are none.
static std::vector<StringRef> layoutOf(const Plan &plan) {
  std::vector<StringRef> ofType = plan.features();
  erase_if(ofType, [](StringRef feature) {
    return !is_contained({"type", "field", "form"},
                         dimensionOf(feature).rtrim("1234"));
  });
  if (none_of(ofType, [](StringRef feature) {
        return feature.starts_with("field") && !feature.ends_with(".integer");
      }))
    ofType.clear();
  return ofType;
}

/// A fault in how a derived type is laid out shows in many ways, none of which
/// is simpler than another. This finds the first use in which the type alone
/// shows it, and then the first components that do.
static Plan byTypeAlone(Plan plan, PlanTest isInteresting) {
  std::vector<StringRef> ofType = layoutOf(plan);
  if (ofType.empty())
    return plan;
  for (StringRef use : Plan::featuresOf("use")) {
    ofType.push_back(use);
    if (Plan candidate = *Plan::of(ofType); isInteresting(candidate))
      return lower(candidate, SIZE_MAX, isInteresting);
    ofType.pop_back();
  }
  return plan;
}

Plan simplify(Plan plan, PlanTest isInteresting) {
  for (unsigned field = maxFields - 1; field > 0; --field)
    if (plan["field" + std::to_string(field + 1)] != "none")
      if (Plan fewer = withoutField(plan, field); isInteresting(fewer))
        plan = fewer;
  for (Plan before; before != plan;) {
    before = plan;
    plan = lower(plan, simplerOptionsTried, isInteresting);
  }
  return byTypeAlone(plan, isInteresting);
}

std::vector<std::string> causeOf(const Plan &plan) {
  std::vector<StringRef> features = plan.features(), layout = layoutOf(plan);
  // Which use is the first to show a wrong layout depends on the heap.
  if (!layout.empty() && features.size() == layout.size() + 1 &&
      plan["use"] != Plan()["use"])
    features = layout;
  // An integer would do for any fault but one in the size of a component, and
  // the other components then only move that one about.
  auto isFloating = [](StringRef feature) {
    return feature.starts_with("field") &&
           (feature.contains(".real") || feature.contains(".complex"));
  };
  if (any_of(layout, isFloating))
    erase_if(features, [&](StringRef feature) {
      return !isFloating(feature) && !feature.starts_with("type.") &&
             !feature.contains(".c-call");
    });
  std::set<std::string> essence;
  for (StringRef feature : features) {
    auto [dimension, option] = feature.split('.');
    dimension = dimension.rtrim("1234");
    // A fault in the calling convention is one in both directions.
    if (option.starts_with("c-call"))
      option = "c";
    bool isPadding = dimension == "form"
                         ? option != "allocatable"
                         : dimension == "field" && option == "integer";
    if (!isPadding && !is_contained({"opt", "context", "seed"}, dimension))
      essence.insert((dimension + "." + option).str());
  }
  return {essence.begin(), essence.end()};
}

} // namespace firfuzz::fortran
