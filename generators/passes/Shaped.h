// Chains of slices, reshapes and accesses, on memrefs or on tensors. The true
// shape of each is known here, whatever its type says, so that no op is out of
// bounds.

#ifndef FIRFUZZ_GENERATORS_PASSES_SHAPED_H
#define FIRFUZZ_GENERATORS_PASSES_SHAPED_H

#include "generators/passes/Themes.h"
#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace firfuzz::passgen {

using MixedValues = llvm::SmallVector<mlir::OpFoldResult, 4>;

struct Shaped {
  mlir::Value value;
  Shape shape;
  bool isConstant = false;

  mlir::ShapedType type() const {
    return llvm::cast<mlir::ShapedType>(value.getType());
  }
};

struct Slice {
  MixedValues offsets, sizes, strides;
  /// What it is a slice of.
  Shape whole;
  /// Its true shape and that of its type, without the dimensions that it drops.
  Shape shape, stated;
};

/// Where a `vector.transfer_read` or `vector.transfer_write` goes.
struct Transfer {
  Shape whole;
  mlir::VectorType type;
  Values indices;
  mlir::AffineMap map;
  llvm::SmallVector<bool> inBounds;
  mlir::Value mask;
};

class ShapedChains {
public:
  ShapedChains(Builder &b, bool onTensors);
  Values build();

private:
  // Shaped.cpp has what both kinds share.
  void step();
  Shaped any();
  Shaped anyOfShape(const Shape &shape);
  Shape drawShape();
  mlir::Value hidden(int64_t value);
  mlir::OpFoldResult exactly(int64_t value);
  mlir::OpFoldResult upTo(int64_t most);
  mlir::Value valueOf(mlir::OpFoldResult index);
  Values indicesIn(const Shape &shape);
  Slice sliceOf(const Shape &whole);
  Shaped extractSlice(const Shaped &from, const Slice &slice);
  Shaped recast(const Shaped &from);
  Shaped expand(const Shaped &from);
  Shaped collapse(const Shaped &from);
  void measure(const Shaped &from);
  void loop();
  void note(llvm::StringRef feature) { b.program.features.insert(feature); }
  void observe(mlir::Value value);

  // Views.cpp.
  Shaped newMemRef(const Shape &shape);
  Shaped otherView(const Shaped &from);
  void accessMemRef(const Shaped &memref);

  // Tensors.cpp.
  Shaped newTensor(const Shape &shape);
  Shaped otherTensor(const Shaped &from);
  Shaped updated(const Shaped &tensor);
  Shaped insertSlice(const Shaped &part, const Shaped &into,
                     const Slice &slice);

  // Transfers.cpp. What writes a tensor gives the new one.
  Transfer transferOf(const Shape &whole, bool mayBroadcast);
  mlir::Value read(const Shaped &from, const Transfer &transfer);
  Shaped write(mlir::Value vector, const Shaped &to, const Transfer &transfer);
  mlir::Value vectorOf(mlir::VectorType type);
  void accessLanes(const Shaped &memref);

  Builder &b;
  Choices &choices;
  bool onTensors;
  mlir::Type element;
  /// Of eight numbers, how many are values and not attributes.
  unsigned dynamic;
  unsigned depth = 0;

  /// What is visible where the builder is.
  struct Scope {
    llvm::SmallVector<Shaped, 8> pool;
    Values observed;
    std::optional<Slice> lastSlice;
    std::optional<Transfer> lastTransfer;
    mlir::Value lastVector;
  } scope;
  Values heap;
};

} // namespace firfuzz::passgen

#endif // FIRFUZZ_GENERATORS_PASSES_SHAPED_H
