#include "subjects/contracts/BoxedProcedure.h"
#include "flang/Optimizer/Dialect/FIRType.h"

using namespace mlir;

namespace firfuzz {

Type unboxProcedureTypes(ModuleOp module) {
  SmallVector<std::pair<fir::RecordType, fir::RecordType>> records;
  AttrTypeReplacer replacer;
  replacer.addReplacement([](fir::BoxProcType box) { return box.getEleTy(); });
  replacer.addReplacement([&](fir::RecordType record) {
    auto unboxed = fir::RecordType::get(record.getContext(),
                                        record.getName().str() + "UnboxProc");
    if (!unboxed.isFinalized())
      return std::pair<Type, WalkResult>(record, WalkResult::skip());
    records.emplace_back(record, unboxed);
    return std::pair<Type, WalkResult>(unboxed, WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  for (size_t i = 0; i < records.size(); ++i) {
    auto [record, unboxed] = records[i];
    std::vector<std::pair<std::string, Type>> components;
    for (const auto &[name, type] : record.getTypeList())
      components.emplace_back(name, replacer.replace(type));
    if (!llvm::equal(components, unboxed.getTypeList()) ||
        record.isPacked() != unboxed.isPacked())
      return unboxed;
  }
  return nullptr;
}

} // namespace firfuzz
