// Reductions that drop attributes, or put them back to their defaults.

#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace firfuzz {

/// Without these an op is invalid, or means something else in a way that no
/// verifier sees.
static bool isEssential(StringRef name) {
  return llvm::is_contained({"sym_name", "function_type", "value", "callee",
                             "predicate", "in_type", "baseType", "symbol",
                             "field_indices", "pass_arg_pos",
                             "operandSegmentSizes"},
                            name);
}

static SmallVector<StringAttr> droppableNames(Operation *op) {
  SmallVector<StringAttr> names;
  for (NamedAttribute attribute : op->getAttrDictionary())
    if (!isEssential(attribute.getName()))
      names.push_back(attribute.getName());
  return names;
}

static void dropAttribute(Operation *op, StringAttr name) {
  if (op->removeDiscardableAttr(name) || !op->getParentOp())
    return;
  // Only a new op gets the default values of its properties.
  NamedAttrList attributes(op->getAttrDictionary());
  if (!attributes.erase(name))
    return;
  Operation *copy = Operation::create(
      op->getLoc(), op->getName(), op->getResultTypes(), op->getOperands(),
      std::move(attributes), nullptr, op->getSuccessors(), op->getNumRegions());
  for (auto [to, from] : llvm::zip(copy->getRegions(), op->getRegions()))
    to.takeBody(from);
  OpBuilder(op).insert(copy);
  op->replaceAllUsesWith(copy);
  op->erase();
}

static SmallVector<Operation *> opsAndModule(Editor &editor) {
  SmallVector<Operation *> ops = editor.ops();
  ops.push_back(editor.module);
  return ops;
}

/// A function and its calls have to lose BIND(C) together.
static StringRef groupOf(StringRef name) {
  return name == fir::getFortranProcedureFlagsAttrName() ? "procedure_attrs"
                                                         : name;
}

void dropAttributesByName(Editor &editor) {
  llvm::SetVector<StringRef> groups;
  for (Operation *op : opsAndModule(editor))
    for (StringAttr name : droppableNames(op))
      groups.insert(groupOf(name));
  for (StringRef group : groups) {
    if (!editor.take())
      continue;
    for (Operation *op : opsAndModule(editor)) {
      SmallVector<StringAttr> names = droppableNames(op);
      auto *name = llvm::find_if(
          names, [&](StringAttr name) { return groupOf(name) == group; });
      if (name != names.end())
        dropAttribute(op, *name);
    }
  }
}

/// Drops one attribute of one argument or result. Returns whether it did.
static bool dropEntry(Editor &editor, Operation *op, StringRef list) {
  auto entries = op->getAttrOfType<ArrayAttr>(list);
  if (!entries)
    return false;
  for (auto [index, entry] : llvm::enumerate(entries)) {
    auto dictionary = dyn_cast<DictionaryAttr>(entry);
    for (NamedAttribute attribute :
         dictionary ? dictionary.getValue() : ArrayRef<NamedAttribute>()) {
      if (!editor.take())
        continue;
      NamedAttrList rest(dictionary);
      rest.erase(attribute.getName());
      SmallVector<Attribute> changed(entries.getValue());
      changed[index] = rest.getDictionary(op->getContext());
      op->setAttr(list, ArrayAttr::get(op->getContext(), changed));
      return true;
    }
  }
  return false;
}

void dropAttributes(Editor &editor) {
  for (Operation *op : opsAndModule(editor)) {
    for (StringAttr name : droppableNames(op))
      if (editor.take())
        return dropAttribute(op, name);
    if (dropEntry(editor, op, "arg_attrs") ||
        dropEntry(editor, op, "res_attrs"))
      return;
  }
}

} // namespace firfuzz
