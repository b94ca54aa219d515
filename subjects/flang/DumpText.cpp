#include "subjects/flang/DumpText.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz {

StringRef withoutBanner(StringRef dump) {
  return dump.starts_with("//") ? dump.split('\n').second : dump;
}

std::vector<StringRef> topLevelOpsIn(StringRef module) {
  std::vector<StringRef> ops;
  for (StringRef line : split(module, '\n')) {
    if (line.size() < 3 || !line.starts_with("  "))
      continue;
    if (!StringRef(" }^").contains(line[2]))
      ops.push_back(line);
    else if (!ops.empty())
      ops.back() = StringRef(ops.back().data(), line.end() - ops.back().data());
  }
  return ops;
}

uint64_t hashOfOp(StringRef op) {
  hash_code hash(0);
  for (StringRef line : split(op.rtrim(), '\n'))
    hash = hash_combine(hash, xxh3_64bits(line.ltrim(' ')));
  return hash;
}

StringRef symbolDefinedBy(StringRef op) {
  StringRef name = op.split('\n').first.split('@').second;
  if (name.consume_front("\""))
    return name.split('"').first;
  return name.take_while(
      [](char c) { return isAlnum(c) || StringRef("_.$").contains(c); });
}

/// The length of the string literal with which `text` starts.
static size_t lengthOfString(StringRef text) {
  size_t i = 1;
  while (i < text.size() && text[i] != '"')
    i += text[i] == '\\' ? 2 : 1;
  return i + 1;
}

/// The position of the `>` that closes a bracket which is open before `text`.
static size_t findClosing(StringRef text) {
  unsigned depth = 1;
  for (size_t i = 0; i < text.size(); ++i)
    if (text[i] == '<')
      ++depth;
    else if (text[i] == '>' && (i == 0 || text[i - 1] != '-') && --depth == 0)
      return i;
  return text.size();
}

std::string withoutKnownFields(StringRef text,
                               function_ref<bool(StringRef)> isKnown) {
  constexpr StringLiteral opening = "!fir.type<";
  std::string brief;
  StringSet<> seen;
  auto copy = [&](size_t count) {
    brief += text.take_front(count);
    text = text.substr(count);
  };
  while (!text.empty()) {
    copy(text.take_until([](char c) { return c == '"' || c == '!'; }).size());
    if (!text.starts_with(opening)) {
      copy(text.starts_with("\"") ? lengthOfString(text) : 1);
      continue;
    }
    copy(opening.size());
    StringRef name =
        text.take_until([](char c) { return StringRef("<>({").contains(c); });
    copy(name.size());
    if (!text.starts_with(">") && (!seen.insert(name).second || isKnown(name)))
      text = text.substr(findClosing(text));
  }
  return brief;
}

} // namespace firfuzz
