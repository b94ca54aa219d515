// What a subject makes of a module after each of its passes.

#ifndef FIRFUZZ_SUBJECTS_STEPS_H
#define FIRFUZZ_SUBJECTS_STEPS_H

#include "subjects/Subject.h"
#include <map>

namespace firfuzz {

struct PassStep {
  /// The passes so far. The last one gave the outcome.
  Pipeline passes;
  Outcome outcome;
};

/// The subjects of one context, which must outlive it. Each is made once.
class Subjects {
public:
  explicit Subjects(mlir::MLIRContext &context) : context(&context) {}

  llvm::Expected<Subject &> get(llvm::StringRef name, const Pipeline &pipeline);

  /// A subject that cannot be made is one that cannot be judged.
  Outcome run(llvm::StringRef name, const Pipeline &pipeline,
              mlir::ModuleOp input);

  /// Gives each pass the output of the one before, and returns a step for each
  /// that changed the module. They end with the first that gives no valid one.
  std::vector<PassStep> steps(llvm::StringRef name, const Pipeline &pipeline,
                              mlir::ModuleOp input);

private:
  mlir::MLIRContext *context;
  std::map<std::pair<std::string, std::vector<std::string>>, Subject> subjects;
};

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_STEPS_H
