#include "triage/PatternWatch.h"
#include "ir/Verification.h"
#include "subjects/Subject.h"
#include "support/Guard.h"
#include "triage/Blame.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;

namespace firfuzz {

/// Some patterns go through values in the order of their addresses, so a fault
/// may show in only one run of three.
constexpr unsigned mostRuns = 16;

std::string firstBreakingPattern(ModuleOp input, StringRef subject,
                                 const Pipeline &passes) {
  std::string culprit;
  bool isValid = true;
  auto watch = [&](function_ref<void()> apply, const tracing::Action &action) {
    if (!isValid || !isa<ApplyPatternAction>(action))
      return apply();
    auto *root = cast<Operation *>(action.getContextIRUnits().front());
    StringRef op = root->getName().getStringRef();
    auto module = root->getParentOfType<ModuleOp>();
    isValid = module && verificationFailures(module).empty();
    apply();
    if (!isValid || verificationFailures(module).empty())
      return;
    std::string text;
    llvm::raw_string_ostream stream(text);
    action.print(stream);
    StringRef name = StringRef(text).split("pattern: ").second;
    culprit = (op + " " + shortNameOfPattern(name)).str();
    // The subject's guard ends the pass, before it does harm with such IR.
    llvm::report_fatal_error("the IR is invalid");
  };
  MLIRContext &context = *input.getContext();
  context.registerActionHandler(watch);
  ScopedHangLimit patient(hangLimit);
  Subject run = llvm::cantFail(createSubject(subject, passes, context));
  for (unsigned count = 0; count < mostRuns && culprit.empty(); ++count) {
    isValid = true;
    if (Outcome outcome = run(input);
        outcome.failure && outcome.failure->kind == FailureKind::Hang)
      break;
  }
  context.registerActionHandler(nullptr);
  return culprit;
}

} // namespace firfuzz
