// The files in which any Flang shows what its passes do.

#ifndef FIRFUZZ_SUBJECTS_FLANG_DUMPS_H
#define FIRFUZZ_SUBJECTS_FLANG_DUMPS_H

#include "subjects/Toolchain.h"
#include <optional>

namespace firfuzz {

/// The first release that can dump into a folder.
constexpr unsigned firstReleaseWithDumps = 19;

/// With these, a Flang whose object file goes to `folder` also leaves there its
/// module after lowering, and whatever each pass changes.
CommandLine flagsToDump(llvm::StringRef folder);

/// What one run of a pass changed.
struct Dump {
  std::string pass;
  /// The whole module, or else one symbol a file.
  bool isWhole = true;
  std::vector<std::string> files;
};

/// In order, from `lowering`. Empty if Flang did not get that far.
std::vector<Dump> listDumps(llvm::StringRef folder);

/// Whether the Flang that dumped into `folder` ran all of MLIR's passes.
bool reachedLLVM(llvm::StringRef folder);

/// With these, Flang leaves in `folder` a mark before and after each pass.
CommandLine flagsToTrace(llvm::StringRef folder);

struct PassRun {
  /// The symbol is empty for a pass on the module.
  std::string pass, symbol;
};

/// The pass that failed or did not end, by those marks.
std::optional<PassRun> findUnfinishedPass(llvm::StringRef folder);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_DUMPS_H
