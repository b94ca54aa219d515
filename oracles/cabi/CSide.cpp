#include "oracles/cabi/Sources.h"
#include "runners/process/Freestanding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz::bindc {

/// No value has a zero byte where it matters, and all padding is zero.
constexpr StringLiteral comparisons =
    R"(void same(int status, void *got, void *sent, int size) {
  for (int i = 0; i < size; ++i) /* A zero is padding. */
    if (((char *)sent)[i] && ((char *)sent)[i] != ((char *)got)[i])
      quit(status);
}
void same_integer(int status, long long got, long long sent) {
  if (got != sent)
    quit(status);
}
)";

/// Only optimized code relies on the other side's having extended an integer.
/// The rest is left as it is, which takes Clang far less time.
constexpr StringLiteral optimizeOn = "#pragma clang optimize on\n",
                        optimizeOff = "#pragma clang optimize off\n";

namespace {

/// Makes the initializers of one signature's values, which all differ.
class Literals {
public:
  std::string of(const Type &type);

private:
  /// Each byte is even and has its top bit set. So an integer is negative, and
  /// twice another.
  std::string digits(unsigned bytes) {
    std::string text;
    for (; bytes--; ++count)
      text += utohexstr(0x82 + (count + count / 61) % 61 * 2, true);
    return text;
  }

  unsigned count = 0;
};

} // namespace

std::string Literals::of(const Type &type) {
  if (type.extent || type.isStruct()) {
    std::vector<std::string> parts;
    for (const Type &part :
         type.extent ? std::vector<Type>(type.extent, {type.kind, type.members})
                     : type.members)
      parts.push_back(of(part));
    return "{" + join(parts, ", ") + "}";
  }
  const Scalar &scalar = type.scalar();
  switch (type.kind) {
  case Kind::Bool:
    return "1";
  case Kind::Text:
    return of({Kind::Char});
  case Kind::Pointer:
  case Kind::FunctionPointer:
    return "(void *)(long)0x" + digits(8);
  case Kind::Int128: {
    std::string high = digits(8);
    return "(unsigned __int128)0x" + high + " << 64 | 0x" + digits(8);
  }
  case Kind::Float:
    return "-0x1." + digits(3) + "p3f";
  case Kind::Double:
    return "-0x1." + digits(6) + "5p3";
  case Kind::Extended:
    return "-0x1." + digits(8) + "p3L";
  case Kind::Quad:
    return "QUAD(-0x1." + digits(14) + "p3)";
  default:
    break;
  }
  if (scalar.family != Scalar::Complex)
    return formatv("({0})0x{1}", scalar.c, digits(scalar.size));
  std::string real = of({scalar.part});
  return "__builtin_complex(" + real + ", " + of({scalar.part}) + ")";
}

std::string Sources::inC(const Type &type) const {
  return type.isStruct() ? "struct " + nameOf(type) : type.scalar().c.str();
}

std::string Sources::cTypes() const {
  std::string text;
  if (any_of(signatures, [](const Signature &signature) {
        return signature.holds([](const Type &type) {
          return !type.isStruct() && type.scalar().part == Kind::Quad;
        });
      }))
    text += formatv("#define QUAD(x) x##{0}\ntypedef {1} quad;\ntypedef "
                    "__typeof__(__builtin_complex((quad)0, (quad)0)) "
                    "complex_quad;\n",
                    target.quad == "long double" ? "L" : "Q", target.quad);
  for (const Type &type : structs) {
    text += inC(type) + " {";
    for (auto [i, member] : enumerate(type.members))
      text += formatv(" {0} c{1}{2};", inC(member), i + 1,
                      member.extent ? "[" + utostr(member.extent) + "]" : "");
    text += " };\n";
  }
  return text;
}

static std::string parametersOf(ArrayRef<std::string> list) {
  return "(" + (list.empty() ? "void" : join(list, ", ")) + ")";
}

std::string Sources::prototype(const Signature &signature,
                               const Twine &name) const {
  std::vector<std::string> list;
  for (const Value &value : valuesOf(signature))
    if (!value.isResult())
      list.push_back(inC(value.type) +
                     (value.type.isByReference() ? " *" : " ") + value.name);
  return (signature.result ? inC(*signature.result) : "void") + " " +
         name.str() + parametersOf(list);
}

/// `callN` is not BIND(C), so it also takes the length of each character. It
/// may reuse their places on the stack, which its caller must have set aside.
static bool hasLength(const Value &value) {
  return value.type.kind == Kind::Char || value.type.kind == Kind::Text;
}

/// The prototype of `gotN` or `callN`, which take everything by reference.
std::string Sources::relay(const Signature &signature, size_t number,
                           Direction direction) const {
  bool isCall = direction == Direction::IntoC;
  std::vector<std::string> list;
  if (isCall && signature.indirect)
    list.push_back("void **p");
  for (const Value &value : valuesOf(signature)) {
    bool isWide = value.type.isNarrowInteger() && value.comesFromC(direction);
    list.push_back(inC(isWide ? Type{} : value.type) + " *" + value.name);
  }
  for (const Value &value : valuesOf(signature))
    if (isCall && hasLength(value))
      list.push_back("long " + value.name + "_length");
  return formatv("void {0}{1}_{2}", isCall ? "call" : "got", number,
                 parametersOf(list));
}

/// Whether a convention may want it extended.
static bool isNarrow(const Type &type) {
  return !type.isStruct() && type.size() < 8 &&
         type.scalar().family != Scalar::Real;
}

/// Compares `got`, which is an lvalue, with the value that was sent.
static std::string comparison(const Value &value, size_t number,
                              const std::string &got) {
  if (isNarrow(value.type))
    return formatv("  same_integer({0}, {1}, {2}_{3});\n", value.status, got,
                   value.name, number);
  return formatv("  same({0}, &{1}, &{2}_{3}, sizeof {2}_{3});\n", value.status,
                 got, value.name, number);
}

/// What Fortran must be given, for it to send the value.
static std::string supply(const Value &value, size_t number) {
  std::string sent = formatv("{0}_{1}", value.name, number);
  if (!value.type.isNarrowInteger())
    return sent;
  return formatv("({0} >> 1 & {1:x})", sent,
                 maxIntN(8 * value.type.scalar().size));
}

static std::string function(const std::string &heading, const std::string &body,
                            bool optimized = false) {
  std::string text = heading + " {\n" + body + "}\n";
  return optimized ? optimizeOn.str() + text + optimizeOff.str() : text;
}

std::string Sources::cSide(const Signature &signature, size_t number) const {
  std::string text, n = utostr(number), got, taken, prepared, returned, checked;
  std::vector<std::string> sent, addresses;
  if (signature.indirect) {
    prepared = "  void *p = (void *)g" + n + ";\n";
    addresses.push_back("&p");
  }
  Literals literals;
  for (const Value &value : valuesOf(signature)) {
    std::string global = value.name + "_" + n, type = inC(value.type);
    text += type + " " + global + " = " + literals.of(value.type) + ";\n";
    if (value.isResult()) {
      got += "  *r = " + supply(value, number) + ";\n";
      taken += "  return " + global + ";\n";
      returned = type + " r = ";
      checked = comparison(value, number, "r");
      prepared += "  static " +
                  (value.type.isNarrowInteger() ? inC({}) : type) + " r;\n";
      addresses.push_back("&r");
      continue;
    }
    bool isAddress = value.type.isByReference();
    got += comparison(value, number, "*" + value.name);
    taken += comparison(value, number, (isAddress ? "*" : "") + value.name);
    sent.push_back((isAddress ? "&" : "") + global);
    addresses.push_back(value.type.isNarrowInteger()
                            ? "&(" + type + "){" + supply(value, number) + "}"
                            : "&" + global);
  }
  addresses.insert(addresses.end(), count_if(valuesOf(signature), hasLength),
                   "1");

  if (signature.goes(Direction::IntoFortran))
    text += prototype(signature, "f" + n) + ";\n" +
            function(relay(signature, number, Direction::IntoFortran), got) +
            function("void into_fortran" + n + "(void)",
                     "  " + returned + "f" + n + "(" + join(sent, ", ") +
                         ");\n" + checked,
                     signature.result && isNarrow(*signature.result));
  if (signature.goes(Direction::IntoC))
    text += relay(signature, number, Direction::IntoC) + ";\n" +
            function(prototype(signature, "g" + n), taken,
                     any_of(signature.arguments, isNarrow)) +
            function("void into_c" + n + "(void)",
                     prepared + "  call" + n + "_(" + join(addresses, ", ") +
                         ");\n" + checked);
  if (signature.goes(Direction::IntoC) && signature.result &&
      signature.result->isStruct())
    text += formatv("void assign{0}_({1} *to, {1} *from) {{ *to = *from; }\n",
                    n, inC(*signature.result));
  return text;
}

std::string Sources::c(bool alone) const {
  std::string text = optimizeOff.str() +
                     "void quit(int status);\n"
                     "void same(int status, void *got, void *sent, int size);\n"
                     "void same_integer(int status, long long got, long long "
                     "sent);\n\n" +
                     cTypes();
  std::vector<std::string> tests;
  for (auto [i, signature] : enumerate(signatures)) {
    text += cSide(signature, i + 1);
    if (signature.goes(Direction::IntoFortran))
      tests.push_back("into_fortran" + utostr(i + 1));
    if (signature.goes(Direction::IntoC))
      tests.push_back("into_c" + utostr(i + 1));
  }
  return text + "\n/* The rest stands in for a C library. */\n" +
         comparisons.str() + freestandingRuntime(target) +
         (alone ? startOfOne(target, tests.front())
                : startOfMany(target, tests));
}

std::string Sources::prototypes() const {
  std::string text = cTypes();
  for (auto [i, signature] : enumerate(signatures))
    text += formatv("{0};\nvoid *p{1} = g{1};\n",
                    prototype(signature, "g" + Twine(i + 1)), i + 1);
  return text;
}

std::string Sources::standIn() const {
  std::string text = cTypes();
  for (auto [i, signature] : enumerate(signatures)) {
    std::string n = utostr(i + 1);
    auto computed = [](const Type &type, const std::string &from) {
      return type.isNarrowInteger() ? "(unsigned)" + from + " << 1" : from;
    };
    std::vector<std::string> addresses, sent;
    for (const Value &value : valuesOf(signature)) {
      bool isAddress = value.type.isByReference();
      addresses.push_back(value.type.isNarrowInteger() && !value.isResult()
                              ? "&(long long){" + value.name + "}"
                              : (isAddress ? "" : "&") + value.name);
      if (!value.isResult())
        sent.push_back(
            computed(value.type, (isAddress ? "" : "*") + value.name));
    }
    if (signature.goes(Direction::IntoFortran)) {
      std::string body = "  got" + n + "_(" + join(addresses, ", ") + ");\n";
      if (signature.result)
        body = "  " + inC(*signature.result) + " r;\n" + body + "  return " +
               computed(*signature.result, "r") + ";\n";
      text += relay(signature, i + 1, Direction::IntoFortran) + ";\n" +
              function(prototype(signature, "f" + n), body);
    }
    if (signature.goes(Direction::IntoC))
      text += prototype(signature, "g" + n) + ";\n" +
              function(relay(signature, i + 1, Direction::IntoC),
                       (signature.result ? "  *r = " : "  ") +
                           (signature.indirect ? "((__typeof__(&g" + n + "))*p)"
                                               : "g" + n) +
                           "(" + join(sent, ", ") + ");\n");
  }
  return text;
}

} // namespace firfuzz::bindc
