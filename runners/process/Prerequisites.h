// Compiles the files that a Fortran source needs. Many sources need the same,
// so each is compiled once in a process for each compiler.

#ifndef FIRFUZZ_RUNNERS_PROCESS_PREREQUISITES_H
#define FIRFUZZ_RUNNERS_PROCESS_PREREQUISITES_H

#include "subjects/Toolchain.h"
#include "subjects/flang/FortranSource.h"

namespace firfuzz {

// A file that does not compile is left out, and what needs it then says so.

/// The flags with which `compiler` finds the modules of `needs`.
llvm::Expected<CommandLine>
flagsForModules(const CommandLine &compiler,
                llvm::ArrayRef<FortranSource> needs);

llvm::Expected<CommandLine> objectsOf(const CommandLine &compiler,
                                      llvm::ArrayRef<FortranSource> needs);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_PROCESS_PREREQUISITES_H
