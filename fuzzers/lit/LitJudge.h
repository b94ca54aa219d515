// Judges one case of a lit test, in a worker.

#ifndef FIRFUZZ_FUZZERS_LIT_LITJUDGE_H
#define FIRFUZZ_FUZZERS_LIT_LITJUDGE_H

#include "fuzzers/suites/Batch.h"
#include "oracles/Check.h"
#include "subjects/lit/LitCase.h"

namespace firfuzz {

struct LitResult {
  /// Why nothing was judged.
  std::string skipped;
  /// Whether that reason holds for every chunk under the RUN line.
  bool isOfRun = false;
  /// One for each subject, but for those that do just what a baseline does that
  /// the user named.
  std::vector<Judgement> judgements;
  /// What goes into a campaign's folder.
  std::string suite;
  BatchResult findings;
};

/// With `reduces`, failures are also reduced to findings.
llvm::Expected<LitResult> judgeLitCase(const LitCase &test,
                                       CheckOptions options, bool reduces);

llvm::json::Value toJSON(const LitResult &result);
bool fromJSON(const llvm::json::Value &, LitResult &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_LIT_LITJUDGE_H
