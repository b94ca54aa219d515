// A machine that code is compiled for. To add one, give it a row in Target.cpp.

#ifndef FIRFUZZ_SUBJECTS_TARGET_H
#define FIRFUZZ_SUBJECTS_TARGET_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

struct Target {
  llvm::StringRef triple;
  /// The program that runs its executables here. Empty for the host.
  llvm::StringRef emulator;
  /// What compilers need, for the emulator to run their code.
  llvm::StringRef flag;
  /// Its GCC, by the name that Debian gives it.
  llvm::StringRef gcc;

  /// Whether its C has `__int128`, and the x87's `long double`.
  bool hasInt128 = true, hasExtended = false;
  /// The C type of IEEE's quadruple precision. Empty if there is none.
  llvm::StringRef quad;

  /// How a program with no C library calls Linux.
  struct SystemCalls {
    /// Empty if that is not known.
    llvm::StringRef instruction;
    /// The registers of the number and of four arguments.
    llvm::StringRef registers[5];
    /// Whether the result replaces the number, rather than the first argument.
    bool returnsInNumber = false;
    unsigned exit = 93, write = 64, clone = 220, wait4 = 260;
  } system;

  static const Target &host();
  bool isHost() const { return emulator.empty(); }
  /// Its architecture, as in `aarch64`.
  llvm::StringRef name() const { return triple.split('-').first; }
  /// The flags that make Flang or Clang compile for it.
  std::vector<std::string> compilerFlags() const;
};

/// The host comes first.
llvm::ArrayRef<Target> allTargets();

/// By a triple or an architecture, in any spelling that LLVM takes.
llvm::Expected<const Target &> findTarget(llvm::StringRef name);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TARGET_H
