#include "fuzzers/engines/ExchangeFolder.h"
#include "ir/Extensions.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <bit>
#include <unistd.h>

using namespace llvm;

namespace firfuzz {

/// Both sides come from one build, so the bounds can travel as their bytes.
using BoundsBytes = std::array<uint8_t, sizeof(semantics::Bounds)>;

static bool fromJSON(const json::Value &value, CheckOptions &options,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  Bytes bounds;
  if (!object || !mapBytes(object, "bounds", bounds) ||
      bounds.size() != sizeof(BoundsBytes))
    return false;
  std::memcpy(&options.settings.bounds, bounds.data(), bounds.size());
  return object.map("baseline", options.settings.baseline) &&
         object.map("focus", options.settings.focus) &&
         object.map("subjects", options.subjects) &&
         object.map("passes", options.passes) &&
         object.map("oracles", options.oracles) &&
         object.map("smt", options.settings.smtFolder);
}

static bool fromJSON(const json::Value &value, Extensions &extensions,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("passes", extensions.passPlugins) &&
         object.map("dialects", extensions.dialectPlugins) &&
         object.map("unregistered", extensions.allowsUnregistered);
}

template <typename T>
static Expected<T> read(const std::string &path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  return decode<T>(json::parse(*text), path);
}

Error Exchange::write(const Twine &name, json::Value value) const {
  std::string draft = folder + "/draft-" + itostr(getpid());
  if (Error error = writeFile(draft, formatv("{0}", value).str()))
    return error;
  std::error_code error = sys::fs::rename(draft, folder + "/" + name);
  return error ? createFileError(draft, error) : Error::success();
}

Error Exchange::create(const CheckOptions &options) const {
  for (const char *name : {"/reports", "/attempts"})
    if (Error error = makeFolder(folder + name))
      return error;
  const Extensions &extensions = loadedExtensions();
  if (Error error =
          write("extensions",
                json::Object{{"passes", extensions.passPlugins},
                             {"dialects", extensions.dialectPlugins},
                             {"unregistered", extensions.allowsUnregistered}}))
    return error;
  auto bounds = std::bit_cast<BoundsBytes>(options.settings.bounds);
  return write("options", json::Object{{"subjects", options.subjects},
                                       {"passes", options.passes},
                                       {"oracles", options.oracles},
                                       {"smt", options.settings.smtFolder},
                                       {"baseline", options.settings.baseline},
                                       {"focus", options.settings.focus},
                                       {"bounds", toHex(bounds)}});
}

Expected<CheckOptions> Exchange::options() const {
  Expected<CheckOptions> options = read<CheckOptions>(folder + "/options");
  if (!options)
    return options;
  Expected<Extensions> extensions = read<Extensions>(folder + "/extensions");
  if (!extensions)
    return extensions.takeError();
  if (Error error = loadExtensions(*extensions, options->passes))
    return error;
  return options;
}

Error Exchange::shareSymptoms(const Batch &batch) const {
  return write("known_symptoms", batch);
}

Expected<std::vector<KnownSymptom>> Exchange::knownSymptoms() const {
  Expected<Batch> batch = read<Batch>(folder + "/known_symptoms");
  if (!batch)
    return batch.takeError();
  return std::move(batch->knownSymptoms);
}

Error Exchange::report(const BatchResult &result) const {
  auto now = std::chrono::steady_clock::now().time_since_epoch();
  return write(formatv("reports/{0:x-16}-{1}", now.count(), getpid()), result);
}

Expected<std::vector<BatchResult>> Exchange::takeReports() const {
  Expected<std::vector<std::string>> paths = listFolder(folder + "/reports");
  if (!paths)
    return paths.takeError();
  std::vector<BatchResult> results;
  for (const std::string &path : *paths) {
    if (Error error = read<BatchResult>(path).moveInto(results.emplace_back()))
      return error;
    sys::fs::remove(path);
  }
  return results;
}

Error Exchange::beginAttempt(ArrayRef<uint8_t> input) const {
  return writeFile(folder + "/attempts/" + Twine(getpid()), toStringRef(input));
}

void Exchange::endAttempt() const {
  sys::fs::remove(folder + "/attempts/" + Twine(getpid()));
}

Expected<std::vector<Exchange::Attempt>> Exchange::attempts() const {
  Expected<std::vector<std::string>> paths = listFolder(folder + "/attempts");
  if (!paths)
    return paths.takeError();
  std::vector<Attempt> attempts;
  for (const std::string &path : *paths)
    if (int pid; to_integer(sys::path::filename(path), pid) && pid > 0)
      attempts.push_back({pid, path});
  return attempts;
}

} // namespace firfuzz
