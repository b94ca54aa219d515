// Folders trust the traits Commutative, Idempotent and Involution. This proves
// the law of each for every registered op that declares it and has a meaning.

#include "oracles/Check.h"
#include "semantics/interpreter/OpTable.h"
#include "tests/unit/Parsing.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/FormatVariadic.h"
#include "gmock/gmock.h"

using namespace mlir;

namespace firfuzz {
namespace {

/// Two bodies that must refine each other. In them {0} is the operands' type,
/// {1} the op, {2} the types of its results and {3} their number.
struct Law {
  const char *left, *right;
};

class TraitLawsTest : public ModuleTest {
protected:
  /// The verdicts on `law`, at each type that the op takes.
  std::vector<Verdict> judge(StringRef op, Law law) {
    std::vector<Verdict> verdicts;
    for (StringRef type : {"i1", "i8", "i64", "i128", "index", "f16", "f64",
                           "complex<f32>", "vector<2xi8>", "vector<2xf32>"})
      for (StringRef results : {"{0}", "i1", "{0}, {0}", "{0}, i1"}) {
        auto left = build(op, law.left, type, results);
        auto right = build(op, law.right, type, results);
        if (!left || !right)
          continue;
        for (auto [from, to] : {std::pair(*left, *right), {*right, *left}})
          verdicts.push_back(
              cantFail(validate(from, to, {.oracles = {"smt"}})).verdict());
      }
    return verdicts;
  }

  template <template <typename> class Trait>
  unsigned expectLaw(std::initializer_list<Law> laws) {
    unsigned count = 0;
    for (RegisteredOperationName name : context->getRegisteredOperations()) {
      if (!name.hasTrait<Trait>() || !OpTable::get().has(name))
        continue;
      ++count;
      std::vector<Verdict> verdicts;
      for (Law law : laws)
        llvm::append_range(verdicts, judge(name.getStringRef(), law));
      EXPECT_THAT(verdicts, testing::AllOf(testing::Not(testing::IsEmpty()),
                                           testing::Each(Verdict::Proved)))
          << name.getStringRef().str();
    }
    return count;
  }

  static constexpr Law commutes = {
      "%r:{3} = {1}(%x, %y) : ({0}, {0}) -> ({2})",
      "%r:{3} = {1}(%y, %x) : ({0}, {0}) -> ({2})"};
  static constexpr const char *once = "%r = {1}(%x) : ({0}) -> ({2})";
  static constexpr const char *twice =
      "%t = {1}(%x) : ({0}) -> ({2})\n %r = {1}(%t) : ({0}) -> ({2})";
  static constexpr const char *onItself =
      "%r = {1}(%x, %x) : ({0}, {0}) -> ({2})";
  static constexpr const char *identity =
      "%true = arith.constant true\n %r = arith.select %true, %x, %x : {0}";

private:
  /// Null if the op has no such form.
  OwningOpRef<ModuleOp> build(StringRef op, StringRef body, StringRef type,
                              StringRef resultFormat) {
    std::string results = llvm::formatv(false, resultFormat.data(), type);
    bool two = resultFormat.contains(',');
    std::string format = ("func.func @f(%x: {0}, %y: {0}) -> ({2}) {{\n" +
                          body + "\n return {4} : {2} }")
                             .str();
    std::string text =
        llvm::formatv(false, format.c_str(), type, '"' + op.str() + '"',
                      results, 1 + two, two ? "%r#0, %r#1" : "%r");
    ScopedDiagnosticHandler quiet(context.get(), [](Diagnostic &) {});
    return parseSourceString<ModuleOp>(text, context.get());
  }
};

TEST_F(TraitLawsTest, Commutative) {
  EXPECT_GE(expectLaw<OpTrait::IsCommutative>({commutes}), 25u);
}

TEST_F(TraitLawsTest, Idempotent) {
  EXPECT_GE(
      expectLaw<OpTrait::IsIdempotent>({{twice, once}, {onItself, identity}}),
      2u);
}

TEST_F(TraitLawsTest, Involution) {
  // No op with a meaning declares it in LLVM 22, so one that could stands in.
  expectLaw<OpTrait::IsInvolution>({{twice, identity}});
  EXPECT_THAT(judge("arith.negf", {twice, identity}),
              testing::Contains(Verdict::Proved));
}

TEST_F(TraitLawsTest, OpsThatBreakALawFail) {
  auto fails = testing::Contains(Verdict::Failed);
  EXPECT_THAT(judge("arith.subi", commutes), fails);
  EXPECT_THAT(judge("arith.xori", {onItself, identity}), fails);
  EXPECT_THAT(judge("arith.negf", {twice, once}), fails);
  EXPECT_THAT(judge("math.absf", {twice, identity}), fails);
}

} // namespace
} // namespace firfuzz
