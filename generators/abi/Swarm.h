// Which features one `abi` program may use, and which it did.

#ifndef FIRFUZZ_GENERATORS_ABI_SWARM_H
#define FIRFUZZ_GENERATORS_ABI_SWARM_H

#include "generators/Generator.h"

namespace firfuzz::abigen {

enum Feature : uint8_t {
#define FEATURE(Id, name, profile, percent) Id,
#include "generators/abi/Features.def"
};

struct FeatureInfo {
  llvm::StringLiteral name;
  Profile profile;
  unsigned percent;
};

/// Indexed by `Feature`.
llvm::ArrayRef<FeatureInfo> allFeatures();

/// One of the alternatives of a choice, and whether it applies here.
struct Option {
  Option(Feature feature, bool possible = true)
      : feature(feature), possible(possible) {}
  Feature feature;
  bool possible;
};

/// Switches a random subset of the features on, and decides among them. A
/// decision reads the same bytes whichever are on.
class Swarm {
public:
  Swarm(Choices &choices, Profile profile, Program &program);

  bool enabled(Feature feature) const;
  void record(Feature feature);

  /// Whether to use a feature here: one time in `n`, if it is on.
  bool use(Option option, unsigned n = 2);

  /// One of `options`. The first is the simplest, and must be possible. One
  /// that is off passes its turn to the next, so that a program leans on the
  /// few features that it has.
  Feature choose(std::initializer_list<Option> options);

  Choices &choices;
  const Profile profile;

private:
  Program &program;
  uint64_t seed;
};

} // namespace firfuzz::abigen

#endif // FIRFUZZ_GENERATORS_ABI_SWARM_H
