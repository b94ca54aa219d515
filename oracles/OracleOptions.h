// The settings of the oracles.

#ifndef FIRFUZZ_ORACLES_ORACLEOPTIONS_H
#define FIRFUZZ_ORACLES_ORACLEOPTIONS_H

#include <string>

namespace firfuzz {

struct OracleOptions {};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_ORACLEOPTIONS_H
