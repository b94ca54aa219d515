// Runs the commands of write-ups and tests, so that they quote real output.

#ifndef FIRFUZZ_REPORTS_TRANSCRIPT_H
#define FIRFUZZ_REPORTS_TRANSCRIPT_H

#include "reports/Finding.h"

namespace firfuzz {

/// The program that the command of `witness` reads, as a write-up shows it, and
/// the name that the command gives it.
std::string shownProgram(const Witness &witness);
std::string shownName(const Witness &witness);

/// Runs the command of `witness` for at most `seconds` of processor time, and
/// fills in `printed` and `ending`. Returns whether it succeeded.
llvm::Expected<bool> transcribe(Witness &witness, unsigned seconds);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_TRANSCRIPT_H
