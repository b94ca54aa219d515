// The command line. What each command does is in commands/.

#include "fuzzers/suites/Suite.h"
#include "tools/commands/Campaign.h"
#include "tools/commands/Check.h"
#include "tools/commands/Extensions.h"
#include "tools/commands/Gen.h"
#include "tools/commands/Mark.h"
#include "tools/commands/Reduce.h"
#include "tools/commands/Replay.h"
#include "tools/commands/Run.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

// Parsing options is not hot, and optimizing CLI11 takes longer than any file.
#pragma clang optimize off
#include "tools/commands/Lit.h"
#include <CLI/CLI.hpp>

using namespace firfuzz;

namespace {

CLI::App app("Fuzzes and validates Flang's FIR passes and MLIR's folders.",
             "firfuzz");
ExitStatus status = ExitStatus::Success;
Extensions extensions;

template <typename Command>
CommandResult run(Command &command) {
  CheckOptions none;
  CheckOptions *options = &none;
  if constexpr (requires { command.options; })
    options = &command.options;
  if (llvm::Error error = applyExtensions(extensions, *options))
    return error;
  return command.run();
}

void addExtensions(CLI::App &cli) {
  auto addPlugins = [&](const char *name, std::vector<std::string> &paths) {
    cli.add_option(name, paths, "As in mlir-opt; repeats")
        ->type_name("F")
        ->check(CLI::Validator(CLI::ExistingFile).description(""))
        ->allow_extra_args(false)
        ->group("Extensions");
  };
  addPlugins("--load-pass-plugin", extensions.passPlugins);
  addPlugins("--load-dialect-plugin", extensions.dialectPlugins);
  cli.add_flag("--allow-unregistered-dialect", extensions.allowsUnregistered,
               "As in mlir-opt")
      ->group("Extensions");
}

/// Adds a subcommand, and returns it with the `Command` that its options fill.
template <typename Command>
std::pair<CLI::App &, Command &> addCommand(const char *name,
                                            const char *summary) {
  auto command = std::make_shared<Command>();
  CLI::App *options = app.add_subcommand(name, summary)->callback([command] {
    if (llvm::Error error = run(*command).moveInto(status)) {
      printError(std::move(error));
      status = ExitStatus::Error;
    }
  });
  return {*options, *command};
}

/// The names in a table of suites or oracles.
template <typename Row>
std::string namesIn(llvm::ArrayRef<Row> table) {
  return llvm::join(llvm::map_range(table, std::mem_fn(&Row::name)), ", ");
}

/// The bounds of one run, and with `forOracles` those of a search too.
void addBounds(CLI::App &cli, semantics::Bounds &bounds, bool forOracles) {
  auto add = [&](const char *name, auto &bound, uint64_t most,
                 const char *meaning) {
    cli.add_option(name, bound, meaning)
        ->type_name("N")
        ->check(CLI::Range(uint64_t(1), most).description(""))
        ->capture_default_str()
        ->group("Bounds");
  };
  add("--max-steps", bounds.steps, 1'000'000'000, "Ops in one run");
  // More would overflow the interpreter's own stack, or its numbering of cells.
  add("--max-depth", bounds.depth, 1000, "Nested calls");
  add("--max-memory", bounds.memory, 1 << 27, "Bytes that one run allocates");
  if (!forOracles)
    return;
  add("--samples", bounds.runs, 1'000'000,
      "Defined runs of each function on constants");
  add("--max-paths", bounds.paths, 1'000'000, "Paths through one function");
  add("--max-trips", bounds.trips, 1'000'000,
      "Trips of a loop whose count is symbolic");
  add("--max-extent", bounds.extent, 1024,
      "The largest extent or length that is tried");
  add("--solver-limit", bounds.solverLimit, 4'000'000'000,
      "Z3's resource limit for one query");
  add("--solver-memory", bounds.solverMegabytes, 1 << 20,
      "The megabytes that Z3 may take");
  cli.add_option_function<std::string>(
         "--timeout",
         [&bounds](const std::string &text) {
           llvm::Expected<double> seconds =
               text == "none" ? 0.0 : parseTime(text);
           if (!seconds)
             throw CLI::ValidationError("--timeout",
                                        toString(seconds.takeError()));
           bounds.milliseconds = std::min(std::ceil(*seconds * 1000), 4e9);
         },
         "The time for one function")
      ->type_name("10s|2m|none")
      ->default_str(bounds.milliseconds
                        ? std::to_string(bounds.milliseconds / 1000) + "s"
                        : "none")
      ->group("Bounds");
}

void addOracleOptions(CLI::App &cli, CheckOptions &options, bool &json) {
  cli.add_option("--oracles", options.oracles,
                 "Any of " + namesIn(allOracles()) +
                     " (default: all that apply)")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  cli.add_option("--dump-smt", options.settings.smtFolder,
                 "Write each query of the smt oracle to a file in this folder")
      ->type_name("DIR")
      ->check([](const std::string &path) {
        return llvm::sys::fs::is_regular_file(path) ? "'" + path + "' is a file"
                                                    : "";
      });
  cli.add_flag("--native-O2", options.settings.optimizeNative,
               "Run native code at -O2 as well as at -O0");
  addBounds(cli, options.settings.bounds, /*forOracles=*/true);
  addExtensions(cli);
  cli.add_flag("--json", json, "Print one JSON object a line");
}

void addSubjects(CLI::App &cli, CheckOptions &options) {
  cli.add_option("--subject", options.subjects,
                 "upstream, ours, a fir-opt, mlir-opt or flang with its "
                 "arguments, or a folder whose bin/ has them; repeats "
                 "(default: upstream, and ours if it has one of the passes)")
      ->type_name("X")
      ->allow_extra_args(false);
  cli.add_option("--baseline", options.settings.baseline,
                 "The subject that says whether a failure is a regression "
                 "(default: the packaged LLVM)")
      ->type_name("X|none");
}

void addCheckOptions(CLI::App &cli, CheckOptions &options, bool &json) {
  addSubjects(cli, options);
  cli.add_option("--passes", options.passes,
                 "What the subject runs, as in canonicalize,cse; for Fortran, "
                 "flang is every pass of Flang's")
      ->type_name("P")
      ->capture_default_str();
  cli.add_option("--fflags", options.settings.fortranFlags,
                 "Flags for Flang, as in '-O2 -fstack-arrays'")
      ->type_name("FLAGS");
  cli.add_option_function<std::vector<std::string>>(
         "--target",
         [&targets = options.settings.targets](const auto &names) {
           for (const std::string &name : names) {
             llvm::Expected<const Target &> target = findTarget(name);
             if (!target)
               throw CLI::ValidationError("--target",
                                          toString(target.takeError()));
             if (!llvm::is_contained(targets, &*target))
               targets.push_back(&*target);
           }
         },
         "Judge calls between Fortran and C on this target; repeats (default: "
         "the host, and for the suite bindc all that run here)")
      ->type_name("TRIPLE")
      ->allow_extra_args(false);
  cli.add_option("--run-limit", options.settings.runSeconds,
                 "The processor seconds that a Fortran program may take")
      ->check(CLI::Range(1, 86400))
      ->capture_default_str();
  addOracleOptions(cli, options, json);
}

/// For the commands that a person waits for. The others must repeat, and so
/// have no limit of time unless they are given one.
void addFileOptions(CLI::App &cli, OracleOptions &settings) {
  settings.bounds.milliseconds = 5'000;
  cli.add_option("--function", settings.functions,
                 "Judge only this function, by its name in IR or in Fortran; "
                 "repeats")
      ->type_name("NAME")
      ->allow_extra_args(false);
}

void addCheck() {
  auto [cli, command] =
      addCommand<CheckCommand>("check", "Transform each file, then judge it");
  cli.add_option("FILE", command.files,
                 "FIR, MLIR or Fortran; - is standard input")
      ->required();
  cli.add_option("--out", command.folder,
                 "Also add the results for Fortran to this campaign's folder")
      ->type_name("DIR");
  addFileOptions(cli, command.options.settings);
  addCheckOptions(cli, command.options, command.json);
  // A user who sets the time for one function wants no other limit.
  command.options.settings.compileTimes = 30;
  cli.get_option("--timeout")
      ->each([&settings = command.options.settings](const std::string &) {
        settings.compileTimes = 0;
      });
}

void addValidate() {
  auto [cli, command] = addCommand<ValidateCommand>(
      "validate", "Judge a transformation made elsewhere");
  cli.add_option("BEFORE", command.before, "The input")->required();
  cli.add_option("AFTER", command.after, "The output")->required();
  addFileOptions(cli, command.options.settings);
  addOracleOptions(cli, command.options, command.json);
}

void addReduce() {
  auto [cli, command] = addCommand<ReduceCommand>(
      "reduce", "Shrink a file while it fails in the same way");
  cli.add_option("FILE", command.file,
                 "FIR, MLIR or Fortran; - is standard input")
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
      ->check(CLI::Range(1, 86400))
      ->capture_default_str()
      ->needs(test);
}

/// CLI11 would wrap a negative number around.
const CLI::Validator wholeNumber(
    [](const std::string &text) {
      uint64_t value;
      return llvm::StringRef(text).getAsInteger(0, value)
                 ? "'" + text + "' is not a whole number"
                 : "";
    },
    "");

template <typename T>
CLI::Option *addNumber(CLI::App &cli, const char *name, T &value,
                       const char *summary) {
  return cli.add_option(name, value, summary)
      ->type_name("N")
      ->check(wholeNumber);
}

void addJobs(CLI::App &cli, unsigned &jobs) {
  jobs = llvm::hardware_concurrency().compute_thread_count();
  addNumber(cli, "-j,--jobs", jobs, "Worker processes (default: one a core)")
      ->check(CLI::Range(1, 1024));
}

CLI::Option *addKnown(CLI::App &cli, std::vector<std::string> &known) {
  return cli
      .add_option("--known", known,
                  "Findings that are not new; repeats (default: the project's)")
      ->type_name("DIR|none");
}

void addGen() {
  auto [cli, command] = addCommand<GenCommand>("gen", "Generate programs");
  cli.add_option("--suite", command.suite, "One of " + namesIn(allSuites()))
      ->type_name("S")
      ->capture_default_str();
  addNumber(cli, "--seed", command.seed, "The seed")->capture_default_str();
  addNumber(cli, "--count", command.count, "How many")->capture_default_str();
  cli.add_option("--profile", command.profile,
                 "Only shapes that Flang emits, or any valid ones "
                 "(default: a mix)")
      ->check(CLI::IsMember({"lowered", "valid"}));
  cli.add_option("-o,--out", command.folder,
                 "Write a file each here (default: standard output)")
      ->type_name("DIR");
}

void addFuzz() {
  auto [cli, command] = addCommand<FuzzCommand>(
      "fuzz", "Run a campaign, until a limit or Ctrl-C");
  cli.add_option("--suite", command.suites,
                 "Any of " + namesIn(allSuites()) + "; repeats (default: all)")
      ->type_name("S")
      ->delimiter(',');
  cli.add_option("--time", command.time, "Stop after this long")
      ->type_name("90s|10m|8h");
  addNumber(cli, "--runs", command.runs, "Stop after this many programs");
  addJobs(cli, command.jobs);
  addNumber(cli, "--seed", command.seed, "The seed (default: a random one)");
  cli.add_option("--focus", command.options.settings.focus,
                 "An op that most programs are to hold; repeats")
      ->type_name("OP")
      ->delimiter(',');
  cli.add_option("--engine", command.engine, "What makes the inputs")
      ->check(CLI::IsMember({"builtin", "libfuzzer", "afl"}))
      ->capture_default_str();
  addKnown(cli, command.known);
  cli.add_option("--seeds", command.seeds,
                 "IR files and lit tests to mutate, and inputs in DIR/SUITE; "
                 "repeats (default: the project's)")
      ->type_name("DIR|none");
  cli.add_option("-o,--out", command.folder,
                 "The campaign's folder; an existing one is resumed")
      ->type_name("DIR")
      ->capture_default_str();
  addCheckOptions(cli, command.options, command.json);
}

void addLit() {
  auto [cli, command] =
      addCommand<LitCommand>("lit", "Judge what the RUN lines of lit tests do");
  cli.add_option("PATH", command.paths, "Tests, and folders of them")
      ->required();
  addJobs(cli, command.jobs);
  addKnown(cli, command.known)->allow_extra_args(false);
  cli.add_option("-o,--out", command.folder,
                 "Reduce the failures, and keep them in this campaign's folder")
      ->type_name("DIR");
  addFileOptions(cli, command.options.settings);
  addSubjects(cli, command.options);
  addOracleOptions(cli, command.options, command.json);
}

void addReplay() {
  auto [cli, command] = addCommand<ReplayCommand>(
      "replay", "Say which stored findings or raw inputs still fail");
  cli.add_option("DIR|INPUT", command.paths,
                 "A campaign, a folder of findings, a finding, or inputs")
      ->required();
  cli.add_option("--suite", command.suite,
                 "The suite of raw inputs (default: the one that their path "
                 "names, or abi)")
      ->type_name("S");
  addJobs(cli, command.jobs);
  cli.add_flag("--bisect", command.bisect,
               "Exit with 125 if it cannot tell, as `git bisect run` wants");
  addCheckOptions(cli, command.options, command.json);
}

void addMerge() {
  auto [cli, command] =
      addCommand<MergeCommand>("merge", "Join the folders of campaigns");
  cli.add_option("DIR", command.sources, "The folders to read")->required();
  cli.add_option("-o,--out", command.folder, "The folder to add them to")
      ->type_name("DIR")
      ->required();
}

void addReport() {
  auto [cli, command] = addCommand<ReportCommand>(
      "report", "Write a campaign's index.html, junit.xml and findings.sarif");
  cli.add_option("DIR", command.folder, "The campaign's folder")->required();
  cli.add_flag("--redo", command.redo,
               "First run each reproducer again, and write its output and its "
               "test anew");
}

void addMark() {
  auto [cli, command] = addCommand<MarkCommand>(
      "mark", "Record a finding's upstream report, or a decision on it");
  cli.add_option("FINDING", command.path, "The finding's folder")->required();
  CLI::Option *issue =
      cli.add_option("--issue", command.issue, "Where it is reported")
          ->type_name("URL");
  CLI::Option *fix =
      cli.add_option("--fix", command.fix, "The patch that fixes it")
          ->type_name("URL");
  CLI::Option *merged =
      cli.add_flag("--merged", command.merged, "A fix is merged");
  CLI::Option *wontfix = cli.add_option("--wontfix", command.wontfix,
                                        "It is no bug, or will not be fixed")
                             ->type_name("WHY");
  CLI::Option *limit = cli.add_option("--limit", command.limit,
                                      "It is a limit that the subject states")
                           ->type_name("WHY")
                           ->excludes(wontfix);
  cli.add_flag("--unreported", command.unreported,
               "The tracker was searched, and has no report of it")
      ->excludes(issue, fix, merged, wontfix, limit);
  cli.add_option("--note", command.note, "A remark on the decision")
      ->type_name("TEXT")
      ->excludes(wontfix, limit);
  cli.add_flag("--clear", command.clear, "Forget what was recorded before");
}

void addRun() {
  auto [cli, command] =
      addCommand<RunCommand>("run", "Run a function in the interpreter");
  cli.add_option("FILE", command.file, "FIR or MLIR; - is standard input")
      ->required();
  cli.add_option("--entry", command.entry,
                 "The function (default: main, or the only one)")
      ->type_name("F");
  cli.add_option("--arg", command.arguments,
                 "A number, or a list such as 1,2,3 for an aggregate or for "
                 "what a reference points to; once for each argument")
      ->type_name("V")
      ->allow_extra_args(false);
  cli.add_flag("--native", command.native,
               "Repeat the run as machine code, and compare");
  cli.add_flag("--native-O2", command.optimize, "The same at -O2");
  addBounds(cli, command.bounds, /*forOracles=*/false);
  addExtensions(cli);
}

} // namespace

int main(int argc, char **argv) {
  app.require_subcommand(1);
  app.set_version_flag("--version", "firfuzz " FIRFUZZ_VERSION
                                    " with LLVM " LLVM_VERSION_STRING);
  addCheck();
  addValidate();
  addRun();
  addReduce();
  addGen();
  addFuzz();
  addLit();
  addReplay();
  addMerge();
  addReport();
  addMark();
  app.footer("'firfuzz help COMMAND' lists the options of a command.\n\n"
             "Suites:  " +
             namesIn(allSuites()) + "\n\nOracles: " + namesIn(allOracles()));
  // `help COMMAND` is `COMMAND --help`.
  std::vector<const char *> words(argv, argv + argc);
  if (argc > 1 && llvm::StringRef(words[1]) == "help") {
    words.erase(words.begin() + 1);
    words.push_back("--help");
  }
  try {
    app.parse(int(words.size()), words.data());
  } catch (const CLI::ParseError &error) {
    bool isUnknown = app.get_subcommands().empty() && app.remaining_size();
    if (isUnknown)
      llvm::errs() << "There is no command '" << app.remaining().front()
                   << "'.\n";
    return int(app.exit(error) == 0 && !isUnknown ? ExitStatus::Success
                                                  : ExitStatus::Error);
  }
  llvm::outs().flush();
  for (llvm::raw_fd_ostream *stream : {&llvm::outs(), &llvm::errs()})
    if (stream->has_error()) {
      printError(llvm::createStringError("cannot write the output: " +
                                         stream->error().message()));
      stream->clear_error();
      status = ExitStatus::Error;
    }
  return int(status);
}
