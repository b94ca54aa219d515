#include "tools/commands/Run.h"
#include "ir/Context.h"
#include "ir/ModuleText.h"
#include "ir/Parsing.h"
#include "reports/JudgementText.h"
#include "runners/jit/Executable.h"
#include "semantics/refinement/Evaluation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

static llvm::Expected<func::FuncOp> findEntry(ModuleOp module, StringRef name) {
  name.consume_front("@");
  SmallVector<func::FuncOp> defined;
  SmallVector<StringRef> names;
  for (auto function : module.getOps<func::FuncOp>()) {
    if (function.isExternal())
      continue;
    if (function.getSymName() == (name.empty() ? "main" : name))
      return function;
    defined.push_back(function);
    names.push_back(function.getSymName());
  }
  if (defined.empty())
    return llvm::createStringError("the module defines no function");
  if (name.empty() && defined.size() == 1)
    return defined.front();
  return llvm::createStringError(
      (name.empty() ? "choose a function with --entry"
                    : "no function '" + name.str() + "' has a body") +
      "; the module defines " + llvm::join(names, ", "));
}

CommandResult RunCommand::run() const {
  llvm::Expected<ModuleText> source = readSource(file);
  if (!source)
    return source.takeError();
  std::unique_ptr<MLIRContext> context = createContext();
  auto module = parseSource(*source, *context);
  if (!module)
    return module.takeError();
  llvm::Expected<func::FuncOp> function = findEntry(**module, entry);
  if (!function)
    return function.takeError();

  using semantics::Evaluation;
  std::optional<semantics::Ending> difference;
  auto repeat = [&](semantics::Run &run) {
    if (native || optimize)
      difference = repeatNatively(run, *function, optimize);
  };
  llvm::Expected<Evaluation> evaluation =
      semantics::evaluate(*function, arguments, bounds, repeat);
  if (!evaluation)
    return evaluation.takeError();
  if (difference && difference->kind == semantics::Ending::Mismatch) {
    llvm::outs() << plainText("native code and the interpreter disagree: " +
                              difference->detail + "\n");
    return ExitStatus::Finding;
  }
  if (difference) {
    llvm::outs() << plainText(
        "unknown: cannot run natively: " + difference->cause + "\n");
    return ExitStatus::Undecided;
  }
  llvm::outs() << plainText(evaluation->text);
  return evaluation->status == Evaluation::Defined     ? ExitStatus::Success
         : evaluation->status == Evaluation::Undefined ? ExitStatus::Finding
                                                       : ExitStatus::Undecided;
}

} // namespace firfuzz
