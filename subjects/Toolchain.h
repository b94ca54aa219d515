// One build of LLVM: where its tools are, and which release it is.

#ifndef FIRFUZZ_SUBJECTS_TOOLCHAIN_H
#define FIRFUZZ_SUBJECTS_TOOLCHAIN_H

#include "llvm/Support/Error.h"
#include <array>
#include <string>
#include <vector>

namespace firfuzz {

/// A program and its first arguments.
using CommandLine = std::vector<std::string>;

class Toolchain {
public:
  enum Tool { FirOpt, MlirOpt, Flang, Tco, Clang, ToolCount };

  /// The LLVM that firfuzz is linked with.
  static const Toolchain &linked();
  /// That of a subject in another process: a folder whose `bin` has the tools,
  /// or one tool. Arguments may follow either. A lone tool is asked which one
  /// it is.
  static const Toolchain &of(llvm::StringRef subject);

  /// Empty if the toolchain lacks it. A lone `fir-opt` or `mlir-opt` stands for
  /// both.
  const CommandLine &tool(Tool which) const { return tools[which]; }
  bool has(Tool which) const { return !tools[which].empty(); }
  bool takesIR() const { return has(FirOpt) || has(MlirOpt); }

  /// Where its tools are. Empty for a lone tool.
  const std::string &folder() const { return bin; }
  /// As in `LLVM 22.1.8`.
  const std::string &version() const { return release; }
  /// Zero if it does not say.
  unsigned major() const;

private:
  explicit Toolchain(llvm::StringRef subject);
  Toolchain() = default;
  void findTools(llvm::StringRef folder);
  /// Returns what `command` says when it is asked for its version.
  std::string askVersion(const CommandLine &command);

  std::array<CommandLine, ToolCount> tools;
  std::string bin, release = "unknown version";
};

/// Splits `text` into words as a shell does, and expands nothing.
CommandLine splitWords(llvm::StringRef text);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TOOLCHAIN_H
