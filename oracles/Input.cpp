#include "oracles/Input.h"
#include "oracles/Diagnostics.h"
#include "oracles/Guard.h"
#include "oracles/InputLimits.h"
#include "oracles/Symbols.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

static bool isBytecode(StringRef contents) {
  return mlir::isBytecode(llvm::MemoryBufferRef(contents, ""));
}

static Error errorAt(const Source &source, size_t offset,
                     const Twine &message) {
  StringRef before = StringRef(source.contents).take_front(offset);
  return llvm::createStringError(llvm::formatv(
      "{0}:{1}:{2}: {3}", source.file, source.line + before.count('\n'),
      offset - before.rfind('\n'), message));
}

/// Stops past the limit, since a pipe or a device may never end.
static Expected<std::string> readBytes(StringRef path) {
  namespace fs = llvm::sys::fs;
  Expected<fs::file_t> file =
      path == "-" ? fs::getStdinHandle() : fs::openNativeFileForRead(path);
  if (!file)
    return file.takeError();
  llvm::scope_exit close([&] {
    if (path != "-")
      fs::closeFile(*file);
  });
  std::string bytes;
  for (char buffer[1 << 16]; bytes.size() <= maxInputBytes;) {
    Expected<size_t> count = fs::readNativeFile(*file, buffer);
    if (!count)
      return count.takeError();
    if (*count == 0)
      return bytes;
    bytes.append(buffer, *count);
  }
  return llvm::createStringError("larger than the limit of " +
                                 Twine(maxInputBytes >> 20) + " MB");
}

Expected<Source> readFile(StringRef path) {
  Source source{path == "-" ? "<stdin>" : path.str()};
  if (Error error = readBytes(path).moveInto(source.contents))
    return llvm::createStringError(source.file + ": " +
                                   toString(std::move(error)));
  std::string &text = source.contents;
  if (isBytecode(text))
    return source;
  ArrayRef<char> bytes(text.data(), text.size());
  if (std::string converted; llvm::hasUTF16ByteOrderMark(bytes) &&
                             llvm::convertUTF16ToUTF8String(bytes, converted))
    text = std::move(converted);
  if (text.starts_with("\xEF\xBB\xBF"))
    text.erase(0, 3);
  // The parser would skip these, and take a file of zeros for an empty module.
  if (size_t zero = text.find('\0'); zero != std::string::npos)
    return errorAt(source, zero, "binary data, neither text nor MLIR bytecode");
  return source;
}

Expected<std::vector<Source>> readSources(StringRef path) {
  Expected<Source> file = readFile(path);
  if (!file)
    return file.takeError();
  if (isBytecode(file->contents))
    return std::vector{std::move(*file)};

  std::vector<Source> sources;
  bool startsModule = true;
  unsigned number = 0;
  for (StringRef line : llvm::split(file->contents, '\n')) {
    ++number;
    StringRef code = line.trim();
    // A longer rule of dashes is an ordinary comment.
    startsModule |=
        code == "// -----" || code.starts_with("// -----// IR Dump");
    if (startsModule && (code.empty() || code.starts_with("//")) &&
        !code.contains('\r'))
      continue;
    if (std::exchange(startsModule, false))
      sources.push_back({file->file, "", number});
    sources.back().contents.append(line).push_back('\n');
  }
  if (sources.empty())
    return errorAt(*file, 0, "the file is empty: it holds no operation");
  return sources;
}

Expected<Source> readSource(StringRef path) {
  Expected<std::vector<Source>> sources = readSources(path);
  if (!sources)
    return sources.takeError();
  if (sources->size() > 1)
    return errorAt((*sources)[1], 0,
                   "a second module starts here, and this command takes one");
  return std::move(sources->front());
}

Expected<OwningOpRef<ModuleOp>> parseSource(const Source &source,
                                            MLIRContext &context, bool verify) {
  bool isText = !isBytecode(source.contents);
  if (auto deep = isText ? findDeepBracket(source.contents) : std::nullopt)
    return errorAt(source, *deep,
                   "brackets nest deeper than the limit of " +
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
    return errorAt(source, 0,
                   "MLIR fails while reading this module: " + crash->detail);
  // A location may also name the Fortran that the op came from.
  auto place = error.location ? error.location.findInstanceOf<FileLineColLoc>()
                              : FileLineColLoc();
  if (!place || place.getFilename() != source.file)
    return llvm::createStringError(source.file + ": " + error.message);
  return llvm::createStringError(
      llvm::formatv("{0}:{1}:{2}: {3}", source.file, place.getLine(),
                    place.getColumn(), error.message));
}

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
