#include "passes/fold/OpFoldResults.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {

static bool isNull(OpFoldResult replacement) { return !replacement; }

/// The result of `op` that `replacement` names, or null.
static OpResult asResultOf(Operation *op, OpFoldResult replacement) {
  auto result =
      dyn_cast_if_present<OpResult>(dyn_cast_if_present<Value>(replacement));
  return result && result.getOwner() == op ? result : nullptr;
}

void OpFoldResults::replace(Value result, OpFoldResult replacement) {
  Operation *op = result.getDefiningOp();
  if (!op || (owner && owner != op))
    llvm::reportFatalInternalError("replaced a value that is not a result of "
                                   "the folded op");
  owner = op;
  if (replacements.empty())
    replacements.resize(op->getNumResults());
  replace(cast<OpResult>(result).getResultNumber(), replacement);
}

void OpFoldResults::replace(unsigned index, OpFoldResult replacement) {
  if (replacements.empty() && owner)
    replacements.resize(owner->getNumResults());
  if (index >= size())
    llvm::reportFatalInternalError("replaced result #" + Twine(index) + " of " +
                                   Twine(size()));
  OpResult own = asResultOf(owner, replacement);
  bool kept = own && own.getResultNumber() == index;
  replacements[index] = kept ? OpFoldResult() : replacement;
}

llvm::Error OpFoldResults::verify(Operation *op) const {
  if (size() != 0 && size() != op->getNumResults())
    return llvm::createStringError(llvm::formatv(
        "gives {0} replacements for {1} results", size(), op->getNumResults()));
  for (auto [result, replacement] : llvm::zip(op->getResults(), replacements)) {
    auto value = dyn_cast_if_present<Value>(replacement);
    if (value && value.getType() != result.getType())
      return llvm::createStringError(llvm::formatv(
          "replaces result #{0} of type {1} by a value of type {2}",
          result.getResultNumber(), result.getType(), value.getType()));
  }
  return llvm::Error::success();
}

void OpFoldResults::normalize(Operation *op) {
  if (llvm::Error error = verify(op))
    llvm::reportFatalInternalError("the fold of " +
                                   op->getName().getStringRef() + " " +
                                   toString(std::move(error)));
  owner = op;
  for (unsigned index = 0; index < size(); ++index)
    replace(index, replacements[index]);
  auto namesReplacedResult = [&](OpFoldResult replacement) {
    OpResult own = asResultOf(op, replacement);
    return own && replacements[own.getResultNumber()];
  };
  if (!replacesAny() || llvm::any_of(replacements, namesReplacedResult))
    replacements.clear();
}

bool OpFoldResults::replacesAny() const {
  return !llvm::all_of(replacements, isNull);
}

bool OpFoldResults::replacesAll() const {
  return size() != 0 && llvm::none_of(replacements, isNull);
}

OpFoldResults convertLegacyFoldResults(LogicalResult status,
                                       ArrayRef<OpFoldResult> results) {
  if (failed(status) || results.empty())
    return status;
  if (llvm::any_of(results, isNull))
    llvm::reportFatalInternalError("a legacy fold gave a null replacement");
  return results;
}

} // namespace firfuzz
