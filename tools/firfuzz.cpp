// The command line. What each command does is in commands/.

#include "tools/commands/Check.h"
#include "tools/commands/Reduce.h"
#include "llvm/Config/llvm-config.h"

// Parsing options is not hot, and optimizing CLI11 takes longer than any file.
#pragma clang optimize off
#include <CLI/CLI.hpp>

using namespace firfuzz;

namespace {

CLI::App app("Fuzzes and validates Flang's FIR passes and MLIR's folders.",
             "firfuzz");
ExitStatus status = ExitStatus::Success;

/// Adds a subcommand, and returns it with the `Command` that its options fill.
template <typename Command>
std::pair<CLI::App &, Command &> addCommand(const char *name,
                                            const char *summary) {
  auto command = std::make_shared<Command>();
  CLI::App *options = app.add_subcommand(name, summary)->callback([command] {
    if (llvm::Error error = command->run().moveInto(status)) {
      printError(std::move(error));
      status = ExitStatus::Error;
    }
  });
  return {*options, *command};
}

void addOracleOptions(CLI::App &cli, CheckOptions &options, bool &json) {
  cli.add_option("--oracles", options.oracles,
                 "The oracles to use (default: all that apply)")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  cli.add_flag("--json", json, "Print one JSON object a line");
}

void addCheckOptions(CLI::App &cli, CheckOptions &options, bool &json) {
  cli.add_option("--subject", options.subjects,
                 "upstream, ours, or a fir-opt or mlir-opt by name or path; "
                 "repeats (default: upstream and ours)")
      ->type_name("X")
      ->allow_extra_args(false);
  cli.add_option("--passes", options.passes,
                 "What the subject runs, as in canonicalize,cse")
      ->type_name("P")
      ->capture_default_str();
  addOracleOptions(cli, options, json);
}

void addCheck() {
  auto [cli, command] =
      addCommand<CheckCommand>("check", "Transform each file, then judge it");
  cli.add_option("FILE", command.files, "FIR or MLIR; - is standard input")
      ->required();
  addCheckOptions(cli, command.options, command.json);
}

void addValidate() {
  auto [cli, command] = addCommand<ValidateCommand>(
      "validate", "Judge a transformation made elsewhere");
  cli.add_option("BEFORE", command.before, "The input")->required();
  cli.add_option("AFTER", command.after, "The output")->required();
  addOracleOptions(cli, command.options, command.json);
}

void addReduce() {
  auto [cli, command] = addCommand<ReduceCommand>(
      "reduce", "Shrink a file while it fails in the same way");
  cli.add_option("FILE", command.file, "FIR or MLIR; - is standard input")
      ->required();
  cli.add_option("-o", command.output,
                 "Where to keep the best so far (default: standard output)")
      ->type_name("OUT");
  addCheckOptions(cli, command.options, command.json);
  CLI::Option *test =
      cli.add_option("--test", command.test,
                     "Keep what this program exits with 0 on, not a failure")
          ->type_name("SCRIPT")
          ->excludes("--subject", "--passes", "--oracles");
  cli.add_option("--test-limit", command.testLimit,
                 "The seconds that one run of SCRIPT may take")
      ->check(CLI::PositiveNumber)
      ->capture_default_str()
      ->needs(test);
}

} // namespace

int main(int argc, char **argv) {
  app.require_subcommand(1);
  app.set_version_flag("--version", "firfuzz " FIRFUZZ_VERSION
                                    " with LLVM " LLVM_VERSION_STRING);
  addCheck();
  addValidate();
  addReduce();
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError &error) {
    return int(app.exit(error) == 0 ? ExitStatus::Success : ExitStatus::Error);
  }
  return int(status);
}
