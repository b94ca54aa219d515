// Runs stored programs again. Call these in a worker: a program may be stored
// because it kills one.

#ifndef FIRFUZZ_FUZZERS_SUITES_REPLAY_H
#define FIRFUZZ_FUZZERS_SUITES_REPLAY_H

#include "fuzzers/suites/Suite.h"

namespace firfuzz {

/// The harness that can run `witness`, with these settings of the oracles.
llvm::Expected<std::unique_ptr<Harness>> harnessOf(const Witness &witness,
                                                   const CheckOptions &options);

/// What `subject` makes of a finding's program, under the oracles of `options`.
llvm::Expected<Judgement> replay(const Witness &witness,
                                 llvm::StringRef subject,
                                 const CheckOptions &options);

/// What each subject makes of an engine's input, under every oracle.
llvm::Expected<std::vector<Judgement>> replay(Harness &harness,
                                              llvm::ArrayRef<uint8_t> input);

/// Whether `judgement` of `witness` shows its failure still.
bool failsAlike(const Judgement &judgement, const Witness &witness);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_REPLAY_H
