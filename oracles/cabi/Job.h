// Builds and runs one program of calls between Fortran and C.

#ifndef FIRFUZZ_ORACLES_CABI_JOB_H
#define FIRFUZZ_ORACLES_CABI_JOB_H

#include "oracles/cabi/CrossCaller.h"
#include "oracles/cabi/Sources.h"
#include "runners/process/Confined.h"
#include "runners/process/Freestanding.h"
#include "subjects/Toolchain.h"
#include "subjects/flang/Build.h"

namespace firfuzz::bindc {

/// Each part is a word, or a list of words.
template <typename... Parts>
CommandLine commandOf(const Parts &...parts) {
  CommandLine command;
  auto add = [&](const auto &part) {
    if constexpr (std::is_convertible_v<decltype(part), llvm::StringRef>)
      command.push_back(llvm::StringRef(part).str());
    else
      for (llvm::StringRef word : part)
        command.push_back(word.str());
  };
  (add(parts), ...);
  return command;
}

CommandLine clangFor(const Target &target);

/// What it means that a compiler failed on one signature.
CallResult resultOf(const ProcessResult &compilation);

/// One program, in a temporary folder.
class CrossCaller::Job {
public:
  Job(CrossCaller &owner, llvm::ArrayRef<Signature> signatures,
      const Flags &flags);
  ~Job();

  /// Takes the subject's side as far as LLVM IR.
  ProcessResult lower();
  /// Nothing, with the tool's result in `failed`, if a step fails.
  std::optional<std::vector<CallResult>> judge(ProcessResult &failed);
  CallResult judge(const Example &example);

  /// No result means anything unless this succeeds.
  llvm::Error takeError();

private:
  void note(llvm::Error error);
  std::string path(llvm::StringRef name) const {
    return folder + "/" + name.str();
  }
  std::string write(llvm::StringRef name, llvm::StringRef text);
  std::string read(llvm::StringRef name);
  ProcessResult start(const CommandLine &command,
                      unsigned seconds = compilerSeconds);
  /// For a step that only the set-up can make fail.
  void require(const CommandLine &command);
  std::optional<std::vector<TestEnding>> linkAndRun(llvm::StringRef object,
                                                    ProcessResult &failed);
  void explain(llvm::MutableArrayRef<CallResult> results);
  void askGcc(llvm::MutableArrayRef<CallResult> results);

  CrossCaller &owner;
  llvm::ArrayRef<Signature> signatures;
  const Flags &flags;
  Sources sources;
  std::string folder, trouble;
};

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_JOB_H
