#include "subjects/lit/Runs.h"
#include "llvm/ADT/StringExtras.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using testing::ElementsAre;
using testing::HasSubstr;

/// The passes of each run, or why it is skipped.
static std::vector<std::string> passesOf(llvm::StringRef test) {
  std::vector<std::string> passes;
  for (const LitRun &run : runsOf(llvm::cantFail(readScript(test))))
    passes.push_back(run.skipped.empty() ? run.passes : "! " + run.skipped);
  return passes;
}

static LitRun runOf(llvm::StringRef test) {
  return runsOf(llvm::cantFail(readScript(test))).front();
}

static std::string errorOf(llvm::StringRef test) {
  return llvm::toString(readScript(test).takeError());
}

TEST(LitRunsTest, ReadsPassesAsFlags) {
  EXPECT_THAT(
      passesOf("// RUN: mlir-opt %s -canonicalize=\"top-down=false "
               "max-iterations=1\" --cse --mlir-print-debuginfo -o - 2>&1 | "
               "FileCheck %s\n// RUN: fir-opt --cse < %s\r\n"),
      ElementsAre("canonicalize{top-down=false max-iterations=1},cse", "cse"));
}

TEST(LitRunsTest, KeepsTheNestingThatMatters) {
  EXPECT_THAT(passesOf("RUN: mlir-opt %s -pass-pipeline='builtin.module("
                       "func.func(canonicalize{a=b}, sccp), gpu.module(cse))'"),
              ElementsAre("canonicalize{a=b},func.func(sccp),gpu.module(cse)"));
  EXPECT_THAT(passesOf("RUN: fir-opt %s -p 'builtin.module(fir.global("
                       "abstract-result),func.func(abstract-result))'"),
              ElementsAre("abstract-result"));
}

TEST(LitRunsTest, FollowsPipesAndFiles) {
  EXPECT_THAT(passesOf("RUN: cat %s | fir-opt --cse | \\\n"
                       "RUN:   fir-opt --sccp | FileCheck %s\n"
                       "RUN: mlir-opt %s --cse -o %t && mlir-opt %t --inline\n"
                       "RUN: env A=b mlir-opt %s --mem2reg > %t.a\n"
                       "RUN: FileCheck %s < %t.a\n"),
              ElementsAre("cse,sccp", "cse,inline", "mem2reg"));
}

TEST(LitRunsTest, Substitutes) {
  EXPECT_THAT(passesOf("DEFINE: %{pass} = --cse\n"
                       "DEFINE: %{opt} = mlir-opt %s \\\n"
                       "DEFINE:   %{pass}\n"
                       "RUN: %{opt}\n"
                       "REDEFINE: %{pass} = --sccp\n"
                       "RUN: %if a %{ %{opt} %} %else %{ tco %s %}\n"
                       "END.\n"
                       "RUN: mlir-opt %s --inline\n"),
              ElementsAre("cse", "sccp"));
}

TEST(LitRunsTest, SaysWhyItSkips) {
  EXPECT_THAT(passesOf("RUN: mlir-opt %s | mlir-opt | FileCheck %s\n"
                       "RUN: not --crash mlir-opt %s --cse\n"
                       "RUN: sed s/a/b/ %s | mlir-opt --cse\n"
                       "RUN: mlir-opt %s --snapshot-op-locations=filename=%t\n"
                       "RUN: bbc -emit-hlfir %s -o - | FileCheck %s\n"),
              ElementsAre("! it runs no pass", HasSubstr("to fail"),
                          HasSubstr("'sed'"), HasSubstr("substitution"),
                          "! it runs no pass"));
}

TEST(LitRunsTest, TakesFlangsFlagsAndNoPlugin) {
  LitRun whole = runOf("! RUN: %flang_fc1 -O2 -emit-llvm -mllvm -inline-all "
                       "-fpass-plugin=x.so -mllvm -load=x.so -I %S %s -o -");
  EXPECT_EQ(whole.passes, "flang");
  EXPECT_EQ(whole.flags, "-O2 -mllvm -inline-all -I%S");
  LitRun lowered = runOf("! RUN: bbc -emit-hlfir %s -o - | fir-opt --cse");
  EXPECT_EQ(lowered.passes, "cse");
  EXPECT_EQ(lowered.lowering, "-emit-hlfir");
}

TEST(LitRunsTest, RefusesWhatLitWould) {
  EXPECT_EQ(errorOf("\nRUN: a 'b"), "line 2: a quote is not closed");
  EXPECT_THAT(errorOf("RUN: a \\"), HasSubstr("nothing continues"));
  std::string doubling = "DEFINE: %{a0} = x\n";
  for (unsigned i = 0; i < 40; ++i)
    doubling += "DEFINE: %{a" + llvm::utostr(i + 1) + "} = %{a" +
                llvm::utostr(i) + "}%{a" + llvm::utostr(i) + "}\n";
  EXPECT_THAT(errorOf(doubling + "RUN: %{a40}"), HasSubstr("limit"));
}
