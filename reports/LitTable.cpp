#include "reports/LitTable.h"
#include "reports/JudgementText.h"
#include "reports/Reports.h"
#include "subjects/Pipeline.h"

using namespace llvm;

namespace firfuzz {

/// A pipeline may fill several lines.
constexpr size_t shownColumns = 48;

void LitTable::addCase(const std::string &file, const std::string &passes,
                       bool isSkipped) {
  Row &row = rows[{file, passes}];
  ++row.chunks;
  row.skipped += isSkipped;
}

void LitTable::add(const std::string &file, const std::string &passes,
                   const Judgement &judgement) {
  std::vector<StepVerdict> whole;
  forEachVerdict(judgement, [&](const FunctionVerdict &function) {
    ++rows[{file, passes}].verdicts[nameOf(function.verdict).str()];
    whole.push_back({Pipeline::passOf(passes).str(), function.name,
                     function.verdict, function.reason});
  });
  byPass.add(judgement.steps.empty() ? whole : judgement.steps);
}

void LitTable::print(raw_ostream &stream) const {
  auto verdicts = map_to_vector(reverse(seq(int(Verdict::Proved) + 1)),
                                [](int each) { return nameOf(Verdict(each)); });
  std::vector<std::vector<std::string>> cells = {
      {"file", "passes", "chunks", "skipped"}};
  append_range(cells.back(), map_range(verdicts, std::mem_fn(&StringRef::str)));
  auto addRow = [&](StringRef file, StringRef passes, Row row) {
    cells.push_back({plainText(file),
                     plainText(passes.take_front(shownColumns)) +
                         (passes.size() > shownColumns ? "..." : ""),
                     formatCount(row.chunks), formatCount(row.skipped)});
    for (StringRef verdict : verdicts)
      cells.back().push_back(formatCount(row.verdicts[verdict.str()]));
  };
  Row total;
  for (const auto &[key, row] : rows) {
    addRow(key.first, key.second, row);
    total.chunks += row.chunks;
    total.skipped += row.skipped;
    for (const auto &[verdict, count] : row.verdicts)
      total.verdicts[verdict] += count;
  }
  addRow("all files", "", total);
  stream << '\n' << formatTable(cells);
  byPass.print(stream);
}

} // namespace firfuzz
