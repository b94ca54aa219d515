// For every op that has a meaning, the interpreter and machine code agree.

#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "oracles/Check.h"
#include "oracles/Input.h"
#include "semantics/OpTable.h"
#include "tests/unit/Parsing.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using namespace mlir;

namespace {

/// Nothing that the oracle runs lowers these.
const std::set<StringRef> notLowered = {};

/// The faults of LLVM 22's lowering. Each is a finding in corpus/known.
bool isLoweredWrongly(Operation *op) {
  if (auto truncation = dyn_cast<arith::TruncFOp>(op))
    return truncation.getRoundingmode().has_value();
  if (auto copy = dyn_cast<fir::CopyOp>(op))
    return llvm::formatv("{0}", copy.getSource().getType()).str().find("f80") != std::string::npos;
  return isa<scf::IndexSwitchOp>(op);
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
func.func @section(%a: !fir.box<!fir.array<?xi32>>) -> (i64, i1) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %slice = fir.slice %one, %two, %two : (index, index, index) -> !fir.slice<1>
  %part = fir.rebox %a [%slice] : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %count = fir.box_total_elements %part : (!fir.box<!fir.array<?xi32>>) -> i64
  %dense = fir.is_contiguous_box %a whole : (!fir.box<!fir.array<?xi32>>) -> i1
  return %count, %dense : i64, i1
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
)";

bool hasOp(Operation *root, function_ref<bool(Operation *)> is) {
  bool found = false;
  root->walk([&](Operation *op) { found = found || is(op); });
  return found;
}

struct Native : ModuleTest {
  void judge(ModuleOp module) {
    Judgement judgement = checker.check(module).front();
    if (!hasOp(module, isLoweredWrongly))
      EXPECT_EQ(judgement.gravest(), nullptr)
          << judgement.gravest()->detail << "\n" << printed(module);
    for (auto function : module.getOps<func::FuncOp>())
      if (!function.isExternal() &&
          judgement.verdictOf(function.getSymName()) == Verdict::Tested)
        function.walk([&](Operation *op) { ++agreements[op->getName()]; });
  }

  Checker checker = cantFail(
      Checker::create({.passes = "codegen", .oracles = {"native"}}, *context));
  DenseMap<OperationName, unsigned> agreements, attempts;
};

TEST_F(Native, AgreesWithTheInterpreterOnEveryOp) {
  judge(*parse(rareOps));
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = (seed % 4 ? generateFold : generateAbi)(*context, choices, Profile::Valid);
    // Compiling is what takes time, so it is kept for ops that need it.
    if (hasOp(*program.module, [&](Operation *op) {
          OperationName name = op->getName();
          return OpTable::get().has(name) && !notLowered.contains(name.getStringRef()) &&
                 agreements[name] < 3 && attempts[name]++ < 20;
        }))
      judge(*program.module);
  }
  std::set<StringRef> untested;
  for (OperationName name : context->getRegisteredOperations())
    if (OpTable::get().has(name) && !agreements[name])
      untested.insert(name.getStringRef());
  EXPECT_THAT(untested, testing::IsSubsetOf(notLowered)) << llvm::join(untested, " ");
}

} // namespace
