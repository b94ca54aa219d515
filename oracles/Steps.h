// Says what each of several passes does to a module on its own.

#ifndef FIRFUZZ_ORACLES_STEPS_H
#define FIRFUZZ_ORACLES_STEPS_H

#include "oracles/Check.h"

namespace firfuzz {

/// Gives each judgement of `result`, which came of checking `test`, its steps.
/// One pass has none, and Flang's pipeline has them already.
void listSteps(const TestCase &test, CheckOptions options, CheckResult &result);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_STEPS_H
