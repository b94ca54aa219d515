#include "fuzzers/targets/Feedback.h"

// libFuzzer reads both kinds of counter where they are.
void firfuzz::deliverFeedback() {}
