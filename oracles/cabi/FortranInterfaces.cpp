// Reads interfaces from the symbols that the linked Flang dumps. A dump is a
// tree of scopes by indentation, with one line for each symbol:
//
//   Subprogram scope: f size=4 alignment=4 sourceRange=46 bytes
//     x, VALUE size=4 offset=0: ObjectEntity dummy type: REAL(4)

#include "oracles/cabi/Interfaces.h"
#include "runners/process/Confined.h"
#include "subjects/Toolchain.h"
#include "subjects/flang/Flang.h"
#include "support/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <list>
#include <map>
#include <set>

using namespace llvm;

namespace firfuzz::bindc {

namespace {

/// The word after the first `marker` in `text`.
StringRef wordAfter(StringRef marker, StringRef text) {
  return text.split(marker).second.split(' ').first;
}

struct Symbol {
  /// What stands between its name and the colon, and what follows that.
  StringRef attributes, details;

  bool has(StringRef attribute) const {
    return attributes.contains((", " + attribute).str());
  }
  uint64_t offset() const {
    uint64_t bytes = 0;
    to_integer(wordAfter(" offset=", attributes), bytes);
    return bytes;
  }
};

struct Scope {
  StringRef kind, name;
  const Scope *parent = nullptr;
  std::map<StringRef, Symbol> symbols;
  std::list<Scope> children;

  const Scope *child(StringRef childKind, StringRef childName) const {
    auto found = find_if(children, [&](const Scope &each) {
      return each.kind == childKind && each.name == childName;
    });
    return found == children.end() ? nullptr : &*found;
  }
  Symbol symbol(StringRef symbolName) const {
    auto found = symbols.find(symbolName);
    return found == symbols.end() ? Symbol{} : found->second;
  }
};

class Reader {
public:
  /// `unparsed` gives the source as Flang prints it.
  Reader(StringRef dump, function_ref<StringRef()> unparsed);

  std::vector<Interface> found;

private:
  const Scope *moduleNamed(StringRef name) const;
  const Scope *declaring(const Scope *scope, StringRef kind,
                         StringRef &name) const;
  std::optional<Type> derivedType(const Scope *scope, StringRef name) const;
  std::optional<Type> typeOf(const Symbol &symbol, const Scope &scope) const;
  void add(StringRef name, ArrayRef<StringRef> dummies, StringRef result,
           const Scope &scope);
  void addSubprogram(StringRef name, StringRef details, const Scope &host);
  void addDeclared(StringRef name, StringRef details, const Scope &scope);
  void addHidden(const Scope &scope);
  void visit(const Scope &scope, bool isUsed);

  Scope global;
  function_ref<StringRef()> unparsed;
};

} // namespace

Reader::Reader(StringRef dump, function_ref<StringRef()> unparsed)
    : unparsed(unparsed) {
  static const Regex opening("^([A-Za-z]+) scope: ([^ ]*)");
  std::vector<Scope *> open{&global};
  for (StringRef line : split(dump, '\n')) {
    StringRef text = line.ltrim(' ');
    size_t depth = (line.size() - text.size()) / 2;
    if (depth == 0 || depth > open.size())
      continue;
    open.resize(depth);
    if (SmallVector<StringRef> parts; opening.match(text, &parts)) {
      open.push_back(&open.back()->children.emplace_back(
          Scope{parts[1], parts[2], open.back()}));
      continue;
    }
    auto [head, details] = text.split(": ");
    StringRef name = head.substr(0, head.find_first_of(", "));
    open.back()->symbols[name] = {head.drop_front(name.size()), details};
  }
  visit(global, /*isUsed=*/false);
}

const Scope *Reader::moduleNamed(StringRef name) const {
  if (const Scope *module = global.child("Module", name))
    return module;
  for (const Scope &scope : global.children)
    if (scope.kind == "IntrinsicModules")
      return scope.child("Module", name);
  return nullptr;
}

/// The scope that has the child which `name` means in `scope`, or null. `name`
/// becomes that child's own.
const Scope *Reader::declaring(const Scope *scope, StringRef kind,
                               StringRef &name) const {
  while (scope && !scope->child(kind, name)) {
    StringRef use = scope->symbol(name).details;
    if (use.consume_front("Use from ")) {
      name = use.split(' ').first;
      scope = moduleNamed(wordAfter(" in ", use));
    } else {
      scope = scope->parent;
    }
  }
  return scope;
}

std::optional<Type> Reader::derivedType(const Scope *scope,
                                        StringRef name) const {
  scope = declaring(scope, "DerivedType", name);
  const Scope *type = scope ? scope->child("DerivedType", name) : nullptr;
  if (name == "__builtin_c_ptr")
    return Type{Kind::Pointer};
  if (name == "__builtin_c_funptr")
    return Type{Kind::FunctionPointer};
  if (!type || type->symbols.empty())
    return std::nullopt;

  auto components = to_vector(make_second_range(type->symbols));
  std::ranges::sort(components, {}, &Symbol::offset);
  Type made{Kind::Struct};
  for (const Symbol &component : components) {
    if (component.has("POINTER") || component.has("ALLOCATABLE"))
      return std::nullopt;
    std::optional<Type> member = typeOf(component, *scope);
    if (!member)
      return std::nullopt;
    made.members.push_back(*member);
  }
  return made;
}

std::optional<Type> Reader::typeOf(const Symbol &symbol,
                                   const Scope &scope) const {
  StringRef details = symbol.details.split(" init:").first;
  std::string spelling = wordAfter(" type: ", details).lower();
  std::optional<Type> type;
  if (StringRef name = spelling; name.consume_front("type(")) {
    type = derivedType(&scope, name.drop_back());
    // The dump does not say whose IMPLICIT it is, and the host's may mean
    // another type by that name.
    if (symbol.attributes.contains("(Implicit)") &&
        derivedType(scope.parent, name.drop_back())
                .value_or(type.value_or(Type{})) != type)
      return std::nullopt;
  } else if (spelling == "character(1_8,1)" || spelling == "character(1_4,1)") {
    type = Type{Kind::Char};
  } else if (auto *scalar = find_if(
                 allScalars(),
                 [&](const Scalar &each) { return each.fortran == spelling; });
             scalar != allScalars().end()) {
    type = Type{scalar->kind};
  }

  StringRef shape = wordAfter(" shape: ", details);
  if (!type || shape.empty())
    return type;
  uint64_t elements = 1;
  for (StringRef bounds : split(shape, ',')) {
    int64_t low, high;
    if (!to_integer(bounds.split('_').first, low) ||
        !to_integer(bounds.split(':').second.split('_').first, high) ||
        high < low)
      return std::nullopt;
    elements = SaturatingMultiply<uint64_t>(elements, high - low + 1);
  }
  type->extent = std::min<uint64_t>(elements, UINT_MAX);
  return type;
}

void Reader::add(StringRef name, ArrayRef<StringRef> dummies, StringRef result,
                 const Scope &scope) {
  Interface &made = found.emplace_back(name.str());
  auto valueOf = [&](StringRef entity) {
    Symbol symbol = scope.symbol(entity);
    std::optional<Type> type = typeOf(symbol, scope);
    if (!type || type->extent || symbol.has("OPTIONAL") ||
        symbol.has("POINTER") || symbol.has("ALLOCATABLE"))
      made.obstacle = "C has no type for '" + entity.str() + "'";
    return type.value_or(Type{});
  };
  for (StringRef dummy : dummies) {
    Symbol symbol = scope.symbol(dummy);
    // Any other character has a descriptor, which holds its length.
    StringRef shape = wordAfter(" shape: ", symbol.details);
    bool isText = symbol.details.contains(" type: CHARACTER(1_") &&
                  !shape.ends_with(":") && shape != "..";
    made.signature.arguments.push_back(
        symbol.has("VALUE") ? valueOf(dummy)
                            : Type{isText ? Kind::Text : Kind::Reference});
  }
  if (!result.empty())
    made.signature.result = valueOf(result);
}

/// `details` is as in `Subprogram bindName:f result:REAL(4) r (REAL(4) x,p)`.
void Reader::addSubprogram(StringRef name, StringRef details,
                           const Scope &host) {
  StringRef owner = wordAfter(" entry in ", details);
  const Scope *scope = host.child("Subprogram", owner.empty() ? name : owner);
  if (!scope)
    return;
  // Types hold commas and spaces of their own, but only in parentheses.
  std::string outline;
  int depth = 0;
  for (auto [i, c] : enumerate(details)) {
    if (c == '(' && (depth || details[i - 1] != ' '))
      ++depth;
    else if (depth)
      depth -= c == ')';
    else
      outline += c;
  }
  auto [head, list] = StringRef(outline).split(" (");
  SmallVector<StringRef> dummies;
  list.split(')').first.split(dummies, ',', -1, /*KeepEmpty=*/false);
  for (StringRef &dummy : dummies)
    dummy = dummy.substr(dummy.rfind(' ') + 1);
  StringRef label = wordAfter(" bindName:", head);
  add(label.empty() ? name : label, dummies,
      wordAfter(" ", head.split(" result:").second), *scope);
}

/// `details` is as in `ProcEntity interface -> interface bindName:f`, for an
/// external procedure, a pointer or a dummy.
void Reader::addDeclared(StringRef name, StringRef details,
                         const Scope &scope) {
  StringRef interface = wordAfter("ProcEntity ", details);
  const Scope *home = declaring(&scope, "Subprogram", interface);
  if (!home || !home->symbol(interface).has("BIND(C)"))
    return;
  size_t count = found.size();
  addSubprogram(interface, home->symbol(interface).details, *home);
  if (StringRef label = wordAfter(" bindName:", details); found.size() > count)
    found.back().name = label.empty() ? name : label;
}

/// A generic name takes the place of a procedure that has the same name. Then
/// only the source says what that procedure is.
void Reader::addHidden(const Scope &scope) {
  Regex heading("^[^\"]*(FUNCTION|SUBROUTINE) " + Regex::escape(scope.name) +
                " ?\\(([^)]*)\\)(.*BIND\\(C)?");
  std::set<StringRef> own;
  for (const auto &[name, symbol] : scope.symbols)
    if (symbol.details.contains(" dummy"))
      own.insert(name);
  // Other scopes may have procedures of this name too.
  std::set<std::pair<bool, SmallVector<StringRef>>> headings;
  for (StringRef line : split(unparsed(), '\n'))
    if (SmallVector<StringRef> parts, names; heading.match(line, &parts)) {
      SplitString(parts[2], names, ", ");
      if (names.size() >= own.size() &&
          all_of(own,
                 [&](StringRef name) { return is_contained(names, name); }) &&
          all_of(names,
                 [&](StringRef name) { return scope.symbols.contains(name); }))
        headings.emplace(!parts[3].empty(), names);
    }
  if (headings.empty() || !headings.rbegin()->first)
    return;
  auto result = find_if(scope.symbols, [](const auto &entry) {
    return entry.second.details.contains(" funcResult");
  });
  add(scope.name, headings.rbegin()->second,
      result == scope.symbols.end() ? "" : result->first, scope);
  if (headings.size() > 1)
    found.back().obstacle =
        "several procedures have this name and these dummies";
}

/// `isUsed` says that it is a module of another file.
void Reader::visit(const Scope &scope, bool isUsed) {
  if (!isUsed)
    for (const auto &[name, symbol] : scope.symbols) {
      if (symbol.has("BIND(C)") && symbol.details.starts_with("Subprogram"))
        addSubprogram(name, symbol.details, scope);
      else if (symbol.details.starts_with("ProcEntity "))
        addDeclared(name, symbol.details, scope);
    }
  for (const Scope &child : scope.children) {
    Symbol symbol = scope.symbol(child.name);
    if (child.kind == "Module")
      visit(child, symbol.attributes.contains("ModFile"));
    else if (!isUsed && child.kind != "IntrinsicModules")
      visit(child, /*isUsed=*/false);
    if (!isUsed && child.kind == "Subprogram" &&
        symbol.details.starts_with("Generic"))
      addHidden(child);
  }
}

Expected<std::vector<Interface>> interfacesIn(const FortranSource &source,
                                              const Target &target) {
  std::string folder;
  if (Error error = createScratchFolder().moveInto(folder))
    return error;
  scope_exit cleanUp([&] { (void)sys::fs::remove_directories(folder); });
  std::string copy = folder + "/" + sys::path::filename(source.file).str();
  if (Error error = writeFile(copy, source.text))
    return error;
  auto run = [&](const CommandLine &command) -> Expected<ProcessResult> {
    Expected<ProcessResult> result =
        runConfined(command, compilerSeconds, folder);
    if (!result || result->succeeded())
      return result;
    return createStringError(
        source.file + " does not compile for " + target.triple + ":\n" +
        join(split(StringRef(result->errors).rtrim(), copy), source.file));
  };

  // Only the front end dumps, and only the driver knows a user's flags.
  CommandLine command = flangCommand(linkedFlang(), source);
  StringRef home = sys::path::parent_path(source.file);
  append_values(command, "--target=" + target.triple.str(), "-fsyntax-only",
                "-module-dir", folder, "-I", home.empty() ? "." : home.str(),
                copy, "-###");
  Expected<ProcessResult> plan = run(command);
  if (!plan)
    return plan.takeError();
  command = splitWords(StringRef(plan->errors).rtrim().rsplit('\n').second);
  auto action = find(command, "-fsyntax-only");
  if (action == command.end())
    return createStringError("with these flags, Flang does not compile " +
                             source.file);

  *action = "-fdebug-dump-symbols";
  Expected<ProcessResult> dump = run(command);
  if (!dump)
    return dump.takeError();
  std::optional<std::string> text;
  auto unparsed = [&]() -> StringRef {
    if (!text) {
      *action = "-fdebug-unparse";
      ProcessResult printed =
          expectedToOptional(run(command)).value_or(ProcessResult{});
      text.emplace();
      for (StringRef line : split(printed.output, "&\n"))
        *text +=
            line.ltrim(' ').starts_with("&") ? line.split('&').second : line;
    }
    return *text;
  };
  return Reader(dump->output, unparsed).found;
}

} // namespace firfuzz::bindc
