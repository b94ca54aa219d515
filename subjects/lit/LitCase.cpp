#include "subjects/lit/LitCase.h"
#include "subjects/Subject.h"
#include "subjects/flang/Flang.h"
#include "support/Files.h"
#include "support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {

Expected<ParsedCase> LitCase::parse(StringRef subject) const {
  if (!isFortran(chunk.file))
    return ParsedCase::of(chunk, run.passes);
  Expected<ParsedCase> test = readCase(chunk.file, run.passes, run.flags);
  if (!test || run.lowering.empty())
    return test;
  Expected<std::string> lowered = lower(subject, *test->source, run.lowering);
  if (!lowered)
    return lowered.takeError();
  return ParsedCase::of({"what Flang makes of it", *lowered}, run.passes);
}

Expected<std::vector<std::string>> findLitTests(StringRef path) {
  if (!sys::fs::is_directory(path))
    return std::vector{path.str()};
  Expected<std::vector<std::string>> entries = listFolder(path);
  if (!entries)
    return entries;
  std::vector<std::string> tests;
  for (StringRef entry : *entries) {
    if (sys::fs::is_regular_file(entry) && (isIR(entry) || isFortran(entry)))
      tests.push_back(entry.str());
    // A link may lead back up.
    if (!sys::fs::is_directory(entry) || sys::fs::is_symlink_file(entry) ||
        sys::path::filename(entry) == "Inputs")
      continue;
    Expected<std::vector<std::string>> nested = findLitTests(entry);
    if (!nested)
      return nested;
    append_range(tests, *nested);
  }
  return tests;
}

/// Those that hold more than comments. As in `mlir-opt`, a marker that is
/// followed by more dashes splits nothing.
static std::vector<ModuleText> chunksOf(const ModuleText &file,
                                        const LitRun &run) {
  if (!run.splitMarker)
    return {file};
  std::vector<ModuleText> chunks = {{file.file}};
  unsigned number = 0;
  for (StringRef line : split(file.contents, '\n')) {
    ++number;
    size_t marker = line.find(*run.splitMarker);
    if (marker != line.npos &&
        line.substr(marker + run.splitMarker->size()).starts_with("-"))
      marker = line.npos;
    chunks.back().contents.append(line.take_front(marker)).push_back('\n');
    if (marker != line.npos)
      chunks.push_back({file.file, "", number + 1});
  }
  erase_if(chunks, [](const ModuleText &chunk) {
    return all_of(split(chunk.contents, '\n'), [](StringRef line) {
      return line.trim().empty() || line.trim().starts_with("//");
    });
  });
  return chunks;
}

Expected<std::vector<LitCase>> readLitTest(StringRef path) {
  Expected<ModuleText> file = readInputFile(path);
  if (!file)
    return file.takeError();
  Expected<std::vector<ScriptCommand>> script = readScript(file->contents);
  if (!script)
    return createFileError(path, script.takeError());

  Regex expectation("expected-(error|warning|remark|note)");
  std::string folder = sys::path::parent_path(path).str();
  std::vector<LitCase> cases;
  for (LitRun &run : runsOf(*script)) {
    // Flang's pipeline is judged pass by pass only from its source.
    if (run.passes == flangPasses && !isFortran(path))
      run.passes = "codegen";
    for (StringRef name : {"%S", "%p"})
      run.flags = join(split(run.flags, name), folder.empty() ? "." : folder);
    for (ModuleText &chunk : chunksOf(*file, run)) {
      LitCase &added = cases.emplace_back(std::move(chunk), run);
      added.expectsDiagnostics =
          run.verifiesDiagnostics && expectation.match(added.chunk.contents);
    }
  }
  return cases;
}

} // namespace firfuzz
