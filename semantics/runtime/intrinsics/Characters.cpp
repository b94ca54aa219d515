// The intrinsics on strings. Searches are formulas, and split no path.

#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/Runtime.h"
#include "semantics/runtime/intrinsics/Intrinsics.h"

using namespace mlir;

namespace firfuzz::semantics {
namespace {

/// The characters of a string, with blanks after its end.
class Text {
public:
  explicit Text(const Array &string, uint64_t index = 0) {
    Execution &e = *string.e;
    unsigned kind = string.characterSize();
    if (!kind)
      e.machine.undefined("argument of another type");
    blank = Term::constant(8 * kind, ' ');
    ArrayRef<Byte> bytes = string.read(index);
    e.spend(bytes.size());
    for (uint64_t at = 0; at + kind <= bytes.size(); at += kind) {
      Scalar character = e.cells.decode(&bytes[at], 8 * kind);
      characters.push_back(e.machine.defined(character));
      all.dependOn(character);
    }
  }

  uint64_t size() const { return characters.size(); }
  const Term &operator[](uint64_t at) const {
    return at < size() ? characters[at] : blank;
  }
  Term contains(const Term &character) const {
    Term found;
    for (const Term &own : characters)
      found |= own == character;
    return found;
  }

  Term blank;
  /// What a result inherits from the characters.
  Scalar all;

private:
  SmallVector<Term, 32> characters;
};

} // namespace

static std::pair<Text, Text> textsOf(const Array &a, const Array &b) {
  if (a.characterSize() != b.characterSize())
    a.e->machine.undefined("argument of another type");
  return {Text(a), Text(b)};
}

/// The first, or with `back` the last, of `count` positions that matches,
/// counted from one; or zero.
static Term search(uint64_t count, const Term &back,
                   function_ref<Term(uint64_t)> matches) {
  Term first = word(0).bits, last = first;
  for (uint64_t at = 0; at < count; ++at) {
    Term found = matches(at), position = word(at + 1).bits;
    first = ite(found && first == 0, position, first);
    last = ite(found, position, last);
  }
  return ite(back, last, first);
}

static Scalar trimmedLength(const Text &text) {
  return Scalar::from(
      search(text.size(), Term::boolean(true),
             [&](uint64_t at) { return text[at] != text.blank; }),
      text.all);
}

Scalar compareStrings(const Array &a, const Array &b) {
  auto [x, y] = textsOf(a, b);
  Term order = Term::zero(32);
  for (uint64_t at = std::max(x.size(), y.size()); at--;)
    order = ite(ult(x[at], y[at]), Term::ones(32),
                ite(ugt(x[at], y[at]), Term::constant(32, 1), order));
  return Scalar::from(order, x.all, y.all);
}

Scalar indexOfSubstring(const Array &string, const Array &substring,
                        const Scalar &back) {
  auto [text, wanted] = textsOf(string, substring);
  uint64_t starts =
      text.size() < wanted.size() ? 0 : text.size() - wanted.size() + 1;
  Term position =
      search(starts, string.e->machine.defined(back) != 0, [&](uint64_t start) {
        Term same = Term::boolean(true);
        for (uint64_t at = 0; at < wanted.size() && !same.isFalse(); ++at)
          same &= text[start + at] == wanted[at];
        return same;
      });
  return Scalar::from(position, text.all, wanted.all, back);
}

/// SCAN, or VERIFY if the character is to be outside the set.
template <bool isInSet>
static Scalar scan(const Array &string, const Array &set, const Scalar &back) {
  auto [text, members] = textsOf(string, set);
  Term position = search(
      text.size(), string.e->machine.defined(back) != 0, [&](uint64_t at) {
        return members.contains(text[at]) == Term::boolean(isInSet);
      });
  return Scalar::from(position, text.all, members.all, back);
}

static Array allocateString(const Array &like, uint64_t size) {
  return Array::allocate(*like.e, like.type, {}, size);
}

Array trim(const Array &string) {
  // Every length is tried, as the string has been bounded already.
  Array result = allocateString(
      string, string.e->machine.pick(trimmedLength(Text(string)).bits) *
                  string.characterSize());
  copyElement(result, 0, string, 0);
  return result;
}

Array concatenate(ArrayRef<Array> strings) {
  uint64_t size = 0;
  for (const Array &string : strings)
    size += string.elementSize;
  Array result = allocateString(strings.front(), size);
  Byte *next = result.write(0).data();
  for (const Array &string : strings)
    next = llvm::copy(string.read(0), next);
  return result;
}

Array extremeString(Extreme extreme, ArrayRef<Array> strings) {
  const Array *best = &strings.front();
  uint64_t size = best->elementSize;
  for (const Array &string : strings.drop_front()) {
    size = std::max(size, string.elementSize);
    Term order = compareStrings(string, *best).bits;
    if (string.e->machine.decide(extreme == Extreme::Max ? sgt(order, 0)
                                                         : slt(order, 0)))
      best = &string;
  }
  Array result = allocateString(*best, size);
  copyElement(result, 0, *best, 0);
  return result;
}

/// ADJUSTL and ADJUSTR, which move the blanks at one end to the other.
template <bool isRight>
static void adjust(RuntimeCall &call) {
  Array strings = call.array(1), result = copyOf(strings);
  for (uint64_t i = 0; i < strings.count; ++i) {
    Text text(strings, i);
    int64_t position = call.e.machine.pick(
        search(text.size(), Term::boolean(isRight),
               [&](uint64_t at) { return text[at] != text.blank; }));
    Bytes bytes = result.write(i);
    if (position)
      std::ranges::rotate(bytes, bytes.begin() + (position - !isRight) *
                                                     strings.characterSize());
  }
  call.returnArray(result);
}

static void repeat(RuntimeCall &call) {
  Array string = call.array(1);
  Scalar copies = call.integer(2);
  call.e.machine.undefinedIf(call.e.machine.defined(copies).isNegative(),
                             "negative size");
  Array result = allocateString(
      string,
      llvm::SaturatingMultiply(string.elementSize, call.e.pickCount(copies)));
  for (Bytes rest = result.write(0); !rest.empty();
       rest = rest.drop_front(string.elementSize))
    llvm::copy(string.read(0), rest.begin());
  call.returnArray(result);
}

template <Scalar (*find)(const Array &, const Array &, const Scalar &)>
static void addSearch(RuntimeTable &table, const std::string &name) {
  table.add(name + "*", 5, [](RuntimeCall &call) {
    unsigned kind = call.kindInName();
    call.setResult(
        find(call.string(0, 1, kind), call.string(2, 3, kind), call.scalar(4)));
  });
  // With descriptors, for a BACK that may be absent.
  table.add(name, 7, [](RuntimeCall &call) {
    Array string = call.array(1);
    if (string.rank())
      call.e.machine.unsupported("a search in an array of strings");
    Array result = Array::allocate(call.e, call.integerType(4), {});
    result.storeInteger(0,
                        find(string, call.array(2),
                             call.has(3) ? call.array(3).truth(0) : Scalar()));
    call.returnArray(result);
  });
}

void addCharacterCalls(RuntimeTable &table) {
  table.add("CharacterCompareScalar*", 4, [](RuntimeCall &call) {
    unsigned kind = call.kindInName();
    call.setResult(
        compareStrings(call.string(0, 2, kind), call.string(1, 3, kind)));
  });
  table.add("LenTrim*", 2, [](RuntimeCall &call) {
    call.setResult(trimmedLength(Text(call.string(0, 1, call.kindInName()))));
  });
  addSearch<indexOfSubstring>(table, "Index");
  addSearch<scan<true>>(table, "Scan");
  addSearch<scan<false>>(table, "Verify");
  table.add("Trim", 4,
            [](RuntimeCall &call) { call.returnArray(trim(call.array(1))); });
  table.add("Adjustl", 4, adjust<false>);
  table.add("Adjustr", 4, adjust<true>);
  table.add("Repeat", 5, repeat);
}

} // namespace firfuzz::semantics
