// Measures reduction and triage on generated programs. Times are of the
// processor, so that other work on the machine does not count.

#include "fuzzers/suites/Suite.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "reducer/mlir/Reducer.h"
#include "support/Diagnostics.h"
#include "tests/faults/Fault.h"
#include "triage/Triage.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include <ctime>

using namespace firfuzz;
using namespace mlir;
using llvm::formatv;
using llvm::outs;

namespace {

struct Options {
  std::string suite = "abi", subject = "upstream";
  uint64_t seed = 1;
  unsigned count = 200;
  bool verbose = false;
};

llvm::ExitOnError exitOnError("firfuzz-reduction: ", 2);

double now() { return double(std::clock()) / CLOCKS_PER_SEC; }

/// The programs of a suite, judged by the cheap oracles.
class Programs {
public:
  Programs(StringRef suiteName, uint64_t seed)
      : suite(exitOnError(findSuite(suiteName))), seed(seed) {}

  /// The case lasts until the next call. A `fault` has its own passes, and is
  /// judged on those programs that it changes, by the solver if `solves`.
  FailedTest judge(unsigned index, const std::string &subject,
                   const Fault *fault = nullptr, bool solves = false) {
    std::vector<uint8_t> bytes = randomBytes(seedOfRun(seed, index));
    Suite::Decoded input = suite.decode(bytes);
    Origin origin{
        [this](MLIRContext &context, ArrayRef<uint8_t> bytes, bool lowered) {
          Choices choices(bytes);
          Profile profile = lowered ? Profile::Lowered : Profile::Valid;
          return suite.generate(context, choices, profile).module;
        },
        input.rest.vec(), input.profile == Profile::Lowered};
    module = origin.generate(*context, origin.bytes, origin.lowered);
    std::string passes(fault ? fault->passes : suite.pipelines[input.pipeline]);
    Pipeline pipeline = exitOnError(Pipeline::parse(passes));
    CheckOptions options{{subject}, passes, cheapOracles(pipeline)};
    if (fault) {
      Transform &ours = transforms[passes];
      if (!ours)
        ours = exitOnError(ownTransform(pipeline, *context));
      FirstError refusal(context.get());
      OwningOpRef<ModuleOp> copy = module->clone();
      // Where `ours` fails as well, the fault is not the cause.
      if (!fault->plant(*copy, ours).value_or(false) ||
          !checkers.failures(*module, {{"ours"}, passes, options.oracles})
               .value_or(std::vector<Failure>())
               .empty())
        return {};
      if (solves)
        options.oracles = {"smt"};
    }
    return {
        {.module = *module, .passes = passes, .origin = origin},
        subject,
        {},
        checkers.failures(*module, options).value_or(std::vector<Failure>())};
  }

  std::unique_ptr<MLIRContext> context = createContext();
  Triager triage{*context};

private:
  const Suite &suite;
  uint64_t seed;
  Checkers checkers{*context};
  std::map<std::string, Transform> transforms;
  OwningOpRef<ModuleOp> module;
};

/// How often each cause came up, and its smallest reproducer.
class Causes {
public:
  void add(const Reproducer &reproducer) {
    Row &row = rows[reproducer.signature.key];
    if (!row.reductions++ || reproducer.ops < row.smallest.ops)
      row.smallest = reproducer;
  }
  void repeat(const std::string &key) { ++rows[key].repeats; }

  void print(bool verbose) const {
    outs() << "reduced  repeats  ops  signature\n";
    for (const auto &[key, row] : rows) {
      outs() << formatv("{0,7}{1,9}{2,5}  {3}\n", row.reductions, row.repeats,
                        row.smallest.ops, key);
      if (verbose)
        outs() << row.smallest.failure.cause
               << "; symptom: " << llvm::join(row.smallest.symptom.facts, ", ")
               << '\n'
               << row.smallest.program;
    }
    outs() << rows.size() << " signatures\n";
  }

private:
  struct Row {
    unsigned reductions = 0, repeats = 0;
    Reproducer smallest;
  };
  std::map<std::string, Row> rows;
};

} // namespace

static bool stillFails(const Reproducer &reproducer, const std::string &subject,
                       const Failure &original) {
  std::unique_ptr<MLIRContext> context = createContext();
  OwningOpRef<ModuleOp> module =
      exitOnError(parseSource({"reduced", reproducer.program}, *context));
  auto failures = Checkers(*context).failures(
      *module, {{subject}, reproducer.passes, {original.oracle}});
  return failures && llvm::any_of(*failures, [&](const Failure &failure) {
           return failure.kind == original.kind &&
                  failure.cause == original.cause;
         });
}

static int measureSizes(const Options &options) {
  Programs programs(options.suite, options.seed);
  Causes causes;
  std::vector<double> before, after, seconds;
  unsigned alike = 0;
  for (unsigned index = 0; after.size() < options.count; ++index) {
    FailedTest failing = programs.judge(index, options.subject);
    if (failing.failures.empty())
      continue;
    // Taking turns, as the first failure is most often of one kind.
    const Failure &failure = failing.failures[index % failing.failures.size()];
    double start = now();
    Reproducer reproducer = reduceFailure(failing, failure);
    seconds.push_back(now() - start);
    before.push_back(countOps(failing.test.module));
    after.push_back(reproducer.ops);
    alike += stillFails(reproducer, options.subject, failure);
    causes.add(reproducer);
  }
  causes.print(options.verbose);
  auto summarise = [](StringRef name, std::vector<double> values) {
    llvm::sort(values);
    outs() << formatv("{0,-12}median {1:f2}, nine in ten {2:f2}, most {3:f2}\n",
                      name, values[values.size() / 2],
                      values[values.size() * 9 / 10], values.back());
  };
  summarise("ops before", before);
  summarise("ops after", after);
  summarise("seconds", seconds);
  outs() << formatv("{0} of {1} still fail alike\n", alike, options.count);
  return alike != options.count;
}

static int measureRepeats(const Options &options) {
  Programs programs(options.suite, options.seed);
  Causes causes;
  std::vector<Symptom> known;
  unsigned failed = 0, recognised = 0, reduced = 0, wasted = 0;
  double start = now(), recognising = 0, reducing = 0;
  for (unsigned index = 0; index < options.count; ++index) {
    FailedTest failing = programs.judge(index, options.subject);
    if (failing.failures.empty())
      continue;
    ++failed;
    double before = now();
    Diagnosis diagnosis = exitOnError(programs.triage.examine(failing, known));
    (diagnosis.reduced.empty() ? recognising : reducing) += now() - before;
    recognised += diagnosis.reduced.empty();
    for (const std::string &key : diagnosis.repeats)
      causes.repeat(key);
    for (const Reproducer &reproducer : diagnosis.reduced) {
      ++reduced;
      causes.add(reproducer);
      if (!llvm::is_contained(known, reproducer.symptom))
        known.push_back(reproducer.symptom);
      else if (++wasted, options.verbose)
        outs() << "again at " << index << ": " << reproducer.signature.key
               << '\n';
    }
  }
  causes.print(options.verbose);
  outs() << formatv("{0} programs in {1:f1} s, of which {2} fail\n"
                    "{3} recognised, in {4:f2} ms each\n"
                    "{5} reductions in {6:f1} s, of which {7} taught nothing\n",
                    options.count, now() - start, failed, recognised,
                    1000 * recognising / std::max(recognised, 1u), reduced,
                    reducing, wasted);
  return 0;
}

static int measureFaults(const Options &options) {
  std::map<std::string, std::vector<StringRef>> faultsByKey;
  Programs programs(options.suite, options.seed);
  for (const Fault &fault : allFaults()) {
    if (fault.suite != options.suite)
      continue;
    std::optional<Reproducer> reproducer;
    // The solver is only asked if no program shows the fault without it.
    for (unsigned i = 0; !reproducer && i < 2 * options.count; ++i) {
      FailedTest failing = programs.judge(i % options.count, fault.subject(),
                                          &fault, i >= options.count);
      if (!failing.failures.empty())
        reproducer = reduceFailure(failing, failing.failures.front());
    }
    outs() << formatv("{0,-30}{1}\n", fault.name,
                      reproducer ? reproducer->signature.key : "not seen");
    if (reproducer)
      faultsByKey[reproducer->signature.key].push_back(fault.name);
    if (reproducer && options.verbose)
      outs() << reproducer->failure.detail << '\n' << reproducer->program;
    outs().flush();
  }
  int shared = 0;
  for (const auto &[key, faults] : faultsByKey)
    if (faults.size() > 1) {
      outs() << "one signature for " << llvm::join(faults, ", ") << '\n';
      ++shared;
    }
  outs() << formatv("{0} signatures, {1} shared\n", faultsByKey.size(), shared);
  return shared != 0;
}

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  Options options;
  using Measure = int (*)(const Options &);
  cl::OptionCategory category("firfuzz-reduction options");
  cl::opt<std::string> what(cl::Positional, cl::Required, cl::cat(category),
                            cl::desc("sizes|repeats|faults"));
  cl::opt<std::string, true> suite("suite", cl::location(options.suite),
                                   cl::cat(category));
  cl::opt<std::string, true> subject("subject", cl::location(options.subject),
                                     cl::cat(category));
  cl::opt<uint64_t, true> seed("seed", cl::location(options.seed),
                               cl::cat(category));
  cl::opt<unsigned, true> count(
      "count", cl::location(options.count), cl::cat(category),
      cl::desc("Failures to reduce, programs to triage, or programs to try on "
               "each seeded fault"));
  cl::opt<bool, true> verbose("verbose", cl::location(options.verbose),
                              cl::cat(category),
                              cl::desc("Print the reproducers"));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Measures reduction and triage on generated programs.\n",
          &llvm::errs()))
    return 2;
  Measure measure = llvm::StringSwitch<Measure>(what)
                        .Case("sizes", measureSizes)
                        .Case("repeats", measureRepeats)
                        .Case("faults", measureFaults)
                        .Default(nullptr);
  if (!measure || !options.count)
    exitOnError(llvm::createStringError(
        "choose sizes, repeats or faults, and a count above zero"));
  registerFaults();
  return measure(options);
}
