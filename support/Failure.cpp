#include "support/Failure.h"
#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

static constexpr StringLiteral kindNames[] = {
    "wrong-code",     "invalid-ir",    "crash",
    "hang",           "refusal",       "abi-mismatch",
    "lost-attribute", "fold-contract", "type-contract"};

static constexpr StringLiteral modeNames[] = {
    "plain", "undefined-output", "out-of-memory", "link",
    "run",   "custom-form",      "declined"};

StringRef nameOf(FailureKind kind) { return kindNames[size_t(kind)]; }

std::string causeOfMessage(StringRef message) {
  // "'fir.store' op ..." names an op, and later quotes hold types and names.
  message = message.split('\n').first;
  size_t opEnd = message.starts_with("'") ? message.find("' op ") + 1 : 0;
  std::string cause = opEnd ? message.take_front(opEnd + 1).str() : "";
  for (StringRef rest = message.drop_front(cause.size()); !rest.empty();) {
    char c = rest.front();
    rest = rest.drop_front();
    bool startsWord = cause.empty() || !isAlnum(cause.back());
    if (startsWord && (c == '\'' || c == '"'))
      rest = rest.split(c).second;
    else if (startsWord && (isDigit(c) || c == '@' || c == '%'))
      rest = rest.drop_while([](char c) { return isAlnum(c) || c == '_'; });
    else if (c == '!')
      rest = "";
    else {
      cause += c;
      continue;
    }
    cause += '_';
  }
  return cause;
}

json::Value toJSON(const Failure &failure) {
  json::Object object{
      {"kind", nameOf(failure.kind)},   {"function", asUTF8(failure.function)},
      {"cause", asUTF8(failure.cause)}, {"detail", asUTF8(failure.detail)},
      {"oracle", failure.oracle},       {"pass", failure.pass}};
  if (!failure.op.empty())
    object["op"] = failure.op;
  if (!failure.frames.empty())
    object["frames"] = json::Array(map_range(failure.frames, asUTF8));
  if (failure.mode != FailureMode::Plain)
    object["mode"] = modeNames[size_t(failure.mode)];
  if (!failure.accepted.empty())
    object["accepted"] = asUTF8(failure.accepted);
  return object;
}

static bool fromJSON(const json::Value &value, FailureMode &mode,
                     json::Path path) {
  return fromName(value, modeNames, mode, path);
}

bool fromJSON(const json::Value &value, FailureKind &kind, json::Path path) {
  return fromName(value, kindNames, kind, path);
}

bool fromJSON(const json::Value &value, Failure &failure, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("kind", failure.kind) &&
         object.map("function", failure.function) &&
         object.map("cause", failure.cause) &&
         object.map("detail", failure.detail) &&
         object.map("oracle", failure.oracle) &&
         object.map("pass", failure.pass) &&
         object.mapOptional("op", failure.op) &&
         object.mapOptional("frames", failure.frames) &&
         object.mapOptional("mode", failure.mode) &&
         object.mapOptional("accepted", failure.accepted);
}

} // namespace firfuzz
