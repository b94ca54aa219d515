// Works out what a transformation changed, and so what there is to judge.

#ifndef FIRFUZZ_ORACLES_CHANGES_H
#define FIRFUZZ_ORACLES_CHANGES_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Fills in the symbols of `trial`, and lists its functions in `judgement`.
void listChanges(Trial &trial, Judgement &judgement);

/// For when there is no output to compare with: every function may have
/// changed.
void listFunctions(mlir::ModuleOp input, Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_H
