// The table of type kinds. A row names a class and the parameters of its `get`.

#include "oracles/types/Recipe.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;

namespace firfuzz {

namespace {

template <typename T>
constexpr char letterOf = 'n';
template <>
constexpr char letterOf<ArrayRef<int64_t>> = 'a';
template <>
constexpr char letterOf<AffineMapAttr> = 'a';
template <>
constexpr char letterOf<StringRef> = 's';
template <>
constexpr char letterOf<Type> = 't';
template <>
constexpr char letterOf<TypeRange> = 'l';

template <typename T>
T valueOf(MLIRContext *context, const Parameter &parameter) {
  if constexpr (std::is_same_v<T, AffineMapAttr>) {
    bool isLayout =
        !parameter.numbers.empty() && isPermutationVector(parameter.numbers);
    return isLayout ? AffineMapAttr::get(AffineMap::getPermutationMap(
                          parameter.numbers, context))
                    : nullptr;
  } else if constexpr (letterOf<T> == 'a') {
    return parameter.numbers;
  } else if constexpr (letterOf<T> == 's') {
    return parameter.text;
  } else if constexpr (letterOf<T> == 't') {
    return parameter.types.front();
  } else if constexpr (letterOf<T> == 'l') {
    return parameter.types;
  } else {
    return T(parameter.number);
  }
}

/// The parameters as the arguments of a `get`.
template <typename... Arguments>
std::tuple<Arguments...> unpack(MLIRContext *context,
                                const Parameters &parameters) {
  [[maybe_unused]] const Parameter *next = parameters.begin();
  return {valueOf<Arguments>(context, *next++)...};
}

template <typename T, typename Interface>
constexpr bool declares =
    std::is_base_of_v<typename Interface::template Trait<T>, T>;

template <typename T>
StringRef findMislookup(Type type) {
  if (!isa<T>(type) || type.getAbstractType().getName() != T::name)
    return "its own class";
  if (isa<fir::BaseBoxType>(type) != std::is_base_of_v<fir::BaseBoxType, T>)
    return "BaseBoxType";
  if (type.hasTrait<TypeTrait::IsMutable>() !=
      std::is_base_of_v<TypeTrait::IsMutable<T>, T>)
    return "IsMutable";
  if (type.hasTrait<ValueSemantics>() !=
      std::is_base_of_v<ValueSemantics<T>, T>)
    return "ValueSemantics";
  if (isa<FloatType>(type) != declares<T, FloatType>)
    return "FloatType";
  if (isa<ShapedType>(type) != declares<T, ShapedType>)
    return "ShapedType";
  if (isa<VectorElementTypeInterface>(type) !=
      declares<T, VectorElementTypeInterface>)
    return "VectorElementTypeInterface";
  return {};
}

template <typename T>
struct AttachedModel
    : MemRefElementTypeInterface::ExternalModel<AttachedModel<T>, T> {};

template <typename T, typename... Arguments>
TypeKind kind(StringRef moreLetters = {}) {
  using EmitError = TypeKind::EmitError;
  // Some builders take the context, and some find it in an argument.
  constexpr bool takesContext =
      requires(MLIRContext *c, Arguments... a) { T::get(c, a...); };
  TypeKind kind{T::name,
                std::string{letterOf<Arguments>...} + moreLetters.str()};
  kind.get = [](MLIRContext *context, const Parameters &parameters) {
    return std::apply(
        [&](auto... arguments) -> Type {
          if constexpr (takesContext)
            return T::get(context, arguments...);
          else
            return T::get(arguments...);
        },
        unpack<Arguments...>(context, parameters));
  };
  if constexpr (requires(EmitError e, Arguments... a) { T::verify(e, a...); }) {
    kind.verify = [](EmitError emit, MLIRContext *context,
                     const Parameters &parameters) {
      return std::apply(
          [&](auto... arguments) { return T::verify(emit, arguments...); },
          unpack<Arguments...>(context, parameters));
    };
    kind.getChecked = [](EmitError emit, MLIRContext *context,
                         const Parameters &parameters) {
      return std::apply(
          [&](auto... arguments) -> Type {
            if constexpr (takesContext)
              return T::getChecked(emit, context, arguments...);
            else
              return T::getChecked(emit, arguments...);
          },
          unpack<Arguments...>(context, parameters));
    };
  }
  kind.className = llvm::getTypeName<T>();
  kind.parameterTypes = {llvm::getTypeName<Arguments>()...};
  kind.takesContext = takesContext;
  kind.findMislookup = findMislookup<T>;
  if constexpr (!declares<T, MemRefElementTypeInterface>)
    kind.attachInterface = T::template attachInterface<AttachedModel<T>>;
  return kind;
}

} // namespace

ArrayRef<TypeKind> allTypeKinds() {
  static const TypeKind table[] = {
      kind<IntegerType, unsigned, IntegerType::SignednessSemantics>(),
      kind<IndexType>(),
      kind<NoneType>(),
      kind<Float16Type>(),
      kind<BFloat16Type>(),
      kind<Float32Type>(),
      kind<Float64Type>(),
      kind<Float80Type>(),
      kind<Float128Type>(),
      kind<ComplexType, Type>(),
      kind<TupleType, TypeRange>(),
      kind<FunctionType, TypeRange, TypeRange>(),
      kind<fir::BoxCharType, unsigned>(),
      kind<fir::BoxProcType, Type>(),
      kind<fir::BoxType, Type, bool>(),
      kind<fir::CharacterType, unsigned, int64_t>(),
      kind<fir::ClassType, Type, bool>(),
      kind<fir::DummyScopeType>(),
      kind<fir::FieldType>(),
      kind<fir::HeapType, Type>(),
      kind<fir::IntegerType, unsigned>(),
      kind<fir::LenType>(),
      kind<fir::LLVMPointerType, Type>(),
      kind<fir::LogicalType, unsigned>(),
      kind<fir::PointerType, Type>(),
      kind<fir::RecordType, StringRef>(),
      kind<fir::RecordType, StringRef>("nll"),
      kind<fir::ReferenceType, Type, bool>(),
      kind<fir::SequenceType, ArrayRef<int64_t>, Type, AffineMapAttr>(),
      kind<fir::ShapeShiftType, unsigned>(),
      kind<fir::ShapeType, unsigned>(),
      kind<fir::ShiftType, unsigned>(),
      kind<fir::SliceType, unsigned>(),
      kind<fir::TypeDescType, Type>(),
      kind<fir::UnsignedType, unsigned>(),
      kind<fir::VectorType, uint64_t, Type>(),
      kind<fir::VoidType>(),
  };
  return table;
}

} // namespace firfuzz
