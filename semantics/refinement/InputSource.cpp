#include "semantics/refinement/InputSource.h"
#include "semantics/terms/Float.h"

using namespace llvm;

namespace firfuzz::semantics {

static Term boundaryInteger(uint64_t random, unsigned width) {
  Term power = shl(Term::constant(width, 1),
                   Term::constant(width, (random >> 8) % width));
  switch (random % 8) {
  case 0:
    return Term::zero(width);
  case 1:
    return Term::constant(width, 1);
  case 2:
    return Term::ones(width);
  case 3:
    return Term::signedMin(width);
  case 4:
    return Term::signedMax(width);
  case 5:
    return Term::signedMin(width) + 1;
  case 6:
    return power;
  default:
    return power - 1;
  }
}

static APFloat boundaryFloat(uint64_t random, const fltSemantics &format) {
  bool negative = random >> 8 & 1;
  switch (random % 6) {
  case 0:
    return APFloat::getZero(format, negative);
  case 1:
    return APFloat::getOne(format, negative);
  case 2:
    return APFloat::getInf(format, negative);
  case 3:
    return APFloat::getLargest(format, negative);
  case 4:
    return APFloat::getSmallest(format, negative);
  default:
    return APFloat::getQNaN(format);
  }
}

static Term randomInteger(uint64_t random, unsigned width) {
  Term bits = Term::constant(64, random);
  while (bits.width() < width)
    bits = concat(Term::constant(64, subkey(random, bits.width())), bits);
  return bits.trunc(width);
}

Term RandomSource::number(Key key, unsigned width, const fltSemantics *format) {
  uint64_t random = subkey(key, run);
  Style chosen = style == Style::Mixed ? Style((random >> 48) % 3) : style;
  // Where all else has failed, an offset may have to be zero.
  if (chosen == Style::Conforming && !format)
    return Term::constant(width, run == 15 && width == 64 ? 0 : 1 + random % 3);
  if (chosen == Style::Conforming)
    chosen = Style::Small;
  if (chosen == Style::Boundary)
    return format ? Float(boundaryFloat(random, *format)).bits
                  : boundaryInteger(random, width);
  if (!format)
    return chosen == Style::Small ? Term::constant(width, 1 + random % 4)
                                  : randomInteger(random, width);
  // Random bits would mostly overflow or vanish in the first product.
  double value = chosen == Style::Small ? (1 + random % 16) / 2.0
                                        : int32_t(random) / 65537.0;
  if (format == &APFloat::IEEEdouble())
    return Term::constant(64, bit_cast<int64_t>(value));
  if (format == &APFloat::IEEEsingle())
    return Term::constant(32, bit_cast<int32_t>(float(value)));
  return Float::constant(*format, value).bits;
}

Term RandomSource::small(Key key, unsigned width, int low, int high) {
  // The last attempts have room for the subscripts that a program spells out.
  if (style == Style::Conforming && low <= 0 && high > 1)
    return Term::constant(width, low ? 1 : run < 12 ? high : 4 * high);
  if (style == Style::Small && low == 0 && high > 1)
    low = 2;
  return Term::constant(width, low + int(choose(key, high - low + 1)));
}

Term RandomSource::likely(Key key) {
  // An ALLOCATE needs what a use of the variable rules out.
  if (style == Style::Conforming)
    return Term::boolean(run % 4 == 1 || choose(key, 2) != 0);
  return Term::boolean(style == Style::Small || choose(key, 4) != 0);
}

unsigned RandomSource::choose(Key key, unsigned count) {
  return subkey(key, run) % count;
}

} // namespace firfuzz::semantics
