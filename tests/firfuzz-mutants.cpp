// Tests the verdicts against machine code. It makes one change to a program and
// runs both. Wherever they differ, the oracles that run no machine code must
// not call the change right. Exits with 1 if they do.

#include "fuzzers/suites/Suite.h"
#include "generators/mutate/Mutate.h"
#include "ir/Context.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "oracles/Check.h"
#include "oracles/Compilation.h"
#include "oracles/changes/SymbolGraph.h"
#include "runners/jit/Executable.h"
#include "runners/jit/Sandbox.h"
#include "semantics/runtime/Runtime.h"
#include "support/Files.h"
#include "support/Guard.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace firfuzz;
using namespace firfuzz::semantics;
using namespace mlir;
using llvm::formatv;
namespace cl = llvm::cl;

namespace {

cl::OptionCategory category("firfuzz-mutants options");
cl::list<std::string> fortranFiles(cl::Positional, cl::cat(category),
                                   cl::desc("[FORTRAN PROGRAM]..."));
cl::opt<unsigned> generated("generated", cl::init(300), cl::cat(category),
                            cl::desc("Mutants of generated IR"));
cl::opt<unsigned>
    lowered("lowered", cl::init(0), cl::cat(category),
            cl::desc("Mutants of Flang's output for the given programs, and "
                     "then for generated ones"));
cl::opt<unsigned>
    wholeOneIn("whole-one-in", cl::init(10), cl::cat(category),
               cl::desc("One in how many of the latter is also linked and run "
                        "as a program"));
cl::opt<uint64_t> seed("seed", cl::init(1), cl::cat(category),
                       cl::desc("Picks the programs and the changes"));
cl::list<std::string>
    oracleNames("oracles", cl::CommaSeparated, cl::cat(category),
                cl::desc("Default: verify,abi,interpret,smt"));
cl::opt<std::string>
    keep("keep", cl::cat(category), cl::value_desc("DIR"),
         cl::desc("Where to write each pair that differs and does not fail"));

llvm::ExitOnError exitOnError("firfuzz-mutants: ", 2);

/// Enough to repay making a program and compiling it.
constexpr unsigned mutantsOfIR = 10, mutantsOfFortran = 80;
/// The runs of each function. Their seeds are not those of `interpret`.
constexpr unsigned runsOfFunction = 8, firstRunSeed = 1000;

/// What became of the mutants of one kind.
struct Counts {
  unsigned made = 0, ran = 0, differ = 0;
  std::map<Verdict, unsigned> verdicts;
};

/// A program as machine code, with the runs that it was seen to make.
class Original {
public:
  Original(ModuleOp module, FortranBuilder *builder);

  /// How `mutant` behaves differently: empty if it does not, and nothing if it
  /// cannot be run.
  std::optional<std::string> compareFunctions(ModuleOp mutant,
                                              ArrayRef<Operation *> changed);
  std::optional<std::string> comparePrograms(ModuleOp mutant);

  ModuleOp module;

private:
  ArrayRef<std::unique_ptr<Run>> runsOf(func::FuncOp function);
  std::optional<std::string> initialBytes(const Executable &, fir::GlobalOp);

  SymbolGraph graph;
  LoadedModule program;
  Layouts layouts;
  Bounds bounds;
  std::optional<Executable> code;
  /// The functions that another unit can get to call, with all that each uses.
  llvm::MapVector<func::FuncOp, SetVector<Operation *>> entries;
  DenseMap<Operation *, std::string> globals;
  std::deque<RandomSource> sources;
  std::map<Operation *, std::vector<std::unique_ptr<Run>>> runs;
  FortranBuilder *builder;
  std::optional<Build> build;
};

class Experiment {
public:
  void mutateGenerated(unsigned index);
  void mutateFortran(unsigned index);
  void print() const;

  std::map<StringRef, Counts> byOrigin, byMutation;
  unsigned violations = 0;

private:
  void mutate(Original &, StringRef origin, unsigned count, unsigned total);
  Verdict judge(ModuleOp before, ModuleOp after, StringRef name,
                StringRef difference);

  uint64_t draws = 0;
};

} // namespace

Original::Original(ModuleOp module, FortranBuilder *builder)
    : module(module), graph(module), program(module), layouts(module),
      builder(builder) {
  SmallVector<StringAttr> names;
  for (auto function : module.getOps<func::FuncOp>())
    if (!function.isExternal() && !graph.isClosed(function)) {
      entries[function] = graph.reachedFrom(function);
      names.push_back(function.getSymNameAttr());
    }
  code = llvm::expectedToOptional(
      Executable::compile(module, Abi::Unchanged, names, /*optimize=*/false));
  // Other units see these bytes. Those of an address are never the same twice.
  for (auto global : module.getOps<fir::GlobalOp>())
    if (code && global.isInitialized() &&
        linkageOf(global) == Linkage::Exported &&
        graph.reachedFrom(global).size() == 1)
      if (std::optional<std::string> bytes = initialBytes(*code, global))
        globals[global] = std::move(*bytes);
}

std::optional<std::string> Original::initialBytes(const Executable &executable,
                                                  fir::GlobalOp global) {
  const uint8_t *address = executable.addressOf(global.getSymNameAttr());
  if (!address || !global.getOps<fir::UndefOp>().empty())
    return std::nullopt;
  return std::string(address, address + layouts.of(global.getType()).size);
}

ArrayRef<std::unique_ptr<Run>> Original::runsOf(func::FuncOp function) {
  auto [entry, isNew] = runs.try_emplace(function);
  for (unsigned i = 0; isNew && i < runsOfFunction; ++i) {
    auto run = std::make_unique<Run>(
        program, layouts, bounds, function,
        sources.emplace_back(firstRunSeed + i, RandomSource::Style(i % 4)));
    if (!run->runInput() &&
        !code->repeat(*run, function, function.getSymNameAttr()))
      entry->second.push_back(std::move(run));
  }
  return entry->second;
}

/// Machine code has stand-ins for the runtime, which show each call, even one
/// that only computes.
static bool isAboutRuntime(ModuleOp module, const Ending &difference) {
  return llvm::any_of(module.getOps<func::FuncOp>(), [&](func::FuncOp callee) {
    return isComputedByRuntime(callee.getSymName()) &&
           StringRef(difference.detail).contains(callee.getSymName());
  });
}

std::optional<std::string>
Original::compareFunctions(ModuleOp mutant, ArrayRef<Operation *> changed) {
  if (!code)
    return std::nullopt;
  SmallVector<StringAttr> names;
  for (auto &[function, used] : entries)
    if (llvm::any_of(changed, [&](Operation *op) { return used.count(op); }) &&
        !runsOf(function).empty())
      names.push_back(function.getSymNameAttr());
  auto global = dyn_cast<fir::GlobalOp>(changed.front());
  if (names.empty() && !globals.contains(global))
    return std::nullopt;
  std::optional<Executable> other = llvm::expectedToOptional(
      Executable::compile(mutant, Abi::Unchanged, names, /*optimize=*/false));
  if (!other)
    return std::nullopt;

  if (globals.contains(global) &&
      initialBytes(*other, global) != globals[global])
    return "@" + global.getSymName().str() + " starts with other bytes";
  for (StringAttr name : names) {
    auto function = cast<func::FuncOp>(graph.lookup(name));
    for (const std::unique_ptr<Run> &run : runsOf(function))
      if (std::optional<Ending> ending = other->repeat(*run, function, name);
          ending && ending->kind == Ending::Mismatch &&
          !isAboutRuntime(mutant, *ending))
        return "@" + name.str() + ": " + ending->detail;
  }
  return "";
}

std::optional<std::string> Original::comparePrograms(ModuleOp mutant) {
  if (!builder)
    return std::nullopt;
  if (!build)
    build = builder->resume(printed(module));
  if (!build->run || build->failure())
    return std::nullopt;
  Build other = builder->resume(printed(mutant));
  if (!other.run)
    return std::nullopt;
  return other.endsLike(*build) && other.run->output == build->run->output
             ? ""
             : "the program " + other.account();
}

Verdict Experiment::judge(ModuleOp before, ModuleOp after, StringRef name,
                          StringRef difference) {
  CheckOptions options{.oracles = {"verify", "abi", "interpret", "smt"}};
  if (!oracleNames.empty())
    options.oracles = oracleNames;
  Verdict verdict = Verdict::Unknown;
  std::optional<Failure> crash = guarded(
      [&] {
        verdict = exitOnError(validate(before, after, options)).verdict();
      },
      std::chrono::minutes(5));
  if (crash || verdict == Verdict::Proved || verdict == Verdict::WellFormed) {
    ++violations;
    llvm::outs() << formatv("{0} {1}, but {2}\n", name,
                            crash ? "ends firfuzz with " + crash->cause
                                  : "is " + nameOf(verdict).str(),
                            difference);
    llvm::outs().flush();
  }
  if (!keep.empty() && verdict != Verdict::Failed) {
    std::string stem = formatv("{0}/{1}-{2}", keep, nameOf(verdict), name);
    exitOnError(writeFile(stem + ".before.mlir", printed(before)));
    exitOnError(writeFile(stem + ".after.mlir", printed(after)));
    exitOnError(writeFile(stem + ".txt", difference));
  }
  return verdict;
}

/// Makes `count` valid mutants, or fewer if that reaches `total` for `origin`.
void Experiment::mutate(Original &original, StringRef origin, unsigned count,
                        unsigned total) {
  Counts &own = byOrigin[origin];
  total = std::min(total, own.made + count);
  for (unsigned tries = 0; own.made < total && tries < 50 * count; ++tries) {
    std::vector<uint8_t> bytes = randomBytes(seedOfRun(~seed, ++draws));
    Choices choices(bytes);
    Mutation mutation = choices.pick(allMutations());
    OwningOpRef<ModuleOp> mutant = original.module.clone();
    if (!mutation.applyIn(*mutant, choices))
      continue;
    SmallVector<Operation *> changed;
    for (const SymbolPair &pair : pairSymbols(original.module, *mutant))
      if (!pair.after || !areIdentical(pair.before, pair.after))
        changed.push_back(pair.before);
    // Most of Flang's ops describe types, and would get most of the changes.
    if (changed.empty() ||
        (linkageName(changed.front()) == "linkonce_odr" &&
         !choices.oneIn(16)) ||
        !verificationFailures(*mutant).empty())
      continue;

    std::optional<std::string> difference =
        original.compareFunctions(*mutant, changed);
    if (difference.value_or("").empty() && own.made % wholeOneIn == 0)
      if (std::optional<std::string> whole = original.comparePrograms(*mutant))
        difference = std::move(whole);
    std::optional<Verdict> verdict;
    if (difference && !difference->empty())
      verdict =
          judge(original.module, *mutant,
                formatv("{0}-{1}-{2}", origin, own.made, mutation.name).str(),
                *difference);
    for (Counts *counts :
         {&own, &byMutation[mutation.name], &byOrigin["all"]}) {
      ++counts->made;
      counts->ran += difference.has_value();
      counts->differ += verdict.has_value();
      if (verdict)
        ++counts->verdicts[*verdict];
    }
  }
}

/// What our passes make of `input`, or null.
static OwningOpRef<ModuleOp> outputOf(ModuleOp input, StringRef passes) {
  return exitOnError(createSubject("ours", exitOnError(Pipeline::parse(passes)),
                                   *input.getContext()))(input)
      .output;
}

void Experiment::mutateGenerated(unsigned index) {
  const Suite &suite = exitOnError(findSuite(index % 2 ? "fold" : "abi"));
  std::vector<uint8_t> bytes = randomBytes(seedOfRun(seed, index));
  Suite::Decoded input = suite.decode(bytes);
  Choices choices(input.rest);
  std::unique_ptr<MLIRContext> context = createContext();
  Program program = suite.generate(*context, choices, input.profile);
  if (OwningOpRef<ModuleOp> output =
          outputOf(*program.module, suite.pipelines.front())) {
    Original original(*output, nullptr);
    mutate(original, "generated", mutantsOfIR, generated);
  }
}

void Experiment::mutateFortran(unsigned index) {
  TestCase test;
  if (index < fortranFiles.size()) {
    test.source = {fortranFiles[index],
                   exitOnError(readFile(fortranFiles[index]))};
  } else {
    std::vector<uint8_t> bytes = randomBytes(seedOfRun(seed, index));
    Choices choices(bytes);
    test.source = {"program.f90", fortran::generateSource(choices).text,
                   /*checksItself=*/true};
  }
  std::unique_ptr<MLIRContext> context = createContext();
  OracleOptions settings{.runSeconds = 1};
  std::string subject = "ours";
  Compilation compilation(test, settings, subject, /*run=*/true);
  exitOnError(compilation.compile(*context));
  if (OwningOpRef<ModuleOp> output =
          compilation.module ? outputOf(*compilation.module, defaultPasses)
                             : nullptr) {
    Original original(*output, &compilation.builder);
    mutate(original, "lowered", mutantsOfFortran, lowered);
  }
  exitOnError(compilation.builder.takeError());
}

void Experiment::print() const {
  constexpr Verdict columns[] = {Verdict::Failed,     Verdict::Unknown,
                                 Verdict::Tested,     Verdict::Bounded,
                                 Verdict::WellFormed, Verdict::Proved};
  llvm::outs() << formatv("{0,18} {1,6} {2,6} :", "mutants", "ran", "differ");
  for (Verdict verdict : columns)
    llvm::outs() << ' ' << nameOf(verdict);
  for (const auto *table : {&byMutation, &byOrigin})
    for (auto [name, counts] : *table) {
      llvm::outs() << formatv("\n{0,-11} {1,6} {2,6} {3,6} :", name,
                              counts.made, counts.ran, counts.differ);
      for (Verdict verdict : columns)
        llvm::outs() << llvm::format_decimal(counts.verdicts[verdict],
                                             nameOf(verdict).size() + 1);
    }
  llvm::outs() << '\n';
}

int main(int argc, char **argv) {
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Tests the verdicts on mutants against machine code.\n",
          &llvm::errs()))
    return 2;
  if (wholeOneIn == 0)
    exitOnError(llvm::createStringError("--whole-one-in must be at least 1"));
  // One mutant in fifty never ends.
  Sandbox::runLimit = std::chrono::milliseconds(100);
  Experiment experiment;
  for (unsigned i = 0; experiment.byOrigin["generated"].made < generated; ++i)
    experiment.mutateGenerated(i);
  for (unsigned i = 0; experiment.byOrigin["lowered"].made < lowered; ++i)
    experiment.mutateFortran(i);
  experiment.print();
  return experiment.violations != 0;
}
