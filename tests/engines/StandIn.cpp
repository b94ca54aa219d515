// Stands in for a Flang developer's AbstractResult.cpp. It joins Flang as that
// file does, rewrites nothing, and fails an assertion on an array result.

#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "flang/Optimizer/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace fir {
#define GEN_PASS_DEF_ABSTRACTRESULTOPT
#include "flang/Optimizer/Transforms/Passes.h.inc"
} // namespace fir

namespace {

struct StandIn : fir::impl::AbstractResultOptBase<StandIn> {
  using AbstractResultOptBase::AbstractResultOptBase;

  void runOnOperation() override {
    if (auto function = mlir::dyn_cast<mlir::func::FuncOp>(getOperation()))
      for (mlir::Type type : function.getResultTypes())
        assert(!mlir::isa<fir::SequenceType>(type) && "stand-in has no arrays");
  }
};

} // namespace
