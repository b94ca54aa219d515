#include "reports/PassTable.h"
#include "reports/JudgementText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <numeric>

using namespace llvm;

namespace firfuzz {

constexpr size_t shownReasons = 12, shownColumns = 140;

/// A reason without what belongs to one program: names, numbers and places.
static std::string kindOfReason(StringRef reason) {
  static const Regex particular(
      "@(_Q|[a-z])[^ ,:]*|![a-z]+\\.[^ ]*|[ (]-?[0-9][0-9:.]*");
  std::string kind;
  StringRef rest = reason.split('\n').first;
  for (SmallVector<StringRef> match; particular.match(rest, &match);) {
    kind.append(rest.begin(), match[0].begin() + 1).append("_");
    rest = rest.substr(match[0].end() - rest.begin());
  }
  return (kind + rest.str()).substr(0, shownColumns);
}

void PassTable::add(ArrayRef<StepVerdict> steps) {
  size_t next = 0;
  for (const StepVerdict &step : steps) {
    auto row = std::ranges::find(rows, step.pass, &Row::pass);
    if (row == rows.end())
      row = rows.insert(rows.begin() + next, {step.pass});
    next = std::max<size_t>(next, row - rows.begin() + 1);
    ++row->counts[size_t(step.verdict)];
    if (step.verdict == Verdict::Unknown)
      ++reasons[kindOfReason(step.reason)];
  }
}

void PassTable::print(raw_ostream &stream) const {
  if (rows.empty())
    return;
  Row total{"all passes"};
  size_t width = total.pass.size();
  for (const Row &row : rows) {
    width = std::max(width, row.pass.size());
    for (auto [sum, count] : zip(total.counts, row.counts))
      sum += count;
  }
  auto sumFrom = [](const Row &row, Verdict weakest) {
    return std::reduce(row.counts.begin() + size_t(weakest), row.counts.end());
  };

  auto verdicts = reverse(seq(total.counts.size()));
  stream << '\n' << left_justify("pass", width) << "  changes";
  for (size_t verdict : verdicts)
    stream << "  " << nameOf(Verdict(verdict));
  stream << '\n';
  for (const Row &row : concat<const Row>(rows, ArrayRef(total))) {
    stream << left_justify(plainText(row.pass), width)
           << format_decimal(sumFrom(row, Verdict::Failed), 9);
    for (size_t verdict : verdicts)
      stream << format_decimal(row.counts[verdict],
                               2 + nameOf(Verdict(verdict)).size());
    stream << '\n';
  }
  double all = sumFrom(total, Verdict::Failed);
  stream << formatv("\n{0:P1} of the changes are tested or better, and {1:P1} "
                    "are proved or bounded.\n",
                    sumFrom(total, Verdict::Tested) / all,
                    sumFrom(total, Verdict::Bounded) / all);

  std::vector<std::pair<std::string, unsigned>> commonest(reasons.begin(),
                                                          reasons.end());
  sort(commonest, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  if (!commonest.empty())
    stream << "\nThe commonest reasons for unknown:\n";
  for (const auto &[reason, count] :
       ArrayRef(commonest).take_front(shownReasons))
    stream << format_decimal(count, 7) << "  " << plainText(reason) << '\n';
}

} // namespace firfuzz
