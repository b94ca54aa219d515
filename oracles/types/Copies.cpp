// A program is the same after cloning, and after printing and parsing.

#include "oracles/Diagnostics.h"
#include "oracles/Guard.h"
#include "oracles/Symbols.h"
#include "oracles/types/Laws.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace firfuzz {

constexpr Law cloned{"a clone is a deep copy", "mlir/IR/Operation.h"};
constexpr Law reread{"valid IR round-trips perfectly (verifyRoundtrip)",
                     "mlir/Tools/mlir-opt/MlirOptMain.h"};

static std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  op->print(
      stream,
      OpPrintingFlags().printGenericOpForm().skipRegions().useLocalScope());
  return text;
}

/// Returns whether the copy that `make` makes is right.
static bool checkCopy(ModuleOp module, Judgement &judgement, const Law &law,
                      StringRef means,
                      function_ref<OwningOpRef<ModuleOp>()> make) {
  FirstError error(module.getContext());
  OwningOpRef<ModuleOp> copy;
  if (auto crash = guarded([&] { copy = make(); }))
    error.message = crash->cause;
  if (!copy) {
    breach(judgement, law, "",
           means + " cannot be read back: " + causeOfMessage(error.message),
           error.message);
    return false;
  }
  Operation *changed = firstDifference(module, *copy);
  if (changed)
    breach(judgement, law, nameAround(changed),
           means + " changes " + changed->getName().getStringRef(),
           "before: " + genericText(changed) +
               "\nafter:  " + genericText(firstDifference(*copy, module)));
  return !changed;
}

void checkCopies(ModuleOp module, Judgement &judgement) {
  checkCopy(module, judgement, cloned, "cloning",
            [&] { return OwningOpRef(module.clone()); });
  auto through = [&](StringRef form, function_ref<void(raw_ostream &)> write) {
    return checkCopy(module, judgement, reread, form, [&] {
      std::string bytes;
      llvm::raw_string_ostream stream(bytes);
      write(stream);
      return parseSourceString<ModuleOp>(bytes, module.getContext());
    });
  };
  // What the generic form loses, as of a type, the others lose for one cause.
  if (!through("the generic form", [&](raw_ostream &stream) {
        module.print(stream, OpPrintingFlags().printGenericOpForm());
      }))
    return;
  through("the custom form",
          [&](raw_ostream &stream) { module.print(stream); });
  through("bytecode", [&](raw_ostream &stream) {
    (void)writeBytecodeToFile(module, stream);
  });
}

} // namespace firfuzz
