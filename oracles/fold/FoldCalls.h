// Calls a folder on each op of a module's clone, and watches what it does.

#ifndef FIRFUZZ_ORACLES_FOLD_FOLDCALLS_H
#define FIRFUZZ_ORACLES_FOLD_FOLDCALLS_H

#include "oracles/Verdict.h"
#include "subjects/linked/Folder.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

// The causes of those breaches that other oracles may see as well.
constexpr llvm::StringLiteral createsOp = "creates an op";
constexpr llvm::StringLiteral changesAnotherOp = "changes another op";
constexpr llvm::StringLiteral mistypedReplacement =
    "gives a replacement of another type";
constexpr llvm::StringLiteral misplacedReplacement =
    "gives a replacement that does not dominate a use";
constexpr llvm::StringLiteral unrefinedResult =
    "gives a result that does not refine the original";

/// Sees an op just before a fold that succeeds, and may object to it. It fills
/// in the cause and the detail.
using FoldInspector =
    llvm::function_ref<std::optional<Failure>(mlir::Operation *)>;

/// The first breach of the contract by each kind of op in `input`, leaving
/// aside what a fold means. Each fold is applied, so that later ones meet what
/// they would in a pass.
std::vector<Failure> checkFoldCalls(mlir::ModuleOp input, const Folder &folder,
                                    FoldInspector inspect);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FOLD_FOLDCALLS_H
