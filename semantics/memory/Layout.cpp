#include "semantics/memory/Layout.h"
#include "semantics/Ending.h"
#include "semantics/memory/Cells.h"
#include "semantics/memory/Descriptor.h"
#include "semantics/terms/Float.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "flang/Optimizer/Support/DataLayout.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

/// Far beyond any bound on memory, and small enough that sums do not overflow.
static constexpr uint64_t hugeSize = uint64_t(1) << 40;
/// Types within types. Real ones nest a few deep.
static constexpr unsigned maxNesting = 256;

[[noreturn]] static void reject(Type type) {
  std::string text;
  llvm::raw_string_ostream(text) << type;
  // A derived type of real code prints as kilobytes.
  throw Ending{Ending::Unsupported, "type " + text.substr(0, 60)};
}

bool Layout::holdsOnlyNumbers() const {
  if (kind == Record)
    return !fir::isa_builtin_cptr_type(type) &&
           llvm::all_of(fields, [](const Field &field) {
             return field.layout->holdsOnlyNumbers();
           });
  if (element)
    return !isa<MemRefType, fir::BoxCharType>(type) &&
           element->holdsOnlyNumbers();
  return kind == Integer || kind == Real;
}

Layouts::Layouts(ModuleOp module) : context(module.getContext()) {
  if (module->getRawDictionaryAttrs().empty())
    return;
  if (auto kinds = module->getAttrOfType<StringAttr>("fir.kindmap");
      kinds && !kinds.empty())
    obstacle = "a module with its own kind map";
  if (!module.getDataLayoutSpec()) {
    auto text = module->getAttrOfType<StringAttr>("llvm.data_layout");
    std::optional<llvm::DataLayout> parsed =
        text ? expectedToOptional(llvm::DataLayout::parse(text)) : std::nullopt;
    if (!parsed)
      return;
    module = *(translated = ModuleOp::create(module.getLoc()));
    fir::support::setMLIRDataLayout(module, *parsed);
  }
  target.emplace(module);
  auto order = dyn_cast_or_null<StringAttr>(target->getEndianness());
  isBigEndian = order && order == "big";
  pointerWidth = target->getTypeSizeInBits(LLVM::LLVMPointerType::get(context));
  if (pointerWidth != 32 && pointerWidth != 64)
    obstacle = "a target whose pointers have neither 32 nor 64 bits";
}

const Layout &Layouts::integer(unsigned width) {
  return of(IntegerType::get(context, width));
}

const Layout &Layouts::add(Type type) {
  if (obstacle)
    throw Ending{Ending::Unsupported, obstacle};
  // The parser accepts a record that contains itself.
  thread_local unsigned depth = 0;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (depth > maxNesting)
    reject(type);
  Layout layout = compute(type);
  layout.type = type;
  return *(known[type] = &storage.emplace_back(std::move(layout)));
}

Layout Layouts::scalar(Type type, Layout::Kind kind, unsigned width) {
  if (width == 0 || width > 8 * Cells::widestScalar)
    reject(type);
  Layout layout{.kind = kind, .width = width};
  if (kind == Layout::Pointer) {
    layout.size = layout.alignment = pointerWidth / 8;
    return layout;
  }
  layout.alignment =
      target
          ? target->getTypeABIAlignment(
                type.isIntOrFloat() ? type : IntegerType::get(context, width))
          : std::min<uint64_t>(llvm::PowerOf2Ceil(layout.storeSize()), 16);
  layout.size = llvm::alignTo(layout.storeSize(), layout.alignment);
  layout.padded = layout.size != layout.storeSize();
  return layout;
}

Layout Layouts::record(ArrayRef<Type> fields, bool packed) {
  Layout layout{.kind = Layout::Record};
  auto alignTo = [&](uint64_t alignment) {
    layout.padded |= layout.size % alignment != 0;
    layout.size = llvm::alignTo(layout.size, alignment);
  };
  for (Type type : fields) {
    const Layout &field = of(type);
    if (field.dynamic)
      reject(type);
    if (!packed) {
      alignTo(field.alignment);
      layout.alignment = std::max(layout.alignment, field.alignment);
    }
    layout.fields.push_back({layout.size, &field});
    layout.size = std::min(layout.size + field.size, hugeSize);
    layout.padded |= field.padded;
  }
  alignTo(layout.alignment);
  return layout;
}

/// A negative extent is a dynamic one.
static Layout repeat(Layout::Kind kind, const Layout &element,
                     ArrayRef<int64_t> extents) {
  Layout layout{.kind = kind,
                .dynamic = element.dynamic,
                .padded = element.padded,
                .width = element.width,
                .alignment = element.alignment,
                .format = element.format,
                .element = &element,
                .count = 1};
  for (int64_t extent : extents) {
    layout.dynamic |= extent < 0;
    layout.count = llvm::SaturatingMultiply<uint64_t>(layout.count, extent);
  }
  layout.size =
      std::min(llvm::SaturatingMultiply(layout.count, element.size), hugeSize);
  return layout;
}

Layout Layouts::compute(Type type) {
  auto lanes = [&](const Layout &element, ArrayRef<int64_t> extents) {
    Layout layout = repeat(Layout::Lanes, element, extents);
    // Each lane of each value is a term of its own.
    constexpr uint64_t maxLanes = 1 << 16;
    if (!element.isScalar() || layout.dynamic || layout.count > maxLanes)
      reject(type);
    return layout;
  };
  auto words = [&](int64_t count) { return lanes(integer(64), count); };
  auto vector = [&](Type element, ArrayRef<int64_t> extents) {
    Layout layout = lanes(of(element), extents);
    layout.alignment = llvm::PowerOf2Ceil(std::max<uint64_t>(layout.size, 1));
    layout.padded |= layout.size != layout.alignment;
    layout.size = layout.alignment;
    return layout;
  };

  if (auto integer = dyn_cast<IntegerType>(type))
    return scalar(type, Layout::Integer, integer.getWidth());
  // Only ops without semantics look into a value of an unregistered type.
  if (isa<IndexType, fir::FieldType, fir::DummyScopeType, OpaqueType>(type))
    return scalar(type, Layout::Integer, 64);
  if (fir::isa_ref_type(type) ||
      isa<FunctionType, fir::BoxProcType, fir::TypeDescType,
          LLVM::LLVMPointerType>(type))
    return scalar(type, Layout::Pointer, 64);
  if (auto real = dyn_cast<FloatType>(type);
      real && Float::supports(real.getFloatSemantics())) {
    Layout layout = scalar(type, Layout::Real, real.getWidth());
    layout.format = &real.getFloatSemantics();
    return layout;
  }
  if (auto logical = dyn_cast<fir::LogicalType>(type))
    return scalar(type, Layout::Integer, 8 * logical.getFKind());
  if (auto integer = dyn_cast<fir::IntegerType>(type))
    return scalar(type, Layout::Integer, 8 * integer.getFKind());
  if (auto array = dyn_cast<fir::SequenceType>(type)) {
    Layout layout =
        repeat(Layout::Array, of(array.getEleTy()), array.getShape());
    layout.dynamic |= array.hasUnknownShape();
    return layout;
  }
  if (auto string = dyn_cast<fir::CharacterType>(type))
    return repeat(Layout::Array, integer(8 * string.getFKind()),
                  string.getLen());
  if (auto derived = dyn_cast<fir::RecordType>(type)) {
    auto fields =
        llvm::to_vector(llvm::make_second_range(derived.getTypeList()));
    // Descriptors are laid out for 64 bits, which would show in the size.
    if (pointerWidth < 64 &&
        llvm::any_of(
            fields,
            [](Type field) {
              return isa<fir::BaseBoxType, fir::BoxCharType>(
                  fir::unwrapSequenceType(field));
            }))
      reject(type);
    return record(fields, derived.isPacked());
  }
  if (auto tuple = dyn_cast<TupleType>(type))
    return record(tuple.getTypes(), /*packed=*/false);
  // It may be a descriptor too.
  if (pointerWidth < 64 && isa<LLVM::LLVMStructType>(type))
    reject(type);
  if (auto structure = dyn_cast<LLVM::LLVMStructType>(type);
      structure && !structure.isOpaque())
    return record(structure.getBody(), structure.isPacked());
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return repeat(Layout::Array, of(array.getElementType()),
                  int64_t(array.getNumElements()));
  if (auto box = dyn_cast<fir::BaseBoxType>(type))
    return {.kind = Layout::Descriptor,
            .dynamic = Descriptor::hasDynamicRank(box),
            .size = Descriptor::sizeOf(box),
            .alignment = 8};
  if (auto complex = dyn_cast<ComplexType>(type))
    return lanes(of(complex.getElementType()), 2);
  if (auto shaped = dyn_cast<VectorType>(type))
    return vector(shaped.getElementType(), shaped.getShape());
  if (auto shaped = dyn_cast<fir::VectorType>(type))
    return vector(shaped.getEleTy(), int64_t(shaped.getLen()));
  if (auto tensor = dyn_cast<TensorType>(type)) {
    if (tensor.hasStaticShape())
      return lanes(of(tensor.getElementType()), tensor.getShape());
    // It cannot lie in memory. See Tensors.h.
    Layout layout = lanes(of(tensor.getElementType()), 0);
    layout.dynamic = true;
    return layout;
  }
  if (auto memref = dyn_cast<MemRefType>(type))
    return words(2 + 2 * memref.getRank());
  if (isa<fir::BoxCharType>(type))
    return words(2);
  if (isa<fir::ShapeType, fir::ShiftType>(type))
    return words(fir::getRankOfShapeType(type));
  if (isa<fir::ShapeShiftType>(type))
    return words(2 * fir::getRankOfShapeType(type));
  // What an untyped pointer points to: some bytes.
  if (isa<NoneType>(type))
    return repeat(Layout::Array, integer(8), -1);
  reject(type);
}

} // namespace firfuzz::semantics
