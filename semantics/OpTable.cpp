#include "semantics/OpTable.h"

namespace firfuzz {

const OpTable &OpTable::get() {
  static const OpTable all = [] {
    OpTable table;
    return table;
  }();
  return all;
}

} // namespace firfuzz
