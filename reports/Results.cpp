#include "reports/Results.h"
#include "reports/Record.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace firfuzz {

/// A summary with its findings by ID, so that two can be compared.
static json::Value byId(json::Value summary) {
  json::Object *object = summary.getAsObject(), entries;
  if (json::Array *findings = object->getArray("findings"))
    for (json::Value &entry : *findings)
      if (json::Object *fields = entry.getAsObject())
        entries[fields->getString("id").value_or("").str()] = entry;
  (*object)["findings"] = std::move(entries);
  return summary;
}

static json::Object unknownFieldsIn(StringRef folder, const Results &results) {
  std::optional<json::Value> stored =
      expectedToOptional(readRecord(folder + "/summary.json"));
  if (!stored)
    return {};
  // These are by name, and one that is gone must not come back.
  json::Value record = byId(std::move(*stored)),
              understood = byId(results.summary());
  for (StringRef table : {"findings", "suites"})
    if (json::Object *rows = record.getAsObject()->getObject(table))
      for (auto &[name, row] : json::Object(*rows))
        if (!understood.getAsObject()->getObject(table)->get(name))
          rows->erase(StringRef(name));
  return unknownFieldsOf(record, understood);
}

Expected<Results> Results::read(StringRef folder) {
  Results results;
  if (Error error = readFindings(folder).moveInto(results.findings))
    return error;
  std::ranges::sort(results.findings, {}, [](const Finding &finding) {
    bool isRegression =
        finding.regression || finding.status == Status::Regressed;
    return std::tuple(finding.isLimit(),
                      countsAsNew(finding.status) ? Status::New
                                                  : finding.status,
                      !isRegression, !finding.isWrongCodeFromFortran(),
                      finding.kind(), -int(finding.reach), finding.id);
  });

  Expected<std::vector<std::string>> paths = listFolder(folder + "/logs");
  if (!paths)
    return paths.takeError();
  for (const std::string &path : *paths) {
    if (sys::path::extension(path) != ".json")
      continue;
    Log &log = results.logs.emplace_back();
    if (Error error = decode<Log>(readRecord(path), path).moveInto(log))
      return error;
    log.id = sys::path::stem(path);
  }
  std::ranges::sort(results.logs, {}, [](const Log &log) {
    return std::tie(log.started, log.id);
  });
  results.unknownFields = unknownFieldsIn(folder, results);
  return results;
}

double Results::seconds() const {
  double sum = 0;
  for (const Log &log : logs)
    sum += log.seconds;
  return sum;
}

Tally Results::total() const {
  Tally sum;
  for (const Log &log : logs)
    sum.add(log.total());
  return sum;
}

std::map<std::string, Tally> Results::suites() const {
  std::map<std::string, Tally> sums;
  for (const Log &log : logs)
    for (const auto &[name, tally] : log.suites)
      sums[name].add(tally);
  return sums;
}

size_t Results::count(Status status) const {
  return count_if(findings, [&](const Finding &finding) {
    return finding.status == status && !finding.isLimit();
  });
}

size_t Results::countLimits() const {
  return std::ranges::count_if(findings, &Finding::isLimit);
}

size_t Results::countNew() const {
  return count(Status::New) + count(Status::Regressed);
}

/// The hits under all of a finding's signatures.
static Log::Hits hitsIn(const Log &log, const Finding &finding) {
  Log::Hits sum = {0, log.seconds};
  auto ofSubject = log.hits.find(finding.subject);
  if (ofSubject == log.hits.end())
    return sum;
  for (const std::string &signature : finding.signatures)
    if (auto hits = ofSubject->second.find(signature);
        hits != ofSubject->second.end())
      sum = {sum.count + hits->second.count,
             std::min(sum.first, hits->second.first)};
  return sum;
}

uint64_t Results::hitsOf(const Finding &finding) const {
  uint64_t sum = 0;
  for (const Log &log : logs)
    sum += hitsIn(log, finding).count;
  return sum;
}

std::optional<double> Results::firstHitOf(const Finding &finding) const {
  double earlier = 0;
  for (const Log &log : logs) {
    if (Log::Hits hits = hitsIn(log, finding); hits.count)
      return earlier + hits.first;
    earlier += log.seconds;
  }
  return std::nullopt;
}

json::Object Results::summaryOf(const Finding &finding) const {
  json::Object marks;
  finding.disposition.addTo(marks);
  return json::Object{{"id", displayable(finding.id)},
                      {"suite", finding.suite().str()},
                      {"subject", displayable(finding.subject)},
                      {"kind", nameOf(finding.kind())},
                      {"reach", nameOf(finding.reach)},
                      {"status", nameOf(finding.status)},
                      {"regression", finding.regression},
                      {"marks", std::move(marks)},
                      {"hits", hitsOf(finding)},
                      {"title", displayable(finding.title)}};
}

/// Eighths have short decimal forms, and JSON prints every digit.
static double roughly(double value) { return std::ceil(value * 8) / 8; }

json::Object Results::summary() const {
  json::Array entries;
  const json::Object *added = unknownFields.getObject("findings");
  for (const Finding &finding : findings) {
    json::Object entry = summaryOf(finding);
    if (const json::Object *own =
            added ? added->getObject(finding.id) : nullptr)
      fillIn(entry, *own);
    entries.push_back(std::move(entry));
  }
  Tally sum = total();
  json::Object object{{"runs", sum.runs},
                      {"seconds", roughly(seconds())},
                      {"mean_ops", roughly(sum.meanOps())},
                      {"verdicts", objectOf(sum.allVerdicts())},
                      {"findings", std::move(entries)},
                      {"suites", objectOf(suites())}};
  fillIn(object, unknownFields);
  return object;
}

std::string formatCount(uint64_t count, StringRef noun) {
  return formatCount(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

std::string formatCount(uint64_t count) { return formatv("{0:N}", count); }

std::string formatDuration(double seconds) {
  auto whole = unsigned(std::lround(seconds));
  if (whole < 60)
    return formatv("{0}s", whole);
  if (whole < 3600)
    return formatv("{0}m {1:d2}s", whole / 60, whole % 60);
  return formatv("{0}h {1:d2}m", whole / 3600, whole / 60 % 60);
}

} // namespace firfuzz
