#include "fuzzers/campaign/Symptoms.h"
#include "fuzzers/suites/Batch.h"
#include "fuzzers/suites/Suite.h"
#include "ir/Extensions.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "triage/Baseline.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

namespace {

struct Record {
  std::string build;
  SymptomsBySuite suites;
};

bool fromJSON(const json::Value &value, Record &record, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("build", record.build) &&
         object.map("suites", record.suites);
}

} // namespace

static std::string linkedBuild() {
  return Toolchain::linked().version() + " in " + Toolchain::linked().folder();
}

/// Wrong code that no folder or pattern is blamed for. The next campaign may
/// well meet another fault of that pass first, so it should look for itself.
static bool namesOnlyItsPass(const Symptom &symptom) {
  StringRef pass = StringRef(symptom.failure).split('|').second.rtrim('|');
  return symptom.failure ==
         classOf({.kind = FailureKind::WrongCode, .pass = pass.str()});
}

Error writeSymptoms(StringRef path, SymptomsBySuite symptoms) {
  if (packagedSubject() != "upstream")
    return Error::success();
  for (auto &[suite, list] : symptoms) {
    bool drawsPasses = cantFail(findSuite(suite)).drawsPasses;
    erase_if(list, [&](const KnownSymptom &known) {
      const Symptom &symptom = known.symptom;
      return symptom.subject != "upstream" || symptom.inherited ||
             symptom.regression || isUnpackaged(symptom.key) ||
             (drawsPasses && namesOnlyItsPass(symptom));
    });
  }
  json::Value record =
      json::Object{{"build", linkedBuild()}, {"suites", objectOf(symptoms)}};
  return writeFile(path, formatv("{0}\n", record).str());
}

Expected<std::optional<SymptomsBySuite>> readSymptoms(StringRef path,
                                                      ArrayRef<Finding> known) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  Expected<Record> record = decode<Record>(json::parse(*text), path);
  if (!record)
    return record.takeError();
  if (record->build != linkedBuild() || packagedSubject() != "upstream")
    return std::nullopt;

  for (auto &[suite, list] : record->suites) {
    erase_if(list, [&](const KnownSymptom &each) {
      return none_of(known, [&](const Finding &finding) {
        return finding.subject == "upstream" &&
               is_contained(finding.signatures, each.symptom.key);
      });
    });
    // A plugin's pass meets these bugs in the folders that it calls.
    if (!loadedExtensions().passPlugins.empty())
      for (KnownSymptom shared : std::vector(list)) {
        shared.symptom.inherited = true;
        list.push_back(std::move(shared));
      }
  }
  return std::move(record->suites);
}

} // namespace firfuzz
