#include "subjects/flang/Dumps.h"
#include "subjects/PassContract.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>
#include <map>

using namespace llvm;

namespace firfuzz {

/// A pass on one function prints only that function, as printing the module
/// each time would be quadratic. Without aliases, each symbol reads alone.
static CommandLine withTree(StringRef folder, ArrayRef<StringRef> options) {
  CommandLine flags{"-mmlir", "--mlir-print-ir-after-all",
                    "-mmlir", "--mlir-print-local-scope",
                    "-mmlir", "--mlir-disable-threading",
                    "-mmlir", "--mlir-print-ir-tree-dir=" + folder.str()};
  for (StringRef option : options)
    append_values(flags, "-mmlir", option.str());
  return flags;
}

CommandLine flagsToDump(StringRef folder) {
  // The pass manager has just verified it.
  CommandLine flags = withTree(
      folder, {"--mlir-print-ir-after-change", "--mlir-print-assume-verified"});
  append_values(flags, "-Xflang", "-save-temps=obj");
  return flags;
}

CommandLine flagsToTrace(StringRef folder) {
  return withTree(folder,
                  {"--mlir-print-ir-before-all", "--mlir-print-skip-regions"});
}

static std::vector<std::string> pathsIn(const Twine &folder) {
  return expectedToOptional(listFolder(folder))
      .value_or(std::vector<std::string>());
}

/// What `-save-temps` wrote under a name that ends so, or nothing.
static std::string savedAs(StringRef folder, StringRef ending) {
  for (const std::string &path : pathsIn(folder))
    if (StringRef(path).ends_with(ending))
      return path;
  return "";
}

bool reachedLLVM(StringRef folder) {
  return !savedAs(folder, "-llvmir.mlir").empty();
}

namespace {

/// `3_cse.mlir` is the module's dump number 3, and `func_func_f/3_0_cse.mlir`
/// is a dump of `f` that comes between that and the next.
struct File {
  unsigned ofModule = 0, ofSymbol = 0;
  std::string pass, path;

  auto operator<=>(const File &) const = default;
};

using Files = std::deque<File>;

} // namespace

static Files filesIn(const Twine &folder, bool ofSymbol) {
  Files files;
  for (const std::string &path : pathsIn(folder)) {
    File file{.path = path};
    StringRef name = sys::path::filename(path);
    auto count = [&](unsigned &number) {
      return !name.consumeInteger(10, number) && name.consume_front("_");
    };
    if (name.consume_back(".mlir") && count(file.ofModule) &&
        (!ofSymbol || count(file.ofSymbol))) {
      file.pass = name;
      files.push_back(std::move(file));
    }
  }
  sort(files);
  return files;
}

static std::string treeIn(StringRef folder) {
  return (folder + "/builtin_module_no-symbol-name").str();
}

/// Flang takes each symbol through a row of passes before it turns to the next.
/// This gives the same changes pass by pass, in an order that suits all rows.
static void mergeRows(std::vector<Files> rows, std::vector<Dump> &dumps) {
  while (erase_if(rows, std::ranges::empty), !rows.empty()) {
    // For each pass, the rows in which it has to wait for another.
    std::map<std::string, unsigned> waiting;
    for (const Files &row : rows)
      for (const File &later : row)
        waiting[later.pass] += later.pass != row.front().pass;
    Dump &dump = dumps.emplace_back(
        std::ranges::min_element(
            rows, {},
            [&](const Files &row) { return waiting[row.front().pass]; })
            ->front()
            .pass,
        /*isWhole=*/false);
    for (Files &row : rows)
      if (row.front().pass == dump.pass) {
        dump.files.push_back(row.front().path);
        row.pop_front();
      }
  }
}

/// Whether `dump`, which comes just before that of `pass`, is of a pass that
/// the latter runs itself. It then shows the work of `pass`, half done.
static bool isPartOf(const Dump &dump, StringRef pass) {
  return pass == "inline"
             ? dump.pass == "canonicalize" && !dump.isWhole
             : pass == "fir-to-llvm-ir" && dump.pass == "llvm-add-comdats";
}

std::vector<Dump> listDumps(StringRef folder) {
  std::string lowered = savedAs(folder, "-fir.mlir");
  if (lowered.empty())
    return {};
  std::map<unsigned, std::vector<Files>> rowsAfter;
  for (const std::string &symbol : pathsIn(treeIn(folder))) {
    std::map<unsigned, Files> rows;
    if (sys::fs::is_directory(symbol))
      for (File &file : filesIn(symbol, /*ofSymbol=*/true))
        rows[file.ofModule].push_back(std::move(file));
    for (auto &[number, row] : rows)
      rowsAfter[number].push_back(std::move(row));
  }

  std::vector<Dump> dumps{{loweringPass, /*isWhole=*/true, {lowered}}};
  auto addRowsBefore = [&](unsigned number) {
    for (; !rowsAfter.empty() && rowsAfter.begin()->first < number;
         rowsAfter.erase(rowsAfter.begin()))
      mergeRows(std::move(rowsAfter.begin()->second), dumps);
  };
  for (const File &file : filesIn(treeIn(folder), /*ofSymbol=*/false)) {
    // Those of OpenMP run before the first module is saved, and are numbered
    // apart.
    if (StringRef(file.pass).starts_with("omp-"))
      continue;
    addRowsBefore(file.ofModule);
    while (isPartOf(dumps.back(), file.pass))
      dumps.pop_back();
    dumps.push_back({file.pass, /*isWhole=*/true, {file.path}});
  }
  addRowsBefore(UINT_MAX);
  return dumps;
}

/// The innermost pass among the marks of one op that does not end well.
static std::optional<std::string> unfinishedIn(const Files &marks) {
  std::vector<std::string> running;
  for (const File &mark : marks) {
    std::string text = expectedToOptional(readFile(mark.path)).value_or("");
    StringRef banner = StringRef(text).split('\n').first;
    if (banner.contains(" Failed "))
      return mark.pass;
    if (banner.contains(" Before "))
      running.push_back(mark.pass);
    else if (!running.empty())
      running.pop_back();
  }
  return running.empty() ? std::nullopt : std::optional(running.back());
}

std::optional<PassRun> findUnfinishedPass(StringRef folder) {
  for (const std::string &path : pathsIn(treeIn(folder)))
    if (sys::fs::is_directory(path))
      if (auto pass = unfinishedIn(filesIn(path, /*ofSymbol=*/true))) {
        // The folder is named as in `func_func_NAME`.
        StringRef name = sys::path::filename(path);
        return PassRun{*pass, name.split('_').second.split('_').second.str()};
      }
  auto pass = unfinishedIn(filesIn(treeIn(folder), /*ofSymbol=*/false));
  // The pass that verifies what lowering made has no name.
  if (!pass || pass->empty())
    return std::nullopt;
  return PassRun{*pass};
}

} // namespace firfuzz
