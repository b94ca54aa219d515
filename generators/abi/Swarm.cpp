#include "generators/abi/Swarm.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

namespace firfuzz::abigen {

static constexpr FeatureInfo features[] = {
#define FEATURE(Id, name, profile, percent) {name, Profile::profile, percent},
#include "generators/abi/Features.def"
};

llvm::ArrayRef<FeatureInfo> allFeatures() { return features; }

// A seed rather than a byte per feature, so that short inputs get to the
// program.
Swarm::Swarm(Choices &choices, Profile profile, Program &program)
    : choices(choices), profile(profile), program(program),
      seed(choices.bytes(3)) {}

bool Swarm::enabled(Feature feature) const {
  const FeatureInfo &info = features[feature];
  if (info.profile > profile)
    return false;
  if (seed == 0)
    return info.percent == 100;
  uint8_t key[4];
  llvm::support::endian::write32le(key, seed << 8 | feature);
  return llvm::xxh3_64bits(key) % 100 < info.percent;
}

void Swarm::record(Feature feature) {
  program.features.insert(features[feature].name);
}

bool Swarm::use(Option option, unsigned n) {
  bool drawn = n == 1 ? choices.byte() != 0 : choices.oneIn(n);
  if (!drawn || !option.possible || !enabled(option.feature))
    return false;
  record(option.feature);
  return true;
}

Feature Swarm::choose(std::initializer_list<Option> options) {
  const Option *chosen = options.begin() + choices.below(options.size());
  if (chosen != options.begin())
    chosen = std::find_if(chosen, options.end(), [&](Option option) {
      return option.possible && enabled(option.feature);
    });
  if (chosen == options.end())
    chosen = options.begin();
  record(chosen->feature);
  return chosen->feature;
}

} // namespace firfuzz::abigen
