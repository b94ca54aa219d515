// Runs other programs, with no shell in between.

#ifndef FIRFUZZ_SUPPORT_PROCESS_H
#define FIRFUZZ_SUPPORT_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <string>

namespace firfuzz {

/// A file in the temporary folder, removed with this object.
class ScratchFile {
public:
  static llvm::Expected<ScratchFile> create(llvm::StringRef suffix,
                                            llvm::StringRef contents = {});
  ScratchFile(ScratchFile &&other) : name(std::exchange(other.name, {})) {}
  ~ScratchFile();

  const std::string &path() const { return name; }
  llvm::Expected<std::string> read() const;

private:
  explicit ScratchFile(std::string name) : name(std::move(name)) {}

  std::string name;
};

struct ProcessResult {
  enum Ending { Exited, Signalled, TimedOut } ending = Exited;
  int status = 0;
  /// The name of the signal that ended it.
  std::string signal;
  std::string output, errors;

  bool succeeded() const { return ending == Exited && status == 0; }
};

/// Runs `command[0]`, found by name or path, with no standard input. It is an
/// error only if the program cannot be started. Its heap is limited to
/// `megabytes`, unless that is zero.
llvm::Expected<ProcessResult>
runProcess(llvm::ArrayRef<llvm::StringRef> command, std::chrono::seconds limit,
           unsigned megabytes = 0);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_PROCESS_H
