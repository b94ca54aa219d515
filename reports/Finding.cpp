#include "reports/Finding.h"
#include "reports/Readme.h"
#include "reports/Record.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <set>

using namespace llvm;

namespace firfuzz {

static constexpr StringLiteral reachNames[] = {"valid", "lowered", "fortran"};
static constexpr StringLiteral statusNames[] = {"new", "known", "fixed",
                                                "regressed"};

/// The parts of a witness that have a file each.
static constexpr std::pair<StringLiteral, std::string Witness::*> programs[] = {
    {"original", &Witness::original}, {"reduced", &Witness::reduced},
    {"output", &Witness::output},     {"test", &Witness::test},
    {"expected", &Witness::expected}, {"example", &Witness::example}};

/// Those that stand in the record, unless they are empty.
static constexpr std::pair<StringLiteral, std::string Witness::*> remarks[] = {
    {"printed", &Witness::printed}, {"ending", &Witness::ending},
    {"caption", &Witness::caption}, {"former_id", &Witness::formerId},
    {"target", &Witness::target},   {"expectation", &Witness::expectation},
    {"cpp", &Witness::cpp},         {"actual", &Witness::actual}};

/// Of one language. More would bury the first.
constexpr size_t maxWitnesses = 4;

StringRef nameOf(Reach reach) { return reachNames[size_t(reach)]; }
StringRef nameOf(Status status) { return statusNames[size_t(status)]; }

const Witness *Finding::witnessIn(StringRef language) const {
  auto witness = std::ranges::find(witnesses, language, &Witness::language);
  return witness == witnesses.end() ? nullptr : &*witness;
}

bool Finding::showsLimit() const {
  return !regression && status != Status::Regressed &&
         all_of(witnesses, [](const Witness &own) {
           return own.failure.mode == FailureMode::Declined &&
                  (own.language != "f90" ||
                   own.failure.kind != FailureKind::Refusal);
         });
}

bool Finding::isWrongCodeFromFortran() const {
  return reach == Reach::Fortran && any_of(witnesses, [](const Witness &own) {
           return own.failure.kind == FailureKind::WrongCode;
         });
}

std::string Witness::shape() const {
  static const Regex opName(
      "^([a-z_]+\\.[a-z_.0-9]+|[osu]?(eq|ne|[lg][te]),)$");
  std::set<StringRef> parts;
  SmallVector<StringRef> words;
  SplitString(language == "f90" ? StringRef(reduced).split('\n').first
                                : reduced,
              words, " \n\"(");
  for (StringRef word : words)
    if (opName.match(word) && !word.ends_with(".constant"))
      parts.insert(word);
  return nameOf(failure.kind).str() + " " + join(parts, " ");
}

std::string Finding::folderOf(const Witness &witness) const {
  return witnessIn(witness.language) == &witness
             ? ""
             : "witnesses/" + utostr(&witness - witnesses.data() + 1) + "/";
}

/// Whether `kept` could not be reduced, and `other` was.
static bool improvesOn(const Witness &other, const Witness &kept) {
  return kept.reduced == kept.original && other.reduced != other.original;
}

bool Finding::wants(const Witness &witness) const {
  const Witness *first = witnessIn(witness.language);
  if (!first || improvesOn(witness, *first))
    return true;
  if (!witness.formerId.empty())
    return none_of(witnesses, [&](const Witness &own) {
      return own.reduced == witness.reduced;
    });
  return witness.reduced != witness.original &&
         size_t(std::ranges::count(witnesses, witness.language,
                                   &Witness::language)) < maxWitnesses &&
         none_of(
             witnesses,
             [&](const Witness &own) {
               return own.shape() == witness.shape();
             });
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
    for (Witness &own : witnesses)
      if (own.reduced == witness.reduced)
        fillIn(own.unknownFields, witness.unknownFields);
    if (!wants(witness))
      continue;
    auto first =
        std::ranges::find(witnesses, witness.language, &Witness::language);
    if (first == witnesses.end() || !improvesOn(witness, *first))
      witnesses.push_back(witness);
    else if (!witness.test.empty())
      *first = witness;
  }
  if (!other.baseline.empty() && !regression) {
    baseline = other.baseline;
    regression = other.regression;
  }
  reach = std::max(reach, other.reach);
  // The decision that has come furthest stays.
  auto progressOf = [](const Disposition &marks) {
    return std::tuple(marks.isSettled(), marks.decision != Decision::Undecided,
                      marks.isFixMerged);
  };
  if (progressOf(other.disposition) > progressOf(disposition))
    disposition = other.disposition;
  fillIn(unknownFields, other.unknownFields);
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
  json::Object object{
      {"suite", witness.suite},     {"language", witness.language},
      {"passes", witness.passes},   {"flags", witness.flags},
      {"failure", witness.failure}, {"command", witness.command}};
  for (auto [name, text] : remarks)
    if (!(witness.*text).empty())
      object[name] = witness.*text;
  fillIn(object, witness.unknownFields);
  return object;
}

static json::Object describe(const Finding &finding) {
  json::Object object{{"id", finding.id},
                      {"suite", finding.suite().str()},
                      {"subject", finding.subject},
                      {"version", finding.version},
                      {"kind", nameOf(finding.kind())},
                      {"title", finding.title},
                      {"explanation", finding.explanation},
                      {"signatures", finding.signatures},
                      {"reach", nameOf(finding.reach)},
                      {"status", nameOf(finding.status)}};
  if (const std::string &target = finding.witnesses.front().target;
      !target.empty())
    object["target"] = target;
  if (!finding.baseline.empty()) {
    object["baseline"] = finding.baseline;
    object["regression"] = finding.regression;
  }
  finding.disposition.addTo(object);
  fillIn(object, finding.unknownFields);
  return object;
}

json::Value toJSON(const Witness &witness) {
  json::Object object = describe(witness);
  object["input"] = toHex(witness.input);
  object["c"] = witness.c;
  object["before"] = witness.before;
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
        object.mapOptional("c", witness.c) &&
        object.mapOptional("before", witness.before) &&
        mapBytes(object, "input", witness.input)))
    return false;
  if (!isPlain(witness.suite) || !isPlain(witness.language)) {
    path.report("expected a plain name as suite and language");
    return false;
  }
  migrate(witness.failure);
  auto mapText = [&](auto part) {
    return object.mapOptional(part.first, witness.*part.second);
  };
  if (!all_of(programs, mapText) || !all_of(remarks, mapText))
    return false;
  witness.unknownFields = unknownFieldsOf(value, toJSON(witness));
  return true;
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
        object.mapOptional("baseline", finding.baseline) &&
        object.mapOptional("regression", finding.regression) &&
        object.map("witnesses", finding.witnesses) &&
        finding.disposition.readFrom(value, path) &&
        mapName(object, "reach", reachNames, finding.reach, path) &&
        mapName(object, "status", statusNames, finding.status, path)))
    return false;
  if (finding.signatures.empty() || finding.witnesses.empty()) {
    path.report("expected a signature and a witness");
    return false;
  }
  finding.unknownFields = unknownFieldsOf(value, toJSON(finding));
  return true;
}

std::map<std::string, std::string> filesOf(const Finding &finding) {
  std::map<std::string, std::string> files;
  json::Array witnesses;
  for (const Witness &witness : finding.witnesses) {
    witnesses.push_back(describe(witness));
    for (auto [name, text] : programs)
      if (name == "reduced" || !(witness.*text).empty())
        files[finding.folderOf(witness) + name.str() + "." + witness.language] =
            witness.*text;
    if (!witness.c.empty())
      files[finding.folderOf(witness) + "reduced.c"] = witness.c;
    if (!witness.before.empty())
      files[finding.folderOf(witness) + "before.mlir"] = witness.before;
    if (!witness.input.empty())
      files[finding.folderOf(witness) + witness.suite + ".input"] =
          toStringRef(witness.input);
  }
  json::Object record = describe(finding);
  record["witnesses"] = std::move(witnesses);
  files["finding.json"] = recordText(std::move(record));
  files["README.md"] = readmeOf(finding);
  return files;
}

static Error readPrograms(const std::string &folder, Witness &witness) {
  for (auto [name, text] : programs) {
    std::string path = folder + name.str() + "." + witness.language;
    if (name != "reduced" && !sys::fs::exists(path))
      continue;
    if (Error error = readFile(path).moveInto(witness.*text))
      return error;
  }
  for (auto [name, text] : {std::pair("reduced.c", &witness.c),
                            std::pair("before.mlir", &witness.before)})
    if (sys::fs::exists(folder + name))
      if (Error error = readFile(folder + name).moveInto(*text))
        return error;
  std::string bytes, path = folder + witness.suite + ".input";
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
    if (Error error =
            readPrograms(folder + "/" + finding->folderOf(witness), witness))
      return error;
  return finding;
}

static StringRef idIn(StringRef path) {
  return sys::path::filename(path.rtrim('/'));
}

std::optional<std::string> resolveFolder(StringRef path) {
  if (sys::fs::is_directory(path))
    return path.str();
  if (path.empty() || sys::fs::exists(path))
    return std::nullopt;
  StringRef parent = sys::path::parent_path(path.rtrim('/'));
  for (const std::string &other :
       expectedToOptional(listFolder(parent.empty() ? "." : parent))
           .value_or(std::vector<std::string>()))
    if (std::optional<Finding> finding = expectedToOptional(readFinding(other));
        finding &&
        std::ranges::count(finding->witnesses, idIn(path), &Witness::formerId))
      return other;
  return std::nullopt;
}

static Expected<std::vector<Finding>> readByFormerId(StringRef path) {
  std::optional<std::string> folder = resolveFolder(path);
  if (!folder)
    return createStringError("'" + path + "' is not a folder");
  Expected<Finding> finding = readFinding(*folder);
  if (!finding)
    return finding.takeError();
  finding->id = idIn(path);
  auto isOther = [&](const Witness &witness) {
    return witness.formerId != finding->id;
  };
  if (!all_of(finding->witnesses, isOther))
    erase_if(finding->witnesses, isOther);
  return std::vector{std::move(*finding)};
}

Expected<std::vector<Finding>> readFindings(StringRef folder) {
  if (!sys::fs::is_directory(folder))
    return readByFormerId(folder);
  // A campaign's summary says only what the rest of its folder does, and its
  // format.
  bool isCampaign = sys::fs::is_directory(folder + "/findings");
  if (sys::fs::exists(folder + "/summary.json") &&
      !(isCampaign && isDamaged(folder + "/summary.json")))
    if (Error error = readRecord(folder + "/summary.json").takeError())
      return error;

  std::vector<std::string> paths = {folder.str()};
  if (!sys::fs::exists(folder + "/finding.json")) {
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
