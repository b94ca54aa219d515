// Chooses a pass, what comes before it, and the theme of its program.

#include "generators/passes/PassPrograms.h"
#include "generators/abi/AbiGenerator.h"
#include "generators/passes/Catalog.h"
#include "generators/passes/Themes.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz::passgen {
namespace {

using namespace foldgen;

/// So many bytes choose the passes, whichever they are. A mutation of them then
/// leaves the program as it is.
constexpr unsigned planSize = 24;

struct Theme {
  Themes id;
  StringLiteral feature;
  /// Where its values come from. The first table is always used.
  std::array<Rules (*)(), 5> tables;
  Values (*statements)(Builder &, Themes) = nullptr;
};

const Theme themes[] = {
    {Integers, "theme.integers", {integerRules, castRules}},
    {Floats, "theme.floats", {floatRules, mathRules, castRules}},
    {Complexes, "theme.complexes", {complexRules, complexMathRules}},
    {Indices, "theme.indices", {indexRules}},
    {Ranges, "theme.ranges", {rangeRules, integerRules, castRules}},
    {WideIntegers, "theme.wide-integers", {integerRules, castRules}},
    {Regions, "theme.regions", {structuredRules, loopRules, integerRules}},
    {Blocks, "theme.blocks", {branchRules, integerRules, structuredRules}},
    {Calls,
     "theme.calls",
     {callRules, integerRules, structuredRules, branchRules}},
    {Maps, "theme.maps", {affineRules, integerRules}},
    {Vectors, "theme.vectors", {vectorRules, productRules}},
    {AffineNests, "theme.affine-nests", {integerRules}, buildNests},
    {Loops, "theme.loops", {integerRules}, buildNests},
    {ParallelLoops, "theme.parallel-loops", {integerRules}, buildNests},
    {Allocations, "theme.allocations", {integerRules}, buildNests},
    {Lifetimes, "theme.lifetimes", {integerRules}, buildNests},
    {Variables, "theme.variables", {integerRules}, buildNests},
    {Views, "theme.views", {integerRules, vectorRules}, buildShaped},
    {Tensors, "theme.tensors", {integerRules, vectorRules}, buildShaped},
    {FirValues, "theme.fir-values", {firRules, integerRules}},
    {FirNests, "theme.fir-nests", {integerRules}, buildNests},
    {FirTemporaries, "theme.fir-temporaries", {integerRules}, buildNests},
    {FirDescriptors,
     "theme.fir-descriptors",
     {integerRules},
     buildDescriptorLoops},
    {FirProcedures, "theme.fir-procedures", {}}};

struct Plan {
  const PassRow *row;
  const Theme *theme;
  std::vector<std::string> passes;
};

std::string withOptions(const PassRow &row, Choices &choices) {
  SmallVector<std::string> given;
  for (StringRef word : llvm::split(row.options, ' ')) {
    uint8_t byte = choices.byte();
    if (!word.consume_front("!") && (word.empty() || byte % 2 == 0))
      continue;
    auto [name, all] = word.split('=');
    auto values = llvm::to_vector(llvm::split(all, '|'));
    given.push_back(
        all.empty() ? name.str()
                    : (name + "=" + values[byte / 2 % values.size()]).str());
  }
  return given.empty() ? row.name.str()
                       : (row.name + "{" + llvm::join(given, " ") + "}").str();
}

Plan drawPlan(Choices &all) {
  std::array<uint8_t, planSize> bytes;
  for (uint8_t &byte : bytes)
    byte = all.byte();
  Choices choices(bytes);
  Plan plan{&catalog()[choices.bytes(2) % catalog().size()]};
  plan.theme = choices.pick(llvm::filter_to_vector(
      llvm::make_pointer_range(themes),
      [&](const Theme *theme) { return plan.row->themes & theme->id; }));
  std::string last = withOptions(*plan.row, choices);

  auto others = llvm::filter_to_vector(catalog(), [&](const PassRow &row) {
    return (row.themes & plan.theme->id) && !row.isLast && row.after.empty();
  });
  for (unsigned count = choices.pick({0, 0, 0, 0, 0, 1, 1, 2});
       count && !others.empty(); --count)
    plan.passes.push_back(withOptions(choices.pick(others), choices));
  if (!plan.row->after.empty())
    for (StringRef earlier : llvm::split(plan.row->after, ' '))
      plan.passes.push_back(earlier.str());
  plan.passes.push_back(last);
  return plan;
}

StringRef featureOf(const PassRow &row) {
  static const auto features = llvm::map_to_vector(
      catalog(), [](const PassRow &row) { return "pass." + row.name.str(); });
  return features[&row - catalog().data()];
}

/// The rules whose names start with `word`.
SmallVector<const Rule *> rulesNamed(StringRef word, bool isForFir) {
  SmallVector<const Rule *> named;
  for (const Theme &theme : themes)
    if (bool(theme.id & OfFirOpt) == isForFir && theme.tables[0])
      for (auto *table : theme.tables)
        for (const Rule &rule : table ? table() : Rules())
          if (rule.name.starts_with(word) && !llvm::is_contained(named, &rule))
            named.push_back(&rule);
  return named;
}

/// Stock `fir-opt` lacks some dialects. It alone has Flang's passes.
bool isForFirOpt(const Plan &plan) {
  return (plan.theme->id & OfFirOpt) || plan.row->name.starts_with("flang-");
}

Style drawStyle(MLIRContext &context, Choices &choices, const Plan &plan) {
  Style style;
  const Theme &theme = *plan.theme;
  auto tables = llvm::filter_to_vector(
      theme.tables, [](auto *table) { return table != nullptr; });
  addRun(style, tables.front()(), choices);
  for (unsigned runs = choices.below(3); runs; --runs)
    addRun(style, choices.pick(tables)(), choices);

  // What the pass acts on gets as many turns as all the rest.
  SmallVector<StringRef> words;
  plan.row->rules.split(words, ' ');
  for (StringRef word : {choices.pick(words), choices.focus})
    if (auto named = rulesNamed(word, theme.id & OfFirOpt);
        !word.empty() && !named.empty() && !theme.statements)
      style.rules.append(style.rules.size(), choices.pick(named));

  if (theme.id == WideIntegers)
    style.elements = {IntegerType::get(&context, 64)};
  if (theme.id == Ranges) {
    // Nothing shows a range until it decides a comparison.
    llvm::append_range(style.rules, rulesNamed("range.compare", false));
    style.leaf = boundedLeaf;
    style.elements = {choices.pick<Type>(
        {IntegerType::get(&context, 64), IndexType::get(&context),
         IntegerType::get(&context, 32), IntegerType::get(&context, 8)})};
  }
  completeStyle(style, context, choices,
                /*isForMlirOpt=*/!isForFirOpt(plan) && !theme.statements &&
                    theme.id != WideIntegers);
  // Many folders misread poison and spoil the heap. The fold suite has those.
  style.poison = false;
  return style;
}

/// Passes each 64-bit argument and result as two halves.
void narrowSignature(func::FuncOp function) {
  OpBuilder builder = OpBuilder::atBlockBegin(&function.front());
  ImplicitLocOpBuilder b(function.getLoc(), builder);
  Type half = b.getI32Type(), whole = b.getI64Type();
  Value shift = arith::ConstantIntOp::create(b, whole, 32);
  for (BlockArgument low : llvm::to_vector(function.getArguments())) {
    if (low.getType() != whole)
      continue;
    low.setType(half);
    Value high = function.front().addArgument(half, b.getLoc());
    auto extended = arith::ExtUIOp::create(b, whole, low);
    Value upper = arith::ExtUIOp::create(b, whole, high);
    low.replaceAllUsesExcept(
        arith::OrIOp::create(b, extended,
                             arith::ShLIOp::create(b, upper, shift)),
        extended);
  }
  Operation *exit = function.back().getTerminator();
  b.setInsertionPoint(exit);
  Values results;
  for (Value result : exit->getOperands()) {
    if (result.getType() == whole) {
      results.push_back(arith::TruncIOp::create(b, half, result));
      result = arith::TruncIOp::create(
          b, half, arith::ShRUIOp::create(b, result, shift));
    }
    results.push_back(result);
  }
  exit->setOperands(results);
  function.setType(b.getFunctionType(function.front().getArgumentTypes(),
                                     exit->getOperandTypes()));
}

/// Some of Flang's passes want one. It is that of x86-64. An integer type that
/// is left out would have the alignment of the next wider one.
void addDataLayout(ModuleOp module) {
  module->setAttr("dlti.dl_spec",
                  parseAttribute("#dlti.dl_spec<i8 = dense<8> : vector<2xi64>, "
                                 "i16 = dense<16> : vector<2xi64>, "
                                 "i32 = dense<32> : vector<2xi64>, "
                                 "i64 = dense<64> : vector<2xi64>, "
                                 "i128 = dense<128> : vector<2xi64>, "
                                 "f80 = dense<128> : vector<2xi64>>",
                                 module.getContext()));
}

/// Analyses of dependences take it that two arguments do not overlap.
void keepArgumentsApart(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments())
    if (isa<MemRefType>(argument.getType()))
      function.setArgAttr(argument.getArgNumber(), "llvm.noalias",
                          UnitAttr::get(function.getContext()));
}

/// Puts all of the body in a loop, where some passes alone look for one.
/// Returns false and leaves it, if that would make a symbol none.
bool repeatBody(func::FuncOp function, int64_t trips) {
  Block &body = function.front();
  OpBuilder builder = OpBuilder::atBlockBegin(&body);
  auto loop = affine::AffineForOp::create(builder, function.getLoc(), 0, trips);
  loop.getBody()->getOperations().splice(
      loop.getBody()->begin(), body.getOperations(),
      std::next(loop->getIterator()), body.getTerminator()->getIterator());
  ScopedDiagnosticHandler silence(function.getContext(), [](Diagnostic &) {});
  if (succeeded(verify(loop)))
    return true;
  loop.getBody()->getTerminator()->erase();
  body.getOperations().splice(loop->getIterator(),
                              loop.getBody()->getOperations());
  loop.erase();
  return false;
}

void addFunction(Program &program, Choices &choices, const Plan &plan) {
  const Theme &theme = *plan.theme;
  Style style = drawStyle(*program.module->getContext(), choices, plan);
  Builder b(program, choices, style);
  func::FuncOp function =
      theme.statements
          ? b.buildStatements(choices.below(4),
                              [&] { return theme.statements(b, theme.id); })
          : b.buildFunction(choices.between(3, 12));
  if (theme.id == WideIntegers)
    narrowSignature(function);
  if (theme.statements == buildNests)
    keepArgumentsApart(function);
  if (theme.id == AffineNests && !function.getNumResults() &&
      choices.oneIn(8) && repeatBody(function, choices.between(2, 4)))
    program.features.insert("nest.repeated");
}

} // namespace
} // namespace firfuzz::passgen

namespace firfuzz {

using namespace passgen;

std::vector<std::string> drawPasses(ArrayRef<uint8_t> bytes) {
  Choices choices(bytes);
  return drawPlan(choices).passes;
}

void aimAtPass(std::vector<uint8_t> &bytes, StringRef pass) {
  auto rows =
      llvm::filter_to_vector(llvm::seq(catalog().size()), [&](size_t i) {
        return catalog()[i].name == pass;
      });
  if (rows.empty())
    return;
  bytes.resize(std::max<size_t>(bytes.size(), 2));
  bytes[0] = rows[bytes[0] % rows.size()];
  bytes[1] = 0;
}

Program generateForPasses(MLIRContext &context, Choices &choices, Profile) {
  context.loadDialect<tensor::TensorDialect>();
  Plan plan = drawPlan(choices);
  Program program;
  if (plan.theme->id == FirProcedures) {
    // Its own features would crowd out all others.
    program.module = generateAbi(context, choices, Profile::Lowered).module;
  } else {
    program.module = ModuleOp::create(UnknownLoc::get(&context));
    for (unsigned count = plan.theme->statements ? 1 : choices.between(1, 3);
         count; --count)
      addFunction(program, choices, plan);
  }
  if (plan.theme->id & OfFirOpt)
    addDataLayout(*program.module);
  program.features.insert(plan.theme->feature);
  program.features.insert(featureOf(*plan.row));
  return program;
}

} // namespace firfuzz
