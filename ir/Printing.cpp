#include "ir/Printing.h"
#include "ir/Symbols.h"
#include "support/Diagnostics.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

/// The parser reads a decimal number as a double, so the floats of `op` that
/// are no doubles are put in hexadecimal.
static void spellWideFloats(Operation *op, std::string &text) {
  auto spell = [&](Type type, const APFloat &value) {
    APFloat narrowed = value;
    bool losesInfo;
    narrowed.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                     &losesInfo);
    std::string decimal;
    llvm::raw_string_ostream stream(decimal);
    FloatAttr::get(type, value).print(stream, /*elideType=*/true);
    if (!losesInfo || StringRef(decimal).starts_with("0x"))
      return;
    std::string bits =
        "0x" + toString(value.bitcastToAPInt(), 16, /*Signed=*/false);
    for (size_t at = 1; (at = text.find(decimal, at)) != text.npos; ++at)
      if (StringRef(" <[(,").contains(text[at - 1]) &&
          !llvm::isAlnum(text[at + decimal.size()]))
        text.replace(at, decimal.size(), bits);
  };
  auto isWide = [](Type type) { return type.isF80() || type.isF128(); };
  AttrTypeWalker walker;
  walker.addWalk([&](FloatAttr scalar) {
    if (isWide(scalar.getType()))
      spell(scalar.getType(), scalar.getValue());
  });
  walker.addWalk([&](DenseFPElementsAttr elements) {
    if (isWide(elements.getElementType()))
      for (const APFloat &value : elements)
        spell(elements.getElementType(), value);
  });
  op->walk(
      [&](Operation *nested) { walker.walk(nested->getAttrDictionary()); });
}

std::string printed(Operation *op) {
  auto print = [&](OpPrintingFlags flags) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    op->print(stream, flags);
    spellWideFloats(op, text);
    return text;
  };
  std::string text = print({});
  if (!isa<ModuleOp>(op))
    return text;
  // Some custom printers, as that of cf.switch, write what no parser reads.
  FirstError error(op->getContext());
  auto read = parseSourceString<ModuleOp>(
      text, ParserConfig(op->getContext(), /*verifyAfterParse=*/false));
  return read && areIdentical(op, *read)
             ? text
             : print(OpPrintingFlags().printGenericOpForm());
}

} // namespace firfuzz
