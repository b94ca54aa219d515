// The `execute` oracle where the passes are all of Flang's: holds the program
// to other builds of it.

#ifndef FIRFUZZ_ORACLES_FLANG_PROGRAM_H
#define FIRFUZZ_ORACLES_FLANG_PROGRAM_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Adds to a judgement that has its steps.
void judgeProgram(Compilation &compilation, const OracleOptions &settings,
                  Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FLANG_PROGRAM_H
