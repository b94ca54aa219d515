// Times firfuzz on generated `abi` programs, beside the script that people
// write today, and beside the least that any in-process harness has to do.

#include "generators/abi/AbiGenerator.h"
#include "ir/Context.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "oracles/Check.h"
#include "subjects/Toolchain.h"
#include "support/Process.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include <sys/resource.h>

using namespace firfuzz;
using namespace mlir;
using llvm::formatv;

static llvm::ExitOnError orExit("error: ", 2);
static llvm::cl::opt<unsigned> count("count", llvm::cl::init(200),
                                     llvm::cl::desc("Programs (default: 200)"));
static llvm::cl::list<std::string>
    only("only", llvm::cl::CommaSeparated,
         llvm::cl::desc("Of baseline, floor, cheap and all, for a profiler"));

/// For each of two subjects: the pass, code generation, a link and a run. The
/// run does nothing, and a step that fails ends the script, so the time is too
/// low if anything.
constexpr StringLiteral script = R"(
  for subject in 1 2; do
    fir-opt --abstract-result "$1" -o "$2" &&
      tco --ignore-missing-type-desc "$2" -o "$3" &&
      echo 'define i32 @main() { ret i32 0 }' >> "$3" &&
      clang -w -fuse-ld=lld -x ir "$3" -o "$2" \
        -Wl,--unresolved-symbols=ignore-all && "$2"
  done; true)";

/// Of this process and its children, so that other load matters little.
static double processorSeconds() {
  double total = 0;
  for (int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage;
    getrusage(who, &usage);
    for (timeval time : {usage.ru_utime, usage.ru_stime})
      total += time.tv_sec + time.tv_usec / 1e6;
  }
  return total;
}

/// Milliseconds a program: the least of some rounds, as noise only adds.
static double measure(StringRef name, unsigned rounds,
                      function_ref<void(unsigned)> handle) {
  double least = std::numeric_limits<double>::quiet_NaN();
  if (!only.empty() && !llvm::is_contained(only, name))
    return least;
  for (unsigned round = 0; round < rounds; ++round) {
    double start = processorSeconds();
    for (unsigned index = 0; index < count; ++index)
      handle(index);
    least = std::fmin(least, processorSeconds() - start);
  }
  return 1000 * least / count;
}

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv);
  std::unique_ptr<MLIRContext> context = createContext();
  auto generate = [&](uint64_t seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    return generateAbi(*context, choices,
                       seed % 2 ? Profile::Valid : Profile::Lowered)
        .module;
  };

  // The floor and the script would not survive upstream's crashes and hangs.
  Pipeline pipeline{{"abstract-result"}};
  Subject upstream = orExit(createSubject("upstream", pipeline, *context));
  std::vector<uint64_t> seeds;
  std::vector<OwningOpRef<ModuleOp>> modules;
  unsigned ops = 0;
  for (uint64_t seed = 0; seeds.size() < count; ++seed) {
    ScopedHangLimit limit(std::chrono::milliseconds(100));
    OwningOpRef<ModuleOp> module = generate(seed);
    Outcome outcome = upstream(*module);
    if (!outcome.output || !verificationFailures(*outcome.output).empty())
      continue;
    module->getBody()->walk([&](Operation *) { ++ops; });
    seeds.push_back(seed);
    modules.push_back(std::move(module));
  }

  std::vector<ScratchFile> files;
  for (const OwningOpRef<ModuleOp> &module : modules)
    files.push_back(orExit(ScratchFile::create("fir", printed(*module))));
  ScratchFile first = orExit(ScratchFile::create("fir")),
              second = orExit(ScratchFile::create("ll"));
  std::string command =
      ("PATH=" + Toolchain::linked().folder() + ":$PATH" + script).str();
  double baseline = measure("baseline", 1, [&](unsigned index) {
    orExit(runProcess({"sh", "-c", command, "sh", files[index].path(),
                       first.path(), second.path()},
                      std::chrono::seconds(600)));
  });

  Transform pass = orExit(upstreamTransform(pipeline, *context));
  double floor = measure("floor", 10, [&](unsigned index) {
    for (int subject = 0; subject < 2; ++subject) {
      OwningOpRef<ModuleOp> copy = modules[index]->clone();
      if (failed(pass(*copy)) || failed(verify(*copy)))
        llvm::reportFatalInternalError("upstream's pass does not repeat");
    }
  });

  auto judge = [&](StringRef name, unsigned rounds,
                   std::vector<std::string> oracles) {
    Checker checker = orExit(Checker::create({.oracles = oracles}, *context));
    return measure(name, rounds, [&](unsigned index) {
      OwningOpRef<ModuleOp> module = generate(seeds[index]);
      if (succeeded(verify(*module)))
        checker.check(*module);
    });
  };
  double cheap = judge("cheap", 10, {"verify", "abi", "interpret"});
  double all = judge("all", 1, {});

  llvm::outs() << formatv("{0} programs of {1} ops; processor time a program\n"
                          "baseline              {2,8:f3} ms\n"
                          "floor                 {3,8:f3} ms\n"
                          "verify,abi,interpret  {4,8:f3} ms  {5,5:f0} times "
                          "as fast as the baseline, {6:f1} times the floor\n"
                          "every oracle          {7,8:f3} ms  {8,5:f1} times "
                          "as fast as the baseline\n",
                          count.getValue(), ops / count, baseline, floor, cheap,
                          baseline / cheap, cheap / floor, all, baseline / all);
}
