// Reductions that give short names. A name with a meaning, such as `malloc`,
// stays because the module is not interesting without it.

#include "reducer/mlir/Reductions.h"
#include "reducer/mlir/Retype.h"
#include "flang/Optimizer/Dialect/FIROps.h"

using namespace mlir;

namespace firfuzz {

static bool isShort(StringRef name) {
  return name.drop_while(llvm::isLower).size() + 1 == name.size() &&
         llvm::all_of(name.drop_front(), llvm::isDigit);
}

void renameSymbols(Editor &editor) {
  DenseMap<StringAttr, StringAttr> names;
  // A new name is chosen while the old ones are still taken.
  bool lettersSuffice = llvm::count_if(editor.ops(), symbolOf) <= 10;
  for (Operation *op : editor.ops()) {
    // A type's table is found by the name of the type.
    StringAttr name = symbolOf(op);
    if (name && (!isShort(name) || (lettersSuffice && name.size() > 1)) &&
        !isa<fir::TypeInfoOp>(op) && editor.take())
      names.try_emplace(name, editor.newSymbolName());
  }
  if (names.empty())
    return;
  auto renamed = [&](StringAttr name) { return names.lookup_or(name, name); };
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](SymbolRefAttr reference) {
    auto nested = llvm::map_to_vector(
        reference.getNestedReferences(), [&](FlatSymbolRefAttr part) {
          return FlatSymbolRefAttr::get(renamed(part.getAttr()));
        });
    return std::pair<Attribute, WalkResult>(
        SymbolRefAttr::get(renamed(reference.getRootReference()), nested),
        WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(editor.module);
  for (Operation *op : editor.ops())
    if (StringAttr name = symbolOf(op))
      SymbolTable::setSymbolName(op, renamed(name));
}

void renameVariables(Editor &editor) {
  unsigned count = 0;
  for (Operation *op : editor.ops()) {
    auto name = op->getAttrOfType<StringAttr>("uniq_name");
    if (!name)
      continue;
    std::string replacement = shortName('a', count++);
    if (!isShort(name) && editor.take())
      op->setAttr("uniq_name", StringAttr::get(op->getContext(), replacement));
  }
}

/// Whether no op refers to a field by its name.
static bool hasUnnamedFields(Editor &editor) {
  return llvm::none_of(editor.ops(),
                       llvm::IsaPred<fir::FieldIndexOp, fir::ExtractValueOp,
                                     fir::InsertValueOp>);
}

void renameRecords(Editor &editor) {
  SmallVector<fir::RecordType> records;
  for (Type type : typesIn(editor.module))
    if (isa<fir::RecordType>(type) && !fir::isa_builtin_cptr_type(type))
      records.push_back(cast<fir::RecordType>(type));
  // Records hold each other, so they are renamed together.
  if (llvm::all_of(records,
                   [](auto record) { return isShort(record.getName()); }) ||
      !editor.take())
    return;

  Retyping retyping;
  unsigned count = 0;
  bool renameFields = hasUnnamedFields(editor);
  for (fir::RecordType record : records) {
    RecordPlan &plan = retyping.records[record];
    do
      plan.name = shortName('t', count++);
    while (fir::RecordType::get(record.getContext(), plan.name).isFinalized());
    for (auto [index, field] : llvm::enumerate(record.getTypeList()))
      plan.fields.emplace_back(
          renameFields ? shortName('a', index) : field.first, field.second);
    for (auto table : editor.ops<fir::TypeInfoOp>())
      if (table.getSymName() == record.getName())
        table.setSymName(plan.name);
  }
  if (failed(retype(editor.module, std::move(retyping))))
    editor.abandon();
}

} // namespace firfuzz
