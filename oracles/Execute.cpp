#include "oracles/Execute.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "oracles/Compilation.h"
#include "oracles/Judges.h"
#include "oracles/flang/Program.h"
#include "runners/process/Tracing.h"
#include "subjects/Subject.h"

using namespace mlir;

namespace firfuzz {

bool isCapturedPass(StringRef passes) {
  const PassContract &contract = contractOf(passes);
  return contract.isCapturePoint && passes == contract.pass;
}

bool isStockCompiler(StringRef subject, StringRef passes) {
  return isFlang(subject) ||
         ((subject == "upstream" || subject == "packaged") &&
          (isCapturedPass(passes) || passes == flangPasses));
}

OwningOpRef<ModuleOp> Executor::outputOf(StringRef name) {
  if (input)
    if (std::optional<Subject> subject = llvm::expectedToOptional(
            createSubject(name, pipeline, *input.getContext())))
      if (Outcome outcome = (*subject)(input);
          outcome.output && verificationFailures(*outcome.output).empty())
        return std::move(outcome.output);
  return nullptr;
}

const Build *Executor::rewritten(StringRef name) {
  auto [entry, isNew] = rewrites.try_emplace(name.str());
  if (OwningOpRef<ModuleOp> output = isNew ? outputOf(name) : nullptr)
    entry->second = builder.resume(printed(*output));
  return entry->second ? &*entry->second : nullptr;
}

const Build *Executor::buildOf(StringRef subject) {
  if (!isStockCompiler(subject, pipeline.str()))
    return rewritten(subject);
  return &builder.stock(isFlang(subject) ? subject : linkedFlang());
}

/// The subject whose program is compared with this one's.
std::string Executor::peerOf(StringRef subject) const {
  bool hasRival =
      pipeline.hasOwnPass() && subject != "ours" && !isFlang(subject);
  return hasRival ? "ours" : linkedFlang().str();
}

static std::string describe(StringRef peer, const Build &build) {
  return (peer == "ours" ? "\nWith our rewrite it "
                         : "\nWith Flang itself it ") +
         build.account();
}

static void fail(Judgement &judgement, Failure failure) {
  failure.oracle = executeOracle;
  judgement.fail(std::move(failure));
}

static bool hasWrongCode(const Judgement &judgement) {
  const Failure *failure = judgement.gravest();
  return failure && failure->kind == FailureKind::WrongCode;
}

static bool isUndefined(const FunctionVerdict &function) {
  return function.isInputUndefined;
}

static std::string describeUndefined(const FunctionVerdict &function) {
  return "@" + function.name +
         " is undefined before the pass, on every run tried: that fault lies "
         "elsewhere in Flang, or in the program";
}

static void holdCompiled(Judgement &judgement, StringRef reason) {
  judgement.addFunction(wholeProgram, /*changed=*/true);
  judgement.hold(wholeProgram, Verdict::WellFormed, reason);
}

void Executor::pass(Judgement &judgement) {
  judgement.addFunction(wholeProgram, /*changed=*/true);
  judgement.hold(wholeProgram, Verdict::Tested);
  auto isOpen = [](const FunctionVerdict &function) {
    return function.changed && function.verdict != Verdict::Failed &&
           function.verdict < Verdict::Tested && !function.isInDoubt &&
           !isUndefined(function);
  };
  if (isFlang(judgement.subject) ||
      llvm::none_of(judgement.functions(), isOpen))
    return;
  // A trace costs a build. Rewrites of results that both work make the same
  // calls, so one serves them all.
  auto [trace, isNew] = traces.try_emplace(
      isCapturedPass(pipeline.str()) ? "" : judgement.subject);
  if (OwningOpRef<ModuleOp> output =
          isNew ? outputOf(judgement.subject) : nullptr)
    trace->second = functionsThatRun(*output, builder);
  for (const FunctionVerdict &function : judgement.functions())
    if (isOpen(function) && trace->second.contains(function.name))
      judgement.hold(function.name, Verdict::Tested,
                     "as a part of the whole program");
}

void Executor::judge(Judgement &judgement) {
  for (const FunctionVerdict &function : judgement.functions())
    if (isUndefined(function))
      judgement.note(describeUndefined(function));
  const Build *build = buildOf(judgement.subject);
  if (!build)
    return;
  if (std::optional<Failure> failure = build->failure())
    judgeFailure(*build, std::move(*failure), judgement);
  else if (build->run)
    judgeSuccess(*build, judgement);
  else if (isFlang(judgement.subject))
    holdCompiled(judgement, "it compiles, and there is no main program to run");
}

void Executor::judgeSuccess(const Build &build, Judgement &judgement) {
  std::string peerName = peerOf(judgement.subject);
  const Build *peer = source.checksItself ? nullptr : buildOf(peerName);
  if (!peer || peer->failure() || !peer->run ||
      peer->run->output == build.run->output ||
      (isFlang(judgement.subject) && build.printsLike(*peer)))
    return pass(judgement);

  // Two programs that end well differ. Something else must say which is right.
  const Build &second = builder.gfortran();
  bool forOwn = second.printsLike(build), forPeer = second.printsLike(*peer);
  if (forOwn && !forPeer)
    return pass(judgement);
  std::string detail =
      "The program " + build.account() + describe(peerName, *peer);
  if (!(forPeer && !forOwn) && !hasWrongCode(judgement)) {
    judgement.note(detail);
    return judgement.abandon("two builds print different things, and nothing "
                             "says which is right");
  }
  Failure failure{.kind = FailureKind::WrongCode,
                  .cause = "the program prints something else",
                  .detail = detail,
                  .mode = FailureMode::Run};
  if (forPeer)
    failure.detail += "\ngfortran agrees with the latter.";
  attribute(failure, judgement);
  fail(judgement, std::move(failure));
}

/// Says where the input is undefined, unless the rewrite is wrong besides. The
/// answer must not depend on which oracles were chosen, so this asks anew.
std::optional<std::string> Executor::flawOfInput(StringRef subject) {
  Checker checker = llvm::cantFail(Checker::create(
      {{subject.str()}, pipeline.str(), {"interpret"}, settings},
      *input.getContext()));
  Judgement judgement = std::move(checker.check(input).front());
  const auto *function = llvm::find_if(judgement.functions(), isUndefined);
  if (!judgement.failures.empty() || function == judgement.functions().end())
    return std::nullopt;
  return describeUndefined(*function);
}

/// Names the pass for a failure that goes away with the peer, unless there is
/// another explanation.
void Executor::attribute(Failure &failure, const Judgement &judgement) {
  StringRef subject = judgement.subject;
  if (isFlang(subject))
    return;
  // Either rewrite may then work by luck.
  if (input && showsWhenRun(failure) && !hasWrongCode(judgement))
    if (std::optional<std::string> flaw = flawOfInput(subject)) {
      failure.detail += "\n" + *flaw + ".";
      return;
    }
  // The peer was built in two steps, which may be what helped.
  if (isStockCompiler(subject, pipeline.str()))
    if (const Build *control = rewritten(subject);
        control && !control->failure() &&
        control->printsLike(*buildOf(peerOf(subject)))) {
      failure.detail += "\nThe fault lies elsewhere in Flang: upstream's "
                        "rewrite works too when tco generates the code.";
      return;
    }
  failure.pass = pipeline.str();
  failure.detail += "\nThe fault is the pass's.";
}

void Executor::judgeFailure(const Build &build, Failure failure,
                            Judgement &judgement) {
  StringRef subject = judgement.subject;
  std::string peerName = peerOf(subject);
  const Build *peer = buildOf(peerName);
  bool goesAway = peer && !peer->failure();

  // It may be one file of several.
  if (build.compiles && !goesAway && !source.checksItself) {
    judgement.note(failure.detail);
    if (isFlang(subject))
      holdCompiled(judgement, "it compiles, and does not link alone");
    return;
  }
  if (failure.kind == FailureKind::Refusal && !goesAway &&
      builder.gfortran().failure())
    return judgement.abandon("no compiler builds and runs the program");

  // A program may mean to fail, or be wrong itself.
  bool isCorroborated =
      goesAway && (source.checksItself || hasWrongCode(judgement));
  if (build.run && !isCorroborated) {
    const Build &second = builder.gfortran();
    if (second.endsLike(build) ||
        (!goesAway && !source.checksItself && second.failure())) {
      judgement.note("The program " + build.account());
      return judgement.abandon(
          goesAway
              ? "two builds end differently, and nothing says which is right"
              : "no build of the program succeeds, so the failure is its own "
                "or lies elsewhere in Flang");
    }
  }

  if (goesAway && subject == "ours")
    if (const Build *control = rewritten("upstream");
        control && control->failure())
      return judgement.abandon(
          "the program fails with either rewrite when tco generates the code");

  if (goesAway) {
    failure.detail += describe(peerName, *peer);
    attribute(failure, judgement);
  } else if (!isStockCompiler(subject, pipeline.str())) {
    return judgement.abandon("the program fails with either rewrite, so the "
                             "fault lies elsewhere in Flang");
  } else if (peer && !isFlang(subject)) {
    failure.detail += "\nThe fault lies elsewhere in Flang: the program fails "
                      "with our rewrite too.";
  } else if (!isFlang(subject)) {
    failure.detail += input ? "\nOur pass gives no rewrite to compare with."
                            : "\nThe fault lies elsewhere in Flang, before the "
                              "pass.";
  }
  if (build.run && !goesAway && hasGfortran())
    failure.detail += "\nWith gfortran it " + builder.gfortran().account();
  fail(judgement, std::move(failure));
}

void judgeExecute(const Trial &trial, Judgement &judgement) {
  Compilation *compilation = trial.compilation;
  if (compilation && trial.pipeline.isFlang())
    judgeProgram(*compilation, trial.options, judgement);
  else if (compilation)
    trial.cache
        .get<Executor>(compilation->source, compilation->builder, trial.input,
                       trial.pipeline, trial.options)
        .judge(judgement);
}

llvm::Expected<std::optional<Failure>> firstLook(const FortranSource &source,
                                                 const CheckOptions &options) {
  StringRef subject = options.subjects.front();
  if (isStockCompiler(subject, options.passes) && source.checksItself &&
      llvm::equal(options.oracles, ArrayRef(executeOracle))) {
    FortranBuilder builder(source, options.settings, {});
    std::optional<Failure> failure =
        builder.stock(isFlang(subject) ? subject : linkedFlang()).failure();
    if (llvm::Error error = builder.takeError())
      return error;
    return failure;
  }
  llvm::Expected<CheckResult> result =
      checkCase({.source = source, .passes = options.passes}, options);
  if (!result)
    return result.takeError();
  if (const Failure *failure = result->judgements.front().gravest())
    return *failure;
  return std::nullopt;
}

} // namespace firfuzz
