// The `types` oracle. It judges the linked LLVM, not a pass's output.

#include "oracles/Judges.h"
#include "oracles/types/Laws.h"
#include "subjects/Subject.h"

using namespace llvm;

namespace firfuzz {

void breach(Judgement &judgement, const Law &law, StringRef symbol,
            const Twine &cause, const Twine &detail, StringRef accepted) {
  std::string text = cause.str();
  if (none_of(judgement.failures,
              [&](const Failure &failure) { return failure.cause == text; }))
    judgement.fail({.kind = FailureKind::TypeContract,
                    .function = symbol.str(),
                    .cause = text,
                    .detail = (text + "\n" + detail + "\n" + law.header + ": " +
                               law.promise)
                                  .str(),
                    .mode = law.mode,
                    .accepted = accepted.str()});
}

void judgeTypes(const Trial &trial, Judgement &judgement) {
  // `validate` has no subject.
  if (trial.subject.empty())
    return;
  if (!runsInProcess(trial.subject))
    return judgement.abandon(
        "the laws of types can be checked only on the linked LLVM");
  if (checkTypeLaws(trial.input, judgement) > 0)
    return;
  checkVerifier(trial.input, judgement);
  checkCopies(trial.input, judgement);
}

} // namespace firfuzz
