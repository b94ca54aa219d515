#include "reports/Readme.h"
#include "reports/Transcript.h"
#include "subjects/PassContract.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {

StringRef expectationOf(FailureKind kind) {
  switch (kind) {
  case FailureKind::WrongCode:
    return "The output should behave as the input does.";
  case FailureKind::InvalidIR:
    return "The input is valid, so the output should verify.";
  case FailureKind::Crash:
    return "The command should give an output or a diagnostic, and not crash.";
  case FailureKind::Hang:
    return "The command should terminate.";
  case FailureKind::Refusal:
    return "The input is valid, so it should be accepted.";
  case FailureKind::AbiMismatch:
    return "Functions and their calls should agree on the calling convention.";
  case FailureKind::LostAttribute:
    return "Attributes that affect the ABI should be kept.";
  case FailureKind::FoldContract:
    return "The folder should keep to the contract of `fold`.";
  case FailureKind::TypeContract:
    return "The type or verifier should behave as its header promises.";
  }
  llvm_unreachable("all kinds are covered");
}

StringRef expectationOf(const Witness &witness) {
  const Failure &failure = witness.failure;
  if (!witness.expectation.empty())
    return witness.expectation;
  if (failure.oracle == "execute")
    return failure.mode == FailureMode::Run ||
                   failure.kind == FailureKind::WrongCode
               ? "The program should exit with status 0."
               : "The source should compile.";
  if (failure.oracle == "cabi")
    return failure.mode == FailureMode::Run
               ? "The program should exit with status 0. Otherwise its status "
                 "is the "
                 "number of an argument that arrives changed, or 255 if a "
                 "result does."
               : "The source should compile.";
  if (!failure.accepted.empty())
    return "The input is invalid, so it should be refused with a diagnostic.";
  if (failure.kind == FailureKind::TypeContract && !witness.ending.empty())
    return "What the printer writes should be read back as the same IR.";
  return expectationOf(failure.kind);
}

StringRef meaningOf(Reach reach) {
  switch (reach) {
  case Reach::Valid:
    return "The input verifies, but no Fortran source is attached.";
  case Reach::Lowered:
    return "Flang generates IR of this kind.";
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
  // That is a line of some input, which a reader would look for in the output.
  text = Regex("( in @[^ ,]+), line [0-9]+").sub("\\1", text);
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

/// A span of code, in which a symbol such as `@f` is not taken for a user.
static std::string codeSpan(StringRef line) {
  std::string text = displayable(line), ticks = "`";
  std::ranges::replace(text, '\n', ' ');
  while (StringRef(text).contains(ticks))
    ticks += '`';
  StringRef space = ticks.size() > 1 ? " " : "";
  return formatv("{0}{1}{2}{1}{0}", ticks, space, text);
}

/// The rest of a line, in which Markdown sees no markup. A title is also pasted
/// where a backslash would show, so only what could start markup gets one.
static std::string escaped(StringRef text) {
  std::string line, plain = displayable(text);
  for (auto [at, c] : enumerate(plain)) {
    bool isInWord = at > 0 && isAlnum(plain[at - 1]) && isAlnum(plain[at + 1]);
    if (StringRef("\\`*<&").contains(c) || (c == '_' && !isInWord) ||
        (c == '[' && StringRef(plain).contains("](")))
      line += '\\';
    line += c == '\n' ? ' ' : c;
  }
  return line;
}

/// Explains the notation that the counterexample of `witness` has.
static std::string legendOf(const Witness &witness) {
  static const Regex position(R"(^[^:]*[0-9a-z]\([0-9, ]+\)[^:]*: expected)");
  StringRef detail = witness.failure.detail;
  SmallVector<StringRef> sentences;
  if (detail.contains("&(unread)"))
    sentences.push_back(
        "`&(unread)` is the address of memory that is not read.");
  if (Regex("&[^(]").match(detail))
    sentences.push_back("`&X` is the address of memory that holds X.");
  if (detail.contains("= [&") && StringRef(witness.reduced).contains("memref<"))
    sentences.push_back(
        "A memref is shown as its address, offset, sizes and strides.");
  if (detail.contains('[') &&
      Regex("(vector|tensor)<[0-9?]+x[0-9?]+x").match(witness.reduced))
    sentences.push_back(
        "Vectors and tensors are shown flattened in row-major order, and an "
        "index in brackets counts their elements from zero.");
  if (detail.starts_with("event "))
    sentences.push_back("An event is a step that shows outside, such as a call "
                        "of an external function.");
  if (position.match(detail))
    sentences.push_back("Positions in parentheses count from one.");
  return sentences.empty() || witness.failure.kind != FailureKind::WrongCode
             ? ""
             : join(sentences, " ") + "\n\n";
}

/// How the command ended, and what it printed.
static void quoteOutput(raw_ostream &out, const Witness &witness,
                        StringRef syntax) {
  // LLVM's request for a report comes with a dump, and tells a reader nothing.
  std::string printed =
      Regex("PLEASE submit a bug report[^\n]*\n?").sub("", witness.printed);
  bool dumps = printed != witness.printed, isTold = !witness.actual.empty();
  // A bare crash or a success is no news once a person has said what happens.
  if (isTold && dumps && printed.empty())
    return;
  if (isTold && witness.ending == "exits with status 0")
    out << "The command prints";
  else
    out << "The command " << witness.ending << ", and prints";
  if (printed.empty())
    out << (dumps ? " a stack dump.\n\n" : " nothing.\n\n");
  else
    out << (dumps ? " this, besides a stack dump:\n\n" : ":\n\n")
        << fenced(syntax, printed);
}

/// The packaged tools have few symbols, so their own dump may name no frame.
static void quoteFrames(raw_ostream &out, const Failure &failure) {
  static const Regex plumbing("::detail::(walk|OpToOpPassAdaptor)");
  std::vector<std::string> frames;
  for (StringRef frame : failure.frames)
    if (frame.contains("::") && !plumbing.match(frame))
      frames.push_back(frame.str());
  // These are overloads that call each other.
  frames.erase(unique(frames), frames.end());
  if (frames.size() == 1)
    out << "In a build with symbols, the stack has " << codeSpan(frames.front())
        << ".\n\n";
  else if (!frames.empty())
    out << "In a build with symbols, the stack has these frames, innermost "
           "first:\n\n"
        << fenced("text", join(frames, "\n"));
}

/// What the command really did.
static void quoteRun(raw_ostream &out, const Witness &witness) {
  const Failure &failure = witness.failure;
  bool printsIR = StringRef(witness.printed).contains("module {");
  quoteOutput(out, witness, printsIR ? "mlir" : "text");
  if (!printsIR)
    quoteFrames(out, failure);
  if (!witness.actual.empty())
    return;

  if (failure.oracle == "cabi" && failure.mode == FailureMode::Run &&
      witness.example.empty())
    out << "That status means the following. The signatures are those in LLVM "
           "IR.\n\n"
        << fenced("text", failure.detail);

  // An example that was written for the write-up is not what the oracle ran.
  if (!printsIR || !witness.example.empty() || failure.oracle == "execute")
    return;
  if (failure.kind == FailureKind::Crash)
    out << "It does not crash every time. On another run, firfuzz saw:\n\n";
  else if (failure.kind != FailureKind::WrongCode)
    out << "That is wrong:\n\n";
  else if (failure.mode == FailureMode::UndefinedOutput)
    out << "That is undefined on a run that is defined in the input:\n\n";
  else
    out << "That changes the meaning. Below, \"expected\" is what the input "
           "gives, and \"got\" is what this output gives:\n\n";
  for (std::string account = accountOf(failure);
       StringRef line : split(account, '\n'))
    out << "> " << codeSpan(line.trim()) << "  \n";
  out << "\n" << legendOf(witness);
}

/// A reader has no use for a recipe, nor for the symbol that holds it.
static void describeCalls(raw_ostream &out, const Witness &witness) {
  std::string program = R"(#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/IR/Diagnostics.h"

int main() {
  mlir::MLIRContext context;
  context.loadDialect<fir::FIROpsDialect>();
)";
  for (StringRef line : split(StringRef(witness.cpp).rtrim(), '\n'))
    program += ("  " + line + "\n").str();
  out << "`example.cpp`:\n\n"
      << fenced("cpp", program + "  type.dump();\n}")
      << fenced("sh", "clang++ $(llvm-config --cxxflags --ldflags) "
                      "-DFLANG_LITTLE_ENDIAN example.cpp \\\n"
                      "  -lFIRDialect -lFIRDialectSupport -lCUFAttrs -lMLIR "
                      "-lLLVM\n"
                      "LD_LIBRARY_PATH=$(llvm-config --libdir) ./a.out")
      << "**Expected:** " << expectationOf(witness) << "\n\n**Actual:** ";
  if (witness.actual.empty())
    out << "firfuzz reports:\n\n" << fenced("text", witness.failure.detail);
  else
    out << displayable(StringRef(witness.actual).trim()) << "\n\n";
}

static void describe(raw_ostream &out, const Witness &witness) {
  if (!witness.cpp.empty())
    return describeCalls(out, witness);
  StringRef syntax = witness.language == "f90" ? "fortran" : "mlir";
  bool isStock = !StringRef(witness.command).starts_with("firfuzz ");
  out << "`" << shownName(witness) << "`:\n\n"
      << fenced(syntax, shownProgram(witness));
  if (!witness.c.empty() &&
      (!isStock || StringRef(witness.command).contains("reduced.c")))
    out << "`reduced.c`:\n\n" << fenced("c", witness.c);
  // A reader of the issue has no folder, unless firfuzz is needed anyway.
  if (!witness.before.empty() &&
      (!isStock || StringRef(witness.command).contains("before.mlir")))
    out << "`before.mlir` is the module that Flang gives to "
        << codeSpan(witness.failure.pass) << ".\n\n";
  if (!isStock)
    out << "No stock command is known to show this. With firfuzz:\n\n";
  if (!witness.command.empty())
    out << fenced("sh", witness.command);
  out << "**Expected:** " << expectationOf(witness) << "\n\n**Actual:** ";
  if (!witness.actual.empty())
    out << displayable(StringRef(witness.actual).trim()) << "\n\n";
  if (!witness.ending.empty()) {
    quoteRun(out, witness);
  } else if (witness.actual.empty()) {
    out << "firfuzz reports:\n\n" << fenced("text", accountOf(witness.failure));
    if (!witness.output.empty() &&
        witness.failure.kind != FailureKind::InvalidIR)
      out << "The output is:\n\n" << fenced("mlir", witness.output);
  }
  if (!witness.test.empty() &&
      !StringRef(witness.test).contains("RUN: firfuzz"))
    out << "<details><summary>A lit test that fails while the bug is there"
        << "</summary>\n\n"
        << (witness.failure.kind == FailureKind::WrongCode &&
                    !witness.expected.empty() &&
                    StringRef(witness.test).contains("CHECK-NEXT: }")
                ? "It checks for one right output. A fix that gives another "
                  "needs other CHECK lines.\n\n"
                : "")
        << fenced(syntax, witness.test) << "</details>\n\n";
}

/// A sentence on where the fault is, if that is known.
static std::string culpritOf(const Witness &witness) {
  const Failure &failure = witness.failure;
  if (failure.pass == loweringPass)
    return "It shows before any pass, or whichever passes run, so the fault is "
           "likely lowering's.";
  auto [op, pattern] = StringRef(failure.op).split(' ');
  if (op.empty())
    return failure.pass.empty() || (failure.oracle == "execute" &&
                                    witness.passes != flangPasses)
               ? ""
               : "It first shows after the pass " + escaped(failure.pass) + ".";
  return "The first rewrite after which it shows is " +
         escaped(pattern.empty()
                     ? ("the folder of " + op).str()
                     : ("the pattern " + pattern + " of " + op).str()) +
         ".";
}

/// A title that only names the culprit stays the same from witness to witness.
/// The write-up adds how the one that it shows goes wrong.
static std::string headingOf(const Finding &finding) {
  const Failure &failure = finding.witnesses.front().failure;
  if (failure.kind != FailureKind::WrongCode || failure.cause.empty() ||
      !StringRef(finding.title).ends_with("wrong code in " + failure.op))
    return finding.title;
  return finding.title + " (" + failure.cause + ")";
}

/// LLVM's titles start with their project, unless a person has put another tag
/// there. A plugin belongs to no project.
static StringRef tagOf(const Finding &finding) {
  const Witness &witness = finding.witnesses.front();
  if (finding.title.starts_with('[') ||
      StringRef(witness.command).contains("-plugin="))
    return "";
  bool isFlangs = finding.witnessIn("f90") ||
                  StringRef(shownProgram(witness)).contains("fir.") ||
                  witness.command.starts_with("fir-opt ");
  return isFlangs ? "[flang] " : "[mlir] ";
}

std::string readmeOf(const Finding &finding) {
  std::string text;
  raw_string_ostream out(text);
  out << "# " << tagOf(finding) << escaped(headingOf(finding)) << "\n\n";
  std::string opening = finding.explanation.empty()
                            ? culpritOf(finding.witnesses.front())
                            : StringRef(finding.explanation).trim().str();
  if (!opening.empty())
    out << opening << "\n\n";

  out << "Seen with " << escaped(finding.version);
  if (finding.subject != "upstream")
    out << " (" << escaped(finding.subject) << ")";
  out << ".";
  if (!finding.baseline.empty())
    out << (finding.regression ? " It is a regression: "
                               : " It is no regression: ")
        << escaped(finding.baseline)
        << (finding.regression ? " is right." : " fails too.");
  // Whether Fortran reaches it is a question for FIR alone.
  if (finding.reach != Reach::Fortran &&
      finding.kind() != FailureKind::TypeContract &&
      StringRef(finding.witnesses.front().reduced).contains("fir."))
    out << " " << meaningOf(finding.reach);
  if (std::string account = finding.disposition.account(); !account.empty())
    out << " " << escaped(account);
  out << "\n\n";

  // The first witness of each language is shown, and Fortran leads.
  const Witness *source = finding.witnessIn("f90"),
                *module = finding.witnessIn("mlir");
  for (const Witness *witness : {source, module}) {
    if (!witness)
      continue;
    out << (!source || !module  ? "## Reproducer"
            : witness == source ? "## From Fortran"
                                : "## From IR")
        << "\n\n";
    describe(out, *witness);
  }
  // A caption shows that someone has found the cause to be the same.
  StringRef heading = "## Other symptoms of this cause\n\n";
  for (const Witness &witness : finding.witnesses) {
    if (finding.folderOf(witness).empty() || witness.caption.empty())
      continue;
    out << std::exchange(heading, "") << "<details><summary>";
    printHTMLEscaped(displayable(witness.caption), out);
    out << "</summary>\n\n";
    describe(out, witness);
    out << "</details>\n\n";
  }
  out << "This was found by fuzzing with firfuzz, which knows it as "
      << codeSpan(finding.id) << ".\n";
  return text;
}

} // namespace firfuzz
