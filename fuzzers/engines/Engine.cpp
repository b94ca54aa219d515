#include "fuzzers/engines/Engine.h"
#include "generators/Generator.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace firfuzz {

/// One input may have several failures to reduce, on a loaded machine.
constexpr unsigned secondsPerInput = 600;

static std::string inputSize() { return utostr(randomBytes(0).size()); }

// Both engines favour short inputs, which here are dull programs. So neither
// may trim an input, and libFuzzer goes to the full length at once.

static std::vector<std::string> libFuzzer(const Engine::Instance &instance) {
  return {instance.target,
          "-seed=" + utostr(instance.seed),
          "-max_len=" + inputSize(),
          "-len_control=0",
          "-reduce_inputs=0",
          "-timeout=" + utostr(secondsPerInput),
          "-verbosity=0",
          "-artifact_prefix=" + instance.work + "/",
          instance.inputs};
}

static std::vector<std::string> afl(const Engine::Instance &instance) {
  return {"AFL_DISABLE_TRIM=1", "AFL_FAST_CAL=1", "AFL_AUTORESUME=1",
          "AFL_NO_UI=1", "AFL_QUIET=1",
          // These would have the user tune the machine first.
          "AFL_SKIP_CPUFREQ=1", "AFL_NO_AFFINITY=1",
          "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "afl-fuzz",
          "-S" + utostr(instance.number), "-s" + utostr(instance.seed),
          "-G" + inputSize(), "-t" + utostr(secondsPerInput * 1000),
          "-i" + instance.inputs, "-o" + instance.work, "--", instance.target};
}

const Engine *findEngine(StringRef name) {
  static const Engine table[] = {
      {.name = "libfuzzer",
       .command = libFuzzer,
       .corpus = [](const Engine::Instance &one) { return one.inputs; }},
      {.name = "afl",
       .driver = "afl-fuzz",
       .command = afl,
       .corpus =
           [](const Engine::Instance &one) {
             return one.work + "/" + utostr(one.number) + "/queue";
           }},
  };
  const Engine *engine = std::ranges::find(table, name, &Engine::name);
  return engine == std::end(table) ? nullptr : engine;
}

Expected<std::string> Engine::findTarget(StringRef suite) const {
  if (!driver.empty() && !sys::findProgramByName(driver))
    return createStringError("--engine " + name + " needs '" + driver +
                             "' on the PATH");
  std::string path = besideProgram("firfuzz-" + name + "-" + suite);
  if (!sys::fs::can_execute(path))
    return createStringError("there is no fuzz target '" + path +
                             "': build it with `make engines`");
  return path;
}

} // namespace firfuzz
