// Builds one Fortran source in several ways, and runs the programs.

#ifndef FIRFUZZ_ORACLES_FORTRAN_BUILDER_H
#define FIRFUZZ_ORACLES_FORTRAN_BUILDER_H

#include "oracles/OracleOptions.h"
#include "oracles/fortran/Build.h"
#include "oracles/fortran/Source.h"
#include <map>

namespace firfuzz {

/// The Flang of the LLVM that firfuzz is linked with.
llvm::StringRef linkedFlang();

/// Whether a subject is a Fortran compiler, rather than a tool that takes FIR.
bool isFlang(llvm::StringRef subject);

/// `flang` and the flags with which it builds `source`.
std::vector<std::string> flangCommand(llvm::StringRef flang,
                                      const FortranSource &source);

bool hasGfortran();

/// Works in a temporary folder, and makes each build once.
class Builder {
public:
  struct Wishes {
    /// Whether to link and run a source that has a main program.
    bool run = true;
    /// Whether the linked Flang is to give fir() too.
    bool fir = false;
  };

  Builder(const FortranSource &source, const OracleOptions &settings,
          Wishes wishes);
  Builder(const Builder &) = delete;
  ~Builder();

  /// By an unchanged Flang, from the source.
  const Build &stock(llvm::StringRef flang = linkedFlang());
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
  std::map<std::string, Build> builds;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FORTRAN_BUILDER_H
