// Builds one Fortran source in several ways, and runs the programs.

#ifndef FIRFUZZ_RUNNERS_PROCESS_FORTRANBUILDER_H
#define FIRFUZZ_RUNNERS_PROCESS_FORTRANBUILDER_H

#include "subjects/Settings.h"
#include "subjects/Target.h"
#include "subjects/flang/Build.h"
#include "subjects/flang/Flang.h"
#include "subjects/flang/FortranSource.h"
#include <map>

namespace firfuzz {

bool hasGfortran();

/// What depends on an undefined variable differs between builds with these.
constexpr llvm::StringRef gfortranWithZeros[] = {"-finit-local-zero",
                                                 "-finit-derived"},
                          gfortranWithJunk[] = {"-fcheck=bounds,do,pointer",
                                                "-finit-integer=-99",
                                                "-finit-real=nan",
                                                "-finit-logical=true",
                                                "-finit-character=35",
                                                "-finit-derived"};

/// Works in a temporary folder, and makes each build once.
class FortranBuilder {
public:
  struct Wishes {
    /// Whether to link and run a source that has a main program.
    bool run = true;
    /// Whether the linked Flang is to give fir() too.
    bool fir = false;
    const Target *target = &Target::host();
  };

  FortranBuilder(const FortranSource &source, const OracleOptions &settings,
                 Wishes wishes);
  FortranBuilder(const FortranBuilder &) = delete;
  ~FortranBuilder();

  /// By an unchanged Flang, from the source.
  const Build &stock(llvm::StringRef flang = linkedFlang());
  const Build &build(const Compiler &compiler);
  /// The folder of its dumps. To ask for this first saves a build.
  std::string dumpsOf(const Compiler &compiler);
  /// The folder of the marks that it leaves around each pass.
  std::string traceOf(const Compiler &compiler);
  /// By `compiler`, from a module that some passes have already run on.
  Build finishModule(const Compiler &compiler, llvm::StringRef module);
  /// The same program, run once more.
  Build rerun(const Build &build);
  /// The module that the linked Flang hands to abstract-result. Empty if it
  /// does not get that far.
  std::string fir();
  /// By the rest of Flang's pipeline, from fir() after a rewrite.
  Build resume(llvm::StringRef rewritten);
  /// By gfortran, if it is installed.
  const Build &gfortran(llvm::ArrayRef<llvm::StringRef> flags = {});

  /// The first fault of the set-up, such as a missing tool or a full disk. No
  /// build means anything unless this succeeds.
  llvm::Error takeError();

private:
  using Command = std::vector<std::string>;

  std::string newFolder();
  void write(const std::string &path, llvm::StringRef text);
  std::string read(const std::string &path);
  ProcessResult start(const Command &command, unsigned seconds,
                      llvm::StringRef directory = {});
  std::optional<Build> failureOf(const Command &command,
                                 llvm::StringRef directory = {});
  std::optional<Build> failureOf(const Command &command,
                                 const ProcessResult &result);
  Build buildIn(const std::string &folder, const Compiler &compiler,
                Command arguments);
  Build runIn(const std::string &folder, Build build);
  Build finish(Command compiler, const Command &arguments,
               const std::string &folder, llvm::StringRef directory = {});

  const FortranSource &source;
  const OracleOptions &settings;
  Wishes wishes;
  std::string root, copy, cObject, trouble;
  unsigned folders = 0;
  /// Where the linked Flang dumps, and whether it added alias tags.
  std::string dumps;
  bool tagged = false;
  std::map<Compiler, Build> builds;
  std::map<Compiler, std::string> dumpFolders;
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_PROCESS_FORTRANBUILDER_H
