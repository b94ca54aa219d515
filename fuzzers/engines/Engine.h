// The outside engines, and how each is told to run a fuzz target. To add one,
// give it a row in Engine.cpp and targets in fuzzers/targets/CMakeLists.txt.

#ifndef FIRFUZZ_FUZZERS_ENGINES_ENGINE_H
#define FIRFUZZ_FUZZERS_ENGINES_ENGINE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

struct Engine {
  /// One of the processes that fuzz a suite together.
  struct Instance {
    std::string target;
    /// The inputs to start from, and a folder for the engine's own files.
    std::string inputs, work;
    unsigned number;
    uint32_t seed;
  };

  llvm::StringRef name;
  /// The program that drives its targets, unless they drive themselves.
  llvm::StringRef driver;
  /// Arguments of `env`: settings, a program and its arguments.
  std::vector<std::string> (*command)(const Instance &);
  /// The folder in which an instance keeps the inputs that it finds useful.
  std::string (*corpus)(const Instance &);

  /// The path of its target for `suite`, which lies beside this program. Fails
  /// if that or the driver is missing, and says how to get it.
  llvm::Expected<std::string> findTarget(llvm::StringRef suite) const;
};

/// Null for any other name, such as `builtin`.
const Engine *findEngine(llvm::StringRef name);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_ENGINES_ENGINE_H
