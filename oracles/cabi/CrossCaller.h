// Builds one side of many calls with Flang and the other with Clang, and runs
// them. Flang cannot be its own reference: a convention that is wrong on both
// sides of a call works.

#ifndef FIRFUZZ_ORACLES_CABI_CROSSCALLER_H
#define FIRFUZZ_ORACLES_CABI_CROSSCALLER_H

#include "generators/bindc/SignatureGenerator.h"
#include "oracles/cabi/Lowering.h"
#include "subjects/Target.h"
#include "support/Failure.h"
#include <map>

namespace firfuzz::bindc {

constexpr llvm::StringLiteral cabiOracle = "cabi";
/// The subject that puts Clang in Flang's place, and so must never fail.
constexpr llvm::StringLiteral controlSubject = "clang";

/// Whether `subject` stands for a Flang, or is the control.
bool takesSignatures(llvm::StringRef subject);

/// Flags for Flang, with a level of optimization among them.
using Flags = std::vector<std::string>;

/// What came of one signature. If nothing says otherwise, it passed.
struct CallResult {
  std::optional<Failure> failure;
  /// Why it could not be judged.
  std::string unknown;
  /// The first direction that failed, and how the compilers differ in it.
  std::optional<Direction> direction;
  std::vector<Difference> differences;
  /// Whether Flang has parameters that C lacks.
  bool hasHiddenLength = false;

  bool passed() const { return !failure && unknown.empty(); }
};

/// The two files of a program that makes one call.
struct Example {
  std::string fortran, c;
};

/// An error from any of these is a fault of the set-up, such as a full disk.
class CrossCaller {
public:
  /// There is one for each pair, as it remembers what the compiler lacks.
  static CrossCaller &of(llvm::StringRef subject, const Target &target);

  const std::string subject;
  const Target &target;

  /// One result for each signature.
  llvm::Expected<std::vector<CallResult>> run(llvm::ArrayRef<Signature>,
                                              const Flags &flags);
  /// Builds and runs two files just as commandsFor() says.
  llvm::Expected<CallResult> run(const Example &example, const Flags &flags);
  /// The commands that build `fortran` and `c` in the current folder. The last
  /// runs the program.
  std::vector<std::vector<std::string>>
  commandsFor(llvm::StringRef fortran, llvm::StringRef c, const Flags &flags,
              llvm::StringRef folder = ".") const;

  /// What the target has and the compiler takes. `lacks` gets the reasons why
  /// it does not take the rest.
  llvm::Expected<Palette> palette(std::set<std::string> &lacks);

private:
  class Job;

  CrossCaller(llvm::StringRef subject, const Target &target);
  /// Whether C has it on the target.
  bool hasKind(Kind kind) const;
  /// Why the compiler does not take a tiny signature, or nothing if it does.
  llvm::Expected<std::string> refusalOf(const Signature &probe);
  /// The same for any, going by its parts.
  llvm::Expected<std::string> refusalOfParts(const Signature &signature);

  std::vector<std::string> compiler;
  std::map<std::string, std::string> refusals;
  /// Whether the compiler can leave out the run-time descriptions of types,
  /// which take it most of its time. It can until it has failed to.
  bool skipsTypeInfo = true;
};

/// A signature that goes in one direction, as files for a person.
Example exampleOf(const Signature &signature, const Target &target,
                  const Flags &flags);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_CROSSCALLER_H
