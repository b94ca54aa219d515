// From a failing program to its causes: a repeat is recognised in a few checks,
// and anything else is reduced and given a signature.
//
// Everything here is a function of its arguments alone. Budgets count checks,
// not seconds, and what is passed between processes is plain data.

#ifndef FIRFUZZ_REDUCER_TRIAGE_H
#define FIRFUZZ_REDUCER_TRIAGE_H

#include "oracles/Check.h"
#include "llvm/Support/JSON.h"
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace firfuzz {

/// The name of a cause.
struct Signature {
  /// One line, equal for two failures exactly when they are one finding. It
  /// leaves out the subject, so that releases can be compared.
  std::string key;
  /// A short sentence for a person.
  std::string title;
};

/// One way in which a cause shows, by which it is recognised in a program that
/// has not been reduced. A cause may have several.
struct Symptom {
  std::string subject;
  /// The Signature::key of its cause.
  std::string key;
  /// Only triage reads these.
  std::string failure;
  std::vector<std::string> facts;

  bool operator==(const Symptom &) const = default;
};

struct Reproducer {
  /// The reduced module. Parse it in a context of its own, because its records
  /// have short names.
  std::string program;
  /// How many ops it has, not counting the module.
  unsigned ops = 0;
  /// The passes that it needs.
  std::string passes;
  /// How `program` fails.
  Failure failure;
  Signature signature;
  Symptom symptom;
  /// Whether a program of the `lowered` profile shows this cause.
  bool lowered = false;
};

/// A generator. It is asked for the `lowered` profile, or else for `valid`.
using ProgramOfBytes = std::function<mlir::OwningOpRef<mlir::ModuleOp>(
    mlir::MLIRContext &, llvm::ArrayRef<uint8_t> bytes, bool lowered)>;

/// Where a generated program came from.
struct Origin {
  ProgramOfBytes generate;
  std::vector<uint8_t> bytes;
  bool lowered = false;
};

/// A program and all the ways in which one subject failed on it.
struct FailingCase {
  mlir::ModuleOp module;
  std::string subject, passes;
  OracleOptions settings;
  std::vector<Failure> failures;
  std::optional<Origin> origin;
};

struct Diagnosis {
  /// The keys of the known causes that the case shows, each once.
  std::vector<std::string> repeats;
  /// What no known symptom explained. A key here may be a known one all the
  /// same. Either way, append the symptom to the known ones if it is not there.
  std::vector<Reproducer> reduced;
};

/// Works on the modules of one context, which must outlive it.
class Triage {
public:
  explicit Triage(mlir::MLIRContext &context) : context(context) {}

  /// Leaves the module as it is. The result depends on `known` and its order,
  /// so a result got with a stale list is only final if got again.
  Diagnosis examine(const FailingCase &failing, llvm::ArrayRef<Symptom> known);

private:
  mlir::MLIRContext &context;
  /// By subject, passes and oracle.
  std::map<std::string, Checker> checkers;
};

/// Derives the signature and symptom of a stored program again, by reducing
/// its failure of that `kind` under the one subject in `options`. Gives nothing
/// if it no longer fails so, and an error if it cannot be read or checked.
llvm::Expected<std::optional<Reproducer>> rederive(llvm::StringRef program,
                                                   const CheckOptions &options,
                                                   FailureKind kind);

llvm::json::Value toJSON(const Symptom &symptom);
llvm::json::Value toJSON(const Reproducer &reproducer);
llvm::json::Value toJSON(const Diagnosis &diagnosis);
bool fromJSON(const llvm::json::Value &, Symptom &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Reproducer &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Diagnosis &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_TRIAGE_H
