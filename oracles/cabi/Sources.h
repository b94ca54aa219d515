// Writes the two sides of calls between Fortran and C. The C side holds all
// values and compares them, and the Fortran side only hands them on, so that it
// needs no run-time library.
//
// For signature N, C calls `fN`, which hands its arguments and its result to
// `gotN` by reference. And `callN` takes them by reference and calls `gN` in C.

#ifndef FIRFUZZ_ORACLES_CABI_SOURCES_H
#define FIRFUZZ_ORACLES_CABI_SOURCES_H

#include "generators/bindc/Signature.h"
#include "subjects/Target.h"

namespace firfuzz::bindc {

/// A test ends with the number of the first argument that is wrong, or this.
constexpr unsigned wrongResult = 255;

class Sources {
public:
  Sources(llvm::ArrayRef<Signature> signatures, const Target &target);

  size_t structCount() const { return structs.size(); }

  /// The Fortran side in one file.
  std::string fortran() const;
  /// The same as a module of types, and a file that uses it.
  std::string fortranTypes() const;
  std::string fortranProcedures() const;
  /// What the Fortran side does, in C.
  std::string standIn() const;

  /// The C side. It runs the directions of each signature in order, as
  /// startOfMany() does. With `alone`, it runs the first and ends as that does.
  std::string c(bool alone) const;
  /// C that only declares each `gN`.
  std::string prototypes() const;

private:
  void collect(const Type &type);
  std::string nameOf(const Type &type) const;
  std::string inFortran(const Type &type) const;
  std::string inC(const Type &type) const;
  std::string typeDefinitions() const;
  std::string uses(const Signature &, llvm::StringRef module) const;
  std::string heading(const Signature &, const llvm::Twine &name,
                      llvm::StringRef opening, llvm::StringRef indent) const;
  std::string fortran(bool withTypes) const;
  std::string caller(const Signature &, size_t number) const;
  std::string cTypes() const;
  std::string prototype(const Signature &, const llvm::Twine &name) const;
  std::string relay(const Signature &, size_t number, Direction) const;
  std::string cSide(const Signature &, size_t number) const;

  llvm::ArrayRef<Signature> signatures;
  const Target &target;
  /// Each after those that it holds.
  std::vector<Type> structs;
};

/// The parts of a signature: its arguments `aN`, and its result `r`.
struct Value {
  const Type &type;
  std::string name;
  /// With which a test ends if it is wrong.
  unsigned status;

  bool isResult() const { return status == wrongResult; }
  /// Whether C sends it, in a call that goes in `direction`.
  bool comesFromC(Direction direction) const {
    return isResult() == (direction == Direction::IntoC);
  }
};
std::vector<Value> valuesOf(const Signature &signature);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_SOURCES_H
