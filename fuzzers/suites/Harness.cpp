#include "fuzzers/suites/Harness.h"
#include "support/WorkerPool.h"
#include "llvm/Config/llvm-config.h"

namespace firfuzz {

OpsByFunction opsByFunction(mlir::ModuleOp module) {
  OpsByFunction ops;
  for (mlir::Operation *symbol : symbolsOf(module)) {
    llvm::SetVector<mlir::OperationName> names;
    symbol->walk([&](mlir::Operation *op) { names.insert(op->getName()); });
    std::vector<std::string> &own = ops[nameAround(symbol)];
    for (mlir::OperationName name : names)
      own.push_back(name.getStringRef().str());
  }
  return ops;
}

void addDiagnosis(const Diagnosis &diagnosis, llvm::StringRef subject,
                  llvm::function_ref<Witness()> program, Reach reach,
                  Observation &observation) {
  for (const std::string &key : diagnosis.repeats)
    observation.repeats.push_back({subject.str(), key});
  for (const Symptom &symptom : diagnosis.disarmed)
    observation.disarmed.push_back({symptom, reach});
  for (const Reproducer &reproducer : diagnosis.reduced) {
    // An earlier program may have made the subject spoil this process's heap.
    if (!reproducer.confirmed)
      WorkerPool::retire();
    Witness witness = program();
    witness.passes = reproducer.passes;
    witness.failure = reproducer.failure;
    witness.reduced = reproducer.program;
    witness.before = reproducer.before;
    Reach shown = reach == Reach::Fortran ? reach
                  : reproducer.lowered    ? Reach::Lowered
                                          : Reach::Valid;
    ReducedFailure &reduced = observation.reducedFailures.emplace_back(
        Finding{.subject = subject.str(),
                .title = reproducer.signature.title,
                .signatures = {reproducer.signature.key},
                .reach = shown,
                .witnesses = {std::move(witness)},
                .baseline = reproducer.baseline,
                .regression = reproducer.regression});
    reduced.aliases = reproducer.signature.aliases;
    // If it did not show again, the next program that fails so may do it
    // reliably.
    if (reproducer.confirmed && !reproducer.symptom.failure.empty())
      reduced.knownSymptom = {reproducer.symptom, std::max(reach, shown)};
  }
}

ReducedFailure ownFault(Witness witness, FailureKind kind,
                        llvm::StringRef cause, llvm::StringRef detail) {
  witness.failure = {
      .kind = kind, .cause = cause.str(), .detail = detail.str()};
  witness.reduced = std::exchange(witness.original, {});
  witness.command = "firfuzz replay .";
  return {Finding{.subject = selfSubject.str(),
                  .version = "LLVM " LLVM_VERSION_STRING,
                  .title = cause.str(),
                  .signatures = {witness.suite + ": " + cause.str()},
                  .witnesses = {std::move(witness)}}};
}

} // namespace firfuzz
