// Makes any value of a type from a scenario's source, with the blocks that its
// pointers and descriptors refer to.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_ARBITRARY_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_ARBITRARY_H

#include "semantics/refinement/Scenario.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace firfuzz::semantics {

class Arbitrary {
public:
  /// With `mayAlias`, a POINTER may point to a TARGET that exists already. If
  /// the source is exhaustive, it always may.
  Arbitrary(Scenario &scenario, Key key, Referrer referrer,
            bool mayAlias = false)
      : scenario(scenario), key(key), referrer(referrer), mayAlias(mayAlias) {}

  /// The values are those that external call number `call` leaves.
  Arbitrary &after(unsigned call);

  static Datum argument(Scenario &scenario, mlir::func::FuncOp function,
                        unsigned index);

  /// An aggregate of dynamic size gets a fixed one.
  Datum value(const Layout &layout);
  /// Fills `bytes` with as many values as fit.
  void fillAll(const Layout &layout, Bytes bytes);

private:
  /// What a pointer or a descriptor is to refer to.
  struct Request {
    mlir::Type pointee;
    BlockKind kind = BlockKind::Borrowed;
    bool nullable = false;
    /// Whether the program is told the extents and the length.
    bool described = false;
    bool strided = false;
    /// Whether others may share the object, and whether it may be another's.
    bool isTarget = false, mayAlias = false;
    Scenario::Target::Sharing sharing = Scenario::Target::WithTargets;
    bool isPointer = false;
  };
  /// How the elements of a strided array lie, besides the usual way.
  struct Spacing {
    std::optional<unsigned> reversed, spread;
    /// Whether the stride is no multiple of the element's size.
    bool isOdd = false;
  };

  Key nextKey() { return subkey(key, draws++); }
  void fill(const Layout &layout, Byte *to);
  Scalar pointer(mlir::Type type);
  Bytes descriptor(fir::BaseBoxType type);
  Datum boxChar(fir::BoxCharType type);
  Datum memref(mlir::MemRefType type);
  Datum openTensor(mlir::TensorType type);

  Request requestFor(mlir::Type reference);
  mlir::Type dynamicType(fir::BaseBoxType type);
  Descriptor object(const Request &request);
  Descriptor newObject(const Request &request);
  Spacing spacingOf(const Layout &element, unsigned rank);
  std::optional<Descriptor> existingObject(const Request &request);
  Scalar addFactor(Origin &origin, int low, int high, unsigned width);
  void encodeNumber(const Layout &layout, Byte *to);
  Scalar addBlock(Origin origin, bool nullable);

  Scenario &scenario;
  Key key;
  unsigned draws = 0;
  Referrer referrer;
  bool mayAlias;
  unsigned epoch = 0;
  /// Whether the values come from one of the scenario's opaque epochs.
  bool isOpaque = false;
  /// What is said of the argument, or of the block that holds the values.
  Dummy dummy;
  /// The argument, if this is one.
  mlir::Value parameter;
  /// Where the bytes begin that are being filled.
  const Byte *start = nullptr;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_ARBITRARY_H
