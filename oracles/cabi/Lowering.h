// Compares the LLVM signatures that two compilers give one procedure. That
// explains a failure, and decides none: signatures that differ often work
// together.

#ifndef FIRFUZZ_ORACLES_CABI_LOWERING_H
#define FIRFUZZ_ORACLES_CABI_LOWERING_H

#include "generators/bindc/Signature.h"
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace firfuzz::bindc {

/// What one compiler made of a signature.
struct Lowering {
  /// As in `void (ptr byval({ i64 }) align 8)`. Empty if it is not known.
  std::string text;
  /// How each of valuesOf() is passed, as in `on the stack`.
  std::vector<std::string> ways;
  /// The parameters that stand for no argument.
  unsigned hidden = 0;
};

/// A module of LLVM IR that was compiled from Sources.
class LoweredModule {
public:
  /// It knows nothing if `text` cannot be read.
  explicit LoweredModule(llvm::StringRef text);
  ~LoweredModule();

  /// As function `name` has it.
  Lowering ofFunction(const Signature &, const std::string &name) const;
  /// As the call in `callN` has it.
  Lowering ofCall(const Signature &, size_t number) const;

private:
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> module;
};

/// One value that Flang and Clang pass in different ways.
struct Difference {
  /// As in `a struct argument is passed on the stack, not by a pointer`.
  std::string text;
  /// What else a convention would go by, as in `large, all real, late`.
  std::string circumstances;
};

std::vector<Difference> differencesOf(const Signature &signature,
                                      const Lowering &own,
                                      const Lowering &reference);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_LOWERING_H
