// The `verify` oracle: the output is valid IR. No other oracle can work on an
// output that is not, so the checker runs the verifier before it asks any.

#include "oracles/Judges.h"

namespace firfuzz {

void judgeVerify(const Trial &trial, Judgement &judgement) {
  // A trial exists only for an output that verifies.
  for (const FunctionVerdict &function : judgement.functions())
    judgement.hold(function.name, Verdict::WellFormed);
}

} // namespace firfuzz
