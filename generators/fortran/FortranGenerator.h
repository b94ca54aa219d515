// Generates conforming Fortran programs that check their own results.
//
// A program is a few independent cases, each under a comment that lists its
// features. It prints PASS, or stops with the number of the case that went
// wrong. Its flags and its C side are in comments too.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_FORTRANGENERATOR_H
#define FIRFUZZ_GENERATORS_FORTRAN_FORTRANGENERATOR_H

#include "generators/fortran/Plan.h"
#include <string>

namespace firfuzz::fortran {

struct GeneratedSource {
  std::string text;
  /// As in Program::features.
  std::vector<llvm::StringRef> features;
};

GeneratedSource generateSource(Choices &choices);

/// The source of a program with these cases, of which there is at least one.
std::string writeProgram(llvm::ArrayRef<Plan> cases);

/// The plans that the comments of a source name, even if it has been edited.
std::vector<Plan> headingsOf(llvm::StringRef source);
std::string headingOf(const Plan &plan, unsigned number);

/// The cases of a source that writeProgram() gave, and none for any other text.
std::vector<Plan> casesOf(llvm::StringRef source);

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_FORTRANGENERATOR_H
