#include "oracles/fortran/Source.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace firfuzz {

static std::string linesAfter(StringRef directive, StringRef text) {
  std::string lines;
  for (StringRef line : split(text, '\n'))
    if (line.consume_front(directive))
      lines += line.str() + "\n";
  return lines;
}

std::vector<std::string> FortranSource::flags() const {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(linesAfter(flagsDirective, text), saver, words);
  return {words.begin(), words.end()};
}

std::string FortranSource::c() const { return linesAfter(cDirective, text); }

void FortranSource::addFlags(StringRef flags) {
  if (flags.trim().empty())
    return;
  // At the end, where it moves no line that a message could name.
  if (!StringRef(text).ends_with("\n"))
    text += '\n';
  text += (flagsDirective + " " + join(split(flags, '\n'), " ") + "\n").str();
}

bool isFortran(StringRef path) {
  return is_contained({".f90", ".f95", ".f03", ".f08", ".f"},
                      sys::path::extension(path).lower());
}

Expected<FortranSource> readFortran(StringRef path, StringRef flags) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return createFileError(path, buffer.getError());
  StringRef text = (*buffer)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  if (text.trim().empty())
    return createStringError(path + ": the file is empty");
  if (text.contains('\0'))
    return createStringError(path + ": the file is binary, not Fortran");
  FortranSource source{path.str(), text.str()};
  source.addFlags(flags);
  return source;
}

} // namespace firfuzz
