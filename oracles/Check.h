// Gives an input to each subject, and each output to the oracles.

#ifndef FIRFUZZ_ORACLES_CHECK_H
#define FIRFUZZ_ORACLES_CHECK_H

#include "oracles/Oracle.h"
#include "subjects/Steps.h"
#include "subjects/Subject.h"
#include <map>

namespace firfuzz {

struct CheckOptions {
  /// Empty means `upstream`, and `ours` where the passes include one of ours.
  std::vector<std::string> subjects;
  std::string passes = defaultPasses;
  /// Empty means all that apply.
  std::vector<std::string> oracles;
  OracleOptions settings;
};

struct CheckResult {
  /// One for each subject, in order.
  std::vector<Judgement> judgements;
  /// For Fortran, the module that the passes were given. Empty if no subject
  /// takes IR, or Flang fails before it gets there.
  std::string fir;
};

/// Works on the modules of one context, which must outlive it.
class Checker {
public:
  /// Fails on an unknown subject, pass or oracle.
  static llvm::Expected<Checker> create(const CheckOptions &options,
                                        mlir::MLIRContext &context,
                                        Language language = Language::IR);

  /// One judgement for each subject, in order. `input` must verify.
  std::vector<Judgement> check(mlir::ModuleOp input);

  /// `test` has this checker's language and passes. Fortran needs a context
  /// that is new. It is an error if it does not compile, or the set-up is at
  /// fault.
  llvm::Expected<CheckResult> check(const TestCase &test);

  llvm::ArrayRef<std::string> subjects() const { return subjectNames; }

private:
  struct Attempt;
  struct Input;

  explicit Checker(mlir::MLIRContext &context)
      : context(&context), made(context) {}
  bool isCompiler(llvm::StringRef name) const;
  llvm::Error admit(llvm::StringRef name);
  Trial trialOf(llvm::StringRef name, const Pipeline &, Input &) const;
  Attempt judgeOutcome(llvm::StringRef name, const Pipeline &, Outcome,
                       Input &);
  Judgement judgeReadable(llvm::StringRef name, const Pipeline &, Outcome,
                          Input &);
  Attempt attempt(llvm::StringRef name, Input &);
  bool anotherSucceeds(Input &);
  void blamePass(Judgement &, Input &);
  std::vector<Judgement> judgeSubjects(Input &);

  mlir::MLIRContext *context;
  Language language = Language::IR;
  Pipeline pipeline;
  std::vector<std::string> subjectNames;
  std::vector<const Oracle *> oracles;
  OracleOptions settings;
  Subjects made;
};

/// Checks one test case, with its own passes in place of those of `options`.
llvm::Expected<CheckResult> checkCase(const TestCase &test,
                                      CheckOptions options);

/// Judges a transformation made elsewhere, with or without the ABI rewrite.
/// `before` must verify. Of the options, only those of the oracles matter.
llvm::Expected<Judgement> validate(mlir::ModuleOp before, mlir::ModuleOp after,
                                   const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHECK_H
