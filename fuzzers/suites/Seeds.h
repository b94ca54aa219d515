// Inputs to start from. A user's IR becomes an input too: a mark, some bytes
// that choose the pipeline and the mutations, and then the text.

#ifndef FIRFUZZ_FUZZERS_SUITES_SEEDS_H
#define FIRFUZZ_FUZZERS_SUITES_SEEDS_H

#include "fuzzers/suites/Suite.h"

namespace firfuzz {

/// The inputs in `folder/SUITE`. For a suite that runs passes on IR, the
/// modules of each `.mlir` or `.fir` file there or in `folder` are among them,
/// unchanged and once for each pipeline.
llvm::Expected<std::vector<std::string>> readSeeds(llvm::StringRef folder,
                                                   const Suite &suite);

bool holdsProgram(llvm::ArrayRef<uint8_t> input);

/// The same program with other choices.
Bytes withOtherMutations(llvm::ArrayRef<uint8_t> input, uint64_t seed);

/// The choices of such an input, which Suite::decode() takes.
llvm::ArrayRef<uint8_t> choicesOf(llvm::ArrayRef<uint8_t> input);

/// Its program, after those of its mutations that keep it valid. Null if its
/// text is no module.
mlir::OwningOpRef<mlir::ModuleOp> mutantOf(llvm::ArrayRef<uint8_t> input,
                                           mlir::MLIRContext &context);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_SEEDS_H
