// The settings of the oracles.

#ifndef FIRFUZZ_ORACLES_ORACLEOPTIONS_H
#define FIRFUZZ_ORACLES_ORACLEOPTIONS_H

#include "semantics/Bounds.h"
#include <string>

namespace firfuzz {

struct OracleOptions {
  semantics::Bounds bounds;
  /// Where `smt` writes its queries, unless this is empty.
  std::string smtFolder;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_ORACLEOPTIONS_H
