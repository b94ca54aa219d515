// A dialect plugin. It brings a dialect, and a wrong pattern for
// `canonicalize`.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

using namespace mlir;

namespace {

/// max(x, 1) -> x, which is wrong for zero.
struct MaxWithOne : OpRewritePattern<arith::MaxUIOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::MaxUIOp op,
                                PatternRewriter &rewriter) const override {
    if (!matchPattern(op.getRhs(), m_One()))
      return failure();
    rewriter.replaceOp(op, op.getLhs());
    return success();
  }
};

struct OwnDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OwnDialect)

  explicit OwnDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<OwnDialect>()) {
    allowUnknownOperations();
  }

  static StringRef getDialectNamespace() { return "my"; }
  void getCanonicalizationPatterns(RewritePatternSet &patterns) const override {
    patterns.add<MaxWithOne>(getContext());
  }
};

} // namespace

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "my", "1", [](DialectRegistry *registry) {
            registry->insert<OwnDialect>();
            registry->addExtension(
                +[](MLIRContext *context, arith::ArithDialect *) {
                  context->loadDialect<OwnDialect>();
                });
          }};
}
