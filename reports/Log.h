// What one call of `fuzz` counted. A folder keeps a log for each call and adds
// them up, so campaigns never write the same file and merging is a union.

#ifndef FIRFUZZ_REPORTS_LOG_H
#define FIRFUZZ_REPORTS_LOG_H

#include "oracles/Verdict.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <string>
#include <vector>

namespace firfuzz {

using Counts = std::map<std::string, uint64_t>;

/// The kinds of op in each function of a program, each once.
using OpsByFunction = llvm::StringMap<std::vector<std::string>>;

/// Calls `count` with each changed function, or with one that has no name if
/// the verdict is not a function's.
void forEachVerdict(const Judgement &judgement,
                    llvm::function_ref<void(const FunctionVerdict &)> count);

/// Whether the subject gave a valid program that is not the one that it got.
bool isChanged(const Judgement &judgement);

/// Counts over some programs of one suite.
struct Tally {
  uint64_t runs = 0, ops = 0;
  /// The runs that got the costly oracles too.
  uint64_t costlyRuns = 0;
  /// Changed functions by subject and verdict. A program with no output, or
  /// that fails outside of any function, counts as one.
  std::map<std::string, Counts> verdicts;
  /// The `unknown` among them, by reason.
  Counts unknown;
  /// Programs by feature.
  Counts features;
  /// What `verdicts` counts, by subject, passes, op and verdict. A function
  /// counts for each op that it holds, and for `anyOp`.
  std::map<std::string, std::map<std::string, std::map<std::string, Counts>>>
      byOp;
  static constexpr char anyOp[] = "*";
  /// Programs by subject and passes, and those of them that were changed.
  std::map<std::string, Counts> given, changed;
  /// In `changed`, the programs that were judged across each of Flang's passes.
  /// With the name of a pass after it, those of them that it changed.
  static constexpr char anyStep[] = "flang: ";

  void add(const Judgement &judgement);
  void add(const Judgement &judgement, const std::string &passes,
           const OpsByFunction &ops);
  void add(const Tally &other);
  /// The verdicts of all subjects together.
  Counts allVerdicts() const;
  double meanOps() const { return runs ? double(ops) / runs : 0; }
};

struct Log {
  /// The name of its file, unique among all machines.
  std::string id;
  /// In microseconds since 1970.
  int64_t started = 0;
  uint64_t seed = 0;
  double seconds = 0;
  std::map<std::string, Tally> suites;

  struct Hits {
    uint64_t count = 0;
    /// When the first came, in seconds from the start.
    double first = 0;
  };
  /// By subject and signature, which mean the same in every folder.
  std::map<std::string, std::map<std::string, Hits>> hits;

  /// The runs done at some moments, the last of which is `seconds`.
  std::vector<double> sampleSeconds;
  std::vector<uint64_t> sampleRuns;
  /// What another release or a person has added to its record.
  llvm::json::Object unknownFields;

  /// With an ID of its own.
  static Log startingNow(uint64_t seed = 0);

  Tally total() const;
  /// `counts` are by subject and signature.
  void addHits(const std::map<std::string, Counts> &counts, double now);
  /// Sets `seconds`, and samples the runs so far.
  void advanceTo(double now);
};

llvm::json::Value toJSON(const Tally &tally);
llvm::json::Value toJSON(const Log::Hits &hits);
llvm::json::Value toJSON(const Log &log);
bool fromJSON(const llvm::json::Value &, Tally &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Log::Hits &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Log &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_LOG_H
