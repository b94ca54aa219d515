#include "subjects/Steps.h"
#include "ir/Symbols.h"
#include "ir/Verification.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

Expected<Subject &> Subjects::get(StringRef name, const Pipeline &pipeline) {
  Subject &subject = subjects[{name.str(), pipeline.steps}];
  if (!subject)
    if (llvm::Error error =
            createSubject(name, pipeline, *context).moveInto(subject))
      return error;
  return subject;
}

Outcome Subjects::run(StringRef name, const Pipeline &pipeline,
                      ModuleOp input) {
  Expected<Subject &> subject = get(name, pipeline);
  return subject ? (*subject)(input)
                 : Outcome{.unknown = toString(subject.takeError())};
}

std::vector<PassStep> Subjects::steps(StringRef name, const Pipeline &pipeline,
                                      ModuleOp input) {
  std::vector<PassStep> steps;
  Pipeline soFar;
  for (const std::string &pass : pipeline.steps) {
    soFar.steps.push_back(pass);
    Outcome outcome = run(name, {{pass}}, input);
    bool isValid = outcome.output && outcome.unreadable.empty() &&
                   verificationFailures(*outcome.output).empty();
    if (isValid && areIdentical(input, *outcome.output))
      continue;
    input = *steps.emplace_back(soFar, std::move(outcome)).outcome.output;
    if (!isValid)
      break;
  }
  return steps;
}

} // namespace firfuzz
