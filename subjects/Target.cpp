#include "subjects/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace firfuzz {

static constexpr Target::SystemCalls powerCalls{
    "sc", {"r0", "r3", "r4", "r5", "r6"}, false, 1, 4, 120, 114};

static constexpr Target table[] = {
    {.triple = "x86_64-linux-gnu",
     .emulator = "qemu-x86_64",
     .gcc = "x86_64-linux-gnu-gcc",
     .hasExtended = true,
     .quad = "__float128",
     .system =
         {"syscall", {"rax", "rdi", "rsi", "rdx", "r10"}, true, 60, 1, 56, 61}},
    {.triple = "aarch64-linux-gnu",
     .emulator = "qemu-aarch64",
     .gcc = "aarch64-linux-gnu-gcc",
     .quad = "long double",
     .system = {"svc 0", {"x8", "x0", "x1", "x2", "x3"}}},
    {.triple = "powerpc64le-linux-gnu",
     .emulator = "qemu-ppc64le",
     .gcc = "powerpc64le-linux-gnu-gcc",
     .system = powerCalls},
    {.triple = "riscv64-linux-gnu",
     .emulator = "qemu-riscv64",
     .gcc = "riscv64-linux-gnu-gcc",
     .quad = "long double",
     .system = {"ecall", {"a7", "a0", "a1", "a2", "a3"}}},
    {.triple = "loongarch64-linux-gnu",
     .emulator = "qemu-loongarch64",
     .flag = "-mno-lsx",
     .gcc = "loongarch64-linux-gnu-gcc",
     .quad = "long double",
     .system = {"syscall 0", {"$a7", "$a0", "$a1", "$a2", "$a3"}}},
    {.triple = "i386-linux-gnu",
     .emulator = "qemu-i386",
     .gcc = "i686-linux-gnu-gcc",
     .hasInt128 = false,
     .hasExtended = true,
     .system = {"int $0x80",
                {"eax", "ebx", "ecx", "edx", "esi"},
                true,
                1,
                4,
                120,
                114}},
    // This is ELFv2. The GNU triple means ELFv1, which LLD cannot link.
    {.triple = "powerpc64-linux-musl",
     .emulator = "qemu-ppc64",
     .system = powerCalls},
};

static bool isNamedBy(const Target &target, StringRef name) {
  Triple named(Triple::normalize(name)), own(Triple::normalize(target.triple));
  // Another environment, such as x32, is another ABI.
  return named.getArch() == own.getArch() &&
         (named.isOSLinux() || !name.contains('-')) &&
         (!named.hasEnvironment() ||
          named.getEnvironment() == own.getEnvironment());
}

ArrayRef<Target> allTargets() {
  static const std::vector<Target> targets = [] {
    std::vector<Target> rows(1);
    for (const Target &row : table)
      (isNamedBy(row, LLVM_HOST_TRIPLE) ? rows.front() : rows.emplace_back()) =
          row;
    rows.front().triple = LLVM_HOST_TRIPLE;
    rows.front().emulator = {};
    return rows;
  }();
  return targets;
}

const Target &Target::host() { return allTargets().front(); }

std::vector<std::string> Target::compilerFlags() const {
  std::vector<std::string> flags{"--target=" + triple.str()};
  if (!flag.empty())
    flags.push_back(flag.str());
  return flags;
}

Expected<const Target &> findTarget(StringRef name) {
  for (const Target &target : allTargets())
    if (isNamedBy(target, name))
      return target;
  return createStringError(
      "there is no target '" + name + "': choose from " +
      join(map_range(allTargets(), std::mem_fn(&Target::triple)), ", "));
}

} // namespace firfuzz
