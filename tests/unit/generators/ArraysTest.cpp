#include "generators/arrays/Shrink.h"
#include "generators/arrays/Value.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace firfuzz;
using namespace firfuzz::arrays;

namespace {

TEST(Arrays, NoBytesGiveOneAssignment) {
  Choices none({});
  CaseFile file = generateFile(none);
  EXPECT_TRUE(file.flags.empty());
  ASSERT_EQ(file.cases.size(), 1U);
  EXPECT_TRUE(file.cases[0].features.empty());
  EXPECT_TRUE(StringRef(file.cases[0].text).contains("    a = b\n"));
}

TEST(Arrays, ChoicesGiveTheirCaseAgain) {
  for (uint64_t seed = 1; seed <= 1000; ++seed) {
    Case drawn = Case::draw(seed);
    std::optional<Case> again = Case::of(drawn.choices);
    ASSERT_TRUE(again) << drawn.text;
    ASSERT_EQ(again->text, drawn.text);
    ASSERT_EQ(again->features, drawn.features);
  }
}

TEST(Arrays, CasesCoverTheLanguage) {
  Features seen;
  for (uint64_t seed = 1; seed <= 2000; ++seed)
    seen.merge(Case::draw(seed).features);
  for (StringRef feature : {"alias.argument",         "alias.associate",
                            "alias.equivalence",      "alias.pointer",
                            "alias.remapped",         "argument.absent",
                            "argument.back",          "argument.mask",
                            "constructor.implied-do", "dummy.assumed-rank",
                            "dummy.optional",         "dummy.value",
                            "number.unknown",         "record.allocatable",
                            "record.final",           "size.zero",
                            "statement.concurrent",   "statement.forall",
                            "statement.reallocate",   "statement.where",
                            "stride.wide-back",       "subscript.vector",
                            "type.complex",           "type.polymorphic",
                            "alias.unlimited",        "alias.overlay",
                            "record.redefined",       "statement.block"})
    EXPECT_TRUE(seen.contains(feature)) << feature.str();
}

TEST(Arrays, ACaseThatBreaksARuleIsRefused) {
  // With two equal subscripts, a FORALL would assign to one element twice.
  Choice choices;
  Choice &forall = choices["body"]["statement0"];
  forall.value = 3;
  ASSERT_TRUE(Case::of(choices));
  EXPECT_TRUE(
      StringRef(Case::of(choices)->text).contains("forall (i = 1:2) a(i) ="));
  forall["body"]["to"]["subscript0"].value = 2;
  EXPECT_FALSE(Case::of(choices));
}

TEST(Arrays, AVectorThatRepeatsAValueIsNeverAssignedThrough) {
  // Such a case is not even made, as one that does not run it would pass.
  Choice choices;
  Choice &subscript = choices["body"]["statement0"]["to"]["range0"];
  subscript.value = 2;
  unsigned replaced = 0;
  for (unsigned form = 0; form < 200; ++form) {
    subscript["x"].value = form;
    std::optional<Case> made = Case::of(choices);
    ASSERT_TRUE(made) << form;
    replaced += StringRef(made->text).contains("    a([");
  }
  EXPECT_GT(replaced, 0U);
}

TEST(Arrays, ACaseShrinksToWhatMatters) {
  auto hasIt = [](const Case &each) {
    return each.features.contains("array.cshift");
  };
  unsigned shrunk = 0;
  for (uint64_t seed = 1; shrunk < 5; ++seed) {
    Case drawn = Case::draw(seed);
    if (!hasIt(drawn))
      continue;
    ++shrunk;
    Case small = shrink(drawn, [&](ArrayRef<Case> cases) {
      std::vector<bool> answers;
      for (const Case &each : cases)
        answers.push_back(hasIt(each));
      return answers;
    });
    EXPECT_EQ(small.features, Features{"array.cshift"}) << small.text;
  }
}

TEST(Arrays, OnlyExactNumbersFit) {
  EXPECT_TRUE(fits(127, {Integer, 1}));
  EXPECT_FALSE(fits(128, {Integer, 1}));
  EXPECT_TRUE(fits(0.375, {Real}));
  EXPECT_FALSE(fits(1.0 / 3, {Real}));
  EXPECT_FALSE(fits(NAN, {Real}));
}

} // namespace
