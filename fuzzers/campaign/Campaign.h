// The built-in engine: a supervisor that plans batches, hands them to workers,
// and keeps what they find.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_CAMPAIGN_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_CAMPAIGN_H

#include "fuzzers/CampaignOptions.h"
#include "reports/Results.h"

namespace firfuzz {

/// Fuzzes into `options.folder`, and returns all that the folder then holds.
llvm::Expected<Results> runCampaign(const CampaignOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_CAMPAIGN_H
