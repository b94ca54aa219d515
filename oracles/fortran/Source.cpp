#include "oracles/fortran/Source.h"
#include "oracles/Input.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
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
  Expected<Source> file = readFile(path);
  if (!file)
    return file.takeError();
  if (StringRef(file->contents).trim().empty())
    return createStringError(path + ": the file is empty");
  FortranSource source{path.str(), join(split(file->contents, "\r\n"), "\n")};
  replace(source.text, '\r', '\n');
  source.addFlags(flags);
  return source;
}

} // namespace firfuzz
