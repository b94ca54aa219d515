#include "generators/fortran/FortranGenerator.h"
#include "generators/fortran/Case.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz::fortran {

static std::string flagsOf(const Plan &plan) {
  std::string flags;
  if (!plan.has("opt.O0"))
    flags += " -" + plan["opt"].str();
  if (plan.has("arrays.stack"))
    flags += " -fstack-arrays";
  if (plan.has("arrays.heap"))
    flags += " -mllvm -fdynamic-heap-array";
  if (plan.has("inliner.all"))
    flags += " -mllvm -inline-all";
  return flags;
}

std::string headingOf(const Plan &plan, unsigned number) {
  std::string heading = "! case " + std::to_string(number) + ":";
  for (StringRef feature : plan.features())
    heading += " " + feature.str();
  return heading + "\n";
}

std::string writeProgram(ArrayRef<Plan> cases) {
  std::string source;
  if (std::string flags = flagsOf(cases.front()); !flags.empty())
    source += "!firfuzz-flags:" + flags + "\n";
  Scope main;
  for (auto [index, plan] : enumerate(cases)) {
    Case writer(plan, index + 1);
    source += headingOf(plan, index + 1) + writer.fortran().layOut();
    for (const std::string &line : writer.c())
      source += "!firfuzz-c: " + line + "\n";
    main.statements += "call case" + std::to_string(index + 1);
  }
  main.statements += "print '(a)', 'PASS'";
  return source + main.close("program main", "program").layOut();
}

GeneratedSource generateSource(Choices &choices) {
  std::vector<Plan> cases = Plan::draw(choices);
  SetVector<StringRef> features;
  for (const Plan &plan : cases)
    features.insert_range(plan.features());
  return {writeProgram(cases), {features.begin(), features.end()}};
}

std::vector<Plan> headingsOf(StringRef source) {
  std::vector<Plan> cases;
  for (StringRef line : split(source, '\n')) {
    if (!line.starts_with("! case "))
      continue;
    SmallVector<StringRef> features;
    SplitString(line.split(':').second, features);
    std::optional<Plan> plan = Plan::of(features);
    if (!plan)
      return {};
    cases.push_back(*plan);
  }
  return cases;
}

std::vector<Plan> casesOf(StringRef source) {
  std::vector<Plan> cases = headingsOf(source);
  if (cases.empty() || writeProgram(cases) != source)
    return {};
  return cases;
}

} // namespace firfuzz::fortran
