// What this process must not leave behind, even if it is killed: its temporary
// files, and the programs that it started.

#ifndef FIRFUZZ_SUPPORT_SCRATCH_H
#define FIRFUZZ_SUPPORT_SCRATCH_H

#include "llvm/Support/Error.h"
#include <string>
#include <utility>

namespace firfuzz {

/// This process's temporary folder, which goes when it ends. That of a process
/// forked afterwards lies inside.
llvm::Expected<std::string> scratchFolder();

/// Has this process group killed if this process ends first. It takes the place
/// of the last one, and zero is none. Call scratchFolder() first.
void killOnExit(int group);

/// A new folder inside scratchFolder().
llvm::Expected<std::string> createScratchFolder();

/// A file in scratchFolder(), removed with this object.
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

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_SCRATCH_H
