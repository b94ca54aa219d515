// Programs that need no C library, so that one for any target can be linked
// with Clang alone.

#ifndef FIRFUZZ_RUNNERS_PROCESS_FREESTANDING_H
#define FIRFUZZ_RUNNERS_PROCESS_FREESTANDING_H

#include "subjects/Target.h"

namespace firfuzz {

/// What Clang needs to compile such a program, and besides to link it.
constexpr llvm::StringLiteral freestandingFlags[] = {"-ffreestanding",
                                                     "-fno-stack-protector"},
                              freestandingLinkFlags[] = {"-nostdlib", "-static",
                                                         "-fuse-ld=lld"};

/// C that defines `void quit(int status)`, and what compilers call on their
/// own.
std::string freestandingRuntime(const Target &target);

/// C that starts the program, and calls the function `test` of no arguments.
std::string startOfOne(const Target &target, llvm::StringRef test);

/// The same for many. Each runs in a process of its own, so that a trap or a
/// stray write costs no other. The program prints how each ended.
std::string startOfMany(const Target &target,
                        llvm::ArrayRef<std::string> tests);

struct TestEnding {
  /// What it gave to `quit`, or else the signal that ended it.
  unsigned status = 0, signal = 0;

  bool passed() const { return !status && !signal; }
};

/// Reads what a program of startOfMany() printed.
std::vector<TestEnding> endingsIn(llvm::StringRef output);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_PROCESS_FREESTANDING_H
