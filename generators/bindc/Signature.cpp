#include "generators/bindc/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace firfuzz::bindc {

ArrayRef<Scalar> allScalars() {
  using enum Kind;
  using enum Scalar::Family;
  // The C of the quadruple kinds depends on the target, which names it `quad`.
  static const Scalar table[] = {
      {Int64, "type.int64", "integer(8)", "long long", "i64", 8, Integer},
      {Double, "type.double", "real(8)", "double", "f64", 8, Real},
      {Int32, "type.int32", "integer(4)", "int", "i32", 4, Integer},
      {Float, "type.float", "real(4)", "float", "f32", 4, Real},
      {Int16, "type.int16", "integer(2)", "short", "i16", 2, Integer},
      {Int8, "type.int8", "integer(1)", "signed char", "i8", 1, Integer},
      {Bool, "type.bool", "logical(1)", "_Bool", "!fir.logical<1>", 1, Other},
      {Char, "type.char", "character", "char", "!fir.char<1>", 1, Other},
      {Pointer, "type.pointer", "type(c_ptr)", "void *",
       "!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>", 8,
       Address},
      {FunctionPointer, "type.function_pointer", "type(c_funptr)", "void *",
       "!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>", 8,
       Address},
      {ComplexDouble, "type.complex_double", "complex(8)", "_Complex double",
       "complex<f64>", 16, Complex, Double},
      {ComplexFloat, "type.complex_float", "complex(4)", "_Complex float",
       "complex<f32>", 8, Complex, Float},
      {Int128, "type.int128", "integer(16)", "__int128", "i128", 16, Integer},
      {Extended, "type.extended", "real(10)", "long double", "f80", 16, Real},
      {Quad, "type.quad", "real(16)", "quad", "f128", 16, Real},
      {ComplexExtended, "type.complex_extended", "complex(10)",
       "_Complex long double", "complex<f80>", 32, Complex, Extended},
      {ComplexQuad, "type.complex_quad", "complex(16)", "complex_quad",
       "complex<f128>", 32, Complex, Quad},
      {Reference, "type.reference", "integer(8)", "long long", "!fir.ref<i64>",
       8, Address},
      {Text, "type.text", "character", "char", "!fir.boxchar<1>", 8, Address},
  };
  return table;
}

bool Type::isNarrowInteger() const {
  return !isStruct() && scalar().family == Scalar::Integer && scalar().size < 8;
}

uint64_t Type::size() const {
  uint64_t one = isStruct() ? 0 : scalar().size;
  for (const Type &member : members)
    one = alignTo(one, member.alignment()) + member.size();
  return alignTo(one, alignment()) * std::max(extent, 1u);
}

unsigned Type::alignment() const {
  unsigned most = isStruct() ? 1 : Type{scalar().part}.scalar().size;
  for (const Type &member : members)
    most = std::max(most, member.alignment());
  return most;
}

bool Type::holds(function_ref<bool(const Type &)> test) const {
  return test(*this) || any_of(members, [&](const Type &member) {
           return member.holds(test);
         });
}

static std::string listOf(ArrayRef<Type> types) {
  return join(map_range(types, std::mem_fn(&Type::str)), ", ");
}

std::string Type::str() const {
  return (isStruct() ? "{" + listOf(members) + "}"
                     : scalar().feature.split('.').second.str()) +
         (extent ? "[" + utostr(extent) + "]" : "");
}

bool Signature::holds(function_ref<bool(const Type &)> test) const {
  return (result && result->holds(test)) ||
         any_of(arguments, [&](const Type &type) { return type.holds(test); });
}

std::set<StringRef> Signature::features() const {
  std::set<StringRef> found;
  auto add = [&](bool isThere, StringRef feature) {
    if (isThere)
      found.insert(feature);
  };
  holds([&](const Type &type) {
    if (!type.isStruct())
      found.insert(type.scalar().feature);
    add(type.extent, "struct.array");
    add(any_of(type.members, std::mem_fn(&Type::isStruct)), "struct.nested");
    return false;
  });
  add(any_of(arguments, std::mem_fn(&Type::isStruct)), "argument.struct");
  add(arguments.size() > 3, "argument.many");
  add(result && result->isStruct(), "result.struct");
  add(result && !result->isStruct(), "result.scalar");
  add(indirect && goes(Direction::IntoC), "call.pointer");
  return found;
}

std::string Signature::str() const {
  return (result ? result->str() : "void") + " (" + listOf(arguments) + ")";
}

} // namespace firfuzz::bindc
