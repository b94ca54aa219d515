// A Fortran file. Its flags and any C that it links with are in comments, so
// that a reproducer is one file.

#ifndef FIRFUZZ_SUBJECTS_FLANG_FORTRANSOURCE_H
#define FIRFUZZ_SUBJECTS_FLANG_FORTRANSOURCE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

/// What starts a line of flags, and a line of C.
constexpr llvm::StringLiteral flagsDirective = "!firfuzz-flags:",
                              cDirective = "!firfuzz-c:";

struct FortranSource {
  /// Its extension decides the source form, and its folder is searched for
  /// included files.
  std::string file;
  std::string text;
  /// Whether it is known to conform and to check its own results. It then needs
  /// no other build to compare with, and a compiler may not reject it.
  bool checksItself = false;
  /// The files of its project that have to be compiled first, in order, or that
  /// it is linked with.
  std::vector<FortranSource> needs;

  std::vector<std::string> flags() const;
  std::string c() const;

  /// Adds flags, which are split as a shell splits words.
  void addFlags(llvm::StringRef flags);
  FortranSource withText(std::string other) const {
    return {file, std::move(other), checksItself, needs};
  }
  /// One text that holds what it needs too, and whose flags let it compile from
  /// any folder and under any name.
  FortranSource standalone() const;
};

/// Goes by the extension.
bool isFortran(llvm::StringRef path);

/// The text is in UTF-8 with plain line ends, however the file was saved.
llvm::Expected<FortranSource> readFortran(llvm::StringRef path,
                                          llvm::StringRef flags);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_FORTRANSOURCE_H
