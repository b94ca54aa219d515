#include "semantics/runtime/Library.h"
#include "semantics/runtime/Closures.h"
#include <cstring>

using namespace mlir;

namespace firfuzz::semantics {

uint64_t pickSize(Execution &e, Scalar size) {
  size.bits = size.bits.zext(64);
  e.machine.undefinedIf(e.machine.defined(size).isNegative(),
                        "size beyond the address space");
  return e.pickCount(size);
}

void copyMemory(Execution &e, const Scalar &to, const Scalar &from,
                uint64_t size, bool mayOverlap) {
  if (size == 0)
    return;
  const Byte *source = e.memory.read(from, size).data();
  Byte *target = e.memory.write(to, size).data();
  // LLVM's memcpy allows a copy onto itself.
  if (!mayOverlap && to.block == from.block && source != target &&
      uint64_t(std::abs(target - source)) < size)
    e.machine.undefined("copy between overlapping objects");
  std::memmove(target, source, size * sizeof(Byte));
}

void fillMemory(Execution &e, const Scalar &to, const Scalar &byte,
                uint64_t size) {
  Byte encoded;
  e.cells.encode(Scalar::from(byte.bits.trunc(8), byte), &encoded);
  std::ranges::fill(e.memory.write(to, size), encoded);
}

namespace {

using Arguments = ArrayRef<Scalar>;

struct Procedure {
  StringRef name;
  unsigned argumentCount;
  /// The pointer that it returns, if any.
  Scalar (*run)(Execution &, Arguments);
};

} // namespace

static const Procedure procedures[] = {
    {"malloc", 1,
     [](Execution &e, Arguments a) {
       return e.memory.allocate(BlockKind::Heap, e.layouts.integer(8),
                                pickSize(e, a[0]));
     }},
    {"calloc", 2,
     [](Execution &e, Arguments a) {
       uint64_t count = pickSize(e, a[0]), size = pickSize(e, a[1]);
       return e.memory.allocate(BlockKind::Heap, e.layouts.integer(8),
                                llvm::SaturatingMultiply(count, size), 0);
     }},
    {"free", 1,
     [](Execution &e, Arguments a) {
       e.memory.free(a[0]);
       return Scalar::poisonOf(64);
     }},
    {"memmove", 3,
     [](Execution &e, Arguments a) {
       copyMemory(e, a[0], a[1], pickSize(e, a[2]), /*mayOverlap=*/true);
       return a[0];
     }},
    {"memcpy", 3,
     [](Execution &e, Arguments a) {
       copyMemory(e, a[0], a[1], pickSize(e, a[2]), /*mayOverlap=*/false);
       return a[0];
     }},
    {"llvm.init.trampoline", 3,
     [](Execution &e, Arguments a) {
       makeClosure(e, a[0], a[1], a[2]);
       return Scalar::poisonOf(64);
     }},
    {"llvm.adjust.trampoline", 1,
     [](Execution &, Arguments a) { return a[0]; }},
    {"memset", 3,
     [](Execution &e, Arguments a) {
       fillMemory(e, a[0], a[1], pickSize(e, a[2]));
       return a[0];
     }},
};

std::optional<Data> callLibrary(Execution &e, StringRef name,
                                const CallSite &site) {
  // It is no call of the program's own, where a conversion has made it.
  if (name == "memrefCopy" && e.machine.runsOutput() &&
      !e.scenario.input.lookup(StringAttr::get(e.current->getContext(), name)))
    e.machine.unsupported("MLIR's runtime");
  const Procedure *procedure = llvm::find_if(
      procedures, [&](const Procedure &row) { return row.name == name; });
  if (procedure == std::end(procedures) ||
      site.arguments.size() != procedure->argumentCount ||
      site.results.size() > 1)
    return std::nullopt;

  // Fortran declares a `void *` as a C_PTR.
  auto isWord = [&](Type type) {
    const Layout &layout = e.layouts.of(type);
    return layout.isScalar()
               ? layout.width == 64 && !layout.format
               : layout.size == 8 && fir::isa_builtin_cptr_type(type);
  };
  SmallVector<Scalar, 3> arguments;
  for (Value value : site.arguments) {
    const Layout &layout = e.layouts.of(value.getType());
    const Datum &datum = e.machine.get(value);
    if (isWord(layout.type))
      arguments.push_back(layout.isScalar()
                              ? datum.scalar()
                              : e.cells.decode(datum.bytes().data(), 64));
    else if (layout.kind == Layout::Integer && layout.width < 64)
      arguments.push_back(
          Scalar::from(datum.scalar().bits.zext(64), datum.scalar()));
    else
      return std::nullopt;
  }
  if (!llvm::all_of(site.results, isWord))
    return std::nullopt;

  Scalar result = procedure->run(e, arguments);
  if (site.results.empty())
    return Data();
  if (e.layouts.of(site.results[0]).isScalar())
    return Data{result};
  return Data{Datum(e.cells.bytesOf(result, e.layouts.integer(64)))};
}

} // namespace firfuzz::semantics
