// Any `fir-opt` or `mlir-opt` as a subject. Subject.h is the way in.

#ifndef FIRFUZZ_ORACLES_OUTSIDETOOL_H
#define FIRFUZZ_ORACLES_OUTSIDETOOL_H

#include "oracles/Subject.h"

namespace firfuzz {

llvm::Expected<Subject> createOutsideSubject(llvm::StringRef tool,
                                             const Pipeline &pipeline);

llvm::Expected<std::string> outsidePipeline(llvm::StringRef tool,
                                            const Pipeline &pipeline);

std::string outsideVersion(llvm::StringRef tool);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_OUTSIDETOOL_H
