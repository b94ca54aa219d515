#include "fuzzers/suites/DrawnPasses.h"
#include "fuzzers/suites/Suite.h"
#include "generators/passes/PassPrograms.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "reducer/mlir/Reducer.h"
#include "triage/Retest.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz {

/// Enough for a tool that has one pass in ten.
constexpr unsigned maxDraws = 200;
/// Unrolling can give a program on which a quadratic analysis is slow
/// enough to be taken for a hang.
constexpr unsigned maxOps = 300;

Pipeline DrawnPasses::choose(Bytes &bytes, StringRef passes,
                             ArrayRef<std::string> judged) {
  if (std::optional<Pipeline> given =
          expectedToOptional(Pipeline::parse(passes));
      given && !given->steps.empty()) {
    aimAtPass(bytes, Pipeline::passOf(given->steps.front()));
    return {drawPasses(bytes)};
  }
  auto canRun = [&](const std::string &subject, const std::string &step) {
    if (runsInProcess(subject))
      return true;
    auto [known, isNew] = runnable.try_emplace({subject, step});
    if (isNew)
      known->second = !errorToBool(subjects.get(subject, {{step}}).takeError());
    return known->second;
  };
  for (unsigned draw = 1;; ++draw) {
    Pipeline drawn{drawPasses(bytes)};
    if (draw == maxDraws || all_of(judged, [&](const std::string &subject) {
          return canRun(subject, drawn.steps.back());
        }))
      return drawn;
    bytes = randomBytes(seedOfRun(xxh3_64bits(bytes), draw));
  }
}

void DrawnPasses::prepare(Program &program, ArrayRef<std::string> passes) {
  for (const std::string &pass : passes) {
    ScopedHangLimit impatient(shortLimit(*program.module));
    Outcome outcome =
        subjects.run(packagedSubject(), {{pass}}, *program.module);
    if (!outcome.output || countOps(*outcome.output) > maxOps ||
        !verificationFailures(*outcome.output).empty())
      continue;
    // What a pass leaves may still point into memory that it has freed.
    auto afresh = expectedToOptional(parseSource(
        {"program", printed(*outcome.output)}, *program.module->getContext()));
    if (!afresh)
      continue;
    program.module = std::move(*afresh);
    program.features.insert("pipeline.several");
  }
}

} // namespace firfuzz
