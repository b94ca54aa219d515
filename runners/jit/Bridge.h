// Adds to a module the FIR through which this process calls its functions and
// answers its external calls. Flang lowers that too, so no calling convention
// is written down here: values pass through slots in the sandbox's frame.

#ifndef FIRFUZZ_RUNNERS_JIT_BRIDGE_H
#define FIRFUZZ_RUNNERS_JIT_BRIDGE_H

#include "semantics/memory/Layout.h"
#include "mlir/IR/BuiltinOps.h"
#include <deque>

namespace firfuzz {

/// Where a value lies in the frame, laid out as in memory. For a descriptor,
/// its address lies there.
struct Slot {
  mlir::Type type;
  uint8_t *address;
};

struct CallSlots {
  mlir::StringAttr function;
  llvm::SmallVector<Slot, 4> arguments, results;
};

struct Bridge {
  /// How the names of what is added begin.
  static constexpr llvm::StringLiteral prefix = "firfuzz.";
  static constexpr llvm::StringLiteral entrancePrefix = "firfuzz.enter.";
  /// The functions and globals whose addresses a run may need.
  std::vector<mlir::StringAttr> symbols;

  /// By function: how to call it, and the symbol of the code that does so.
  llvm::DenseMap<mlir::StringAttr, std::pair<CallSlots, mlir::StringAttr>>
      entrances;
  /// Declarations. Each now calls `answer` with its address here.
  std::deque<CallSlots> exits;

  /// A function that needs threads or a device, or whose signature has no
  /// slots, gets no entrance, and as an exit has no name.
  static std::shared_ptr<const Bridge>
  build(mlir::ModuleOp module, llvm::ArrayRef<mlir::StringAttr> functions,
        void (*answer)(const CallSlots *exit));
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_BRIDGE_H
