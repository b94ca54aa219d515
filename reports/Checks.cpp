#include "reports/Checks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

std::string withoutModule(StringRef text) {
  SmallVector<StringRef> lines(split(text.trim(), '\n'));
  auto *opening = find(lines, "module {");
  if (opening == lines.end() || lines.back() != "}" ||
      opening + 2 == lines.end())
    return join(lines, "\n") + "\n";
  lines.pop_back();
  for (StringRef &line : make_range(opening, lines.end()))
    line.consume_front("  ");
  lines.erase(opening);
  return join(lines, "\n") + "\n";
}

static bool isInName(char c) { return isAlnum(c) || c == '_' || c == '-'; }

namespace {

class CheckWriter {
public:
  /// The line after `line` is `next`.
  void add(StringRef line, StringRef next);

  std::string text;

private:
  void write(StringRef directive, StringRef pattern) {
    text += formatv("// {0,12}: {1}\n", directive, pattern);
  }
  std::string capture(StringRef name, StringRef hint);
  std::string patternOf(StringRef line);

  /// The variable of each name, sigil included.
  StringMap<std::string> variables;
  StringSet<> taken;
  /// Whether only constants have followed the last label, and how many.
  std::optional<unsigned> leadingConstants;
};

} // namespace

/// Defines a variable for `name`. A number says nothing, so it takes `hint`.
std::string CheckWriter::capture(StringRef name, StringRef hint) {
  StringRef word = name.drop_front();
  std::string stem = name.starts_with("#") ? "$" : "";
  for (char c : isDigit(word.front()) ? hint : word)
    stem += c == '-' ? 'M' : toUpper(c);
  std::string variable = stem;
  for (unsigned count = 2; !taken.insert(variable).second; ++count)
    variable = stem + "_" + utostr(count);
  variables[name] = variable;
  return name.front() + ("[[" + variable + ":.+]]");
}

std::string CheckWriter::patternOf(StringRef line) {
  // A line that starts with names defines them, even if they were seen before.
  StringRef op = line.split(" = ").second;
  if (!line.ltrim().starts_with("%") && !line.starts_with("#"))
    op = line;
  StringRef hint = op.split('.').second.take_while(isInName);
  if (hint.empty() || !isAlpha(hint.front()))
    hint = "value";

  std::string pattern;
  bool isInString = false;
  for (StringRef rest = line; !rest.empty();) {
    isInString ^= rest.front() == '"';
    StringRef name =
        rest.take_front(1 + rest.drop_front().take_while(isInName).size());
    bool isDefined = rest.size() > op.size();
    bool isName =
        !isInString && name.size() > 1 &&
        (StringRef("%^").contains(name.front()) ||
         (name.front() == '#' && (isDefined || variables.contains(name))));
    if (isName) {
      pattern += isDefined || !variables.contains(name)
                     ? capture(name, hint)
                     : name.front() + ("[[" + variables[name] + "]]");
      rest = rest.drop_front(name.size());
      continue;
    }
    if (rest.starts_with("[[") || rest.starts_with("{{"))
      pattern += formatv("{{{{\\{0}}}", rest.front());
    else
      pattern += rest.front();
    rest = rest.drop_front();
  }
  // Or another name that starts alike would match, and so would more operands.
  if (StringRef(pattern).ends_with("]]"))
    pattern += "{{$}}";
  return pattern;
}

void CheckWriter::add(StringRef line, StringRef next) {
  if (line.ltrim().starts_with("^"))
    line = line.split("  //").first;
  if (line.starts_with("#"))
    return write("CHECK-DAG", patternOf(line));

  StringRef op = line.ltrim().split(' ').first;
  if (op.ends_with(".func") && line.contains('(')) {
    auto [label, signature] = line.split('(');
    write("CHECK-LABEL", (label + "(").str());
    write("CHECK-SAME", "    " + patternOf(signature));
    leadingConstants = 0;
    return;
  }

  // Which constant comes first depends on the order of the rewrites.
  auto isConstant = [](StringRef line) { return line.contains(".constant "); };
  if (!isConstant(line))
    leadingConstants.reset();
  bool isUnordered =
      leadingConstants && ((*leadingConstants)++ || isConstant(next));
  write(isUnordered    ? "CHECK-DAG"
        : text.empty() ? "CHECK"
                       : "CHECK-NEXT",
        patternOf(line));
}

std::string checksFor(mlir::ModuleOp output) {
  std::string printed;
  raw_string_ostream stream(printed);
  output->print(stream, mlir::OpPrintingFlags().printUniqueSSAIDs());
  printed = withoutModule(printed);

  SmallVector<StringRef> lines;
  StringRef(printed).split(lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  CheckWriter writer;
  for (auto [index, line] : enumerate(lines))
    writer.add(line.rtrim(), index + 1 < lines.size() ? lines[index + 1] : "");
  return writer.text;
}

} // namespace firfuzz
