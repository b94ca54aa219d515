#include "subjects/flang/FortranSource.h"
#include "ir/ModuleText.h"
#include "subjects/Toolchain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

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

static bool isFixedForm(StringRef path) {
  return is_contained({".f", ".for"}, sys::path::extension(path).lower());
}

static std::string absolute(StringRef path) {
  SmallString<128> whole(path);
  sys::fs::make_absolute(whole);
  sys::path::remove_dots(whole);
  return whole.str().str();
}

FortranSource FortranSource::standalone() const {
  FortranSource whole{sys::path::stem(file).str() + ".f90", "", checksItself};
  std::vector<std::string> all = flags();
  for (size_t i = 0; i < all.size(); ++i)
    if (i > 0 && all[i - 1] == "-I")
      all[i] = absolute(all[i]);
    else if (all[i].starts_with("-I") && all[i] != "-I")
      all[i] = "-I" + absolute(all[i].substr(2));
  auto add = [&](const std::string &flag) {
    if (!is_contained(all, flag))
      all.push_back(flag);
  };

  bool isFixed = isFixedForm(file);
  if (isFixed && !is_contained(all, "-ffree-form"))
    add("-ffixed-form");
  for (const FortranSource &part :
       concat<const FortranSource>(needs, ArrayRef(*this))) {
    if (std::exchange(isFixed, isFixedForm(part.file)) !=
        isFixedForm(part.file))
      whole.text += isFixed ? "!dir$ fixed\n" : "!dir$ free\n";
    for (StringRef line : split(StringRef(part.text).rtrim('\n'), '\n'))
      if (!line.starts_with(flagsDirective))
        whole.text += line.str() + "\n";
    if (sys::path::extension(part.file).starts_with(".F"))
      add("-cpp");
    if (StringRef(part.text).contains_insensitive("include"))
      add("-I" + absolute(sys::path::parent_path(part.file)));
  }
  std::string line;
  raw_string_ostream stream(line);
  interleave(
      all, stream,
      [&](StringRef flag) { sys::printArg(stream, flag, /*Quote=*/false); },
      " ");
  whole.addFlags(line);
  return whole;
}

bool isFortran(StringRef path) {
  return isFixedForm(path) ||
         is_contained({".f90", ".f95", ".f03", ".f08", ".f18"},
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
