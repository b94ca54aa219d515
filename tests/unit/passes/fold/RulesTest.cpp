// Proves each rule of each partial folder with symbolic operands at the common
// widths, and tests it at wider ones.

#include "oracles/Check.h"
#include "passes/fold/Driver.h"
#include "tests/unit/Parsing.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Mustache.h"

using namespace mlir;

namespace firfuzz {
namespace {

struct Rule {
  const char *name;
  /// The op whose partial folder must fire.
  const char *op;
  /// Has `%a`, `%b` and `%k` of type {{T}}, `%c` of i1, and `%l`, `%n` and `%s`
  /// of index. Defines `%x` of {{T}} and `%y` of `second`, which are returned.
  const char *body;
  const char *second = "{{T}}";
  /// The widths that the rule is for.
  unsigned narrowest = 1, widest = 256;
};

constexpr Rule rules[] = {
    {"NoCarryOfExtensions", "arith.addui_extended", R"(
      %p = arith.trunci %a : {{T}} to {{Half}}
      %q = arith.trunci %b : {{T}} to {{Half}}
      %u = arith.extui %p : {{Half}} to {{T}}
      %v = arith.extui %q : {{Half}} to {{T}}
      %x, %y = arith.addui_extended %u, %v : {{T}}, i1)",
     "i1", 8},
    {"NoCarryOfMasks", "arith.addui_extended", R"(
      %m = arith.constant {{halfMask}} : {{T}}
      %u = arith.andi %a, %m : {{T}}
      %x, %y = arith.addui_extended %u, %m : {{T}}, i1)",
     "i1"},
    {"SumOfDifference", "arith.addui_extended", R"(
      %d = arith.subi %a, %b overflow<nuw> : {{T}}
      %x, %y = arith.addui_extended %b, %d : {{T}}, i1)",
     "i1"},
    {"SumOfComplement", "arith.addui_extended", R"(
      %m = arith.constant -1 : {{T}}
      %d = arith.xori %a, %m : {{T}}
      %x, %y = arith.addui_extended %d, %a : {{T}}, i1)",
     "i1"},
    {"NoHighOfExtensions", "arith.mului_extended", R"(
      %p = arith.trunci %a : {{T}} to {{Half}}
      %q = arith.trunci %b : {{T}} to {{Half}}
      %u = arith.extui %p : {{Half}} to {{T}}
      %v = arith.extui %q : {{Half}} to {{T}}
      %x, %y = arith.mului_extended %u, %v : {{T}})",
     "{{T}}", 8},
    {"NoHighOfMasks", "arith.mului_extended", R"(
      %m = arith.constant {{halfMask}} : {{T}}
      %u = arith.andi %a, %m : {{T}}
      %x, %y = arith.mului_extended %u, %m : {{T}})"},
    {"NoUnsignedHighOfBits", "arith.mului_extended",
     "%x, %y = arith.mului_extended %a, %b : {{T}}", "{{T}}", 1, 1},
    {"NoSignedHighOfBits", "arith.mulsi_extended",
     "%x, %y = arith.mulsi_extended %a, %b : {{T}}", "{{T}}", 1, 1},
    {"LowOfProductByOne", "arith.mulsi_extended", R"(
      %one = arith.constant 1 : {{T}}
      %x, %y = arith.mulsi_extended %a, %one : {{T}})"},
    {"SincosOfZero", "math.sincos", R"(
      %zero = arith.constant -0.0 : f{{width}}
      %sin, %cos = math.sincos %zero : f{{width}}
      %x = arith.bitcast %sin : f{{width}} to {{T}}
      %y = arith.bitcast %cos : f{{width}} to {{T}})",
     "{{T}}", 16, 128},

    {"DigitOfUnitBasis", "affine.delinearize_index", R"(
      %i = arith.index_cast %a : {{T}} to index
      %high, %y, %low = affine.delinearize_index %i into (1, 8) : index, index, index
      %x = arith.index_cast %low : index to {{T}})",
     "index"},
    {"DigitsOfConstant", "affine.delinearize_index", R"(
      %i = arith.constant -29 : index
      %d:2, %y, %low = affine.delinearize_index %i into (%n, 3, 8) : index, index, index, index
      %x = arith.index_cast %low : index to {{T}})",
     "index"},
    {"DigitsOfMultiple", "affine.delinearize_index", R"(
      %i = affine.apply affine_map<()[p, q] -> (p * 32 + q * 8 + 16)>()[%l, %n]
      %high, %y, %low = affine.delinearize_index %i into (2, 4) : index, index, index
      %x = arith.index_cast %low : index to {{T}})",
     "index"},
    {"AffineFor", "affine.for", R"(
      %x, %y = affine.for %i = 0 to %n iter_args(%p = %a, %q = %b) -> ({{T}}, {{T}}) {
        %next = arith.xori %p, %q : {{T}}
        affine.yield %next, %q : {{T}}, {{T}}
      })"},
    {"AffineIf", "affine.if", R"(
      %x, %y = affine.if affine_set<()[n] : (n - 3 >= 0)>()[%n] -> ({{T}}, {{T}}) {
        affine.yield %k, %b : {{T}}, {{T}}
      } else {
        affine.yield %a, %b : {{T}}, {{T}}
      })"},

    {"If", "scf.if", R"(
      %x, %y = scf.if %c -> ({{T}}, {{T}}) {
        %one = arith.constant 1 : {{T}}
        scf.yield %one, %b : {{T}}, {{T}}
      } else {
        %one = arith.constant 1 : {{T}}
        scf.yield %one, %b : {{T}}, {{T}}
      })"},
    {"IndexSwitch", "scf.index_switch", R"(
      %x, %y = scf.index_switch %n -> {{T}}, {{T}}
      case 1 { scf.yield %k, %b : {{T}}, {{T}} }
      default { scf.yield %a, %b : {{T}}, {{T}} })"},
    {"ExecuteRegion", "scf.execute_region", R"(
      %x, %y = scf.execute_region -> ({{T}}, {{T}}) {
        cf.cond_br %c, ^left, ^right
      ^left:
        scf.yield %k, %b : {{T}}, {{T}}
      ^right:
        scf.yield %a, %b : {{T}}, {{T}}
      })"},
    {"For", "scf.for", R"(
      %x, %y = scf.for %i = %l to %n step %s iter_args(%p = %a, %q = %b) -> ({{T}}, {{T}}) {
        scf.yield %a, %q : {{T}}, {{T}}
      })"},
    {"While", "scf.while", R"(
      %count, %x, %y = scf.while (%q = %b, %i = %l) : ({{T}}, index) -> (index, {{T}}, {{T}}) {
        %more = arith.cmpi slt, %i, %n : index
        scf.condition(%more) %i, %a, %q : index, {{T}}, {{T}}
      } do {
      ^bb0(%i: index, %p: {{T}}, %q: {{T}}):
        scf.yield %q, %n : {{T}}, index
      })"},
    {"Forall", "scf.forall", R"(
      %t = tensor.from_elements %a, %b : tensor<2x{{T}}>
      %y = scf.forall (%i) in (2) shared_outs(%p = %t) -> tensor<2x{{T}}> {}
      %x = arith.xori %a, %b : {{T}})",
     "tensor<2x{{T}}>"},

    {"Metadata", "memref.extract_strided_metadata", R"(
      %m = memref.alloca() : memref<3x5x{{T}}>
      %base, %offset, %size:2, %stride:2 = memref.extract_strided_metadata %m
          : memref<3x5x{{T}}> -> memref<{{T}}>, index, index, index, index, index
      %y = vector.from_elements %offset, %size#0, %size#1, %stride#0, %stride#1 : vector<5xindex>
      %x = arith.xori %a, %b : {{T}})",
     "vector<5xindex>"},
    {"DistinctAllocation", "memref.distinct_objects", R"(
      %m = memref.alloca() : memref<{{T}}>
      %other = memref.alloca() : memref<{{T}}>
      %chosen = arith.select %c, %other, %other : memref<{{T}}>
      %p, %q = memref.distinct_objects %m, %chosen : memref<{{T}}>, memref<{{T}}>
      memref.store %a, %p[] : memref<{{T}}>
      memref.store %b, %q[] : memref<{{T}}>
      %x = memref.load %p[] : memref<{{T}}>
      %y = memref.load %q[] : memref<{{T}}>)"},
    {"EmptyMask", "vector.mask", R"(
      %v = vector.from_elements %a, %b : vector<2x{{T}}>
      %m = vector.broadcast %c : i1 to vector<2xi1>
      %x, %y = vector.mask %m { vector.yield %k, %v : {{T}}, vector<2x{{T}}> }
          : vector<2xi1> -> ({{T}}, vector<2x{{T}}>))",
     "vector<2x{{T}}>"},
    {"UnboxedProcedure", "fir.unboxproc", R"(
      %p = fir.zero_bits () -> ()
      %boxed = fir.emboxproc %p : (() -> ()) -> !fir.boxproc<() -> ()>
      %f, %host = fir.unboxproc %boxed : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
      %y = fir.convert %f : (() -> ()) -> i64
      %x = arith.xori %a, %b : {{T}})",
     "i64"},
    {"AllocaScope", "memref.alloca_scope", R"(
      %x, %y = memref.alloca_scope -> ({{T}}, {{T}}) {
        %inner = arith.xori %a, %b : {{T}}
        memref.alloca_scope.return %inner, %b : {{T}}, {{T}}
      })"},

    {"LanesOfInsertAndBroadcast", "vector.to_elements", R"(
      %v = vector.broadcast %a : {{T}} to vector<2x2x{{T}}>
      %w = vector.insert %b, %v[1, 0] : {{T}} into vector<2x2x{{T}}>
      %first, %x, %y, %last = vector.to_elements %w : vector<2x2x{{T}}>)"},
    {"LanesOfConstant", "vector.to_elements", R"(
      %v = arith.constant dense<[0, 1]> : vector<2x{{T}}>
      %x, %y = vector.to_elements %v : vector<2x{{T}}>)"},
    {"LanesOfElements", "vector.to_elements", R"(
      %v = vector.from_elements %a, %b : vector<2x{{T}}>
      %x, %y = vector.to_elements %v : vector<2x{{T}}>)"},
    {"DeinterleaveOfInterleave", "vector.deinterleave", R"(
      %u = vector.from_elements %a, %b : vector<2x{{T}}>
      %v = vector.from_elements %k, %a : vector<2x{{T}}>
      %w = vector.interleave %u, %v : vector<2x{{T}}> -> vector<4x{{T}}>
      %even, %y = vector.deinterleave %w : vector<4x{{T}}> -> vector<2x{{T}}>
      %x = vector.extract %even[1] : {{T}} from vector<2x{{T}}>)",
     "vector<2x{{T}}>"},
    {"ConstantHalf", "vector.deinterleave", R"(
      %zero = arith.constant 0 : {{T}}
      %one = arith.constant 1 : {{T}}
      %w = vector.from_elements %a, %zero, %b, %one : vector<4x{{T}}>
      %even, %y = vector.deinterleave %w : vector<4x{{T}}> -> vector<2x{{T}}>
      %x = vector.extract %even[1] : {{T}} from vector<2x{{T}}>)",
     "vector<2x{{T}}>"},
    {"ScanOfOne", "vector.scan", R"(
      %v = vector.from_elements %a, %b : vector<1x2x{{T}}>
      %init = vector.broadcast %k : {{T}} to vector<2x{{T}}>
      %y, %last = vector.scan <add>, %v, %init {inclusive = true, reduction_dim = 0}
          : vector<1x2x{{T}}>, vector<2x{{T}}>
      %x = vector.extract %last[1] : {{T}} from vector<2x{{T}}>)",
     "vector<1x2x{{T}}>"},

    {"StaticExtent", "fir.box_dims", R"(
      %one = arith.constant 1 : index
      %p = fir.alloca !fir.array<2x3x{{T}}>
      %two = arith.constant 2 : index
      %three = arith.constant 3 : index
      %shape = fir.shape %two, %three : (index, index) -> !fir.shape<2>
      %made = fir.embox %p(%shape) : (!fir.ref<!fir.array<2x3x{{T}}>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3x{{T}}>>
      %box = arith.select %c, %made, %made : !fir.box<!fir.array<2x3x{{T}}>>
      %lower, %y, %stride = fir.box_dims %box, %one : (!fir.box<!fir.array<2x3x{{T}}>>, index) -> (index, index, index)
      %x = arith.index_cast %stride : index to {{T}})",
     "index", 8, 128},
    {"EmboxedExtent", "fir.box_dims", R"(
      %one = arith.constant 1 : index
      %p = fir.zero_bits !fir.ref<!fir.array<?x?x{{T}}>>
      %shape = fir.shape_shift %s, %l, %s, %n : (index, index, index, index) -> !fir.shapeshift<2>
      %box = fir.embox %p(%shape) : (!fir.ref<!fir.array<?x?x{{T}}>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<?x?x{{T}}>>
      %lower, %y, %stride = fir.box_dims %box, %one : (!fir.box<!fir.array<?x?x{{T}}>>, index) -> (index, index, index)
      %x = arith.index_cast %lower : index to {{T}})",
     "index", 8, 128},
    {"UnboxOfEmboxChar", "fir.unboxchar", R"(
      %p = fir.zero_bits !fir.ref<!fir.char<1,?>>
      %box = fir.emboxchar %p, %a : (!fir.ref<!fir.char<1,?>>, {{T}}) -> !fir.boxchar<1>
      %y, %x = fir.unboxchar %box : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, {{T}}))",
     "!fir.ref<!fir.char<1,?>>"},
    {"FirIf", "fir.if", R"(
      %x, %y = fir.if %c -> ({{T}}, {{T}}) {
        fir.result %k, %b : {{T}}, {{T}}
      } else {
        fir.result %a, %b : {{T}}, {{T}}
      })"},
    {"DoLoop", "fir.do_loop", R"(
      %one = arith.constant 1 : index
      %y, %x = fir.do_loop %i = %l to %n step %one iter_args(%q = %b) -> (index, {{T}}) {
        fir.result %i, %q : index, {{T}}
      })",
     "index"},
    {"IterateWhile", "fir.iterate_while", R"(
      %one = arith.constant 1 : index
      %y, %x = fir.iterate_while (%i = %l to %n step %one) and (%go = %c) iter_args(%q = %b) -> ({{T}}) {
        fir.result %go, %q : i1, {{T}}
      })",
     "i1"},
};

struct Reduction {
  /// As affine.parallel names it, if it has it for signless integers, and as
  /// arith does.
  const char *kind, *op;
  APInt (*neutral)(unsigned width);
};

constexpr Reduction reductions[] = {
    {"addi", "addi", APInt::getZero},
    {"ori", "ori", APInt::getZero},
    {"", "xori", APInt::getZero},
    {"", "maxui", APInt::getZero},
    {"muli", "muli", [](unsigned width) { return APInt(width, 1); }},
    {"andi", "andi", APInt::getAllOnes},
    {"", "minui", APInt::getAllOnes},
    {"", "maxsi", APInt::getSignedMinValue},
    {"", "minsi", APInt::getSignedMaxValue},
};

constexpr Rule reductionRules[] = {
    {"AffineParallel", "affine.parallel", R"(
      %e = arith.constant {{neutral}} : {{T}}
      %x, %y = affine.parallel (%i) = (0) to (symbol(%n)) reduce ("addi", "{{kind}}") -> ({{T}}, {{T}}) {
        affine.yield %a, %e : {{T}}, {{T}}
      })"},
    {"Parallel", "scf.parallel", R"(
      %e = arith.constant {{neutral}} : {{T}}
      %one = arith.constant 1 : index
      %y = scf.parallel (%i) = (%l) to (%n) step (%one) init (%a) -> {{T}} {
        scf.reduce(%e : {{T}}) {
        ^bb0(%p: {{T}}, %q: {{T}}):
          %both = arith.{{combine}} %p, %q : {{T}}
          scf.reduce.return %both : {{T}}
        }
      }
      %x = arith.xori %a, %b : {{T}})"},
};

/// `text` for integers of `width` bits.
std::string render(StringRef text, unsigned width, llvm::json::Object names) {
  names["width"] = width;
  names["T"] = "i" + std::to_string(width);
  names["Half"] = "i" + std::to_string(width / 2);
  names["halfMask"] =
      toString(APInt::getLowBitsSet(width, width / 2), 10, false);
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::mustache::MustacheContext mustache(allocator, saver);
  std::string out;
  llvm::raw_string_ostream stream(out);
  llvm::mustache::Template(text, mustache).render(std::move(names), stream);
  return out;
}

class FoldRuleTest : public ModuleTest {
protected:
  void check(const Rule &rule, unsigned width, llvm::json::Object names = {}) {
    std::string program = render(
        ("func.func @f(%a: {{T}}, %b: {{T}}, %k: {{T}}, %c: i1, %l: index, "
         "%n: index, %s: index) -> ({{T}}, " +
         Twine(rule.second) + ") {\n" + rule.body +
         "\nreturn %x, %y : {{T}}, " + rule.second + "\n}")
            .str(),
        width, std::move(names));
    SCOPED_TRACE(rule.name + (": " + program));
    OwningOpRef<ModuleOp> before = parse(program);
    OwningOpRef<ModuleOp> after = before->clone();

    // The partial folder alone, so that upstream's cannot stand in for it.
    bool fired = false;
    after->walk([&](Operation *op) {
      if (op->getName().getStringRef() == rule.op)
        fired |=
            replaceResults(op, PartialFolders::builtin().foldPartially(op));
    });
    ASSERT_TRUE(fired);

    bool symbolic = width <= 64;
    CheckOptions options = {.oracles = {symbolic ? "smt" : "interpret"}};
    // A first, a middle and a last trip.
    options.settings.bounds.trips = 3;
    Judgement judgement = cantFail(validate(*before, *after, options));
    bool loops = isLoop(rule.op);
    Verdict least = !symbolic ? Verdict::Tested
                    : loops   ? Verdict::Bounded
                              : Verdict::Proved;
    EXPECT_GE(judgement.verdict(), least)
        << judgement.functions().front().reason;
  }

  bool isLoop(StringRef op) {
    return OperationName(op, context.get()).hasInterface<LoopLikeOpInterface>();
  }
};

constexpr unsigned widths[] = {1, 8, 16, 32, 64, 128, 256};

TEST_F(FoldRuleTest, EachRuleRefines) {
  for (const Rule &rule : rules)
    for (unsigned width : widths)
      if (rule.narrowest <= width && width <= rule.widest)
        check(rule, width);
}

TEST_F(FoldRuleTest, EachNeutralElementRefines) {
  for (const Rule &rule : reductionRules)
    for (const Reduction &reduction : reductions)
      for (unsigned width : widths)
        if (*reduction.kind || rule.op != StringRef("affine.parallel"))
          check(
              rule, width,
              llvm::json::Object{
                  {"kind", reduction.kind},
                  {"combine", reduction.op},
                  {"neutral", toString(reduction.neutral(width), 10, false)}});
}

} // namespace
} // namespace firfuzz
