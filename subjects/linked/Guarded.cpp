#include "subjects/linked/Guarded.h"
#include "ir/Symbols.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "support/Quarantine.h"

using namespace mlir;

namespace firfuzz {

/// An op with an operand that is no longer in `module`, or null. Such an
/// operand may be freed memory, so only its address is read.
static Operation *findDanglingUse(ModuleOp module) {
  DenseSet<Value> defined;
  SmallVector<OpOperand *> unresolved;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      if (!operand.get() || !defined.contains(operand.get()))
        unresolved.push_back(&operand);
    defined.insert_range(op->getResults());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        defined.insert_range(block.getArguments());
  });
  for (OpOperand *operand : unresolved)
    if (!operand->get() || !defined.contains(operand->get()))
      return operand->getOwner();
  return nullptr;
}

static Failure danglingUse(Operation *user) {
  std::string cause =
      ("'" + user->getName().getStringRef() + "' op uses an erased value")
          .str();
  return {.kind = FailureKind::InvalidIR,
          .function = nameAround(user),
          .cause = cause,
          .detail = cause};
}

static std::chrono::milliseconds subjectLimit = hangLimit;
static bool isMemoryBounded = false;

ScopedHangLimit::ScopedHangLimit(std::chrono::milliseconds limit,
                                 bool boundsMemory)
    : former(std::exchange(subjectLimit, limit)),
      boundedMemory(
          std::exchange(isMemoryBounded, isMemoryBounded || boundsMemory)) {}
ScopedHangLimit::~ScopedHangLimit() {
  subjectLimit = former;
  isMemoryBounded = boundedMemory;
}

std::chrono::milliseconds ScopedHangLimit::current() { return subjectLimit; }

/// A thousand times what a pass takes on a small module.
static std::chrono::milliseconds limitFor(ModuleOp module) {
  std::chrono::milliseconds limit(1000);
  module.walk([&](Operation *) { ++limit; });
  return std::min(limit, subjectLimit);
}

static size_t memoryFor(std::chrono::milliseconds limit) {
  return isMemoryBounded ? (8 << 20) + limit.count() * (128 << 10)
                         : Quarantine::unbounded;
}

Outcome runGuarded(const Transform &transform, ModuleOp input) {
  ModuleOp module = input.clone();
  FirstError error(input.getContext());
  std::string lastError;
  ScopedDiagnosticHandler listener(input.getContext(), [&](Diagnostic &seen) {
    if (seen.getSeverity() == DiagnosticSeverity::Error)
      lastError = seen.str();
    return failure();
  });
  std::chrono::milliseconds limit = limitFor(input);
  size_t budget = memoryFor(limit);
  Quarantine quarantine(budget);
  Outcome outcome;
  std::optional<Failure> crash = guarded(
      [&] {
        if (failed(transform(module)))
          outcome.failure =
              failureOfMessage(FailureKind::Refusal, error.message);
        else if (Operation *user = findDanglingUse(module))
          outcome.failure = danglingUse(user);
        if (outcome.failure)
          module->erase();
      },
      limit);
  if (crash && quarantine.isOverBudget())
    crash = {.kind = FailureKind::Hang,
             .cause = "does not end",
             .detail = "still running after it had taken " +
                       std::to_string(budget >> 20) + " MB of memory"};
  if (crash)
    explainAbort(*crash, lastError);
  if (crash && !outcome.failure)
    outcome.failure = std::move(crash);
  if (!outcome.failure)
    outcome.output = module;
  return outcome;
}

} // namespace firfuzz
