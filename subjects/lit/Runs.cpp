#include "subjects/lit/Runs.h"
#include "subjects/Pipeline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include <map>

using namespace llvm;

namespace firfuzz {

namespace {

struct Option {
  /// Without dashes.
  StringRef name, value;
};

/// The words of a command after the tool's name.
struct Arguments {
  std::vector<Option> options;
  StringRef input, output;
};

} // namespace

static Arguments argumentsOf(ArrayRef<std::string> words,
                             const ScriptCommand &command) {
  static constexpr StringLiteral withValue[] = {
      "D",      "U",      "o",      "p",          "pass-pipeline",
      "target", "triple", "I",      "J",          "x",
      "mllvm",  "mmlir",  "Xflang", "module-dir", "target-cpu"};
  Arguments arguments{.input = command.input, .output = command.output};
  while (!words.empty()) {
    StringRef word = words.consume_front();
    if (!word.starts_with("-")) {
      // Any other word is the value of the option before it.
      if (arguments.input.empty() || word == "%s")
        arguments.input = word;
      continue;
    }
    auto [name, value] = word.ltrim('-').split('=');
    if (is_contained(withValue, word.ltrim('-')) && !words.empty())
      value = words.consume_front();
    if (name == "o")
      arguments.output = value == "-" ? arguments.output : value;
    else if (!name.empty())
      arguments.options.push_back({name, value});
  }
  return arguments;
}

/// Whether an option of `mlir-opt` has no bearing on what the passes make.
static bool isAside(StringRef option) {
  static constexpr StringLiteral starts[] = {
      "allow-unregistered-dialect", "color",         "debug",
      "dump-pass-pipeline",         "emit-bytecode", "load-dialect-plugin",
      "load-pass-plugin",           "mlir-",         "no-implicit-module",
      "output-split-marker",        "verify-each",   "verify-roundtrip"};
  return any_of(starts,
                [&](StringRef start) { return option.starts_with(start); });
}

/// Adds the passes of a pipeline. One that works on bodies alone does the same
/// wherever it is nested, and without the nesting its known bugs are
/// recognised.
static Error addPasses(StringRef text, StringRef anchor, Pipeline &pipeline) {
  Expected<std::vector<StringRef>> steps = Pipeline::split(text);
  if (!steps)
    return steps.takeError();
  for (StringRef step : *steps) {
    auto [name, nested] = step.split('(');
    bool isNested = name != step && !name.contains('{');
    bool isModule = name.trim() == "builtin.module";
    if (isModule && nested.contains("builtin.module("))
      return createStringError("it runs passes on nested modules");
    // A rewrite of signatures is nested as Flang nests it, and runs once.
    if (isNested && anchor.empty() &&
        (isModule || name.trim() == "func.func" || findRewriteIn(step))) {
      if (Error error =
              addPasses(nested.drop_back(), isModule ? "" : name, pipeline))
        return error;
      continue;
    }
    const PassContract &contract = contractOf(step);
    if (contract.rewrite && pipeline.has(contract.pass))
      continue;
    bool isLocal =
        scopeOf(step) == Scope::Bodies && !contract.specializesCallees;
    pipeline.steps.push_back(anchor.empty() || isLocal
                                 ? step.str()
                                 : (anchor + "(" + step + ")").str());
  }
  return Error::success();
}

static void runOpt(const Arguments &arguments, LitRun &run) {
  Pipeline pipeline;
  if (!run.passes.empty())
    pipeline.steps.push_back(run.passes);
  if (run.passes == flangPasses)
    run.skipped = "it runs passes on what a whole pipeline has made";
  for (auto [name, value] : arguments.options) {
    if (name == "split-input-file") {
      run.splitMarker = value.empty() ? "// -----" : value;
    } else if (name == "verify-diagnostics") {
      run.verifiesDiagnostics = true;
    } else if (name == "pass-pipeline" || name == "p") {
      if (Error error = addPasses(value, "", pipeline))
        run.skipped = toString(std::move(error));
    } else if (!isAside(name)) {
      pipeline.steps.push_back(
          (value.empty() ? name : name + "{" + value + "}").str());
    }
  }
  run.passes = pipeline.str();
  if (StringRef(run.passes).contains('%'))
    run.skipped = "its passes need a substitution that only lit has";
}

/// Flang's flag for an option of Flang, `bbc` or `tco`. Nothing for one that
/// only says what to print, or that would have a test run a program of its
/// choice.
static std::string flangFlagOf(const Option &option) {
  auto [name, value] = option;
  bool isHandedOn = name == "mllvm" || name == "mmlir";
  StringRef own = isHandedOn ? value.ltrim('-') : name;
  for (StringRef start : {"fc1", "fdebug", "fsyntax-only", "fuse-ld", "fplugin",
                          "fpass-plugin", "load", "mlir-", "debug", "print-"})
    if (own.starts_with(start))
      return "";
  if (isHandedOn)
    return ("-" + name + " " + value).str();
  if (is_contained({"I", "D", "U"}, name))
    return ("-" + name + value).str();
  if (name != "cpp" && !StringRef("ODUIf").contains(name.front()))
    return "";
  return ("-" + name + (value.empty() ? "" : "=") + value).str();
}

static void runCompiler(const Arguments &arguments, LitRun &run) {
  if (!run.passes.empty())
    run.skipped = "it compiles what other passes have made";
  run.passes = flangPasses;
  std::vector<std::string> flags;

  for (const Option &option : arguments.options) {
    if (is_contained({"emit-hlfir", "emit-fir"}, option.name)) {
      run.lowering = ("-" + option.name).str();
      run.passes.clear();
    } else if (is_contained({"triple", "target"}, option.name)) {
      // lit's own `%target` stands for the host.
      if (!option.value.starts_with("%") &&
          !option.value.starts_with("native") &&
          Triple(option.value).getArch() !=
              Triple(sys::getProcessTriple()).getArch())
        run.skipped = "it compiles for " + option.value.str();
    } else if (option.name == "split-input-file") {
      run.splitMarker = "// -----";
    } else if (is_contained({"E", "fsyntax-only", "pft-test"}, option.name) ||
               option.name.starts_with("fdebug-") || option.name == "###") {
      run.passes.clear();
    } else if (std::string flag = flangFlagOf(option); !flag.empty()) {
      flags.push_back(flag);
    }
  }
  run.flags = join(flags, " ");
}

static StringRef toolOf(StringRef word) {
  if (word.starts_with("%flang"))
    return "flang";
  StringRef name = sys::path::filename(word);
  for (StringRef tool : {"fir-opt", "mlir-opt", "tco", "bbc", "flang"})
    if (name == tool || name.starts_with((tool + "-").str()))
      return tool;
  return "";
}

std::vector<LitRun> runsOf(ArrayRef<ScriptCommand> script) {
  std::vector<LitRun> runs;
  // The runs that are in files, and in the pipe, by their positions in `runs`.
  std::map<std::string, size_t> written;
  std::optional<size_t> piped;
  StringRef lastProgram;
  // Those that a later run goes on from, and so includes.
  std::vector<size_t> continued;
  for (const ScriptCommand &command : script) {
    ArrayRef<std::string> words = command.words;
    bool mustFail = false;
    while (words.size() > 1 &&
           (is_contained({"not", "--crash", "env"}, words.front()) ||
            StringRef(words.front()).contains('=')))
      mustFail |= words.consume_front() == "not";
    StringRef program = words.consume_front(), tool = toolOf(program);
    Arguments arguments = argumentsOf(words, command);
    if (program == "tee" && command.isPiped)
      continue;
    StringRef source = arguments.input;
    std::optional<size_t> earlier = std::exchange(piped, std::nullopt);
    if (source.empty() && command.isPiped)
      source = lastProgram;
    else if (auto file = written.find(source.str()); file != written.end())
      earlier = file->second;
    else
      earlier.reset();
    lastProgram = program == "cat" ? arguments.input : program;
    if (tool.empty()) {
      written.erase(arguments.output.str());
      continue;
    }

    LitRun run = earlier ? runs[*earlier] : LitRun();
    run.line = command.line;
    if (earlier)
      continued.push_back(*earlier);
    else if (source != "%s")
      run.skipped = source.empty() ? "it reads no file"
                                   : "its input comes from '" + source.str() +
                                         "', not from the test";
    if (mustFail)
      run.skipped = "it expects '" + tool.str() + "' to fail";
    if (tool.ends_with("-opt"))
      runOpt(arguments, run);
    else
      runCompiler(arguments, run);
    (arguments.output.empty() ? piped.emplace()
                              : written[arguments.output.str()]) = runs.size();
    runs.push_back(std::move(run));
  }

  std::vector<LitRun> whole;
  for (auto [position, run] : enumerate(runs)) {
    // Lowering to FIR is the first part of Flang's pipeline.
    if (run.passes.empty() && run.lowering == "-emit-fir") {
      run.passes = flangPasses;
      run.lowering.clear();
    }
    if (run.passes.empty() && run.skipped.empty())
      run.skipped = "it runs no pass";
    if (!is_contained(continued, position))
      whole.push_back(std::move(run));
  }
  return whole;
}

} // namespace firfuzz
