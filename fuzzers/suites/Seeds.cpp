#include "fuzzers/suites/Seeds.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "oracles/changes/SymbolGraph.h"
#include "subjects/lit/LitCase.h"
#include "support/Files.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using mlir::ModuleOp;
using mlir::Operation;

namespace firfuzz {

/// No engine would come by it.
constexpr StringLiteral mark = "firfuzz holds IR\n";

bool holdsProgram(ArrayRef<uint8_t> input) {
  return toStringRef(input).starts_with(mark);
}

/// No text of IR has a zero byte, so one stands between the parts.
Bytes SeedProgram::input() const {
  return arrayRefFromStringRef(
      mark.str() + join_items('\0', utostr(mutations), passes, text, donor));
}

std::optional<SeedProgram> SeedProgram::in(ArrayRef<uint8_t> input) {
  StringRef rest = toStringRef(input);
  if (!rest.consume_front(mark))
    return std::nullopt;
  SmallVector<StringRef> parts;
  rest.split(parts, '\0');
  uint64_t mutations = 0;
  if (parts.size() != 4 || !to_integer(parts[0], mutations))
    return std::nullopt;
  return SeedProgram{parts[1].str(), parts[2].str(), parts[3].str(), mutations};
}

bool namesTypes(StringRef text) {
  return text.contains("!fir.type<") || text.contains("struct<\"");
}

Expected<std::vector<std::string>> findPrograms(StringRef path) {
  Expected<std::vector<std::string>> files = findLitTests(path);
  if (files)
    erase_if(*files, std::not_fn(isIR));
  return files;
}

/// The text of a module for each function that nothing else uses. A mutation
/// costs as much as its module is long, and a test may have hundreds.
static std::vector<std::string> partsOf(ModuleOp module) {
  SymbolGraph graph(module);
  SmallVector<Operation *> roots, shared;
  for (Operation &op : *module.getBody()) {
    if (!nameOf(&op) || isa<ModuleOp>(op))
      return {printed(module)};
    if (describesType(&op))
      append_range(shared, graph.reachedFrom(&op));
    else if (isa<mlir::FunctionOpInterface>(op) && !isDeclaration(&op) &&
             graph.usersOf(&op).empty())
      roots.push_back(&op);
  }
  if (roots.empty())
    return {printed(module)};
  std::vector<std::string> parts;
  for (Operation *root : roots) {
    SetVector<Operation *> needed = graph.reachedFrom(root);
    needed.insert_range(shared);
    mlir::OwningOpRef<ModuleOp> part = module.cloneWithoutRegions();
    part->getBodyRegion().emplaceBlock();
    for (Operation &op : *module.getBody())
      if (needed.contains(&op))
        part->push_back(op.clone());
    parts.push_back(printed(*part));
  }
  return parts;
}

namespace {

class SeedReader {
public:
  SeedReader(const Suite &suite, const CheckOptions &options)
      : suite(suite), options(options) {}

  Error addFile(StringRef path);

  std::vector<std::string> seeds;

private:
  bool canRun(const std::string &passes);
  Error add(const ModuleText &text, ArrayRef<StringRef> pipelines);

  const Suite &suite;
  const CheckOptions &options;
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  StringMap<bool> runnable;
};

} // namespace

bool SeedReader::canRun(const std::string &passes) {
  auto [answer, isNew] = runnable.try_emplace(passes);
  if (isNew)
    answer->second = !errorToBool(
        Checker::create({options.subjects, passes}, *context).takeError());
  return answer->second;
}

Error SeedReader::add(const ModuleText &text, ArrayRef<StringRef> pipelines) {
  auto own = namesTypes(text.contents) ? createContext() : nullptr;
  auto module = parseSource(text, own ? *own : *context);
  if (!module)
    return module.takeError();
  for (const std::string &part : partsOf(**module))
    for (StringRef passes : pipelines)
      seeds.emplace_back(toStringRef(SeedProgram{passes.str(), part}.input()));
  return Error::success();
}

Error SeedReader::addFile(StringRef path) {
  Expected<std::vector<LitCase>> cases = readLitTest(path);
  if (!cases)
    return cases.takeError();
  // As in `firfuzz lit`, a chunk that cannot be used costs no other.
  for (const auto &[chunk, run, expectsDiagnostics] : *cases)
    if (const std::string &passes =
            options.passes.empty() ? run.passes : options.passes;
        run.skipped.empty() && !expectsDiagnostics && canRun(passes))
      consumeError(add(chunk, {passes}));
  if (!cases->empty())
    return Error::success();

  Expected<std::vector<ModuleText>> texts = readSources(path);
  if (!texts)
    return texts.takeError();
  std::vector<StringRef> pipelines = suite.pipelines;
  if (!options.passes.empty())
    pipelines = {options.passes};
  for (const ModuleText &text : *texts)
    if (Error error = add(text, pipelines))
      return error;
  return Error::success();
}

Expected<std::vector<std::string>> readSeeds(StringRef path, const Suite &suite,
                                             const CheckOptions &options) {
  std::vector<std::string> seeds, files;
  std::string own = (path + "/" + suite.name).str();
  if (sys::fs::is_directory(own))
    if (Error error = listFolder(own).moveInto(files))
      return error;
  for (const std::string &file : files)
    if (sys::fs::is_regular_file(file) && !isIR(file))
      if (Error error = readFile(file).moveInto(seeds.emplace_back()))
        return error;

  if (!suite.generate || suite.pipelines.front().empty())
    return seeds;
  if (Error error = findPrograms(path).moveInto(files))
    return error;
  if (files.empty())
    return seeds;
  SeedReader reader(suite, options);
  for (const std::string &file : files)
    if (Error error = reader.addFile(file))
      return error;
  append_range(seeds, reader.seeds);
  return seeds;
}

} // namespace firfuzz
