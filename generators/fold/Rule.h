// A rule is one way to compute a value. To generate a new op, add a row to the
// table of its dialect, beside the ops that it folds with.

#ifndef FIRFUZZ_GENERATORS_FOLD_RULE_H
#define FIRFUZZ_GENERATORS_FOLD_RULE_H

#include "mlir/IR/Value.h"

namespace firfuzz::foldgen {

class Builder;

/// A set of types: some kinds of element, in one or both forms.
enum Types : unsigned {
  Bool = 1,
  /// Wider than one bit.
  Wide = 2,
  Index = 4,
  Real = 8,
  Complex = 16,
  Scalar = 32,
  Vector = 64,

  Fixed = Bool | Wide,
  Integer = Fixed | Index,
  Number = Integer | Real,
  Lanes = Scalar | Vector,
  Any = Number | Complex | Lanes,
};

bool contains(unsigned types, mlir::Type type);

struct Rule {
  /// Its feature, and for most the op to make.
  llvm::StringLiteral name;
  /// The Types that it can give.
  unsigned gives;
  /// Gives a value of that type. It may decline, by returning null.
  mlir::Value (*make)(Builder &, llvm::StringRef name, mlir::Type);
};

using Rules = llvm::ArrayRef<Rule>;

// A program takes runs of neighbours from these tables.
Rules integerRules();
Rules castRules();
Rules floatRules();
Rules indexRules();
Rules complexRules();
Rules structuredRules();
Rules branchRules();
Rules affineRules();
Rules vectorRules();
Rules memoryRules();
Rules firRules();
Rules severalResultRules();
Rules severalFirResultRules();

} // namespace firfuzz::foldgen

#endif // FIRFUZZ_GENERATORS_FOLD_RULE_H
