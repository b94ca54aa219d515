// Turns results into the data that templates/report.html shows.

#include "reports/Diff.h"
#include "reports/Readme.h"
#include "reports/Reports.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

static double percent(double part, double whole) {
  return whole > 0 ? 100 * part / whole : 0;
}

/// A name with its count, and its share of `whole` for a label and a bar.
static json::Object shareOf(StringRef name, uint64_t count, uint64_t whole) {
  double share = percent(count, whole);
  return json::Object{{"name", displayable(name)},
                      {"count", formatCount(count)},
                      {"width", formatv("{0:f2}", share).str()},
                      {"share", count && share < 0.05
                                    ? "<0.1%"
                                    : formatv("{0:f1}%", share).str()}};
}

static json::Array linesOf(ArrayRef<DiffLine> lines, bool mark) {
  json::Array array;
  for (const DiffLine &line : lines)
    array.push_back(json::Object{{"text", displayable(line.text)},
                                 {"changed", mark && line.changed}});
  return array;
}

static json::Object witnessData(const Finding &finding,
                                const Witness &witness) {
  bool hasOutput = !witness.output.empty();
  Diff diff = diffLines(witness.reduced, witness.output);
  return json::Object{{"language", witness.language},
                      {"folder", finding.folderOf(witness)},
                      {"hasCommand", !witness.command.empty()},
                      {"command", displayable(witness.command)},
                      {"expected", expectationOf(witness.failure.kind)},
                      {"actual", accountOf(witness.failure)},
                      {"hasOutput", hasOutput},
                      {"before", linesOf(diff.before, hasOutput)},
                      {"after", linesOf(diff.after, hasOutput)}};
}

static json::Array findingGroups(const Results &results) {
  static constexpr StringLiteral headings[] = {"New", "Known", "Fixed"};
  json::Array groups;
  for (Status status : {Status::New, Status::Known, Status::Fixed}) {
    json::Array findings;
    for (const Finding &finding : results.findings) {
      if ((countsAsNew(finding.status) ? Status::New : finding.status) !=
          status)
        continue;
      json::Object data = results.summaryOf(finding);
      data["hits"] = formatCount(results.hitsOf(finding));
      data["version"] = displayable(finding.version);
      data["regressed"] = finding.status == Status::Regressed;
      data["baseline"] = displayable(finding.baseline);
      data["hasExplanation"] = !finding.explanation.empty();
      data["explanation"] = displayable(finding.explanation);
      data["reachMeaning"] = meaningOf(finding.reach);
      data["witnesses"] = json::Array(map_range(
          finding.witnesses, [&](const Witness &witness) -> json::Value {
            return witnessData(finding, witness);
          }));
      data["open"] = &finding == &results.findings.front();
      findings.push_back(std::move(data));
    }
    groups.push_back(json::Object{{"heading", headings[size_t(status)]},
                                  {"status", nameOf(status)},
                                  {"total", formatCount(findings.size())},
                                  {"any", !findings.empty()},
                                  {"findings", std::move(findings)}});
  }
  return groups;
}

/// `points` are seconds and a count that only grows, drawn in a square of 100.
static json::Object chart(StringRef title, double seconds,
                          ArrayRef<std::pair<double, uint64_t>> points) {
  uint64_t top = points.empty() ? 0 : points.back().second;
  std::string line = "0,100";
  for (auto [time, count] : points)
    line += formatv(" {0:f2},{1:f2}", percent(time, seconds),
                    100 - percent(count, top));
  return json::Object{{"title", title},
                      {"points", line},
                      {"top", formatCount(top)},
                      {"end", formatDuration(seconds)}};
}

static json::Array charts(const Results &results) {
  std::vector<std::pair<double, uint64_t>> runs, findings;
  double earlier = 0;
  for (const Log &log : results.logs) {
    uint64_t earlierRuns = runs.empty() ? 0 : runs.back().second;
    for (auto [time, count] : zip(log.sampleSeconds, log.sampleRuns))
      runs.emplace_back(earlier + time, earlierRuns + count);
    earlier += log.seconds;
  }

  std::multiset<double> firstHits;
  for (const Finding &finding : results.findings)
    if (std::optional<double> time = results.firstHitOf(finding))
      firstHits.insert(*time);
  for (auto [count, time] : enumerate(firstHits))
    findings.insert(findings.end(), {{time, count}, {time, count + 1}});
  findings.emplace_back(earlier, firstHits.size());
  return json::Array{chart("Runs", earlier, runs),
                     chart("Findings hit", earlier, findings)};
}

static json::Array verdictData(const Tally &tally) {
  json::Array subjects;
  for (const auto &[subject, counts] : tally.verdicts) {
    uint64_t total = sum_of(make_second_range(counts));
    json::Array shares;
    for (int i = int(Verdict::Proved); i >= 0; --i)
      if (auto count = counts.find(nameOf(Verdict(i)).str());
          count != counts.end())
        shares.push_back(shareOf(count->first, count->second, total));
    subjects.push_back(json::Object{{"subject", displayable(subject)},
                                    {"functions", formatCount(total)},
                                    {"shares", std::move(shares)}});
  }
  return subjects;
}

static json::Array reasonData(const Tally &tally) {
  std::multimap<uint64_t, StringRef, std::greater<>> byCount;
  for (const auto &[reason, count] : tally.unknown)
    byCount.emplace(count, reason);
  uint64_t total = sum_of(make_second_range(tally.unknown));
  json::Array reasons;
  for (auto [count, reason] : byCount)
    reasons.push_back(shareOf(reason, count, total));
  return reasons;
}

static json::Array featureData(const Tally &tally) {
  std::map<StringRef, json::Array> byGroup;
  for (const auto &[feature, count] : tally.features) {
    auto [group, name] = StringRef(feature).split('.');
    byGroup[group].push_back(
        shareOf(name.empty() ? group : name, count, tally.runs));
  }
  json::Array groups;
  for (auto &[group, features] : byGroup)
    groups.push_back(json::Object{{"group", displayable(group)},
                                  {"features", std::move(features)}});
  return groups;
}

std::string htmlReport(const Results &results) {
  json::Array suites;
  for (const auto &[name, tally] : results.suites())
    suites.push_back(
        json::Object{{"suite", displayable(name)},
                     {"runs", formatCount(tally.runs)},
                     {"costlyRuns", formatCount(tally.costlyRuns)},
                     {"meanOps", formatCount(std::llround(tally.meanOps()))},
                     {"subjects", verdictData(tally)},
                     {"reasonCount", formatCount(tally.unknown.size())},
                     {"hasReasons", !tally.unknown.empty()},
                     {"reasons", reasonData(tally)},
                     {"featureCount", formatCount(tally.features.size())},
                     {"featureGroups", featureData(tally)}});
  return render(
#include "reports/templates/report.html.inc"
      , json::Object{{"runs", formatCount(results.total().runs)},
                     {"time", formatDuration(results.seconds())},
                     {"clean", results.findings.empty()},
                     {"groups", findingGroups(results)},
                     {"charts", charts(results)},
                     {"suites", std::move(suites)}});
}

} // namespace firfuzz
