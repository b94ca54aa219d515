// Any `fir-opt` or `mlir-opt` as a subject, or a folder that has both.
// Subject.h is the way in.

#ifndef FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H
#define FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H

#include "subjects/Subject.h"

namespace firfuzz {

class OptTool;
enum class AtCrash;

llvm::Expected<Subject> createOutsideSubject(llvm::StringRef tool,
                                             const Pipeline &pipeline);

llvm::Expected<std::string> outsidePipeline(llvm::StringRef tool,
                                            const Pipeline &pipeline);

/// A tool, and the passes as it spells them.
struct Invocation {
  OptTool *tool;
  std::string passes;
};

/// How `subject` runs `pipeline` on the module `text`. A folder's `fir-opt`
/// gets FIR and the passes that its `mlir-opt` lacks.
llvm::Expected<Invocation> invocationOf(llvm::StringRef subject,
                                        const Pipeline &pipeline,
                                        llvm::StringRef text);

/// A module as a tool gets it. While this lives the module must not change, and
/// is not printed again: that costs as much as the tool's work on it.
class PrintedModule {
public:
  explicit PrintedModule(mlir::ModuleOp module);
  ~PrintedModule();

  /// A printer's fault may have spoilt the text, which matters once something
  /// goes wrong with it. Returns whether it had.
  bool correct();
  PrintedModule(const PrintedModule &) = delete;

  const mlir::ModuleOp module;
  std::string text;
};

/// What prefetch() does with an outside subject.
void prefetchOutside(llvm::StringRef subject, const Pipeline &pipeline,
                     llvm::ArrayRef<std::string> texts, AtCrash atCrash);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TOOL_OUTSIDETOOL_H
