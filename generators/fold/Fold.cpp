// Chooses what each function of a program is made of.

#include "generators/fold/Fold.h"
#include "generators/fold/Builder.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

/// Stock `fir-opt` lacks some dialects, and stock `mlir-opt` lacks FIR.
enum Tool { Both, FirOpt, MlirOpt };

struct Table {
  Rules (*rules)();
  Tool tool;
  /// Roughly how much upstream code folds these ops.
  unsigned weight;
};

constexpr Table tables[] = {
    {integerRules, Both, 6},   {castRules, Both, 4},
    {floatRules, Both, 2},     {structuredRules, Both, 5},
    {branchRules, Both, 1},    {complexRules, Both, 1},
    {indexRules, MlirOpt, 2},  {affineRules, MlirOpt, 3},
    {vectorRules, MlirOpt, 4}, {memoryRules, MlirOpt, 1},
    {firRules, FirOpt, 14}};

Rules drawTable(Choices &choices, Tool tool) {
  SmallVector<const Table *, 64> lots;
  for (const Table &table : tables)
    if (table.tool == Both || table.tool == tool)
      lots.append(table.weight, &table);
  return choices.pick(lots)->rules();
}

Style drawStyle(MLIRContext &context, Choices &choices, Tool tool) {
  Style style;
  Rules table;
  for (unsigned runs = choices.between(1, 3); runs; --runs) {
    if (table.empty() || !choices.oneIn(3))
      table = drawTable(choices, tool);
    addRun(style, table, choices);
  }

  // The op in focus gets as many turns as all its neighbours.
  size_t neighbours = style.rules.size();
  for (const Table &each : tables)
    for (const Rule &rule : each.rules())
      if (rule.name == choices.focus &&
          (each.tool == Both || each.tool == tool))
        style.rules.append(neighbours, &rule);

  completeStyle(style, context, choices, tool == MlirOpt);
  return style;
}

} // namespace

void addRun(Style &style, Rules table, Choices &choices) {
  size_t first = choices.below(table.size());
  for (size_t i = 0, length = choices.between(1, 4); i < length; ++i)
    style.rules.push_back(&table[(first + i) % table.size()]);
}

void completeStyle(Style &style, MLIRContext &context, Choices &choices,
                   bool isForMlirOpt) {
  // Types that the rules can give, then perhaps others.
  TypeList all = allElements(&context);
  auto addElement = [&](unsigned types) {
    style.elements.push_back(choices.pick(llvm::filter_to_vector(
        all, [&](Type type) { return contains(types | Scalar, type); })));
  };
  for (const Rule *rule : style.rules)
    if (llvm::none_of(style.elements, [&](Type type) {
          return contains(rule->gives | Scalar, type);
        }))
      addElement(rule->gives);
  for (unsigned more = choices.below(3); more; --more)
    addElement(choices.flip() ? Number : choices.pick(style.rules)->gives);

  bool needsVectors = llvm::any_of(
      style.rules, [](const Rule *rule) { return !(rule->gives & Scalar); });
  if (needsVectors || (isForMlirOpt && choices.oneIn(6)))
    style.shape = choices.pick<Shape>(
        {{2}, {4}, {1}, {3}, {2, 2}, {1, 2}, {3, 1}, {2, 3}, {2, 1, 2}});
  style.constants = choices.pick({2, 1, 3, 4, 8});
  style.poison = isForMlirOpt && choices.oneIn(8);
  style.flags = choices.oneIn(3);
  style.fastMath = choices.oneIn(8);
}

} // namespace firfuzz::foldgen

namespace firfuzz {

Program generateFold(MLIRContext &context, Choices &choices, Profile) {
  using namespace foldgen;
  context.loadDialect<tensor::TensorDialect>();
  Program program{ModuleOp::create(UnknownLoc::get(&context))};
  Tool tool = choices.oneIn(6) ? FirOpt : MlirOpt;
  // A crash hides the rest of its program, so there are few functions.
  for (unsigned count = choices.between(1, 4); count; --count) {
    Style style = drawStyle(context, choices, tool);
    foldgen::Builder(program, choices, style)
        .buildFunction(choices.between(3, 12));
  }
  // These are drawn last, so that stored inputs keep their other functions.
  if (choices.oneIn(16)) {
    Style style;
    addRun(style,
           tool == FirOpt ? severalFirResultRules() : severalResultRules(),
           choices);
    addRun(style, integerRules(), choices);
    completeStyle(style, context, choices, tool == MlirOpt);
    foldgen::Builder(program, choices, style).buildFunction(4);
  }
  return program;
}

} // namespace firfuzz
