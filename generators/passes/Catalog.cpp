// To add a pass, give it a row at the end, and a contract in
// subjects/PassContract.cpp.

#include "generators/passes/Catalog.h"
#include "generators/passes/Themes.h"

namespace firfuzz::passgen {

constexpr unsigned numbers = Integers | Floats | Complexes | Indices;
constexpr unsigned control = Regions | Blocks | Calls;
constexpr unsigned nests = AffineNests | Loops | ParallelLoops;
constexpr unsigned buffers = Allocations | Lifetimes | Variables;
constexpr unsigned firLoops = FirNests | FirTemporaries | FirDescriptors;

constexpr llvm::StringLiteral canonicalizerOptions =
    "top-down=false region-simplify=aggressive";

constexpr PassRow table[] = {
    // Those for any dialect.
    {"canonicalize", Tensors, canonicalizerOptions},
    {"canonicalize", Tensors | Views, canonicalizerOptions},
    {"canonicalize", Views | nests | buffers, canonicalizerOptions},
    {"canonicalize", numbers | control | Ranges | Vectors, canonicalizerOptions,
     "scf.for.unsigned complex.libm math.any vector.contract vector.masked "
     "vector.outerproduct func.private"},
    {"canonicalize", OfFirOpt, canonicalizerOptions},
    {"cse", control | nests | buffers | Views | Tensors | OfFirOpt},
    {"sccp", Integers | control | Maps | FirValues},
    {"inline", Calls | FirProcedures, "inlining-threshold=50|200", "func."},
    {"remove-dead-values", control | Loops, "canonicalize=false"},
    {"symbol-dce", Calls | FirProcedures, "", "func.private"},
    {"duplicate-function-elimination", Calls, "", "func.private"},
    {"control-flow-sink", Regions | Loops | Maps, "",
     "scf.if scf.index_switch"},
    {"loop-invariant-code-motion", Regions | nests | Views | Tensors | firLoops,
     "", "scf.for scf.while"},
    {"loop-invariant-subset-hoisting", Tensors},
    {"loop-invariant-subset-hoisting", Tensors},
    {.name = "mem2reg", .themes = Variables, .after = "convert-scf-to-cf"},
    {.name = "mem2reg",
     .themes = FirTemporaries | FirValues,
     .rules = "fir.load",
     .after = "cfg-conversion"},
    {"sroa", Variables},

    // Integer ranges.
    {"int-range-optimizations", Ranges},
    {"int-range-optimizations", Ranges, "", "affine. index."},
    {"int-range-optimizations", Ranges, "", "affine.apply"},
    {"int-range-optimizations", Ranges | Loops | Views | Tensors, "",
     "scf. cf. vector."},
    {"arith-int-range-narrowing", Ranges,
     "!int-bitwidths-supported=32|8|8,16,32"},
    {"arith-int-range-narrowing", Ranges,
     "!int-bitwidths-supported=32|16|1,8,64", "arith. scf.for"},
    {"arith-unsigned-when-equivalent", Ranges, "",
     "arith.divsi arith.ceildivsi arith.floordivsi arith.remsi arith.minsi "
     "arith.maxsi arith.extsi arith.cmpi"},

    // Expansions of single ops.
    {"arith-expand", Integers | Floats, "include-bf16",
     "arith.ceildiv arith.floordiv arith.max arith.min arith.extf "
     "arith.truncf"},
    {.name = "arith-emulate-wide-int",
     .themes = WideIntegers,
     .options = "!widest-int-supported=32",
     .isLast = true},
    {"arith-emulate-unsupported-floats", Floats,
     "!source-types=bf16,f16 !target-type=f32|f64"},
    {"math-expand-ops", Floats | Integers, "", "math.rounding math.any"},
    {"math-expand-ops", Floats | Integers, "", "math."},
    {"math-extend-to-supported-types", Floats,
     "!extra-types=f80,f128 target-type=f64", "math."},
    {"math-uplift-to-fma", Floats, "", "arith.mul_add"},
    {"math-sincos-fusion", Floats, "", "math.sin_and_cos"},
    {"convert-math-to-funcs", Integers, "convert-ctlz", "math.ipowi math.ctlz"},
    {"convert-complex-to-standard", Complexes, "", "complex."},

    // The affine dialect.
    {"affine-expand-index-ops", Maps, "",
     "affine.delinearize affine.linearize"},
    {"affine-expand-index-ops-as-affine", Maps, "",
     "affine.delinearize affine.linearize"},
    {"affine-simplify-structures", Maps | AffineNests},
    {"affine-simplify-min-max", Maps | AffineNests | Loops, "",
     "affine.min affine.max"},
    {"lower-affine", Maps | AffineNests},
    {"affine-loop-coalescing", AffineNests | Loops},
    {"affine-loop-fusion", AffineNests, "maximal mode=producer|sibling"},
    {"affine-loop-fusion", AffineNests, "compute-tolerance=0|10"},
    {"affine-loop-invariant-code-motion", AffineNests},
    {"affine-loop-normalize", AffineNests | Maps, "promote-single-iter",
     "affine.for affine.parallel"},
    {"affine-loop-tile", AffineNests, "tile-size=2|3|4 separate"},
    {"affine-loop-unroll", Maps, "unroll-factor=2|3 cleanup-unroll",
     "affine.for"},
    {"affine-loop-unroll", AffineNests,
     "unroll-factor=2|3|-1 unroll-up-to-factor cleanup-unroll "
     "unroll-num-reps=2"},
    {"affine-loop-unroll-jam", AffineNests, "unroll-jam-factor=2|3"},
    {"affine-parallelize", AffineNests | Maps,
     "parallel-reductions max-nested=1", "affine.for"},
    {"affine-scalrep", AffineNests},
    {"affine-raise-from-memref", AffineNests},
    {"affine-fold-memref-alias-ops", Views},
    {.name = "affine-data-copy-generate",
     .themes = AffineNests,
     .options = "!generate-dma=false fast-mem-space=0 "
                "skip-non-unit-stride-loops",
     .isLast = true},
    {.name = "affine-super-vectorize",
     .themes = AffineNests,
     .options = "!virtual-vector-size=2|4|2,2",
     .isLast = true},

    // Structured control flow.
    {"convert-scf-to-cf", Regions | Loops | ParallelLoops},
    {"lift-cf-to-scf", Blocks, "", "cf."},
    {.name = "lift-cf-to-scf",
     .themes = Regions | Loops,
     .after = "convert-scf-to-cf"},
    {"scf-for-loop-canonicalization", Loops | Tensors},
    {"scf-for-loop-peeling", Loops | Regions, "peel-front skip-partial=false",
     "scf.for"},
    {"scf-for-loop-range-folding", Loops | Regions, "", "scf.for"},
    {"scf-for-loop-specialization", Loops},
    {"scf-for-to-while", Loops | Regions, "", "scf.for"},
    {"scf-forall-to-for", ParallelLoops},
    {"scf-forall-to-parallel", ParallelLoops},
    {"scf-parallel-for-to-nested-fors", ParallelLoops},
    {"scf-parallel-loop-fusion", ParallelLoops},
    {"scf-parallel-loop-specialization", ParallelLoops},
    {"scf-parallel-loop-tiling", ParallelLoops,
     "!parallel-loop-tile-sizes=2|3,2|1,4 no-min-max-bounds"},

    // Memrefs and tensors.
    {"expand-strided-metadata", Views},
    {"fold-memref-alias-ops", Views},
    {"flatten-memref", Views},
    {"normalize-memrefs", Views},
    {"memref-expand", Views},
    {"expand-realloc", Views},
    {"resolve-shaped-type-result-dims", Tensors | Views},
    {"resolve-ranked-shaped-type-result-dims", Tensors | Views},
    {"reify-result-shapes", Tensors},
    {"fold-tensor-subset-ops", Tensors},
    {.name = "one-shot-bufferize",
     .themes = Tensors,
     .options = "!allow-return-allocs-from-loops copy-before-write "
                "analysis-heuristic=top-down|bottom-up-from-terminators",
     .isLast = true},
    {"eliminate-empty-tensors", Tensors},
    {"buffer-hoisting", Allocations},
    {"buffer-loop-hoisting", Allocations},
    {"promote-buffers-to-stack", Allocations, "max-alloc-size-in-bytes=16"},
    {"optimize-allocation-liveness", Lifetimes},
    {.name = "ownership-based-buffer-deallocation",
     .themes = Allocations,
     .isLast = true},
    {.name = "buffer-deallocation-simplification",
     .themes = Allocations,
     .after = "ownership-based-buffer-deallocation",
     .isLast = true},
    {.name = "bufferization-lower-deallocations",
     .themes = Allocations,
     .after = "ownership-based-buffer-deallocation",
     .isLast = true},

    // Vectors.
    {"convert-vector-to-scf", Views | Tensors,
     "full-unroll lower-tensors target-rank=0"},
    {"lower-vector-mask", Views | Tensors},
    {"lower-vector-multi-reduction", Vectors,
     "lowering-strategy=inner-reduction",
     "vector.multi_reduction vector.masked"},
    {"lower-vector-to-from-elements-to-shuffle-tree", Vectors, "",
     "vector.from_elements vector.regroup"},

    // Conversions to the llvm dialect.
    {.name = "convert-arith-to-llvm",
     .themes = Integers | Floats,
     .isLast = true},
    {.name = "convert-index-to-llvm", .themes = Indices, .isLast = true},
    {.name = "convert-math-to-llvm",
     .themes = Integers | Floats,
     .rules = "math.",
     .isLast = true},
    {.name = "convert-complex-to-llvm", .themes = Complexes, .isLast = true},
    {.name = "convert-cf-to-llvm", .themes = Blocks, .isLast = true},
    {.name = "convert-vector-to-llvm",
     .themes = Vectors,
     .options = "!force-32bit-vector-indices=false "
                "vector-contract-lowering=outerproduct|parallelarith "
                "vector-transpose-lowering=shuffle1d",
     .isLast = true},
    {.name = "finalize-memref-to-llvm",
     .themes = Views | Lifetimes,
     .after = "expand-strided-metadata",
     .isLast = true},

    // Flang's own.
    {"cfg-conversion", FirValues | firLoops, "set-nsw=false"},
    {"fir-to-scf", FirValues | firLoops, "parallel-unordered"},
    {"stack-arrays", FirTemporaries},
    {"stack-arrays", FirTemporaries | FirProcedures},
    {"stack-reclaim", FirTemporaries},
    {"memory-allocation-opt", FirTemporaries | FirProcedures,
     "!dynamic-array-on-heap maximum-array-alloc-size=1|4"},
    {"flang-licm", firLoops},
    {"loop-versioning", FirDescriptors},
    {"fir-add-alias-tags", FirNests | FirDescriptors | FirProcedures},
    {"function-attr", FirNests | FirProcedures, "set-nocapture set-noalias"},
    {"flang-algebraic-simplification", Floats, "", "math.power"},
    {.name = "simplify-region-lite",
     .themes = FirValues | FirNests,
     .after = "cfg-conversion"},
    {.name = "promote-to-affine", .themes = FirNests, .isLast = true},
    {.name = "cg-rewrite", .themes = firLoops | FirProcedures, .isLast = true},
    {.name = "fir-to-llvm-ir",
     .themes = firLoops,
     .after = "cfg-conversion cg-rewrite",
     .isLast = true},
};

llvm::ArrayRef<PassRow> catalog() { return table; }

} // namespace firfuzz::passgen
