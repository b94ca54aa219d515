#include "reports/LitTest.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "oracles/Check.h"
#include "reports/Readme.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {

namespace {

/// A reduced program takes a stock tool some tens of milliseconds. Written
/// tests allow for a far slower machine; trying one here need not.
constexpr unsigned secondsInTest = 20, secondsInTrial = 1;

/// What a command that would eat all memory starts with.
constexpr StringLiteral memoryLimit = "prlimit --data=900000000 ";

/// A way to test for a failure.
struct Candidate {
  /// What the test says, as sentences.
  std::string claim;
  /// What follows the transformation in the RUN line.
  std::string pipe;
  std::string program, checks;
};

class Documenter {
public:
  Documenter(Witness &witness, StringRef subject)
      : witness(witness), subject(subject) {}

  Error run();

private:
  std::string outputOf(StringRef program, StringRef name, bool mustPass) const;
  std::string rightOutput(StringRef program) const;
  std::string commandOf(StringRef file) const;
  std::vector<Candidate> candidates() const;
  std::string textOf(const Candidate &candidate) const;
  Expected<bool> discriminates(const Candidate &candidate) const;
  Error shortenFlags();

  Witness &witness;
  StringRef subject;
  Pipeline pipeline;
  /// The stock tool that stands for the subject, and how it is given the
  /// passes.
  std::string tool, flags;
};

} // namespace

std::string shellQuoted(StringRef word) {
  if (!word.empty() && all_of(word, [](char c) {
        return isAlnum(c) || StringRef("-_./+,").contains(c);
      }))
    return word.str();
  return "'" + join(split(word, '\''), "'\\''") + "'";
}

static std::string comment(StringRef prefix, StringRef text) {
  std::string result;
  for (StringRef line : split(text.trim(), '\n'))
    result += ("// " + prefix + line).str() + "\n";
  return result;
}

/// A FileCheck pattern for `text`. With `anyNames`, its values may be called
/// anything.
static std::string patternOf(StringRef text, bool anyNames = true) {
  std::string pattern;
  for (text = text.trim(); !text.empty();) {
    if (anyNames && text.consume_front("%")) {
      text = text.drop_while([](char c) { return isAlnum(c) || c == '_'; });
      pattern += "%{{[^ ,:)]+}}";
    } else if (text.starts_with("[[") || text.starts_with("{{")) {
      pattern += std::string("{{[") + text.front() + "]}}";
      text = text.drop_front();
    } else {
      pattern += text.front();
      text = text.drop_front();
    }
  }
  return pattern;
}

/// Checks for the functions and calls of `right`, with their types and the
/// attributes that the ABI depends on.
static std::string conventionChecks(StringRef right) {
  Regex function("(func|gpu)\\.func "), call("(fir|func)\\.(call|dispatch)");
  std::string checks;
  for (StringRef line : split(right, '\n')) {
    SmallVector<StringRef, 3> match;
    if (function.match(line)) {
      checks += comment("CHECK: ", patternOf(line.rtrim(" {")));
    } else if (call.match(line, &match)) {
      std::string pattern = match[0].str() + "{{.*}}";
      if (line.contains("bind_c"))
        pattern += "bind_c{{.*}}";
      pattern += ": (" + patternOf(line.rsplit(" : (").second);
      checks += comment("CHECK: ", pattern);
    }
  }
  return checks;
}

static std::string exactChecks(StringRef output) {
  std::string checks;
  for (StringRef line : split(output.trim(), '\n'))
    if (!line.trim().empty())
      checks += comment(checks.empty() ? "WRONG: " : "WRONG-NEXT: ",
                        patternOf(line, /*anyNames=*/false));
  return checks;
}

/// What subject `name` makes of `program`, or nothing.
std::string Documenter::outputOf(StringRef program, StringRef name,
                                 bool mustPass) const {
  auto context = createContext();
  auto module =
      expectedToOptional(parseSource({"test.mlir", program.str()}, *context));
  auto transform = expectedToOptional(createSubject(name, pipeline, *context));
  if (!module || !transform)
    return "";
  Outcome outcome = (*transform)(**module);
  if (!outcome.output ||
      (mustPass &&
       !cantFail(validate(**module, *outcome.output, {})).failures.empty()))
    return "";
  return printed(*outcome.output);
}

/// What a subject without the bug could make of `program`, if that is known.
std::string Documenter::rightOutput(StringRef program) const {
  return pipeline.rewrite() == Rewrite::None
             ? program.str()
             : outputOf(program, "ours", /*mustPass=*/true);
}

std::string Documenter::commandOf(StringRef file) const {
  bool eatsMemory = witness.failure.mode == FailureMode::OutOfMemory;
  return formatv("{0}{1} {2} {3}", eatsMemory ? memoryLimit.str() : "",
                 shellQuoted(tool), file, flags);
}

/// The best first.
std::vector<Candidate> Documenter::candidates() const {
  FailureKind kind = witness.failure.kind;
  std::string expected = expectationOf(kind).str();
  std::vector<Candidate> all;
  switch (kind) {
  case FailureKind::FoldContract:
  case FailureKind::TypeContract:
  case FailureKind::InvalidIR:
    // Reading the output back catches what the verifier misses in memory.
    all.push_back({expected, "| " + shellQuoted(tool) + " -o /dev/null",
                   witness.reduced});
    return all;
  case FailureKind::Crash:
  case FailureKind::Hang:
  case FailureKind::Refusal:
    all.push_back({expected, "> /dev/null", witness.reduced});
    return all;
  case FailureKind::AbiMismatch:
  case FailureKind::LostAttribute:
    all.push_back({expected, "| FileCheck %s", witness.reduced,
                   conventionChecks(rightOutput(witness.reduced))});
    break;
  case FailureKind::WrongCode:
    break;
  }
  if (!witness.output.empty())
    all.push_back({"There are many right outputs, and the one below is wrong.",
                   "| not FileCheck %s --check-prefix=WRONG", witness.reduced,
                   exactChecks(witness.output)});
  return all;
}

std::string Documenter::textOf(const Candidate &candidate) const {
  std::string limit = witness.failure.kind == FailureKind::Hang
                          ? formatv("timeout {0} ", secondsInTest).str()
                          : "";
  return comment("RUN: ", limit + commandOf("%s") + " " + candidate.pipe) +
         "\n" + comment("", candidate.claim) + "\n" +
         StringRef(candidate.program).trim().str() + "\n" +
         (candidate.checks.empty() ? "" : "\n" + candidate.checks);
}

Expected<bool> runLinePasses(StringRef line, const ScratchFile &test) {
  Expected<ScratchFile> scratch = ScratchFile::create("tmp");
  if (!scratch)
    return scratch.takeError();
  std::string script = join(split(line, "%s"), "\"$1\"");
  // Processor time, so that a busy machine does not make a test fail.
  script = formatv("export PATH=$3:$PATH LLVM_DISABLE_SYMBOLIZATION=1; "
                   "ulimit -c 0 -d 900000 -t {0}; {1}",
                   secondsInTrial, join(split(script, "%t"), "\"$2\""));
  Expected<ProcessResult> result =
      runProcess({"bash", "-o", "pipefail", "-c", script, "lit", test.path(),
                  scratch->path(), Toolchain::linked().folder()},
                 std::chrono::seconds(secondsInTest));
  if (!result)
    return result.takeError();
  return result->succeeded();
}

Expected<bool> Documenter::discriminates(const Candidate &candidate) const {
  Expected<ScratchFile> test = ScratchFile::create("mlir", textOf(candidate));
  if (!test)
    return test.takeError();
  std::string right = rightOutput(candidate.program);
  Expected<ScratchFile> output = ScratchFile::create("mlir", right);
  if (!output)
    return output.takeError();

  // The tool must at least read the test, or it would fail for ever.
  std::string fixed = shellQuoted(tool) + " %s > /dev/null";
  if (!right.empty())
    fixed += formatv(" && {0} {1} {2}", shellQuoted(tool),
                     shellQuoted(output->path()), candidate.pipe);
  Expected<bool> passesOnceFixed = runLinePasses(fixed, *test);
  if (!passesOnceFixed || !*passesOnceFixed)
    return passesOnceFixed;

  Expected<bool> passesNow =
      runLinePasses(commandOf("%s") + " " + candidate.pipe, *test);
  if (!passesNow)
    return passesNow;
  return !*passesNow;
}

/// Takes flags as people write them, such as `--abstract-result`, if the tool
/// then does just the same.
Error Documenter::shortenFlags() {
  std::vector<std::string> words;
  for (StringRef step : pipeline.steps) {
    auto [pass, options] = step.split('{');
    words.push_back(shellQuoted(("--" + pass).str()));
    if (options.consume_back("}"))
      words.back() += "=" + shellQuoted(options);
  }
  Expected<ScratchFile> file = ScratchFile::create("mlir", witness.reduced);
  if (!file)
    return file.takeError();
  std::string shorter = join(words, " ");
  Expected<bool> isSame =
      runLinePasses(formatv("{0} {1} > /dev/null && "
                            "cmp <({0} %s {1}; echo $?) <({0} %s {2}; echo $?)",
                            shellQuoted(tool), shorter, flags)
                        .str(),
                    *file);
  if (!isSame)
    return isSame.takeError();
  if (*isSame)
    flags = shorter;
  return Error::success();
}

Error Documenter::run() {
  std::string spelling;
  if (Error error = Pipeline::parse(witness.passes).moveInto(pipeline))
    return error;
  if (Error error =
          stockPipeline(subject, pipeline, *createContext()).moveInto(spelling))
    return error;
  if (witness.failure.kind != FailureKind::Hang)
    witness.output = outputOf(witness.reduced, subject, /*mustPass=*/false);

  witness.command =
      formatv("firfuzz check reduced.mlir --subject {0} --passes {1}",
              shellQuoted(subject), shellQuoted(witness.passes));
  witness.test = "// RUN: firfuzz replay %S\n\n"
                 "// Stock tools do not show this failure.\n";
  if (subject != "upstream" && runsInProcess(subject))
    return Error::success();

  tool = subject;
  if (subject == "upstream") {
    // Each tool lacks dialects and passes that the other has.
    Expected<ProcessResult> probe =
        runProcess({Toolchain::linked().folder() + "/mlir-opt",
                    "--pass-pipeline", spelling},
                   std::chrono::seconds(secondsInTest));
    if (!probe)
      return probe.takeError();
    bool hasFIR = StringRef(witness.reduced).contains("fir.");
    tool = probe->succeeded() && !hasFIR ? "mlir-opt" : "fir-opt";
  }
  flags = "--pass-pipeline=" + shellQuoted(spelling);
  if (Error error = shortenFlags())
    return error;
  for (const Candidate &candidate : candidates()) {
    Expected<bool> isGood = discriminates(candidate);
    if (!isGood)
      return isGood.takeError();
    if (*isGood) {
      witness.command = commandOf("reduced.mlir");
      witness.test = textOf(candidate);
      break;
    }
  }
  return Error::success();
}

Error documentModule(Witness &witness, StringRef subject) {
  return Documenter(witness, subject).run();
}

} // namespace firfuzz
