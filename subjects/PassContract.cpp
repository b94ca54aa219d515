#include "subjects/PassContract.h"
#include "subjects/Pipeline.h"
#include "subjects/contracts/AbstractResult.h"
#include "subjects/contracts/Names.h"
#include "subjects/contracts/TargetRewrite.h"

using namespace llvm;

namespace firfuzz {

static SmallVector<std::string, 2> spellFold(StringRef options) {
  if (!options.empty())
    return {"fold" + options.str()};
  return {"canonicalize{enable-patterns=none region-simplify=disabled}",
          "canonicalize{enable-patterns=none region-simplify=false}"};
}

static PassContract alsoFolds(StringRef pass) {
  return {.pass = pass, .folding = PassContract::Besides};
}

static const PassContract table[] = {
    {.pass = "abstract-result",
     .rewrite = abstractResultRewrite,
     .spellings = spellAbstractResult,
     .hasOwnPass = true,
     .isCapturePoint = true},
    // It adds the calls that make trampolines.
    {.pass = "boxed-procedure",
     .scope = Scope::Unknown,
     .unboxesProcedures = true},
    {.pass = "canonicalize",
     .folding = PassContract::Always,
     .usesPatterns = true},
    {.pass = "codegen",
     .folding = PassContract::Besides,
     .generatesCode = true},
    {.pass = "compiler-generated-names", .newNames = assemblerNames},
    {.pass = "external-name-interop", .newNames = externalNames},
    {.pass = "fold",
     .folding = PassContract::Always,
     .spellings = spellFold,
     .hasOwnPass = true},
    {.pass = "inline",
     .folding = PassContract::Besides,
     .usesPatterns = true,
     .withoutFolding = "inline{default-pipeline=''}"},
    {.pass = "remove-dead-values", .specializesCallees = true},
    {.pass = "sccp",
     .specializesCallees = true,
     .folding = PassContract::OnTrial},
    {targetRewrite},

    // These change bodies alone.
    {"affine-data-copy-generate"},
    {"affine-loop-coalescing"},
    {"affine-loop-fusion"},
    {"affine-loop-invariant-code-motion"},
    {"affine-loop-normalize"},
    {"affine-loop-tile"},
    {"affine-loop-unroll"},
    {"affine-loop-unroll-jam"},
    {"affine-parallelize"},
    {"affine-raise-from-memref"},
    {"affine-scalrep"},
    {"affine-super-vectorize"},
    {"annotate-constant"},
    {"arith-emulate-unsupported-floats"},
    {"arith-unsigned-when-equivalent"},
    {"buffer-hoisting"},
    {"buffer-loop-hoisting"},
    {"bufferization-lower-deallocations"},
    {"bufferize-hlfir"},
    {"cfg-conversion"},
    {"cg-rewrite"},
    {"character-conversion"},
    {"constant-argument-globalisation-opt"},
    {"control-flow-sink"},
    {"convert-cf-to-llvm"},
    {"convert-complex-pow"},
    {"convert-hlfir-to-fir"},
    {"convert-scf-to-cf"},
    {"cse"},
    {"demote-affine"},
    {"eliminate-empty-tensors"},
    {"expand-realloc"},
    {"fir-add-alias-tags"},
    {"fir-assumed-rank-op"},
    {"fir-memref-dataflow-opt"},
    {"fir-polymorphic-op"},
    {"fir-to-llvm-ir"},
    {"fir-to-scf"},
    {"flang-licm"},
    {"function-attr"},
    {"hlfir-expression-simplification"},
    {"inline-elementals"},
    {"inline-hlfir-assign"},
    {"inline-hlfir-copy-in"},
    {"lift-cf-to-scf"},
    {"llvm-add-comdats"},
    {"loop-invariant-code-motion"},
    {"loop-invariant-subset-hoisting"},
    {"loop-versioning"},
    {"lower-hlfir-intrinsics"},
    {"lower-hlfir-ordered-assignments"},
    {"lower-repack-arrays"},
    {"math-extend-to-supported-types"},
    {"mem2reg"},
    {"memory-allocation-opt"},
    {"memref-expand"},
    {"one-shot-bufferize"},
    {"opt-bufferization"},
    {"optimize-allocation-liveness"},
    {"optimize-array-repacking"},
    {"ownership-based-buffer-deallocation"},
    {"promote-buffers-to-stack"},
    {"promote-to-affine"},
    {"propagate-fortran-attrs"},
    {"reconcile-unrealized-casts"},
    {"reify-result-shapes"},
    {"scf-for-loop-range-folding"},
    {"scf-for-loop-specialization"},
    {"scf-forall-to-for"},
    {"scf-forall-to-parallel"},
    {"scf-parallel-for-to-nested-fors"},
    {"scf-parallel-loop-fusion"},
    {"scf-parallel-loop-specialization"},
    {"scf-parallel-loop-tiling"},
    {"set-runtime-call-attrs"},
    {"simplify-fir-operations"},
    {"simplify-hlfir-intrinsics"},
    {"simplify-intrinsics"},
    {"simplify-region-lite"},
    {"sroa"},
    {"stack-arrays"},
    {"stack-reclaim"},
    {"strip-debuginfo"},
    {"symbol-dce"},
    {"topological-sort"},
    {"vscale-attr"},

    // So do these, which fold as they go.
    alsoFolds("affine-expand-index-ops"),
    alsoFolds("affine-expand-index-ops-as-affine"),
    alsoFolds("affine-fold-memref-alias-ops"),
    alsoFolds("affine-simplify-min-max"),
    alsoFolds("affine-simplify-structures"),
    alsoFolds("arith-emulate-wide-int"),
    alsoFolds("arith-expand"),
    alsoFolds("arith-int-range-narrowing"),
    alsoFolds("buffer-deallocation-simplification"),
    alsoFolds("convert-arith-to-llvm"),
    alsoFolds("convert-complex-to-llvm"),
    alsoFolds("convert-complex-to-standard"),
    alsoFolds("convert-index-to-llvm"),
    alsoFolds("convert-math-to-funcs"),
    alsoFolds("convert-math-to-llvm"),
    alsoFolds("convert-vector-to-llvm"),
    alsoFolds("convert-vector-to-scf"),
    alsoFolds("expand-strided-metadata"),
    alsoFolds("flang-algebraic-simplification"),
    alsoFolds("flatten-memref"),
    alsoFolds("fold-memref-alias-ops"),
    alsoFolds("fold-tensor-subset-ops"),
    alsoFolds("int-range-optimizations"),
    alsoFolds("lower-affine"),
    alsoFolds("lower-vector-mask"),
    alsoFolds("lower-vector-multi-reduction"),
    alsoFolds("lower-vector-to-from-elements-to-shuffle-tree"),
    alsoFolds("math-expand-ops"),
    alsoFolds("math-sincos-fusion"),
    alsoFolds("math-uplift-to-fma"),
    alsoFolds("resolve-ranked-shaped-type-result-dims"),
    alsoFolds("resolve-shaped-type-result-dims"),
    alsoFolds("scf-for-loop-canonicalization"),
    alsoFolds("scf-for-loop-peeling"),
    alsoFolds("scf-for-to-while"),

    {.pass = "convert-func-to-llvm", .scope = Scope::Interface},
    {.pass = "convert-to-llvm", .scope = Scope::Interface},
    {.pass = "cuf-add-constructor", .scope = Scope::Interface},
    {.pass = "cuf-device-global", .scope = Scope::Interface},
    {.pass = "cuf-transform-device-func", .scope = Scope::Interface},
    {.pass = "duplicate-function-elimination", .scope = Scope::Interface},
    {.pass = "finalize-memref-to-llvm", .scope = Scope::Interface},
    {.pass = "normalize-memrefs", .scope = Scope::Interface},
    {.pass = "omp-function-filtering", .scope = Scope::Interface},
    {.pass = "symbol-privatize", .scope = Scope::Interface},
};

const PassContract &contractOf(StringRef step) {
  static const PassContract none{.scope = Scope::Unknown};
  const PassContract *row =
      std::ranges::find(table, Pipeline::passOf(step), &PassContract::pass);
  return row == std::end(table) ? none : *row;
}

Scope scopeOf(StringRef step) {
  StringRef anchor = step.split('(').first;
  if (anchor == step || anchor.contains('{'))
    return contractOf(step).scope;
  std::optional<Pipeline> nested = expectedToOptional(
      Pipeline::parse(step.drop_front(anchor.size() + 1).drop_back()));
  return nested ? nested->scope() : Scope::Unknown;
}

const PassContract *findRewriteIn(StringRef text) {
  for (const PassContract &row : table)
    if (row.rewrite && text.contains(row.pass))
      return &row;
  return nullptr;
}

} // namespace firfuzz
