// For every op that has a meaning, the interpreter and machine code agree.

#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "ir/Printing.h"
#include "oracles/Check.h"
#include "semantics/interpreter/OpTable.h"
#include "tests/unit/Parsing.h"
#include "llvm/Support/Regex.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using namespace mlir;

namespace {

/// Ops on which there is nothing to compare.
bool isExempt(StringRef name) {
  static const llvm::Regex exempt(
      // Nothing lowers them, or only to calls of a runtime library.
      "^(tensor\\..*|scf.forall|vector.(scan|vscale)|fir.box_total_elements|"
      "math.clampf|math.isnormal|complex.bitcast|omp\\..*|"
      // They are what lowering makes, and are held to its input.
      "fircg\\..*|llvm\\..*|builtin.unrealized_conversion_cast|"
      // Passes lower them before code generation, and are judged for it.
      "fir\\.(do_concurrent.*|(un)?pack_array|char_convert|use_stmt|prefetch|"
      "rebox_assumed_rank|is_assumed_size)|"
      // The lit test semantics/runtime.test holds them to real programs.
      "hlfir\\..*|"
      "fir.unboxproc|fir.array_modify|"
      "bufferization\\..*|memref.realloc|memref.generic_atomic_rmw|"
      // Machine code has no such globals, and cannot be asked for an address.
      "memref.get_global|memref.extract_aligned_pointer_as_index|"
      // It never completes.
      "ub.unreachable|"
      // Their results are unspecified.
      "(math|complex)\\.(a?(sin|cos|tan)h?|atan2|exp.*|log.*|erfc|cbrt|fpowi)|"
      "complex\\.(abs|angle|powi?|r?sqrt|sign))$");
  return exempt.match(name);
}

/// The faults of LLVM 22's lowering. Each is a finding in corpus/known.
bool isLoweredWrongly(Operation *op) {
  if (auto truncation = dyn_cast<arith::TruncFOp>(op))
    return truncation.getRoundingmode().has_value();
  if (auto copy = dyn_cast<fir::CopyOp>(op))
    return llvm::formatv("{0}", copy.getSource().getType()).str().find("f80") !=
           std::string::npos;
  if (auto conversion = dyn_cast<fir::ConvertOp>(op))
    return conversion.getValue().getType().isUnsignedInteger() &&
           isa<FloatType>(conversion.getType());
  // A ceiling division of the least index.
  if (op->getName().getDialectNamespace() == "affine")
    return llvm::formatv("{0}", op->getAttrDictionary())
               .str()
               .find("ceildiv") != std::string::npos;
  return isa<scf::IndexSwitchOp, index::CeilDivSOp>(op);
}

/// Ops that no generator emits.
constexpr StringLiteral rareOps = R"(
!array = !fir.array<?x?xi32>
!base = !fir.type<_QTbase{a:i32}>
!child = !fir.type<_QTchild{base:!base,b:i64}>
fir.type_info @_QTbase : !base
fir.type_info @_QTchild extends !base : !child
func.func @inquire(%a: !fir.box<!array>) -> (i1, i1, i1, i8, i32) {
  %alloc = fir.box_isalloc %a : (!fir.box<!array>) -> i1
  %array = fir.box_isarray %a : (!fir.box<!array>) -> i1
  %ptr = fir.box_isptr %a : (!fir.box<!array>) -> i1
  %rank = fir.box_rank %a : (!fir.box<!array>) -> i8
  %code = fir.box_typecode %a : (!fir.box<!array>) -> i32
  return %alloc, %array, %ptr, %rank, %code : i1, i1, i1, i8, i32
}
func.func @fields(%a: !fir.ref<!fir.box<!fir.heap<i32>>>, %n: index) -> (!fir.heap<i32>, index, i1) {
  %field = fir.box_offset %a base_addr : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.llvm_ptr<!fir.ref<i32>>
  %slot = fir.convert %field : (!fir.llvm_ptr<!fir.ref<i32>>) -> !fir.ref<!fir.heap<i32>>
  %address = fir.load %slot : !fir.ref<!fir.heap<i32>>
  %unknown = fir.assumed_size_extent : index
  %is = fir.is_assumed_size_extent %n : (index) -> i1
  return %address, %unknown, %is : !fir.heap<i32>, index, i1
}
func.func @section(%a: !fir.box<!fir.array<?xi32>>) -> i1 {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %slice = fir.slice %one, %three, %two : (index, index, index) -> !fir.slice<1>
  %part = fir.rebox %a [%slice] : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %dense = fir.is_contiguous_box %part whole : (!fir.box<!fir.array<?xi32>>) -> i1
  return %dense : i1
}
func.func @optional(%a: !fir.ref<i32> {fir.optional}) -> (i1, i1) {
  %none = fir.absent !fir.ref<i32>
  %never = fir.is_present %none : (!fir.ref<i32>) -> i1
  %given = fir.is_present %a : (!fir.ref<i32>) -> i1
  return %never, %given : i1, i1
}
func.func @complex(%x: complex<f64>, %y: complex<f64>) -> (complex<f64>, complex<f64>, complex<f64>, i1) {
  %product = fir.mulc %x, %y : complex<f64>
  %quotient = fir.divc %x, %y : complex<f64>
  %negated = fir.negc %x : complex<f64>
  %kept = fir.no_reassoc %negated : complex<f64>
  %equal = fir.cmpc "oeq", %x, %y : complex<f64>
  return %product, %quotient, %kept, %equal : complex<f64>, complex<f64>, complex<f64>, i1
}
func.func @values(%x: i32, %to: !fir.ref<!fir.array<4xi32>>, %text: !fir.ref<!fir.char<1,2>>, %record: !fir.ref<!fir.array<2x!base>>) {
  %zeros = fir.zero_bits !fir.array<4xi32>
  %range = fir.insert_on_range %zeros, %x from (1) to (2) : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
  fir.store %range to %to : !fir.ref<!fir.array<4xi32>>
  %literal = fir.string_lit "ab"(2) : !fir.char<1,2>
  fir.store %literal to %text : !fir.ref<!fir.char<1,2>>
  %field = fir.field_index a, !base
  %two = arith.constant 2 : index
  %shape = fir.shape %two : (index) -> !fir.shape<1>
  %box = fir.embox %record(%shape) : (!fir.ref<!fir.array<2x!base>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!base>>
  %one = arith.constant 1 : index
  %slice = fir.slice %one, %one, %one path %field : (index, index, index, !fir.field) -> !fir.slice<1>
  %part = fir.rebox %box [%slice] : (!fir.box<!fir.array<2x!base>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %first = fir.array_coor %part %one : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
  fir.store %x to %first : !fir.ref<i32>
  return
}
func.func @cases(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %nine = arith.constant 9 : i32
  fir.select_case %x : i32 [#fir.point, %two, ^end(%nine : i32), #fir.interval, %two, %nine, ^end(%two : i32), unit, ^rank]
^rank:
  fir.select_rank %x : i32 [1, ^end(%two : i32), unit, ^end(%x : i32)]
^end(%result: i32):
  return %result : i32
}
func.func @types(%object: !fir.class<!base>) -> (i1, !fir.tdesc<!base>, !fir.tdesc<!child>) {
  %own = fir.box_tdesc %object : (!fir.class<!base>) -> !fir.tdesc<!base>
  %child = fir.type_desc !child
  fir.select_type %object : !fir.class<!base> [#fir.type_is<!child>, ^yes, unit, ^no]
^yes:
  %true = arith.constant true
  return %true, %own, %child : i1, !fir.tdesc<!base>, !fir.tdesc<!child>
^no:
  %false = arith.constant false
  return %false, %own, %child : i1, !fir.tdesc<!base>, !fir.tdesc<!child>
}
func.func @indirect(%x: i32) -> i32 {
  %callee = func.constant @cases : (i32) -> i32
  %result = func.call_indirect %callee(%x) : (i32) -> i32
  return %result : i32
}
func.func @bytes(%to: !fir.ref<!fir.array<8xi8>>, %from: !fir.ref<!fir.array<8xi8>>, %byte: i8) {
  %a = fir.convert %to : (!fir.ref<!fir.array<8xi8>>) -> !llvm.ptr
  %b = fir.convert %from : (!fir.ref<!fir.array<8xi8>>) -> !llvm.ptr
  %two = arith.constant 2 : i64
  %five = arith.constant 5 : i64
  "llvm.intr.memcpy"(%a, %b, %five) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%b, %byte, %five) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memmove"(%a, %b, %two) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  return
}
// -----
func.func @scalars(%z: complex<f32>, %w: complex<f32>) -> (i1, i1, index) {
  %differ = complex.neq %z, %w : complex<f32>
  %true = index.bool.constant true
  %width = index.sizeof
  return %differ, %true, %width : i1, i1, index
}
// -----
func.func @vectors(%x: vector<2xf64>, %y: vector<2xf64>) -> (vector<2xf64>, vector<4xi1>) {
  %sum = vector.fma %x, %y, %x : vector<2xf64>
  %mask = vector.constant_mask [3] : vector<4xi1>
  return %sum, %mask : vector<2xf64>, vector<4xi1>
}
// -----
func.func @buffers(%x: i32, %y: i32) -> (i32, index) {
  %first = memref.alloc() : memref<2xi32>
  %second = memref.alloca() : memref<2xi32>
  affine.store %x, %first[0] : memref<2xi32>
  affine.store %y, %first[1] : memref<2xi32>
  memref.copy %first, %second : memref<2xi32> to memref<2xi32>
  memref.dealloc %first : memref<2xi32>
  %column = memref.reinterpret_cast %second to offset: [0], sizes: [2, 1], strides: [1, 1] : memref<2xi32> to memref<2x1xi32>
  %last = affine.load %column[1, 0] : memref<2x1xi32>
  %rank = memref.rank %column : memref<2x1xi32>
  return %last, %rank : i32, index
}
// -----
func.func @views(%v: vector<4xi32>) -> (i32, i32, i32, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %heap = memref.alloc() : memref<6xi32>
  vector.store %v, %heap[%c0] : memref<6xi32>, vector<4xi32>
  %aligned = memref.assume_alignment %heap, 4 : memref<6xi32>
  %rows = memref.expand_shape %aligned [[0, 1]] output_shape [2, 3] : memref<6xi32> into memref<2x3xi32>
  %columns = memref.transpose %rows (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %fourth = memref.load %columns[%c0, %c1] : memref<3x2xi32, strided<[1, 3]>>
  %flat = memref.collapse_shape %rows [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %old = memref.atomic_rmw addi %fourth, %flat[%c2] : (i32, memref<6xi32>) -> i32
  %sizes = memref.alloca() : memref<2xindex>
  %c3 = arith.constant 3 : index
  memref.store %c3, %sizes[%c0] : memref<2xindex>
  memref.store %c2, %sizes[%c1] : memref<2xindex>
  %pairs = memref.reshape %flat(%sizes) : (memref<6xi32>, memref<2xindex>) -> memref<3x2xi32>
  %bytes = memref.alloca() {alignment = 4} : memref<8xi8>
  %one, %other = memref.distinct_objects %pairs, %bytes : memref<3x2xi32>, memref<8xi8>
  memref.prefetch %one[%c1, %c0], read, locality<1>, data : memref<3x2xi32>
  %third = memref.load %one[%c1, %c0] : memref<3x2xi32>
  %c4 = arith.constant 4 : index
  %word = memref.view %other[%c4][] : memref<8xi8> to memref<1xi32>
  memref.store %third, %word[%c0] : memref<1xi32>
  %far = memref.memory_space_cast %other : memref<8xi8> to memref<8xi8, 1>
  %byte = memref.load %far[%c4] : memref<8xi8, 1>
  memref.dealloc %heap : memref<6xi32>
  return %fourth, %old, %third, %byte : i32, i32, i32, i8
}
// -----
func.func @lanes(%v: vector<4xi32>, %w: vector<4xi32>) -> (vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %order = arith.constant dense<[2, 0, 3, 1]> : vector<4xi32>
  %m = memref.alloca() {alignment = 32} : memref<8xi32>
  affine.vector_store %v, %m[0] : memref<8xi32>, vector<4xi32>
  affine.vector_store %w, %m[4] : memref<8xi32>, vector<4xi32>
  affine.prefetch %m[0], read, locality<1>, data : memref<8xi32>
  %masked = vector.maskedload %m[%c1], %mask, %w : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.maskedstore %m[%c0], %mask, %w : memref<8xi32>, vector<4xi1>, vector<4xi32>
  %expanded = vector.expandload %m[%c1], %mask, %v : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %m[%c1], %mask, %v : memref<8xi32>, vector<4xi1>, vector<4xi32>
  %gathered = vector.gather %m[%c1][%order], %mask, %v : memref<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.scatter %m[%c0][%order], %mask, %w : memref<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32>
  %front = affine.vector_load %m[1] : memref<8xi32>, vector<4xi32>
  %whole = vector.type_cast %m : memref<8xi32> to memref<vector<8xi32>>
  %all = memref.load %whole[] : memref<vector<8xi32>>
  %even, %odd = vector.deinterleave %all : vector<8xi32> -> vector<4xi32>
  %back = vector.load %m[%c1] : memref<8xi32>, vector<4xi32>
  %both = arith.addi %front, %back : vector<4xi32>
  return %masked, %expanded, %gathered, %both, %even : vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>
}
// -----
func.func @transfers(%v: vector<4xi32>, %w: vector<2xi32>, %pad: i32) -> (vector<4xi32>, vector<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true, true, true]> : vector<4xi1>
  %m = memref.alloca() : memref<3xi32>
  vector.transfer_write %v, %m[%c0] : vector<4xi32>, memref<3xi32>
  %read = vector.mask %mask { vector.transfer_read %m[%c1], %pad : memref<3xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  %square = vector.outerproduct %w, %w : vector<2xi32>, vector<2xi32>
  %product = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %square, %w, %w : vector<2x2xi32>, vector<2xi32> into vector<2xi32>
  return %read, %product : vector<4xi32>, vector<2xi32>
}
)";

bool hasOp(Operation *root, function_ref<bool(Operation *)> is) {
  bool found = false;
  root->walk([&](Operation *op) { found = found || is(op); });
  return found;
}

struct Native : ModuleTest {
  void judge(ModuleOp module) {
    Judgement judgement = checker.check(module).front();
    // Lowering also folds, and has the faults of the folders.
    if (const Failure *failure = judgement.gravest())
      EXPECT_TRUE(hasOp(module, isLoweredWrongly) ||
                  folder.check(module).front().gravest())
          << failure->detail << "\n"
          << printed(module);
    for (auto function : module.getOps<func::FuncOp>())
      if (!function.isExternal() &&
          judgement.verdictOf(function.getSymName()) == Verdict::Tested)
        function.walk([&](Operation *op) { ++agreements[op->getName()]; });
  }

  Checker checker = cantFail(
      Checker::create({.passes = "codegen", .oracles = {"native"}}, *context));
  Checker folder =
      cantFail(Checker::create({.subjects = {"upstream"},
                                .passes = "fold",
                                .oracles = {"verify", "interpret", "smt"}},
                               *context));
  DenseMap<OperationName, unsigned> agreements, attempts;
};

TEST_F(Native, AgreesWithTheInterpreterOnEveryOp) {
  for (StringRef text : llvm::split(rareOps, "// -----"))
    judge(*parse(text));
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = (seed % 4 ? generateFold : generateAbi)(*context, choices,
                                                              Profile::Valid);
    // Compiling is what takes time, so it is kept for ops that need it.
    if (hasOp(*program.module, [&](Operation *op) {
          OperationName name = op->getName();
          return OpTable::get().has(name) && !isExempt(name.getStringRef()) &&
                 agreements[name] < 3 && attempts[name]++ < 20;
        }))
      judge(*program.module);
  }
  for (OperationName name : context->getRegisteredOperations())
    if (OpTable::get().has(name) && !isExempt(name.getStringRef()))
      EXPECT_GT(agreements[name], 0u) << name.getStringRef().str();
}

// Each output is right alone. But one caller hands its callee a buffer that the
// callee reads, which only its own callee forgives.
TEST_F(Native, CrossLinkingShowsWhatOutputsAssumeOfEachOther) {
  auto program = [](StringRef callee, StringRef caller) {
    return ("!t = !fir.type<t{a:i32}>\n"
            "fir.global @g : !t\n" +
            callee +
            "\nfunc.func @caller() {\n%g = fir.address_of(@g) : "
            "!fir.ref<!t>\n" +
            caller + "\nreturn }")
        .str();
  };
  std::string body = R"(
    %g = fir.address_of(@g) : !fir.ref<!t>
    %zero = fir.zero_bits !t
    fir.store %zero to %r : !fir.ref<!t>
    %v = fir.load %g : !fir.ref<!t>
    fir.store %v to %r : !fir.ref<!t>
  )";
  std::string local =
      "%r = fir.alloca !t\n" + body + "%all = fir.load %r : !fir.ref<!t>\n";
  auto input =
      parse(program("func.func @f() -> !t {" + local + "return %all : !t }",
                    "%v = fir.call @f() : () -> !t\nfir.save_result %v to %g : "
                    "!t, !fir.ref<!t>"));
  auto writes = [](StringRef name, std::string text) {
    registerSubject(name, [text](const Pipeline &, MLIRContext &) {
      return [text](ModuleOp module) {
        module.getBodyRegion().takeBody(
            parseSourceString<ModuleOp>(text, module.getContext())
                ->getBodyRegion());
        return success();
      };
    });
  };
  writes("copying-callee",
         program("func.func @f(%out: !fir.ref<!t>) {" + local +
                     "fir.store %all to %out : !fir.ref<!t>\nreturn }",
                 "fir.call @f(%g) : (!fir.ref<!t>) -> ()"));
  writes("copying-caller",
         program("func.func @f(%r: !fir.ref<!t>) {" + body + "return }",
                 "%t = fir.alloca !t\nfir.call @f(%t) : (!fir.ref<!t>) -> "
                 "()\nfir.copy %t to %g : !fir.ref<!t>, !fir.ref<!t>"));

  std::vector<Judgement> judgements =
      cantFail(
          Checker::create({.subjects = {"copying-callee", "copying-caller"}},
                          *context))
          .check(*input);
  ASSERT_EQ(judgements[0].failures.size(), 1u);
  EXPECT_EQ(judgements[0].failures[0].kind, FailureKind::AbiMismatch);
  EXPECT_THAT(judgements[0].failures[0].detail,
              testing::HasSubstr(
                  "linked with the callees of copying-caller, @g.a: expected"));
  EXPECT_EQ(judgements[1].verdict(), Verdict::Proved);
}

} // namespace
