// A subject is what transforms programs: the thing under test.

#ifndef FIRFUZZ_SUBJECTS_SUBJECT_H
#define FIRFUZZ_SUBJECTS_SUBJECT_H

#include "subjects/Pipeline.h"
#include "subjects/Toolchain.h"
#include "support/Failure.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include <chrono>
#include <functional>
#include <memory>

namespace firfuzz {

/// Exactly one of the first three is set.
struct Outcome {
  /// Not verified yet, but safe to walk and to print in generic form.
  mlir::OwningOpRef<mlir::ModuleOp> output;
  /// A crash, a hang, a refusal, or an output too broken to keep.
  std::optional<Failure> failure;
  /// Why the subject cannot be judged on this input.
  std::string unknown;
  /// The functions whose new bodies could not be read, each with the reason.
  /// The output only declares them.
  std::vector<std::pair<std::string, std::string>> unreadable;
};

/// Runs one pipeline on modules of one context, and leaves them as they are.
using Subject = std::function<Outcome(mlir::ModuleOp input)>;

/// `upstream`, `ours`, a registered subject, or what Toolchain::of() takes.
/// Fails if there is no such subject or it rejects the pipeline.
llvm::Expected<Subject> createSubject(llvm::StringRef name,
                                      const Pipeline &pipeline,
                                      mlir::MLIRContext &context);

/// Says that subject `name` is about to be given these modules, so that one in
/// another process can take them all at once.
void prefetch(llvm::StringRef name, const Pipeline &pipeline,
              llvm::ArrayRef<mlir::ModuleOp> modules);

/// The subject that is the linked LLVM as it was packaged. That is `upstream`,
/// unless a user's AbstractResult.cpp or a dialect's plugin has changed it.
llvm::StringRef packagedSubject();

/// Changes a module in place. A failure with a diagnostic is a refusal.
using Transform = std::function<mlir::LogicalResult(mlir::ModuleOp)>;
using TransformFactory = std::function<llvm::Expected<Transform>(
    const Pipeline &, mlir::MLIRContext &)>;

/// Makes `name` a subject that runs in this process, on a clone and guarded.
void registerSubject(llvm::StringRef name, TransformFactory factory);

/// The transforms behind the two built-in subjects.
llvm::Expected<Transform> upstreamTransform(const Pipeline &pipeline,
                                            mlir::MLIRContext &context);
llvm::Expected<Transform> ownTransform(const Pipeline &pipeline,
                                       mlir::MLIRContext &context);

/// While one exists, subjects in this process are taken to hang after `limit`,
/// and others after as much more as they are slower. With `boundsMemory`, so is
/// one that has taken much memory for that time: what a hang holds is leaked,
/// and reducing one meets dozens.
class ScopedHangLimit {
public:
  explicit ScopedHangLimit(std::chrono::milliseconds limit,
                           bool boundsMemory = false);
  ~ScopedHangLimit();
  ScopedHangLimit(const ScopedHangLimit &) = delete;

  static std::chrono::milliseconds current();

private:
  std::chrono::milliseconds former;
  bool boundedMemory;
};

/// Whether `name` is built in or registered, and so needs no child process.
bool runsInProcess(llvm::StringRef name);

const Toolchain &toolchainOf(llvm::StringRef name);

/// The release of a subject, as in `LLVM 22.1.8`.
std::string versionOf(llvm::StringRef name);

/// The `--pass-pipeline` with which stock tools do what subject `name` does.
llvm::Expected<std::string> stockPipeline(llvm::StringRef name,
                                          const Pipeline &pipeline,
                                          mlir::MLIRContext &context);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_SUBJECT_H
