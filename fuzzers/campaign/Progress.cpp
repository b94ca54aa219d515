#include "fuzzers/campaign/Progress.h"
#include "support/Files.h"
#include <algorithm>

namespace firfuzz {

void Progress::clear() {
  if (isLive)
    llvm::errs() << "\r\033[K";
}

void Progress::show(double seconds, llvm::StringRef status) {
  // A night's log should stay readable, so its lines thin out.
  nextShowing = seconds + (isLive ? 0.2 : std::clamp(seconds / 4, 5.0, 300.0));
  if (!isLive)
    return say(status);
  // With wrapping off, a narrow terminal cuts the line and does not scroll.
  llvm::errs() << ("\r\033[K\033[?7l" + status + "\033[?7h").str();
}

void Progress::say(const llvm::Twine &line) {
  clear();
  llvm::errs() << displayable(line.str()) + "\n";
}

} // namespace firfuzz
