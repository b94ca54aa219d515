// What fast-math flags and math libraries leave open of a float, and what not.
//
// A value is always computed strictly. Where others are right too it is marked
// as unspecified, with a generous bound on their distance if one is known. A
// flag that only the output has leaves nothing open: the op is run both
// strictly and in another way that the flag allows, and each has to refine.

#ifndef FIRFUZZ_SEMANTICS_OPS_FASTMATH_H
#define FIRFUZZ_SEMANTICS_OPS_FASTMATH_H

#include "semantics/ops/Lanewise.h"

namespace firfuzz {

/// One lane of an op whose first operand is a float.
Scalar runFloatLane(mlir::Operation *op, Lane x, LaneFormula formula,
                    size_t lane);

using FloatFormula = llvm::function_ref<llvm::SmallVector<Term, 2>(
    llvm::ArrayRef<Float> operands)>;

/// The results of an op on all lanes of its operands at once, which are floats
/// of one format. Unless it `isExact`, algorithms differ in their rounding.
llvm::SmallVector<Scalar, 2> runOnFloats(Machine &m, mlir::Operation *op,
                                         const Float::Format &format,
                                         llvm::ArrayRef<Scalar> operands,
                                         bool isExact, FloatFormula formula);

/// `lane`, or poison if the flags of `op` rule it out. It has the type of the
/// one result of `op`.
Scalar underFastMath(Machine &m, mlir::Operation *op, Scalar lane);

/// Applies the flags of a call to the result that it has.
void applyFastMathToResult(Machine &m, mlir::Operation *op);

/// `datum`, which its users may not regroup with the op that computed it.
Datum withoutRegrouping(Machine &m, const Datum &datum);

/// Whether a constant has so few digits that sums and products of such are
/// exact.
bool isRound(const Float &real);

/// Whether two constants differ by more than is open of them.
bool areApart(const Float::Format &format, const Scalar &a, const Scalar &b);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_FASTMATH_H
