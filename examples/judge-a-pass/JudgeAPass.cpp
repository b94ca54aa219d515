// Runs one of firfuzz's passes on a program, and then judges a pass of its own.

#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "oracles/Check.h"
#include "passes/Passes.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;

/// Swaps the operands of binary ops, which is right for only some of them.
struct SwapPass : PassWrapper<SwapPass, OperationPass<>> {
  StringRef getArgument() const override { return "swap"; }
  void runOnOperation() override {
    getOperation()->walk([](Operation *op) {
      if (op->getNumOperands() == 2)
        op->setOperands({op->getOperand(1), op->getOperand(0)});
    });
  }
};

constexpr char program[] = R"(
  func.func @add(%x: i32, %y: i32) -> i32 {
    %r = arith.addi %x, %y : i32
    return %r : i32
  }
  func.func @subtract(%x: i32, %y: i32) -> i32 {
    %r = arith.subi %x, %y : i32
    return %r : i32
  }
  func.func private @make() -> !fir.array<4xf32>
)";

int main() {
  llvm::ExitOnError check;
  std::unique_ptr<MLIRContext> context = firfuzz::createContext();
  auto module = check(firfuzz::parseSource({"program", program}, *context));

  PassManager passes(context.get());
  passes.addPass(firfuzz::createAbstractResultPass());
  if (failed(passes.run(*module)))
    return 1;
  llvm::outs() << firfuzz::printed(*module) << "\n";

  PassRegistration<SwapPass>();
  auto checker = check(firfuzz::Checker::create({.passes = "swap"}, *context));
  for (const firfuzz::Judgement &judgement : checker.check(*module))
    for (const firfuzz::FunctionVerdict &function : judgement.functions())
      llvm::outs() << function.name << ": " << nameOf(function.verdict) << "\n";
}
