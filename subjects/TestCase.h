// What is checked, blamed, reduced and triaged: a program in either language,
// the passes to run on it, its target, and where it came from.

#ifndef FIRFUZZ_SUBJECTS_TESTCASE_H
#define FIRFUZZ_SUBJECTS_TESTCASE_H

#include "ir/ModuleText.h"
#include "subjects/Target.h"
#include "subjects/flang/FortranSource.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include <functional>
#include <optional>

namespace firfuzz {

/// A generator. It is asked for the `lowered` profile, or else for `valid`, and
/// gives null if it has no such profile.
using ProgramOfBytes = std::function<mlir::OwningOpRef<mlir::ModuleOp>(
    mlir::MLIRContext &, llvm::ArrayRef<uint8_t> bytes, bool lowered)>;

/// Where a generated program came from.
struct Origin {
  ProgramOfBytes generate;
  std::vector<uint8_t> bytes;
  bool lowered = false;
};

enum class Language { IR, Fortran };

struct TestCase {
  /// The program is one of these. The module belongs to whoever made it.
  mlir::ModuleOp module;
  std::optional<FortranSource> source;
  std::string passes;
  const Target *target = &Target::host();
  /// Nothing, unless the program was generated.
  std::optional<Origin> origin;

  Language language() const {
    return source ? Language::Fortran : Language::IR;
  }
  /// The program, as it would be stored.
  std::string text() const;
  /// Its ops, not counting the module, or its lines of Fortran.
  unsigned size() const;
};

/// A test case that was read from text, and keeps its program alive.
class ParsedCase : public TestCase {
public:
  static llvm::Expected<ParsedCase> of(const ModuleText &text,
                                       llvm::StringRef passes);
  /// A finding's program. It is an error if nothing is left of it.
  static llvm::Expected<ParsedCase>
  ofStored(llvm::StringRef program, Language language, llvm::StringRef passes);
  ParsedCase(FortranSource source, llvm::StringRef passes);

  /// One of its own, since a context defines a record type once and for all.
  mlir::MLIRContext &context() const { return *ownContext; }

private:
  explicit ParsedCase(llvm::StringRef passes);
  static llvm::Expected<ParsedCase> parse(ParsedCase test,
                                          const ModuleText &text);

  std::unique_ptr<mlir::MLIRContext> ownContext;
  mlir::OwningOpRef<mlir::ModuleOp> ownModule;
};

/// Calls `visit` with each test case of a file: a Fortran source, which gets
/// `flags`, or each module of IR. Stops at the first error.
llvm::Error readCases(llvm::StringRef path, llvm::StringRef passes,
                      llvm::StringRef flags,
                      llvm::function_ref<llvm::Error(ParsedCase &)> visit);
/// The same, for a command that takes exactly one.
llvm::Expected<ParsedCase>
readCase(llvm::StringRef path, llvm::StringRef passes, llvm::StringRef flags);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TESTCASE_H
