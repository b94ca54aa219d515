// One `fir-opt` or `mlir-opt`, as a process. Starting one costs as much as a
// dozen programs do, so it can be given many at once.

#ifndef FIRFUZZ_SUBJECTS_TOOL_OPTTOOL_H
#define FIRFUZZ_SUBJECTS_TOOL_OPTTOOL_H

#include "subjects/Toolchain.h"
#include "support/Process.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace firfuzz {

/// What a tool made of one module.
struct ToolRun : ProcessResult {
  /// The line of the module that its first error names, or zero.
  unsigned errorLine = 0;
};

/// What a batch does about the module on which a tool crashes or hangs.
enum class AtCrash {
  /// It notes how, and starts another process for the rest. That is a guess,
  /// since an earlier module may have done the harm.
  GoOn,
  /// It leaves that module and the rest to be run alone.
  Stop,
};

class OptTool {
public:
  /// What is learned of a tool lasts as long as the process.
  static OptTool &of(const CommandLine &command);

  /// The text of a pipeline with no pass.
  static constexpr llvm::StringLiteral noPasses = "builtin.module()";

  /// Runs `passes` on the module `text`, unless prefetch() has. Generic text
  /// gets a generic output, and `flag` is passed on unless it is empty.
  llvm::Expected<ToolRun> run(llvm::StringRef passes, llvm::StringRef text,
                              llvm::StringRef flag = {});

  /// Fails with the tool's message unless run() succeeds.
  llvm::Error accepts(llvm::StringRef passes, llvm::StringRef text);

  /// Does the work of the next run() of each of `texts`, in as few processes as
  /// it can.
  void prefetch(llvm::StringRef passes, llvm::ArrayRef<std::string> texts,
                AtCrash atCrash = AtCrash::GoOn);

  /// What that run() will give, or null if it has yet to be made.
  const ToolRun *prefetched(llvm::StringRef passes, llvm::StringRef text) const;

  /// The line of `text` at which it stops reading, or zero if it does not. The
  /// runs that tell are kept, as by prefetch().
  unsigned unreadLine(llvm::StringRef passes, llvm::StringRef text);

  /// Whether it lists its dialects, and this is not one.
  bool lacks(llvm::StringRef dialect);

  const std::string &name() const { return command.front(); }

private:
  explicit OptTool(CommandLine command) : command(std::move(command)) {}
  llvm::Expected<ProcessResult> start(llvm::StringRef passes,
                                      const ScratchFile &file, size_t size,
                                      llvm::ArrayRef<std::string> flags) const;
  void probe();
  size_t runBatch(llvm::StringRef passes, llvm::ArrayRef<llvm::StringRef> texts,
                  AtCrash atCrash);

  CommandLine command;
  /// The flags with which it takes a batch, if it does, once it has been
  /// probed.
  std::optional<std::vector<std::string>> batchFlags;
  /// The processor time that it takes to do nothing.
  std::chrono::milliseconds startup{};
  std::optional<std::string> dialects;
  llvm::StringMap<ToolRun> results;
  /// How often a result was asked for beyond the first time. Mutants are often
  /// alike.
  llvm::StringMap<unsigned> repeats;
};

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TOOL_OPTTOOL_H
