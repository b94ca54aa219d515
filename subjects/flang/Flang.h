// Any Flang as a subject.

#ifndef FIRFUZZ_SUBJECTS_FLANG_FLANG_H
#define FIRFUZZ_SUBJECTS_FLANG_FLANG_H

#include "subjects/flang/FortranSource.h"

namespace firfuzz {

/// The Flang of the LLVM that firfuzz is linked with.
llvm::StringRef linkedFlang();

/// Whether a subject is a Fortran compiler, rather than a tool that takes FIR.
bool isFlang(llvm::StringRef subject);

/// `flang` and the flags with which it builds `source`.
std::vector<std::string> flangCommand(llvm::StringRef flang,
                                      const FortranSource &source);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_FLANG_H
