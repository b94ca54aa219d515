#include "ir/Printing.h"
#include "ir/Symbols.h"
#include "ir/WideFloats.h"
#include "support/Diagnostics.h"
#include "mlir/Interfaces/CallInterfaces.h"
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

/// Whether a call has fewer lists of attributes than arguments. That verifies,
/// and the custom printer then reads past them.
static bool hasShortAttributes(Operation *op) {
  return op
      ->walk([](CallOpInterface call) {
        auto list = call->getAttrOfType<ArrayAttr>("arg_attrs");
        return list && !list.empty() &&
                       list.size() < call.getArgOperands().size()
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

std::string printedUnchecked(Operation *op) {
  return printWith(
      op, OpPrintingFlags().printGenericOpForm(hasShortAttributes(op)));
}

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
