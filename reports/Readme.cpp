#include "reports/Readme.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

StringRef expectationOf(FailureKind kind) {
  switch (kind) {
  case FailureKind::WrongCode:
    return "The output does what the input does, wherever that is defined.";
  case FailureKind::InvalidIR:
    return "The input verifies, so the output does too.";
  case FailureKind::Crash:
    return "An output or a diagnostic, and no crash.";
  case FailureKind::Hang:
    return "The command ends.";
  case FailureKind::Refusal:
    return "The input is transformed: it is valid, and a right output exists.";
  case FailureKind::AbiMismatch:
    return "Functions and their calls agree on the calling convention.";
  case FailureKind::LostAttribute:
    return "Attributes that affect the ABI are kept.";
  case FailureKind::FoldContract:
    return "The folder keeps to the contract of `fold`.";
  case FailureKind::TypeContract:
    return "The type or verifier behaves as its header promises.";
  }
  llvm_unreachable("all kinds are covered");
}

StringRef meaningOf(Reach reach) {
  switch (reach) {
  case Reach::Valid:
    return "The IR verifies. No way to get it from Fortran has been shown.";
  case Reach::Lowered:
    return "It shows on IR made only of shapes that Flang's lowering emits.";
  case Reach::Fortran:
    return "The Fortran program here was compiled, and shows it.";
  }
  llvm_unreachable("all reaches are covered");
}

std::string accountOf(const Failure &failure) {
  std::string text =
      StringRef(failure.detail.empty() ? failure.cause : failure.detail)
          .rtrim()
          .str();
  if (!failure.function.empty())
    text = "In @" + failure.function + ": " + text;
  for (auto [depth, frame] : enumerate(failure.frames))
    if (!StringRef(failure.detail).contains(frame))
      text += formatv("\n  #{0} {1}", depth, frame);
  return displayable(text);
}

/// A code block that nothing in `text` can close.
static std::string fenced(StringRef language, StringRef text) {
  std::string fence = "```";
  while (text.contains(fence))
    fence += '`';
  return formatv("{0}{1}\n{2}\n{0}\n\n", fence, language,
                 displayable(text.rtrim()));
}

/// One line in which Markdown sees no markup.
static std::string escaped(StringRef text) {
  std::string line;
  for (char c : displayable(text)) {
    if (StringRef("\\`*_[]<>&").contains(c))
      line += '\\';
    line += c == '\n' ? ' ' : c;
  }
  return line;
}

static void describe(raw_ostream &out, const Witness &witness) {
  bool isFortran = witness.language == "f90";
  StringRef syntax = isFortran ? "fortran" : "mlir";
  out << (isFortran ? "## From Fortran" : "## Reproducer") << "\n\n"
      << "`reduced." << witness.language << "`:\n\n"
      << fenced(syntax, witness.reduced);
  if (!witness.command.empty())
    out << fenced("sh", witness.command);
  out << "### Expected\n\n"
      << (witness.failure.oracle == "execute"
              ? "The source compiles, and its main program, if it has one, "
                "exits with status 0."
              : expectationOf(witness.failure.kind))
      << "\n\n"
      << "### Actual\n\n"
      << fenced("text", accountOf(witness.failure));
  if (!witness.output.empty())
    out << "The output is:\n\n" << fenced("mlir", witness.output);
  if (!witness.test.empty())
    out << "<details><summary>A lit test that fails while the bug is there"
        << "</summary>\n\n"
        << fenced(syntax, witness.test) << "</details>\n\n";
}

std::string readmeOf(const Finding &finding) {
  std::string text;
  raw_string_ostream out(text);
  out << "# " << escaped(finding.title) << "\n\n";
  if (!finding.explanation.empty())
    out << StringRef(finding.explanation).trim() << "\n\n";

  const Failure &failure = finding.witnesses.front().failure;
  out << "- **Version:** " << escaped(finding.version) << " ("
      << escaped(finding.subject) << ")\n"
      << "- **Kind:** " << nameOf(failure.kind) << "\n";
  if (!finding.baseline.empty())
    out << "- **Regression:** " << (finding.regression ? "yes, " : "no, ")
        << escaped(finding.baseline)
        << (finding.regression ? " is right" : " fails too") << "\n";
  if (!failure.pass.empty())
    out << "- **Pass:** " << escaped(failure.pass) << "\n";
  if (!failure.op.empty())
    out << "- **Op:** " << escaped(failure.op) << "\n";
  out << "- **Reach:** " << nameOf(finding.reach) << ". "
      << meaningOf(finding.reach) << "\n\n";

  std::string others;
  for (const Witness &witness : finding.witnesses)
    if (std::string folder = finding.folderOf(witness); folder.empty())
      describe(out, witness);
    else
      others += formatv("- `{0}reduced.{1}`: {2}\n", folder, witness.language,
                        escaped(witness.shape()));
  if (!others.empty())
    out << "## Other programs with this signature\n\n" << others << "\n";
  out << "Found by firfuzz, as " << escaped(finding.id) << ".\n";
  return text;
}

} // namespace firfuzz
