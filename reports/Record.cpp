#include "reports/Record.h"
#include "ir/InputLimits.h"
#include "support/Files.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

std::string recordText(json::Object object) {
  object["format"] = formatVersion;
  return formatv("{0:2}\n", json::Value(std::move(object)));
}

json::Object unknownFieldsOf(const json::Value &record,
                             const json::Value &understood) {
  json::Object unknown;
  if (!record.getAsObject() || !understood.getAsObject())
    return unknown;
  for (const auto &[key, value] : *record.getAsObject()) {
    if (const json::Value *known = understood.getAsObject()->get(key); !known)
      unknown[key] = value;
    else if (json::Object within = unknownFieldsOf(value, *known);
             !within.empty())
      unknown[key] = std::move(within);
  }
  return unknown;
}

void fillIn(json::Object &object, const json::Object &fields) {
  for (const auto &[key, value] : fields) {
    auto [own, isNew] = object.try_emplace(key, value);
    if (!isNew && own->second.getAsObject() && value.getAsObject())
      fillIn(*own->second.getAsObject(), *value.getAsObject());
  }
}

static Expected<json::Value> readJSON(const Twine &path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  // The parser recurses.
  if (findDeepBracket(*text))
    return createStringError("'" + path +
                             "': brackets nest deeper than the limit of " +
                             Twine(maxNesting));
  StringRef contents = *text;
  contents.consume_front("\xEF\xBB\xBF");
  Expected<json::Value> value = json::parse(contents);
  if (!value)
    return createFileError(path, value.takeError());
  return value;
}

bool isDamaged(const Twine &path) {
  return errorToBool(readJSON(path).takeError());
}

Expected<json::Value> readRecord(const Twine &path) {
  Expected<json::Value> value = readJSON(path);
  if (!value)
    return value;
  const json::Object *object = value->getAsObject();
  int64_t format = object ? object->getInteger("format").value_or(0) : 0;
  if (format < 1)
    return createStringError("'" + path + "' was not written by firfuzz");
  if (format > formatVersion)
    return createStringError(
        "'" + path + "' has format " + Twine(format) +
        ", which needs a newer firfuzz: this one reads up to format " +
        Twine(formatVersion));
  return value;
}

} // namespace firfuzz
