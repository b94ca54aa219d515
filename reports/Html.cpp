// Turns results into the data that templates/report.html shows.

#include "reports/Checks.h"
#include "reports/Diff.h"
#include "reports/Readme.h"
#include "reports/Reports.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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

/// The pieces of `markdown`, of which every second is code.
static json::Array spansOf(StringRef markdown) {
  json::Array spans;
  for (StringRef text : split(markdown, '`')) {
    bool isCode = spans.size() % 2 == 1;
    // The first line of a fenced block names its language.
    if (isCode && text.ends_with("\n"))
      text = text.split('\n').second.rtrim();
    spans.push_back(
        json::Object{{"text", displayable(text)}, {"isCode", isCode}});
  }
  return spans;
}

static json::Object witnessData(const Finding &finding,
                                const Witness &witness) {
  // An example is what the command reads, and not what the oracles judged.
  bool isExample = !witness.example.empty() && !witness.ending.empty(),
       hasOutput = !isExample && !witness.output.empty();
  std::string actual = isExample ? displayable("The command " + witness.ending +
                                               ".\n" + witness.printed)
                                 : accountOf(witness.failure);
  if (!witness.actual.empty())
    actual = displayable(witness.actual) + "\n\n" + actual;
  std::string before =
                  withoutModule(isExample ? witness.example : witness.reduced),
              after = hasOutput ? withoutModule(witness.output) : "";
  Diff diff = diffLines(before, after);
  return json::Object{{"language", witness.language},
                      {"folder", finding.folderOf(witness)},
                      {"hasCommand", !witness.command.empty()},
                      {"command", displayable(witness.command)},
                      {"expected", expectationOf(witness)},
                      {"hasCaption", !witness.caption.empty()},
                      {"caption", displayable(witness.caption)},
                      {"isFurther", !finding.folderOf(witness).empty()},
                      {"actual", actual},
                      {"stem", isExample ? "example" : "reduced"},
                      {"hasOutput", hasOutput},
                      {"before", linesOf(diff.before, hasOutput)},
                      {"after", linesOf(diff.after, hasOutput)}};
}

static json::Object findingData(const Results &results,
                                const Finding &finding) {
  json::Object data = results.summaryOf(finding);
  const Disposition &marks = finding.disposition;
  data["hits"] = formatCount(results.hitsOf(finding));
  data["version"] = displayable(finding.version);
  data["regressed"] = finding.status == Status::Regressed;
  data["baseline"] = displayable(finding.baseline);
  data["fromFortran"] = finding.isWrongCodeFromFortran();
  data["hasExplanation"] = !finding.explanation.empty();
  data["explanation"] = spansOf(finding.explanation);
  data["isDecided"] = marks.decision != Decision::Undecided;
  data["label"] = marks.label();
  data["account"] = displayable(marks.account());
  data["reachMeaning"] = meaningOf(finding.reach);
  json::Array witnesses;
  for (const Witness &witness : finding.witnesses)
    witnesses.push_back(witnessData(finding, witness));
  data["witnesses"] = std::move(witnesses);
  data["open"] = &finding == &results.findings.front() && !finding.isLimit();
  return data;
}

static StringRef groupOf(const Finding &finding) {
  if (finding.isLimit())
    return "limits";
  return nameOf(countsAsNew(finding.status) ? Status::New : finding.status);
}

static json::Array findingGroups(const Results &results) {
  static constexpr std::pair<StringLiteral, StringLiteral> headings[] = {
      {"new", "New findings"},
      {"known", "Known findings"},
      {"fixed", "Fixed findings"},
      {"limits", "Limits that a subject states"}};
  json::Array groups;
  for (auto [group, heading] : headings) {
    json::Array findings;
    for (const Finding &finding : results.findings)
      if (groupOf(finding) == group)
        findings.push_back(findingData(results, finding));
    groups.push_back(json::Object{{"heading", heading},
                                  {"group", group},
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

/// The verdicts that occur in `counts`, or with `all` each one, the strongest
/// first.
static json::Array sharesOf(Counts counts, bool all = false) {
  uint64_t total = sum_of(make_second_range(counts));
  json::Array shares;
  for (int i = int(Verdict::Proved); i >= 0; --i)
    if (StringRef name = nameOf(Verdict(i)); all || counts[name.str()]) {
      json::Object share = shareOf(name, counts[name.str()], total);
      share["none"] = !counts[name.str()];
      shares.push_back(std::move(share));
    }
  return shares;
}

static json::Array verdictData(const Tally &tally) {
  json::Array subjects;
  for (const auto &[subject, counts] : tally.verdicts)
    subjects.push_back(json::Object{
        {"subject", displayable(subject)},
        {"functions", formatCount(sum_of(make_second_range(counts)))},
        {"shares", sharesOf(counts)}});
  return subjects;
}

static json::Object rowOf(StringRef op, const Counts &counts) {
  return json::Object{
      {"op", displayable(op)},
      {"functions", formatCount(sum_of(make_second_range(counts)))},
      {"shares", sharesOf(counts)},
      {"cells", sharesOf(counts, /*all=*/true)}};
}

/// A table for each subject and pipeline, with a row for each op.
static json::Array passData(Tally tally) {
  json::Array tables;
  for (auto &[subject, pipelines] : tally.byOp)
    for (auto &[passes, ops] : pipelines) {
      json::Object table = rowOf("", ops[Tally::anyOp]);
      ops.erase(Tally::anyOp);
      json::Array rows;
      for (const auto &[op, counts] : ops)
        rows.push_back(rowOf(op, counts));
      table["subject"] = displayable(subject);
      table["passes"] = passes.empty() ? "no pass" : displayable(passes);
      table["opCount"] = formatCount(rows.size());
      table["hasRows"] = !rows.empty();
      table["rows"] = std::move(rows);
      tables.push_back(std::move(table));
    }
  return tables;
}

/// A row for each subject and pipeline, with the programs that it changed.
static json::Array changeData(Tally tally) {
  json::Array rows;
  for (auto &[subject, pipelines] : tally.changed)
    for (const auto &[passes, changed] : pipelines) {
      if (passes == Tally::anyStep)
        continue;
      uint64_t given = passes.starts_with(Tally::anyStep)
                           ? pipelines[Tally::anyStep]
                           : tally.given[subject][passes];
      json::Object row = shareOf(passes, changed, given);
      row["subject"] = displayable(subject);
      row["given"] = formatCount(given);
      rows.push_back(std::move(row));
    }
  return rows;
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
                     {"hasChanges", !tally.given.empty()},
                     {"changes", changeData(tally)},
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
                     {"hasPasses", !results.total().byOp.empty()},
                     {"passTables", passData(results.total())},
                     {"suites", std::move(suites)}});
}

} // namespace firfuzz
