#include "reports/JudgementText.h"
#include "oracles/Execute.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

std::string plainText(StringRef text) {
  std::string plain;
  for (unsigned char c : text)
    plain += (c < ' ' && c != '\n') || c == 0x7F ? "\\" + toHex(ArrayRef(c))
                                                 : std::string(1, c);
  return plain;
}

void printFailure(raw_ostream &stream, const Failure &failure) {
  std::string text = ("  " + nameOf(failure.kind)).str();
  if (!failure.function.empty())
    text += " in @" + failure.function;
  if (!failure.pass.empty())
    text += " after " + failure.pass;
  if (!failure.op.empty())
    text += ", folding " + failure.op;
  text += " [" + failure.oracle + "]\n";
  for (StringRef line : split(StringRef(failure.detail).rtrim(), '\n'))
    text += ("    " + line + "\n").str();
  for (const std::string &frame : failure.frames)
    text += "      at " + frame + "\n";
  stream << plainText(text);
}

void printJudgement(raw_ostream &stream, StringRef file,
                    const Judgement &judgement) {
  stream << plainText(file) << ": " << plainText(judgement.subject)
         << (judgement.subject.empty() ? "" : ": ")
         << nameOf(judgement.verdict());
  if (const Failure *failure = judgement.gravest())
    stream << " (" << nameOf(failure->kind) << ")";
  else if (!judgement.abandoned().empty())
    stream << ": " << plainText(judgement.abandoned());
  else if (none_of(judgement.functions(),
                   [](const FunctionVerdict &f) { return f.changed; }))
    stream << " (no function body changed)";
  stream << '\n';

  for (const Failure &failure : judgement.failures)
    printFailure(stream, failure);
  // With steps, a table sums up the rest.
  constexpr size_t mostOfSteps = 10;
  bool hasSteps = !judgement.steps.empty();
  size_t count = 0;
  for (const FunctionVerdict &function : judgement.functions())
    if (function.changed && function.verdict != Verdict::Failed &&
        (judgement.abandoned().empty() ||
         function.reason != judgement.abandoned()) &&
        (!hasSteps || function.name == wholeProgram ||
         (function.verdict == Verdict::Unknown && ++count <= mostOfSteps)))
      stream << "  @" << plainText(function.name) << ": "
             << nameOf(function.verdict)
             << (function.reason.empty() ? "" : ": ")
             << plainText(function.reason) << '\n';
  if (count > mostOfSteps)
    stream << "  " << count - mostOfSteps
           << " more are unknown, which --json lists\n";
  for (const std::string &note : judgement.notes)
    stream << "  note: " << join(split(plainText(note), '\n'), "\n    ")
           << '\n';
}

} // namespace firfuzz
