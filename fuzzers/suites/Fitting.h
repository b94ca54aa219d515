// Fits generated programs to tools of other releases. What a tool cannot read
// is found by trying, once, and is left out of programs from then on.

#ifndef FIRFUZZ_FUZZERS_SUITES_FITTING_H
#define FIRFUZZ_FUZZERS_SUITES_FITTING_H

#include "subjects/TestCase.h"
#include "subjects/tool/OutsideTool.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace firfuzz {

class Fitter {
public:
  /// Those among `subjects` that run in this process read everything.
  explicit Fitter(llvm::ArrayRef<std::string> subjects);

  bool isNeeded() const { return !subjects.empty(); }

  /// Takes out of `module` what a subject is known not to read. Returns the ops
  /// and attributes that it was, as features: `left-out.OP`.
  llvm::SmallSetVector<llvm::StringRef, 4> fit(mlir::ModuleOp module) const;

  /// Learns from these modules, and changes them.
  void calibrate(llvm::ArrayRef<mlir::ModuleOp> modules);

  /// Has the subjects prefetch `modules`, which were fitted. Where one cannot
  /// be read, learns why, and fits it again. They must then stay as they are
  /// until
  /// forget() is called.
  void prefetch(llvm::ArrayRef<mlir::ModuleOp> modules, llvm::StringRef passes);

  /// Returns whether the subjects were given a wrong text of `module`. From now
  /// on they get the right one.
  bool correct(mlir::ModuleOp module);

  void forget() { texts.clear(); }

private:
  struct Suspect;
  /// A module, and the op at which a tool stopped reading it.
  using Stop = std::tuple<mlir::ModuleOp, mlir::Operation *, OptTool *>;
  std::vector<Stop> findStops(llvm::StringRef subject, llvm::StringRef passes,
                              llvm::ArrayRef<mlir::ModuleOp> modules);
  void learn(llvm::ArrayRef<Stop> stops);

  std::vector<std::string> subjects;
  std::map<mlir::Operation *, PrintedModule> texts;
  /// Forms are an op with one of its attributes, or with its kinds of type.
  llvm::StringSet<> readable, unreadable;
  llvm::StringSet<> missingDialects;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_FITTING_H
