#include "passes/Passes.h"
#include "mlir/Pass/PassRegistry.h"

namespace firfuzz {

void registerOwnPasses() {
  mlir::registerPass([] { return createAbstractResultPass(); });
  mlir::registerPass(createFoldPass);
}

} // namespace firfuzz
