// Rebuilds the module after each of Flang's passes from its dumps. Only the
// symbols whose text changes are parsed, and two modules exist at a time.

#ifndef FIRFUZZ_SUBJECTS_FLANG_FLANGSTEPS_H
#define FIRFUZZ_SUBJECTS_FLANG_FLANGSTEPS_H

#include "mlir/IR/BuiltinOps.h"
#include <map>

namespace firfuzz {

struct FlangStep {
  /// As `fir-opt` spells it, or `lowering`.
  std::string pass;
  /// Each symbol verifies. `before` is null for `lowering`.
  mlir::ModuleOp before, after;
  /// The symbols that cannot be read here on one side or both, each with the
  /// reason. Both modules declare them at most.
  std::map<std::string, std::string> unreadable;
  /// The functions among those that the pass changed.
  std::vector<std::string> changedUnreadable;
};

/// Visits each step that changed the module, of the Flang that dumped into
/// `folder`, until `visit` returns false. The modules last for that call.
llvm::Error forEachStep(llvm::StringRef folder,
                        llvm::function_ref<bool(const FlangStep &)> visit);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_FLANGSTEPS_H
