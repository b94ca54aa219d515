// Makes signatures of BIND(C) procedures, and smaller ones from a given one.

#ifndef FIRFUZZ_GENERATORS_BINDC_SIGNATUREGENERATOR_H
#define FIRFUZZ_GENERATORS_BINDC_SIGNATUREGENERATOR_H

#include "generators/Choices.h"
#include "generators/bindc/Signature.h"

namespace firfuzz::bindc {

/// What a target and a compiler have.
struct Palette {
  /// The simplest first. `Struct` is not among them.
  std::vector<Kind> kinds;
  bool structArguments = true, structResults = true, procedurePointers = true;
};

/// At least one signature, and one more for every eight bytes.
std::vector<Signature> generateSignatures(Choices &choices,
                                          const Palette &palette);

/// Signatures that are one step simpler, the simplest first. No chain of such
/// steps is endless.
std::vector<Signature> simplerThan(const Signature &signature);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_GENERATORS_BINDC_SIGNATUREGENERATOR_H
