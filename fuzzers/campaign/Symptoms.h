// What a campaign has learned of how the linked LLVM's bugs show. Given that,
// the next one recognises them from its first program, and reduces none of them
// again.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_SYMPTOMS_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_SYMPTOMS_H

#include "fuzzers/suites/Harness.h"

namespace firfuzz {

using SymptomsBySuite = std::map<std::string, std::vector<KnownSymptom>>;

/// Writes those of the subject `upstream`, if that is as it was packaged.
llvm::Error writeSymptoms(llvm::StringRef path, SymptomsBySuite symptoms);

/// Those that belong to a finding among `known`. Nothing if they were learned
/// on another build than the linked one, or if the user has changed that.
llvm::Expected<std::optional<SymptomsBySuite>>
readSymptoms(llvm::StringRef path, llvm::ArrayRef<Finding> known);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_SYMPTOMS_H
