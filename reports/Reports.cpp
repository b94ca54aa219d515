#include "reports/Reports.h"
#include "reports/Readme.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Mustache.h"

using namespace llvm;

namespace firfuzz {

std::string render(StringRef source, const json::Value &data) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  mustache::MustacheContext context(allocator, saver);
  std::string text;
  raw_string_ostream out(text);
  mustache::Template(source, context).render(data, out);
  return text;
}

std::string junitReport(const Results &results) {
  std::map<std::string, Tally> tallies = results.suites();
  for (const Finding &finding : results.findings)
    tallies.try_emplace(finding.suite().str());

  json::Array suites;
  for (const auto &[name, tally] : tallies) {
    json::Array cases;
    Counts statuses;
    for (const Finding &finding : results.findings) {
      if (finding.suite() != name)
        continue;
      json::Object entry = results.summaryOf(finding);
      StringRef status =
          nameOf(countsAsNew(finding.status) ? Status::New : finding.status);
      entry[status] = true;
      entry["readme"] = displayable(readmeOf(finding));
      cases.push_back(std::move(entry));
      ++statuses[status.str()];
    }
    // One more case stands for the runs, so a clean campaign is not empty.
    size_t tests = cases.size() + 1;
    suites.push_back(json::Object{{"name", displayable(name)},
                                  {"tests", std::to_string(tests)},
                                  {"failures", std::to_string(statuses["new"])},
                                  {"skips", std::to_string(statuses["known"])},
                                  {"runs", formatCount(tally.runs)},
                                  {"cases", std::move(cases)}});
  }
  return render(
#include "reports/templates/junit.xml.inc"
      , json::Object{{"seconds", formatv("{0:f1}", results.seconds()).str()},
                     {"suites", std::move(suites)}});
}

static json::Object sarifText(const Twine &text) {
  return json::Object{{"text", displayable(text.str())}};
}

static json::Object sarifResult(const Results &results,
                                const Finding &finding) {
  json::Array locations;
  for (const Witness &witness : finding.witnesses) {
    std::string uri = "findings/";
    for (char c : finding.id)
      uri += isAlnum(c) || c == '-' || c == '_' ? std::string(1, c)
                                                : "%" + toHex(StringRef(&c, 1));
    uri += "/" + finding.folderOf(witness) + "reduced." + witness.language;
    locations.push_back(json::Object{
        {"physicalLocation",
         json::Object{{"artifactLocation", json::Object{{"uri", uri}}},
                      {"region", json::Object{{"startLine", 1}}}}}});
  }
  static constexpr StringLiteral levels[] = {"error", "warning", "note",
                                             "error"};
  static constexpr StringLiteral states[] = {"new", "unchanged", "absent",
                                             "new"};
  return json::Object{
      {"ruleId", nameOf(finding.kind())},
      {"level", levels[size_t(finding.status)]},
      {"baselineState", states[size_t(finding.status)]},
      {"message", sarifText(finding.title + "\n" +
                            accountOf(finding.witnesses.front().failure))},
      {"locations", std::move(locations)},
      {"partialFingerprints",
       json::Object{{"finding/v1", displayable(finding.id)}}},
      {"properties", results.summaryOf(finding)}};
}

std::string sarifReport(const Results &results) {
  std::set<FailureKind> kinds;
  json::Array entries, rules;
  for (const Finding &finding : results.findings) {
    kinds.insert(finding.kind());
    entries.push_back(sarifResult(results, finding));
  }
  for (FailureKind kind : kinds)
    rules.push_back(
        json::Object{{"id", nameOf(kind)},
                     {"shortDescription", sarifText(expectationOf(kind))}});
  json::Object driver{{"name", "firfuzz"}, {"rules", std::move(rules)}};
  json::Object run{{"tool", json::Object{{"driver", std::move(driver)}}},
                   {"results", std::move(entries)}};
  return formatv(
      "{0:2}\n",
      json::Value(json::Object{
          {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
          {"version", "2.1.0"},
          {"runs", json::Array{std::move(run)}}}));
}

std::string formatTable(ArrayRef<std::vector<std::string>> rows) {
  std::vector<size_t> widths;
  for (const auto &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (auto [width, cell] : zip(widths, row))
      width = std::max(width, cell.size());
  }
  std::string text;
  for (const auto &row : rows) {
    std::string line;
    for (auto [width, cell] : zip(widths, row))
      line += cell + std::string(width + 2 - cell.size(), ' ');
    text += displayable(StringRef(line).rtrim()) + "\n";
  }
  return text;
}

/// The program of a finding and what goes wrong, if that fits on a screen.
static std::string exampleOf(const Finding &finding, const Witness *shown) {
  if (!shown || finding.status == Status::Fixed || finding.isLimit() ||
      count(shown->reduced, '\n') > 30)
    return "";
  const Witness &witness = *shown;
  std::string text = "\nOne of them, " + finding.id + ":\n";
  for (std::string part :
       {witness.reduced, witness.command.empty() ? "" : "$ " + witness.command,
        accountOf(witness.failure)}) {
    if (part.empty())
      continue;
    text += '\n';
    for (StringRef line : split(StringRef(part).rtrim(), '\n'))
      text += ("    " + line + "\n").str();
  }
  return displayable(text);
}

/// The first finding if it is new, and otherwise one that a user of Flang
/// meets.
static std::string exampleOf(const Results &results) {
  if (!results.countNew())
    for (const Finding &finding : results.findings)
      if (std::string text = exampleOf(finding, finding.witnessIn("f90"));
          !text.empty())
        return text;
  const Finding &first = results.findings.front();
  return exampleOf(first, &first.witnesses.front());
}

/// How much was not decided, and the commonest reasons.
static std::string unknownOf(const Tally &tally) {
  constexpr size_t shownReasons = 3;
  Counts verdicts = tally.allVerdicts();
  if (!verdicts["unknown"])
    return "";
  auto reasons = to_vector_of<std::pair<std::string, uint64_t>>(tally.unknown);
  sort(reasons, [](auto &a, auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  std::string text = formatv("{0:f1}% are unknown, most often because:\n",
                             100.0 * verdicts["unknown"] /
                                 sum_of(make_second_range(verdicts)));
  for (const auto &[reason, count] : ArrayRef(reasons).take_front(shownReasons))
    text += formatv("{0,9}  {1}\n", formatCount(count), reason);
  return text;
}

std::string textReport(const Results &results) {
  Tally total = results.total();
  std::string text = formatv(
      "{0} in {1}, {2:f0} ops a program.\n", formatCount(total.runs, "run"),
      formatDuration(results.seconds()), total.meanOps());
  std::vector<std::string> verdicts;
  for (const auto &[name, count] : total.allVerdicts())
    if (count)
      verdicts.push_back(formatCount(count) + " " + name);
  if (!verdicts.empty())
    text += "Changed functions: " + join(verdicts, ", ") + ".\n";
  text += unknownOf(total);
  if (results.findings.empty())
    return text + "No findings.\n";

  text +=
      formatv("Findings: {0} new, {1} known, {2} fixed.\n", results.countNew(),
              results.count(Status::Known), results.count(Status::Fixed));
  if (size_t limits = results.countLimits())
    text += formatv("Limits that a subject states: {0}.\n", limits);
  text += '\n';
  std::vector<std::vector<std::string>> rows = {
      {"STATUS", "ID", "SUBJECT", "REACH", "HITS", "TITLE"}};
  // The new ones come first, and all of them show.
  constexpr size_t shownFindings = 8;
  ArrayRef<Finding> shown =
      ArrayRef(results.findings)
          .take_front(std::max(shownFindings, results.countNew()));
  for (const Finding &finding : shown)
    rows.push_back(
        {(finding.isLimit() ? "limit" : nameOf(finding.status).str()) +
             (finding.regression ? " (regression)" : ""),
         finding.id, finding.subject, nameOf(finding.reach).str(),
         formatCount(results.hitsOf(finding)), finding.title});
  text += formatTable(rows);
  if (size_t more = results.findings.size() - shown.size())
    text += formatv("The report has {0} more.\n", more);
  return text + exampleOf(results);
}

} // namespace firfuzz
