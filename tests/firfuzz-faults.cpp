// Prints, for each seeded fault, which oracles catch it and after how many
// generated programs. Exits with 1 if a fault is missed.

#include "fuzzers/Suite.h"
#include "oracles/Check.h"
#include "oracles/Context.h"
#include "oracles/Diagnostics.h"
#include "tests/faults/Fault.h"
#include "llvm/Support/FormatVariadic.h"
#include <CLI/CLI.hpp>

using namespace firfuzz;
using namespace mlir;
using llvm::formatv;

namespace {

struct Options {
  std::vector<std::string> faults, suites, oracles;
  uint64_t seed = 1;
  unsigned programs = 2000;
  /// Most oracles cannot see most faults, and would run to the end.
  unsigned tries = 40, costlyTries = 10;
};

llvm::ExitOnError exitOnError("firfuzz-faults: ", 2);

/// A suite's programs, generated once for all faults.
class Programs {
public:
  Programs(MLIRContext &context, uint64_t seed)
      : context(context), seed(seed) {}

  ModuleOp get(StringRef name, unsigned index) {
    std::vector<OwningOpRef<ModuleOp>> &modules = bySuite[name];
    const Suite &suite = exitOnError(findSuite(name));
    while (modules.size() <= index) {
      std::vector<uint8_t> bytes = randomBytes(seedOfRun(seed, modules.size()));
      Suite::Decoded input = suite.decode(bytes);
      Choices choices(input.rest);
      modules.push_back(suite.generate(context, choices, input.profile).module);
    }
    return *modules[index];
  }

private:
  MLIRContext &context;
  uint64_t seed;
  llvm::StringMap<std::vector<OwningOpRef<ModuleOp>>> bySuite;
};

/// One oracle's search for one fault.
struct Hunt {
  const Oracle *oracle;
  Checker faulty, sound;
  /// The number of the program that showed the fault, from 1.
  unsigned caughtAt = 0;

  bool catches(ModuleOp program) {
    // A program on which `ours` fails as well says nothing about the fault.
    return fails(faulty, program) && !fails(sound, program);
  }

  bool fails(Checker &checker, ModuleOp program) const {
    return llvm::any_of(
        checker.check(program).front().failures,
        [&](const Failure &failure) { return failure.oracle == oracle->name; });
  }
};

} // namespace

static bool selects(ArrayRef<std::string> names, StringRef name) {
  return names.empty() || llvm::is_contained(names, name);
}

static std::vector<Hunt> hunt(const Fault &fault, const Options &options,
                              Programs &programs, MLIRContext &context) {
  Pipeline pipeline = exitOnError(Pipeline::parse(fault.passes));
  std::vector<Hunt> hunts;
  for (const Oracle &oracle : allOracles()) {
    if (!selects(options.oracles, oracle.name) ||
        (oracle.appliesTo && !oracle.appliesTo(pipeline)))
      continue;
    auto checker = [&](const std::string &subject) {
      return exitOnError(Checker::create(
          {{subject}, fault.passes.str(), {oracle.name.str()}}, context));
    };
    hunts.push_back({&oracle, checker(fault.subject()), checker("ours")});
  }

  Transform ours = exitOnError(ownTransform(pipeline, context));
  auto isAffected = [&](ModuleOp program) {
    FirstError refusal(&context);
    OwningOpRef<ModuleOp> copy = program.clone();
    return fault.plant(*copy, ours).value_or(false);
  };

  bool caught = false;
  unsigned affected = 0;
  auto goesOn = [&](const Hunt &hunt) {
    if (hunt.caughtAt)
      return false;
    return !caught || affected < (hunt.oracle->costly ? options.costlyTries
                                                      : options.tries);
  };
  for (unsigned index = 0;
       index < options.programs && llvm::any_of(hunts, goesOn); ++index) {
    ModuleOp program = programs.get(fault.suite, index);
    if (!isAffected(program))
      continue;
    for (Hunt &hunt : hunts)
      if (goesOn(hunt) && hunt.catches(program)) {
        hunt.caughtAt = index + 1;
        caught = true;
      }
    ++affected;
  }
  return hunts;
}

static int run(const Options &options) {
  registerFaults();
  std::unique_ptr<MLIRContext> context = createContext();
  Programs programs(*context, options.seed);
  unsigned total = 0, caught = 0;
  for (const Fault &fault : allFaults()) {
    if (!selects(options.faults, fault.name) ||
        !selects(options.suites, fault.suite))
      continue;
    std::vector<std::string> catches;
    for (const Hunt &result : hunt(fault, options, programs, *context))
      if (result.caughtAt)
        catches.push_back(
            formatv("{0} {1}", result.oracle->name, result.caughtAt));
    llvm::outs() << formatv("{0,-32}{1}\n", fault.name,
                            catches.empty() ? "MISSED"
                                            : llvm::join(catches, ", "));
    llvm::outs().flush();
    ++total;
    caught += !catches.empty();
  }
  llvm::outs() << formatv("{0} of {1} faults caught within {2} programs\n",
                          caught, total, options.programs);
  return caught == total ? 0 : 1;
}

template <typename Rows>
static CLI::IsMember namesOf(Rows rows) {
  std::vector<std::string> names;
  for (const auto &row : rows)
    names.push_back(row.name.str());
  return CLI::IsMember(names);
}

int main(int argc, char **argv) {
  CLI::App app("Prints which oracles catch each seeded fault, and after how "
               "many programs.",
               "firfuzz-faults");
  Options options;
  app.option_defaults()->always_capture_default();
  app.add_option("FAULT", options.faults, "The faults to plant (default: all)")
      ->check(namesOf(allFaults()));
  app.add_option("--suite", options.suites, "Only the faults of this suite")
      ->check(namesOf(allSuites()))
      ->allow_extra_args(false);
  app.add_option("--oracles", options.oracles,
                 "The oracles to use (default: all that apply)")
      ->delimiter(',')
      ->check(namesOf(allOracles()))
      ->allow_extra_args(false);
  app.add_option("--seed", options.seed, "Picks the programs");
  app.add_option("--programs", options.programs,
                 "After how many programs a fault counts as missed");
  app.add_option("--tries", options.tries,
                 "On how many programs with the fault an oracle is tried once "
                 "another has caught it");
  app.add_option("--costly-tries", options.costlyTries,
                 "The same for costly oracles");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return run(options);
}
