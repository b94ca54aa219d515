#include "ir/Printing.h"
#include "ir/Symbols.h"
#include "ir/WideFloats.h"
#include "support/Diagnostics.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace firfuzz {

static std::string printWith(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  op->print(stream, flags);
  spellWideFloats(op, text);
  return text;
}

std::string printedUnchecked(Operation *op) { return printWith(op, {}); }

std::string printed(Operation *op) {
  std::string text = printedUnchecked(op);
  if (!isa<ModuleOp>(op))
    return text;
  // Some custom printers, as that of cf.switch, write what no parser reads.
  FirstError error(op->getContext());
  auto read = parseSourceString<ModuleOp>(
      text, ParserConfig(op->getContext(), /*verifyAfterParse=*/false));
  return read && areIdentical(op, *read)
             ? text
             : printWith(op, OpPrintingFlags().printGenericOpForm());
}

} // namespace firfuzz
