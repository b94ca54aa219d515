// The reduction of types. Each is led towards one simplest form, a record of
// one `i32` for an aggregate and `i32` for the rest, so that whatever else is
// left in a reproducer is needed for its failure.

#include "ir/Storage.h"
#include "reducer/mlir/Reductions.h"
#include "reducer/mlir/Retype.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace firfuzz {

static Type simplestRecord(MLIRContext *context) {
  auto record = fir::RecordType::get(context, "firfuzz.simplest");
  if (!record.isFinalized())
    record.finalize({}, {{"a", IntegerType::get(context, 32)}});
  return record;
}

static bool isSimplest(fir::RecordType record) {
  return record.getNumFields() == 1 &&
         record.getType(0).isSignlessInteger(32) && !record.isPacked() &&
         !record.getNumLenParams();
}

static void addSimplerNumbers(Type type, SmallVectorImpl<Type> &simpler) {
  Builder builder(type.getContext());
  // Casts need a second and a third width, and overflow is plainest in a byte.
  SmallVector<Type> series = {builder.getI32Type()};
  if (isa<FloatType>(type))
    series.append(
        {builder.getF32Type(), builder.getF64Type(), builder.getF16Type()});
  else if (type.isIntOrIndex())
    series.append(
        {builder.getI64Type(), builder.getI8Type(), builder.getI16Type()});
  simpler.append(series.begin(), llvm::find(series, type));
}

/// Fewer dimensions, then extents of 1 and of 2.
static SmallVector<SmallVector<int64_t>>
simplerShapes(ArrayRef<int64_t> shape) {
  SmallVector<SmallVector<int64_t>> shapes;
  if (shape.size() > 1) {
    shapes.emplace_back(shape.drop_back());
    shapes.emplace_back(shape.drop_front());
  }
  for (auto [dimension, extent] : llvm::enumerate(shape)) {
    for (int64_t small = 1; small <= 2 && small != extent; ++small) {
      shapes.emplace_back(shape);
      shapes.back()[dimension] = small;
    }
  }
  return shapes;
}

static SmallVector<Type> simplerThan(Type type) {
  MLIRContext *context = type.getContext();
  SmallVector<Type> simpler;
  auto record = dyn_cast<fir::RecordType>(type);
  if (isAggregate(type) && !(record && isSimplest(record)))
    simpler.push_back(simplestRecord(context));
  if (!isa<FunctionType, fir::ReferenceType, fir::ShapeType,
           fir::ShapeShiftType, NoneType>(type))
    addSimplerNumbers(type, simpler);

  llvm::TypeSwitch<Type>(type)
      .Case([&](fir::SequenceType array) {
        for (ArrayRef<int64_t> shape : simplerShapes(array.getShape()))
          simpler.push_back(fir::SequenceType::get(shape, array.getEleTy()));
      })
      .Case([&](VectorType vector) {
        simpler.push_back(vector.getElementType());
        for (ArrayRef<int64_t> shape : simplerShapes(vector.getShape()))
          simpler.push_back(VectorType::get(shape, vector.getElementType()));
      })
      .Case([&](fir::CharacterType text) {
        if (text.getFKind() != 1)
          simpler.push_back(fir::CharacterType::get(context, 1, text.getLen()));
        if (text.getLen() != 1)
          simpler.push_back(
              fir::CharacterType::get(context, text.getFKind(), 1));
      })
      .Case([&](fir::BaseBoxType box) {
        Type element = fir::unwrapRefType(box.getEleTy());
        if (element != box.getEleTy())
          simpler.push_back(fir::BoxType::get(element));
        if (isa<fir::ClassType>(box) || box.isVolatile())
          simpler.push_back(fir::BoxType::get(box.getEleTy()));
      })
      .Case<fir::HeapType, fir::PointerType>([&](auto pointer) {
        simpler.push_back(fir::ReferenceType::get(pointer.getEleTy()));
      })
      .Case([&](fir::ReferenceType reference) {
        if (reference.isVolatile())
          simpler.push_back(fir::ReferenceType::get(reference.getEleTy()));
      });
  return simpler;
}

/// Plans a copy of each record that holds `changed`. The names of the copies
/// depend on `change`, which must tell this change from every other.
static Retyping planHolders(ArrayRef<Type> types, Type changed,
                            const std::string &change) {
  Retyping retyping;
  for (Type type : types) {
    auto record = dyn_cast<fir::RecordType>(type);
    SetVector<Type> parts;
    if (record)
      collectTypes(record, parts);
    if (!parts.contains(changed))
      continue;
    uint64_t hash = llvm::xxh3_64bits(record.getName().str() + change);
    retyping.records[record] = {"firfuzz.T" + llvm::utohexstr(hash),
                                llvm::to_vector(record.getTypeList())};
  }
  return retyping;
}

static void apply(Editor &editor, Retyping retyping) {
  if (failed(retype(editor.module, std::move(retyping))))
    editor.abandon();
}

/// Drops fields by halves, then quarters, and so on. Returns whether it did.
static bool dropFields(Editor &editor, ArrayRef<Type> types,
                       fir::RecordType record) {
  size_t fields = record.getNumFields();
  for (size_t size = fields / 2; size; size /= 2) {
    for (size_t begin = 0; begin < fields; begin += size) {
      if (!editor.take())
        continue;
      Retyping retyping = planHolders(
          types, record,
          llvm::formatv(" {0} {1} {2}", record.getName(), begin, size));
      auto &kept = retyping.records[record].fields;
      kept.erase(kept.begin() + begin,
                 kept.begin() + std::min(begin + size, fields));
      apply(editor, std::move(retyping));
      return true;
    }
  }
  return false;
}

void shrinkTypes(Editor &editor) {
  SetVector<Type> types = typesIn(editor.module);
  for (Type type : types) {
    for (Type simpler : simplerThan(type)) {
      if (!editor.take())
        continue;
      Retyping retyping = planHolders(types.getArrayRef(), type,
                                      llvm::formatv(" {0} {1}", type, simpler));
      retyping.types[type] = simpler;
      return apply(editor, std::move(retyping));
    }
    auto record = dyn_cast<fir::RecordType>(type);
    if (record && dropFields(editor, types.getArrayRef(), record))
      return;
  }
}

} // namespace firfuzz
