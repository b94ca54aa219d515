// Tells on standard error how a campaign is going: one live line on a terminal,
// and plain lines now and then in a log.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_PROGRESS_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_PROGRESS_H

#include "llvm/Support/raw_ostream.h"

namespace firfuzz {

class Progress {
public:
  ~Progress() { clear(); }

  /// Whether show() has something to do, `seconds` after the start.
  bool isDue(double seconds) const { return seconds >= nextShowing; }
  void show(double seconds, llvm::StringRef status);

  /// Prints a line that stays.
  void say(const llvm::Twine &line);

  /// Takes the live line away, until the next show().
  void clear();

private:
  bool isLive = llvm::errs().is_displayed();
  double nextShowing = isLive ? 0 : 1;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_PROGRESS_H
