#include "subjects/Pipeline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// `step` with its options in braces, if it is written as a flag of `fir-opt`
/// is: `pass=options`, with or without dashes and quotes.
static std::string withBraces(StringRef step) {
  step = step.ltrim('-');
  size_t end = step.find_first_of("={(");
  if (end == StringRef::npos || step[end] != '=')
    return step.str();
  StringRef options = step.drop_front(end + 1);
  for (StringRef quote : {"'", "\""})
    if (options.size() > 1 && options.ends_with(quote) &&
        options.consume_front(quote))
      options = options.drop_back();
  return (step.take_front(end) + "{" + options + "}").str();
}

Expected<std::vector<StringRef>> Pipeline::split(StringRef text) {
  std::vector<StringRef> steps;
  int depth = 0;
  size_t start = 0;
  bool isQuoted = false;
  for (size_t i = 0; i <= text.size() && depth >= 0; ++i) {
    char c = i < text.size() ? text[i] : ',';
    depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    isQuoted ^= depth == 0 && (c == '\'' || c == '"');
    if (c != ',' || depth != 0 || isQuoted)
      continue;
    if (StringRef step = text.slice(std::exchange(start, i + 1), i).trim();
        !step.empty())
      steps.push_back(step);
  }
  if (depth != 0 || isQuoted)
    return createStringError(Twine("unbalanced ") +
                             (depth ? "brackets" : "quotes") +
                             " in the passes '" + text + "'");
  return steps;
}

Expected<Pipeline> Pipeline::parse(StringRef text) {
  Expected<std::vector<StringRef>> steps = split(text);
  if (!steps)
    return steps.takeError();
  Pipeline pipeline;
  for (StringRef step : *steps) {
    if (!step.consume_front("builtin.module(")) {
      pipeline.steps.push_back(withBraces(step));
      continue;
    }
    Expected<Pipeline> nested = parse(step.drop_back());
    if (!nested)
      return nested;
    append_range(pipeline.steps, nested->steps);
  }
  for (const std::string &step : pipeline.steps) {
    const PassContract &contract = contractOf(step);
    if (const PassContract *nested = findRewriteIn(step);
        nested && nested != &contract)
      return createStringError("write '" + nested->pass + "' in place of '" +
                               step + "': it is nested as Flang nests it");
    if (passOf(step) == flangPasses && pipeline.str() != flangPasses)
      return createStringError("'flang' stands for all of Flang's passes, so "
                               "it comes alone and has no options");
    if (contract.generatesCode &&
        (step != contract.pass || &step != &pipeline.steps.back()))
      return createStringError("'" + contract.pass +
                               "' must be the last pass, and has no options");
  }
  return pipeline;
}

StringRef Pipeline::passOf(StringRef step) {
  return step.split('{').first.trim();
}

std::string Pipeline::str() const { return join(steps, ","); }

bool Pipeline::has(StringRef pass) const {
  return any_of(steps, [&](StringRef step) { return passOf(step) == pass; });
}

bool Pipeline::has(bool PassContract::*property) const {
  return any_of(steps,
                [&](StringRef step) { return contractOf(step).*property; });
}

static StringRef optionsOf(StringRef step) {
  return step.drop_front(Pipeline::passOf(step).size());
}

Rewrite Pipeline::rewrite() const {
  for (StringRef step : steps)
    if (auto *rewriteOf = contractOf(step).rewrite)
      return rewriteOf(optionsOf(step));
  return Rewrite::None;
}

Scope Pipeline::scope() const {
  Scope widest = Scope::Bodies;
  for (StringRef step : steps)
    widest = std::max(widest, scopeOf(step));
  return widest;
}

/// The ways to write `step`, newest release first.
static SmallVector<std::string, 2> spellings(StringRef step, bool ours) {
  const PassContract &contract = contractOf(step);
  if (ours && contract.hasOwnPass)
    return {("firfuzz-" + step).str()};
  if (contract.spellings)
    return contract.spellings(optionsOf(step));
  return {step.str(), ("func.func(" + step + ")").str()};
}

Expected<std::string>
Pipeline::spell(function_ref<Error(StringRef)> tryOnEmptyModule,
                bool ours) const {
  auto onModule = [](StringRef text) {
    return ("builtin.module(" + text + ")").str();
  };
  std::vector<std::string> spelled;
  for (StringRef step : steps) {
    if (contractOf(step).generatesCode)
      continue;
    std::vector<std::string> rejections;
    auto candidates = spellings(step, ours);
    auto *accepted = find_if(candidates, [&](StringRef candidate) {
      Error error = tryOnEmptyModule(onModule(candidate));
      if (!error)
        return true;
      rejections.push_back(toString(std::move(error)));
      return false;
    });
    if (accepted == candidates.end())
      return createStringError("cannot run '" + step +
                               "': " + rejections.front());
    spelled.push_back(*accepted);
  }
  return onModule(join(spelled, ","));
}

} // namespace firfuzz
