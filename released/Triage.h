// What release 0.1 declared in reducer/Triage.h, and nothing here uses.

#ifndef FIRFUZZ_RELEASED_TRIAGE_H
#define FIRFUZZ_RELEASED_TRIAGE_H

#include "triage/Triage.h"

namespace firfuzz {

struct FailingCase {
  mlir::ModuleOp module;
  std::string subject, passes;
  OracleOptions settings;
  std::vector<Failure> failures;
  std::optional<Origin> origin;
  std::vector<std::string> oracles;

  FailedTest asTest() const {
    return {{.module = module, .passes = passes, .origin = origin},
            subject,
            settings,
            failures,
            oracles};
  }
};

inline Reproducer reduce(const FailingCase &failing, const Failure &failure,
                         bool loosely = false) {
  return reduceFailure(failing.asTest(), failure, loosely);
}

class Triage {
public:
  explicit Triage(mlir::MLIRContext &context) : triager(context) {}

  Diagnosis examine(const FailingCase &failing, llvm::ArrayRef<Symptom> known) {
    return llvm::cantFail(triager.examine(failing.asTest(), known));
  }

private:
  Triager triager;
};

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_TRIAGE_H
