// Compares a subject's failures with what another toolchain makes of the same
// program.
//
// The known findings were named on the packaged LLVM, so a signature means them
// only if it was derived there. Any other subject is *unpackaged*. A failure
// that it shares with the packaged LLVM is named on that, and every other
// failure gets a signature that no failure of the packaged LLVM has.

#ifndef FIRFUZZ_TRIAGE_BASELINE_H
#define FIRFUZZ_TRIAGE_BASELINE_H

#include "triage/Reproducer.h"
#include "triage/Retest.h"

namespace firfuzz {

/// Whether it is an outside tool, or `upstream` with a user's code in it.
bool isUnpackaged(llvm::StringRef subject, const Pipeline &pipeline);

/// Marks the signature of a failure that the packaged LLVM does not share.
void markUnpackaged(CauseSignature &signature);
bool isUnpackaged(llvm::StringRef signature);

/// Whether two failures of one program may be in the same place.
bool overlap(const Failure &first, const Failure &second);

/// Whether it is a crash or a hang.
bool breaksDown(const Failure &failure);

/// Whether two subjects go wrong on one program in the same way.
bool areAlike(const Failure &first, const Failure &second);

/// The toolchains that one subject is compared with.
struct Baselines {
  /// The packaged LLVM in this process, for a subject that is unpackaged.
  std::optional<CheckOptions> packaged;
  /// What says whether a failure is a regression.
  std::optional<CheckOptions> chosen;
  /// Whether the user named that one.
  bool isNamed = false;

  /// `options` has the one subject.
  static Baselines of(const CheckOptions &options, Language language);

  /// Asks the chosen one about a reduced program.
  void compare(Reproducer &reproducer, Language language) const;
};

/// Fails if the settings name a baseline that does not exist, or that does not
/// take this language.
llvm::Error checkBaseline(const OracleOptions &settings, Language language);

/// How the one subject in `options` judges a program that was reduced.
llvm::Expected<Judgement> judgeReduced(llvm::StringRef program,
                                       Language language,
                                       const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_BASELINE_H
