#include "triage/Death.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "triage/Blame.h"
#include "triage/Signature.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace firfuzz {

std::vector<std::string> keysOfDeath(StringRef program, StringRef passes) {
  std::unique_ptr<MLIRContext> context = createContext();
  auto module = llvm::expectedToOptional(
      parseSource({"program", program.str()}, *context));
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(passes));
  if (!module || llvm::all_of(pipeline.steps, [](StringRef step) {
        return contractOf(step).folding == PassContract::Never;
      }))
    return {};
  std::vector<std::string> keys;
  auto add = [&](const Failure &failure) {
    keys.push_back(
        signatureOf(failure, pipeline, **module, nullptr, nullptr).key);
  };
  if (auto failure = Blamer().firstBreakdown(**module, "upstream", pipeline)) {
    add(*failure);
    if (std::optional<Failure> other = otherBreakdownOf(*failure))
      add(*other);
  }
  // A folder that takes poison for a number reads whatever lies behind it, so
  // it may do no harm in another process.
  (*module)->walk([&](ub::PoisonOp poison) {
    for (Operation *user : poison->getUsers())
      add({.kind = FailureKind::Crash,
           .op = user->getName().getStringRef().str()});
  });
  return keys;
}

} // namespace firfuzz
