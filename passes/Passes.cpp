#include "passes/Passes.h"

namespace firfuzz {

void registerOwnPasses() {}

} // namespace firfuzz
