// Uses the main entry points by the paths and names of release 0.1.

#include "fuzzers/Suite.h"
#include "oracles/Context.h"
#include "oracles/Input.h"
#include "oracles/Signatures.h"
#include "oracles/fortran/FortranCheck.h"
#include "reducer/Facts.h"
#include "reducer/Reducer.h"
#include "reducer/Triage.h"

using namespace firfuzz;
using llvm::outs;

int main(int, char **argv) {
  llvm::ExitOnError check;
  auto context = createContext();
  Source source = check(readFile(llvm::StringRef(argv[1])));
  auto module = check(parseSource(source, *context));
  Judgement judgement = check(Checker::create({}, *context)).check(*module)[0];
  outs() << "check: " << nameOf(judgement.verdict()) << "\n";

  auto function = *module->getOps<mlir::FunctionOpInterface>().begin();
  outs() << "results: "
         << Signature::of(function).after(Rewrite::Box).getNumResults()
         << "\nfacts: " << llvm::join(factsOf(function, true), ", ") << "\n";

  Diagnosis diagnosis =
      Triage(*context).examine({.module = *module,
                                .subject = "upstream",
                                .passes = "abstract-result",
                                .failures = judgement.failures},
                               {});
  outs() << "cause: " << diagnosis.reduced.at(0).signature.key << "\n";

  reduceModule(module, {.isInteresting = [](mlir::ModuleOp) { return true; },
                        .onStep =
                            [](const Step &step) {
                              outs()
                                  << "ops: " << countOps(step.module) << "\n";
                            }});

  const Suite &suite = check(findSuite("fold"));
  auto harness = check(createModuleHarness(suite, {.passes = ""}));
  std::vector<Lesson> lessons;
  Observation seen =
      check(harness->judge({}, [](auto) { return false; }, lessons));
  outs() << "suite: " << suite.thrift << " " << seen.sightings.size() << "\n"
         << "fortran: " << llvm::join(check(fortranSubjects({})), " ") << "\n";
}
