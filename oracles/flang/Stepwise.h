// Judges each function across each of Flang's passes that changes it.

#ifndef FIRFUZZ_ORACLES_FLANG_STEPWISE_H
#define FIRFUZZ_ORACLES_FLANG_STEPWISE_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Adds the steps of the judgement's subject, which `compilation` has built.
void judgeSteps(Compilation &compilation,
                llvm::ArrayRef<const Oracle *> oracles,
                const OracleOptions &settings, Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FLANG_STEPWISE_H
