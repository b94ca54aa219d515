#include "reports/Finding.h"
#include "reports/Readme.h"
#include "reports/Record.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace firfuzz {

static constexpr StringLiteral reachNames[] = {"valid", "lowered", "fortran"};
static constexpr StringLiteral statusNames[] = {"new", "known", "fixed"};

/// The parts of a witness that have a file each.
static constexpr std::pair<StringLiteral, std::string Witness::*> programs[] = {
    {"original", &Witness::original},
    {"reduced", &Witness::reduced},
    {"output", &Witness::output},
    {"test", &Witness::test}};

StringRef nameOf(Reach reach) { return reachNames[size_t(reach)]; }
StringRef nameOf(Status status) { return statusNames[size_t(status)]; }

const Witness *Finding::witnessIn(StringRef language) const {
  auto witness = std::ranges::find(witnesses, language, &Witness::language);
  return witness == witnesses.end() ? nullptr : &*witness;
}

bool Finding::sharesSignature(const Finding &other) const {
  return std::ranges::find_first_of(signatures, other.signatures) !=
         signatures.end();
}

void Finding::absorb(const Finding &other) {
  for (const std::string &signature : other.signatures)
    if (!is_contained(signatures, signature))
      signatures.push_back(signature);
  for (const Witness &witness : other.witnesses) {
    auto own =
        std::ranges::find(witnesses, witness.language, &Witness::language);
    if (own == witnesses.end())
      witnesses.push_back(witness);
    else if (own->reduced == own->original &&
             witness.reduced != witness.original && !witness.test.empty())
      *own = witness;
  }
  reach = std::max(reach, other.reach);
  if (explanation.empty() && !other.explanation.empty()) {
    title = other.title;
    explanation = other.explanation;
  }
}

std::string Finding::deriveId() const {
  return nameOf(kind()).str() + "-" +
         digest(subject + "\n" + signatures.front(), 8);
}

static json::Object describe(const Witness &witness) {
  return json::Object{
      {"suite", witness.suite},     {"language", witness.language},
      {"passes", witness.passes},   {"flags", witness.flags},
      {"failure", witness.failure}, {"command", witness.command}};
}

static json::Object describe(const Finding &finding) {
  return json::Object{{"id", finding.id},
                      {"suite", finding.suite().str()},
                      {"subject", finding.subject},
                      {"version", finding.version},
                      {"kind", nameOf(finding.kind())},
                      {"title", finding.title},
                      {"explanation", finding.explanation},
                      {"signatures", finding.signatures},
                      {"reach", nameOf(finding.reach)},
                      {"status", nameOf(finding.status)}};
}

json::Value toJSON(const Witness &witness) {
  json::Object object = describe(witness);
  object["input"] = toHex(witness.input);
  for (auto [name, text] : programs)
    object[name] = witness.*text;
  return object;
}

json::Value toJSON(const Finding &finding) {
  json::Object object = describe(finding);
  object["witnesses"] = finding.witnesses;
  return object;
}

/// Whether `name` can be part of a file's name, and so of a command.
static bool isPlain(StringRef name) {
  return !name.empty() &&
         all_of(name, [](char c) { return isAlnum(c) || c == '-'; });
}

/// Release 0.1 stored no mode, and said in the cause how a program failed.
static void migrate(Failure &failure) {
  if (failure.mode != FailureMode::Plain)
    return;
  if (StringRef(failure.cause).starts_with("the program "))
    failure.mode = FailureMode::Run;
  else if (StringRef(failure.cause).starts_with("the linker "))
    failure.mode = FailureMode::Link;
}

bool fromJSON(const json::Value &value, Witness &witness, json::Path path) {
  json::ObjectMapper object(value, path);
  if (!(object && object.map("suite", witness.suite) &&
        object.map("language", witness.language) &&
        object.map("passes", witness.passes) &&
        object.mapOptional("flags", witness.flags) &&
        object.map("failure", witness.failure) &&
        object.mapOptional("command", witness.command) &&
        mapBytes(object, "input", witness.input)))
    return false;
  if (!isPlain(witness.suite) || !isPlain(witness.language)) {
    path.report("expected a plain name as suite and language");
    return false;
  }
  migrate(witness.failure);
  return all_of(programs, [&](auto program) {
    return object.mapOptional(program.first, witness.*program.second);
  });
}

template <typename Enum>
static bool mapName(json::ObjectMapper &object, StringLiteral field,
                    ArrayRef<StringLiteral> names, Enum &result,
                    json::Path path) {
  std::string name;
  if (!object.map(field, name))
    return false;
  if (!is_contained(names, name)) {
    path.field(field).report("unknown name");
    return false;
  }
  result = Enum(find(names, name) - names.begin());
  return true;
}

bool fromJSON(const json::Value &value, Finding &finding, json::Path path) {
  json::ObjectMapper object(value, path);
  if (!(object && object.map("subject", finding.subject) &&
        object.map("version", finding.version) &&
        object.map("title", finding.title) &&
        object.mapOptional("explanation", finding.explanation) &&
        object.map("signatures", finding.signatures) &&
        object.map("witnesses", finding.witnesses) &&
        mapName(object, "reach", reachNames, finding.reach, path) &&
        mapName(object, "status", statusNames, finding.status, path)))
    return false;
  if (finding.signatures.empty() || finding.witnesses.empty()) {
    path.report("expected a signature and a witness");
    return false;
  }
  return true;
}

std::map<std::string, std::string> filesOf(const Finding &finding) {
  std::map<std::string, std::string> files;
  json::Array witnesses;
  for (const Witness &witness : finding.witnesses) {
    witnesses.push_back(describe(witness));
    for (auto [name, text] : programs)
      if (name == "reduced" || !(witness.*text).empty())
        files[name.str() + "." + witness.language] = witness.*text;
    if (!witness.input.empty())
      files[witness.suite + ".input"] = toStringRef(witness.input);
  }
  json::Object record = describe(finding);
  record["witnesses"] = std::move(witnesses);
  files["finding.json"] = recordText(std::move(record));
  files["README.md"] = readmeOf(finding);
  return files;
}

static Error readPrograms(const std::string &folder, Witness &witness) {
  for (auto [name, text] : programs) {
    std::string path = folder + "/" + name.str() + "." + witness.language;
    if (name != "reduced" && !sys::fs::exists(path))
      continue;
    if (Error error = readFile(path).moveInto(witness.*text))
      return error;
  }
  std::string bytes, path = folder + "/" + witness.suite + ".input";
  if (sys::fs::exists(path))
    if (Error error = readFile(path).moveInto(bytes))
      return error;
  witness.input.assign(bytes.begin(), bytes.end());
  return Error::success();
}

static Expected<Finding> readFinding(const std::string &folder) {
  std::string path = folder + "/finding.json";
  Expected<Finding> finding = decode<Finding>(readRecord(path), path);
  if (!finding)
    return finding;
  SmallString<128> absolute(folder);
  sys::fs::make_absolute(absolute);
  sys::path::remove_dots(absolute, /*remove_dot_dot=*/true);
  finding->id = sys::path::filename(absolute);
  for (Witness &witness : finding->witnesses)
    if (Error error = readPrograms(folder, witness))
      return error;
  return finding;
}

Expected<std::vector<Finding>> readFindings(StringRef folder) {
  if (!sys::fs::is_directory(folder))
    return createStringError("'" + folder + "' is not a folder");
  if (sys::fs::exists(folder + "/summary.json"))
    if (Error error = readRecord(folder + "/summary.json").takeError())
      return error;

  std::vector<std::string> paths = {folder.str()};
  if (!sys::fs::exists(folder + "/finding.json")) {
    bool isCampaign = sys::fs::is_directory(folder + "/findings");
    if (Error error = listFolder(folder + (isCampaign ? "/findings" : ""))
                          .moveInto(paths))
      return error;
  }
  std::vector<Finding> findings;
  for (const std::string &path : paths)
    if (sys::fs::exists(path + "/finding.json"))
      if (Error error = readFinding(path).moveInto(findings.emplace_back()))
        return error;
  return findings;
}

} // namespace firfuzz
