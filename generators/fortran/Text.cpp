#include "generators/fortran/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz::fortran {

void Lines::addOnce(const std::string &line) {
  if (!is_contained(*this, line))
    push_back(line);
}

std::string Lines::commas() const { return join(*this, ", "); }

static bool startsWithAny(StringRef line, ArrayRef<StringRef> words) {
  return any_of(words, [&](StringRef word) { return line.starts_with(word); });
}

/// Whether it is a WHERE or a FORALL with nothing after its parentheses.
static bool opensMaskedBlock(StringRef line) {
  if (!startsWithAny(line, {"where (", "forall ("}))
    return false;
  int depth = 0;
  return line.drop_until([&](char letter) {
               depth += (letter == '(') - (letter == ')');
               return letter == ')' && depth == 0;
             })
             .size() == 1;
}

static bool opensBlock(StringRef line) {
  return opensMaskedBlock(line) ||
         startsWithAny(line, {"module ", "submodule ", "program ",
                              "type ::", "type,", "interface", "abstract ",
                              "do ", "block", "associate ", "select "}) ||
         line.ends_with(" then") || line.contains("function ") ||
         line.contains("subroutine ");
}

std::string Lines::layOut() const {
  // Within the standard's 132 columns at any depth of nesting.
  constexpr size_t width = 100;
  std::string text;
  unsigned depth = 0;
  for (StringRef line : *this) {
    bool closes = line.starts_with("end ");
    bool divides = startsWithAny(
        line, {"contains", "else", "entry ", "type is", "class ", "rank ("});
    depth -= closes;
    std::string indent(2 * (depth - divides), ' ');
    depth += !closes && opensBlock(line);
    while (line.size() > width) {
      // Any space can break a line, except one in a literal.
      size_t space = line.rfind(' ', width);
      while (space != StringRef::npos && line.take_front(space).count('\'') % 2)
        space = line.rfind(' ', space);
      if (space == StringRef::npos)
        break;
      text += indent + line.take_front(space).str() + " &\n    ";
      line = line.drop_front(space + 1);
    }
    text += indent + line.str() + "\n";
  }
  return text;
}

Lines Scope::close(const std::string &header, const std::string &kind) const {
  Lines lines{header};
  lines += declarations;
  lines += statements;
  if (!procedures.empty())
    lines += "contains";
  lines += procedures;
  lines += "end " + kind;
  return lines;
}

} // namespace firfuzz::fortran
