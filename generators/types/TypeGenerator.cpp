#include "generators/types/TypeGenerator.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <numeric>

using namespace mlir;

namespace firfuzz {

namespace {

/// A type and how to make it. An illegal type has only the recipe.
struct Sample {
  Type type;
  ArrayAttr recipe;
};
using Samples = SmallVector<Sample, 4>;
using Numbers = SmallVector<int64_t, 4>;
/// The order of an array's dimensions in memory. Empty is the default.
struct Layout {
  Numbers order;
};

/// Four levels reach `ref<box<heap<array<T>>>>`, and keep types readable.
constexpr unsigned maxDepth = 4;

class TypeDrawer {
public:
  /// With `isSmall`, a value of the type fits in memory.
  TypeDrawer(MLIRContext &context, Choices &choices, bool isSmall = false)
      : b(&context), choices(choices), isSmall(isSmall) {}

  Sample any();
  /// Legal, so that it can be part of another.
  Sample part();
  Samples parts(unsigned most);
  Sample array();
  Sample record();
  int64_t count() {
    if (isSmall)
      return choices.pick<int64_t>({1, 2, 3, 0});
    return choices.pick<int64_t>({1, 2, 3, 4, 0, 7, 15, 1 << 16, 1LL << 33});
  }
  int64_t extent() { return choices.oneIn(3) ? ShapedType::kDynamic : count(); }
  unsigned rank() { return choices.pick({1, 2, 3, 7, 15}); }

  template <typename T, typename... Parameters>
  Sample make(const Parameters &...parameters) {
    Sample sample{{}, recipe(T::name, parameters...)};
    ScopedDiagnosticHandler silence(b.getContext(), [](Diagnostic &) {});
    auto emit = [&] { return emitError(b.getUnknownLoc()); };
    if constexpr (requires { T::verify(emit, valueOf(parameters)...); })
      if (failed(T::verify(emit, valueOf(parameters)...)))
        return sample;
    if constexpr (requires { T::get(b.getContext(), valueOf(parameters)...); })
      sample.type = T::get(b.getContext(), valueOf(parameters)...);
    else
      sample.type = T::get(valueOf(parameters)...);
    return sample;
  }

  template <typename... Parameters>
  ArrayAttr recipe(StringRef kind, const Parameters &...parameters) {
    return b.getArrayAttr({b.getStringAttr(kind), spell(parameters)...});
  }

  Builder b;
  Choices &choices;

private:
  Sample define(StringRef name, bool packed, const Samples &lengths,
                const Samples &fields);

  Attribute spell(int64_t number) { return b.getI64IntegerAttr(number); }
  Attribute spell(StringRef text) { return b.getStringAttr(text); }
  Attribute spell(const Numbers &numbers) {
    return b.getDenseI64ArrayAttr(numbers);
  }
  Attribute spell(const Layout &layout) { return spell(layout.order); }
  Attribute spell(const Sample &sample) { return sample.recipe; }
  Attribute spell(const Samples &samples) {
    return b.getArrayAttr(llvm::map_to_vector(
        samples, [&](const Sample &s) { return spell(s); }));
  }

  const auto &valueOf(const auto &plain) { return plain; }
  Type valueOf(const Sample &sample) { return sample.type; }
  SmallVector<Type> valueOf(const Samples &samples) {
    return llvm::map_to_vector(samples, [](const Sample &s) { return s.type; });
  }
  AffineMapAttr valueOf(const Layout &layout) {
    return layout.order.empty()
               ? nullptr
               : AffineMapAttr::get(AffineMap::getPermutationMap(
                     layout.order, b.getContext()));
  }

  bool isSmall;
  unsigned depth = 0;
};

struct Kind {
  StringRef name;
  Sample (*draw)(TypeDrawer &);
};

template <typename T>
constexpr Kind plain{T::name, [](TypeDrawer &d) { return d.make<T>(); }};
template <typename T>
constexpr Kind ranked{T::name,
                      [](TypeDrawer &d) { return d.make<T>(d.rank()); }};
template <typename T, unsigned... FortranKinds>
constexpr Kind kinded{T::name, [](TypeDrawer &d) {
                        return d.make<T>(d.choices.pick({FortranKinds...}));
                      }};
template <typename T>
constexpr Kind wrapper{T::name,
                       [](TypeDrawer &d) { return d.make<T>(d.part()); }};
template <typename T>
constexpr Kind maybeVolatile{T::name, [](TypeDrawer &d) {
                               Sample element = d.part();
                               return d.make<T>(element, d.choices.oneIn(4));
                             }};
/// Declared, but building one ends the process, so only the oracle may.
template <typename T, unsigned... Parameters>
constexpr Kind unregistered{
    T::name,
    [](TypeDrawer &d) { return Sample{{}, d.recipe(T::name, Parameters...)}; }};

Sample drawFunction(TypeDrawer &d) {
  Samples inputs = d.parts(2);
  return d.make<FunctionType>(inputs, d.parts(2));
}

constexpr Kind leaves[] = {
    {IntegerType::name,
     [](TypeDrawer &d) {
       unsigned width = d.choices.pick({32, 64, 8, 16, 1, 128});
       return d.make<IntegerType>(
           width, d.choices.pick({IntegerType::Signless, IntegerType::Signless,
                                  IntegerType::Unsigned, IntegerType::Signed}));
     }},
    {fir::CharacterType::name,
     [](TypeDrawer &d) {
       unsigned kind = d.choices.pick({1, 2, 4});
       return d.make<fir::CharacterType>(kind, d.extent());
     }},
    plain<Float32Type>,
    plain<Float64Type>,
    plain<Float16Type>,
    plain<BFloat16Type>,
    plain<Float80Type>,
    plain<Float128Type>,
    plain<IndexType>,
    plain<NoneType>,
    kinded<fir::LogicalType, 4, 1, 2, 8>,
    kinded<fir::IntegerType, 4, 1, 2, 8, 16>,
    kinded<fir::BoxCharType, 1, 2, 4>,
    ranked<fir::ShapeType>,
    ranked<fir::ShapeShiftType>,
    ranked<fir::ShiftType>,
    ranked<fir::SliceType>,
    plain<fir::FieldType>,
    plain<fir::LenType>,
    plain<fir::DummyScopeType>,
    unregistered<fir::UnsignedType, 4>,
    unregistered<fir::VoidType>,
};

constexpr Kind composites[] = {
    maybeVolatile<fir::ReferenceType>,
    maybeVolatile<fir::BoxType>,
    maybeVolatile<fir::ClassType>,
    wrapper<fir::PointerType>,
    wrapper<fir::HeapType>,
    wrapper<fir::LLVMPointerType>,
    wrapper<fir::TypeDescType>,
    wrapper<ComplexType>,
    {fir::BoxProcType::name,
     [](TypeDrawer &d) {
       return d.make<fir::BoxProcType>(d.choices.flip() ? d.part()
                                                        : drawFunction(d));
     }},
    {fir::SequenceType::name, [](TypeDrawer &d) { return d.array(); }},
    {fir::RecordType::name, [](TypeDrawer &d) { return d.record(); }},
    {fir::VectorType::name,
     [](TypeDrawer &d) {
       uint64_t lanes = d.choices.pick({4, 1, 2, 16, 256});
       return d.make<fir::VectorType>(lanes, d.part());
     }},
    {TupleType::name,
     [](TypeDrawer &d) { return d.make<TupleType>(d.parts(3)); }},
    {FunctionType::name, drawFunction},
};

} // namespace

Sample TypeDrawer::any() {
  ++depth;
  bool nests = depth <= maxDepth && choices.below(4) >= (depth > 1 ? 2 : 1);
  Sample sample =
      (nests ? choices.pick(composites) : choices.pick(leaves)).draw(*this);
  --depth;
  return sample;
}

Sample TypeDrawer::part() {
  // This ends, since exhausted bytes give an integer.
  for (;;)
    if (Sample sample = any(); sample.type)
      return sample;
}

Samples TypeDrawer::parts(unsigned most) {
  Samples samples(choices.below(most + 1));
  for (Sample &sample : samples)
    sample = part();
  return samples;
}

Sample TypeDrawer::array() {
  // No extents at all is an unknown rank.
  Numbers shape(choices.pick({1, 2, 3, 0, 1, isSmall ? 2 : 15}));
  for (int64_t &size : shape)
    size = extent();
  Layout layout;
  if (!shape.empty() && choices.oneIn(6)) {
    layout.order.resize(shape.size());
    std::iota(layout.order.begin(), layout.order.end(), 0);
    std::swap(layout.order.front(), layout.order[choices.below(shape.size())]);
  }
  return make<fir::SequenceType>(shape, part(), layout);
}

Sample TypeDrawer::define(StringRef name, bool packed, const Samples &lengths,
                          const Samples &fields) {
  auto members = [](const Samples &samples, const char *prefix) {
    fir::RecordType::TypeVector list;
    for (const Sample &sample : samples)
      list.emplace_back(prefix + llvm::utostr(list.size()), sample.type);
    return list;
  };
  auto type = fir::RecordType::get(b.getContext(), name);
  type.pack(packed);
  type.finalize(members(lengths, "l"), members(fields, "f"));
  return {type, recipe(fir::RecordType::name, name, packed, lengths, fields)};
}

Sample TypeDrawer::record() {
  enum Link { None, Pointer, Descriptor, Mutual };
  Samples fields = parts(3);
  Samples lengths(choices.pick({0, 0, 0, 1, 2}));
  for (Sample &length : lengths)
    length = make<IntegerType>(choices.pick({32u, 64u}), IntegerType::Signless);
  bool packed = choices.oneIn(4);
  Link link = choices.pick({None, None, None, Pointer, Descriptor, Mutual});

  // A context knows a record by its name alone.
  std::string contents;
  llvm::raw_string_ostream(contents)
      << recipe("", packed, link, lengths, fields);
  std::string name = "t" + llvm::utohexstr(llvm::xxh3_64bits(contents) >> 16,
                                           /*LowerCase=*/true);
  if (link == None)
    return define(name, packed, lengths, fields);

  Sample next = make<fir::PointerType>(
      Sample{fir::RecordType::get(b.getContext(), name),
             recipe(fir::RecordType::name, StringRef(name))});
  if (link == Descriptor)
    next = make<fir::BoxType>(next, /*isVolatile=*/false);
  if (link == Mutual)
    next = make<fir::HeapType>(
        define(name + "_peer", /*packed=*/false, {}, {next}));
  fields.push_back(next);
  return define(name, packed, lengths, fields);
}

bool survivesText(Type type) {
  ScopedDiagnosticHandler silence(type.getContext(), [](Diagnostic &) {});
  return parseType(llvm::formatv("{0}", type).str(), type.getContext()) == type;
}

Type drawAnyType(MLIRContext &context, Choices &choices) {
  // This ends, since exhausted bytes give an integer.
  for (TypeDrawer drawer(context, choices, /*isSmall=*/true);;)
    if (Type type = drawer.part().type; survivesText(type))
      return type;
}

std::vector<StringRef> drawnTypeKinds() {
  std::vector<StringRef> names;
  for (const Kind &kind : llvm::concat<const Kind>(leaves, composites))
    names.push_back(kind.name);
  return names;
}

Program generateTypeRecipes(MLIRContext &context, Choices &choices) {
  OpBuilder b(&context);
  Program program{ModuleOp::create(b.getUnknownLoc())};
  b.setInsertionPointToEnd(program.module->getBody());
  // The oracle makes two contexts a program, which many types should share.
  constexpr unsigned maxRecipes = 128;
  unsigned count = 0;
  do {
    ArrayAttr recipe = TypeDrawer(context, choices).any().recipe;
    auto holder =
        func::FuncOp::create(b, b.getUnknownLoc(), "t" + llvm::utostr(count),
                             b.getFunctionType({}, {}));
    holder.setPrivate();
    holder->setDiscardableAttr("firfuzz.type", recipe);
    for (const Kind &kind : llvm::concat<const Kind>(leaves, composites))
      if (cast<StringAttr>(recipe[0]) == kind.name)
        program.features.insert(kind.name);
  } while (++count < maxRecipes && !choices.exhausted());
  return program;
}

} // namespace firfuzz
