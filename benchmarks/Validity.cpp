// Measures a suite's programs: their size, how many are valid and defined, and
// what the oracles make of one subject's output.

#include "fuzzers/suites/Suite.h"
#include "ir/Context.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"
#include <ctime>
#include <map>

using namespace firfuzz;
using namespace mlir;

namespace {

llvm::ExitOnError orExit("error: ", 2);

namespace options {
using namespace llvm::cl;
OptionCategory category("Options");
opt<std::string> suite("suite", init("abi"), cat(category),
                       desc("Default: abi"));
opt<std::string> subject("subject", init("ours"), cat(category),
                         desc("Default: ours"));
opt<std::string> passes("passes", cat(category), desc("Default: the suite's"));
list<std::string> oracles("oracles", CommaSeparated, cat(category),
                          desc("Default: the suite's"));
opt<uint64_t> seed("seed", cat(category), desc("As for `firfuzz gen`"));
opt<uint64_t> first("first", cat(category),
                    desc("The number of the first program"));
opt<uint64_t> count("count", init(1000), cat(category), desc("Default: 1000"));
opt<std::string>
    save("save", cat(category),
         desc("A folder for the programs that fail or are not decided"));
} // namespace options

/// How often each thing happened, and in which program first.
class Tally {
public:
  void add(const llvm::Twine &what, uint64_t program) {
    ++rows.try_emplace(what.str(), Row{0, program}).first->second.count;
  }

  void print(StringRef title, uint64_t total) const {
    llvm::outs() << title << (rows.empty() ? ": none\n" : ":\n");
    for (const auto &[what, row] : rows)
      llvm::outs() << llvm::formatv("  {0,8} {1,7:P}  {2} (first: {3})\n",
                                    row.count, double(row.count) / total, what,
                                    row.first);
  }

private:
  struct Row {
    uint64_t count, first;
  };
  std::map<std::string, Row> rows;
};

struct Measurement {
  /// Returns whether the program failed or has an undecided function.
  bool add(const Judgement &judgement, uint64_t program) {
    bool defined = false, missed = !judgement.failures.empty();
    for (const FunctionVerdict &function : judgement.functions()) {
      if (!function.changed)
        continue;
      ++functions;
      verdicts.add(nameOf(function.verdict), program);
      defined |= function.verdict >= Verdict::Tested;
      if (function.verdict == Verdict::Unknown) {
        reasons.add(causeOfMessage(function.reason), program);
        missed = true;
      }
    }
    if (defined)
      shares.add("have a defined run", program);
    if (const Failure *failure = judgement.gravest()) {
      shares.add(failure->kind == FailureKind::Refusal ? "refused" : "failed",
                 program);
      failures.add(nameOf(failure->kind) + ": " + failure->cause, program);
    }
    return missed;
  }

  void print(StringRef name) const {
    llvm::outs() << llvm::formatv(
        "\n== {0}: {1} programs, mean {2:F1} ops, {3} changed functions\n",
        name, programs, double(ops) / programs, functions);
    shares.print("programs", programs);
    failures.print("failures", programs);
    verdicts.print("changed functions", functions);
    reasons.print("reasons for unknown", functions);
  }

  uint64_t programs = 0, ops = 0, functions = 0;
  Tally shares, failures, verdicts, reasons;
};

/// A context, and a checker for each of the suite's pipelines.
struct Bench {
  Bench(const Suite &suite, CheckOptions check) {
    bool ownPasses = check.passes.empty();
    for (StringRef pipeline : suite.pipelines) {
      if (ownPasses)
        check.passes = pipeline;
      checkers.push_back(orExit(Checker::create(check, *context)));
    }
  }

  std::unique_ptr<MLIRContext> context = createContext();
  std::vector<Checker> checkers;
};

void save(ModuleOp module, StringRef folder, uint64_t program) {
  orExit(
      llvm::writeToOutput(llvm::formatv("{0}/{1}.mlir", folder, program).str(),
                          [&](llvm::raw_ostream &stream) {
                            stream << module << '\n';
                            return llvm::Error::success();
                          }));
}

void measure() {
  const Suite &suite = orExit(findSuite(options::suite));
  if (!suite.generate)
    orExit(llvm::createStringError("this suite does not generate modules"));
  if (options::count == 0)
    orExit(llvm::createStringError("--count must be at least 1"));
  CheckOptions check;
  check.passes = options::passes;
  check.oracles = options::oracles;
  check.subjects = {options::subject};
  if (check.oracles.empty())
    check.oracles.assign(suite.oracles.begin(), suite.oracles.end());

  // A context never frees a type.
  constexpr uint64_t programsPerContext = 2000;
  std::optional<Bench> bench;
  std::map<Profile, Measurement> measurements;
  std::clock_t generating = 0, start = std::clock();
  for (uint64_t i = 0; i < options::count; ++i) {
    if (i % programsPerContext == 0)
      bench.emplace(suite, check);
    uint64_t number = options::first + i;
    std::vector<uint8_t> input = randomBytes(seedOfRun(options::seed, number));
    Suite::Decoded decoded = suite.decode(input);
    Choices choices(decoded.rest);
    std::clock_t before = std::clock();
    Program program = suite.generate(*bench->context, choices, decoded.profile);
    generating += std::clock() - before;

    Measurement &measurement = measurements[decoded.profile];
    ++measurement.programs;
    program.module->walk([&](Operation *) { ++measurement.ops; });
    bool missed = failed(verify(*program.module));
    if (!missed) {
      measurement.shares.add("verify", number);
      Checker &checker = bench->checkers[decoded.pipeline];
      missed = measurement.add(checker.check(*program.module).front(), number);
    }
    if (missed && !options::save.empty())
      save(*program.module, options::save, number);
  }

  auto each = [&](std::clock_t time) {
    return 1e6 * time / CLOCKS_PER_SEC / options::count;
  };
  llvm::outs() << llvm::formatv(
      "processor time a program: {0:F0} us, of which {1:F0} to generate it\n",
      each(std::clock() - start), each(generating));
  for (const auto &[profile, measurement] : measurements)
    measurement.print(profile == Profile::Lowered ? "lowered" : "valid");
}

} // namespace

int main(int argc, char **argv) {
  llvm::cl::HideUnrelatedOptions(options::category);
  llvm::cl::ParseCommandLineOptions(
      argc, argv, "Measures a suite's programs, and one subject on them.\n");
  registerPasses();
  measure();
}
