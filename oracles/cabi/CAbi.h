// The oracle `cabi`: whether the BIND(C) procedures of a file would work with
// C.

#ifndef FIRFUZZ_ORACLES_CABI_CABI_H
#define FIRFUZZ_ORACLES_CABI_CABI_H

#include "oracles/Check.h"
#include "oracles/cabi/CrossCaller.h"

namespace firfuzz::bindc {

/// Whether `passes` stands for Flang as it is, which is what `cabi` judges.
bool meansFlang(llvm::StringRef passes);

/// Whether `options` ask for `cabi` alone, by its name or by naming targets.
bool asksForCAbi(const TestCase &test, const CheckOptions &options);

/// The subjects of `options`, or else the linked Flang. Fails if one is no
/// Flang.
llvm::Expected<std::vector<std::string>> flangsOf(const CheckOptions &options);

/// `-O0` or `-O2`, and then those of a user's flags that bear on code.
Flags flagsOf(bool optimize, llvm::ArrayRef<std::string> given);

/// A call that went wrong, in the one direction of its signature.
struct FailedCall {
  const Target *target;
  Flags flags;
  Signature signature;
  CallResult result;
};

/// Adds a verdict for each interface of `test` on each target: those of the
/// settings, or else the one that the file names, or else the host. Returns the
/// calls behind the failures that it adds.
llvm::Expected<std::vector<FailedCall>>
judgeInterfaces(const TestCase &test, const OracleOptions &settings,
                Judgement &judgement);

/// The same for each subject.
llvm::Expected<CheckResult> checkInterfaces(const TestCase &test,
                                            const CheckOptions &options);

/// Adds `name` to `judgement`, with the verdict that `result` stands for.
void record(const std::string &name, const CallResult &result,
            Judgement &judgement);

/// As one oracle among others, on a Fortran file. It adds failures and notes.
void judgeCAbi(const Trial &trial, Judgement &judgement);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_CABI_H
