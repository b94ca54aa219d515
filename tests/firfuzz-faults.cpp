// Prints, for each seeded fault, which oracles catch it and after how many
// generated programs. Exits with 1 if a fault is missed.

#include "fuzzers/suites/Suite.h"
#include "ir/Context.h"
#include "oracles/Check.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "support/Quarantine.h"
#include "tests/faults/Fault.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace firfuzz;
using namespace mlir;
using llvm::formatv;
namespace cl = llvm::cl;

namespace {

cl::OptionCategory category("firfuzz-faults options");
cl::list<std::string> faultNames(cl::Positional, cl::cat(category),
                                 cl::desc("[FAULT]..."));
cl::list<std::string> suiteNames("suite", cl::cat(category),
                                 cl::desc("Only the faults of this suite"));
cl::list<std::string>
    oracleNames("oracles", cl::CommaSeparated, cl::cat(category),
                cl::desc("The oracles to use (default: all that apply)"));
cl::opt<uint64_t> seed("seed", cl::init(1), cl::cat(category),
                       cl::desc("Picks the programs"));
cl::opt<unsigned>
    maxPrograms("programs", cl::init(5000), cl::cat(category),
                cl::desc("After how many programs a fault counts as missed"));
// Most oracles cannot see most faults, and would otherwise run to the end.
cl::opt<unsigned>
    tries("tries", cl::init(40), cl::cat(category),
          cl::desc("Once a fault is caught, on how many affected programs in "
                   "all the other oracles are tried"));
cl::opt<unsigned> costlyTries("costly-tries", cl::init(10), cl::cat(category),
                              cl::desc("The same for costly oracles"));

llvm::ExitOnError exitOnError("firfuzz-faults: ", 2);

/// A suite's programs, generated once for all faults.
class Programs {
public:
  explicit Programs(MLIRContext &context) : context(context) {}

  ModuleOp get(StringRef name, unsigned index) {
    std::vector<OwningOpRef<ModuleOp>> &modules = bySuite[name];
    const Suite &suite = exitOnError(findSuite(name));
    while (modules.size() <= index) {
      std::vector<uint8_t> bytes = randomBytes(seedOfRun(seed, modules.size()));
      Suite::Decoded input = suite.decode(bytes);
      Choices choices(input.rest);
      // The faults are in our passes, which take whatever verifies.
      Profile profile =
          input.profile == Profile::Valid ? Profile::Verified : input.profile;
      modules.push_back(suite.generate(context, choices, profile).module);
    }
    return *modules[index];
  }

private:
  MLIRContext &context;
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

static std::vector<Hunt> hunt(const Fault &fault, Programs &programs,
                              MLIRContext &context) {
  Pipeline pipeline = exitOnError(Pipeline::parse(fault.passes));
  std::vector<Hunt> hunts;
  for (const Oracle &oracle : allOracles()) {
    if (!selects(oracleNames, oracle.name) ||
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
    // A fault may erase a value that is still used, and then crash.
    Quarantine quarantine;
    bool planted = true;
    guarded([&] {
      OwningOpRef<ModuleOp> copy = program.clone();
      planted = fault.plant(*copy, ours).value_or(false);
    });
    return planted;
  };

  bool caught = false;
  unsigned affected = 0;
  auto goesOn = [&](const Hunt &hunt) {
    if (hunt.caughtAt)
      return false;
    return !caught || affected < (hunt.oracle->costly ? costlyTries : tries);
  };
  for (unsigned index = 0;
       index < maxPrograms.getValue() && llvm::any_of(hunts, goesOn); ++index) {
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

template <typename Row>
static void checkNames(ArrayRef<std::string> names, ArrayRef<Row> table,
                       StringRef what) {
  auto known = llvm::map_range(table, [](const Row &row) { return row.name; });
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      exitOnError(llvm::createStringError("there is no " + what + " '" + name +
                                          "': choose from " +
                                          llvm::join(known, ", ")));
}

int main(int argc, char **argv) {
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv,
                                   "Prints which oracles catch each seeded "
                                   "fault, and after how many programs.\n",
                                   &llvm::errs()))
    return 2;
  checkNames(faultNames, allFaults(), "fault");
  checkNames(suiteNames, allSuites(), "suite");
  checkNames(oracleNames, allOracles(), "oracle");

  registerFaults();
  std::unique_ptr<MLIRContext> context = createContext();
  Programs programs(*context);
  unsigned total = 0, caught = 0;
  for (const Fault &fault : allFaults()) {
    if (!selects(faultNames, fault.name) || !selects(suiteNames, fault.suite))
      continue;
    std::vector<std::string> catches;
    for (const Hunt &result : hunt(fault, programs, *context))
      if (result.caughtAt)
        catches.push_back(
            formatv("{0} {1}", result.oracle->name, result.caughtAt));
    llvm::outs() << formatv("{0,-33}{1}\n", fault.name,
                            catches.empty() ? "MISSED"
                                            : llvm::join(catches, ", "));
    llvm::outs().flush();
    ++total;
    caught += !catches.empty();
  }
  llvm::outs() << formatv("{0} of {1} faults caught within {2} programs\n",
                          caught, total, maxPrograms.getValue());
  return caught == total ? 0 : 1;
}
