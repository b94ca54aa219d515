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
    {"affine-expand-index-ops"},
    {"affine-loop-coalescing"},
    {"affine-loop-fusion"},
    {"affine-loop-invariant-code-motion"},
    {"affine-loop-normalize"},
    {"affine-loop-tile"},
    {"affine-loop-unroll"},
    {"affine-loop-unroll-jam"},
    {"affine-scalrep"},
    {"affine-simplify-structures"},
    {"annotate-constant"},
    {"arith-expand"},
    {"arith-int-range-narrowing"},
    {"arith-unsigned-when-equivalent"},
    {"bufferize-hlfir"},
    {"cfg-conversion"},
    {"cg-rewrite"},
    {"character-conversion"},
    {"constant-argument-globalisation-opt"},
    {"control-flow-sink"},
    {"convert-arith-to-llvm"},
    {"convert-cf-to-llvm"},
    {"convert-complex-to-standard"},
    {"convert-index-to-llvm"},
    {"convert-math-to-llvm"},
    {"convert-complex-pow"},
    {"convert-hlfir-to-fir"},
    {"convert-scf-to-cf"},
    {"cse"},
    {"demote-affine"},
    {"expand-strided-metadata"},
    {"fir-add-alias-tags"},
    {"fir-assumed-rank-op"},
    {"fir-memref-dataflow-opt"},
    {"fir-polymorphic-op"},
    {"fir-to-llvm-ir"},
    {"fir-to-scf"},
    {"flang-algebraic-simplification"},
    {"flang-licm"},
    {"fold-memref-alias-ops"},
    {"function-attr"},
    {"hlfir-expression-simplification"},
    {"inline-elementals"},
    {"inline-hlfir-assign"},
    {"inline-hlfir-copy-in"},
    {.pass = "int-range-optimizations", .folding = PassContract::Besides},
    {"lift-cf-to-scf"},
    {"llvm-add-comdats"},
    {"loop-invariant-code-motion"},
    {"loop-invariant-subset-hoisting"},
    {"loop-versioning"},
    {"lower-affine"},
    {"lower-repack-arrays"},
    {"lower-hlfir-intrinsics"},
    {"lower-hlfir-ordered-assignments"},
    {"mem2reg"},
    {"memory-allocation-opt"},
    {"opt-bufferization"},
    {"optimize-array-repacking"},
    {"promote-to-affine"},
    {"propagate-fortran-attrs"},
    {"reconcile-unrealized-casts"},
    {"scf-for-loop-canonicalization"},
    {"scf-for-loop-peeling"},
    {"scf-for-loop-range-folding"},
    {"scf-for-loop-specialization"},
    {"scf-for-to-while"},
    {"scf-forall-to-for"},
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

    {.pass = "convert-func-to-llvm", .scope = Scope::Interface},
    {.pass = "convert-to-llvm", .scope = Scope::Interface},
    {.pass = "cuf-add-constructor", .scope = Scope::Interface},
    {.pass = "cuf-device-global", .scope = Scope::Interface},
    {.pass = "cuf-transform-device-func", .scope = Scope::Interface},
    {.pass = "duplicate-function-elimination", .scope = Scope::Interface},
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
