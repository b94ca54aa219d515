#include "tools/commands/Gen.h"
#include "fuzzers/suites/Suite.h"
#include "support/Files.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

/// A harness has one context for all that it generates, and that only grows.
constexpr uint64_t programsPerHarness = 2000;

CommandResult GenCommand::run() const {
  Expected<const Suite &> chosen = findSuite(suite);
  if (!chosen)
    return chosen.takeError();
  if (!folder.empty())
    if (Error error = makeFolder(folder))
      return error;

  std::unique_ptr<Harness> harness;
  for (uint64_t i = 0; i < count; ++i) {
    if (i % programsPerHarness == 0)
      if (Error error =
              chosen->createHarness(*chosen, {.passes = ""}).moveInto(harness))
        return error;
    Bytes input = randomBytes(seedOfRun(seed, i));
    if (!profile.empty())
      if (Error error = chosen->setProfile(
              input, profile == "lowered" ? Profile::Lowered : Profile::Valid))
        return error;

    Witness program = harness->generate(input);
    if (folder.empty())
      outs() << (i == 0                       ? ""
                 : program.language == "mlir" ? "// -----\n"
                                              : "! -----\n")
             << StringRef(program.original).rtrim() << "\n";
    else if (Error error = writeFile(formatv("{0}/{1}-{2:d6}.{3}", folder,
                                             suite, i, program.language),
                                     program.original))
      return error;
  }
  return ExitStatus::Success;
}

} // namespace firfuzz
