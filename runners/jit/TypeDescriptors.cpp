#include "runners/jit/TypeDescriptors.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Support/InternalNames.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

/// The types of this module need no descriptors of their own.
static constexpr StringLiteral runtimeModule = "_QM__fortran_type_infoT";

/// Code generation looks these records' fields up by name.
static fir::RecordType recordOf(StringRef field, Type type) {
  auto record = fir::RecordType::get(
      type.getContext(), (runtimeModule + "firfuzz_" + field).str());
  if (!record.isFinalized())
    record.finalize({}, {{field.str(), type}});
  return record;
}

static Value insert(ImplicitLocOpBuilder &builder, Value aggregate, Value value,
                    ArrayRef<int64_t> position) {
  return fir::InsertValueOp::create(builder, aggregate.getType(), aggregate,
                                    value, builder.getIndexArrayAttr(position));
}

/// Leaves the builder in the global's body, and returns a zero of its type.
static Value beginGlobal(ImplicitLocOpBuilder &builder, ModuleOp module,
                         StringRef name, Type type) {
  builder.setInsertionPointToEnd(module.getBody());
  auto global = fir::GlobalOp::create(builder, builder.getLoc(), name,
                                      /*isConstant=*/true,
                                      /*isTarget=*/true, type, StringAttr());
  builder.createBlock(&global.getRegion());
  return fir::ZeroOp::create(builder, type);
}

static SetVector<fir::RecordType> describedRecords(ModuleOp module) {
  SetVector<fir::RecordType> records;
  auto add = [&](Type type) {
    if (auto record =
            dyn_cast<fir::RecordType>(fir::getFortranElementType(type)))
      records.insert(record);
  };
  module.walk([&](Operation *op) {
    if (isa<fir::EmboxOp, fir::ReboxOp>(op)) {
      add(op->getOperand(0).getType());
      add(op->getResult(0).getType());
    } else if (auto info = dyn_cast<fir::TypeInfoOp>(op)) {
      add(info.getType());
    } else if (auto description = dyn_cast<fir::TypeDescOp>(op)) {
      add(description.getInType());
    }
  });
  return records;
}

void addTypeDescriptors(ModuleOp module) {
  ImplicitLocOpBuilder builder(module.getLoc(), module.getContext());
  Type binding = recordOf("proc", recordOf("__address", builder.getI64Type()));
  Type bindings =
      fir::BoxType::get(fir::PointerType::get(fir::SequenceType::get(
          {fir::SequenceType::getUnknownExtent()}, binding)));

  fir::RecordType descriptorType = recordOf("binding", bindings);
  SetVector<fir::RecordType> records = describedRecords(module);
  SymbolTable symbols(module);
  // A dispatch takes the layout of a descriptor from here.
  std::string layoutName = (runtimeModule + "derivedtype").str();
  if (!records.empty() && !symbols.lookup(layoutName)) {
    builder.setInsertionPointToEnd(module.getBody());
    fir::TypeInfoOp::create(builder, descriptorType, fir::RecordType())
        .setSymName(layoutName);
  }
  for (fir::RecordType record : records) {
    std::string name =
        fir::NameUniquer::getTypeDescriptorName(record.getName());
    if (name.empty() || symbols.lookup(name))
      continue;
    SmallVector<fir::DTEntryOp> entries;
    if (auto info = symbols.lookup<fir::TypeInfoOp>(record.getName()))
      llvm::append_range(entries,
                         info.getDispatchTable().getOps<fir::DTEntryOp>());
    int64_t count = entries.size();
    std::string tableName = "firfuzz.bindings." + record.getName().str();
    Value table = beginGlobal(builder, module, tableName,
                              fir::SequenceType::get({count}, binding));
    for (auto [index, entry] : llvm::enumerate(entries)) {
      auto procedure = module.lookupSymbol<func::FuncOp>(entry.getProc());
      if (!procedure)
        continue;
      Value address = fir::AddrOfOp::create(
          builder, procedure.getFunctionType(), entry.getProc());
      table =
          insert(builder, table,
                 fir::ConvertOp::create(builder, builder.getI64Type(), address),
                 {int64_t(index), 0, 0});
    }
    fir::HasValueOp::create(builder, table);

    Value descriptor = beginGlobal(builder, module, name, descriptorType);
    Value first = fir::AddrOfOp::create(
        builder, fir::ReferenceType::get(table.getType()),
        SymbolRefAttr::get(builder.getStringAttr(tableName)));
    Value shape = fir::ShapeOp::create(
        builder, ValueRange(arith::ConstantIndexOp::create(builder, count)));
    Value box = fir::EmboxOp::create(builder, bindings, first, shape);
    fir::HasValueOp::create(builder, insert(builder, descriptor, box, 0));
  }
}

} // namespace firfuzz
