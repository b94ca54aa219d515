// Prints the processor time of upstream's abstract-result pass and of ours: on
// generated programs, on one function at three sizes, and on each file named.

#include "generators/abi/AbiGenerator.h"
#include "ir/Context.h"
#include "subjects/Subject.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include <ctime>

using namespace firfuzz;
using namespace mlir;
using llvm::formatv;

using Modules = std::vector<OwningOpRef<ModuleOp>>;

static const Pipeline pipeline{{"abstract-result"}};

/// Microseconds a module: the least of a few rounds, as noise only adds.
static double measure(const Transform &pass, const Modules &modules) {
  constexpr unsigned rounds = 5;
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (unsigned round = 0; round < rounds; ++round) {
    std::clock_t total = 0;
    for (const OwningOpRef<ModuleOp> &module : modules) {
      OwningOpRef<ModuleOp> copy = module.get().clone();
      std::clock_t start = std::clock();
      if (failed(pass(*copy)))
        llvm::reportFatalUsageError("a pass refused the input");
      total += std::clock() - start;
    }
    least = std::min(least, total);
  }
  return 1e6 * least / CLOCKS_PER_SEC / modules.size();
}

/// Each row has its own context, since a record's name is global to one.
static void printRow(const Twine &name,
                     function_ref<void(MLIRContext &, Modules &)> fill) {
  std::unique_ptr<MLIRContext> context = createContext();
  Modules modules;
  fill(*context, modules);
  if (!modules.front())
    llvm::reportFatalUsageError("cannot read " + name);
  double upstream =
      measure(cantFail(upstreamTransform(pipeline, *context)), modules);
  double ours = measure(cantFail(ownTransform(pipeline, *context)), modules);
  llvm::outs() << formatv("{0,10:f0} {1,10:f0} {2,6:f1}  {3}\n", upstream, ours,
                          upstream / ours, name.str());
}

static void generate(MLIRContext &context, Modules &modules) {
  Subject upstream = cantFail(createSubject("upstream", pipeline, context));
  for (uint64_t seed = 0; modules.size() < 1000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = generateAbi(context, choices, Profile::Lowered);
    // The timed runs have no guard against upstream's crashes.
    if (upstream(*program.module).output)
      modules.push_back(std::move(program.module));
  }
}

/// A block for each call, and buffers that escape, so every analysis runs.
static std::string longFunction(unsigned calls) {
  std::string text = "!t = !fir.type<t{a:i32}>\n"
                     "func.func private @make() -> !t\n"
                     "func.func private @keep(!fir.ref<!t>)\n"
                     "func.func @f() {\n";
  for (unsigned i = 0; i < calls; ++i)
    text += formatv("%b{0} = fir.alloca !t\ncf.br ^next{0}\n^next{0}:\n"
                    "%v{0} = fir.call @make() : () -> !t\n"
                    "fir.save_result %v{0} to %b{1} : !t, !fir.ref<!t>\n"
                    "fir.call @keep(%b{0}) : (!fir.ref<!t>) -> ()\n",
                    i, i - i % 2);
  return text + "return\n}";
}

int main(int argc, char **argv) {
  llvm::outs() << "  upstream       ours  ratio  (microseconds a module)\n";
  printRow("generated programs", generate);
  for (unsigned calls : {1000, 10000, 100000})
    printRow(Twine(calls) + " calls in one function",
             [&](MLIRContext &context, Modules &modules) {
               modules.push_back(
                   parseSourceString<ModuleOp>(longFunction(calls), &context));
             });
  for (StringRef path : ArrayRef(argv + 1, argv + argc))
    printRow(path, [&](MLIRContext &context, Modules &modules) {
      modules.push_back(parseSourceFile<ModuleOp>(path, &context));
    });
}
