#include "oracles/fortran/Execute.h"
#include "oracles/Input.h"
#include "oracles/Subject.h"
#include "oracles/Verify.h"

using namespace mlir;

namespace firfuzz {

/// Stands among the functions of a judgement for the whole program.
constexpr llvm::StringLiteral wholeProgram = "<program>";

bool isStockCompiler(StringRef subject, StringRef passes) {
  return isFlang(subject) ||
         (subject == "upstream" && passes == "abstract-result");
}

const Build *Executor::rewritten(StringRef name) {
  auto [entry, isNew] = rewrites.try_emplace(name.str());
  if (isNew && input)
    if (std::optional<Subject> subject = llvm::expectedToOptional(
            createSubject(name, pipeline, *input.getContext())))
      if (Outcome outcome = (*subject)(input);
          outcome.output && verificationFailures(*outcome.output).empty())
        entry->second = builder.resume(printed(*outcome.output));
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

void Executor::pass(Judgement &judgement) {
  judgement.addFunction(wholeProgram, /*changed=*/true);
  judgement.hold(wholeProgram, Verdict::Tested);
  if (!input || isFlang(judgement.subject))
    return;
  // A function that nothing refers to has certainly not been run.
  input.walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
      judgement.hold(symbol.getLeafReference(), Verdict::Tested,
                     "as a part of the whole program");
    });
  });
}

void Executor::judge(Judgement &judgement) {
  const Build *build = buildOf(judgement.subject);
  if (!build)
    return;
  if (std::optional<Failure> failure = build->failure())
    judgeFailure(*build, std::move(*failure), judgement);
  else if (build->run)
    judgeSuccess(*build, judgement);
  else if (isFlang(judgement.subject))
    judgement.abandon("it compiles, and there is no main program to run");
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
  if (!(forPeer && !forOwn) && judgement.failures.empty()) {
    judgement.note(detail);
    return judgement.abandon("two builds print different things, and nothing "
                             "says which is right");
  }
  Failure failure{.kind = FailureKind::WrongCode,
                  .cause = "the program prints something else",
                  .detail = detail};
  if (forPeer)
    failure.detail += "\ngfortran agrees with the latter.";
  attribute(failure, judgement.subject);
  fail(judgement, std::move(failure));
}

/// Names the pass for a failure that goes away with the peer, unless there is
/// another explanation.
void Executor::attribute(Failure &failure, StringRef subject) {
  if (isFlang(subject))
    return;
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

  // A program may mean to fail, or be wrong itself.
  if (failure.kind == FailureKind::Refusal && !goesAway &&
      builder.gfortran().failure())
    return judgement.abandon("no compiler builds and runs the program");
  bool isCorroborated =
      goesAway && (source.checksItself || !judgement.failures.empty());
  if (build.run && !isCorroborated && builder.gfortran().endsLike(build)) {
    judgement.note("The program " + build.account());
    return judgement.abandon(
        goesAway ? "two builds end differently, and nothing says which is right"
                 : "the failure is not the pass's: gfortran's program ends "
                   "alike, so it is the program's own or lies elsewhere in "
                   "Flang");
  }

  if (goesAway && subject == "ours")
    if (const Build *control = rewritten("upstream");
        control && control->failure())
      return judgement.abandon(
          "the program fails with either rewrite when tco generates the code");

  if (goesAway) {
    failure.detail += describe(peerName, *peer);
    attribute(failure, subject);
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
  if (build.run && !goesAway)
    failure.detail += "\nWith gfortran it " + builder.gfortran().account();
  fail(judgement, std::move(failure));
}

} // namespace firfuzz
