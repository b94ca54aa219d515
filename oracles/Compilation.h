// Takes a Fortran test case as far as the module that subjects transform, and
// keeps the builds for the oracles that judge whole programs.

#ifndef FIRFUZZ_ORACLES_COMPILATION_H
#define FIRFUZZ_ORACLES_COMPILATION_H

#include "runners/process/FortranBuilder.h"
#include "subjects/TestCase.h"

namespace firfuzz {

class Compilation {
public:
  /// With `run`, a main program is linked and run.
  Compilation(const TestCase &test, const OracleOptions &settings,
              llvm::ArrayRef<std::string> subjects, bool run);

  /// Fails with the compiler's message if the source does not compile.
  llvm::Error compile(mlir::MLIRContext &context);

  /// The Flang that compiles the source for a subject.
  Compiler compilerOf(llvm::StringRef subject) const;

  const FortranSource &source;
  FortranBuilder builder;
  /// What Flang hands to the passes, as text and as IR. There is none if no
  /// subject takes IR, or for the reason given.
  std::string fir;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string whyNoModule;

private:
  llvm::ArrayRef<std::string> subjects;
  /// Whether the passes are all of Flang's.
  bool isStepwise;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_COMPILATION_H
