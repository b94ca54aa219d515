#include "passes/Passes.h"
#include "mlir/Pass/PassRegistry.h"

namespace firfuzz {

void registerOwnPasses() { mlir::registerPass(createFoldPass); }

} // namespace firfuzz
