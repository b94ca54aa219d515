#include "triage/Aliases.h"
#include "ir/Walk.h"
#include "triage/Signature.h"
#include "triage/WideKeys.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;

namespace firfuzz {

/// A broken op may break several rules, of which further reduction can meet
/// another. And where a pass goes on to fold, that crashes on the op anywhere.
std::vector<std::string> keysOfOtherGuises(ModuleOp core,
                                           const Failure &failure,
                                           const CheckOptions &options,
                                           Checkers &checkers) {
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(options.passes));
  auto keyOf = [&](const Failure &other) {
    return signatureOf(other, pipeline, core, nullptr, nullptr).key;
  };
  if (std::optional<Failure> other = otherBreakdownOf(failure))
    return {keyOf(*other)};
  // A rewrite that leaves invalid IR can lead later ones anywhere.
  if (!failure.op.empty() && (failure.kind == FailureKind::Crash ||
                              failure.kind == FailureKind::WrongCode)) {
    Failure invalid{.kind = FailureKind::InvalidIR,
                    .function = failure.function,
                    .oracle = "verify",
                    .pass = failure.pass};
    checkers.blame(invalid, core, options);
    if (invalid.op == failure.op)
      return {keyOf(invalid)};
  }
  if (!failure.op.empty() || pipeline.rewrite() != Rewrite::None)
    return {};
  if (failure.kind == FailureKind::InvalidIR)
    return {keyOf(failure)};
  // An access that is moved or added may break that promise, or a result.
  if (StringRef(failure.cause).contains("noalias")) {
    Failure wrong = failure;
    wrong.mode = FailureMode::Plain;
    wrong.cause = "result differs";
    return {keyOf(wrong)};
  }
  StringRef unfolded = contractOf(failure.pass).withoutFolding;
  if (failure.kind != FailureKind::Crash || unfolded.empty())
    return {};
  Pipeline plain = pipeline;
  llvm::replace(plain.steps, failure.pass, unfolded.str());
  CheckOptions own = options;
  own.passes = plain.str();
  // Several faults break one rule. A block's argument can have any user.
  bool hasBlocks = hasOp<BranchOpInterface>(core);
  std::vector<std::string> keys;
  for (const Failure &other :
       checkers.failures(core, own).value_or(std::vector<Failure>()))
    keys.push_back(llvm::join_items(
        " | ", keyOf(other),
        hasBlocks ? "a graph of blocks"
                  : StringRef(other.cause).split(' ').first.trim('\'')));
  return keys;
}

/// Other passes make like mistakes in code of their own, as on a loop with no
/// trips. So to fail on one program shows one cause only among these.
static std::vector<StringRef> siblingsOf(StringRef pass) {
  // These hold the patterns of every dialect, so their own signatures say too
  // little to be another pass's aliases.
  if (pass == "convert-to-llvm" || pass == "fir-to-llvm-ir")
    return {"convert-arith-to-llvm",  "convert-complex-to-llvm",
            "convert-index-to-llvm",  "convert-math-to-llvm",
            "convert-vector-to-llvm", "finalize-memref-to-llvm",
            "convert-math-to-funcs"};
  static const std::vector<StringRef> groups[] = {
      // The analysis of ranges
      {"int-range-optimizations", "arith-int-range-narrowing",
       "arith-unsigned-when-equivalent"},
      // What an op says of being speculated
      {"loop-invariant-code-motion", "flang-licm"}};
  for (std::vector<StringRef> group : groups)
    if (std::erase(group, pass))
      return group;
  return {};
}

std::vector<std::string> keysOfSiblings(ModuleOp core, const Failure &failure,
                                        const CheckOptions &options,
                                        Checkers &checkers) {
  std::vector<std::string> keys;
  for (StringRef sibling : siblingsOf(Pipeline::passOf(failure.pass))) {
    Pipeline pipeline = llvm::cantFail(Pipeline::parse(options.passes));
    llvm::replace(pipeline.steps, failure.pass, sibling.str());
    CheckOptions own = options;
    own.passes = pipeline.str();
    for (const Failure &other :
         checkers.failures(core, own).value_or(std::vector<Failure>())) {
      if (other.kind != failure.kind)
        continue;
      Outcome outcome = outcomeOf(core, other, own);
      keys.push_back(
          signatureOf(other, pipeline, core, nullptr, *outcome.output).key);
      llvm::append_range(keys, wideKeysOf(other, core, *outcome.output));
    }
  }
  return keys;
}

} // namespace firfuzz
