#include "oracles/Pipeline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

Expected<Pipeline> Pipeline::parse(StringRef text) {
  Pipeline pipeline;
  int depth = 0;
  size_t start = 0;
  for (size_t i = 0; i <= text.size() && depth >= 0; ++i) {
    char c = i < text.size() ? text[i] : ',';
    depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    if (c != ',' || depth != 0)
      continue;
    StringRef step = text.slice(std::exchange(start, i + 1), i).trim();
    if (step.consume_front("builtin.module(")) {
      Expected<Pipeline> nested = parse(step.drop_back());
      if (!nested)
        return nested;
      append_range(pipeline.steps, nested->steps);
    } else if (!step.empty()) {
      pipeline.steps.push_back(step.str());
    }
  }
  if (depth != 0)
    return createStringError("unbalanced brackets in the passes '" + text +
                             "'");
  // The rewrite is only right if it reaches both sides of every call.
  for (StringRef step : pipeline.steps)
    if (step.contains("abstract-result") && passOf(step) != "abstract-result")
      return createStringError("write 'abstract-result' in place of '" + step +
                               "': it is nested as Flang nests it");
  if (pipeline.has("codegen") &&
      find(pipeline.steps, "codegen") != pipeline.steps.end() - 1)
    return createStringError(
        "'codegen' must be the last pass, and has no options");
  return pipeline;
}

StringRef Pipeline::passOf(StringRef step) {
  return step.split('{').first.trim();
}

std::string Pipeline::str() const { return join(steps, ","); }

bool Pipeline::has(StringRef pass) const {
  return any_of(steps, [&](StringRef step) { return passOf(step) == pass; });
}

Rewrite Pipeline::rewrite() const {
  for (StringRef step : steps) {
    if (passOf(step) != "abstract-result")
      continue;
    auto [name, value] = step.split('{').second.trim("} ").split('=');
    bool asBox =
        !name.empty() && !value.equals_insensitive("false") && value != "0";
    return asBox ? Rewrite::Box : Rewrite::Reference;
  }
  return Rewrite::None;
}

/// The ways to write `step`, newest release first.
static SmallVector<std::string, 2> spellings(StringRef step, bool ours) {
  StringRef pass = Pipeline::passOf(step);
  StringRef options = step.drop_front(pass.size());
  if (ours && (pass == "abstract-result" || step == "fold"))
    return {("firfuzz-" + step).str()};
  if (step == "fold")
    return {"canonicalize{enable-patterns=none region-simplify=disabled}",
            "canonicalize{enable-patterns=none region-simplify=false}"};
  // On a module, upstream's pass skips GPU functions, so Flang nests it.
  if (pass == "abstract-result")
    return {formatv("fir.global({0}),func.func({0}),"
                    "gpu.module(func.func({0}),gpu.func({0})),"
                    "omp.declare_reduction({0}),omp.private({0})",
                    step),
            formatv("fir.global(abstract-result-on-global-opt{0}),"
                    "func.func(abstract-result-on-func-opt{0})",
                    options)};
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
    if (step == "codegen")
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
