#include "reports/TypesTest.h"
#include "oracles/Process.h"
#include "reports/LitTest.h"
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

/// The rest of the line of `detail` that begins with `label`.
static StringRef fieldOf(StringRef detail, const Twine &label) {
  return detail.split(("\n" + label + ": ").str()).second.split('\n').first;
}

static Test testOf(const Witness &witness) {
  StringRef cause = witness.failure.cause, detail = witness.failure.detail;
  std::string declaration =
      formatv("func.func private @f({0})\n", fieldOf(detail, "type"));
  if (fieldOf(detail, "accepted by").contains("parser"))
    return {declaration};
  if (StringRef other = fieldOf(detail, "redefinition"); !other.empty())
    return {formatv("{0}func.func private @g({1})\n", declaration, other)};
  if (cause.starts_with("the verifier"))
    return {detail.split(":\n").second.rsplit('\n').first.str() + "\n"};
  if (cause.starts_with("the custom form"))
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
  Expected<bool> passesNow = passes(line, *file);
  if (!passesNow)
    return passesNow.takeError();
  witness.command = "firfuzz check reduced.mlir --passes ''";
  witness.test = *passesNow ? "// RUN: firfuzz replay %S\n\n"
                              "// Only the C++ interface shows this failure.\n"
                            : "// RUN: " + line + "\n\n" + program;
  return Error::success();
}

} // namespace firfuzz
