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
    {.pass = "remove-dead-values",
     .specializesCallees = true,
     .folding = PassContract::Besides,
     .usesPatterns = true,
     .withoutFolding = "remove-dead-values{canonicalize=false}"},
    {.pass = "sccp",
     .specializesCallees = true,
     .folding = PassContract::OnTrial},
    {targetRewrite},

    // The analysis of ranges follows the calls of private functions.
    {.pass = "arith-int-range-narrowing",
     .specializesCallees = true,
     .folding = PassContract::Besides},
    {.pass = "arith-unsigned-when-equivalent", .specializesCallees = true},
    {.pass = "int-range-optimizations",
     .specializesCallees = true,
     .folding = PassContract::Besides},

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
    {"buffer-hoisting"},
    {"buffer-loop-hoisting"},
    {"bufferize-hlfir"},
    {"cfg-conversion"},
    {"control-flow-sink"},
    {"convert-cf-to-llvm"},
    {"convert-complex-pow"},
    {"convert-hlfir-to-fir"},
    {"convert-scf-to-cf"},
    {"cse"},
    {"eliminate-empty-tensors"},
    {"fir-add-alias-tags"},
    {"fir-memref-dataflow-opt"},
    {"fir-polymorphic-op"},
    {"fir-to-scf"},
    {"flang-licm"},
    {"function-attr"},
    {"lift-cf-to-scf"},
    {"llvm-add-comdats"},
    {"loop-invariant-code-motion"},
    {"loop-invariant-subset-hoisting"},
    {"loop-versioning"},
    {"lower-hlfir-ordered-assignments"},
    {"math-extend-to-supported-types"},
    {"mem2reg"},
    {"memory-allocation-opt"},
    {"optimize-allocation-liveness"},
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
    alsoFolds("arith-expand"),
    alsoFolds("buffer-deallocation-simplification"),
    alsoFolds("bufferization-lower-deallocations"),
    alsoFolds("cg-rewrite"),
    alsoFolds("character-conversion"),
    alsoFolds("constant-argument-globalisation-opt"),
    alsoFolds("convert-arith-to-llvm"),
    alsoFolds("convert-complex-to-llvm"),
    alsoFolds("convert-complex-to-standard"),
    alsoFolds("convert-index-to-llvm"),
    alsoFolds("convert-math-to-funcs"),
    alsoFolds("convert-math-to-llvm"),
    alsoFolds("convert-vector-to-llvm"),
    alsoFolds("convert-vector-to-scf"),
    alsoFolds("demote-affine"),
    alsoFolds("expand-realloc"),
    alsoFolds("expand-strided-metadata"),
    alsoFolds("fir-assumed-rank-op"),
    alsoFolds("fir-to-llvm-ir"),
    alsoFolds("flang-algebraic-simplification"),
    alsoFolds("flatten-memref"),
    alsoFolds("fold-memref-alias-ops"),
    alsoFolds("fold-tensor-subset-ops"),
    alsoFolds("hlfir-expression-simplification"),
    alsoFolds("inline-elementals"),
    alsoFolds("inline-hlfir-assign"),
    alsoFolds("inline-hlfir-copy-in"),
    alsoFolds("lower-affine"),
    alsoFolds("lower-hlfir-intrinsics"),
    alsoFolds("lower-repack-arrays"),
    alsoFolds("lower-vector-mask"),
    alsoFolds("lower-vector-multi-reduction"),
    alsoFolds("lower-vector-to-from-elements-to-shuffle-tree"),
    alsoFolds("math-expand-ops"),
    alsoFolds("math-sincos-fusion"),
    alsoFolds("math-uplift-to-fma"),
    alsoFolds("memref-expand"),
    alsoFolds("opt-bufferization"),
    alsoFolds("optimize-array-repacking"),
    alsoFolds("resolve-ranked-shaped-type-result-dims"),
    alsoFolds("resolve-shaped-type-result-dims"),
    alsoFolds("scf-for-loop-canonicalization"),
    alsoFolds("scf-for-loop-peeling"),
    alsoFolds("scf-for-to-while"),
    alsoFolds("simplify-fir-operations"),
    alsoFolds("simplify-hlfir-intrinsics"),

    // These give some functions other arguments or results.
    {.pass = "arith-emulate-wide-int",
     .folding = PassContract::Besides,
     .scope = Scope::Unknown},
    {.pass = "one-shot-bufferize",
     .signatureOption = "bufferize-function-boundaries"},
    {.pass = "ownership-based-buffer-deallocation",
     .signatureOption = "private-function-dynamic-ownership"},

    {.pass = "convert-func-to-llvm", .scope = Scope::Interface},
    {.pass = "convert-to-llvm", .scope = Scope::Interface},
    {.pass = "cuf-add-constructor", .scope = Scope::Interface},
    {.pass = "cuf-device-global", .scope = Scope::Interface},
    {.pass = "cuf-transform-device-func", .scope = Scope::Interface},
    {.pass = "duplicate-function-elimination", .scope = Scope::Interface},
    {.pass = "finalize-memref-to-llvm",
     .folding = PassContract::Besides,
     .scope = Scope::Interface},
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
  if (anchor == step || anchor.contains('{')) {
    const PassContract &contract = contractOf(step);
    StringRef option = contract.signatureOption;
    return !option.empty() && step.contains(option) ? Scope::Unknown
                                                    : contract.scope;
  }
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
