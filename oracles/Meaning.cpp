// The `interpret` and `smt` oracles: each changed function and global of the
// output must refine the input's, on constants or for all inputs.

#include "oracles/Meaning.h"
#include "oracles/Judges.h"
#include "oracles/fold/NarrowIndex.h"
#include "semantics/refinement/Refinement.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static void report(Judgement &judgement, const std::string &name,
                   const Conclusion &conclusion) {
  switch (conclusion.kind) {
  case Conclusion::Failed:
    return judgement.fail({.kind = FailureKind::WrongCode,
                           .function = name,
                           .cause = conclusion.cause,
                           .detail = conclusion.detail,
                           .mode = conclusion.isUndefined
                                       ? FailureMode::UndefinedOutput
                                       : FailureMode::Plain});
  case Conclusion::Unknown:
    return conclusion.isUndefined
               ? judgement.undefinedInput(name, conclusion.detail)
               : judgement.undecided(name, conclusion.detail);
  case Conclusion::Tested:
    return judgement.hold(name, Verdict::Tested);
  case Conclusion::Bounded:
    return judgement.hold(name, Verdict::Bounded, conclusion.detail);
  case Conclusion::Proved:
    return judgement.hold(name, Verdict::Proved);
  }
}

static bool hasInitialValue(Operation *op) {
  auto global = dyn_cast_or_null<fir::GlobalOp>(op);
  return global && global.isInitialized();
}

using Decide =
    function_ref<Conclusion(Refinement &, Operation *, const Candidate &)>;

/// The weaker of `wide` and what holds where an `index` has 32 bits.
static Conclusion alsoWithNarrowIndex(const SymbolPair &pair,
                                      const Bounds &bounds, Decide decide,
                                      const Conclusion &wide) {
  if (wide.kind == Conclusion::Failed || !computesWithAnyIndex(pair.before))
    return wide;
  OwningOpRef<ModuleOp> before = withNarrowIndex(pair.before);
  OwningOpRef<ModuleOp> after = withNarrowIndex(pair.after);
  if (!after)
    return wide;
  Refinement refinement(*before, bounds);
  semantics::LoadedModule output(*after);
  Conclusion narrow =
      decide(refinement, &before->getBody()->front(),
             {output, &after->getBody()->front(), Abi::Unchanged});
  // A program may be written for 64 bits, and divide by 2^32.
  if (narrow.kind >= wide.kind ||
      (narrow.kind == Conclusion::Unknown && narrow.isUndefined))
    return wide;
  narrow.detail = "where an index has 32 bits, " + narrow.detail;
  return narrow;
}

static void judgeEach(const Trial &trial, Judgement &judgement, Decide decide) {
  if (trial.functions.empty() && trial.globals.empty())
    return;
  auto &refinement =
      trial.cache.get<Refinement>(trial.input, trial.options.bounds);
  semantics::LoadedModule output(trial.output);
  auto judge = [&](const SymbolPair &pair) {
    bool isKnownWrong = llvm::any_of(judgement.failures, [&](const Failure &f) {
      return f.kind == FailureKind::WrongCode && f.function == pair.name;
    });
    if (isKnownWrong)
      return;
    Conclusion wide = decide(refinement, pair.before,
                             {output, pair.after, abiOf(trial.rewrite)});
    report(judgement, pair.name,
           alsoWithNarrowIndex(pair, trial.options.bounds, decide, wide));
  };
  llvm::for_each(trial.functions, judge);
  for (const SymbolPair &pair : trial.globals)
    if (hasInitialValue(pair.before) && hasInitialValue(pair.after) &&
        pair.before->getParentOp() == trial.input)
      judge(pair);
}

void judgeInterpret(const Trial &trial, Judgement &judgement) {
  judgeEach(trial, judgement,
            [](Refinement &refinement, Operation *symbol,
               const Candidate &candidate) {
              return refinement.test(symbol, candidate);
            });
}

/// A query is named by its contents, so parallel jobs can share the folder.
static llvm::Error writeQuery(StringRef folder, StringRef script) {
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return llvm::createFileError(folder, error);
  std::string path =
      llvm::formatv("{0}/{1:x-16}.smt2", folder, llvm::xxh3_64bits(script));
  return llvm::writeToOutput(path, [&](raw_ostream &stream) {
    stream << script;
    return llvm::Error::success();
  });
}

void judgeSmt(const Trial &trial, Judgement &judgement) {
  QueryDump dump;
  bool dumpFailed = false;
  if (!trial.options.smtFolder.empty())
    dump = [&](StringRef script) {
      if (dumpFailed)
        return;
      if (llvm::Error error = writeQuery(trial.options.smtFolder, script)) {
        judgement.note("cannot write a query: " + toString(std::move(error)));
        dumpFailed = true;
      }
    };
  judgeEach(trial, judgement,
            [&](Refinement &refinement, Operation *symbol,
                const Candidate &candidate) {
              return refinement.prove(symbol, candidate, dump);
            });
}

} // namespace firfuzz
