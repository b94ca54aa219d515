#include "triage/arrays/CaseRunner.h"
#include "oracles/Execute.h"
#include "runners/process/Confined.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz::arrays {

FortranSource sourceOf(ArrayRef<Case> cases, const Flags &flags,
                       const OracleOptions &settings) {
  FortranSource source{"program.f90", writeProgram(cases, flags),
                       /*checksItself=*/true};
  source.addFlags(settings.fortranFlags);
  return source;
}

CaseRunner::CaseRunner(StringRef subject, Flags flags,
                       const OracleOptions &settings)
    : flang(flangOf(subject)), flags(std::move(flags)), settings(settings) {}

Error CaseRunner::takeError() {
  return trouble.empty() ? Error::success() : createStringError(trouble);
}

/// The line of the source at which a compiler reports its first error.
static std::optional<size_t> lineOfError(StringRef messages) {
  static const Regex pattern(
      "error: loc\\([^:]*:([0-9]+):|:([0-9]+):[0-9]+: error:");
  SmallVector<StringRef> parts;
  size_t line = 0;
  if (pattern.match(messages, &parts) &&
      to_integer(parts[1].empty() ? parts[2] : parts[1], line))
    return line;
  return std::nullopt;
}

Outcomes CaseRunner::run(ArrayRef<Case> cases, bool runs) {
  Outcomes outcomes(cases.size());
  if (cases.empty() || !trouble.empty())
    return outcomes;
  FortranSource source = sourceOf(cases, flags, settings);
  // Threads cost a tenth more. A single case is built as a user would.
  if (cases.size() > 1)
    source.addFlags("-mmlir --mlir-disable-threading");
  FortranBuilder builder(source, settings, {.run = runs});
  const Build &build = builder.stock(flang);
  if (Error error = builder.takeError())
    trouble = toString(std::move(error));
  std::optional<Failure> failure = build.failure();
  if (!failure || !trouble.empty())
    return outcomes;

  if (cases.size() == 1) {
    outcomes[0] = failure;
  } else if (build.run) {
    // A process each, so that one case cannot spoil the memory of another.
    StringRef folder = sys::path::parent_path(build.program);
    for (auto [i, outcome] : enumerate(outcomes)) {
      Build alone;
      if (Error error = runConfined({build.program, utostr(i + 1)},
                                    settings.runSeconds, folder, folder)
                            .moveInto(alone.run))
        trouble = toString(std::move(error));
      outcome = alone.failure();
    }
  } else if (std::optional<size_t> line = lineOfError(build.messages)) {
    size_t culprit = caseAtLine(source.text, *line);
    std::vector<Case> rest = cases;
    rest.erase(rest.begin() + culprit);
    outcomes = run(rest, runs);
    outcomes.insert(outcomes.begin() + culprit, run(cases[culprit], runs)[0]);
  } else {
    outcomes = run(cases.take_front(cases.size() / 2), runs);
    append_range(outcomes, run(cases.drop_front(cases.size() / 2), runs));
  }
  for (std::optional<Failure> &outcome : outcomes)
    if (outcome)
      outcome->oracle = executeOracle;
  sawInterplay |=
      size_t(count(map_range(outcomes,
                             [](auto &outcome) { return outcome.has_value(); }),
                   false)) == cases.size();
  return outcomes;
}

} // namespace firfuzz::arrays
