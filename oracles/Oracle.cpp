#include "oracles/Oracle.h"
#include "oracles/Judges.h"
#include "oracles/fold/Folder.h"

namespace firfuzz {

llvm::ArrayRef<Oracle> allOracles() {
  static const Oracle table[] = {
      {.name = "verify", .judge = judgeVerify},
      {.name = "abi", .judge = judgeAbi},
      {.name = "interpret", .judge = judgeInterpret},
      {.name = "smt", .judge = judgeSmt, .costly = true},
      {.name = "native",
       .judge = judgeNative,
       .costly = true,
       .compare = crossLink},
      // It does not repeat what the oracles of meaning have found.
      {.name = "contract", .judge = judgeContract, .appliesTo = folds},
      // It needs the source, so fortran/FortranCheck.cpp calls it.
      {.name = "execute",
       .judge = [](const Trial &, Judgement &) {},
       .appliesTo = [](const Pipeline &) { return false; }},
      {.name = "types",
       .judge = judgeTypes,
       .appliesTo =
           [](const Pipeline &passes) { return passes.steps.empty(); }},
  };
  return table;
}

} // namespace firfuzz
