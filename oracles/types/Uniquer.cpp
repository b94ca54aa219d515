// The laws of types.

#include "ir/Symbols.h"
#include "oracles/types/Laws.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include <latch>
#include <thread>

using namespace mlir;
using llvm::formatv;

namespace firfuzz {

namespace {

constexpr Law uniqued{"types are uniqued by their parameters",
                      "mlir/IR/Types.h"};
constexpr Law declared{"the dialect declares this type",
                       "flang/Optimizer/Dialect/FIRTypes.td"};
constexpr Law checked{
    "getChecked emits an error and returns null for invalid arguments",
    "mlir/IR/StorageUniquerSupport.h"};
constexpr Law parsed{
    "parseType gives the type that a valid text spells, and else an error",
    "mlir/AsmParser/AsmParser.h"};
constexpr Law serialized{
    "the reader gives the operations that the bytecode defines",
    "mlir/Bytecode/BytecodeReader.h"};
constexpr Law traversed{
    "sub-elements are walked and replaced, in the same order",
    "mlir/IR/Types.h"};
constexpr Law lookedUp{
    "a type has the traits and interfaces it was registered with",
    "mlir/IR/TypeSupport.h"};
constexpr Law attached{
    "attachInterface makes a model an implementation of its interface",
    "mlir/IR/StorageUniquerSupport.h"};
constexpr Law keyed{"a mutable component is no part of the key",
                    "mlir/IR/Types.h"};

using Made = TypeMaker::Made;

/// Checks the types of one program, in contexts that have seen no others.
class LawChecker {
public:
  LawChecker(Judgement &judgement, ArrayRef<TypeKind> kinds)
      : judgement(judgement), kinds(kinds), maker(context, kinds),
        remaker(reader, kinds) {
    context.loadDialect<fir::FIROpsDialect>();
    reader.loadDialect<fir::FIROpsDialect>();
  }

  unsigned check(ArrayRef<std::pair<std::string, Attribute>> recipes);

private:
  /// `accepted` are types that the parser should not take together.
  bool fail(const Law &law, const Twine &what, const Twine &detail = {},
            ArrayRef<std::string> accepted = {});
  void checkOne();
  void checkUnregistered();
  void checkIdentity();
  void checkRefusal();
  void checkSubElements();
  void checkLookup();
  bool checkText();
  void checkBytecode();
  void checkRedefinition(fir::RecordType record);

  Judgement &judgement;
  ArrayRef<TypeKind> kinds;
  MLIRContext context, reader{MLIRContext::Threading::DISABLED};
  TypeMaker maker, remaker;
  /// What other threads made of the same recipes, at the same time.
  std::vector<TypeMaker> rivals;
  DenseMap<Type, size_t> firstIndices;
  llvm::StringSet<> extended;
  /// By index: a type whose text was not read back. The fault is the innermost
  /// type's, so what contains one is not tried.
  llvm::BitVector unreadable;
  /// By index: the records that it refers to from inside their definition. Its
  /// text is tried as part of theirs.
  std::vector<llvm::SmallSetVector<Type, 2>> enclosing;

  /// The type under test.
  StringRef symbol;
  size_t index;
  const Made *made;
};

} // namespace

bool LawChecker::fail(const Law &law, const Twine &what, const Twine &detail,
                      ArrayRef<std::string> accepted) {
  std::string program;
  for (auto [name, type] : llvm::zip(StringRef("fg"), accepted))
    program += formatv("func.func private @{0}({1})\n", name, type);
  std::string subject = made->type ? formatv("type: {0}", made->type).str()
                                   : ("class: " + made->kind->className).str();
  breach(judgement, law, symbol, made->kind->name + ": " + what,
         detail.isTriviallyEmpty() ? Twine(subject) : subject + "\n" + detail,
         program);
  return false;
}

void LawChecker::checkUnregistered() {
  Type type;
  auto crash =
      guarded([&] { type = made->kind->get(&context, made->parameters); });
  fail(declared, "is declared but not registered",
       crash  ? "get() ends with: " + crash->cause
       : type ? "get() returns a type of no dialect"
              : "get() returns null");
}

void LawChecker::checkIdentity() {
  Type type = made->type;
  if (made->kind->get(&context, made->parameters) != type ||
      Type::getFromOpaquePointer(type.getAsOpaquePointer()) != type)
    fail(uniqued, "equal parameters give two types");
  for (const TypeMaker &rival : rivals)
    if (rival.made()[index].type != type)
      fail(uniqued, "two threads get two types");

  auto record = dyn_cast<fir::RecordType>(type);
  if (record && made->parameters.size() > 1 &&
      (fir::RecordType::get(&context, record.getName()) != record ||
       !record.isFinalized() ||
       record.getNumFields() != made->parameters[3].types.size()))
    fail(keyed, "finalizing does not keep its identity");
  const Made &first =
      maker.made()[firstIndices.try_emplace(type, index).first->second];
  if (first.kind->name != made->kind->name ||
      (record ? first.parameters[0] != made->parameters[0]
              : first.parameters != made->parameters))
    fail(uniqued, "different parameters give one type",
         formatv("recipes: {0} and {1}", first.recipe, made->recipe));
  for (auto [position, letter] : llvm::enumerate(made->kind->signature)) {
    Parameters other = made->parameters;
    other[position].number = !other[position].number;
    if (letter == 'n' && !record && isLegal(*made->kind, &context, other) &&
        made->kind->get(&context, other) == type)
      fail(uniqued, "different parameters give one type",
           "parameter: " + Twine(position));
  }
}

/// For an illegal type.
void LawChecker::checkRefusal() {
  auto emit = [&] { return emitError(UnknownLoc::get(&context)); };
  FirstError reason(&context);
  (void)made->kind->verify(emit, &context, made->parameters);
  std::string verdict =
      "verify says: " + StringRef(reason.message).rtrim().str();

  FirstError error(&context), readerError(&reader);
  bool isBuilt = made->kind->getChecked(emit, &context, made->parameters) ||
                 error.message.empty();
  bool isRead = !unreadable[index] &&
                (parseType(formatv("{0}", made->type).str(), &reader) ||
                 readerError.message.empty());
  // One cause: the kind's `verify` is not called wherever a type is made.
  if (isBuilt || isRead)
    fail(isBuilt ? checked : parsed, "what verify rejects is not refused",
         verdict + "\naccepted by: " +
             (!isRead   ? "getChecked"
              : isBuilt ? "getChecked and the parser"
                        : "the parser"),
         isRead ? std::vector{formatv("{0}", made->type).str()}
                : std::vector<std::string>());
}

void LawChecker::checkSubElements() {
  Type type = made->type;
  SmallVector<Attribute> attributes;
  SmallVector<Type> types, expected;
  type.walkImmediateSubElements(
      [&](Attribute part) { attributes.push_back(part); },
      [&](Type part) { types.push_back(part); });
  // A record's members are not parameters of its `get`.
  if (!isa<fir::RecordType>(type))
    for (const Parameter &parameter : made->parameters)
      llvm::append_range(expected, parameter.types);
  auto array = dyn_cast<fir::SequenceType>(type);
  if (types != expected ||
      attributes.size() != size_t(array && array.getLayoutMap()))
    return (void)fail(traversed, "walking does not visit each sub-element");
  if (types.empty())
    return;
  if (Type same = type.replaceImmediateSubElements(attributes, types);
      same != type)
    return (void)fail(traversed,
                      "replacing sub-elements by themselves changes it",
                      formatv("became: {0}", same));

  // A neighbour in the program serves as the other type.
  Type substitute = maker.made()[index / 2].type;
  Parameters other = made->parameters;
  llvm::find_if(other, [](const Parameter &p) {
    return !p.types.empty();
  })->types.front() = substitute;
  if (!substitute || !isLegal(*made->kind, &context, other))
    return;
  types.front() = substitute;
  if (Type replaced = type.replaceImmediateSubElements(attributes, types);
      replaced != made->kind->get(&context, other))
    fail(traversed,
         "replacing a sub-element gives another type than building it",
         formatv("became: {0}", replaced));
}

void LawChecker::checkLookup() {
  if (StringRef name = made->kind->findMislookup(made->type); !name.empty())
    fail(lookedUp, "lookup disagrees with its declaration on " + name);
  if (made->kind->attachInterface && extended.insert(made->kind->name).second) {
    if (isa<MemRefElementTypeInterface>(made->type))
      fail(lookedUp, "has an interface before it is attached");
    made->kind->attachInterface(context);
  }
  if (!isa<MemRefElementTypeInterface>(made->type))
    fail(attached, "an attached interface is not found");
}

bool LawChecker::checkText() {
  std::string text = formatv("{0}", made->type);
  FirstError error(&reader);
  Type read = parseType(text, &reader);
  if (!read)
    return fail(parsed,
                "its text does not parse: " + causeOfMessage(error.message),
                "the parser says: " + error.message);
  size_t position = *remaker.make(made->recipe);
  const Made &remade = remaker.made()[position];
  if (read != remade.type)
    return fail(parsed, "its text parses to another type",
                formatv("read: {0}", read));
  auto record = dyn_cast<fir::RecordType>(read);
  if (record && record.isPacked() != bool(remade.parameters[1].number))
    return fail(
        parsed, "its text loses whether it is packed",
        formatv("isPacked() of what is read back: {0}", record.isPacked()));
  if (record && !(llvm::equal(record.getLenParamList(),
                              recordMembers(remade.parameters[2], "l")) &&
                  llvm::equal(record.getTypeList(),
                              recordMembers(remade.parameters[3], "f"))))
    return fail(parsed, "its text parses to other members",
                formatv("read: {0}", read));
  return true;
}

void LawChecker::checkBytecode() {
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  (*module)->setDiscardableAttr("firfuzz.type", TypeAttr::get(made->type));
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  FirstError error(&context);
  OwningOpRef<ModuleOp> read;
  if (succeeded(writeBytecodeToFile(*module, stream)))
    read = parseSourceString<ModuleOp>(bytes, &context);
  if (!read || !areIdentical(*module, *read))
    fail(serialized, "does not survive bytecode", error.message);
}

void LawChecker::checkRedefinition(fir::RecordType record) {
  StringRef name = record.getName();
  std::string head = ("!fir.type<" + name).str(), text = formatv("{0}", record);
  auto [lengths, fields] = StringRef(text).drop_front(head.size()).split('{');
  SmallVector<std::pair<StringRef, std::string>> conflicts{
      {"other fields", head + "{other:i8}>"}};
  if (!fields.empty() && !record.isPacked())
    conflicts.push_back(
        {"other packing", (head + lengths + "<{" + fields + ">").str()});
  if (!fields.empty() && record.getNumLenParams() == 0)
    conflicts.push_back({"other length parameters",
                         (head + "(other:i8)" + lengths + "{" + fields).str()});
  for (auto &[difference, conflict] : conflicts) {
    FirstError error(&context);
    if (!parseType(conflict, &context))
      continue;
    record.pack(made->parameters[1].number);
    fail(parsed, "the parser accepts a redefinition with " + difference,
         "redefinition: " + conflict,
         {formatv("{0}", made->type).str(), conflict});
  }
  // `finalize` returns nothing, and its header does not say what a second does.
  size_t count = record.getNumFields();
  record.finalize({},
                  fir::RecordType::TypeVector(count + 1, {"other", record}));
  if (record.getNumFields() == count)
    judgement.note("fir.type: a conflicting finalize() is silently ignored");
  else
    fail(keyed, "a second finalize() changes its members");
}

void LawChecker::checkOne() {
  if (!made->type)
    return checkUnregistered();
  if (!made->legal)
    return checkRefusal();
  checkIdentity();
  checkSubElements();
  checkLookup();

  auto record = dyn_cast<fir::RecordType>(made->type);
  if (record && made->parameters.size() == 1)
    enclosing[index].insert(record);
  else if (record)
    enclosing[index].remove(record);
  if (!enclosing[index].empty())
    return;
  unreadable[index] = unreadable[index] || !checkText();
  if (unreadable[index])
    return;
  checkBytecode();
  if (record && record.getNumFields() + record.getNumLenParams() > 0)
    checkRedefinition(record);
}

unsigned
LawChecker::check(ArrayRef<std::pair<std::string, Attribute>> recipes) {
  // The threads go first and together, so that they race to create each type.
  constexpr unsigned threads = 3;
  std::latch start(threads);
  for (unsigned i = 0; i < threads; ++i)
    rivals.emplace_back(context, kinds, /*defineRecords=*/false);
  std::vector<std::jthread> running;
  for (TypeMaker &rival : rivals)
    running.emplace_back([&] {
      start.arrive_and_wait();
      for (const auto &[name, recipe] : recipes)
        rival.make(recipe);
    });
  running.clear();

  index = 0;
  for (const auto &[name, recipe] : recipes) {
    symbol = name;
    if (!maker.make(recipe))
      judgement.abandon("@" + name + " holds no recipe of a type");
    for (unreadable.resize(maker.made().size()); index < unreadable.size();
         ++index) {
      made = &maker.made()[index];
      enclosing.emplace_back();
      for (size_t part : made->parts) {
        unreadable[index] = unreadable[index] || unreadable[part];
        enclosing[index].insert_range(enclosing[part]);
      }
      checkOne();
    }
  }
  return index;
}

unsigned checkTypeLaws(ModuleOp module, Judgement &judgement,
                       ArrayRef<TypeKind> kinds) {
  SmallVector<std::pair<std::string, Attribute>> recipes;
  for (Operation *symbol : symbolsOf(module))
    if (Attribute recipe = symbol->getDiscardableAttr("firfuzz.type"))
      recipes.emplace_back(nameAround(symbol), recipe);
  unsigned count = 0;
  if (recipes.empty())
    return count;
  if (auto crash =
          guarded([&] { count = LawChecker(judgement, kinds).check(recipes); }))
    judgement.fail(std::move(*crash));
  return count;
}

} // namespace firfuzz
