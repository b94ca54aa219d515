// Any Flang as a subject.

#ifndef FIRFUZZ_SUBJECTS_FLANG_FLANG_H
#define FIRFUZZ_SUBJECTS_FLANG_FLANG_H

#include "subjects/flang/FortranSource.h"

namespace firfuzz {

/// The Flang of the LLVM that firfuzz is linked with.
llvm::StringRef linkedFlang();

/// Whether a subject is a Fortran compiler, rather than a tool that takes FIR.
bool isFlang(llvm::StringRef subject);

/// The Flang that a subject is, or stands for.
std::string flangOf(llvm::StringRef subject);

/// A Flang, and what it is told besides its files.
struct Compiler {
  std::string flang;
  std::vector<std::string> flags;

  Compiler with(llvm::ArrayRef<std::string> more) const;
  /// Without the flags that only choose how well or in which way it optimizes.
  Compiler unoptimized() const;
  bool allowsFastMath() const;
  /// Whether it can show what its passes change.
  bool canDump() const;
  std::vector<std::string> command() const;

  auto operator<=>(const Compiler &) const = default;
};

/// `flang` and the flags with which it builds `source`.
std::vector<std::string> flangCommand(llvm::StringRef flang,
                                      const FortranSource &source);

/// The IR that the Flang of `subject`, or else the linked one, prints for
/// `source` with `-emit-hlfir` or `-emit-fir` as its `action`.
llvm::Expected<std::string> lower(llvm::StringRef subject,
                                  const FortranSource &source,
                                  llvm::StringRef action);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_FLANG_H
