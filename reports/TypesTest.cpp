#include "reports/TypesTest.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "oracles/types/Recipe.h"
#include "reports/Checks.h"
#include "reports/LitTest.h"
#include "reports/Transcript.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// Gives `witness` the C++ for the recipe at which it fails, if it has one.
static Error spellInCpp(Witness &witness) {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  auto module = parseSource({"reduced.mlir", witness.reduced}, *context);
  if (!module)
    return module.takeError();
  mlir::Operation *symbol = (*module)->lookupSymbol(witness.failure.function);
  TypeMaker maker(*context, allTypeKinds());
  if (mlir::Attribute recipe =
          symbol ? symbol->getAttr("firfuzz.type") : nullptr;
      recipe && maker.make(recipe))
    witness.cpp = cppOf(maker);
  return Error::success();
}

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
    return spellInCpp(witness);
  }
  witness.test = "// RUN: " + line + "\n\n" + program;
  if (mustBeRefused)
    witness.example = program;
  witness.command = join(split(command, "%s"), shownName(witness));
  return transcribe(witness, /*seconds=*/1).takeError();
}

} // namespace firfuzz
