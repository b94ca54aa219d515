// The places in a module where the abstract-result rewrite can go wrong. Each
// function makes a fault out of a change, and applies it at every such place,
// as a faulty pass would. A change returns whether it applied.

#ifndef FIRFUZZ_TESTS_FAULTS_SITES_H
#define FIRFUZZ_TESTS_FAULTS_SITES_H

#include "passes/abstract-result/Abi.h"
#include "passes/abstract-result/Memory.h"
#include "tests/faults/Fault.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace firfuzz {

using abstract_result::MemoryBuilder;
using abstract_result::Passing;

constexpr llvm::StringLiteral asBox = "abstract-result{abstract-result-as-box}";

/// An op of the output, with a builder placed before it.
struct Site {
  mlir::Operation *op;
  /// The result that the function or call had in the input.
  mlir::Type result;
  MemoryBuilder builder;

  /// The operand of a call that is its hidden argument.
  mlir::OpOperand &buffer() const;
  /// The function that a return is in, and that function's hidden argument.
  mlir::func::FuncOp function() const;
  mlir::Value hidden() const { return function().getArgument(0); }
};
using Change = bool (*)(Site &);

/// Each `func.func` that was rewritten.
Fault::Plant atFunctions(Change change, Passing passing = Passing::Hidden);
/// Each return of such a function.
Fault::Plant atReturns(Change change, Passing passing = Passing::Hidden);
/// Each call that was rewritten.
Fault::Plant atCalls(Change change, Passing passing = Passing::Hidden);
/// Each `fir.copy` and `llvm.intr.memmove` that the pass added.
Fault::Plant atCopies(Change change);
/// Each op of the output.
Fault::Plant afterPass(Change change);
/// Each op of the input, so that the pass misreads the program.
Fault::Plant beforePass(Change change);

} // namespace firfuzz

#endif // FIRFUZZ_TESTS_FAULTS_SITES_H
