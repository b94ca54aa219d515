// One way in which a program, or what was made of it, went wrong.

#ifndef FIRFUZZ_SUPPORT_FAILURE_H
#define FIRFUZZ_SUPPORT_FAILURE_H

#include "llvm/Support/JSON.h"
#include <string>
#include <vector>

namespace firfuzz {

/// From gravest to mildest.
enum class FailureKind {
  WrongCode,
  InvalidIR,
  Crash,
  Hang,
  Refusal,
  AbiMismatch,
  LostAttribute,
  FoldContract,
  TypeContract,
};

/// The name used on the command line and in JSON, as in `wrong-code`.
llvm::StringRef nameOf(FailureKind kind);

/// How a failure shows, where that decides what is done with it.
enum class FailureMode {
  Plain,
  /// The output is undefined on a run that is defined in the input.
  UndefinedOutput,
  OutOfMemory,
  /// A whole program does not link, or goes wrong when it runs.
  Link,
  Run,
  /// An op's custom form is not read back as it was written.
  CustomForm,
  /// The subject says on purpose that it does not handle the program.
  Declined,
};

struct Failure {
  FailureKind kind = FailureKind::WrongCode;
  /// The symbol it shows in, or empty if that is not known.
  std::string function;
  /// What went wrong, in a few words that hold none of the program's names,
  /// types or numbers. Two failures with the same kind and cause fail alike.
  std::string cause;
  /// For a person: the arguments, the field, expected and actual.
  std::string detail;
  /// The oracle that saw it and the first pass at fault. The checker sets both.
  std::string oracle, pass;
  /// The op whose fold is at fault, where that is known.
  std::string op;
  /// For a crash, the functions on the stack, innermost first.
  std::vector<std::string> frames;
  FailureMode mode = FailureMode::Plain;
  /// IR that the parser or the verifier should refuse, and does not.
  std::string accepted;
};

/// A diagnostic without its names, types and numbers, fit to be a cause.
std::string causeOfMessage(llvm::StringRef message);

llvm::json::Value toJSON(const Failure &failure);
bool fromJSON(const llvm::json::Value &, FailureKind &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Failure &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_FAILURE_H
