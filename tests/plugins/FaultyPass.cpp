// Makes one pass of a real Flang faulty. Preloaded into that Flang, it edits
// one op right after the pass has run, before the module is dumped or goes on.
//
// The variable FAULT holds `PASS FUNCTION OP[#N] EDIT [ARGUMENT...]`. The op is
// the Nth of that name, from 0, in the function whose name ends in FUNCTION. It
// is edited the first time that the pass leaves it there.

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"
#include <dlfcn.h>
#include <map>

using namespace mlir;

namespace {

using Words = ArrayRef<StringRef>;

unsigned numberOf(StringRef word) {
  unsigned number = 0;
  (void)llvm::to_integer(word, number);
  return number;
}

/// The op that `OP[#N]` names in `function`, or null.
Operation *findIn(Operation *function, StringRef place) {
  auto [name, number] = place.split('#');
  SmallVector<Operation *> ops;
  function->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getName().getStringRef() == name)
      ops.push_back(op);
  });
  return numberOf(number) < ops.size() ? ops[numberOf(number)] : nullptr;
}

Operation *findNear(Operation *op, StringRef place) {
  return findIn(op->getParentOfType<FunctionOpInterface>(), place);
}

Attribute attributeOf(Operation *op, Words words) {
  return parseAttribute(llvm::join(words, " "), op->getContext());
}

const std::map<StringRef, void (*)(Operation *, Words)> edits{
    {"erase", [](Operation *op, Words) { op->erase(); }},
    {"crash", [](Operation *, Words) { std::abort(); }},
    // swap I J: exchanges two operands.
    {"swap",
     [](Operation *op, Words words) {
       Value first = op->getOperand(numberOf(words[0]));
       op->setOperand(numberOf(words[0]), op->getOperand(numberOf(words[1])));
       op->setOperand(numberOf(words[1]), first);
     }},
    // add I N: adds N to an operand.
    {"add",
     [](Operation *op, Words words) {
       OpBuilder builder(op);
       OpOperand &operand = op->getOpOperand(numberOf(words[0]));
       Type type = operand.get().getType();
       auto make = [&](StringRef name, ValueRange operands,
                       ArrayRef<NamedAttribute> attributes) {
         return builder
             .create(op->getLoc(), builder.getStringAttr(name), operands, type,
                     attributes)
             ->getResult(0);
       };
       Value amount = make(
           "arith.constant", {},
           builder.getNamedAttr("value", builder.getIntegerAttr(
                                             type, std::stoi(words[1].str()))));
       operand.set(make("arith.addi", {operand.get(), amount}, {}));
     }},
    // become NAME: turns it into another op, with the same operands.
    {"become",
     [](Operation *op, Words words) {
       OpBuilder builder(op);
       op->replaceAllUsesWith(
           builder.create(op->getLoc(), builder.getStringAttr(words[0]),
                          op->getOperands(), op->getResultTypes()));
       op->erase();
     }},
    // merge OP: takes it for the same as an earlier op.
    {"merge",
     [](Operation *op, Words words) {
       op->replaceAllUsesWith(findNear(op, words[0]));
       op->erase();
     }},
    // before OP: moves it there.
    {"before", [](Operation *op,
                  Words words) { op->moveBefore(findNear(op, words[0])); }},
    // set NAME VALUE: gives it an attribute.
    {"set",
     [](Operation *op, Words words) {
       op->setAttr(words[0], attributeOf(op, words.drop_front()));
     }},
    // property NAME VALUE: the same, where that is no attribute.
    {"property",
     [](Operation *op, Words words) {
       NamedAttribute value(words[0], attributeOf(op, words.drop_front()));
       (void)op->setPropertiesFromAttribute(
           DictionaryAttr::get(op->getContext(), value),
           [&] { return op->emitError(); });
     }},
    // copy NAME OP: gives it the attribute of another op.
    {"copy",
     [](Operation *op, Words words) {
       op->setAttr(words[0], findNear(op, words[1])->getAttr(words[0]));
     }},
    // promise I NAME: gives an argument of a function a unit attribute.
    {"promise",
     [](Operation *op, Words words) {
       cast<FunctionOpInterface>(op).setArgAttr(
           numberOf(words[0]), words[1], UnitAttr::get(op->getContext()));
     }},
};

struct Planter : PassInstrumentation {
  void runAfterPass(Pass *pass, Operation *root) override {
    static bool isPlanted = false;
    SmallVector<StringRef> words;
    const char *fault = std::getenv("FAULT");
    llvm::SplitString(fault ? fault : "", words);
    if (isPlanted || words.size() < 4 || pass->getArgument() != words[0])
      return;
    Operation *victim = nullptr;
    root->walk([&](FunctionOpInterface function) {
      if (function.getName().ends_with(words[1]))
        victim = findIn(function, words[2]);
    });
    if ((isPlanted = victim))
      edits.at(words[3])(victim, Words(words).drop_front(4));
  }
};

} // namespace

/// Flang calls this for each pipeline. What is added last runs first after a
/// pass, and so before the printer.
LogicalResult mlir::applyPassManagerCLOptions(PassManager &manager) {
  auto *real = reinterpret_cast<decltype(&applyPassManagerCLOptions)>(dlsym(
      RTLD_NEXT, "_ZN4mlir25applyPassManagerCLOptionsERNS_11PassManagerE"));
  LogicalResult result = real(manager);
  manager.addInstrumentation(std::make_unique<Planter>());
  return result;
}
