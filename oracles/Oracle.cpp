#include "oracles/Oracle.h"
#include "oracles/Changes.h"
#include "oracles/Judges.h"
#include "oracles/cabi/CAbi.h"
#include "subjects/linked/Folder.h"

namespace firfuzz {

bool Oracle::isDefaultFor(const Pipeline &pipeline, Language language) const {
  return (!judgesProgram || language == Language::Fortran) &&
         (!appliesTo || appliesTo(pipeline));
}

llvm::ArrayRef<Oracle> allOracles() {
  static const Oracle table[] = {
      {.name = "verify", .judge = judgeVerify},
      {.name = "abi", .judge = judgeAbi},
      {.name = "interpret", .judge = judgeInterpret},
      {.name = "smt", .judge = judgeSmt, .costly = true},
      {.name = "native",
       .judge = judgeNative,
       .costly = true,
       // Most of Flang's steps cannot be lowered alone.
       .appliesTo = [](const Pipeline &passes) { return !passes.isFlang(); },
       .compare = crossLink},
      // It does not repeat what the oracles of meaning have found.
      {.name = "contract", .judge = judgeContract, .appliesTo = folds},
      {.name = "execute", .judge = judgeExecute, .judgesProgram = true},
      {.name = "cabi",
       .judge = bindc::judgeCAbi,
       .appliesTo =
           [](const Pipeline &passes) {
             return bindc::meansFlang(passes.str());
           },
       .judgesProgram = true},
      {.name = "types",
       .judge = judgeTypes,
       .appliesTo =
           [](const Pipeline &passes) { return passes.steps.empty(); }},
  };
  return table;
}

void credit(Judgement &judgement, llvm::StringRef oracle) {
  for (Failure &failure : judgement.failures)
    if (failure.oracle.empty())
      failure.oracle = oracle;
}

void judgeTrial(Trial &trial, llvm::ArrayRef<const Oracle *> oracles,
                Judgement &judgement) {
  listChanges(trial, judgement);
  for (const Oracle *oracle : oracles) {
    if (oracle->judgesProgram)
      continue;
    oracle->judge(trial, judgement);
    credit(judgement, oracle->name);
  }
  for (const FunctionVerdict &function : judgement.functions())
    if (function.verdict == Verdict::Unknown)
      judgement.undecided(function.name, "none of the chosen oracles applies");
}

} // namespace firfuzz
