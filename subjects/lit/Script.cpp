#include "subjects/lit/Script.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// Definitions that name each other can double a line at each step.
constexpr size_t maxLine = 1 << 16;

namespace {

struct Directive {
  StringRef keyword;
  unsigned line;
  std::string text;
};

} // namespace

static Error errorAt(unsigned line, const Twine &message) {
  return createStringError("line " + Twine(line) + ": " + message);
}

/// Each has its continuation lines joined to it.
static Expected<std::vector<Directive>> directivesOf(StringRef test) {
  static constexpr StringLiteral keywords[] = {
      "RUN:", "REDEFINE:", "DEFINE:", "END."};
  std::vector<Directive> directives;
  bool continues = false;
  unsigned number = 0;
  for (StringRef line : split(test, '\n')) {
    ++number;
    StringRef keyword = *std::ranges::min_element(
        keywords, {}, [&](StringRef each) { return line.find(each); });
    if (!line.contains(keyword))
      continue;
    StringRef text = line.split(keyword).second.trim();
    if (keyword == "END.") {
      if (text.empty())
        break;
      continue;
    }
    if (!continues)
      directives.push_back({keyword, number});
    else if (keyword != directives.back().keyword)
      break;
    continues = text.consume_back("\\");
    directives.back().text += (text + (continues ? " " : "")).str();
  }
  if (continues)
    return errorAt(directives.back().line, "nothing continues it after '\\'");
  return directives;
}

/// Keeps the first branch of each `%if CONDITION %{ A %} %else %{ B %}`.
static std::string withoutConditions(StringRef text) {
  std::string kept;
  // For each open `%{`, whether its text is kept.
  SmallVector<bool> open;
  while (!text.empty()) {
    bool isElse = text.starts_with("%else");
    if (isElse || text.starts_with("%if ")) {
      open.push_back(!isElse);
      text = text.split("%{").second;
    } else if (!open.empty() && text.consume_front("%}")) {
      open.pop_back();
    } else {
      if (!is_contained(open, false))
        kept += text.front();
      text = text.drop_front();
    }
  }
  return kept;
}

/// Takes one word from the front of `text`, and its quotes off.
static std::optional<std::string> takeWord(StringRef &text) {
  std::string word;
  for (char quote = 0; quote || !text.empty(); text = text.drop_front()) {
    if (text.empty())
      return std::nullopt;
    char c = text.front();
    if (!quote && StringRef(" \t|&;<>").contains(c))
      break;
    if (quote ? c == quote : c == '\'' || c == '"') {
      quote ^= c;
      continue;
    }
    if (c == '\\' && text.size() > 1 &&
        (!quote || (quote == '"' && StringRef("\"\\").contains(text[1]))))
      text = text.drop_front();
    word += text.front();
  }
  return word;
}

static Error addCommands(StringRef text, unsigned line,
                         std::vector<ScriptCommand> &commands) {
  commands.push_back({line});
  while (!(text = text.ltrim()).empty()) {
    auto take = [&](std::initializer_list<StringRef> operators) {
      return any_of(operators,
                    [&](StringRef each) { return text.consume_front(each); });
    };
    std::string ignored, *word;
    if (take({"2>&", ">&", "2>>", "2>"})) {
      word = &ignored;
    } else if (take({"&>", ">>", ">", "1>"})) {
      word = &commands.back().output;
    } else if (take({"<"})) {
      word = &commands.back().input;
    } else if (take({"||", "&&", ";", "&"})) {
      commands.push_back({line});
      continue;
    } else if (take({"|&", "|"})) {
      commands.push_back({.line = line, .isPiped = true});
      continue;
    } else {
      word = &commands.back().words.emplace_back();
    }
    std::optional<std::string> taken = takeWord(text = text.ltrim());
    if (!taken)
      return errorAt(line, "a quote is not closed");
    *word = std::move(*taken);
  }
  return Error::success();
}

Expected<std::vector<ScriptCommand>> readScript(StringRef test) {
  Expected<std::vector<Directive>> directives = directivesOf(test);
  if (!directives)
    return directives.takeError();
  // The latest comes first, so its value may name earlier ones.
  std::vector<std::pair<std::string, std::string>> definitions;
  std::vector<ScriptCommand> commands;
  for (auto &[keyword, line, text] : *directives) {
    if (keyword != "RUN:") {
      auto [name, value] = StringRef(text).split('=');
      if (!(name = name.trim()).starts_with("%{"))
        return errorAt(line, "expected '%{NAME} = VALUE' after " + keyword);
      auto known = find_if(definitions,
                           [&](const auto &old) { return old.first == name; });
      if (known == definitions.end())
        known = definitions.emplace(definitions.begin(), name, "");
      known->second = value.trim();
      continue;
    }
    for (const auto &[name, value] : definitions) {
      text = join(split(text, name), value);
      if (text.size() > maxLine)
        return errorAt(line, "it grows past the limit of " + Twine(maxLine) +
                                 " characters");
    }
    if (Error error = addCommands(withoutConditions(text), line, commands))
      return error;
  }
  erase_if(commands,
           [](const ScriptCommand &command) { return command.words.empty(); });
  return commands;
}

} // namespace firfuzz
