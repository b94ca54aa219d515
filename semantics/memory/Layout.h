// How values of each type lie in memory, as Flang's code generation has it.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_LAYOUT_H
#define FIRFUZZ_SEMANTICS_MEMORY_LAYOUT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <optional>

namespace firfuzz::semantics {

struct Layout {
  enum Kind : uint8_t {
    Integer,
    Real,
    Pointer,
    /// `count` scalars `element`, held as Datum::Kind::Lanes.
    Lanes,
    /// `count` times `element`. A string is an array of integers.
    Array,
    /// A derived type or a tuple.
    Record,
    Descriptor,
  };
  struct Field {
    uint64_t offset;
    const Layout *layout;
  };

  mlir::Type type;
  Kind kind = Integer;
  /// Whether an extent, a length or a rank is missing from the type. `size` and
  /// `count` then mean nothing.
  bool dynamic = false;
  /// Whether some of its bytes belong to no scalar.
  bool padded = false;
  /// The bits of a scalar, or of a lane.
  unsigned width = 0;
  /// The distance to the next value in an array.
  uint64_t size = 0;
  uint64_t alignment = 1;
  /// Of a float, or of lanes that are floats.
  const llvm::fltSemantics *format = nullptr;
  const Layout *element = nullptr;
  uint64_t count = 0;
  llvm::SmallVector<Field, 4> fields;

  bool isScalar() const { return kind <= Pointer; }
  /// The bytes that a load or a store touches.
  uint64_t storeSize() const { return kind < Pointer ? (width + 7) / 8 : size; }
  /// A pointer's `width` is 64, even where it has fewer bits in memory.
  bool isNarrowPointer() const { return kind == Pointer && size < 8; }
  /// What is left without extents and length.
  const Layout &unit() const { return kind == Array ? element->unit() : *this; }
  /// Whether all of it is integers and floats, so that it leads nowhere.
  bool holdsOnlyNumbers() const;
};

/// The layouts of one module's types. Asking for a type that has none ends the
/// run as unsupported.
class Layouts {
public:
  /// They follow the module's data layout, or else that of x86-64.
  explicit Layouts(mlir::ModuleOp module);

  const Layout &of(mlir::Type type) {
    auto found = known.find(type);
    return found == known.end() ? add(type) : *found->second;
  }
  const Layout &integer(unsigned width);

  unsigned pointerWidth = 64;
  bool isBigEndian = false;

private:
  const Layout &add(mlir::Type type);
  Layout compute(mlir::Type type);
  Layout scalar(mlir::Type type, Layout::Kind kind, unsigned width);
  Layout record(llvm::ArrayRef<mlir::Type> fields, bool packed);

  mlir::MLIRContext *context;
  /// Holds the data layout of a module that has it only in LLVM's words.
  mlir::OwningOpRef<mlir::ModuleOp> translated;
  std::optional<mlir::DataLayout> target;
  /// What about the module rules out every type, or null.
  const char *obstacle = nullptr;
  llvm::DenseMap<mlir::Type, const Layout *> known;
  std::deque<Layout> storage;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_LAYOUT_H
