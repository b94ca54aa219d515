// The moment at which work is given up.

#ifndef FIRFUZZ_SEMANTICS_TERMS_DEADLINE_H
#define FIRFUZZ_SEMANTICS_TERMS_DEADLINE_H

#include <chrono>

namespace firfuzz {

class Deadline {
  using Clock = std::chrono::steady_clock;

public:
  /// Never.
  Deadline() = default;
  /// So long from now. Zero is never.
  explicit Deadline(unsigned milliseconds) {
    if (milliseconds)
      end = Clock::now() + std::chrono::milliseconds(milliseconds);
  }

  bool isSet() const { return end != Clock::time_point::max(); }
  bool hasPassed() const { return isSet() && Clock::now() >= end; }
  int64_t millisecondsLeft() const {
    return std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now())
        .count();
  }

  /// What a verdict calls this bound.
  static constexpr const char *name = "the time limit";

private:
  Clock::time_point end = Clock::time_point::max();
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_DEADLINE_H
