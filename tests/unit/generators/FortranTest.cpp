// What needs no compiler. The rest is in tests/lit/fortran.

#include "generators/Generator.h"
#include "generators/fortran/FortranGenerator.h"
#include "generators/fortran/Simplify.h"
#include "reducer/fortran/Statements.h"
#include "subjects/flang/Build.h"
#include "llvm/ADT/StringExtras.h"
#include "gmock/gmock.h"
#include <set>

using namespace llvm;
using namespace firfuzz;
using fortran::Plan;
using testing::ElementsAre;

static std::vector<Plan> drawn(uint64_t seed) {
  std::vector<uint8_t> bytes = randomBytes(seed);
  Choices choices(bytes);
  return Plan::draw(choices);
}

TEST(FortranGenerator, HeadingsGiveTheProgramBackAndLinesFit) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    std::vector<Plan> cases = drawn(seed);
    std::string text = writeProgram(cases);
    EXPECT_TRUE(fortran::casesOf(text) == cases) << text;
    for (StringRef line : split(text, '\n'))
      EXPECT_TRUE(line.starts_with("!") || line.size() <= 132) << line.str();
  }
}

TEST(FortranGenerator, CrossesCallFormsWithUses) {
  std::set<std::pair<StringRef, StringRef>> pairs;
  for (uint64_t seed = 0; seed < 2000; ++seed)
    for (const Plan &plan : drawn(seed))
      pairs.emplace(plan["call"], plan["use"]);
  for (StringRef call :
       {"direct", "dummy", "pointer", "pass", "generic", "operator"})
    for (StringRef use : {"assign", "read", "argument", "nested", "constructor",
                          "where", "associate", "io"})
      EXPECT_TRUE(pairs.contains({call, use})) << call.str() << use.str();
}

TEST(FortranGenerator, DropsWhatTheStandardForbids) {
  EXPECT_THAT(Plan::of({"binding.fortran", "shape.vector"})->features(),
              ElementsAre("binding.fortran"));
  EXPECT_THAT(Plan::of({"attribute.volatile", "prefix.pure"})->features(),
              ElementsAre("prefix.pure"));
  EXPECT_FALSE(Plan::of({"shape.round"}));
}

TEST(FortranGenerator, ShrinksToWhatAFailureNeeds) {
  auto fails = [](const Plan &plan) {
    return plan.isArray() && plan.has("attribute.volatile");
  };
  Plan plan = *Plan::of({"opt.O2", "type.real8", "shape.cube",
                         "attribute.volatile", "call.dummy", "use.where"});
  EXPECT_THAT(simplify(dropFeatures(plan, fails), fails).features(),
              ElementsAre("shape.vector", "attribute.volatile"));
}

TEST(FortranGenerator, AFaultOfATypeEndsAsOnePlan) {
  auto fails = [](const Plan &plan) {
    return (plan.holds("logical2") || plan.holds("logical8")) &&
           plan.has("record.final", "use.source", "use.io");
  };
  for (StringRef way : {"record.final", "use.io"})
    EXPECT_THAT(
        simplify(*Plan::of({"type.record", "field1.logical8", way}), fails)
            .features(),
        ElementsAre("type.record", "field1.logical2", "use.source"));
}

TEST(FortranGenerator, OneCauseHasOneEssence) {
  auto essence = [](ArrayRef<StringRef> features) {
    return causeOf(*Plan::of(features));
  };
  EXPECT_EQ(essence({"binding.c-callee", "type.record"}),
            essence({"opt.O1", "binding.c-caller", "type.record"}));
  EXPECT_NE(essence({"type.record", "record.final"}),
            essence({"type.record", "use.source"}));
  // A wrong layout is one cause in any use. With plain components, uses differ.
  EXPECT_EQ(essence({"type.record", "field1.real10", "use.source"}),
            essence({"type.record", "field2.real10", "use.reallocate"}));
  EXPECT_EQ(essence({"type.record", "field1.real10"}),
            essence({"type.record", "field1.c_ptr", "field2.real10",
                     "record.final"}));
  EXPECT_NE(essence({"type.record", "field1.real", "binding.c-caller"}),
            essence({"type.record", "field1.real"}));
  EXPECT_NE(essence({"type.record", "use.source"}),
            essence({"type.record", "use.reallocate"}));
}

static Build compilerSays(std::string errors) {
  return Build::ofFailedCompiler({.status = 1, .errors = std::move(errors)});
}

TEST(FortranBuild, TellsTheCompilersFaultsFromTheSources) {
  EXPECT_FALSE(compilerSays("error: Semantic errors in a.f90\n"
                            "  x = 'fatal internal error: y'\n")
                   .breakdown);
  EXPECT_EQ(
      compilerSays("\nfatal internal error: CHECK(x) failed at a.cpp(7)\n")
          .breakdown->cause,
      "CHECK(x) failed");
  Failure crash = *compilerSays("0  libLLVM.so 0x01 llvm::sys::Print(int) + 4\n"
                                "1  libc.so.6  0x02\n"
                                "2  flang      0x03 fir::lower(int) + 8\n"
                                "3  flang      0x00005624f6ada5e4\n"
                                "flang: error: unable to execute command: "
                                "Segmentation fault (core dumped)\n")
                       .breakdown;
  EXPECT_EQ(crash.kind, FailureKind::Crash);
  EXPECT_EQ(crash.cause, "Segmentation fault");
  EXPECT_THAT(crash.frames, ElementsAre("fir::lower", "flang ...5e4"));
}

TEST(FortranBuild, ComparesOutputAsFarAsTheStandardFixesIt) {
  auto printing = [](std::string text) {
    return Build{.run = ProcessResult{.output = std::move(text)}};
  };
  EXPECT_TRUE(printing(" 1 .5\n").printsLike(printing("    1  0.50000\n")));
  EXPECT_FALSE(printing("1000000").printsLike(printing("1000001")));
  EXPECT_FALSE(printing("1.5").printsLike(printing("1.5 2")));
}

TEST(FortranStatements, TakesOutConstructsContinuationsAndFlags) {
  FortranSource source{"a.f90", "!firfuzz-flags: -O2 -mllvm -inline-all\n"
                                "subroutine other\n"
                                "end subroutine\n"
                                "program p ! the main program\n"
                                "  do i = 1, 2\n"
                                "    x = 1 + &\n"
                                "      needed\n"
                                "    y = 2\n"
                                "  end do\n"
                                "end program\n"};
  EXPECT_EQ(reduceStatements(source,
                             [](StringRef text) {
                               return text.contains("needed") &&
                                      text.contains("end program") &&
                                      text.contains("-inline-all");
                             }),
            "!firfuzz-flags: -mllvm -inline-all\n"
            "program p ! the main program\n"
            "    x = 1 + &\n"
            "      needed\n"
            "end program\n");
}
