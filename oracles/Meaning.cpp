// The `interpret` and `smt` oracles: each changed function and global of the
// output must refine the input's, on constants or for all inputs.

#include "oracles/Meaning.h"
#include "oracles/Judges.h"
#include "oracles/changes/Leeway.h"
#include "oracles/changes/Marshalled.h"
#include "oracles/changes/ModulePair.h"
#include "oracles/fold/NarrowIndex.h"
#include "semantics/refinement/Refinement.h"
#include "subjects/contracts/NarrowIndices.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static void report(const Trial &trial, const SymbolPair &pair,
                   const Conclusion &conclusion, Judgement &judgement) {
  const std::string &name = pair.name;
  // What holds of IR says nothing of the code that is generated from it.
  if (conclusion.kind >= Conclusion::Tested &&
      trial.pipeline.has(&PassContract::generatesCode))
    return;
  switch (conclusion.kind) {
  case Conclusion::Failed:
    return reportDifference(trial, pair,
                            {.kind = FailureKind::WrongCode,
                             .function = name,
                             .cause = conclusion.cause,
                             .detail = conclusion.detail,
                             .mode = conclusion.isUndefined
                                         ? FailureMode::UndefinedOutput
                                         : FailureMode::Plain},
                            judgement);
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

static void judgeEach(const Trial &trial, Judgement &judgement,
                      StringRef oracle, Decide decide) {
  // The rewrite alone is stated in terms of structure, so `abi` has a say on
  // device code and on OpenMP's recipes, which stay well-formed.
  bool isRewriteAlone =
      trial.rewrite != Rewrite::None && trial.pipeline.steps.size() == 1;
  if (trial.modules && !isRewriteAlone)
    for (const SymbolPair &pair : trial.modules->opaque)
      judgement.undecided(pair.name,
                          pair.before->getParentOp() == trial.input
                              ? "no semantics for " +
                                    pair.before->getName().getStringRef().str()
                              : "it is in a nested module");
  size_t number = 0, count = trial.functions.size() + trial.globals.size();
  if (count == 0)
    return;
  llvm::StringSet<> knownWrong;
  for (const Failure &failure : judgement.failures)
    if (failure.kind == FailureKind::WrongCode)
      knownWrong.insert(failure.function);
  auto &refinement =
      trial.cache.get<Refinement>(trial.input, trial.options.bounds);
  semantics::LoadedModule output(trial.output);
  for (const SymbolPair &pair :
       llvm::concat<const SymbolPair>(trial.functions, trial.globals)) {
    if (trial.options.onProgress)
      trial.options.onProgress(oracle, pair.name, ++number, count);
    if (knownWrong.contains(pair.name))
      continue;
    Conclusion wide =
        decide(refinement, pair.before,
               {output, pair.after, abiOf(trial.rewrite), marshals(trial)});
    report(trial, pair,
           fixesIndexWidth(trial.pipeline)
               ? wide
               : alsoWithNarrowIndex(pair, trial.options.bounds, decide, wide),
           judgement);
  }
}

void judgeInterpret(const Trial &trial, Judgement &judgement) {
  judgeEach(trial, judgement, "interpret",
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
  judgeEach(trial, judgement, "smt",
            [&](Refinement &refinement, Operation *symbol,
                const Candidate &candidate) {
              return refinement.prove(symbol, candidate, dump);
            });
}

} // namespace firfuzz
