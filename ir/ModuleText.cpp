#include "ir/ModuleText.h"
#include "ir/InputLimits.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

bool ModuleText::isBytecode() const {
  return mlir::isBytecode(llvm::MemoryBufferRef(contents, ""));
}

Error ModuleText::errorAt(size_t offset, const Twine &message) const {
  StringRef before = StringRef(contents).take_front(offset);
  return llvm::createStringError(
      llvm::formatv("{0}:{1}:{2}: {3}", file, line + before.count('\n'),
                    offset - before.rfind('\n'), message));
}

bool isIR(StringRef path) {
  return path.ends_with(".mlir") || path.ends_with(".fir");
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

Expected<ModuleText> readInputFile(StringRef path) {
  ModuleText source{path == "-" ? "<stdin>" : path.str()};
  if (Error error = readBytes(path).moveInto(source.contents))
    return llvm::createStringError(source.file + ": " +
                                   toString(std::move(error)));
  std::string &text = source.contents;
  if (source.isBytecode())
    return source;
  ArrayRef<char> bytes(text.data(), text.size());
  if (std::string converted; llvm::hasUTF16ByteOrderMark(bytes) &&
                             llvm::convertUTF16ToUTF8String(bytes, converted))
    text = std::move(converted);
  if (text.starts_with("\xEF\xBB\xBF"))
    text.erase(0, 3);
  // The parser would skip these, and take a file of zeros for an empty module.
  if (size_t zero = text.find('\0'); zero != std::string::npos)
    return source.errorAt(zero, "binary data, neither text nor MLIR bytecode");
  return source;
}

Expected<std::vector<ModuleText>> readSources(StringRef path) {
  Expected<ModuleText> file = readInputFile(path);
  if (!file)
    return file.takeError();
  if (file->isBytecode())
    return std::vector{std::move(*file)};

  std::vector<ModuleText> sources;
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
    return file->errorAt(0, "the file is empty: it holds no operation");
  return sources;
}

Expected<ModuleText> readSource(StringRef path) {
  Expected<std::vector<ModuleText>> sources = readSources(path);
  if (!sources)
    return sources.takeError();
  if (sources->size() > 1)
    return (*sources)[1].errorAt(
        0, "a second module starts here, and this command takes one");
  return std::move(sources->front());
}

} // namespace firfuzz
