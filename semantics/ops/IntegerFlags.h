// The integer ops with `nsw`, `nuw` or `exact`, which the dialects `arith` and
// `llvm` have alike.

#ifndef FIRFUZZ_SEMANTICS_OPS_INTEGERFLAGS_H
#define FIRFUZZ_SEMANTICS_OPS_INTEGERFLAGS_H

#include "semantics/ops/Lanewise.h"

namespace firfuzz {

/// Applies the op's nsw and nuw flags, given when each kind of wrap happens.
template <typename Op, typename Signed, typename Unsigned>
void poisonOnWrap(Lane &x, Op op, Signed signedWrap, Unsigned unsignedWrap) {
  auto flags = op.getOverflowFlags();
  const Term &last = x[x.operands.size() - 1];
  if (bitEnumContainsAny(flags, decltype(flags)::nsw))
    x.poisonIf(signedWrap(x[0], last));
  if (bitEnumContainsAny(flags, decltype(flags)::nuw))
    x.poisonIf(unsignedWrap(x[0], last));
}

template <typename Add, typename Subtract, typename Multiply,
          typename ShiftLeft, typename Truncate>
void addWrappingOps(OpTable &table) {
  addLanewise<Add>(table, [](Lane &x, Add op) {
    poisonOnWrap(x, op, saddOverflows, uaddOverflows);
    return x[0] + x[1];
  });
  addLanewise<Subtract>(table, [](Lane &x, Subtract op) {
    poisonOnWrap(x, op, ssubOverflows, usubOverflows);
    return x[0] - x[1];
  });
  addLanewise<Multiply>(table, [](Lane &x, Multiply op) {
    poisonOnWrap(x, op, smulOverflows, umulOverflows);
    return x[0] * x[1];
  });
  addLanewise<ShiftLeft>(table, [](Lane &x, ShiftLeft op) {
    Term result = shl(x[0], shiftAmount(x));
    poisonOnWrap(
        x, op, [&](auto &a, auto &n) { return ashr(result, n) != a; },
        [&](auto &a, auto &n) { return lshr(result, n) != a; });
    return result;
  });
  addLanewise<Truncate>(table, [](Lane &x, Truncate op) {
    Term result = x[0].trunc(x.resultWidth());
    poisonOnWrap(
        x, op, [&](auto &a, auto &) { return result.sext(a.width()) != a; },
        [&](auto &a, auto &) { return result.zext(a.width()) != a; });
    return result;
  });
}

template <typename Op>
Term shiftRight(Lane &x, Op op, Term (*shift)(const Term &, const Term &)) {
  Term result = shift(x[0], shiftAmount(x));
  if (op.getIsExact())
    x.poisonIf(shl(result, x[1]) != x[0]);
  return result;
}

template <typename UnsignedDivide, typename SignedDivide,
          typename UnsignedShift, typename SignedShift>
void addExactOps(OpTable &table) {
  addLanewise<UnsignedDivide>(table, [](Lane &x, UnsignedDivide op) {
    requireUnsignedDivision(x);
    if (op.getIsExact())
      x.poisonIf(urem(x[0], x[1]) != 0);
    return udiv(x[0], x[1]);
  });
  addLanewise<SignedDivide>(table, [](Lane &x, SignedDivide op) {
    requireSignedDivision(x);
    if (op.getIsExact())
      x.poisonIf(srem(x[0], x[1]) != 0);
    return sdiv(x[0], x[1]);
  });
  addLanewise<UnsignedShift>(
      table, [](Lane &x, UnsignedShift op) { return shiftRight(x, op, lshr); });
  addLanewise<SignedShift>(
      table, [](Lane &x, SignedShift op) { return shiftRight(x, op, ashr); });
}

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_INTEGERFLAGS_H
