// Gives an input to each subject, and each output to the oracles.

#ifndef FIRFUZZ_ORACLES_CHECK_H
#define FIRFUZZ_ORACLES_CHECK_H

#include "oracles/Oracle.h"
#include "oracles/Subject.h"
#include <map>

namespace firfuzz {

struct CheckOptions {
  /// Empty means `upstream`, and `ours` where the passes include one of ours.
  std::vector<std::string> subjects;
  std::string passes = "abstract-result";
  /// Empty means all that apply.
  std::vector<std::string> oracles;
  OracleOptions settings;
};

/// Works on the modules of one context, which must outlive it.
class Checker {
public:
  /// Fails on an unknown subject, pass or oracle.
  static llvm::Expected<Checker> create(const CheckOptions &options,
                                        mlir::MLIRContext &context);

  /// One judgement for each subject, in order. `input` must verify.
  std::vector<Judgement> check(mlir::ModuleOp input);

  llvm::ArrayRef<std::string> subjects() const { return subjectNames; }

private:
  struct Attempt;

  Checker() = default;
  llvm::Expected<Subject *> subject(llvm::StringRef name, const Pipeline &);
  Attempt attempt(llvm::StringRef name, const Pipeline &, mlir::ModuleOp input,
                  InputCache &cache);
  bool anotherSucceeds(llvm::ArrayRef<Attempt> attempts, mlir::ModuleOp input,
                       InputCache &cache);
  void blamePass(Judgement &, mlir::ModuleOp input, InputCache &cache);

  mlir::MLIRContext *context = nullptr;
  Pipeline pipeline;
  std::vector<std::string> subjectNames;
  std::vector<const Oracle *> oracles;
  OracleOptions settings;
  /// By name and number of steps.
  std::map<std::pair<std::string, size_t>, Subject> subjectCache;
};

/// Judges a transformation made elsewhere, with or without the ABI rewrite.
/// `before` must verify. Of the options, only those of the oracles matter.
llvm::Expected<Judgement> validate(mlir::ModuleOp before, mlir::ModuleOp after,
                                   const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHECK_H
