#include "reports/TypesTest.h"
#include "reports/Checks.h"
#include "reports/LitTest.h"
#include "reports/Transcript.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

Error documentTypes(Witness &witness) {
  const Failure &failure = witness.failure;
  bool mustBeRefused = !failure.accepted.empty();
  std::string program =
      withoutModule(mustBeRefused ? failure.accepted : witness.reduced);
  std::string tool =
      StringRef(program).contains("fir.") ? "fir-opt" : "mlir-opt";
  std::string command = tool + " %s";
  if (!mustBeRefused)
    command += failure.mode == FailureMode::CustomForm ? " | " + tool
                                                       : " --verify-roundtrip";
  std::string line = (mustBeRefused ? "not " : "") + command;

  Expected<ScratchFile> file = ScratchFile::create("mlir", program);
  if (!file)
    return file.takeError();
  Expected<bool> passesNow = runLinePasses(line, *file);
  if (!passesNow)
    return passesNow.takeError();
  if (*passesNow) {
    witness.command = "firfuzz check reduced.mlir --passes ''";
    witness.test = "// RUN: firfuzz replay %S\n\n"
                   "// Only the C++ interface shows this failure.\n";
    return Error::success();
  }
  witness.test = "// RUN: " + line + "\n\n" + program;
  if (mustBeRefused)
    witness.example = program;
  witness.command = join(split(command, "%s"), shownName(witness));
  return transcribe(witness, /*seconds=*/1).takeError();
}

} // namespace firfuzz
