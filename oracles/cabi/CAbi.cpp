#include "oracles/cabi/CAbi.h"
#include "oracles/Compilation.h"
#include "oracles/cabi/Interfaces.h"
#include "subjects/contracts/TargetRewrite.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace firfuzz::bindc {

/// The C side spells out each element of a value.
constexpr uint64_t maxValueSize = 1 << 16;
/// Flang takes longer for each signature of a larger file.
constexpr size_t batchSize = 256;

bool meansFlang(StringRef passes) {
  return is_contained<StringRef>({"", defaultPasses, targetRewrite, "flang"},
                                 passes);
}

bool asksForCAbi(const TestCase &test, const CheckOptions &options) {
  if (options.oracles.empty())
    return !options.settings.targets.empty() && meansFlang(test.passes);
  return is_contained(options.oracles, cabiOracle) &&
         (options.oracles.size() == 1 || !test.source);
}

Expected<std::vector<std::string>> flangsOf(const CheckOptions &options) {
  std::vector<std::string> flangs;
  for (const std::string &subject : options.subjects) {
    if (!takesSignatures(subject))
      return createStringError("the oracle 'cabi' judges a Flang, and '" +
                               subject + "' is none");
    if (!is_contained(flangs, subject))
      flangs.push_back(subject);
  }
  if (flangs.empty())
    flangs = {"upstream"};
  return flangs;
}

Flags flagsOf(bool optimize, ArrayRef<std::string> given) {
  Flags flags{optimize ? "-O2" : "-O0"};
  for (; !given.empty(); given = given.drop_front())
    if (StringRef(given.front()).starts_with("-O"))
      flags.front() = given.front();
    else if (is_contained({"-mllvm", "-mmlir"}, given.front()) &&
             given.size() > 1)
      append_range(flags,
                   std::exchange(given, given.drop_front()).take_front(2));
  return flags;
}

void record(const std::string &name, const CallResult &result,
            Judgement &judgement) {
  judgement.addFunction(name, /*changed=*/true);
  if (std::optional<Failure> failure = result.failure) {
    failure->function = name;
    judgement.fail(std::move(*failure));
  } else if (result.passed()) {
    judgement.hold(name, Verdict::Tested);
  } else {
    judgement.undecided(name, result.unknown);
  }
}

/// The one that its flags or its module name, or else the host.
static Expected<const Target &> targetOf(const TestCase &test) {
  std::string triple;
  if (test.source) {
    bool isNext = false;
    for (StringRef flag : test.source->flags()) {
      if (isNext || flag.consume_front("--target="))
        triple = flag;
      isNext = flag == "-target";
    }
  } else if (auto named = test.module->getAttrOfType<mlir::StringAttr>(
                 "llvm.target_triple")) {
    triple = named.getValue();
  }
  return triple.empty() ? *test.target : findTarget(triple);
}

/// Each interface that is wanted, once, under a name of its own.
static Expected<std::vector<Interface>>
wantedIn(const TestCase &test, const Target &target,
         const OracleOptions &settings) {
  Expected<std::vector<Interface>> all =
      test.source ? interfacesIn(*test.source, target)
                  : interfacesIn(test.module);
  if (!all)
    return all;
  std::vector<Interface> wanted;
  StringMap<std::vector<Signature>> seen;
  for (Interface &interface : *all) {
    std::vector<Signature> &namesakes = seen[interface.name];
    if (!settings.wants(interface.name) ||
        is_contained(namesakes, interface.signature))
      continue;
    namesakes.push_back(interface.signature);
    if (namesakes.size() > 1)
      interface.name += " #" + std::to_string(namesakes.size());
    if (interface.signature.holds(
            [](const Type &type) { return type.size() > maxValueSize; }))
      interface.obstacle = "it passes more than 64 KiB by value";
    wanted.push_back(std::move(interface));
  }
  return wanted;
}

/// Calls each in every way until one fails. Interfaces often share a signature.
static Expected<std::map<std::string, FailedCall>>
callAll(ArrayRef<Interface> interfaces, CrossCaller &caller,
        ArrayRef<std::string> given) {
  std::map<std::string, FailedCall> calls;
  for (const Interface &interface : interfaces)
    if (interface.obstacle.empty())
      calls[interface.signature.str()] = {
          &caller.target, {}, interface.signature};

  std::set<Flags> levels{flagsOf(false, given), flagsOf(true, given)};
  for (const Flags &flags : levels) {
    std::vector<Signature> ways;
    for (const auto &[key, call] : calls)
      if (call.result.passed())
        append_values(ways, call.signature,
                      Signature{call.signature.arguments, call.signature.result,
                                /*indirect=*/true, Direction::IntoC});
    for (size_t first = 0; first < ways.size(); first += batchSize) {
      auto batch = ArrayRef(ways).drop_front(first).take_front(batchSize);
      Expected<std::vector<CallResult>> results = caller.run(batch, flags);
      if (!results)
        return results.takeError();
      for (auto [way, result] : zip(batch, *results)) {
        FailedCall &call = calls[way.str()];
        call.result.hasHiddenLength |= result.hasHiddenLength;
        if (result.passed() || !call.result.passed())
          continue;
        call = {&caller.target, flags, way, result};
        call.signature.only = result.direction;
      }
    }
  }
  return calls;
}

Expected<std::vector<FailedCall>> judgeInterfaces(const TestCase &test,
                                                  const OracleOptions &settings,
                                                  Judgement &judgement) {
  std::vector<const Target *> targets = settings.targets;
  if (targets.empty()) {
    Expected<const Target &> own = targetOf(test);
    if (!own)
      return own.takeError();
    targets = {&*own};
  }
  std::vector<FailedCall> failed;
  for (const Target *target : targets) {
    Expected<std::vector<Interface>> interfaces =
        wantedIn(test, *target, settings);
    if (!interfaces)
      return interfaces.takeError();
    auto calls = callAll(
        *interfaces, CrossCaller::of(judgement.subject, *target),
        test.source ? test.source->flags() : splitWords(settings.fortranFlags));
    if (!calls)
      return calls.takeError();
    for (const Interface &interface : *interfaces) {
      std::string name = interface.name;
      if (targets.size() > 1)
        name += " on " + target->name().str();
      FailedCall call =
          interface.obstacle.empty()
              ? calls->at(interface.signature.str())
              : FailedCall{.result = {.unknown = interface.obstacle}};
      record(name, call.result, judgement);
      if (call.result.failure)
        failed.push_back(std::move(call));
      else if (call.result.passed() && call.result.hasHiddenLength)
        judgement.note("@" + name +
                       " has a hidden length that C does not have, which did "
                       "no harm on " +
                       target->name());
    }
  }
  return failed;
}

Expected<CheckResult> checkInterfaces(const TestCase &test,
                                      const CheckOptions &options) {
  if (options.oracles.size() > 1)
    return createStringError("on IR, the oracle 'cabi' runs alone");
  Expected<std::vector<std::string>> flangs = flangsOf(options);
  if (!flangs)
    return flangs.takeError();
  CheckResult result;
  for (const std::string &subject : *flangs) {
    Judgement &judgement = result.judgements.emplace_back();
    judgement.subject = subject;
    if (Error error =
            judgeInterfaces(test, options.settings, judgement).takeError())
      return error;
    if (judgement.functions().empty())
      judgement.abandon("there is no BIND(C) procedure to judge");
  }
  return result;
}

void judgeCAbi(const Trial &trial, Judgement &judgement) {
  Compilation *compilation = trial.compilation;
  if (!compilation || !takesSignatures(trial.subject) ||
      !StringRef(compilation->source.text).contains_insensitive("bind"))
    return;
  // The oracle `execute` tells of a compiler that breaks down.
  if (compilation->builder
          .stock(isFlang(trial.subject) ? trial.subject : linkedFlang())
          .breakdown)
    return;
  // The other oracles have verdicts for the same names, which are about bodies.
  Judgement own;
  own.subject = trial.subject;
  if (Error error =
          judgeInterfaces({.source = compilation->source}, trial.options, own)
              .takeError())
    return judgement.note("no call to C was judged: " +
                          toString(std::move(error)));
  for (const Failure &failure : own.failures)
    judgement.fail(failure);
  for (const FunctionVerdict &function : own.functions())
    if (function.verdict == Verdict::Unknown)
      judgement.note("calls of @" + function.name +
                     " to and from C are unknown: " + function.reason);
  for (const std::string &note : own.notes)
    judgement.note(note);
}

} // namespace firfuzz::bindc
