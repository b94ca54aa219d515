// The settings of the oracles.

#ifndef FIRFUZZ_SUBJECTS_SETTINGS_H
#define FIRFUZZ_SUBJECTS_SETTINGS_H

#include "semantics/Bounds.h"
#include <string>
#include <vector>

namespace firfuzz {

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
};

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_SETTINGS_H
