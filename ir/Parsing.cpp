#include "ir/Parsing.h"
#include "ir/InputLimits.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

Expected<OwningOpRef<ModuleOp>> parseSource(const ModuleText &source,
                                            MLIRContext &context, bool verify) {
  bool isText = !source.isBytecode();
  if (auto deep = isText ? findDeepBracket(source.contents) : std::nullopt)
    return source.errorAt(*deep, "brackets nest deeper than the limit of " +
                                     Twine(maxNesting));

  // Blank lines in front make locations count from the start of the file.
  std::string text = std::string(source.line - 1, '\n') + source.contents;
  FirstError error(&context);
  ModuleOp module;
  bool valid = false;
  std::optional<Failure> crash = guarded([&] {
    ParserConfig config(&context, /*verifyAfterParse=*/false);
    module = parseSourceString<ModuleOp>(text, config, source.file).release();
    valid = module && succeeded(checkLimits(module)) &&
            (!verify || succeeded(mlir::verify(module)));
    if (module && !valid)
      module->erase();
  });
  if (valid)
    return module;
  if (crash && error.message.empty())
    return source.errorAt(0, "MLIR fails while reading this module: " +
                                 crash->detail);
  // A location may also name the Fortran that the op came from.
  auto place = error.location ? error.location.findInstanceOf<FileLineColLoc>()
                              : FileLineColLoc();
  if (!place || place.getFilename() != source.file)
    return llvm::createStringError(source.file + ": " + error.message);
  return llvm::createStringError(
      llvm::formatv("{0}:{1}:{2}: {3}", source.file, place.getLine(),
                    place.getColumn(), error.message));
}

} // namespace firfuzz
