// A theme is a kind of program that some passes act on.

#ifndef FIRFUZZ_GENERATORS_PASSES_THEMES_H
#define FIRFUZZ_GENERATORS_PASSES_THEMES_H

#include "generators/fold/Builder.h"

namespace firfuzz::passgen {

using foldgen::Builder;
using foldgen::Rule;
using foldgen::Rules;
using foldgen::Shape;
using foldgen::Values;
using enum foldgen::Types;

enum Themes : unsigned {
  // Values, from the rules of the fold suite and those of Rules.cpp.
  Integers = 1 << 0,
  Floats = 1 << 1,
  Complexes = 1 << 2,
  Indices = 1 << 3,
  /// Integers of which an analysis can tell bounds.
  Ranges = 1 << 4,
  /// 64-bit arithmetic behind a signature that has none.
  WideIntegers = 1 << 5,
  Regions = 1 << 6,
  Blocks = 1 << 7,
  Calls = 1 << 8,
  Maps = 1 << 9,
  Vectors = 1 << 10,

  // Loops over buffers. See Nest.h.
  AffineNests = 1 << 11,
  Loops = 1 << 12,
  ParallelLoops = 1 << 13,
  /// Heap buffers that nothing frees yet.
  Allocations = 1 << 14,
  /// Heap buffers that are freed.
  Lifetimes = 1 << 15,
  /// Small buffers on the stack.
  Variables = 1 << 16,

  // Slices, reshapes and vector accesses. See Shaped.h.
  Views = 1 << 17,
  Tensors = 1 << 18,

  // What only `fir-opt` reads.
  FirValues = 1 << 19,
  FirNests = 1 << 20,
  FirTemporaries = 1 << 21,
  /// Loops over arrays of assumed shape.
  FirDescriptors = 1 << 22,
  /// Programs of the abi suite.
  FirProcedures = 1 << 23,

  OfMlirOpt = FirValues - 1,
  OfFirOpt = 2 * FirProcedures - FirValues,
};

// Rules that the fold suite lacks.
Rules rangeRules();
Rules mathRules();
Rules complexMathRules();
Rules productRules();
Rules loopRules();
Rules callRules();

/// A leaf whose bounds are known, or null.
mlir::Value boundedLeaf(Builder &b, mlir::Type type);

/// Any lanes of a vector of `i1`.
mlir::Value drawMask(Builder &b, mlir::VectorType type);

// These fill a function with statements, and give its results.
Values buildNests(Builder &b, Themes theme);
Values buildShaped(Builder &b, Themes theme);
Values buildDescriptorLoops(Builder &b, Themes theme);

} // namespace firfuzz::passgen

#endif // FIRFUZZ_GENERATORS_PASSES_THEMES_H
