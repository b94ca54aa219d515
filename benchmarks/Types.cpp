// Runs the `types` suite until a number of types and of broken programs have
// been checked, and prints each disagreement once.

#include "generators/types/TypesProgram.h"
#include "ir/Context.h"
#include "oracles/types/Laws.h"
#include "llvm/Support/CommandLine.h"

using namespace firfuzz;

static llvm::cl::opt<unsigned> wantedTypes("types", llvm::cl::init(1'000'000));
static llvm::cl::opt<unsigned> wantedBroken("broken", llvm::cl::init(100'000));

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv);
  Judgement judgement;
  unsigned types = 0, broken = 0;
  std::unique_ptr<mlir::MLIRContext> context;
  for (uint64_t seed = 0; types < wantedTypes || broken < wantedBroken;
       ++seed) {
    if (seed % 256 == 0)
      context = createContext();
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = generateTypes(*context, choices, Profile::Valid);
    unsigned checked = checkTypeLaws(*program.module, judgement);
    types += checked;
    if (checked == 0 && broken < wantedBroken) {
      broken += checkVerifier(*program.module, judgement);
      checkCopies(*program.module, judgement);
    }
  }
  for (const Failure &failure : judgement.failures)
    llvm::outs() << failure.cause << "\n";
  llvm::outs() << types << " types, " << broken << " broken programs, "
               << judgement.failures.size() << " causes\n";
}
