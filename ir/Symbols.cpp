#include "ir/Symbols.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace firfuzz {

static StringAttr symbolName(Operation *op) {
  return op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
}

std::string nameAround(Operation *op) {
  std::string name;
  for (; op->getParentOp(); op = op->getParentOp()) {
    StringAttr own = symbolName(op);
    if (own && !op->hasTrait<OpTrait::SymbolTable>())
      name = own.str();
    else if (own && !name.empty())
      name = own.str() + "::" + name;
  }
  return name;
}

SmallVector<Operation *> symbolsOf(ModuleOp module) {
  SmallVector<Operation *> symbols;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::SymbolTable>())
      return WalkResult::advance();
    if (symbolName(op))
      symbols.push_back(op);
    return WalkResult::skip();
  });
  return symbols;
}

std::vector<SymbolPair> pairSymbols(ModuleOp before, ModuleOp after) {
  llvm::StringMap<Operation *> remaining;
  for (Operation *symbol : symbolsOf(after))
    remaining[nameAround(symbol)] = symbol;
  std::vector<SymbolPair> pairs;
  for (Operation *symbol : symbolsOf(before)) {
    std::string name = nameAround(symbol);
    Operation *partner = remaining.lookup(name);
    bool isSameKind = partner && partner->getName() == symbol->getName();
    pairs.push_back({std::move(name), symbol, isSameKind ? partner : nullptr});
  }
  return pairs;
}

static bool haveSameProperties(Operation *a, Operation *b) {
  if (a->getName().compareOpProperties(a->getPropertiesStorage(),
                                       b->getPropertiesStorage()))
    return true;
  // The text of an affine sum does not say how it is bracketed.
  auto text = [](Operation *op) {
    return llvm::formatv("{0}", op->getPropertiesAsAttribute()).str();
  };
  return a->getName().getDialectNamespace() == "affine" && text(a) == text(b);
}

// MLIR's own comparison trusts the Commutative trait, which is under test here.
Operation *firstDifference(Operation *first, Operation *second) {
  SmallVector<std::pair<Operation *, Operation *>> ops{{first, second}};
  IRMapping mapping;
  for (size_t i = 0; i < ops.size(); ++i) {
    auto [a, b] = ops[i];
    if (a->getName() != b->getName() ||
        a->getRawDictionaryAttrs() != b->getRawDictionaryAttrs() ||
        !haveSameProperties(a, b) ||
        a->getResultTypes() != b->getResultTypes() ||
        a->getNumRegions() != b->getNumRegions())
      return a;
    mapping.map(a->getResults(), b->getResults());
    for (auto [regionA, regionB] :
         llvm::zip(a->getRegions(), b->getRegions())) {
      if (regionA.getBlocks().size() != regionB.getBlocks().size())
        return a;
      for (auto [blockA, blockB] : llvm::zip(regionA, regionB)) {
        if (blockA.getArgumentTypes() != blockB.getArgumentTypes() ||
            blockA.getOperations().size() != blockB.getOperations().size())
          return a;
        mapping.map(&blockA, &blockB);
        mapping.map(blockA.getArguments(), blockB.getArguments());
        for (auto [childA, childB] : llvm::zip(blockA, blockB))
          ops.emplace_back(&childA, &childB);
      }
    }
  }
  auto corresponds = [&](auto a, auto b) {
    return mapping.lookupOrDefault(a) == b;
  };
  for (auto [a, b] : ops)
    if (!llvm::equal(a->getOperands(), b->getOperands(), corresponds) ||
        !llvm::equal(a->getSuccessors(), b->getSuccessors(), corresponds))
      return a;
  return nullptr;
}

} // namespace firfuzz
