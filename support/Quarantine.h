// Release builds let a pass erase an op that still has uses. Holding back freed
// memory keeps that from corrupting the heap, so it looks the same every time.

#ifndef FIRFUZZ_SUPPORT_QUARANTINE_H
#define FIRFUZZ_SUPPORT_QUARANTINE_H

#include <cstddef>
#include <cstdint>

namespace firfuzz {

/// While one exists, what this thread frees stays as it is and is not reused,
/// and asking for a huge block or freeing a wild pointer is a fatal error,
/// which guarded() catches.
class Quarantine {
public:
  static constexpr size_t unbounded = SIZE_MAX / 2;

  /// For a guard that starts later, to grow the heap by more than `budget`
  /// bytes is such an error too.
  explicit Quarantine(size_t budget = unbounded);
  ~Quarantine();
  Quarantine(const Quarantine &) = delete;

  bool isOverBudget() const;

private:
  /// Restored at the end, since a crash skips the destructors of inner ones.
  bool nested;
  uintptr_t outerCeiling;
  unsigned outerGuards;
};

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_QUARANTINE_H
