// What reducing a failure gives. It is plain data, for workers to exchange.

#ifndef FIRFUZZ_TRIAGE_REPRODUCER_H
#define FIRFUZZ_TRIAGE_REPRODUCER_H

#include "support/Failure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <string>
#include <vector>

namespace firfuzz {

/// The name of a cause.
struct CauseSignature {
  /// One line, equal for two failures exactly when they are one finding. It
  /// leaves out the subject, so that releases can be compared.
  std::string key;
  /// A short sentence for a person.
  std::string title;
  /// Other keys that this cause may have been given. A finding that has one
  /// takes this failure as a witness.
  std::vector<std::string> aliases;

  /// Adds a list of words to the key, and unless `lead` is empty, to the title.
  template <typename Words>
  void add(llvm::StringRef lead, const Words &words) {
    if (words.empty())
      return;
    std::string list = llvm::join(words, ", ");
    key += " | " + list;
    if (!lead.empty())
      title += lead.str() + list;
  }
};

/// One way in which a cause shows, by which it is recognised in a program that
/// has not been reduced. A cause may have several.
struct Symptom {
  std::string subject;
  /// The CauseSignature::key of its cause.
  std::string key;
  /// Only triage reads these.
  std::string failure;
  std::vector<std::string> facts;
  /// Whether it is one of the packaged LLVM, which the subject shares, and
  /// whether the baseline that the user named was right where it was seen.
  bool inherited = false, regression = false;

  bool operator==(const Symptom &) const = default;
};

struct Reproducer {
  /// Parse a module in a context of its own, because its records have short
  /// names.
  std::string program;
  /// As TestCase::size() counts.
  unsigned ops = 0;
  /// The passes that it needs.
  std::string passes;
  /// How `program` fails.
  Failure failure;
  CauseSignature signature;
  Symptom symptom;
  /// Whether a program of the `lowered` profile shows this cause.
  bool lowered = false;
  /// Whether the failure showed a second time. If not, nothing was reduced.
  bool confirmed = true;
  /// As in a Finding.
  std::string baseline;
  bool regression = false;
  /// As in a Witness.
  std::string before;
};

llvm::json::Value toJSON(const Symptom &symptom);
llvm::json::Value toJSON(const Reproducer &reproducer);
bool fromJSON(const llvm::json::Value &, Symptom &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_REPRODUCER_H
