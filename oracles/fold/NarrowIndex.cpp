#include "oracles/fold/NarrowIndex.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/IR/AttrTypeSubElements.h"

using namespace mlir;

namespace firfuzz {

static bool isIndexOp(Operation *op) {
  return isa_and_present<index::IndexDialect>(op->getDialect());
}

static bool fitsAnyIndex(Operation *op) {
  auto typesAre = [&](bool (Type::*test)() const) {
    auto passes = [&](Type type) { return (type.*test)(); };
    return llvm::all_of(op->getOperandTypes(), passes) &&
           llvm::all_of(op->getResultTypes(), passes);
  };
  if (isIndexOp(op) ||
      isa<func::FuncOp, func::ReturnOp, arith::SelectOp, arith::ConstantOp>(op))
    return typesAre(&Type::isIntOrIndexOrFloat);
  return op->hasTrait<OpTrait::Elementwise>() && typesAre(&Type::isIntOrFloat);
}

static bool allFitAnyIndex(Operation *function) {
  auto visit = [](Operation *op) {
    return fitsAnyIndex(op) ? WalkResult::advance() : WalkResult::interrupt();
  };
  return !function->walk(visit).wasInterrupted();
}

bool computesWithAnyIndex(Operation *function) {
  return allFitAnyIndex(function) &&
         llvm::any_of(function->getRegion(0).getOps(),
                      [](Operation &op) { return isIndexOp(&op); });
}

OwningOpRef<ModuleOp> withNarrowIndex(Operation *function) {
  if (!allFitAnyIndex(function))
    return nullptr;
  OwningOpRef<ModuleOp> module = ModuleOp::create(function->getLoc());
  module->push_back(function->clone());
  auto narrow = IntegerType::get(function->getContext(), 32);
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](IndexType) { return narrow; });
  replacer.addReplacement([&](IntegerAttr number) {
    return number.getType().isIndex()
               ? IntegerAttr::get(narrow, number.getValue().trunc(32))
               : number;
  });
  replacer.recursivelyReplaceElementsIn(*module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return module;
}

} // namespace firfuzz
