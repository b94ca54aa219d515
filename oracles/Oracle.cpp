#include "oracles/Oracle.h"
#include "oracles/Judges.h"

namespace firfuzz {

llvm::ArrayRef<Oracle> allOracles() {
  static const Oracle table[] = {
      {.name = "verify", .judge = judgeVerify},
      {.name = "abi", .judge = judgeAbi},
  };
  return table;
}

} // namespace firfuzz
