#include "oracles/flang/Program.h"
#include "oracles/Compilation.h"
#include "oracles/Execute.h"
#include "oracles/flang/Culprit.h"

using namespace llvm;

namespace firfuzz {

/// How often two builds are run again before a difference is believed.
constexpr unsigned repeats = 2;

namespace {

/// How two builds differ every time that they run.
struct Difference {
  bool inEnding = false;
  /// Positions in the output.
  BitVector words;

  explicit operator bool() const { return inEnding || words.any(); }
  /// Whether `third` does there as `build` does.
  bool agrees(const Build &third, const Build &build) const {
    return third.endsLike(build) &&
           (inEnding || !third.differingWords(build).anyCommon(words));
  }
};

/// Another Flang, or other flags.
struct Rival {
  Compiler compiler;
  /// As in `At -O0 it exits with status 0`.
  std::string where;
  bool isBaseline = false;
};

class ProgramJudge {
public:
  ProgramJudge(Compilation &compilation, const OracleOptions &settings,
               Judgement &judgement)
      : source(compilation.source), builder(compilation.builder),
        settings(settings), judgement(judgement),
        compiler(compilation.compilerOf(judgement.subject)),
        own(builder.build(compiler)) {}

  void judge();

private:
  std::vector<Rival> rivals() const;
  Difference compare(const Build &first, const Build &second);
  const Failure *wrongStep() const;
  bool dependsOnChance();
  void fail(Failure failure, std::string input = "");
  std::string blame(const Compiler &bad, const Compiler &good,
                    function_ref<bool(const Build &)> isWrong,
                    Failure &failure);
  void pass();
  void leaveOpen(const Twine &reason, const Twine &account);
  void judgeUnbuilt(Failure failure);
  bool judgeAgainst(const Rival &rival);
  void judgeAgreed();

  const FortranSource &source;
  FortranBuilder &builder;
  const OracleOptions &settings;
  Judgement &judgement;
  Compiler compiler;
  const Build &own;
};

} // namespace

std::vector<Rival> ProgramJudge::rivals() const {
  std::vector<Rival> rivals;
  if (Compiler plain = compiler.unoptimized(); plain.flags != compiler.flags)
    rivals.push_back({plain, "At -O0"});
  std::string baseline = flangOf(settings.baseline);
  if (settings.baseline != "none" && baseline != compiler.flang &&
      isFlang(baseline))
    rivals.push_back(
        {{baseline, compiler.flags}, "With the baseline", /*isBaseline=*/true});
  return rivals;
}

/// The runs take turns, so that a clock which tells two builds apart also tells
/// two runs of one apart.
Difference ProgramJudge::compare(const Build &first, const Build &second) {
  Difference difference{!first.endsLike(second), first.differingWords(second)};
  for (unsigned i = 0; i < repeats && difference; ++i) {
    // Waiting once for a program that does not end is enough.
    auto again = [&](const Build &build) {
      return build.hangs() ? build : builder.rerun(build);
    };
    Build one = again(first), other = again(second);
    difference.inEnding &= !one.endsLike(other);
    difference.words.reset(one.differingWords(first, /*exactly=*/true));
    difference.words.reset(other.differingWords(second, /*exactly=*/true));
  }
  return difference;
}

/// The first step that is seen to make wrong code, or null.
const Failure *ProgramJudge::wrongStep() const {
  auto failure = std::ranges::find(judgement.failures, FailureKind::WrongCode,
                                   &Failure::kind);
  return failure == judgement.failures.end() ? nullptr : &*failure;
}

/// Whether gfortran shows that the program leaves its bounds or uses what it
/// never set.
bool ProgramJudge::dependsOnChance() {
  const Build &plain = builder.gfortran();
  return plain.run && any_of(std::array{ArrayRef(gfortranWithZeros),
                                        ArrayRef(gfortranWithJunk)},
                             [&](ArrayRef<StringRef> flags) {
                               const Build &other = builder.gfortran(flags);
                               return other.run && compare(plain, other);
                             });
}

void ProgramJudge::fail(Failure failure, std::string input) {
  failure.oracle = executeOracle;
  if (!input.empty())
    judgement.inputs.try_emplace(failure.pass, std::move(input));
  judgement.fail(std::move(failure));
}

/// The fault may be in any file of the program, so they are taken as one.
std::string ProgramJudge::blame(const Compiler &bad, const Compiler &good,
                                function_ref<bool(const Build &)> isWrong,
                                Failure &failure) {
  if (source.needs.empty())
    return blameProgram(builder, bad, good, isWrong, failure);
  FortranSource whole = source.standalone();
  Compiler joined{compiler.flang, whole.flags()};
  auto adapt = [&](const Compiler &other) {
    return Compiler{other.flang, other.flags == compiler.flags
                                     ? joined.flags
                                     : joined.unoptimized().flags};
  };
  FortranBuilder together(whole, settings, {});
  const Build &build = together.build(adapt(bad));
  std::string input =
      build.run && isWrong(build)
          ? blameProgram(together, adapt(bad), adapt(good), isWrong, failure)
          : "";
  consumeError(together.takeError());
  return input;
}

void ProgramJudge::pass() {
  judgement.addFunction(wholeProgram, /*changed=*/true);
  judgement.hold(wholeProgram, Verdict::Tested);
}

void ProgramJudge::leaveOpen(const Twine &reason, const Twine &account) {
  judgement.doubt(wholeProgram, reason);
  judgement.note(account);
}

void ProgramJudge::judgeUnbuilt(Failure failure) {
  if (own.breakdown) {
    std::string input = blameBreakdown(builder, compiler, failure);
    return fail(std::move(failure), std::move(input));
  }
  if (!own.compiles) {
    failure.pass = loweringPass;
    return fail(std::move(failure));
  }
  if (!judgement.failures.empty())
    failure.pass = judgement.failures.front().pass;
  // It may be one file of several.
  if (source.checksItself || any_of(rivals(), [&](const Rival &rival) {
        return builder.build(rival.compiler).run.has_value();
      }))
    return fail(std::move(failure));
  judgement.note(failure.detail);
}

/// Returns whether that settles it.
bool ProgramJudge::judgeAgainst(const Rival &rival) {
  const Build &other = builder.build(rival.compiler);
  // Code that is not optimized may only be slow.
  if (!other.run || other.hangs())
    return false;
  Difference difference = compare(own, other);
  if (!difference)
    return false;
  std::string account = "The program " + own.account() + "\n" + rival.where +
                        " it " + other.account();

  bool isOwnWrong = true;
  if (source.checksItself && difference.inEnding) {
    isOwnWrong = own.failure().has_value();
  } else if (!wrongStep()) {
    const Build &third = builder.gfortran();
    bool forOwn = difference.agrees(third, own),
         forOther = difference.agrees(third, other);
    // Without a third opinion, the plainer build is the likelier to be right.
    // Reals may drift apart though, and releases may print in other ways.
    bool isPlain = difference.inEnding ? !other.failure()
                                       : !third.run && !rival.isBaseline &&
                                             !own.hasRealsAt(difference.words);
    // The runtime sums more exactly than a loop does, be that Flang's or
    // gfortran's.
    bool mayDrift =
        !difference.inEnding &&
        (compiler.allowsFastMath() ||
         (forOwn && own.hasRealsAt(difference.words)) ||
         StringRef(source.text).contains_insensitive("compiler_options") ||
         StringRef(source.text).contains_insensitive("compiler_version"));
    if ((!forOwn && !forOther && !isPlain) || mayDrift ||
        (forOwn && own.failure())) {
      leaveOpen("two builds differ, and nothing says which is right", account);
      return true;
    }
    if (dependsOnChance()) {
      leaveOpen("two builds differ, and gfortran shows that the program is "
                "not defined",
                account);
      return true;
    }
    isOwnWrong = !forOwn;
    if (forOwn || forOther)
      account += isOwnWrong ? "\ngfortran agrees with the latter."
                            : "\ngfortran agrees with the former.";
  }
  if (!isOwnWrong && rival.isBaseline) {
    judgement.note("The baseline is wrong here. " + account);
    return false;
  }

  const Build &wrong = isOwnWrong ? own : other,
              &right = isOwnWrong ? other : own;
  Failure failure{.kind = FailureKind::WrongCode,
                  .cause = "the program prints something else",
                  .mode = FailureMode::Run};
  if (difference.inEnding && wrong.failure())
    failure = *wrong.failure();
  failure.detail = account;
  std::string input;
  if (const Failure *step = isOwnWrong ? wrongStep() : nullptr)
    failure.pass = step->pass;
  else
    input = blame(
        isOwnWrong ? compiler : rival.compiler,
        isOwnWrong ? rival.compiler : compiler,
        [&](const Build &build) { return !difference.agrees(build, right); },
        failure);
  fail(std::move(failure), std::move(input));
  return true;
}

/// Where every build by Flang does the same, only gfortran or the program
/// itself can show a fault.
void ProgramJudge::judgeAgreed() {
  std::optional<Failure> failure = own.failure();
  if (failure && wrongStep()) {
    failure->pass = wrongStep()->pass;
    return fail(std::move(*failure));
  }
  if (!failure && source.checksItself)
    return pass();
  const Build &second = builder.gfortran();
  std::string account = "The program " + own.account();
  if (second.run)
    account += "\nWith gfortran it " + second.account();
  constexpr StringLiteral suspects =
      "every build by Flang agrees and gfortran differs, so the fault may be "
      "lowering's or gfortran's";

  if (!failure) {
    if (second.endsLike(own) && !second.printsLike(own) && compare(own, second))
      return leaveOpen(suspects, account);
    return pass();
  }
  if (!source.checksItself) {
    if (second.failure())
      return leaveOpen("no build of the program succeeds, so the failure is "
                       "its own or lowering's",
                       account);
    // The runtime may rightly see an error that gfortran's lets pass.
    if (own.hangs() ||
        StringRef(own.run->errors).contains("fatal Fortran runtime error") ||
        !compare(own, second).inEnding || dependsOnChance())
      return leaveOpen(suspects, account);
  }
  failure->pass = loweringPass;
  failure->detail = account + "\nIts own check fails in every build by Flang, "
                              "and no pass was seen to break it.";
  fail(std::move(*failure));
}

void ProgramJudge::judge() {
  if (!own.run) {
    if (std::optional<Failure> failure = own.failure())
      judgeUnbuilt(std::move(*failure));
    return;
  }
  if (none_of(rivals(),
              [&](const Rival &rival) { return judgeAgainst(rival); }))
    judgeAgreed();
}

void judgeProgram(Compilation &compilation, const OracleOptions &settings,
                  Judgement &judgement) {
  ProgramJudge(compilation, settings, judgement).judge();
}

} // namespace firfuzz
