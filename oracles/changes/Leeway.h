// What a transformation is allowed that the oracles cannot follow. A difference
// that this may explain is no finding, and leaves a function `unknown`.

#ifndef FIRFUZZ_ORACLES_CHANGES_LEEWAY_H
#define FIRFUZZ_ORACLES_CHANGES_LEEWAY_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Whether each pass is known to keep the module's interface and its external
/// calls, apart from the `rewrite`. A transformation made elsewhere is not.
bool keepsInterface(const Trial &trial);

/// Whether a function that only the module calls may be fitted to its callers.
bool maySpecialize(const Trial &trial);

/// Whether the two are functions whose types differ by more than the `rewrite`.
bool changesSignature(const Trial &trial, mlir::Operation *before,
                      mlir::Operation *after);

/// For ModulePair::rewritesInterface.
bool rewritesInterface(const Trial &trial);

/// Reports that the two sides of `pair` behave differently: as a failure, or as
/// a doubt if the transformation may be right all the same.
void reportDifference(const Trial &trial, const SymbolPair &pair,
                      Failure failure, Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_LEEWAY_H
