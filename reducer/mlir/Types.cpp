// The reduction of types. Each is led towards one simplest form, so that
// whatever else is left in a reproducer is needed for its failure: a record of
// one `i32` for an aggregate, and a scalar integer for the rest.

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

/// Without `inBytes`, integers stop at the width of the simplest record's.
static void addSimplerNumbers(Type type, bool inBytes,
                              SmallVectorImpl<Type> &simpler) {
  Builder builder(type.getContext());
  // Casts need a second and a third width.
  static constexpr unsigned fromByte[] = {8, 16, 32, 64},
                            fromWord[] = {32, 64, 8, 16};
  SmallVector<Type> series;
  for (unsigned width : inBytes ? fromByte : fromWord)
    series.push_back(builder.getIntegerType(width));
  if (!type.isIntOrIndex())
    series.truncate(1);
  if (isa<FloatType>(type))
    series.append(
        {builder.getF32Type(), builder.getF64Type(), builder.getF16Type()});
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

static SmallVector<Type> simplerThan(Type type, bool inBytes) {
  MLIRContext *context = type.getContext();
  SmallVector<Type> simpler;
  auto record = dyn_cast<fir::RecordType>(type);
  if (isAggregate(type) && !(record && isSimplest(record)))
    simpler.push_back(simplestRecord(context));
  if (!isa<FunctionType, fir::ReferenceType, fir::ShapeType,
           fir::ShapeShiftType, NoneType>(type))
    addSimplerNumbers(type, inBytes, simpler);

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

/// The operands and results of an op that works lane by lane share a shape, so
/// the vectors of one shape can only change together. Returns whether they did.
static bool reshapeVectors(Editor &editor, ArrayRef<Type> types) {
  SmallVector<VectorType> vectors;
  SetVector<ArrayRef<int64_t>> shapes;
  for (Type type : types)
    if (auto vector = dyn_cast<VectorType>(type)) {
      vectors.push_back(vector);
      shapes.insert(vector.getShape());
    }
  for (ArrayRef<int64_t> shape : shapes) {
    SmallVector<SmallVector<int64_t>> smaller = simplerShapes(shape);
    smaller.insert(smaller.begin(), SmallVector<int64_t>());
    for (ArrayRef<int64_t> lanes : smaller) {
      if (!editor.take())
        continue;
      Retyping retyping;
      for (VectorType vector : vectors)
        if (vector.getShape() == shape)
          retyping.types[vector] =
              lanes.empty() ? vector.getElementType()
                            : VectorType::get(lanes, vector.getElementType());
      apply(editor, std::move(retyping));
      return true;
    }
  }
  return false;
}

/// With `toBytes`, a program without aggregates is led to scalars and to `i8`.
static void shrink(Editor &editor, bool toBytes) {
  SetVector<Type> types = typesIn(editor.module);
  toBytes &= llvm::none_of(types, isAggregate);
  if (toBytes && reshapeVectors(editor, types.getArrayRef()))
    return;
  for (Type type : types) {
    for (Type simpler : simplerThan(type, toBytes)) {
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

void shrinkTypes(Editor &editor) { shrink(editor, /*toBytes=*/false); }
void shrinkTypesToBytes(Editor &editor) { shrink(editor, /*toBytes=*/true); }

} // namespace firfuzz
