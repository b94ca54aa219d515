// A program is the same after cloning, and after printing and parsing.

#include "ir/Symbols.h"
#include "oracles/Check.h"
#include "oracles/types/Laws.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

constexpr Law cloned{"a clone is a deep copy", "mlir/IR/Operation.h"};
constexpr Law reread{"valid IR round-trips perfectly (verifyRoundtrip)",
                     "mlir/Tools/mlir-opt/MlirOptMain.h"};

constexpr Law rereadCustom{reread.promise, reread.header,
                           FailureMode::CustomForm};

static std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  op->print(
      stream,
      OpPrintingFlags().printGenericOpForm().skipRegions().useLocalScope());
  return text;
}

/// A parser that stops short of the `#1` of `%0#1` misses whatever comes next
/// in its op's syntax, so its message does not name the cause.
static std::string causeOf(const FirstError &error, StringRef text) {
  auto place = dyn_cast_if_present<FileLineColLoc>(error.location);
  if (place && StringRef(error.message).starts_with("expected")) {
    for (unsigned line = 1; line < place.getLine(); ++line)
      text = text.split('\n').second;
    text = text.substr(place.getColumn() - 1);
    if (text.consume_front("#") && !text.empty() && llvm::isDigit(text.front()))
      return "the parser stops at a result number";
  }
  return causeOfMessage(error.message);
}

/// Returns whether the copy that `make` makes is right. It may leave the text
/// that it has parsed in its argument.
static bool checkCopy(ModuleOp module, Judgement &judgement, const Law &law,
                      StringRef means,
                      function_ref<OwningOpRef<ModuleOp>(std::string &)> make) {
  FirstError error(module.getContext());
  OwningOpRef<ModuleOp> copy;
  std::string text;
  if (auto crash = guarded([&] { copy = make(text); }))
    error.message = crash->cause;
  if (!copy) {
    breach(judgement, law, "",
           means + " cannot be read back: " + causeOf(error, text),
           error.message);
    return false;
  }
  Operation *changed = firstDifference(module, *copy);
  // A custom form may leave out what is a default, as a lower bound of zero.
  if (changed && law.mode == FailureMode::CustomForm &&
      cantFail(validate(module, *copy, {.oracles = {"interpret"}}))
          .failures.empty())
    judgement.note(means + " changes " + changed->getName().getStringRef());
  else if (changed)
    breach(judgement, law, nameAround(changed),
           means + " changes " + changed->getName().getStringRef(),
           "before: " + genericText(changed) +
               "\nafter:  " + genericText(firstDifference(*copy, module)));
  return !changed;
}

/// The parser simplifies affine expressions, which keeps their meaning. So a
/// program is compared in the form that it has settled in.
static void settleAffineAttributes(ModuleOp module) {
  module.walk([](Operation *op) {
    for (NamedAttribute named : op->getAttrDictionary()) {
      Attribute value = named.getValue(), former;
      if (!isa<AffineMapAttr, IntegerSetAttr>(value))
        continue;
      while (value && value != former)
        former = std::exchange(value,
                               parseAttribute(llvm::formatv("{0}", value).str(),
                                              op->getContext()));
      op->setAttr(named.getName(), former);
    }
  });
}

void checkCopies(ModuleOp original, Judgement &judgement) {
  checkCopy(original, judgement, cloned, "cloning",
            [&](std::string &) { return OwningOpRef(original.clone()); });
  OwningOpRef<ModuleOp> settled = original.clone();
  ModuleOp module = *settled;
  settleAffineAttributes(module);
  auto through = [&](const Law &law, StringRef form,
                     function_ref<void(raw_ostream &)> write) {
    return checkCopy(module, judgement, law, form, [&](std::string &bytes) {
      llvm::raw_string_ostream stream(bytes);
      write(stream);
      return parseSourceString<ModuleOp>(bytes, module.getContext());
    });
  };
  // What the generic form loses, as of a type, the others lose for one cause.
  if (!through(reread, "the generic form", [&](raw_ostream &stream) {
        module.print(stream, OpPrintingFlags().printGenericOpForm());
      }))
    return;
  through(rereadCustom, "the custom form",
          [&](raw_ostream &stream) { module.print(stream); });
  through(reread, "bytecode", [&](raw_ostream &stream) {
    (void)writeBytecodeToFile(module, stream);
  });
}

} // namespace firfuzz
