#include "subjects/tool/ToolOutput.h"
#include "ir/Editor.h"
#include "ir/Parsing.h"
#include "ir/Verification.h"
#include "ir/WideFloats.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

static Expected<OwningOpRef<ModuleOp>> parse(StringRef text, ModuleOp input) {
  return parseSource({"output", text.str()}, *input.getContext(),
                     /*verify=*/false);
}

/// `text` with a stand-in for each body that does not parse alone.
static std::string withoutUnreadable(StringRef text, ModuleOp input,
                                     Outcome &outcome) {
  std::string kept;
  StringRef aliases =
      text.starts_with("module") ? "" : text.split("\nmodule").first;
  while (!text.empty()) {
    auto [line, rest] = text.split('\n');
    kept += line.str() + "\n";
    size_t end = text.find("\n  }\n");
    if (line.starts_with("  func.func ") && line.ends_with("{") &&
        end != text.npos)
      if (llvm::Error error =
              parse((aliases + "\n" + text.take_front(end) + "}").str(), input)
                  .takeError()) {
        outcome.unreadable.emplace_back(
            line.split('@').second.split('(').first,
            StringRef(toString(std::move(error))).split(": ").second);
        kept += "llvm.unreachable";
        rest = text.drop_front(end);
      }
    text = rest;
  }
  return kept;
}

static Expected<Outcome> parseWhatCanBe(StringRef text, ModuleOp input) {
  Outcome outcome;
  llvm::Error error = parse(text, input).moveInto(outcome.output);
  if (!error)
    return outcome;
  std::string readable = withoutUnreadable(text, input, outcome);
  if (outcome.unreadable.empty() ||
      llvm::errorToBool(parse(readable, input).moveInto(outcome.output)))
    return error;
  llvm::consumeError(std::move(error));
  return outcome;
}

/// Whether `module` has an op that its dialect does not have here.
static bool hasNewOp(ModuleOp module) {
  return module
      ->walk([](Operation *op) {
        Dialect *dialect = op->getDialect();
        return dialect && !op->isRegistered() &&
                       !dialect->allowsUnknownOperations()
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

Expected<Outcome> readOutput(StringRef printed, ModuleOp input,
                             function_ref<bool()> isValidThere) {
  // The parser would take this for an empty module.
  if (printed.trim().empty())
    return llvm::createStringError("it is empty");
  Outcome outcome;
  if (llvm::Error error =
          parseWhatCanBe(withExactFloats(printed), input).moveInto(outcome))
    return error;
  if (std::vector<Failure> faults = verificationFailures(*outcome.output);
      !faults.empty() && (hasNewOp(*outcome.output) || isValidThere()))
    for (const Failure &fault : faults) {
      if (!outcome.output->lookupSymbol<func::FuncOp>(fault.function))
        return llvm::createStringError(fault.detail);
      outcome.unreadable.emplace_back(fault.function, fault.detail);
    }
  if (outcome.unreadable.empty())
    return outcome;

  // A pass may have drawn on a body in its callers.
  SymbolUsers users = findSymbolUsers(input);
  auto &lost = outcome.unreadable;
  for (size_t i = 0; i < lost.size(); ++i) {
    auto [name, reason] = lost[i];
    if (Operation *function = outcome.output->lookupSymbol(name))
      dropBody(function);
    for (Operation *user :
         users.lookup(StringAttr::get(input.getContext(), name)))
      if (auto caller = user->getParentOfType<func::FuncOp>();
          caller &&
          !llvm::is_contained(llvm::make_first_range(lost), caller.getName()))
        lost.emplace_back(caller.getName(), reason);
  }
  return outcome;
}

} // namespace firfuzz
