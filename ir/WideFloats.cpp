#include "ir/WideFloats.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace firfuzz {

static std::string bitsOf(const APFloat &value) {
  return "0x" + toString(value.bitcastToAPInt(), 16, /*Signed=*/false);
}

static bool mayHoldWideFloat(StringRef text) {
  if (!text.contains("f80") && !text.contains("f128"))
    return false;
  for (size_t point = 0; (point = text.find('.', point + 1)) != text.npos;)
    if (llvm::isDigit(text[point - 1]))
      return true;
  return false;
}

void spellWideFloats(Operation *op, std::string &text) {
  if (!mayHoldWideFloat(text))
    return;
  DenseSet<Attribute> spelled;
  auto spell = [&](Type type, const APFloat &value) {
    APFloat narrowed = value;
    bool losesInfo;
    narrowed.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                     &losesInfo);
    // Writing a wide number in decimal can take a millisecond.
    if (!losesInfo || !spelled.insert(FloatAttr::get(type, value)).second)
      return;
    std::string decimal;
    llvm::raw_string_ostream stream(decimal);
    FloatAttr::get(type, value).print(stream, /*elideType=*/true);
    if (StringRef(decimal).starts_with("0x"))
      return;
    std::string bits = bitsOf(value);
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

/// The format of the number between `before` and `after` on a line, if it is
/// wide. Its type follows it, except in `#complex.number<:f80 1.0, 2.0>`.
static const llvm::fltSemantics *wideFormatOf(StringRef before,
                                              StringRef after) {
  static const llvm::Regex leading("<:(f[0-9]+) [^<>]*$"),
      trailing("^[^:]* : ([a-z]+<[][0-9x]*)*(b?f[0-9]+)");
  SmallVector<StringRef> match;
  if (!leading.match(before, &match) && !trailing.match(after, &match))
    return nullptr;
  return match.back() == "f80"    ? &APFloat::x87DoubleExtended()
         : match.back() == "f128" ? &APFloat::IEEEquad()
                                  : nullptr;
}

/// Calls `visit` with each decimal wide float in `text`, and its bits.
static void findWideFloats(StringRef text,
                           function_ref<void(StringRef, std::string)> visit) {
  // A string is matched only to be passed over.
  static const llvm::Regex token(
      R"re("([^"\]|\.)*"|[ <[(,](-?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?))re");
  for (StringRef line : llvm::split(text, '\n')) {
    if (!mayHoldWideFloat(line))
      continue;
    SmallVector<StringRef> match;
    for (StringRef rest = line; token.match(rest, &match);) {
      rest = line.drop_front(match[0].end() - line.begin());
      StringRef number = match[2];
      if (number.empty())
        continue;
      if (auto *format =
              wideFormatOf(line.drop_back(rest.size() + number.size()), rest))
        visit(number, bitsOf(APFloat(*format, number)));
    }
  }
}

std::string withExactFloats(StringRef text, StringRef input) {
  llvm::StringSet<> kept;
  findWideFloats(input,
                 [&](StringRef, std::string bits) { kept.insert(bits); });
  std::string exact;
  const char *copied = text.begin();
  findWideFloats(text, [&](StringRef number, std::string bits) {
    if (kept.contains(bits))
      return;
    exact.append(copied, number.begin()).append(bits);
    copied = number.end();
  });
  return exact.append(copied, text.end());
}

} // namespace firfuzz
