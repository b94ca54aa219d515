#include "reports/TypesTest.h"
#include "reports/LitTest.h"
#include "support/Process.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

namespace {

struct Test {
  std::string program;
  /// The RUN line, with `{0}` for the tool. By default it has to give an error.
  const char *run = "not {0} %s";
};

} // namespace

static Test testOf(const Witness &witness) {
  if (!witness.failure.accepted.empty())
    return {witness.failure.accepted};
  if (witness.failure.mode == FailureMode::CustomForm)
    return {witness.reduced, "{0} %s | {0}"};
  return {witness.reduced, "{0} %s --verify-roundtrip"};
}

Error documentTypes(Witness &witness) {
  auto [program, run] = testOf(witness);
  std::string line = formatv(
      run, StringRef(program).contains("fir.") ? "fir-opt" : "mlir-opt");
  Expected<ScratchFile> file = ScratchFile::create("mlir", program);
  if (!file)
    return file.takeError();
  Expected<bool> passesNow = runLinePasses(line, *file);
  if (!passesNow)
    return passesNow.takeError();
  witness.command = "firfuzz check reduced.mlir --passes ''";
  witness.test = *passesNow ? "// RUN: firfuzz replay %S\n\n"
                              "// Only the C++ interface shows this failure.\n"
                            : "// RUN: " + line + "\n\n" + program;
  return Error::success();
}

} // namespace firfuzz
