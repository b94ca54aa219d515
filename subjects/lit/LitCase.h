// The test cases in lit tests: one for each chunk and RUN line.

#ifndef FIRFUZZ_SUBJECTS_LIT_LITCASE_H
#define FIRFUZZ_SUBJECTS_LIT_LITCASE_H

#include "subjects/TestCase.h"
#include "subjects/lit/Runs.h"

namespace firfuzz {

struct LitCase {
  ModuleText chunk;
  LitRun run;
  bool expectsDiagnostics = false;

  /// `subject` lowers the Fortran of a run that has a `lowering`. It is an
  /// error if the chunk does not parse.
  llvm::Expected<ParsedCase> parse(llvm::StringRef subject) const;
};

/// `path` if it is a file, or else the files of IR and Fortran below it, in
/// order. As in lit, folders named `Inputs` hold no tests.
llvm::Expected<std::vector<std::string>> findLitTests(llvm::StringRef path);

/// None, if no RUN line of the file has a tool that transforms IR.
llvm::Expected<std::vector<LitCase>> readLitTest(llvm::StringRef path);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LIT_LITCASE_H
