#include "reducer/fortran/Statements.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {
namespace {

/// What goes as one: a statement with its continuation lines, a flag with its
/// value, or all the C.
struct Piece {
  enum Kind { Statement, Comment, Flag, C } kind;
  std::string text;
  /// +1 if it opens a program unit or a construct, and -1 if it ends one.
  int nesting = 0;
};
using Pieces = std::vector<Piece>;

class StatementReducer {
public:
  StatementReducer(Pieces pieces,
                   function_ref<bool(const std::string &)> isInteresting)
      : pieces(std::move(pieces)), isInteresting(isInteresting) {}

  bool tryWithout(function_ref<bool(size_t)> goes);
  bool reduceConstructs();
  bool reduceRuns(size_t length);

  Pieces pieces;

private:
  function_ref<bool(const std::string &)> isInteresting;
  StringSet<> seen;
};

} // namespace

/// A wrong guess only costs candidates that do not compile.
static int nestingOf(StringRef statement) {
  static const Regex ends(
      "^([0-9]+ +)?end *($|!|(sub)?module|program|function|subroutine|"
      "procedure|type|interface|do|if|block|associate|select|where|forall|"
      "enum)",
      Regex::IgnoreCase);
  static const Regex opens(
      "^([a-z0-9_]+ *: *)?(((sub)?module|program|do|block|associate|select|"
      "(abstract )?interface|enum)($|[ (,])|type *(,|::|[a-z0-9_]+$)|"
      "if *\\(.*\\) *then$|([^'\"!=]*[ )])?subroutine [a-z]|"
      "([^'\"!]*[ )])?function +[a-z0-9_]+ *\\()",
      Regex::IgnoreCase);
  statement = statement.trim();
  return ends.match(statement) ? -1 : opens.match(statement);
}

static Pieces piecesOf(const FortranSource &source) {
  Pieces pieces;
  bool takesValue = false;
  for (const std::string &flag : source.flags()) {
    if (!takesValue)
      pieces.push_back({Piece::Flag});
    pieces.back().text += " ";
    for (char c : flag)
      pieces.back().text += StringRef(" \t\\'\"").contains(c)
                                ? std::string{'\\', c}
                                : std::string{c};
    takesValue = is_contained({"-mllvm", "-mmlir", "-Xflang"}, flag);
  }

  std::string c;
  bool continues = false;
  for (StringRef line : split(StringRef(source.text).rtrim(), '\n')) {
    StringRef code = line.trim();
    // What starts with `!$` or `!dir$` is for the compiler.
    bool isComment = code.empty() || (code.starts_with("!") &&
                                      !code.take_front(5).contains('$'));
    if (line.starts_with(cDirective))
      c += line.str() + "\n";
    else if (continues)
      pieces.back().text += line.str() + "\n";
    else if (!line.starts_with(flagsDirective))
      pieces.push_back(
          {isComment ? Piece::Comment : Piece::Statement, line.str() + "\n"});
    if (!isComment)
      continues = code.ends_with("&");
  }
  if (!c.empty())
    pieces.push_back({Piece::C, c});
  for (Piece &piece : pieces)
    if (piece.kind == Piece::Statement)
      piece.nesting = nestingOf(piece.text);
  return pieces;
}

static std::string textOf(const Pieces &pieces) {
  std::string flags, text;
  for (const Piece &piece : pieces)
    (piece.kind == Piece::Flag ? flags : text) += piece.text;
  return flags.empty() ? text : flagsDirective.str() + flags + "\n" + text;
}

bool StatementReducer::tryWithout(function_ref<bool(size_t)> goes) {
  Pieces rest;
  for (auto [index, piece] : enumerate(pieces))
    if (!goes(index))
      rest.push_back(piece);
  std::string text = textOf(rest);
  if (rest.size() == pieces.size() || !seen.insert(text).second ||
      !isInteresting(text))
    return false;
  pieces = std::move(rest);
  return true;
}

/// Takes each unit or construct out, or else leaves only what is inside it.
/// Later ones go first, since they are what uses the earlier.
bool StatementReducer::reduceConstructs() {
  bool changed = false;
  for (size_t last = pieces.size(); last-- > 0;) {
    if (pieces[last].nesting >= 0)
      continue;
    size_t first = last;
    int depth = -1;
    while (depth < 0 && first > 0)
      depth += pieces[--first].nesting;
    if (depth < 0)
      continue;
    if (tryWithout([&](size_t i) { return first <= i && i <= last; }))
      last = first;
    else if (tryWithout([&](size_t i) { return i == first || i == last; }))
      --last;
    else
      continue;
    changed = true;
  }
  return changed;
}

/// Takes out runs of pieces that leave the nesting as it is.
bool StatementReducer::reduceRuns(size_t length) {
  bool changed = false;
  // Short runs are tried at every offset, and long ones side by side.
  size_t step = length <= 2 ? 1 : length;
  for (size_t end = pieces.size(); end >= length;) {
    size_t first = end - length;
    bool isFlat = none_of(ArrayRef(pieces).slice(first, length),
                          [](const Piece &piece) { return piece.nesting; });
    bool went =
        isFlat && tryWithout([&](size_t i) { return first <= i && i < end; });
    changed |= went;
    end -= went ? length : step;
  }
  return changed;
}

std::string
reduceStatements(const FortranSource &source,
                 function_ref<bool(const std::string &)> isInteresting) {
  StatementReducer reducer(piecesOf(source), isInteresting);
  bool changed = reducer.tryWithout(
      [&](size_t i) { return reducer.pieces[i].kind == Piece::Comment; });
  for (bool again = true; again; changed |= again) {
    again = reducer.reduceConstructs();
    for (size_t length = bit_floor(reducer.pieces.size() / 8 + 2); length > 0;
         length /= 2)
      again |= reducer.reduceRuns(length);
  }
  return changed ? textOf(reducer.pieces) : source.text;
}

} // namespace firfuzz
