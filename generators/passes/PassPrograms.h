// The generator of the passes suite.

#ifndef FIRFUZZ_GENERATORS_PASSES_PASSPROGRAMS_H
#define FIRFUZZ_GENERATORS_PASSES_PASSPROGRAMS_H

#include "generators/Generator.h"
#include <string>

namespace firfuzz {

/// The short pipeline, with options, that the first of `bytes` choose.
std::vector<std::string> drawPasses(llvm::ArrayRef<uint8_t> bytes);

/// Changes `bytes` so that they choose `pass`, if the suite has it.
void aimAtPass(std::vector<uint8_t> &bytes, llvm::StringRef pass);

/// A program of a kind that the last pass of that pipeline acts on. Stock
/// `fir-opt` or stock `mlir-opt` reads it.
Program generateForPasses(mlir::MLIRContext &context, Choices &choices,
                          Profile);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_PASSES_PASSPROGRAMS_H
