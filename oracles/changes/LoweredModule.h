// Compares a module of FIR with what it has become in the `llvm` dialect, where
// each function and global is another op of the same name.

#ifndef FIRFUZZ_ORACLES_CHANGES_LOWEREDMODULE_H
#define FIRFUZZ_ORACLES_CHANGES_LOWEREDMODULE_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Whether the output has in the `llvm` dialect what the input has not.
bool lowersSymbols(const Trial &trial);

/// What listChanges() does, for such a trial. It leaves `trial.modules` null.
void listLoweredChanges(Trial &trial, Judgement &judgement);
/// For the `abi` oracle: the symbols, their linkage, and how arguments travel.
void compareLoweredInterfaces(const Trial &trial, Judgement &judgement);
/// What besides a fault may make such an output behave differently.
std::optional<std::string> leewayOfLowering(const Trial &trial);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_LOWEREDMODULE_H
