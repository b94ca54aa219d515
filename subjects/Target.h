// A machine that code is compiled for. To add one, give it a row in Target.cpp.

#ifndef FIRFUZZ_SUBJECTS_TARGET_H
#define FIRFUZZ_SUBJECTS_TARGET_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace firfuzz {

struct Target {
  llvm::StringRef triple;
  /// The program that runs its executables here. Empty for the host.
  llvm::StringRef emulator;

  static const Target &host();
  bool isHost() const { return emulator.empty(); }
};

/// The host comes first.
llvm::ArrayRef<Target> allTargets();

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TARGET_H
