#include "oracles/Verdict.h"
#include "gtest/gtest.h"

using namespace firfuzz;

static Judgement withFunctions() {
  Judgement judgement;
  judgement.addFunction("f", /*changed=*/true);
  judgement.addFunction("g", /*changed=*/true);
  judgement.addFunction("same", /*changed=*/false);
  return judgement;
}

TEST(Verdict, AFunctionHasItsStrongestAndAFileItsWeakest) {
  Judgement judgement = withFunctions();
  judgement.hold("f", Verdict::Proved);
  judgement.hold("f", Verdict::Tested);
  judgement.hold("g", Verdict::Tested);
  judgement.undecided("g", "solver limit");
  EXPECT_EQ(judgement.verdictOf("f"), Verdict::Proved);
  EXPECT_EQ(judgement.verdict(), Verdict::Tested);
}

TEST(Verdict, StructureDoesNotPassWhatMeaningLeftOpen) {
  Judgement judgement = withFunctions();
  judgement.hold("f", Verdict::WellFormed);
  judgement.undecided("f", "no semantics");
  judgement.undecided("g", "no semantics");
  judgement.hold("g", Verdict::WellFormed);
  EXPECT_TRUE(judgement.allUnknown());
}

TEST(Verdict, ADoubtOutweighsAProofBeforeOrAfterIt) {
  Judgement judgement = withFunctions();
  judgement.hold("f", Verdict::Proved);
  judgement.doubt("f", "machine code disagrees");
  judgement.doubt("g", "an attribute is new");
  judgement.hold("g", Verdict::Proved);
  EXPECT_TRUE(judgement.allUnknown());
  judgement.fail({.function = "g"});
  EXPECT_EQ(judgement.verdictOf("g"), Verdict::Failed);
}

TEST(Verdict, AFailureOutweighsAllAndSurvivesJson) {
  Judgement judgement = withFunctions();
  judgement.fail({.kind = FailureKind::LostAttribute, .function = "declared"});
  judgement.fail({.kind = FailureKind::WrongCode, .function = "f"});
  judgement.hold("f", Verdict::Proved);

  Judgement read;
  llvm::json::Path::Root root;
  ASSERT_TRUE(fromJSON(toJSON(judgement), read, root));
  EXPECT_EQ(read.verdictOf("f"), Verdict::Failed);
  EXPECT_EQ(read.verdictOf("declared"), Verdict::Failed);
  EXPECT_EQ(read.gravest()->kind, FailureKind::WrongCode);
}

TEST(Verdict, ACauseHoldsNoNamesTypesOrNumbers) {
  EXPECT_EQ(
      causeOfMessage("'func.return' op has 0 operands, but (@f1) isn't 'i32'"),
      "'func.return' op has _ operands, but (_) isn't _");
  EXPECT_EQ(causeOfMessage("cannot use !fir.ref<i32> here"), "cannot use _");
}
