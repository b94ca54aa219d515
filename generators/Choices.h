// The source of every decision that a generator makes.

#ifndef FIRFUZZ_GENERATORS_CHOICES_H
#define FIRFUZZ_GENERATORS_CHOICES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace firfuzz {

/// Reads decisions from bytes. Exhausted bytes read as zero, and zero is always
/// the simplest choice. So any bytes give a program, engines need no custom
/// mutator, and shorter or smaller bytes give a simpler program.
///
/// C++ leaves the order of a call's arguments open: draw at most once in them.
class Choices {
public:
  explicit Choices(llvm::ArrayRef<uint8_t> bytes) : rest(bytes) {}

  bool exhausted() const { return rest.empty(); }

  uint8_t byte() { return rest.empty() ? 0 : rest.consume_front(); }

  /// `count` bytes, at most eight, as a little-endian number.
  uint64_t bytes(unsigned count) {
    uint64_t value = 0;
    for (unsigned i = 0; i < count; ++i)
      value |= uint64_t(byte()) << 8 * i;
    return value;
  }

  /// A number in [0, limit), for a limit of at most 65536.
  unsigned below(unsigned limit) { return bytes(limit > 256 ? 2 : 1) % limit; }

  /// A number in [low, high].
  int between(int low, int high) { return low + int(below(high - low + 1)); }

  /// True about once in `n` draws, and never on zero.
  bool oneIn(unsigned n) { return below(n) == n - 1; }

  bool flip() { return oneIn(2); }

  /// An element of a range that is not empty. List the simplest first.
  template <typename Range>
  auto pick(const Range &range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <typename T>
  T pick(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }

  /// An op that the user wants programs to hold, if any.
  llvm::StringRef focus;

private:
  llvm::ArrayRef<uint8_t> rest;
};

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_CHOICES_H
