#include "reports/Store.h"
#include "reports/Record.h"
#include "reports/Reports.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace firfuzz {

/// Where a file or a finding is put together. There is one writer at a time, so
/// whatever is found there was left by one that died.
constexpr StringLiteral stagingName = "/.staging";

Expected<Store> Store::open(StringRef folder) {
  if (!fs::is_directory(folder))
    return createStringError("'" + folder + "' is not a folder");
  // A campaign that is killed as it starts leaves an empty folder.
  std::error_code ignored;
  if (!std::filesystem::is_empty(folder.str(), ignored) &&
      !fs::exists(folder + "/summary.json") &&
      !fs::is_directory(folder + "/findings"))
    return createStringError("'" + folder +
                             "' is not a campaign's folder: it has no "
                             "summary.json and no findings/");
  if (Error error = Results::read(folder).takeError())
    return error;
  return Store(folder);
}

Expected<Store> Store::create(StringRef folder) {
  // Leave a folder in another format untouched.
  if (fs::exists(folder))
    if (Error error = Results::read(folder).takeError())
      return error;
  if (Error error = makeFolder(folder + "/findings"))
    return error;
  return Store(folder);
}

std::string Store::corpusPath(StringRef suite) const {
  return folder + "/corpus/" + suite.str();
}

Error Store::locked(function_ref<Error()> change) {
  // Let a limit on file size be an error like a full disk, not a signal.
  std::signal(SIGXFSZ, SIG_IGN);

  std::string path = folder + "/.lock";
  int lock;
  if (std::error_code error =
          fs::openFileForWrite(path, lock, fs::CD_OpenAlways))
    return createFileError(path, error);
  scope_exit unlock([&] { (void)fs::closeFile(lock); });
  while (std::error_code error = fs::lockFile(lock))
    if (error != std::errc::interrupted)
      return createFileError(path, error);

  auto clearStaging = [&] {
    std::error_code ignored;
    std::filesystem::remove_all(folder + stagingName.str(), ignored);
  };
  clearStaging();
  scope_exit clear(clearStaging);
  return change();
}

static Error moveTo(const Twine &from, const Twine &to) {
  std::string target = to.str();
  if (Error error = makeFolder(sys::path::parent_path(target)))
    return error;
  std::error_code error = fs::rename(from, target);
  return error ? createFileError(target, error) : Error::success();
}

Error Store::replace(const Twine &path, StringRef contents, bool durable) {
  if (expectedToOptional(readFile(path)) == contents)
    return Error::success();
  if (Error error = writeFile(folder + stagingName, contents, durable))
    return createFileError(path, errorToErrorCode(std::move(error)));
  return moveTo(folder + stagingName, path);
}

Error Store::rewrite(const std::string &path, const Finding &finding) {
  // The record goes last, so that it never speaks of a missing file.
  std::map<std::string, std::string> files = filesOf(finding);
  auto record = files.extract("finding.json");
  for (const auto &[name, contents] : files)
    if (Error error = replace(path + "/" + name, contents))
      return error;
  return replace(path + "/" + record.key(), record.mapped());
}

Error Store::writeFinding(const Finding &finding) {
  std::string path = folder + "/findings/" + finding.id;
  if (fs::exists(path))
    return rewrite(path, finding);

  std::string staging = folder + stagingName.str();
  for (const auto &[name, contents] : filesOf(finding)) {
    std::string file = staging + "/" + name;
    if (Error error = makeFolder(sys::path::parent_path(file)))
      return error;
    if (Error error = writeFile(file, contents, /*durable=*/true))
      return createFileError(path, errorToErrorCode(std::move(error)));
  }
  return moveTo(staging, path);
}

Expected<Finding> Store::join(const Finding &finding, bool takeStatus,
                              std::vector<Finding> &stored) {
  auto same = find_if(stored, [&](const Finding &other) {
    return other.id == finding.id && other.isSameAs(finding);
  });
  if (same == stored.end())
    same =
        find_if(stored, [&](auto &other) { return other.isSameAs(finding); });
  if (same == stored.end()) {
    Finding added = finding;
    if (added.id.empty())
      added.id = added.deriveId();
    // A folder that a person named may have the name of another cause.
    while (is_contained(map_range(stored, std::mem_fn(&Finding::id)), added.id))
      added.id += "-" + digest(added.deriveId(), 4);
    same = stored.insert(same, std::move(added));
  }
  same->absorb(finding);
  if (takeStatus)
    same->status = finding.status;
  // What was decided about the cause is no excuse for bringing it back.
  if (same->status == Status::New && same->disposition.isSettled() &&
      !same->regression)
    same->status = Status::Known;
  if (Error error = writeFinding(*same))
    return error;
  return *same;
}

Expected<Finding> Store::put(const Finding &found) {
  Finding finding = found;
  if (finding.disposition.decision == Decision::Undecided &&
      finding.showsLimit())
    finding.disposition.decision = Decision::Limit;
  Finding result;
  if (Error error = locked([&]() -> Error {
        // Another campaign may have stored it a moment ago.
        Expected<std::vector<Finding>> stored = readFindings(folder);
        if (!stored)
          return stored.takeError();
        return join(finding, /*takeStatus=*/true, *stored).moveInto(result);
      }))
    return error;
  return result;
}

Error Store::update(const Finding &finding) {
  return locked([&] { return writeFinding(finding); });
}

Expected<Finding> Store::amend(StringRef path,
                               function_ref<void(Finding &)> change) {
  std::optional<std::string> resolved = resolveFolder(path);
  SmallString<128> own;
  if (!resolved || !fs::exists(*resolved + "/finding.json") ||
      fs::real_path(*resolved, own))
    return createStringError("'" + path + "' is not the folder of a finding");
  StringRef parent = sys::path::parent_path(own);
  bool isInCampaign = sys::path::filename(parent) == "findings" &&
                      fs::exists(parent + "/../summary.json");
  Store store(isInCampaign ? sys::path::parent_path(parent) : own.str());
  if (isInCampaign)
    if (Error error = open(store.folder).takeError())
      return error;

  std::vector<Finding> findings;
  Error error = store.locked([&]() -> Error {
    if (Error error = readFindings(own).moveInto(findings))
      return error;
    change(findings.front());
    return store.rewrite(own.str().str(), findings.front());
  });
  if (!isInCampaign)
    (void)fs::remove(own + "/.lock");
  else if (!error)
    error = store.publish().takeError();
  if (error)
    return error;
  return findings.front();
}

Error Store::addInput(StringRef suite, StringRef bytes) {
  // libFuzzer names its inputs in the same way.
  return locked([&] {
    return replace(corpusPath(suite) + "/" + digest(bytes, 40), bytes,
                   /*durable=*/false);
  });
}

Error Store::writeLog(const Log &log) {
  return replace(folder + "/logs/" + log.id + ".json",
                 recordText(std::move(*toJSON(log).getAsObject())));
}

Error Store::writeSummary(const json::Object &added) {
  Expected<Results> results = Results::read(folder);
  if (!results)
    return results.takeError();
  fillIn(results->unknownFields, added);
  return replace(folder + "/summary.json", recordText(results->summary()));
}

Error Store::saveLog(const Log &log) {
  return locked([&] { return writeLog(log); });
}

Error Store::save(const Log &log) {
  return locked([&] {
    if (Error error = writeLog(log))
      return error;
    return writeSummary();
  });
}

static int64_t lastStart(const Results &results) {
  return results.logs.empty() ? 0 : results.logs.back().started;
}

Error Store::mergeOne(const std::string &source, const Results &theirs) {
  Expected<Results> ours = Results::read(folder);
  if (!ours)
    return ours.takeError();
  bool isNewer = lastStart(theirs) > lastStart(*ours);
  for (const Finding &finding : theirs.findings)
    if (Error error = join(finding, isNewer, ours->findings).takeError())
      return error;

  for (const Log &log : theirs.logs) {
    auto copy = std::ranges::find(ours->logs, log.id, &Log::id);
    if (copy == ours->logs.end() || copy->seconds < log.seconds)
      if (Error error = writeLog(log))
        return error;
  }

  Expected<std::vector<std::string>> suites = listFolder(source + "/corpus");
  if (!suites)
    return suites.takeError();
  for (const std::string &suite : *suites) {
    Expected<std::vector<std::string>> inputs = readFiles(suite);
    if (!inputs)
      return inputs.takeError();
    for (const std::string &bytes : *inputs)
      if (Error error = replace(corpusPath(sys::path::filename(suite)) + "/" +
                                    digest(bytes, 40),
                                bytes, /*durable=*/false))
        return error;
  }
  return writeSummary(theirs.unknownFields);
}

Error Store::merge(ArrayRef<std::string> sources) {
  std::vector<std::pair<std::string, Results>> all;
  for (const std::string &source : sources) {
    Expected<Results> results = Results::read(source);
    if (!results)
      return results.takeError();
    all.emplace_back(source, std::move(*results));
  }
  std::ranges::sort(all, {}, [](const auto &entry) {
    return std::pair(lastStart(entry.second), entry.first);
  });
  return locked([&]() -> Error {
    for (const auto &[source, results] : all)
      if (Error error = mergeOne(source, results))
        return error;
    return Error::success();
  });
}

Expected<Results> Store::publish() {
  Results results;
  if (Error error = locked([&]() -> Error {
        if (Error error = Results::read(folder).moveInto(results))
          return error;
        for (const Finding &finding : results.findings)
          if (Error error = writeFinding(finding))
            return error;
        std::pair<StringRef, std::string> files[] = {
            {"summary.json", recordText(results.summary())},
            {"index.html", htmlReport(results)},
            {"junit.xml", junitReport(results)},
            {"findings.sarif", sarifReport(results)}};
        for (const auto &[name, contents] : files)
          if (Error error = replace(folder + "/" + name, contents))
            return error;
        return Error::success();
      }))
    return error;
  return results;
}

} // namespace firfuzz
