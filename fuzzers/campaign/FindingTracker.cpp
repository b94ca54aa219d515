#include "fuzzers/campaign/FindingTracker.h"
#include "fuzzers/suites/Replay.h"
#include "support/JSON.h"
#include "support/WorkerPool.h"
#include "triage/Baseline.h"
#include "triage/Known.h"
#include "triage/Reproduce.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace firfuzz {

/// A stored program takes a second or so, and a tool that hangs takes 20.
constexpr std::chrono::seconds replayLimit(60);

Expected<FindingTracker> FindingTracker::open(Store store,
                                              std::vector<Finding> known,
                                              unsigned jobs,
                                              OracleOptions settings) {
  FindingTracker tracker(std::move(store), jobs);
  tracker.known = std::move(known);
  tracker.options.settings = std::move(settings);
  if (Error error = readFindings(tracker.store.path()).moveInto(tracker.stored))
    return error;
  return tracker;
}

size_t FindingTracker::count(Status status) const {
  return std::ranges::count(stored, status, &Finding::status);
}

Finding *FindingTracker::storedAs(const Finding &finding) {
  auto same = find_if(stored, [&](auto &f) { return f.isSameAs(finding); });
  return same == stored.end() ? nullptr : &*same;
}

Expected<const Finding *> FindingTracker::put(const Finding &finding) {
  Finding *entry = storedAs(finding);
  if (!entry)
    entry = &stored.emplace_back();
  if (Error error = store.put(finding).moveInto(*entry))
    return error;
  return entry;
}

/// Whether no witness of `finding` fails any more, or null if that is not
/// known.
static Expected<json::Value> isFixed(const Finding &finding,
                                     CheckOptions options) {
  // Seeing a hang again would delay every start by its whole limit. A wild read
  // does not fault every time, so the build that crashed has not been fixed.
  if (finding.kind() == FailureKind::Hang ||
      (finding.kind() == FailureKind::Crash &&
       finding.subject == packagedSubject() &&
       !isUnpackaged(finding.signatures.front()) &&
       finding.version == versionOf(finding.subject)))
    return nullptr;
  for (const Witness &witness : finding.witnesses) {
    if (witness.suite != finding.suite())
      continue;
    options.oracles = {"verify", "interpret"};
    // It may have been found with more samples than these.
    if (witness.failure.kind == FailureKind::WrongCode &&
        witness.language == "mlir")
      options.oracles.push_back("smt");
    if (!witness.failure.oracle.empty())
      options.oracles.push_back(witness.failure.oracle);
    Expected<Judgement> now = replay(witness, finding.subject, options);
    if (!now)
      return now.takeError();
    if (failsAlike(*now, witness))
      return false;
    // Another failure may hide it.
    if (now->verdict() <= Verdict::Unknown)
      return nullptr;
  }
  return true;
}

Error FindingTracker::review(function_ref<bool(const Finding &)> isInScope) {
  std::vector<Finding> all = stored;
  for (const Finding &finding : known)
    if (!trustsKnown &&
        none_of(all, [&](auto &other) { return other.isSameAs(finding); }))
      all.push_back(finding);
  auto replies = runIsolated(all.size(), jobs,
                             [&](size_t i) -> Expected<json::Value> {
                               return isInScope(all[i])
                                          ? isFixed(all[i], options)
                                          : nullptr;
                             },
                             {replayLimit, shouldStop});
  if (!replies)
    return replies.takeError();

  for (auto [finding, reply] : zip(all, *replies)) {
    bool isStored = storedAs(finding),
         wasFixed = finding.status == Status::Fixed;
    Status status =
        reply.value.getAsBoolean().value_or(wasFixed)
            ? Status::Fixed
            : statusOf(finding, findCause(known, finding),
                       wasFixed ||
                           (isStored && finding.status == Status::Regressed));
    bool isNews = isStored ? status != finding.status
                           : (status == Status::Fixed) != wasFixed;
    if (!isNews)
      continue;
    finding.status = status;
    Expected<const Finding *> entry = put(finding);
    if (!entry)
      return entry.takeError();
    if (status == Status::Fixed)
      justFixed.insert((*entry)->id);
  }
  return Error::success();
}

CheckOptions FindingTracker::optionsFor(const Finding &finding) const {
  CheckOptions own = options;
  own.subjects = {finding.subject};
  return own;
}

/// The signature that the first program of `finding` gets today, or null.
static Expected<json::Value> deriveSignature(const Finding &finding,
                                             const CheckOptions &options) {
  const Witness &witness = finding.witnesses.front();
  auto harness = harnessOf(witness, options);
  if (!harness)
    return harness.takeError();
  return (*harness)->signatureOf(witness, finding.subject);
}

/// The reducer may have changed since a finding was stored. Deriving signatures
/// again takes a reduction each, so it waits until one could matter.
Error FindingTracker::refreshSignatures(const Finding &found) {
  FailureKind kind = found.kind();
  bool isOwn = isUnpackaged(found.signatures.front());
  if (!refreshed.emplace(kind, isOwn).second)
    return Error::success();
  for (std::vector<Finding> *list : {&known, &stored}) {
    if (list == &known && trustsKnown)
      continue;
    std::vector<Finding> &findings = *list;
    auto replies = runIsolated(
        findings.size(), jobs,
        [&](size_t i) -> Expected<json::Value> {
          const Finding &finding = findings[i];
          // A failure of the packaged LLVM cannot have become an unpackaged
          // one.
          if (finding.kind() != kind || finding.subject == selfSubject ||
              (isOwn && runsInProcess(finding.subject) &&
               !isUnpackaged(finding.signatures.front())))
            return nullptr;
          return deriveSignature(finding, optionsFor(finding));
        },
        {replayLimit, shouldStop});
    if (!replies)
      return replies.takeError();
    for (auto [finding, reply] : zip(findings, *replies)) {
      std::optional<StringRef> signature = reply.value.getAsString();
      // A signature belongs to one finding, or its hits would count twice.
      if (signature && none_of(findings, [&](const Finding &other) {
            return other.subject == finding.subject &&
                   is_contained(other.signatures, *signature);
          }))
        finding.signatures.push_back(signature->str());
    }
  }
  return Error::success();
}

Error FindingTracker::document(Finding &found, const Finding *earlier) {
  if (found.subject == selfSubject)
    return Error::success();
  if (!earlier && found.version.empty())
    found.version = versionOf(found.subject);
  for (Witness &witness : found.witnesses) {
    if (earlier && !earlier->wants(witness))
      continue;
    auto replies = runIsolated(
        1, 1,
        [&](size_t) -> Expected<json::Value> {
          auto harness = harnessOf(witness, optionsFor(found));
          if (!harness)
            return harness.takeError();
          if (Error error = (*harness)->document(witness, found.subject))
            return error;
          return witness;
        },
        {replayLimit, shouldStop});
    if (!replies)
      return replies.takeError();
    // A finding without its test is still worth keeping.
    if (Error error = decode<Witness>(replies->front().take(), "a worker")
                          .moveInto(witness))
      WithColor::warning(errs(), "firfuzz")
          << "cannot write a test for '" << found.title
          << "': " << toString(std::move(error)) << "\n";
  }
  return Error::success();
}

Expected<const Finding *> FindingTracker::recordRepeat(StringRef subject,
                                                       StringRef signature) {
  auto isIt = [&](const Finding &finding) {
    return finding.subject == subject &&
           is_contained(finding.signatures, signature);
  };
  auto cause = find_if(known, isIt);
  if (cause == known.end() || storedAs(*cause))
    return nullptr;
  Finding finding = *cause;
  finding.status = statusOf(finding, &*cause);
  return put(finding);
}

/// A linked subject that writes outside its memory can make a later program
/// fail in its worker. So this asks a new one.
Expected<bool> FindingTracker::isOfItsWorker(const Finding &found) const {
  const Witness &witness = found.witnesses.front();
  // Wrong code that has not shown again is not reduced, and names no cause.
  bool mayBeChance =
      is_contained({FailureKind::Crash, FailureKind::InvalidIR},
                   found.kind()) ||
      StringRef(found.signatures.front()).ends_with(notReproducible);
  // A user's own code may be in a fuzz target, and not in this program.
  if (!runsInProcess(found.subject) || witness.language != "mlir" ||
      isUnpackaged(found.signatures.front()) || !mayBeChance)
    return false;
  auto replies = runIsolated(
      1, 1,
      [&](size_t) -> Expected<json::Value> {
        Expected<Judgement> now =
            replay(witness, found.subject, optionsFor(found));
        if (!now)
          return now.takeError();
        return !std::ranges::count(now->failures, found.kind(), &Failure::kind);
      },
      {replayLimit});
  if (!replies)
    return replies.takeError();
  return replies->front().value.getAsBoolean().value_or(false);
}

/// A reduction that goes by samples stops where an edit would change them.
/// Returns whether one that goes by the solver ends at a known cause.
Expected<bool> FindingTracker::adoptSolversSignature(Finding &found) const {
  const Witness &witness = found.witnesses.front();
  const Failure &failure = witness.failure;
  std::string ofPass = llvm::join_items(" | ", nameOf(FailureKind::WrongCode),
                                        Pipeline::passOf(failure.pass), "");
  auto isOfPass = [&](StringRef signature) {
    return signature.starts_with(ofPass);
  };
  if (failure.oracle != "interpret" || !failure.op.empty() ||
      witness.language != "mlir" || !runsInProcess(found.subject) ||
      !isOfPass(found.signatures.front()) ||
      none_of(known, [&](const Finding &cause) {
        return any_of(cause.signatures, isOfPass);
      }))
    return false;
  CheckOptions bySolver = optionsFor(found);
  bySolver.oracles = {"smt"};
  auto replies = runIsolated(
      1, 1, [&](size_t) { return deriveSignature(found, bySolver); },
      {replayLimit, shouldStop});
  if (!replies)
    return replies.takeError();
  std::optional<StringRef> signature = replies->front().value.getAsString();
  return signature && adoptAlias(found, signature->str(), known);
}

Expected<const Finding *>
FindingTracker::record(Finding found, ArrayRef<std::string> aliases) {
  // A fault of the linked LLVM may be what ended a worker.
  if (found.subject == selfSubject)
    for (const std::string &alias : aliases) {
      Finding fault{.subject = "upstream", .signatures = {alias}};
      const Finding *cause =
          storedAs(fault) ? storedAs(fault) : findCause(known, fault);
      if (cause && cause->status != Status::Fixed)
        return recordRepeat(fault.subject, alias);
    }
  if (!storedAs(found) && !findCause(known, found) &&
      !adoptAlias(found, aliases, known) &&
      !adoptAlias(found, aliases, stored)) {
    Expected<bool> isSpurious = isOfItsWorker(found);
    if (!isSpurious)
      return isSpurious.takeError();
    if (*isSpurious)
      return nullptr;
    Expected<bool> isKnown = adoptSolversSignature(found);
    if (!isKnown)
      return isKnown.takeError();
    if (Error error = *isKnown ? Error::success() : refreshSignatures(found))
      return error;
  }

  const Finding *cause = findCause(known, found);
  // All symptoms of a cause are one finding, for another subject too.
  if (cause && cause->subject != found.subject)
    for (const std::string &signature : cause->signatures)
      if (!is_contained(found.signatures, signature))
        found.signatures.push_back(signature);
  const Finding *earlier = storedAs(found);
  bool wasFixed = earlier && earlier->status == Status::Fixed;
  bool wasFailing =
      earlier && !wasFixed && (earlier->regression || !found.regression);
  // If its own programs pass and another fails, it was never fixed.
  bool hasReturned = wasFixed ? !justFixed.contains(earlier->id)
                              : earlier && earlier->status == Status::Regressed;
  if (!earlier && cause && cause->subject == found.subject)
    earlier = cause;
  // A test of a known cause exists, and another would cost a dozen processes.
  if (cause && cause->subject != found.subject &&
      statusOf(found, cause) == Status::Known) {
    found.id = cause->id;
    found.version = versionOf(found.subject);
    found.witnesses.front().command = "firfuzz replay .";
  } else if (Error error = document(found, earlier)) {
    return error;
  }

  Finding finding = earlier ? *earlier : found;
  finding.absorb(found);
  // Another toolchain's finding has the write-up of its cause.
  if (!earlier && cause && !cause->explanation.empty()) {
    finding.title = cause->title;
    finding.explanation = cause->explanation;
    if (!finding.regression)
      finding.disposition = cause->disposition;
  }
  finding.status = statusOf(finding, findCause(known, finding), hasReturned);
  Expected<const Finding *> entry = put(finding);
  if (entry && wasFailing)
    return nullptr;
  return entry;
}

} // namespace firfuzz
