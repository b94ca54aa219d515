#include "subjects/flang/FortranSource.h"
#include "ir/ModuleText.h"
#include "subjects/Toolchain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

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
  return splitWords(linesAfter(flagsDirective, text));
}

std::string FortranSource::c() const { return linesAfter(cDirective, text); }

void FortranSource::addFlags(StringRef flags) {
  std::string line =
      (flagsDirective + " " + join(split(flags, '\n'), " ") + "\n").str();
  if (flags.trim().empty() || StringRef(text).ends_with(line))
    return;
  // At the end, where it moves no line that a message could name.
  if (!StringRef(text).ends_with("\n"))
    text += '\n';
  text += line;
}

bool isFortran(StringRef path) {
  return is_contained({".f90", ".f95", ".f03", ".f08", ".f"},
                      sys::path::extension(path).lower());
}

Expected<FortranSource> readFortran(StringRef path, StringRef flags) {
  Expected<ModuleText> file = readInputFile(path);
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
