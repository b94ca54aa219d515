#include "oracles/fortran/FortranCheck.h"
#include "oracles/Context.h"
#include "oracles/Input.h"
#include "oracles/fortran/Execute.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace firfuzz {

static bool executes(const CheckOptions &options) {
  return options.oracles.empty() ||
         is_contained(options.oracles, executeOracle);
}

/// Without the subjects that take no FIR.
static CheckOptions forModules(CheckOptions options) {
  erase_if(options.subjects, isFlang);
  return options;
}

static Expected<std::vector<std::string>>
subjectsOf(const CheckOptions &options, const Checker &checker) {
  if (options.subjects.empty())
    return checker.subjects().vec();
  std::vector<std::string> names;
  for (const std::string &name : options.subjects) {
    if (!is_contained(names, name))
      names.push_back(name);
    if (!isFlang(name))
      continue;
    if (auto path = sys::findProgramByName(name);
        !path || !sys::fs::can_execute(*path))
      return createStringError("cannot find a program '" + name + "'");
    if (options.passes != "abstract-result" || !executes(options))
      return createStringError("'" + name +
                               "' runs its own passes, and only the oracle "
                               "'execute' can judge it");
  }
  return names;
}

Expected<std::vector<std::string>>
fortranSubjects(const CheckOptions &options) {
  auto context = createContext();
  Expected<Checker> checker = Checker::create(forModules(options), *context);
  if (!checker)
    return checker.takeError();
  return subjectsOf(options, *checker);
}

Expected<FortranReport> checkFortran(const FortranSource &source,
                                     const CheckOptions &options) {
  auto context = createContext();
  Expected<Checker> checker = Checker::create(forModules(options), *context);
  if (!checker)
    return checker.takeError();
  std::vector<std::string> subjects;
  if (Error error = subjectsOf(options, *checker).moveInto(subjects))
    return error;

  bool needsFIR = !all_of(subjects, isFlang);
  Builder builder(source, options.settings,
                  {.run = executes(options), .fir = needsFIR});
  for (StringRef name : subjects) {
    const Build &build = builder.stock(isFlang(name) ? name : linkedFlang());
    if (Error error = builder.takeError())
      return error;
    if (!build.rejection.empty() && !build.compiles && !source.checksItself)
      return createStringError(source.file + " does not compile:\n" +
                               StringRef(build.rejection).rtrim());
  }

  FortranReport report;
  mlir::OwningOpRef<mlir::ModuleOp> input;
  std::vector<Judgement> ofModule;
  std::string whyNoFIR = "the fault lies elsewhere in Flang, which fails "
                         "before the pass";
  if (needsFIR)
    report.fir = builder.fir();
  if (!report.fir.empty()) {
    if (Error error =
            parseSource({"Flang's FIR", report.fir}, *context).moveInto(input))
      whyNoFIR = toString(std::move(error));
    else
      ofModule = checker->check(*input);
  } else if (needsFIR && !builder.stock().failure()) {
    whyNoFIR = "with these flags, Flang does not reach the pass";
  }

  Pipeline pipeline = cantFail(Pipeline::parse(options.passes));
  Executor executor(source, builder, *input, pipeline, options.settings);
  for (const std::string &name : subjects) {
    auto found = std::ranges::find(ofModule, name, &Judgement::subject);
    Judgement &judgement = report.judgements.emplace_back(
        found == ofModule.end() ? Judgement() : *found);
    judgement.subject = name;
    if (!input && !isFlang(name))
      judgement.abandon(whyNoFIR);
    // A compiler that breaks down is a finding under any oracle.
    if (executes(options) || builder.stock().breakdown)
      executor.judge(judgement);
  }
  if (Error error = builder.takeError())
    return error;
  return report;
}

Expected<std::optional<Failure>> firstLook(const FortranSource &source,
                                           const CheckOptions &options) {
  StringRef subject = options.subjects.front();
  if (isStockCompiler(subject, options.passes) && source.checksItself &&
      equal(options.oracles, ArrayRef(executeOracle))) {
    Builder builder(source, options.settings, {});
    std::optional<Failure> failure =
        builder.stock(isFlang(subject) ? subject : linkedFlang()).failure();
    if (Error error = builder.takeError())
      return error;
    return failure;
  }
  Expected<FortranReport> report = checkFortran(source, options);
  if (!report)
    return report.takeError();
  if (const Failure *failure = report->judgements.front().gravest())
    return *failure;
  return std::nullopt;
}

} // namespace firfuzz
