#include "reports/Diff.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// The table is quadratic. Reproducers are far shorter, and later lines of any
/// other text are all marked.
constexpr size_t maxCompared = 2000;

static std::string essenceOf(StringRef line) {
  std::string essence;
  for (char c : line.trim())
    if (!isDigit(c) || !essence.ends_with('%'))
      essence += c;
  return essence;
}

/// Fills `lines`, and returns what to compare of them.
static std::vector<std::string> splitLines(StringRef text,
                                           std::vector<DiffLine> &lines) {
  std::vector<std::string> essences;
  for (StringRef line : split(text.rtrim(), '\n')) {
    lines.push_back({line});
    if (essences.size() < maxCompared)
      essences.push_back(essenceOf(line));
  }
  return essences;
}

Diff diffLines(StringRef before, StringRef after) {
  Diff diff;
  std::vector<std::string> left = splitLines(before, diff.before);
  std::vector<std::string> right = splitLines(after, diff.after);

  // common[i][j] is the most lines that left[i..] and right[j..] can share.
  std::vector common(left.size() + 1, std::vector<unsigned>(right.size() + 1));
  for (size_t i = left.size(); i--;)
    for (size_t j = right.size(); j--;)
      common[i][j] = left[i] == right[j]
                         ? common[i + 1][j + 1] + 1
                         : std::max(common[i + 1][j], common[i][j + 1]);

  for (size_t i = 0, j = 0; i < left.size() && j < right.size();) {
    if (left[i] == right[j])
      diff.before[i++].changed = diff.after[j++].changed = false;
    else if (common[i + 1][j] >= common[i][j + 1])
      ++i;
    else
      ++j;
  }
  return diff;
}

} // namespace firfuzz
