// The procedures of Flang's runtime whose meaning is known. To add one, add a
// row in the file of its kind. All others are events.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_RUNTIME_H
#define FIRFUZZ_SEMANTICS_RUNTIME_RUNTIME_H

#include "semantics/runtime/Array.h"
#include "llvm/ADT/StringMap.h"

namespace firfuzz::semantics {

/// The results of the call, or nothing if it has no row.
std::optional<Data> callRuntime(Execution &e, mlir::StringAttr name,
                                const CallSite &site);
/// Whether a procedure computes, and makes no event, so that a pass may add,
/// drop or inline a call of it and still be judged.
bool isComputedByRuntime(llvm::StringRef name);

/// One call, whose arguments are numbered from zero.
class RuntimeCall {
public:
  RuntimeCall(Execution &e, mlir::StringAttr name, const CallSite &site)
      : e(e), name(name), site(site), arguments(e.machine.get(site.arguments)) {
  }

  const Scalar &scalar(unsigned index) const;
  /// An integer widened to 64 bits.
  Scalar integer(unsigned index) const;
  /// The value that an integer has on this path.
  int64_t number(unsigned index) const;
  bool flag(unsigned index) const { return number(index); }
  /// Whether a descriptor or a pointer is not null.
  bool has(unsigned index) const;
  /// A descriptor, whether it is passed as a value or by its address.
  Descriptor descriptor(unsigned index) const;
  Array array(unsigned index) const { return {e, descriptor(index)}; }
  std::optional<Array> optionalArray(unsigned index) const;
  /// An integer of the kind that an argument gives.
  mlir::Type integerType(unsigned kindIndex) const;
  /// A string of `kind`, from its address and its length.
  Array string(unsigned index, unsigned lengthIndex, unsigned kind) const;
  /// The number at the end of the name.
  unsigned kindInName() const { return name.strref().back() - '0'; }

  mlir::Type resultType() const;
  /// An integer is fitted to the result.
  void setResult(const Datum &value);
  /// Returns a new scalar's value, and frees it.
  void returnValueOf(const Array &scalar);
  /// Hands a new array over to the descriptor that the first argument points
  /// to.
  void returnArray(const Array &array);

  Execution &e;
  mlir::StringAttr name;
  const CallSite &site;
  Data arguments, results;
};

class RuntimeTable {
public:
  using Meaning = void (*)(RuntimeCall &);
  struct Row {
    unsigned argumentCount;
    Meaning meaning;
  };

  static const RuntimeTable &get();

  /// `name` lacks `_FortranA`. If it ends in `*` it is that of a family, whose
  /// members add types and kinds as in `SumReal4`. A call with another count of
  /// arguments stays an event.
  void add(llvm::StringRef name, unsigned argumentCount, Meaning meaning) {
    rows[name] = {argumentCount, meaning};
  }
  const Row *find(llvm::StringRef name) const;

private:
  llvm::StringMap<Row> rows;
};

// One for each file that has rows.
void addAllocationCalls(RuntimeTable &table);
void addAssignmentCalls(RuntimeTable &table);
void addCharacterCalls(RuntimeTable &table);
void addDerivedTypeCalls(RuntimeTable &table);
void addInquiryCalls(RuntimeTable &table);
void addIoCalls(RuntimeTable &table);
void addReductionCalls(RuntimeTable &table);
void addTemporaryCalls(RuntimeTable &table);
void addTransformationCalls(RuntimeTable &table);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_RUNTIME_H
