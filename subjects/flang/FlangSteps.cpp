#include "subjects/flang/FlangSteps.h"
#include "ir/Context.h"
#include "ir/Editor.h"
#include "ir/Parsing.h"
#include "ir/WideFloats.h"
#include "subjects/flang/DumpText.h"
#include "subjects/flang/Dumps.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

namespace {

/// An op at the top of the module.
struct Piece {
  uint64_t hash = 0;
  std::string name;
  /// A declaration or null, if it is unreadable.
  Operation *op = nullptr;
  std::string unreadable;
  bool isFunction = false;
};

struct State {
  OwningOpRef<ModuleOp> module;
  std::vector<Piece> pieces;

  /// Takes over the op of `piece`, which is in no block.
  void add(Piece piece) {
    if (piece.op)
      module->push_back(piece.op);
    pieces.push_back(std::move(piece));
  }
  void addCopy(Piece piece) {
    piece.op = piece.op ? piece.op->clone() : nullptr;
    add(std::move(piece));
  }
};

class StepReader {
public:
  /// The state after the first of `dumps`, given the one before.
  Expected<State> next(const State &state, ArrayRef<Dump> dumps);

private:
  Expected<StringRef> load(const std::string &path);
  Expected<Operation *> parseOp(StringRef text);
  Piece parse(StringRef text, uint64_t hash);
  Expected<State> readModule(const State &state, const Dump &dump);
  Expected<State> readSymbols(const State &state, const Dump &dump);
  Error addMissingSymbols(State &state, ArrayRef<Dump> dumps);

  std::unique_ptr<MLIRContext> context = createContext();
  /// The file that was last loaded.
  std::unique_ptr<llvm::MemoryBuffer> buffer;
};

} // namespace

Expected<StringRef> StepReader::load(const std::string &path) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return llvm::createFileError(path, file.getError());
  buffer = std::move(*file);
  return withoutBanner(buffer->getBuffer());
}

Expected<Operation *> StepReader::parseOp(StringRef text) {
  std::string brief = withoutKnownFields(text, [&](StringRef name) {
    return fir::RecordType::get(context.get(), name).isFinalized();
  });
  OwningOpRef<ModuleOp> module;
  if (Error error = parseSource({"dump", withExactFloats(brief)}, *context,
                                /*verify=*/false)
                        .moveInto(module))
    return llvm::createStringError(
        StringRef(toString(std::move(error))).split(": ").second);
  if (!llvm::hasSingleElement(*module->getBody()))
    return llvm::createStringError("it is not one op");
  // Flang has verified it too, but by the rules of its own release.
  Operation *op = &module->getBody()->front();
  FirstError error(context.get());
  bool isValid = false;
  // It names an op of the whole module, which is verified later.
  Attribute comdat = op->getAttr("comdat");
  if (comdat)
    op->setInherentAttr(StringAttr::get(context.get(), "comdat"), nullptr);
  if (guarded([&] { isValid = succeeded(verify(op)); }) || !isValid)
    return llvm::createStringError(error.message.empty() ? "the verifier fails"
                                                         : error.message);
  if (comdat)
    op->setAttr("comdat", comdat);
  op->remove();
  return op;
}

Piece StepReader::parse(StringRef text, uint64_t hash) {
  Piece piece{hash, symbolDefinedBy(text).str()};
  StringRef header = text.ltrim().split('\n').first;
  piece.isFunction = header.split(' ').first.ends_with(".func");
  Error error = parseOp(text).moveInto(piece.op);
  if (!error)
    return piece;
  piece.unreadable = toString(std::move(error));
  if (header.starts_with("func.func") && header.ends_with("{") &&
      !llvm::errorToBool(
          parseOp((header + "llvm.unreachable }").str()).moveInto(piece.op)))
    dropBody(piece.op);
  return piece;
}

Expected<State> StepReader::readModule(const State &state, const Dump &dump) {
  Expected<StringRef> text = load(dump.files.front());
  if (!text)
    return text.takeError();
  State next;
  if (Error error =
          parseSource({"Flang's module", (text->split('\n').first + "}").str()},
                      *context)
              .moveInto(next.module))
    return error;
  std::unordered_map<uint64_t, const Piece *> known;
  for (const Piece &piece : state.pieces)
    known[piece.hash] = &piece;
  for (StringRef op : topLevelOpsIn(*text)) {
    uint64_t hash = hashOfOp(op);
    if (auto same = known.find(hash); same != known.end())
      next.addCopy(*same->second);
    else
      next.add(parse(op, hash));
  }
  return next;
}

Expected<State> StepReader::readSymbols(const State &state, const Dump &dump) {
  llvm::StringMap<const std::string *> fileOf;
  for (const std::string &path : dump.files) {
    Expected<StringRef> text = load(path);
    if (!text)
      return text.takeError();
    if (StringRef name = symbolDefinedBy(*text); !name.empty())
      fileOf[name] = &path;
  }
  State next{ModuleOp::create(state.module.get().getLoc())};
  next.module.get()->setAttrs(state.module.get()->getAttrDictionary());
  for (const Piece &piece : state.pieces) {
    const std::string *path = fileOf.lookup(piece.name);
    Expected<StringRef> text = path ? load(*path) : StringRef();
    if (!text)
      return text.takeError();
    uint64_t hash = path ? hashOfOp(*text) : piece.hash;
    if (hash == piece.hash)
      next.addCopy(piece);
    else
      next.add(parse(*text, hash));
  }
  return next;
}

/// What a pass on a function adds to the module only shows in the next dump of
/// all of it.
Error StepReader::addMissingSymbols(State &state, ArrayRef<Dump> dumps) {
  llvm::StringSet<> present, missing;
  for (const Piece &piece : state.pieces)
    present.insert(piece.name);
  state.module->walk([&](Operation *op) {
    SymbolRefAttr name;
    if (auto call = dyn_cast<fir::CallOp>(op))
      name = call.getCalleeAttr();
    else if (auto address = dyn_cast<fir::AddrOfOp>(op))
      name = address.getSymbol();
    if (name && !present.contains(name.getRootReference()))
      missing.insert(name.getRootReference());
  });
  const Dump *whole = llvm::find_if(dumps, std::mem_fn(&Dump::isWhole));
  if (missing.empty() || whole == dumps.end())
    return Error::success();
  Expected<StringRef> text = load(whole->files.front());
  if (!text)
    return text.takeError();
  for (StringRef op : topLevelOpsIn(*text))
    if (missing.contains(symbolDefinedBy(op)))
      state.add(parse(op, hashOfOp(op)));
  return Error::success();
}

Expected<State> StepReader::next(const State &state, ArrayRef<Dump> dumps) {
  if (dumps.front().isWhole)
    return readModule(state, dumps.front());
  Expected<State> next = readSymbols(state, dumps.front());
  if (next)
    if (Error error = addMissingSymbols(*next, dumps))
      return error;
  return next;
}

/// A copy of the module that has no body for what `step` cannot read.
static OwningOpRef<ModuleOp> readablePart(const State &state,
                                          const FlangStep &step,
                                          const llvm::StringSet<> &absent) {
  OwningOpRef<ModuleOp> copy = state.module.get().clone();
  for (Operation &op : llvm::make_early_inc_range(*copy->getBody()))
    if (auto name = op.getAttrOfType<StringAttr>("sym_name");
        name && step.unreadable.contains(name.str()) &&
        (absent.contains(name) || !dropBody(&op)))
      op.erase();
  return copy;
}

/// Returns what `visit` does, or true if nothing changed.
static bool visitStep(StringRef pass, const State &before, const State &after,
                      function_ref<bool(const FlangStep &)> visit) {
  if (before.module && std::ranges::equal(before.pieces, after.pieces, {},
                                          &Piece::hash, &Piece::hash))
    return true;
  FlangStep step{pass.str(), *before.module, *after.module};
  llvm::StringSet<> absent;
  llvm::StringMap<uint64_t> former;
  for (const Piece &piece : before.pieces)
    former[piece.name] = piece.hash;
  for (const Piece &piece :
       llvm::concat<const Piece>(before.pieces, after.pieces))
    if (!piece.unreadable.empty()) {
      step.unreadable.try_emplace(piece.name, piece.unreadable);
      if (!piece.op)
        absent.insert(piece.name);
    }
  if (step.unreadable.empty() || !step.before)
    return visit(step);

  for (const Piece &piece : after.pieces)
    if (piece.isFunction && step.unreadable.contains(piece.name) &&
        former.lookup(piece.name) != piece.hash)
      step.changedUnreadable.push_back(piece.name);
  OwningOpRef<ModuleOp> input = readablePart(before, step, absent),
                        output = readablePart(after, step, absent);
  step.before = *input;
  step.after = *output;
  return visit(step);
}

Error forEachStep(StringRef folder,
                  function_ref<bool(const FlangStep &)> visit) {
  StepReader reader;
  State state;
  std::vector<Dump> dumps = listDumps(folder);
  for (ArrayRef<Dump> rest = dumps; !rest.empty(); rest = rest.drop_front()) {
    Expected<State> next = reader.next(state, rest);
    if (!next)
      return next.takeError();
    if (!visitStep(rest.front().pass, state, *next, visit))
      break;
    state = std::move(*next);
  }
  return Error::success();
}

} // namespace firfuzz
