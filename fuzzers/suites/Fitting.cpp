#include "fuzzers/suites/Fitting.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "subjects/tool/OptTool.h"
#include "subjects/tool/OutsideTool.h"
#include "support/Guard.h"
#include "triage/Disarm.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinDialect.h"
#include <deque>
#include <set>

using namespace mlir;

namespace firfuzz {

/// A tool stops at its first error, so a round learns one thing from a program.
constexpr unsigned maxRounds = 16;

static void addKinds(Type type, std::set<StringRef> &kinds,
                     DenseSet<Type> &seen) {
  if (!seen.insert(type).second)
    return;
  kinds.insert(type.getAbstractType().getName());
  if (fir::isa_volatile_type(type))
    kinds.insert("volatile");
  if (auto record = dyn_cast<fir::RecordType>(type)) {
    if (record.isPacked())
      kinds.insert("packed");
    for (const auto &field : record.getTypeList())
      addKinds(field.second, kinds, seen);
  }
  type.walkImmediateSubElements(
      [](Attribute) {}, [&](Type part) { addKinds(part, kinds, seen); });
}

/// FIR has tools of its own, which read other things than MLIR's.
static std::string toolOf(ModuleOp module) {
  bool usesFIR =
      module
          ->walk([](Operation *op) {
            return isa_and_present<fir::FIROpsDialect>(op->getDialect())
                       ? WalkResult::interrupt()
                       : WalkResult::advance();
          })
          .wasInterrupted();
  return usesFIR ? "FIR " : "";
}

static std::set<StringRef> kindsOf(Operation *op) {
  std::set<StringRef> kinds;
  DenseSet<Type> seen;
  auto add = [&](Type type) { addKinds(type, kinds, seen); };
  llvm::for_each(op->getOperandTypes(), add);
  llvm::for_each(op->getResultTypes(), add);
  for (NamedAttribute attribute : op->getAttrs())
    if (auto type = dyn_cast<TypeAttr>(attribute.getValue()))
      add(type.getValue());
  // Numbers are the same in every release, and would make many forms of one.
  std::erase_if(kinds, [](StringRef kind) {
    return kind.starts_with("builtin.f") && kind != "builtin.function";
  });
  return kinds;
}

static std::string formOf(StringRef tool, Operation *op) {
  return (tool + op->getName().getStringRef() + " : " +
          llvm::join(kindsOf(op), " "))
      .str();
}

static std::string formOf(StringRef tool, Operation *op,
                          NamedAttribute attribute) {
  std::string form = (tool + op->getName().getStringRef() + " " +
                      attribute.getName().getValue())
                         .str();
  // A flag may be new where its attribute is not.
  if (!isa<BuiltinDialect>(attribute.getValue().getDialect()) &&
      !isa<ModuleOp>(op))
    llvm::raw_string_ostream(form) << " " << attribute.getValue();
  return form;
}

/// Older releases name a field by a constant.
static void indexFields(fir::CoordinateOp op) {
  OpBuilder builder(op);
  SmallVector<Value> indices;
  for (auto index : op.getIndices()) {
    auto field = dyn_cast<IntegerAttr>(index);
    indices.push_back(field ? arith::ConstantOp::create(
                                  builder, op.getLoc(),
                                  builder.getI32IntegerAttr(field.getInt()))
                            : cast<Value>(index));
  }
  op.getCoorMutable().assign(indices);
  op.removeFieldIndicesAttr();
}

static void dropAttribute(Operation *op, StringAttr name) {
  if (auto coordinate = dyn_cast<fir::CoordinateOp>(op);
      coordinate && name == coordinate.getFieldIndicesAttrName())
    indexFields(coordinate);
  else
    op->removeAttr(name);
}

/// Without these, a call would disagree with its callee.
static bool isPartOfCall(Operation *op, StringRef attribute) {
  return isa<CallOpInterface, fir::DispatchOp>(op) &&
         (attribute == "arg_attrs" || attribute == "res_attrs");
}

Fitter::Fitter(ArrayRef<std::string> all) {
  llvm::copy_if(all, std::back_inserter(subjects), std::not_fn(runsInProcess));
}

llvm::SmallSetVector<StringRef, 4> Fitter::fit(ModuleOp module) const {
  static llvm::StringSet<> features;
  llvm::SmallSetVector<StringRef, 4> leftOut;
  auto note = [&](const Twine &what) {
    leftOut.insert(features.insert(("left-out." + what).str()).first->getKey());
  };
  if (unreadable.empty() && missingDialects.empty())
    return leftOut;
  auto isOfMissing = [&](StringRef name) {
    return missingDialects.contains(name.split('.').first);
  };

  OwningOpRef<ModuleOp> fitted = module.clone();
  // What stands in for an op has its type, and may be unreadable for that.
  for (unsigned round = 0; round < maxRounds; ++round) {
    std::string tool = toolOf(*fitted);
    SmallVector<Operation *> ops;
    fitted->walk([&](Operation *op) {
      StringRef name = op->getName().getStringRef();
      bool mustGo = isOfMissing(name) ||
                    llvm::any_of(kindsOf(op), isOfMissing) ||
                    unreadable.contains(formOf(tool, op));
      for (NamedAttribute attribute : op->getAttrDictionary()) {
        if (mustGo || !unreadable.contains(formOf(tool, op, attribute)))
          continue;
        mustGo = isPartOfCall(op, attribute.getName());
        note(name + " " + attribute.getName().getValue());
        if (!mustGo)
          dropAttribute(op, attribute.getName());
      }
      if (mustGo) {
        note(name);
        // Where stand-ins do not help, the whole function goes.
        auto function = op->getParentOfType<FunctionOpInterface>();
        ops.push_back(round > 1 && function ? function : op);
      }
    });
    if (ops.empty() && toolOf(*fitted) == tool)
      break;
    disarm(*fitted, ops);
  }
  if (leftOut.empty() || !verificationFailures(*fitted).empty())
    return {};
  module->setAttrs((*fitted)->getAttrs());
  module.getBodyRegion().takeBody(fitted->getBodyRegion());
  return leftOut;
}

/// The ops of `module` in the order of their lines in its `text`.
static std::map<unsigned, Operation *> linesOf(ModuleOp module,
                                               StringRef text) {
  AsmState::LocationMap locations;
  AsmState state(
      module,
      OpPrintingFlags().printGenericOpForm(text.contains("\"builtin.module\"")),
      &locations);
  module->print(llvm::nulls(), state);
  std::map<unsigned, Operation *> lines;
  for (auto [op, location] : locations)
    lines[location.first] = op;
  return lines;
}

/// The op at which a tool stopped reading `module`, or null.
static Operation *opAt(ModuleOp module, StringRef text, unsigned line) {
  std::map<unsigned, Operation *> lines = linesOf(module, text);
  auto after = lines.upper_bound(line);
  return after == lines.begin() ? nullptr : std::prev(after)->second;
}

/// An op that a tool stopped at, and the experiments that tell why.
struct Fitter::Suspect {
  /// Its module with the op changed, which the tool may then get past.
  struct Variant {
    OwningOpRef<ModuleOp> module;
    Operation *op;
    std::string text;
  };

  Suspect(ModuleOp module, Operation *op, OptTool &tool,
          const llvm::StringSet<> &readable)
      : module(module), op(op), tool(&tool) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (!readable.contains(formOf(toolOf(module), op, attribute)) &&
          without(attribute).module)
        attributes.push_back(attribute);
    // The first has none of them, and each other has one.
    variants.push_back(without(attributes));
    for (size_t kept = 0; kept < attributes.size() && attributes.size() > 1;
         ++kept) {
      SmallVector<NamedAttribute> others = attributes;
      others.erase(others.begin() + kept);
      variants.push_back(without(others));
    }
  }

  Variant without(ArrayRef<NamedAttribute> dropped) const {
    IRMapping copies;
    auto copy = cast<ModuleOp>(ModuleOp(module)->clone(copies));
    Variant variant{nullptr, op == module ? copy : copies.lookup(op)};
    for (NamedAttribute attribute : dropped)
      dropAttribute(variant.op, attribute.getName());
    if (!verificationFailures(copy).empty())
      copy->erase();
    else if (!guarded([&] { variant.text = printed(copy); }))
      variant.module = copy;
    return variant;
  }

  bool stopsAt(const Variant &variant) const {
    auto run = variant.module ? llvm::expectedToOptional(
                                    tool->run(OptTool::noPasses, variant.text))
                              : std::nullopt;
    return !run || (run->errorLine && opAt(*variant.module, variant.text,
                                           run->errorLine) == variant.op);
  }

  /// The forms that are at fault.
  std::vector<std::string> verdict() const {
    std::string kind = toolOf(module);
    if (attributes.empty() || stopsAt(variants.front()))
      return {formOf(kind, op)};
    std::vector<std::string> forms;
    for (auto [position, attribute] : llvm::enumerate(attributes))
      if (attributes.size() == 1 || stopsAt(variants[position + 1]))
        forms.push_back(formOf(kind, op, attribute));
    return forms;
  }

  ModuleOp module;
  Operation *op;
  OptTool *tool;
  SmallVector<NamedAttribute> attributes;
  std::vector<Variant> variants;
};

/// Also notes the forms of the modules that `subject` does read.
std::vector<Fitter::Stop> Fitter::findStops(StringRef subject, StringRef passes,
                                            ArrayRef<ModuleOp> modules) {
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(passes));
  auto batch = llvm::map_to_vector(modules, [&](ModuleOp module) {
    return texts.try_emplace(module, module).first->second.text;
  });
  prefetchOutside(subject, pipeline, batch, AtCrash::GoOn);

  std::vector<Stop> stops;
  for (auto [module, text] : llvm::zip(modules, batch)) {
    auto invocation =
        llvm::expectedToOptional(invocationOf(subject, pipeline, text));
    if (!invocation)
      continue;
    unsigned line = invocation->tool->unreadLine(invocation->passes, text);
    if (line && correct(module)) {
      text = texts.at(module).text;
      line = invocation->tool->unreadLine(invocation->passes, text);
    }
    if (Operation *op = line ? opAt(module, text, line) : nullptr) {
      stops.emplace_back(module, op, invocation->tool);

    } else if (!line) {
      std::string tool = toolOf(module);
      ModuleOp(module)->walk([&](Operation *op) {
        readable.insert(formOf(tool, op));
        for (NamedAttribute attribute : op->getAttrDictionary())
          readable.insert(formOf(tool, op, attribute));
      });
    }
  }

  return stops;
}

bool Fitter::correct(ModuleOp module) {
  auto text = texts.find(module);
  return text != texts.end() && text->second.correct();
}

void Fitter::learn(ArrayRef<Stop> stops) {
  std::deque<Suspect> suspects;
  llvm::StringSet<> asked;
  std::map<OptTool *, std::vector<std::string>> experiments;
  auto isNew = [&](StringRef form) {
    return !readable.contains(form) && asked.insert(form).second;
  };
  auto hasNewForm = [&](ModuleOp module, Operation *op) {
    std::string tool = toolOf(module);
    bool found = isNew(formOf(tool, op));
    for (NamedAttribute attribute : op->getAttrDictionary())
      found |= isNew(formOf(tool, op, attribute));
    return found;
  };
  for (auto [module, op, tool] : stops)
    if (hasNewForm(module, op))
      for (const Suspect::Variant &variant :
           suspects.emplace_back(module, op, *tool, readable).variants)
        if (variant.module && !suspects.back().attributes.empty())
          experiments[tool].push_back(variant.text);
  for (auto &[tool, variants] : experiments)
    tool->prefetch(OptTool::noPasses, variants);

  for (const Suspect &suspect : suspects)
    for (const std::string &form : suspect.verdict())
      // A form that has been read is too coarse to say what is wrong here.
      if (!readable.contains(form) &&
          !(isa<ModuleOp>(suspect.op) &&
            form == formOf(toolOf(suspect.module), suspect.op)))
        unreadable.insert(form);
}

void Fitter::calibrate(ArrayRef<ModuleOp> modules) {
  llvm::StringSet<> dialects;
  for (ModuleOp module : modules)
    module->walk([&](Operation *op) {
      dialects.insert(op->getName().getDialectNamespace());
    });
  // A folder has a tool for the dialects that another lacks.
  for (StringRef subject : subjects)
    if (const Toolchain &toolchain = Toolchain::of(subject);
        toolchain.folder().empty())
      for (StringRef dialect : dialects.keys())
        if (OptTool::of(toolchain.tool(Toolchain::MlirOpt)).lacks(dialect))
          missingDialects.insert(dialect);
  for (ModuleOp module : modules)
    fit(module);
  // A tool that hangs on all of them must not hold up the start for hours.
  ScopedHangLimit impatient(std::chrono::milliseconds(50));
  prefetch(modules, /*passes=*/"");
  forget();
}

/// Takes one op out of `module`. Returns whether that could be done.
static bool leaveOut(ModuleOp module, Operation *op) {
  if (op == module)
    return false;
  IRMapping copies;
  OwningOpRef<ModuleOp> copy = cast<ModuleOp>(module->clone(copies));
  disarm(*copy, copies.lookup(op));
  if (!verificationFailures(*copy).empty())
    return false;
  module.getBodyRegion().takeBody(copy->getBodyRegion());
  return true;
}

void Fitter::prefetch(ArrayRef<ModuleOp> modules, StringRef passes) {
  for (StringRef subject : subjects) {
    std::vector<ModuleOp> pending = modules.vec();
    for (unsigned round = 0; round < maxRounds && !pending.empty(); ++round) {
      std::vector<Stop> stops =
          findStops(subject, passes, std::exchange(pending, {}));
      learn(stops);
      for (auto [module, op, tool] : stops) {
        texts.erase(module);
        // Where no form is at fault, some number in this very op is.
        if (!fit(module).empty() || leaveOut(module, op))
          pending.push_back(module);
      }
    }
  }
}

} // namespace firfuzz
