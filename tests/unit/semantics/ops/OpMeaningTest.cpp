// What ops give at the edges of their documentation, worked out from its text.

#include "oracles/Check.h"
#include "semantics/interpreter/OpTable.h"
#include "tests/unit/Parsing.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {
namespace {

struct Example {
  /// An op, in which `[[5 : i8]]` is a constant. Its last result is looked at.
  const char *op;
  /// A constant, or `poison : TYPE`, or `undefined : TYPE`.
  const char *gives;
  unsigned results = 1;
};

const Example examples[] = {
    {"arith.addi [[127 : i8]], [[1 : i8]] overflow<nuw> : i8", "-128 : i8"},
    {"arith.addi [[127 : i8]], [[1 : i8]] overflow<nsw> : i8", "poison : i8"},
    {"arith.subi [[0 : i8]], [[1 : i8]] overflow<nuw> : i8", "poison : i8"},
    {"arith.muli [[1 : i1]], [[1 : i1]] overflow<nsw> : i1", "poison : i1"},
    {"arith.shli [[64 : i8]], [[1 : i8]] overflow<nsw> : i8", "poison : i8"},
    {"arith.shli [[64 : i8]], [[1 : i8]] overflow<nuw> : i8", "-128 : i8"},
    {"arith.shrui [[1 : i8]], [[8 : i8]] : i8", "poison : i8"},
    {"arith.shrsi [[-3 : i8]], [[1 : i8]] exact : i8", "poison : i8"},
    {"arith.divui [[7 : i8]], [[2 : i8]] exact : i8", "poison : i8"},
    {"arith.divsi [[-128 : i8]], [[-1 : i8]] : i8", "undefined : i8"},
    {"arith.remui [[1 : i8]], [[0 : i8]] : i8", "undefined : i8"},
    {"arith.remsi [[-7 : i8]], [[2 : i8]] : i8", "-1 : i8"},
    {"arith.ceildivsi [[7 : i8]], [[-2 : i8]] : i8", "-3 : i8"},
    {"arith.floordivsi [[5 : i8]], [[-2 : i8]] : i8", "-3 : i8"},
    {"arith.ceildivui [[6 : i16]], [[-2 : i16]] : i16", "1 : i16"},
    {"arith.addui_extended [[-1 : i8]], [[1 : i8]] : i8, i1", "1 : i1", 2},
    {"arith.mulsi_extended [[-2 : i128]], [[3 : i128]] : i128", "-1 : i128", 2},
    {"arith.mului_extended [[-2 : i8]], [[3 : i8]] : i8", "2 : i8", 2},
    {"arith.trunci [[128 : i16]] overflow<nsw> : i16 to i8", "poison : i8"},
    {"arith.index_cast [[1 : i1]] : i1 to index", "-1 : index"},
    {"arith.maximumf [[-0.0 : f32]], [[0.0 : f32]] : f32", "0.0 : f32"},
    {"arith.minimumf [[0.0 : f80]], [[-0.0 : f80]] : f80", "-0.0 : f80"},
    {"arith.maxnumf [[0x7E00 : f16]], [[-2.0 : f16]] : f16", "-2.0 : f16"},
    {"arith.remf [[-7.0 : f64]], [[4.0 : f64]] : f64", "-3.0 : f64"},
    {"arith.cmpf ueq, [[0x7E00 : f16]], [[1.0 : f16]] : f16", "1 : i1"},
    {"arith.truncf [[1.0001 : f32]] upward : f32 to f16", "0x3C01 : f16"},
    {"arith.fptoui [[-0.5 : f32]] : f32 to i8", "0 : i8"},
    {"arith.fptosi [[128.0 : f32]] : f32 to i8", "poison : i8"},
    {"math.ipowi [[-1 : i8]], [[-3 : i8]] : i8", "-1 : i8"},
    {"math.ipowi [[3 : i8]], [[5 : i8]] : i8", "243 : i8"},
    {"math.round [[-2.5 : f32]] : f32", "-3.0 : f32"},
    {"math.sqrt [[2.0 : f32]] : f32", "0x3FB504F3 : f32"},
    {"vector.reduction <add>, [[dense<3> : vector<[2]xi8>]] : vector<[2]xi8> "
     "into i8",
     "6 : i8"},
    {"math.cttz [[0 : i8]] : i8", "8 : i8"},
    {"index.ceildivs [[-9223372036854775808 : index]], [[8 : index]]",
     "-1152921504606846976 : index"},
    {"affine.apply affine_map<(d) -> (d mod 3)>([[-7 : index]])", "2 : index"},
    {"affine.apply affine_map<(d) -> (d floordiv 3)>([[-7 : index]])",
     "-3 : index"},
    {"affine.delinearize_index [[29 : index]] into (4, 8) : index, index",
     "5 : index", 2},
    {"affine.linearize_index [ [[2 : index]], [[3 : index]] ] by (5) : index",
     "13 : index"},
    {"affine.parallel (%i) = (0) to (4) reduce (\"addi\") -> i8 {"
     "%n = arith.index_cast %i : index to i8 affine.yield %n : i8 }",
     "6 : i8"},
    {"scf.for unsigned %i = [[126 : i8]] to [[130 : i8]] step [[3 : i8]] "
     "iter_args(%a = [[0 : i8]]) -> i8 : i8 { scf.yield %i : i8 }",
     "129 : i8"},
    {"scf.for %i = [[0 : i8]] to [[0 : i8]] step [[0 : i8]] "
     "iter_args(%a = [[0 : i8]]) -> i8 : i8 { scf.yield %i : i8 }",
     "undefined : i8"},
    {"vector.transpose [[dense<[ [1, 2, 3], [4, 5, 6] ]> : vector<2x3xi8>]], "
     "[1, 0] "
     ": vector<2x3xi8> to vector<3x2xi8>",
     "dense<[[1, 4], [2, 5], [3, 6]]> : vector<3x2xi8>"},
    {"vector.bitcast [[dense<[1, 2]> : vector<2xi8>]] : vector<2xi8> to "
     "vector<1xi16>",
     "dense<513> : vector<1xi16>"},
    {"vector.extract [[dense<1> : vector<2xi8>]][-1] : i8 from vector<2xi8>",
     "poison : i8"},
    {"tensor.extract [[dense<1> : tensor<2xi8>]][ [[2 : index]] ] : "
     "tensor<2xi8>",
     "undefined : i8"},
    {"vector.scan <add>, [[dense<[ [1, 2, 3] ]> : vector<1x3xi8>]], [[dense<9> "
     ": vector<1xi8>]] "
     "{inclusive = false, reduction_dim = 1} : vector<1x3xi8>, vector<1xi8>",
     "dense<12> : vector<1xi8>", 2},
    {"vector.transfer_read [[dense<[ [1, 2], [3, 4] ]> : tensor<2x2xi8>]]"
     "[ [[0 : index]], [[1 : index]] ], [[9 : i8]], "
     "[[dense<[ [false, true], [true, true] ]> : vector<2x2xi1>]] "
     "{permutation_map = affine_map<(i, j) -> (j, i)>} "
     ": tensor<2x2xi8>, vector<2x2xi8>",
     "dense<[[9, 4], [9, 9]]> : vector<2x2xi8>"},
    {"vector.transfer_read [[dense<1> : tensor<2xi8>]][ [[1 : index]] ], "
     "[[9 : i8]] {in_bounds = [true]} : tensor<2xi8>, vector<2xi8>",
     "undefined : vector<2xi8>"},
    {"vector.transfer_write [[dense<[7, 8, 9]> : vector<3xi8>]], "
     "[[dense<1> : tensor<3xi8>]][ [[1 : index]] ], "
     "[[dense<[false, true, true]> : vector<3xi1>]] "
     ": vector<3xi8>, tensor<3xi8>",
     "dense<[1, 1, 8]> : tensor<3xi8>"},
    {"vector.mask [[dense<[true, false]> : vector<2xi1>]] { vector.reduction "
     "<mul>, [[dense<[3, 0]> : vector<2xi8>]] : vector<2xi8> into i8 } "
     ": vector<2xi1> -> i8",
     "3 : i8"},
    {"tensor.pad [[dense<[1, 2]> : tensor<2xi8>]] low[ [[1 : index]] ] high[1] "
     "{ ^bb0(%i: index): %n = arith.index_cast %i : index to i8 "
     "tensor.yield %n : i8 } : tensor<2xi8> to tensor<4xi8>",
     "dense<[0, 1, 2, 3]> : tensor<4xi8>"},
    {"tensor.concat dim(1) [[dense<[ [1], [2] ]> : tensor<2x1xi8>]], "
     "[[dense<7> : tensor<2x1xi8>]] "
     ": (tensor<2x1xi8>, tensor<2x1xi8>) -> tensor<2x2xi8>",
     "dense<[[1, 7], [2, 7]]> : tensor<2x2xi8>"},
    {"scf.execute_region -> tensor<2xi8> { %s = tensor.extract_slice "
     "[[dense<[1, 2, 3, 4]> : tensor<4xi8>]][1] [ [[2 : index]] ] [2] "
     ": tensor<4xi8> to tensor<?xi8> %d = arith.addi %s, %s : tensor<?xi8> "
     "%t = tensor.cast %d : tensor<?xi8> to tensor<2xi8> "
     "scf.yield %t : tensor<2xi8> }",
     "dense<[4, 8]> : tensor<2xi8>"},
    {"tensor.insert_slice [[dense<[1, 2]> : tensor<2xi8>]] into "
     "[[dense<0> : tensor<3xi8>]][0] [2] [ [[0 : index]] ] "
     ": tensor<2xi8> into tensor<3xi8>",
     "undefined : tensor<3xi8>"},
    {"tensor.reshape [[dense<1> : tensor<4xi8>]]([[dense<3> : "
     "tensor<1xindex>]]) : (tensor<4xi8>, tensor<1xindex>) -> tensor<4xi8>",
     "undefined : tensor<4xi8>"}};

class OpMeaningTest : public ModuleTest {
protected:
  OwningOpRef<ModuleOp> returning(std::string op, StringRef type,
                                  unsigned results = 1) {
    std::string constants;
    for (size_t start; !StringRef(op).starts_with("arith.constant") &&
                       (start = op.find("[[")) != std::string::npos;) {
      size_t end = op.find("]]", start);
      std::string name = "%c" + std::to_string(constants.size());
      constants += name + " = arith.constant " +
                   op.substr(start + 2, end - start - 2) + "\n";
      op.replace(start, end + 2 - start, name);
    }
    return parse(llvm::formatv("func.func @f() -> {0} {{\n{1}%r:{2} = {3}\n"
                               "return %r#{4} : {0} }",
                               type, constants, results, op, results - 1)
                     .str());
  }

  static Type resultOf(ModuleOp module) {
    return module.lookupSymbol<func::FuncOp>("f").getResultTypes()[0];
  }

  Verdict refines(ModuleOp before, ModuleOp after) {
    return cantFail(validate(before, after, {.oracles = {"interpret"}}))
        .verdict();
  }
};

TEST_F(OpMeaningTest, OpsGiveWhatTheirDocumentationSays) {
  for (const auto &[op, gives, results] : examples) {
    SCOPED_TRACE(op);
    auto [value, type] = StringRef(gives).split(" : ");
    auto actual = returning(op, type, results);
    auto poison = returning("ub.poison : " + type.str(), type);
    if (value == "undefined" && (isa<ShapedType>(resultOf(*poison)) ||
                                 StringRef(op).starts_with("tensor."))) {
      // In an output, such an op is pure and gives poison.
      EXPECT_EQ(refines(*actual, *poison), Verdict::Unknown);
    } else if (value == "undefined") {
      EXPECT_EQ(refines(*poison, *actual), Verdict::Failed);
    } else if (value == "poison") {
      EXPECT_EQ(refines(*actual, *poison), Verdict::Tested);
    } else {
      auto expected = returning(std::string("arith.constant ") + gives, type);
      EXPECT_EQ(refines(*expected, *actual), Verdict::Tested);
    }
  }
}

TEST_F(OpMeaningTest, EveryOpOfHlfirHasOne) {
  context->getOrLoadDialect("hlfir");
  auto ops = llvm::filter_to_vector(
      context->getRegisteredOperations(), [](RegisteredOperationName name) {
        return name.getDialectNamespace() == "hlfir";
      });
  ASSERT_FALSE(ops.empty());
  // A terminator gets its meaning from the op whose region it ends.
  for (RegisteredOperationName name : ops)
    EXPECT_TRUE(OpTable::get().has(name) ||
                name.hasTrait<OpTrait::IsTerminator>())
        << name.getStringRef().str();
}

} // namespace
} // namespace firfuzz
