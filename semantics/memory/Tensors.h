// A tensor whose type leaves its shape open carries that shape in lanes of its
// own: after the elements come the extents, and last the rank. They are always
// constants, so each shape is a path.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_TENSORS_H
#define FIRFUZZ_SEMANTICS_MEMORY_TENSORS_H

#include "semantics/memory/Datum.h"
#include "mlir/IR/BuiltinTypes.h"

namespace firfuzz {

inline bool carriesShape(mlir::Type type) {
  auto tensor = llvm::dyn_cast<mlir::TensorType>(type);
  return tensor && !tensor.hasStaticShape();
}

inline void appendShape(llvm::SmallVectorImpl<Scalar> &lanes,
                        llvm::ArrayRef<int64_t> shape) {
  for (int64_t extent : shape)
    lanes.push_back({Term::constant(64, extent)});
  lanes.push_back({Term::constant(64, shape.size())});
}

/// The same value, with its shape in its type.
inline std::pair<mlir::Type, Datum> withStaticShape(mlir::Type type,
                                                    const Datum &datum) {
  if (!carriesShape(type) || datum.kind() != Datum::Kind::Lanes)
    return {type, datum};
  llvm::ArrayRef<Scalar> lanes = datum.lanes();
  llvm::SmallVector<int64_t, 4> shape(lanes.consume_back().bits.zextValue());
  for (int64_t &extent : llvm::reverse(shape))
    extent = lanes.consume_back().bits.sextValue();
  return {llvm::cast<mlir::TensorType>(type).clone(shape), Datum(lanes)};
}

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_MEMORY_TENSORS_H
