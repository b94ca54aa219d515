#include "reducer/Text.h"
#include "ir/Printing.h"
#include "reducer/fortran/Statements.h"

using namespace mlir;

namespace firfuzz {

void reduceText(const TestCase &test, const TextGoal &goal) {
  if (test.source) {
    reduceStatements(*test.source, [&](const std::string &text) {
      if (goal.shouldStop() || !goal.isInteresting(text))
        return false;
      goal.onStep({.text = text});
      return true;
    });
    return;
  }
  OwningOpRef<ModuleOp> module = ModuleOp(test.module).clone();
  reduceModule(module, {[&](ModuleOp candidate) {
                          return goal.isInteresting(printed(candidate));
                        },
                        goal.onStep, goal.shouldStop, /*prefetch=*/nullptr,
                        /*prefersBytes=*/true});
}

} // namespace firfuzz
