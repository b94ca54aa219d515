// The settings of the oracles.

#ifndef FIRFUZZ_SUBJECTS_SETTINGS_H
#define FIRFUZZ_SUBJECTS_SETTINGS_H

#include "semantics/Bounds.h"
#include "llvm/ADT/StringRef.h"
#include <functional>
#include <string>
#include <vector>

namespace firfuzz {

struct Target;

struct OracleOptions {
  semantics::Bounds bounds;
  /// Where `smt` writes its queries, unless this is empty.
  std::string smtFolder;
  /// Whether `native` also runs the code at -O2.
  bool optimizeNative = false;
  /// What Flang is given besides a Fortran file's own flags.
  std::string fortranFlags;
  /// The processor time of one run of a Fortran program.
  unsigned runSeconds = 10;
  /// The subject that failures are compared with. Empty means the packaged
  /// LLVM, and `none` means none.
  std::string baseline;
  /// The ops that most generated programs are to hold.
  std::vector<std::string> focus;
  /// Only the symbols of these names are judged. Empty means all.
  std::vector<std::string> functions;
  /// If set, is told what a slow oracle turns to, and how far along that is.
  std::function<void(llvm::StringRef oracle, llvm::StringRef symbol,
                     size_t number, size_t count)>
      onProgress;
  /// Those that the user named. Empty means the program's own, or the host.
  std::vector<const Target *> targets;
  /// Where the passes are all of Flang's, the costly oracles share this many
  /// times the time that the file takes to compile. Zero means no limit.
  unsigned compileTimes = 0;

  bool wants(llvm::StringRef symbol) const;
};

/// Whether `name` is that of `symbol`, in IR or in its Fortran source.
bool isNameOf(llvm::StringRef name, llvm::StringRef symbol);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_SETTINGS_H
