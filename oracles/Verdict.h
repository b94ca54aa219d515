// What oracles conclude about one subject's output.

#ifndef FIRFUZZ_ORACLES_VERDICT_H
#define FIRFUZZ_ORACLES_VERDICT_H

#include "support/Failure.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace firfuzz {

/// From weakest to strongest.
enum class Verdict { Failed, Unknown, WellFormed, Tested, Bounded, Proved };

/// The name used on the command line and in JSON, as in `well-formed`.
llvm::StringRef nameOf(Verdict verdict);

struct FunctionVerdict {
  std::string name;
  bool changed = false;
  Verdict verdict = Verdict::Unknown;
  /// Why it is unknown, the bounds it holds within, or the counterexample.
  std::string reason;
  /// Whether it is unknown because no run of the input is defined.
  bool isInputUndefined = false;
  /// Whether it stays unknown, whatever is found to hold of it.
  bool isInDoubt = false;
};

/// What one of several passes made of a function that it changed.
struct StepVerdict {
  std::string pass, function;
  Verdict verdict = Verdict::Unknown;
  std::string reason;
};

/// Collects what the oracles say of one output, and weighs it.
class Judgement {
public:
  std::string subject;
  std::vector<Failure> failures;
  /// Remarks that are no finding, such as a lost hint.
  std::vector<std::string> notes;

  void addFunction(llvm::StringRef name, bool changed);
  llvm::ArrayRef<FunctionVerdict> functions() const { return verdicts; }
  /// The verdict so far of a function that was added.
  Verdict verdictOf(llvm::StringRef function) const;

  void fail(Failure failure);
  /// An oracle found `function` right. The strongest verdict stays.
  void hold(llvm::StringRef function, Verdict verdict,
            const llvm::Twine &bounds = {});
  /// An oracle of meaning could not decide. This outweighs `well-formed`, but
  /// not what another oracle of meaning found.
  void undecided(llvm::StringRef function, const llvm::Twine &reason);
  /// The same, where the reason is that no run of the input is defined.
  void undefinedInput(llvm::StringRef function, const llvm::Twine &reason);
  /// Something speaks against a symbol that is no finding. This outweighs all
  /// but a failure, and lists the symbol as changed.
  void doubt(llvm::StringRef symbol, const llvm::Twine &reason);
  /// The same, and it takes back the failures of the symbol.
  void excuse(llvm::StringRef symbol, const llvm::Twine &reason);
  /// Nothing can be said of the output as a whole, as when there is none.
  void abandon(const llvm::Twine &reason);
  void note(const llvm::Twine &text);
  /// Adds the judgement of another part of the same file.
  void append(const Judgement &other);

  /// Adds the judgement of the next pass. Each symbol keeps its weakest
  /// verdict, and those that are functions are listed in `steps`.
  void addStep(llvm::StringRef pass, const Judgement &step,
               llvm::function_ref<bool(llvm::StringRef)> isFunction);

  /// The weakest verdict among the changed functions.
  Verdict verdict() const;
  /// The first failure of the gravest kind, or null.
  const Failure *gravest() const;
  /// Whether there was something to decide, and nothing was decided.
  bool allUnknown() const;
  /// The reason given to abandon(), or empty.
  llvm::StringRef abandoned() const { return abandonReason; }

  friend bool fromJSON(const llvm::json::Value &, Judgement &,
                       llvm::json::Path);

private:
  FunctionVerdict *find(llvm::StringRef name);

  std::vector<FunctionVerdict> verdicts;
  llvm::StringMap<size_t> positions;
  std::string abandonReason;

public:
  /// Whether the output is the input.
  bool changedNothing = false;
  /// In the order of the passes.
  std::vector<StepVerdict> steps;
  /// For each of Flang's passes that is at fault, the module that it was given.
  std::map<std::string, std::string> inputs;
};

llvm::json::Value toJSON(const Judgement &judgement);
bool fromJSON(const llvm::json::Value &, Verdict &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, StepVerdict &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_VERDICT_H
