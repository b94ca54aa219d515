#include "subjects/Target.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace firfuzz {

ArrayRef<Target> allTargets() {
  static const Target table[] = {{.triple = LLVM_HOST_TRIPLE}};
  return table;
}

const Target &Target::host() { return allTargets().front(); }

} // namespace firfuzz
