// Builds a function from its results down: asked for a value of some type, it
// reuses one, makes a constant or an argument, or applies a rule, which asks
// for its operands in turn.

#ifndef FIRFUZZ_GENERATORS_FOLD_BUILDER_H
#define FIRFUZZ_GENERATORS_FOLD_BUILDER_H

#include "generators/Generator.h"
#include "generators/fold/Rule.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"

namespace firfuzz::foldgen {

using Values = llvm::SmallVector<mlir::Value, 4>;
using TypeList = llvm::SmallVector<mlir::Type, 4>;
using Shape = llvm::SmallVector<int64_t, 4>;

/// What one function is made of. It is little, so that ops meet their kin and
/// types recur, and so that a shallow fault does not hide a deep one.
struct Style {
  llvm::SmallVector<const Rule *, 16> rules;
  /// Scalar types.
  TypeList elements;
  /// Of most vectors. Empty if only rules that need a vector get one.
  Shape shape;
  /// Of eight leaves, how many are constants.
  unsigned constants = 0;
  bool poison = false, flags = false, fastMath = false;
  /// If set, it is asked for each leaf first, and may decline with null.
  mlir::Value (*leaf)(Builder &, mlir::Type) = nullptr;
};

/// Adds a few neighbouring rules of `table`.
void addRun(Style &style, Rules table, Choices &choices);
/// Chooses the rest of a style that has its rules. Stock `fir-opt` lacks `ub`.
void completeStyle(Style &style, mlir::MLIRContext &context, Choices &choices,
                   bool isForMlirOpt);

class Builder : public mlir::OpBuilder {
public:
  Builder(Program &program, Choices &choices, const Style &style);

  /// Adds a function to the module. A `first` type is that of its first result.
  mlir::func::FuncOp buildFunction(unsigned maxRules, mlir::Type first = {});
  /// The same for a function that `fill` writes, giving its first results.
  mlir::func::FuncOp buildStatements(unsigned maxRules,
                                     llvm::function_ref<Values()> fill);
  mlir::Block &entry() { return function.front(); }

  // Types.

  /// One of the given Types, from the style if it has one.
  mlir::Type type(unsigned types);
  /// A scalar of `kinds` that passes `test`, from the style if it has one.
  mlir::Type element(unsigned kinds, llvm::function_ref<bool(mlir::Type)> test);
  /// A few types for the results of one op. One of them is `wanted`.
  TypeList typesAround(mlir::Type wanted);

  // Values.

  mlir::Value value(mlir::Type type);
  Values values(mlir::TypeRange types);
  /// Another operand for an op that has `first`: often the same, a part of it,
  /// a twin of it, or a constant.
  mlir::Value partner(mlir::Value first);
  /// A value to branch on, which would be undefined for poison. So it seldom
  /// brings any.
  mlir::Value control(mlir::Type type);
  /// An `i1`, often the one that was last branched on.
  mlir::Value condition();
  void branchesOn(mlir::Value condition) { lastCondition = condition; }
  /// Operands for a terminator: often repeated, or taken from `usual`, whether
  /// in place or not.
  Values forwarded(mlir::TypeRange types, mlir::ValueRange usual = {});
  /// A value that takes no rule: a constant, an argument or one made before.
  mlir::Value leaf(mlir::Type type);
  mlir::Value argument(mlir::Type type);
  mlir::Value newArgument(mlir::Type type) {
    return entry().addArgument(type, getUnknownLoc());
  }
  /// Lets later ops use a number or a vector that no rule gave.
  void offer(mlir::Value value) { visible.push_back(value); }

  /// Mostly a boundary value. See Constants.cpp.
  mlir::Value constant(mlir::Type type);
  llvm::APInt integerBits(unsigned width);
  /// The same number in every lane.
  mlir::Value integer(mlir::Type type, const llvm::APInt &value);
  mlir::Value integer(mlir::Type type, int64_t value);
  mlir::Value index(int64_t value) { return integer(getIndexType(), value); }
  /// From 0 to `mask`, which is one less than a power of two.
  mlir::Value small(mlir::Type type, int64_t mask);

  // Ops.

  template <typename Op, typename... Arguments>
  Op make(Arguments &&...arguments) {
    return Op::create(*this, getUnknownLoc(),
                      std::forward<Arguments>(arguments)...);
  }
  /// Makes an op by name, with such flags as it takes and the style allows.
  mlir::Operation *apply(llvm::StringRef name, mlir::TypeRange results,
                         mlir::ValueRange operands,
                         llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
  mlir::Value compute(llvm::StringRef name, mlir::Type type,
                      mlir::ValueRange operands) {
    return apply(name, type, operands)->getResult(0);
  }
  /// One of `values` that has `type`, or null.
  mlir::Value oneOf(mlir::ValueRange values, mlir::Type type);

  /// A new last block of `region`. The insertion point stays.
  mlir::Block *addBlock(mlir::Region &region, mlir::TypeRange arguments = {});
  /// Empties `block` and calls `fill` there. What it makes is visible only
  /// meanwhile.
  void inside(mlir::Block *block, llvm::function_ref<void()> fill);
  /// Fills the block of `region`, adding one if need be, and ends it with the
  /// named terminator of `forwarded` operands.
  void yieldFrom(mlir::Region &region, llvm::StringRef terminator,
                 mlir::TypeRange types, mlir::ValueRange usual = {});

  Program &program;
  Choices &choices;
  const Style &style;

private:
  mlir::Value applyRule(const Rule &rule, mlir::Type type);
  mlir::Value twin(mlir::Value value);
  mlir::Attribute number(mlir::Type type);

  mlir::func::FuncOp function;
  /// The values that dominate the insertion point and may be used again.
  llvm::SmallVector<mlir::Value, 32> visible;
  mlir::Value lastCondition;
  llvm::APInt lastInteger;
  unsigned rulesLeft = 0, depth = 0;
  /// Whether the value at hand is for `control`.
  bool steering = false;
};

/// Every scalar type that programs use, the simplest first.
TypeList allElements(mlir::MLIRContext *context);

/// `element` in the form of `type`: a scalar, or a vector of the same shape.
mlir::Type like(mlir::Type type, mlir::Type element);
/// The bits in a number or in a lane. `index` has 64.
unsigned widthOf(mlir::Type type);

} // namespace firfuzz::foldgen

#endif // FIRFUZZ_GENERATORS_FOLD_BUILDER_H
