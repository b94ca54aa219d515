#include "oracles/Verdict.h"
#include "support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

static constexpr StringLiteral verdictNames[] = {
    "failed", "unknown", "well-formed", "tested", "bounded", "proved"};
StringRef nameOf(Verdict verdict) { return verdictNames[size_t(verdict)]; }

void Judgement::addFunction(StringRef name, bool changed) {
  positions[name] = verdicts.size();
  verdicts.push_back({name.str(), changed});
}

FunctionVerdict *Judgement::find(StringRef name) {
  auto position = positions.find(name);
  return position == positions.end() ? nullptr : &verdicts[position->second];
}

Verdict Judgement::verdictOf(StringRef function) const {
  return verdicts[positions.at(function)].verdict;
}

void Judgement::fail(Failure failure) {
  // Declarations and types are listed only when something is wrong with them.
  if (!failure.function.empty() && !find(failure.function))
    addFunction(failure.function, /*changed=*/true);
  FunctionVerdict *function = find(failure.function);
  if (function && function->verdict != Verdict::Failed)
    *function = {failure.function, function->changed, Verdict::Failed,
                 failure.detail};
  failures.push_back(std::move(failure));
}

void Judgement::hold(StringRef name, Verdict verdict, const Twine &bounds) {
  FunctionVerdict *function = find(name);
  if (!function || function->verdict == Verdict::Failed ||
      function->isInDoubt || function->verdict >= verdict)
    return;
  // Structure does not settle what an oracle of meaning left open.
  if (verdict == Verdict::WellFormed && !function->reason.empty())
    return;
  function->verdict = verdict;
  function->reason = bounds.str();
  function->isInputUndefined = false;
}

void Judgement::undecided(StringRef name, const Twine &reason) {
  FunctionVerdict *function = find(name);
  if (!function || function->verdict == Verdict::Failed)
    return;
  if (function->verdict == Verdict::WellFormed)
    function->verdict = Verdict::Unknown;
  if (function->reason.empty() && function->verdict != Verdict::Proved)
    function->reason = reason.str();
}

void Judgement::undefinedInput(StringRef name, const Twine &reason) {
  FunctionVerdict *function = find(name);
  bool isFirstReason = function && function->reason.empty();
  undecided(name, reason);
  if (isFirstReason)
    function->isInputUndefined = function->verdict == Verdict::Unknown;
}

void Judgement::doubt(StringRef name, const Twine &reason) {
  if (!find(name))
    addFunction(name, /*changed=*/true);
  if (FunctionVerdict &symbol = *find(name);
      symbol.verdict != Verdict::Failed && !symbol.isInDoubt)
    symbol = {.name = name.str(),
              .changed = true,
              .reason = reason.str(),
              .isInDoubt = true};
}

void Judgement::excuse(StringRef name, const Twine &reason) {
  erase_if(failures,
           [&](const Failure &failure) { return failure.function == name; });
  if (FunctionVerdict *symbol = find(name))
    *symbol = {name.str()};
  doubt(name, reason);
}

void Judgement::abandon(const Twine &reason) {
  abandonReason = reason.str();
  for (FunctionVerdict &function : verdicts)
    undecided(function.name, abandonReason);
}

void Judgement::note(const Twine &text) {
  if (std::string line = text.str(); !is_contained(notes, line))
    notes.push_back(std::move(line));
}

void Judgement::append(const Judgement &other) {
  subject = other.subject;
  changedNothing &= other.changedNothing;
  append_range(failures, other.failures);
  append_range(verdicts, other.verdicts);
  append_range(steps, other.steps);
  for (const std::string &text : other.notes)
    note(text);
  if (abandonReason.empty())
    abandonReason = other.abandonReason;
}

void Judgement::addStep(StringRef pass, const Judgement &step,
                        function_ref<bool(StringRef)> isFunction) {
  for (FunctionVerdict symbol : step.verdicts) {
    if (!symbol.changed)
      continue;
    if (isFunction(symbol.name))
      steps.push_back({pass.str(), symbol.name, symbol.verdict, symbol.reason});
    if (!symbol.reason.empty())
      symbol.reason = ("after " + pass + ": " + symbol.reason).str();
    if (FunctionVerdict *soFar = find(symbol.name); !soFar) {
      positions[symbol.name] = verdicts.size();
      verdicts.push_back(std::move(symbol));
    } else if (symbol.verdict < soFar->verdict) {
      *soFar = std::move(symbol);
    }
  }
  for (const Failure &failure : step.failures)
    failures.emplace_back(failure).pass = pass;
  for (const std::string &text : step.notes)
    note("after " + pass + ": " + text);
}

Verdict Judgement::verdict() const {
  if (!failures.empty())
    return Verdict::Failed;
  if (!abandonReason.empty())
    return Verdict::Unknown;
  std::optional<Verdict> weakest;
  for (const FunctionVerdict &function : verdicts)
    if (function.changed)
      weakest = std::min(weakest.value_or(Verdict::Proved), function.verdict);
  return weakest.value_or(Verdict::WellFormed);
}

const Failure *Judgement::gravest() const {
  auto failure = std::ranges::min_element(failures, {}, &Failure::kind);
  return failure == failures.end() ? nullptr : &*failure;
}

bool Judgement::allUnknown() const {
  return verdict() == Verdict::Unknown &&
         all_of(steps,
                [](const StepVerdict &step) {
                  return step.verdict == Verdict::Unknown;
                }) &&
         all_of(verdicts, [](const FunctionVerdict &function) {
           return !function.changed || function.verdict == Verdict::Unknown;
         });
}

static json::Value toJSON(const FunctionVerdict &function) {
  json::Object object{{"name", asUTF8(function.name)},
                      {"changed", function.changed},
                      {"verdict", nameOf(function.verdict)}};
  if (!function.reason.empty())
    object[function.verdict == Verdict::Failed ? "counterexample" : "reason"] =
        asUTF8(function.reason);
  return object;
}

static json::Value toJSON(const StepVerdict &step) {
  return json::Object{{"pass", asUTF8(step.pass)},
                      {"function", asUTF8(step.function)},
                      {"verdict", nameOf(step.verdict)},
                      {"reason", asUTF8(step.reason)}};
}

json::Value toJSON(const Judgement &judgement) {
  json::Array functions;
  for (const FunctionVerdict &function : judgement.functions())
    functions.push_back(toJSON(function));
  json::Object object{
      {"subject", asUTF8(judgement.subject)},
      {"verdict", nameOf(judgement.verdict())},
      {"failures", judgement.failures},
      {"functions", std::move(functions)},
      {"notes", json::Array(map_range(judgement.notes, asUTF8))}};
  if (const Failure *failure = judgement.gravest())
    object["kind"] = nameOf(failure->kind);
  if (!judgement.steps.empty())
    object["steps"] = judgement.steps;
  if (!judgement.abandoned().empty())
    object["reason"] = asUTF8(judgement.abandoned());
  return object;
}

bool fromJSON(const json::Value &value, Verdict &verdict, json::Path path) {
  return fromName(value, verdictNames, verdict, path);
}

static bool fromJSON(const json::Value &value, FunctionVerdict &function,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", function.name) &&
         object.map("changed", function.changed) &&
         object.map("verdict", function.verdict) &&
         object.mapOptional("reason", function.reason) &&
         object.mapOptional("counterexample", function.reason);
}

bool fromJSON(const json::Value &value, StepVerdict &step, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("pass", step.pass) &&
         object.map("function", step.function) &&
         object.map("verdict", step.verdict) &&
         object.map("reason", step.reason);
}

bool fromJSON(const json::Value &value, Judgement &judgement, json::Path path) {
  json::ObjectMapper object(value, path);
  if (!(object && object.map("subject", judgement.subject) &&
        object.map("failures", judgement.failures) &&
        object.map("functions", judgement.verdicts) &&
        object.map("notes", judgement.notes) &&
        object.mapOptional("steps", judgement.steps) &&
        object.mapOptional("reason", judgement.abandonReason)))
    return false;
  for (auto [position, function] : enumerate(judgement.verdicts))
    judgement.positions[function.name] = position;
  return true;
}

} // namespace firfuzz
