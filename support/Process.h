// Runs other programs, with no shell in between.

#ifndef FIRFUZZ_SUPPORT_PROCESS_H
#define FIRFUZZ_SUPPORT_PROCESS_H

#include "support/Scratch.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <string>

namespace firfuzz {

/// Twice the largest input, and enough for a stack dump.
constexpr size_t maxOutputBytes = 128 << 20, maxErrorBytes = 1 << 20;

struct ProcessResult {
  enum Ending { Exited, Signalled, TimedOut } ending = Exited;
  int status = 0;
  /// The name of the signal that ended it.
  std::string signal;
  /// The start of each stream. A program that prints more than `maxOutputBytes`
  /// is ended as if by a signal.
  std::string output, errors;
  /// That of the program and of the children that it waited for.
  std::chrono::milliseconds processorTime{};

  bool succeeded() const { return ending == Exited && status == 0; }
};

/// Runs `command[0]`, found by name or path, with no standard input. It is an
/// error only if the program cannot be started. Its heap is limited to
/// `megabytes`, unless that is zero. Whatever it has started ends with it.
///
/// Unless `silence` is zero, it also times out when it has used that much
/// processor time since it last printed, and `limit` counts from then too.
llvm::Expected<ProcessResult>
runProcess(llvm::ArrayRef<llvm::StringRef> command, std::chrono::seconds limit,
           unsigned megabytes = 0, std::chrono::milliseconds silence = {});

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_PROCESS_H
