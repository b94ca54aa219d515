#include "triage/Signature.h"
#include "support/JSON.h"
#include "triage/Blame.h"
#include "triage/Classifier.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace mlir;

namespace firfuzz {

/// A folder or a pattern is at fault whichever pass calls it.
static CauseSignature signatureOfFold(const Failure &failure) {
  StringRef pass =
      StringRef(failure.op).contains(' ') ? "canonicalize" : "fold";
  std::string title =
      llvm::formatv("{0}: {1} in {2}", pass, titleOf(failure.kind), failure.op);
  if (failure.kind == FailureKind::FoldContract)
    title += ": " + failure.cause;
  return {llvm::join_items(" | ", faultOf(failure), pass, failure.op), title};
}

CauseSignature signatureOfPatch(const Failure &failure) {
  // A wrong replacement is invalid IR for some types, and wrong code for
  // others.
  Failure broad = failure;
  if (broad.kind == FailureKind::InvalidIR)
    broad.kind = FailureKind::WrongCode;
  if (contractOf(failure.pass).folding == PassContract::Always)
    return {signatureOfFold(broad).key, signatureOfFold(failure).title};
  StringRef pass = Pipeline::passOf(failure.pass);
  return {asUTF8(llvm::join_items(" | ", faultOf(broad), pass, failure.op)),
          asUTF8(llvm::formatv("{0}: {1} in {2}", pass, titleOf(failure.kind),
                               failure.op)
                     .str())};
}

CauseSignature signatureOf(const Failure &failure, const Pipeline &pipeline,
                           ModuleOp core, Operation *culprit, ModuleOp output) {
  if (!failure.op.empty())
    return signatureOfFold(failure);
  // No pass has run, and the cause names the type or the op.
  if (failure.kind == FailureKind::TypeContract)
    return {asUTF8("type-contract | " + failure.cause), asUTF8(failure.cause)};
  CauseSignature signature =
      classifierOf(pipeline).signatureOf(failure, core, culprit, output);
  return {asUTF8(signature.key), asUTF8(signature.title)};
}

} // namespace firfuzz
