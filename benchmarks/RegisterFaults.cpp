// A program that is linked with this has the seeded faults as subjects.

#include "tests/faults/Fault.h"

[[gnu::constructor]] static void start() { firfuzz::registerFaults(); }
