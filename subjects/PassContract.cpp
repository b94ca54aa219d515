#include "subjects/PassContract.h"
#include "subjects/Pipeline.h"
#include "subjects/contracts/AbstractResult.h"

using namespace llvm;

namespace firfuzz {

static SmallVector<std::string, 2> spellFold(StringRef options) {
  if (!options.empty())
    return {"fold" + options.str()};
  return {"canonicalize{enable-patterns=none region-simplify=disabled}",
          "canonicalize{enable-patterns=none region-simplify=false}"};
}

static const PassContract table[] = {
    {.pass = "abstract-result",
     .rewrite = abstractResultRewrite,
     .spellings = spellAbstractResult,
     .hasOwnPass = true,
     .isCapturePoint = true},
    {.pass = "canonicalize",
     .folding = PassContract::Always,
     .usesPatterns = true},
    {.pass = "codegen",
     .folding = PassContract::Besides,
     .generatesCode = true},
    {.pass = "fold",
     .folding = PassContract::Always,
     .spellings = spellFold,
     .hasOwnPass = true},
    {.pass = "inline",
     .folding = PassContract::Besides,
     .usesPatterns = true,
     .withoutFolding = "inline{default-pipeline=''}"},
    {.pass = "remove-dead-values", .specializesCallees = true},
    {.pass = "sccp",
     .specializesCallees = true,
     .folding = PassContract::OnTrial},
};

const PassContract &contractOf(StringRef step) {
  static const PassContract none;
  const PassContract *row =
      std::ranges::find(table, Pipeline::passOf(step), &PassContract::pass);
  return row == std::end(table) ? none : *row;
}

const PassContract *findRewriteIn(StringRef text) {
  for (const PassContract &row : table)
    if (row.rewrite && text.contains(row.pass))
      return &row;
  return nullptr;
}

} // namespace firfuzz
