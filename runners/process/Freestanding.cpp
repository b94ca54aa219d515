#include "runners/process/Freestanding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

std::string freestandingRuntime(const Target &target) {
  const Target::SystemCalls &calls = target.system;
  // It is never inlined, so what the call destroys holds nothing.
  return formatv(R"(__attribute__((noinline))
long linux_call(long n, long a, long b, long c) {{
  register long rn __asm__("{0}") = n, ra __asm__("{1}") = a,
      rb __asm__("{2}") = b, rc __asm__("{3}") = c, rd __asm__("{4}") = 0;
  __asm__ volatile("{5}"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return {6};
}
void quit(int status) {{ linux_call({7}, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {{
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
)",
                 calls.registers[0], calls.registers[1], calls.registers[2],
                 calls.registers[3], calls.registers[4], calls.instruction,
                 calls.returnsInNumber ? "rn" : "ra", calls.exit);
}

/// On x86, Linux leaves the stack aligned as no call does.
static StringRef startOn(const Target &target) {
  return target.hasExtended
             ? "__attribute__((force_align_arg_pointer)) void _start(void)"
             : "void _start(void)";
}

std::string startOfOne(const Target &target, StringRef test) {
  return formatv("{0} {{\n  {1}();\n  quit(0);\n}\n", startOn(target), test);
}

std::string startOfMany(const Target &target, ArrayRef<std::string> tests) {
  return formatv(R"(void (*tests[])(void) = {{{0}};
{1} {{
  for (unsigned i = 0; i < sizeof tests / sizeof *tests; ++i) {{
    long child = linux_call({2}, /*SIGCHLD*/ 17, 0, 0);
    if (child == 0) {{
      tests[i]();
      quit(0);
    }
    int status = 0;
    if (linux_call({3}, -1, (long)&status, 0) != child)
      quit(1);
    char ending[] = {{status >> 8, status & 127};
    linux_call({4}, 1, (long)ending, 2);
  }
  quit(0);
}
)",
                 join(tests, ", "), startOn(target), target.system.clone,
                 target.system.wait4, target.system.write);
}

std::vector<TestEnding> endingsIn(StringRef output) {
  std::vector<TestEnding> endings;
  for (; output.size() >= 2; output = output.drop_front(2))
    endings.push_back({uint8_t(output[0]), uint8_t(output[1])});
  return endings;
}

} // namespace firfuzz
