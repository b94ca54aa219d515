// The `execute` oracle: builds a whole Fortran program with a subject's
// rewrite, runs it, and says whose fault a failure is.

#ifndef FIRFUZZ_ORACLES_EXECUTE_H
#define FIRFUZZ_ORACLES_EXECUTE_H

#include "oracles/Check.h"
#include "oracles/Verdict.h"
#include "runners/process/FortranBuilder.h"
#include "subjects/Pipeline.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

namespace firfuzz {

constexpr llvm::StringLiteral executeOracle = "execute";
/// Stands among the functions of a judgement for the whole program.
constexpr llvm::StringLiteral wholeProgram = "<program>";

/// Whether `passes` are just what Flang itself would run next.
bool isCapturedPass(llvm::StringRef passes);

/// Whether the subject's program is simply what a Flang builds from source.
bool isStockCompiler(llvm::StringRef subject, llvm::StringRef passes);

class Executor {
public:
  /// `input` is what Flang hands to the pass, or null if there is none.
  Executor(const FortranSource &source, FortranBuilder &builder,
           mlir::ModuleOp input, const Pipeline &pipeline,
           const OracleOptions &settings)
      : source(source), builder(builder), input(input), pipeline(pipeline),
        settings(settings) {}

  /// Adds to what the other oracles have said of a subject.
  void judge(Judgement &judgement);

private:
  /// Null if the subject gives no valid module.
  mlir::OwningOpRef<mlir::ModuleOp> outputOf(llvm::StringRef subject);
  const Build *rewritten(llvm::StringRef subject);
  const Build *buildOf(llvm::StringRef subject);
  std::string peerOf(llvm::StringRef subject) const;

  void judgeSuccess(const Build &build, Judgement &judgement);
  void judgeFailure(const Build &build, Failure failure, Judgement &judgement);
  void attribute(Failure &failure, const Judgement &judgement);
  std::optional<std::string> flawOfInput(llvm::StringRef subject);
  void pass(Judgement &judgement);

  const FortranSource &source;
  FortranBuilder &builder;
  mlir::ModuleOp input;
  const Pipeline &pipeline;
  const OracleOptions &settings;
  std::map<std::string, std::optional<Build>> rewrites;
  /// The functions that run, by subject.
  std::map<std::string, llvm::StringSet<>> traces;
};

/// How the one subject in `options` fails, if it does. For a stock compiler
/// under `execute` alone this takes a single build, and blames no pass.
llvm::Expected<std::optional<Failure>> firstLook(const FortranSource &source,
                                                 const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_EXECUTE_H
