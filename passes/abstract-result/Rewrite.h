// Carries out a plan. This step decides nothing and cannot fail.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_REWRITE_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_REWRITE_H

#include "passes/abstract-result/Abi.h"
#include "passes/abstract-result/Plan.h"

namespace firfuzz::abstract_result {

void rewrite(const Plan &plan, const Abi &abi);

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_REWRITE_H
