// Nests of loops and branches that read and write buffers, in any of three
// dialects. Every subscript is an affine expression whose bounds are known, so
// no access is out of bounds.

#ifndef FIRFUZZ_GENERATORS_PASSES_NEST_H
#define FIRFUZZ_GENERATORS_PASSES_NEST_H

#include "generators/passes/Themes.h"

namespace firfuzz::passgen {

/// An expression of the loops' counters and the function's symbols.
struct Bounded {
  mlir::AffineExpr expr;
  /// Both are included.
  int64_t low, high;

  Bounded operator+(const Bounded &other) const {
    return {expr + other.expr, low + other.low, high + other.high};
  }
  Bounded operator+(int64_t term) const {
    return {expr + term, low + term, high + term};
  }
  Bounded operator*(int64_t factor) const {
    return {expr * factor, std::min(low * factor, high * factor),
            std::max(low * factor, high * factor)};
  }
};
using Subscripts = llvm::SmallVector<Bounded, 2>;

/// From the greatest of `lower` up to, and without, the least of `upper`.
struct Span {
  Subscripts lower, upper;
  int64_t step = 1;
};

struct Buffer {
  mlir::Value address;
  Shape shape;
  /// FIR's operand for the same.
  mlir::Value firShape;
  /// What is to be freed, if anything.
  mlir::Value block;
  /// Whether it may be the memory of another.
  bool isAlias = false;
};

class Nest {
public:
  Nest(Builder &b, Themes theme);
  Values build();

private:
  enum class Dialect { Affine, SCF, FIR };
  using Body = llvm::function_ref<Values(mlir::ValueRange carried)>;

  // Nest.cpp chooses statements.
  void statement();
  void statements(unsigned most);
  void scope(llvm::function_ref<void()> fill);
  mlir::Value expression();
  mlir::Value combined(mlir::Value first, mlir::Value second);
  void assign();
  void loopNest();
  void reduce();
  void parallel();
  void temporary();
  void fill(const Buffer &buffer, Subscripts at);
  void releaseOne();
  void join();
  void update();
  Buffer anyBuffer();

  // Subscripts.cpp draws expressions.
  Bounded number(int64_t value);
  Bounded anyIndex(std::optional<size_t> usualCounter = std::nullopt);
  Subscripts subscriptsOf(const Buffer &buffer);
  Span drawSpan();
  Span spanUpTo(int64_t upper) { return {{number(0)}, {number(upper)}}; }
  void addSymbol();
  void addCounter(mlir::Value counter, const Span &span);
  std::pair<mlir::AffineMap, Values> mapOf(llvm::ArrayRef<Bounded> results);
  mlir::Value constant(int64_t value);
  mlir::Value valueOf(const Bounded &index);
  mlir::Value extremeOf(llvm::ArrayRef<Bounded> indices, bool isLeast);

  // NestOps.cpp writes each thing in the dialect at hand.
  Buffer argument(const Shape &shape);
  Buffer allocate(const Shape &shape, bool onHeap);
  void declare(Buffer &buffer, bool isDummy);
  void free(const Buffer &buffer);
  mlir::Value firAddress(const Buffer &buffer, const Subscripts &at);
  bool isAccessAffine();
  mlir::Value load(const Buffer &buffer, const Subscripts &at);
  void store(mlir::Value value, const Buffer &buffer, const Subscripts &at);
  void yield(mlir::ValueRange values);
  Values loop(const Span &span, mlir::ValueRange initial, Body body);
  void parallelLoop(llvm::ArrayRef<Span> spans,
                    llvm::function_ref<void()> body);
  void branch(llvm::function_ref<void()> body);

  void note(llvm::StringRef feature) { b.program.features.insert(feature); }

  Builder &b;
  Choices &choices;
  Themes theme;
  Dialect dialect;
  mlir::Type element;
  /// The trips of most loops. No buffer but a temporary has a smaller extent.
  int64_t extent;
  /// Whether some buffers overlap, and some accesses hide from an analysis.
  bool isIrregular = false;
  bool usesForall = false;
  /// Whether the statement at hand leaves the counters alone.
  bool isInvariant = false;

  Values counters, symbols;
  Subscripts counterBounds, symbolBounds;
  llvm::SmallVector<Buffer, 8> buffers;
  /// Those from here on belong to the innermost scope.
  size_t firstOwn = 0;
  /// Values that were loaded or reduced, and are still visible.
  Values recent;
  llvm::SmallDenseMap<int64_t, mlir::Value> constants;
  /// For each depth, the span of the last loop that no counter bounds.
  llvm::SmallVector<std::optional<Span>, 4> lastSpans;
  llvm::SmallVector<Span, 2> lastParallelSpans;
  /// Of the last access, if no scope has ended since.
  std::optional<std::pair<mlir::Value, Subscripts>> lastAccess;
  /// Within a parallel loop, what each trip has to itself.
  std::optional<std::pair<mlir::Value, Subscripts>> exclusive;
  mlir::Value dummyScope;
  unsigned statementsLeft, variableCount = 0;
};

} // namespace firfuzz::passgen

#endif // FIRFUZZ_GENERATORS_PASSES_NEST_H
