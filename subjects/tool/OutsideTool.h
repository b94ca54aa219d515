// Any `fir-opt` or `mlir-opt` as a subject. Subject.h is the way in.

#ifndef FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H
#define FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H

#include "subjects/Subject.h"

namespace firfuzz {

llvm::Expected<Subject> createOutsideSubject(llvm::StringRef tool,
                                             const Pipeline &pipeline);

llvm::Expected<std::string> outsidePipeline(llvm::StringRef tool,
                                            const Pipeline &pipeline);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H
