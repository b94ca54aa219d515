#include "ir/Verification.h"
#include "ir/Symbols.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace firfuzz {

/// Only a build with assertions checks this, and a folder that misreads a type
/// can make an integer of any width.
static WalkResult verifyWidth(Operation *op) {
  auto integer = op->hasTrait<OpTrait::ConstantLike>()
                     ? op->getAttrOfType<IntegerAttr>("value")
                     : nullptr;
  if (!integer)
    return WalkResult::advance();
  auto type = dyn_cast<IntegerType>(integer.getType());
  if (integer.getValue().getBitWidth() ==
      (type ? type.getWidth() : IndexType::kInternalStorageBitWidth))
    return WalkResult::advance();
  emitError(op->getLoc()) << "'" << op->getName()
                          << "' op has a value of another width than its type";
  return WalkResult::interrupt();
}

static std::optional<Failure> verifyOne(Operation *op) {
  FirstError error(op->getContext());
  bool valid = false;
  auto crash = guarded([&] {
    valid = succeeded(verify(op)) && !op->walk(verifyWidth).wasInterrupted();
  });
  if (valid)
    return std::nullopt;
  Failure failure = failureOfMessage(
      FailureKind::InvalidIR, crash && error.message.empty()
                                  ? "the verifier ends with: " + crash->cause
                                  : error.message);
  failure.function = nameAround(op);
  return failure;
}

std::vector<Failure> verificationFailures(ModuleOp module) {
  std::optional<Failure> whole = verifyOne(module);
  if (!whole)
    return {};
  // The verifier stops at the first error, which would hide all others.
  std::vector<Failure> failures;
  for (Operation *symbol : symbolsOf(module))
    if (std::optional<Failure> failure = verifyOne(symbol))
      failures.push_back(std::move(*failure));
  if (failures.empty())
    failures.push_back(std::move(*whole));
  return failures;
}

} // namespace firfuzz
