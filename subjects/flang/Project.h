// Fortran files that are given together, in any order, and what each needs of
// the others.

#ifndef FIRFUZZ_SUBJECTS_FLANG_PROJECT_H
#define FIRFUZZ_SUBJECTS_FLANG_PROJECT_H

#include "subjects/flang/FortranSource.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

namespace firfuzz {

class Project {
public:
  /// Passes over what is not Fortran, or cannot be read with these flags.
  Project(llvm::ArrayRef<std::string> paths, llvm::StringRef flags);

  /// For FortranSource::needs.
  std::vector<FortranSource> needsOf(llvm::StringRef path) const;

private:
  struct File {
    FortranSource source;
    /// A submodule goes by `module:submodule`.
    llvm::StringSet<> modules, procedures, words;
    std::vector<std::string> used;
    /// The modules that it has submodules of.
    llvm::StringSet<> extended;
    bool isMain = false;

    void scan(llvm::StringRef statement);
  };
  using Files = llvm::SetVector<const File *>;

  const File *definerOf(llvm::StringRef module, const File &user) const;
  /// Adds `file` to `order`, after the files of its modules.
  void add(const File &file, Files &seen, Files &order) const;
  bool links(const File &file, const Files &others) const;

  std::vector<File> files;
};

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_PROJECT_H
