#include "reports/LitTest.h"
#include "ir/Extensions.h"
#include "ir/Printing.h"
#include "reports/Checks.h"
#include "reports/Readme.h"
#include "reports/RightOutput.h"
#include "reports/Transcript.h"
#include "subjects/Steps.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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
  /// What follows the transformation in the RUN line.
  std::string pipe;
  std::string checks;
  /// An output on which it must pass, if one is known.
  std::string right;
};

class Documenter {
public:
  Documenter(Witness &witness, const TestCase &test, StringRef subject,
             StringRef baseline)
      : witness(witness), test(test), subject(subject), baseline(baseline) {}

  Error run();

private:
  Error chooseTool(StringRef spelling);
  Error shortenFlags();
  Error showInTco();
  std::string commandOf(StringRef file) const;
  std::string textOf(const Candidate &candidate) const;
  Expected<bool> adopt(const Candidate &candidate);
  Expected<bool> writeTest();

  Witness &witness;
  const TestCase &test;
  StringRef subject, baseline;
  Pipeline pipeline;
  /// The stock tool that stands for the subject, and how it is given the
  /// passes. Both are quoted for a shell.
  std::string tool, flags;
};

} // namespace

std::string shellQuoted(StringRef word) {
  if (!word.empty() && all_of(word, [](char c) {
        return isAlnum(c) || StringRef("-_./+,=").contains(c);
      }))
    return word.str();
  return "'" + join(split(word, '\''), "'\\''") + "'";
}

static std::string comment(StringRef text) {
  std::string result;
  for (StringRef line : split(text.trim(), '\n'))
    result += ("// " + line + "\n").str();
  return result;
}

std::string Documenter::commandOf(StringRef file) const {
  bool eatsMemory = witness.failure.mode == FailureMode::OutOfMemory;
  return formatv("{0}{1} {2} {3}", eatsMemory ? memoryLimit.str() : "", tool,
                 file, flags);
}

std::string Documenter::textOf(const Candidate &candidate) const {
  const Failure &failure = witness.failure;
  std::string limit = failure.kind == FailureKind::Hang
                          ? formatv("timeout {0} ", secondsInTest).str()
                          : "";
  return comment("RUN: " + limit + commandOf("%s") + " " + candidate.pipe) +
         "\n" + comment(expectationOf(failure.kind)) + "\n" + candidate.checks +
         withoutModule(witness.reduced);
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

/// Makes `candidate` the test, if it fails now and would pass once fixed.
Expected<bool> Documenter::adopt(const Candidate &candidate) {
  Expected<ScratchFile> file = ScratchFile::create("mlir", textOf(candidate));
  if (!file)
    return file.takeError();
  Expected<ScratchFile> output = ScratchFile::create("mlir", candidate.right);
  if (!output)
    return output.takeError();

  // The tool must at least read the test, or it would fail for ever.
  std::string fixed = tool + " %s > /dev/null";
  if (!candidate.right.empty())
    fixed += formatv(" && {0} {1} {2}", tool, shellQuoted(output->path()),
                     candidate.pipe);
  Expected<bool> passesOnceFixed = runLinePasses(fixed, *file);
  if (!passesOnceFixed || !*passesOnceFixed)
    return passesOnceFixed;
  Expected<bool> passesNow =
      runLinePasses(commandOf("%s") + " " + candidate.pipe, *file);
  if (!passesNow)
    return passesNow;
  if (*passesNow)
    return false;
  witness.test = textOf(candidate);
  witness.expected = candidate.right;
  return true;
}

Expected<bool> Documenter::writeTest() {
  switch (witness.failure.kind) {
  case FailureKind::FoldContract:
  case FailureKind::TypeContract:
  case FailureKind::InvalidIR:
    // Reading the output back catches what the verifier misses in memory.
    return adopt({"| " + tool + " -o /dev/null"});
  case FailureKind::Crash:
  case FailureKind::Hang:
  case FailureKind::Refusal:
    return adopt({"> /dev/null"});
  case FailureKind::AbiMismatch:
  case FailureKind::LostAttribute:
  case FailureKind::WrongCode:
    break;
  }
  bool isAdopted = false;
  Error trouble = Error::success();
  findRightOutput(
      test, subject, baseline, witness.failure, [&](mlir::ModuleOp right) {
        trouble = joinErrors(
            std::move(trouble),
            adopt({"| FileCheck %s", checksFor(right), printed(right)})
                .moveInto(isAdopted));
        return isAdopted;
      });
  if (trouble)
    return trouble;
  return isAdopted;
}

/// Takes flags as people write them, such as `--abstract-result`, if the tool
/// then does just the same.
Error Documenter::shortenFlags() {
  std::vector<std::string> words;
  for (StringRef step : pipeline.steps) {
    auto [pass, options] = step.split('{');
    // No stock pass only folds, but patterns seldom match a reduced program.
    if (contractOf(step).folding == PassContract::Always)
      pass = "canonicalize";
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
                            tool, shorter, flags)
                        .str(),
                    *file);
  if (!isSame)
    return isSame.takeError();
  if (*isSame)
    flags = shorter;
  return Error::success();
}

/// Each of the two tools lacks dialects and passes that the other has.
Error Documenter::chooseTool(StringRef spelling) {
  const Toolchain &toolchain = toolchainOf(subject);
  CommandLine words = toolchain.tool(Toolchain::MlirOpt);
  // An outside tool has its plugins among its words.
  Extensions extensions =
      runsInProcess(subject) ? loadedExtensions() : Extensions();
  extensions.allowsUnregistered =
      !is_contained(words, "--allow-unregistered-dialect") &&
      mlir::ModuleOp(test.module)
          .walk([](mlir::Operation *op) {
            return op->isRegistered() ? mlir::WalkResult::advance()
                                      : mlir::WalkResult::interrupt();
          })
          .wasInterrupted();
  std::vector<std::string> plugins = extensions.flags();
  bool needsFIR = words.empty() || StringRef(witness.reduced).contains("fir.");
  if (!needsFIR) {
    SmallVector<StringRef> probe(words.begin(), words.end());
    append_range(probe, plugins);
    probe.append({"--pass-pipeline", spelling});
    Expected<ProcessResult> result =
        runProcess(probe, std::chrono::seconds(secondsInTest));
    if (!result)
      return result.takeError();
    needsFIR = !result->succeeded();
  }
  if (needsFIR && toolchain.has(Toolchain::FirOpt))
    words = toolchain.tool(Toolchain::FirOpt);
  if (runsInProcess(subject))
    words.front() = needsFIR ? "fir-opt" : "mlir-opt";
  append_range(words, plugins);
  tool = join(map_range(words, shellQuoted), " ");
  flags = "--pass-pipeline=" + shellQuoted(spelling);
  return shortenFlags();
}

/// `tco` generates code as we do, so it shows most crashes of that. It gives no
/// test, since it may refuse the program for other reasons once that is fixed.
Error Documenter::showInTco() {
  if (witness.failure.kind != FailureKind::Crash ||
      pipeline.steps.size() != 1 || !runsInProcess(subject))
    return Error::success();
  Witness tried = witness;
  tried.command = "tco reduced.mlir";
  if (Error error = transcribe(tried, secondsInTrial).takeError())
    return error;
  if (StringRef(tried.printed).contains("PLEASE submit") ||
      StringRef(tried.printed).contains(witness.failure.detail))
    witness = std::move(tried);
  return Error::success();
}

Error Documenter::run() {
  mlir::MLIRContext &context = *mlir::ModuleOp(test.module).getContext();
  std::string spelling;
  if (Error error = Pipeline::parse(witness.passes).moveInto(pipeline))
    return error;
  if (Error error =
          stockPipeline(subject, pipeline, context).moveInto(spelling))
    return error;
  // Code generation is no pass here, and what it makes is not kept.
  if (witness.failure.kind != FailureKind::Hang &&
      !(pipeline.steps.size() == 1 &&
        pipeline.has(&PassContract::generatesCode)))
    if (Outcome outcome = Subjects(context).run(subject, pipeline, test.module);
        outcome.output)
      witness.output = printed(*outcome.output);

  witness.command =
      formatv("firfuzz check reduced.mlir --subject {0} --passes {1}",
              shellQuoted(subject), shellQuoted(witness.passes));
  witness.test = "// RUN: firfuzz replay %S\n\n"
                 "// No test with stock tools is known for this failure.\n";
  if (subject != "upstream" && runsInProcess(subject))
    return Error::success();
  if (pipeline.has(&PassContract::generatesCode))
    return showInTco();

  bool hasTest = false;
  if (Error error = chooseTool(spelling))
    return error;
  if (Error error = writeTest().moveInto(hasTest))
    return error;
  // A wrong output can be shown even if no right one is known.
  if (!hasTest && witness.failure.kind != FailureKind::WrongCode)
    return Error::success();
  witness.command = commandOf("reduced.mlir");
  Expected<bool> succeeds = transcribe(witness, secondsInTrial);
  if (!succeeds || !*succeeds || witness.failure.kind != FailureKind::InvalidIR)
    return succeeds.takeError();
  witness.command += " | " + tool;
  return transcribe(witness, secondsInTrial).takeError();
}

Error documentModule(Witness &witness, StringRef subject, StringRef baseline) {
  Expected<ParsedCase> test =
      ParsedCase::of({"reduced.mlir", witness.reduced}, witness.passes);
  if (!test)
    return test.takeError();
  if (baseline.empty())
    baseline = "upstream";
  return Documenter(witness, *test, subject, baseline == "none" ? "" : baseline)
      .run();
}

Error documentModule(Witness &witness, StringRef subject) {
  return documentModule(witness, subject, /*baseline=*/"");
}

} // namespace firfuzz
