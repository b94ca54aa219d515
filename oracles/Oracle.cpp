#include "oracles/Oracle.h"
#include "oracles/Judges.h"

namespace firfuzz {

llvm::ArrayRef<Oracle> allOracles() {
  static const Oracle table[] = {
      {.name = "verify", .judge = judgeVerify},
      {.name = "abi", .judge = judgeAbi},
      {.name = "interpret", .judge = judgeInterpret},
      {.name = "smt", .judge = judgeSmt, .costly = true},
  };
  return table;
}

} // namespace firfuzz
