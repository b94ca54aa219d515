#include "fuzzers/campaign/FindingTracker.h"
#include "fuzzers/suites/Replay.h"
#include "support/JSON.h"
#include "support/WorkerPool.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace firfuzz {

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

/// Whether `subject` is some release of LLVM.
static bool isRelease(StringRef subject) {
  return subject == "upstream" ||
         (subject != selfSubject && !runsInProcess(subject));
}

const Finding *FindingTracker::knownAs(const Finding &finding) const {
  const Finding *match = nullptr;
  for (const Finding &other : known) {
    if (other.isSameAs(finding))
      return &other;
    // What is known of one release is known of all.
    if (other.sharesSignature(finding) && isRelease(other.subject) &&
        isRelease(finding.subject))
      match = &other;
  }
  return match;
}

Expected<const Finding *> FindingTracker::put(const Finding &finding) {
  Finding *entry = storedAs(finding);
  if (!entry)
    entry = &stored.emplace_back();
  if (Error error = store.put(finding).moveInto(*entry))
    return error;
  return entry;
}

Error FindingTracker::review(function_ref<bool(const Finding &)> isInScope) {
  std::vector<Finding> all = stored;
  for (const Finding &finding : known)
    if (none_of(all, [&](auto &other) { return other.isSameAs(finding); }))
      all.push_back(finding);

  // Each reply is whether the finding is fixed, or null if that is not known.
  auto replies =
      runIsolated(all.size(), jobs, [&](size_t i) -> Expected<json::Value> {
        const Finding &finding = all[i];
        const Witness &witness = finding.witnesses.front();
        // Seeing a hang again would delay every start by its whole limit.
        if (!isInScope(finding) || finding.kind() == FailureKind::Hang)
          return nullptr;
        Expected<Judgement> now = replay(witness, finding.subject, options);
        if (!now)
          return now.takeError();
        if (now->verdict() == Verdict::Unknown)
          return nullptr;
        return !failsAlike(*now, witness);
      });
  if (!replies)
    return replies.takeError();

  for (auto [finding, reply] : zip(all, *replies)) {
    bool isStored = storedAs(finding);
    bool isFixed = reply.value.getAsBoolean().value_or(
        isStored && finding.status == Status::Fixed);
    Status status = isFixed            ? Status::Fixed
                    : knownAs(finding) ? Status::Known
                                       : Status::New;
    bool isNews = isStored ? status != finding.status : isFixed;
    finding.status = status;
    if (isNews)
      if (Error error = put(finding).takeError())
        return error;
  }
  return Error::success();
}

/// The reducer may have changed since a finding was stored. Deriving signatures
/// again takes a reduction each, so it waits until one could matter.
Error FindingTracker::refreshSignatures(FailureKind kind) {
  if (!refreshed.insert(kind).second)
    return Error::success();
  for (std::vector<Finding> *list : {&known, &stored}) {
    std::vector<Finding> &findings = *list;
    auto replies = runIsolated(
        findings.size(), jobs, [&](size_t i) -> Expected<json::Value> {
          const Finding &finding = findings[i];
          if (finding.kind() != kind || finding.subject == selfSubject)
            return nullptr;
          const Witness &witness = finding.witnesses.front();
          auto harness = harnessOf(witness, options);
          if (!harness)
            return harness.takeError();
          return (*harness)->signatureOf(witness, finding.subject);
        });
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
    // A stored program stays, unless it could not be reduced and this one was.
    const Witness *kept =
        earlier ? earlier->witnessIn(witness.language) : nullptr;
    if (kept && (kept->reduced != kept->original ||
                 witness.reduced == witness.original))
      continue;
    auto replies = runIsolated(1, 1, [&](size_t) -> Expected<json::Value> {
      auto harness = harnessOf(witness, options);
      if (!harness)
        return harness.takeError();
      if (Error error = (*harness)->document(witness, found.subject))
        return error;
      return witness;
    });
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

Expected<const Finding *> FindingTracker::record(Finding found) {
  if (!storedAs(found) && !knownAs(found))
    if (Error error = refreshSignatures(found.kind()))
      return error;

  const Finding *earlier = storedAs(found), *asKnown = knownAs(found);
  bool wasFailing = earlier && earlier->status != Status::Fixed;
  if (!earlier && asKnown && asKnown->subject == found.subject)
    earlier = asKnown;
  if (Error error = document(found, earlier))
    return error;

  Finding finding = earlier ? *earlier : found;
  finding.absorb(found);
  finding.status = knownAs(finding) ? Status::Known : Status::New;
  Expected<const Finding *> entry = put(finding);
  if (entry && wasFailing)
    return nullptr;
  return entry;
}

} // namespace firfuzz
