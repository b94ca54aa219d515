// How far a function is run and explored.

#ifndef FIRFUZZ_SEMANTICS_BOUNDS_H
#define FIRFUZZ_SEMANTICS_BOUNDS_H

#include <cstdint>

namespace firfuzz::semantics {

struct Bounds {
  /// Defined runs on constants: one for each style of input.
  unsigned runs = 4;
  /// Ops in one run. A few milliseconds, which an argument that is taken for a
  /// trip count wastes.
  unsigned steps = 100'000;
  /// Nested calls. The interpreter recurses with the program.
  unsigned depth = 100;
  /// Bytes that one run allocates in all. Each takes four of ours.
  uint64_t memory = 1 << 24;

  /// Paths through one function.
  unsigned paths = 64;
  /// Times that one op may split a path: the trips of a loop with a symbolic
  /// count. Enough for the short loops that generators write.
  unsigned trips = 8;
  /// The largest extent or length tried where a program accepts any. Three has
  /// a first, a last and a middle element.
  unsigned extent = 3;
  /// The work of one query in Z3's units, which unlike time repeat. About a
  /// second.
  unsigned solverLimit = 3'000'000;

  /// The time for one function, or zero for no limit, with which verdicts
  /// repeat.
  unsigned milliseconds = 0;
  /// The memory that Z3 may take, or zero for no limit.
  unsigned solverMegabytes = 1024;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_BOUNDS_H
