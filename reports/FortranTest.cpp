#include "reports/FortranTest.h"
#include "oracles/Execute.h"
#include "reports/LitTest.h"
#include "reports/Transcript.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

constexpr unsigned compileSeconds = 60;

/// The commands that build `file` in the current folder, and run it.
static std::vector<std::string> stepsFor(const Witness &witness,
                                         StringRef subject, StringRef file) {
  FortranSource source{"reduced.f90", witness.reduced};
  std::vector<std::string> words =
      flangCommand(isFlang(subject) ? subject : linkedFlang(), source);
  if (!isFlang(subject))
    words.front() = "flang";
  std::string compile =
      join(map_range(words, shellQuoted), " ") + " " + file.str();
  std::string limit =
      witness.failure.kind == FailureKind::Hang ? "timeout 60 " : "";
  if (!showsWhenRun(witness.failure) &&
      witness.failure.mode != FailureMode::Link)
    return {limit + compile + " -c"};
  if (source.c().empty())
    return {compile, limit + "./a.out"};
  return {("sed -n 's/^" + cDirective + "//p' " + file + " > side.c").str(),
          "clang -c side.c", compile + " side.o", limit + "./a.out"};
}

void documentFortran(Witness &witness, StringRef subject) {
  witness.command = "firfuzz check reduced.f90 --subject " +
                    shellQuoted(subject) + " --passes " +
                    shellQuoted(witness.passes);
  witness.test = "! RUN: firfuzz replay %S\n\n"
                 "! No test with stock tools is known for this failure.\n";
  if (witness.failure.oracle != executeOracle ||
      !isStockCompiler(subject, witness.passes))
    return;
  witness.command = join(stepsFor(witness, subject, "reduced.f90"), " && ");
  // If it cannot be run, the write-up says what the oracle saw. If it only
  // prints the wrong thing, these steps would pass as a test.
  if (witness.failure.kind != FailureKind::Hang &&
      expectedToOptional(transcribe(witness, compileSeconds)).value_or(false))
    return;
  witness.test = "! RUN: rm -rf %t && mkdir %t && cd %t\n";
  for (const std::string &step : stepsFor(witness, subject, "%s"))
    witness.test += "! RUN: " + step + "\n";
  witness.test += "\n" + shownProgram(witness);
}

} // namespace firfuzz
