// A finding is one cause of failure in one subject, with the programs that show
// it. They are kept as text, so that it outlives changes to the generators.

#ifndef FIRFUZZ_REPORTS_FINDING_H
#define FIRFUZZ_REPORTS_FINDING_H

#include "oracles/Verdict.h"
#include "reports/Disposition.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace firfuzz {

/// Who can run into a finding, from fewest to most.
enum class Reach { Valid, Lowered, Fortran };

/// A `Regressed` finding was seen fixed, and fails again.
enum class Status { New, Known, Fixed, Regressed };

inline bool countsAsNew(Status status) {
  return status == Status::New || status == Status::Regressed;
}

llvm::StringRef nameOf(Reach reach);
llvm::StringRef nameOf(Status status);

/// The subject of findings against the harness itself: a program that kills a
/// worker, or that its generator got wrong.
constexpr llvm::StringLiteral selfSubject = "firfuzz";

/// A program that shows a finding.
struct Witness {
  /// The suite whose harness can run it.
  std::string suite;
  /// The extension of its files: `mlir` or `f90`.
  std::string language = "mlir";
  /// What the subject runs, and for source text the compiler's flags.
  std::string passes, flags;
  /// How `reduced` fails.
  Failure failure;
  /// The bytes that gave `original`, with the generator of that day.
  std::vector<uint8_t> input;
  std::string original, reduced;
  /// What the subject makes of `reduced`, if it makes anything.
  std::string output;
  /// A shell command that shows the failure, run beside its files.
  std::string command;
  /// A lit test that fails while the bug is there.
  std::string test;
  /// A right output, on which that test passes.
  std::string expected;
  /// What the command reads, if that is not `reduced`.
  std::string example;
  /// What a stock command printed, and how it ended, as in `exits with status
  /// 1`. Both are empty if none was run.
  std::string printed, ending;
  /// One line on which symptom of the cause this is.
  std::string caption;
  /// The ID of the finding that it was, before that joined this one.
  std::string formerId;
  /// What another release or a person has added to its record.
  llvm::json::Object unknownFields;

  /// The kind of its failure and the ops of its program, or the features of a
  /// generated Fortran program. Two of one shape show a reader nothing more
  /// than one does.
  std::string shape() const;

  /// For a call between Fortran and C: the triple of its target, and the C that
  /// `reduced` is linked with.
  std::string target, c;
  /// Where the passes are all of Flang's: the module that the one at fault is
  /// given.
  std::string before;
  /// What the command should do, if a person has put that more exactly.
  std::string expectation;
  /// C++ that makes the type, where no text of IR shows its failure.
  std::string cpp;
  /// What goes wrong, in a person's words. A write-up has it in place of the
  /// oracle's account.
  std::string actual;
};

struct Finding {
  /// The name of its folder. It never changes.
  std::string id;
  /// The subject, and its release when this was found.
  std::string subject, version;
  /// One line, and any Markdown that a person has added.
  std::string title, explanation;
  /// Every signature that the cause has had. There is at least one.
  std::vector<std::string> signatures;
  Reach reach = Reach::Valid;
  Status status = Status::New;
  /// At least one. Those of one language differ in shape, so that another bug
  /// with this signature is not lost.
  std::vector<Witness> witnesses;
  /// The baseline that was given the reduced program, if it could judge it, and
  /// whether it was right.
  std::string baseline;
  bool regression = false;
  Disposition disposition;
  llvm::json::Object unknownFields;

  llvm::StringRef suite() const { return witnesses.front().suite; }
  FailureKind kind() const { return witnesses.front().failure.kind; }
  bool isLimit() const { return disposition.decision == Decision::Limit; }
  /// Whether it only shows that the subject declines, on purpose, what it never
  /// handled. A compiler that rejects conforming Fortran has no such excuse.
  bool showsLimit() const;
  /// Whether Flang is seen to miscompile a Fortran program.
  bool isWrongCodeFromFortran() const;
  /// The first one.
  const Witness *witnessIn(llvm::StringRef language) const;
  /// Where the files of one of its witnesses are, from its folder: nothing for
  /// the first of a language, and else as in `witnesses/2/`.
  std::string folderOf(const Witness &witness) const;
  /// Whether absorb() would keep `witness`.
  bool wants(const Witness &witness) const;

  bool sharesSignature(const Finding &other) const;
  bool isSameAs(const Finding &other) const {
    return subject == other.subject && sharesSignature(other);
  }
  /// Takes what another report of this cause adds: signatures, a wider reach,
  /// a regression, a decision, a witness in another language or of another
  /// shape.
  void absorb(const Finding &other);

  /// The ID for a finding that has none, the same on every machine.
  std::string deriveId() const;
};

/// The files of a finding's folder, by name.
std::map<std::string, std::string> filesOf(const Finding &finding);

/// `path`, or if there is no such folder, that of the finding beside it which
/// once had that ID. Nothing, if there is neither.
std::optional<std::string> resolveFolder(llvm::StringRef path);

/// The findings of a campaign's folder, of a folder of findings, or of one
/// finding's folder, by ID. A finding that is named by a former ID comes under
/// that ID, with its witnesses of that time first.
llvm::Expected<std::vector<Finding>> readFindings(llvm::StringRef folder);

/// These hold the programs too, unlike finding.json.
llvm::json::Value toJSON(const Witness &witness);
llvm::json::Value toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &, Witness &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Finding &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_FINDING_H
