// Writes one plan as Fortran: a module, a function, and a subroutine that calls
// the function and stops with the case's number if the result is wrong.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_CASE_H
#define FIRFUZZ_GENERATORS_FORTRAN_CASE_H

#include "generators/fortran/Types.h"

namespace firfuzz::fortran {

/// A value that the generator knows.
struct Value {
  std::vector<int> extents;
  /// Of the elements, in array element order.
  std::vector<int> numbers;
};

class Case {
public:
  Case(const Plan &plan, unsigned number);

  /// The program units. The main program is to call `caseN`.
  Lines fortran();
  /// The C side, if there is one. In CSide.cpp.
  Lines c() const;

private:
  /// Arguments that differ by a multiple of three give the same shape and
  /// length. These steps lead to a second value, to one that is not to be seen,
  /// and to a call that recurses.
  static constexpr int secondStep = 3, staleStep = 9, recursionStep = 30;

  // Values and checks, in Case.cpp.
  std::vector<Number> extents(const Number &k) const;
  /// What a call with `k` gives.
  Value resultFor(int k) const;
  std::string constant(const Value &value) const;
  /// Declares `name` with room for `value`, or with a deferred shape.
  std::string variable(const std::string &name, const Value &value) const;
  std::string deferred(const std::string &attribute, const std::string &name,
                       size_t rank) const;
  std::string dummy(const std::string &intent, size_t rank) const;
  std::string failIf(const std::string &condition) const;
  /// Compares `designator` with `value`; with `sized`, its shape and length
  /// too.
  Lines check(const std::string &designator, const Value &value, bool sized);
  Lines checkInPlace(const std::string &designator, const Value &value,
                     bool sized) const;
  /// Adds a subroutine that checks its argument, and returns its name.
  std::string addVerifier(const Value &value);
  void addSupport();

  // The function, in Callee.cpp.
  std::string arguments(const std::string &k, const std::string &self) const;
  std::string resultName(const std::string &function) const;
  std::string signature(const std::string &function,
                        const std::string &result) const;
  std::string header(const std::string &function,
                     const std::string &result) const;
  std::string bounds() const;
  Lines resultAttributes() const;
  Lines declareArguments() const;
  Lines declareResult(const std::string &result, bool typed) const;
  Lines interface() const;
  Lines definition();
  void addFunction();

  // Its statements, in Body.cpp.
  std::string computed(Scope &scope, const Number &k) const;
  void writeParts(Scope &scope, const std::string &result, const Number &k);
  void write(Scope &scope, const std::string &result, const Number &k);
  void define(Scope &scope, const std::string &result, const Number &k);
  void addBody(Scope &scope, const std::string &result);

  // Its caller, in Caller.cpp.
  std::string prepareCall();
  std::string call(int k) const;
  std::string addIdentity(const Value &value);
  Lines assignment(const Value &value);
  Lines use();
  void addCaller();

  const Plan &plan;
  std::string suffix, function;
  ResultType type;
  /// The argument of the call, and the length that it gives to characters.
  int seed;
  Number length;

  Scope module, caller;
  /// External functions and submodules.
  Lines units;
  std::string callee;
  unsigned verifiers = 0;
};

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_CASE_H
