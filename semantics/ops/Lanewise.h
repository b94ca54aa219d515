// Ops that compute each lane of a result from the same lane of their operands.
// A scalar is one lane.

#ifndef FIRFUZZ_SEMANTICS_OPS_LANEWISE_H
#define FIRFUZZ_SEMANTICS_OPS_LANEWISE_H

#include "semantics/interpreter/Machine.h"
#include "semantics/interpreter/OpTable.h"
#include "semantics/terms/Float.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace firfuzz {

/// The format of a float type, or of its lanes or parts.
const Float::Format &formatOf(Machine &m, mlir::Type type);

/// The value of an integer, float or dense attribute.
Datum constantOf(Machine &m, mlir::Attribute attribute);

/// Whether `op` has fast-math flags.
bool hasFastMath(mlir::Operation *op);

/// One lane of an op. Its result is poison where any operand's lane is, and
/// where the op's formula adds to that.
struct Lane {
  Machine &m;
  mlir::Type operandType, resultType;
  llvm::ArrayRef<const Scalar *> operands;
  Scalar result;
  /// Set by a formula whose result libraries round in different ways.
  bool isApproximate = false;

  const Term &operator[](unsigned index) const { return operands[index]->bits; }
  /// An operand as a float of the first operand's type.
  Float real(unsigned index) const {
    return {formatOf(m, operandType), (*this)[index]};
  }
  unsigned resultWidth() const { return m.widthOf(resultType); }
  const Float::Format &resultFormat() const { return formatOf(m, resultType); }

  void poisonIf(const Term &condition) { result.poisonIf(condition); }
  void unspecifiedIf(const Term &condition) {
    result.unspecified |= !condition.isFalse();
  }
};

using LaneFormula = llvm::function_ref<Term(Lane &)>;

/// Sets one result of `op`, whose operands all have as many lanes as it has.
void runLanewise(Machine &m, mlir::Operation *op, LaneFormula formula,
                 unsigned resultNumber = 0);

inline Term toBits(Term term) { return term; }
inline Term toBits(Float value) { return std::move(value.bits); }

/// Adds a row for `Op`, given a lambda for each of its results. A lambda takes
/// a `Lane &` and perhaps the op, and returns a Term or a Float.
template <typename Op, typename... Formulas>
void addLanewise(OpTable &table, Formulas...) {
  table.add<Op>([](Machine &m, Op op) {
    unsigned resultNumber = 0;
    (runLanewise(
         m, op,
         [&](Lane &x) {
           if constexpr (std::is_invocable_v<Formulas, Lane &>)
             return toBits(Formulas()(x));
           else
             return toBits(Formulas()(x, op));
         },
         resultNumber++),
     ...);
  });
}

/// Sets `result` to `count` lanes that hold the bits of `source`, with the
/// first lane lowest on both sides.
void reinterpretLanes(Machine &m, mlir::Value source, mlir::Value result,
                      size_t count);

// Formulas that several dialects share.

/// Undefined unless x[0] can be divided by x[1].
void requireUnsignedDivision(Lane &x);
void requireSignedDivision(Lane &x);
Term unsignedCeilDivision(Lane &x);
Term signedRemainder(Lane &x);
/// x[1], having made the result poison if that is the width or more.
const Term &shiftAmount(Lane &x);
Term compare(mlir::arith::CmpIPredicate predicate, const Term &a,
             const Term &b);
Term compare(mlir::arith::CmpFPredicate predicate, const Float &a,
             const Float &b);
/// Of x[0] and x[1], which may be addresses.
Term compareIntegers(mlir::arith::CmpIPredicate predicate, Lane &x);
/// The nearest integer towards zero that the type has, and zero for a NaN.
Term saturate(const Float &real, unsigned width, bool isSigned);
/// Libraries differ in the last bits, but agree on a function of zero.
Float callLibm(Lane &x, llvm::StringRef name);

enum class Extreme { Min, Max };
/// A NaN if either is one, and -0 is below +0.
Float extremum(Extreme which, const Float &a, const Float &b);
/// The other if either is a NaN, and either zero of two.
Float extremeNumber(Extreme which, Lane &x);

/// A complex number to the power of another or of an integer, as `op` has it.
llvm::SmallVector<Scalar, 2> complexPower(Machine &m, mlir::Operation *op,
                                          mlir::ValueRange operands);

/// One step of a reduction over values of `type`.
Scalar combine(Machine &m, mlir::arith::AtomicRMWKind kind, mlir::Type type,
               const Scalar &a, const Scalar &b);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_LANEWISE_H
