// Fortran source as a list of statements.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_TEXT_H
#define FIRFUZZ_GENERATORS_FORTRAN_TEXT_H

#include <string>
#include <vector>

namespace firfuzz::fortran {

struct Lines : std::vector<std::string> {
  using vector::vector;

  void operator+=(std::string line) { push_back(std::move(line)); }
  void operator+=(const Lines &more) {
    insert(end(), more.begin(), more.end());
  }
  void operator+=(std::initializer_list<std::string> more) {
    insert(end(), more);
  }
  /// Adds a line unless it is there already.
  void addOnce(const std::string &line);

  std::string commas() const;
  /// As free-form source: indented, and with long statements continued.
  std::string layOut() const;
};

/// The parts of a module or a procedure, which fill up side by side.
struct Scope {
  Lines declarations, statements, procedures;

  /// The whole unit, from `header` to `end KIND`.
  Lines close(const std::string &header, const std::string &kind) const;
};

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_TEXT_H
