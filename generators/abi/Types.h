// The types of an `abi` program. No other file invents one that holds data.

#ifndef FIRFUZZ_GENERATORS_ABI_TYPES_H
#define FIRFUZZ_GENERATORS_ABI_TYPES_H

#include "generators/abi/Swarm.h"
#include "flang/Optimizer/Dialect/FIRType.h"

namespace firfuzz::abigen {

/// An array or a record.
bool isAggregate(mlir::Type type);
/// Has a size that depends on a value.
bool isDynamic(mlir::Type type);
/// Of fixed size and without descriptors, so that any bytes are a value of it.
bool isPlain(mlir::Type type);

/// At least the size in bytes of a plain type.
int64_t sizeBound(mlir::Type type);

class TypePicker {
public:
  TypePicker(mlir::MLIRContext &context, Swarm &swarm)
      : context(&context), swarm(swarm), choices(swarm.choices) {}

  /// The kind of a function's next result, from the `result` group.
  Feature resultKind();
  mlir::Type result(Feature kind);

  mlir::Type scalar();
  /// A plain aggregate, often one that the program has already, so that
  /// variables, arguments and results can stand in for each other.
  mlir::Type aggregate();
  /// A descriptor for an assumed-shape argument.
  mlir::Type assumedShape();
  /// A type for the data that a descriptor of this type describes.
  mlir::Type target(fir::BaseBoxType descriptor);
  /// The descriptor of a pointer to a variable of this type.
  fir::BaseBoxType pointerTo(mlir::Type type);
  /// An aggregate whose second component has this type.
  mlir::Type container(mlir::Type component);

  fir::RecordType cFunptr();
  /// The root of the class hierarchy, and the type that extends it.
  fir::RecordType base();
  fir::RecordType extension();
  /// The declared type of a polymorphic object, or an extension of it.
  fir::RecordType dynamicType();
  bool hasClasses() const { return bool(baseType); }

private:
  mlir::Type integer(unsigned width);
  mlir::Type real();
  mlir::Type element();
  mlir::Type array(mlir::Type element);
  mlir::Type dynamicArray(mlir::Type element);
  mlir::Type described(bool polymorphic);
  mlir::Type record(unsigned depth, bool plain);
  mlir::Type interoperableRecord(unsigned depth);
  fir::RecordType recordOf(llvm::ArrayRef<mlir::Type> fields);
  fir::RecordType named(llvm::StringRef name, fir::RecordType::TypeList fields);
  fir::RecordType cPtr();
  unsigned rank();
  mlir::Type remember(mlir::Type type);

  mlir::MLIRContext *context;
  Swarm &swarm;
  Choices &choices;
  /// The newest first.
  llvm::SmallVector<mlir::Type> aggregates;
  fir::RecordType baseType;
};

} // namespace firfuzz::abigen

#endif // FIRFUZZ_GENERATORS_ABI_TYPES_H
