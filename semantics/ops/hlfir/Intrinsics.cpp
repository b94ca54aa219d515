// The ops of HLFIR that stand for intrinsics, which runtime/intrinsics/
// defines.

#include "semantics/runtime/intrinsics/Intrinsics.h"
#include "semantics/ops/hlfir/Entities.h"
#include "semantics/runtime/Assignment.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static std::optional<int64_t> dimensionOf(Machine &m, Value dim) {
  if (!dim)
    return std::nullopt;
  return m.pick(m.defined(wordOf(m, dim)));
}

static Type elementOf(Value result) {
  return hlfir::getFortranElementType(result.getType());
}

static Scalar flagOf(Machine &m, Value flag) {
  return flag ? m.scalar(flag) : Scalar();
}

template <typename Op>
static Selection selectionOf(Machine &m, Op op) {
  return {arrayOf(m, op.getArray()), dimensionOf(m, op.getDim()),
          optionalArrayOf(m, op.getMask())};
}

template <typename Op, Reduction reduction>
static void reduceNumbers(Machine &m, Op op) {
  setValue(m, op, reduce(reduction, selectionOf(m, op), elementOf(op)));
}

template <typename Op, Reduction reduction>
static void reduceLogicals(Machine &m, Op op) {
  setValue(m, op,
           reduce(reduction,
                  {arrayOf(m, op.getMask()), dimensionOf(m, op.getDim())},
                  elementOf(op)));
}

template <typename Op, Extreme extreme>
static void locateExtreme(Machine &m, Op op) {
  setValue(m, op,
           locate(extreme, selectionOf(m, op), flagOf(m, op.getBack()),
                  elementOf(op)));
}

template <typename Op, Array (*product)(const Array &, const Array &, Type)>
static void multiply(Machine &m, Op op) {
  Array lhs = arrayOf(m, op.getLhs());
  if (isa<hlfir::MatmulTransposeOp>(*op))
    lhs = transposed(lhs);
  setValue(m, op, product(lhs, arrayOf(m, op.getRhs()), elementOf(op)));
}

static void addArrayIntrinsics(OpTable &table) {
  using namespace hlfir;
  table.add<SumOp>(reduceNumbers<SumOp, Reduction::Sum>);
  table.add<ProductOp>(reduceNumbers<ProductOp, Reduction::Product>);
  table.add<MaxvalOp>(reduceNumbers<MaxvalOp, Reduction::Maxval>);
  table.add<MinvalOp>(reduceNumbers<MinvalOp, Reduction::Minval>);
  table.add<AllOp>(reduceLogicals<AllOp, Reduction::All>);
  table.add<AnyOp>(reduceLogicals<AnyOp, Reduction::Any>);
  table.add<CountOp>(reduceLogicals<CountOp, Reduction::Count>);
  table.add<MaxlocOp>(locateExtreme<MaxlocOp, Extreme::Max>);
  table.add<MinlocOp>(locateExtreme<MinlocOp, Extreme::Min>);
  table.add<DotProductOp>(multiply<DotProductOp, dotProduct>);
  table.add<MatmulOp>(multiply<MatmulOp, matmul>);
  table.add<MatmulTransposeOp>(multiply<MatmulTransposeOp, matmul>);

  table.add<TransposeOp>([](Machine &m, TransposeOp op) {
    setValue(m, op, copyOf(transposed(arrayOf(m, op.getArray()))));
  });
  table.add<CShiftOp>([](Machine &m, CShiftOp op) {
    Array array = arrayOf(m, op.getArray()), shift = arrayOf(m, op.getShift());
    setValue(m, op,
             cshift(array, shift, dimensionOf(m, op.getDim()).value_or(1)));
  });
  table.add<EOShiftOp>([](Machine &m, EOShiftOp op) {
    Array array = arrayOf(m, op.getArray()), shift = arrayOf(m, op.getShift());
    OptionalArray boundary = optionalArrayOf(m, op.getBoundary());
    setValue(m, op,
             eoshift(array, shift, boundary,
                     dimensionOf(m, op.getDim()).value_or(1)));
  });
  table.add<ReshapeOp>([](Machine &m, ReshapeOp op) {
    setValue(m, op,
             reshape(arrayOf(m, op.getArray()), arrayOf(m, op.getShape()),
                     optionalArrayOf(m, op.getPad()),
                     optionalArrayOf(m, op.getOrder())));
  });
}

static SmallVector<Array, 2> stringsOf(Machine &m, ValueRange strings) {
  return llvm::map_to_vector<2>(
      strings, [&](Value string) { return arrayOf(m, string); });
}

static void setLength(Machine &m, hlfir::SetLengthOp op) {
  Array string = arrayOf(m, op.getString());
  Array result =
      Array::allocate(m.execution, string.type, {},
                      llvm::SaturatingMultiply<uint64_t>(
                          m.execution.pickCount(wordOf(m, op.getLength())),
                          string.characterSize()));
  copyElement(result, 0, string, 0);
  setOnStack(m, op, result);
}

static void addCharacterIntrinsics(OpTable &table) {
  using namespace hlfir;
  table.add<ConcatOp>([](Machine &m, ConcatOp op) {
    setOnStack(m, op, concatenate(stringsOf(m, op.getStrings())));
  });
  table.add<SetLengthOp>(setLength);
  table.add<CharExtremumOp>([](Machine &m, CharExtremumOp op) {
    setOnStack(m, op,
               extremeString(op.getPredicate() == CharExtremumPredicate::max
                                 ? Extreme::Max
                                 : Extreme::Min,
                             stringsOf(m, op.getStrings())));
  });
  table.add<CharTrimOp>([](Machine &m, CharTrimOp op) {
    setValue(m, op, trim(arrayOf(m, op.getChr())));
  });
  table.add<CmpCharOp>([](Machine &m, CmpCharOp op) {
    Scalar order =
        compareStrings(arrayOf(m, op.getLchr()), arrayOf(m, op.getRchr()));
    m.set(op,
          Scalar::from(compare(op.getPredicate(), order.bits, Term::zero(32)),
                       order));
  });
  table.add<IndexOp>([](Machine &m, IndexOp op) {
    Scalar position =
        indexOfSubstring(arrayOf(m, op.getStr()), arrayOf(m, op.getSubstr()),
                         flagOf(m, op.getBack()));
    m.set(op,
          Scalar::from(position.bits.sext(m.widthOf(op.getType())), position));
  });
}

void addHlfirIntrinsicOps(OpTable &table) {
  addArrayIntrinsics(table);
  addCharacterIntrinsics(table);
}

} // namespace firfuzz
