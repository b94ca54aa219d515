// An oracle judges a subject's output against the input. To add one, write its
// function in a file of its own, and give it a row in Oracle.cpp.

#ifndef FIRFUZZ_ORACLES_ORACLE_H
#define FIRFUZZ_ORACLES_ORACLE_H

#include "ir/Symbols.h"
#include "oracles/Verdict.h"
#include "subjects/Pipeline.h"
#include "subjects/Settings.h"
#include "subjects/TestCase.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/MapVector.h"
#include <memory>

namespace firfuzz {

/// What oracles have worked out about one input, kept for its other subjects.
class InputCache {
public:
  /// The one `T` of this input, made from `args` on first use.
  template <typename T, typename... Args>
  T &get(Args &&...args) {
    static const char key = 0;
    if (!entries.contains(&key)) {
      auto entry = std::make_shared<T>(std::forward<Args>(args)...);
      entries[&key] = std::move(entry);
    }
    return *static_cast<T *>(entries[&key].get());
  }

private:
  llvm::SmallMapVector<const void *, std::shared_ptr<void>, 4> entries;
};

class Compilation;
class ModulePair;

/// A transformation to judge. Both modules verify, and oracles change neither.
struct Trial {
  /// Empty, like the pipeline, for a transformation made elsewhere.
  llvm::StringRef subject;
  const Pipeline &pipeline;
  Rewrite rewrite;
  /// listChanges() may put copies in their places; see ModulePair.
  mlir::ModuleOp input, output;
  /// Every symbol of the input that is wanted. `after` is null for one that is
  /// gone.
  std::vector<SymbolPair> symbols;
  /// What oracles of meaning judge: each changed top-level `func.func` that has
  /// a body on both sides and the signature that `rewrite` calls for.
  std::vector<SymbolPair> functions;
  /// Each top-level `fir.global` whose initial values are to be compared.
  std::vector<SymbolPair> globals;
  const OracleOptions &options;
  InputCache &cache;
  const Target *target = &Target::host();
  /// What Flang made of the test case. Null unless that is Fortran.
  Compilation *compilation = nullptr;
  /// What else listChanges() has found out.
  std::shared_ptr<ModulePair> modules;
};

struct Oracle {
  llvm::StringRef name;
  /// Calls fail(), hold() or undecided() for what it looked at. It may skip a
  /// function that has already failed.
  void (*judge)(const Trial &, Judgement &);
  /// Whether a campaign should save it for programs that show something new.
  bool costly = false;
  /// Whether it is among the default oracles of a pipeline. Null means always.
  bool (*appliesTo)(const Pipeline &) = nullptr;
  /// Judges two outputs of one input together, once each has passed alone. The
  /// judgement is the first one's; it is called in both orders.
  void (*compare)(const Trial &, const Trial &, Judgement &) = nullptr;
  /// Whether it judges the whole program of a Fortran test case. It then runs
  /// last and names the pass at fault itself. Its trial has no output, and no
  /// input if Flang gives none.
  bool judgesProgram = false;

  bool isDefaultFor(const Pipeline &pipeline, Language language) const;
};

/// In the order they run: those of structure, then those of meaning.
llvm::ArrayRef<Oracle> allOracles();

/// Works out what changed, and asks those of `oracles` that judge functions.
void judgeTrial(Trial &trial, llvm::ArrayRef<const Oracle *> oracles,
                Judgement &judgement);

/// Puts `oracle`'s name to the failures that have none yet.
void credit(Judgement &judgement, llvm::StringRef oracle);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_ORACLE_H
