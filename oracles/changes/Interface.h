// Compares what two modules offer to other units and ask of them: which symbols
// there are, their linkage, the kinds of globals, and the tables of types.

#ifndef FIRFUZZ_ORACLES_CHANGES_INTERFACE_H
#define FIRFUZZ_ORACLES_CHANGES_INTERFACE_H

#include "oracles/Oracle.h"

namespace firfuzz {

/// Puts each symbol in doubt that may not refine the input's, and lists those
/// that surely do not among the breaches of `trial.modules`. Returns the pairs
/// of procedures of which one is bound in the other's place, and so has to
/// refine it.
std::vector<SymbolPair> compareInterfaces(const Trial &trial,
                                          Judgement &judgement);

/// Whether an attribute of an argument or a result decides how it is passed.
bool affectsAbi(llvm::StringRef attribute);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_INTERFACE_H
