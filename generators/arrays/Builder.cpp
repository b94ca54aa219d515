#include "generators/arrays/Builder.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace firfuzz::arrays {

/// From the simplest. The long ones fill a vector register.
constexpr int extents[] = {2, 3, 1, 4, 0, 5, 6, 8, 9, 17};
constexpr int lengths[] = {1, 2, 3, 4, 0};
constexpr Option categories[] = {{"type.integer", 10},   {"type.real", 3},
                                 {"type.logical", 3},    {"type.complex", 2},
                                 {"type.character", 4},  {"type.record", 4},
                                 {"type.polymorphic", 3}};
constexpr StringLiteral categoryLetters = "irlzctp";

std::string deferredShape(size_t rank) { return listOf(Lines(rank, ":")); }

std::string listOf(const Lines &items) {
  return items.empty() ? "" : "(" + join(items, ",") + ")";
}

std::string plus(StringRef term, int offset) {
  return text(offset > 0   ? "{0}+{1}"
              : offset < 0 ? "{0}{1}"
                           : "{0}",
              term, offset);
}

std::optional<Elements> Builder::tryOut(const Expr &expr) {
  SaveAndRestore fresh(conforms, true);
  Elements values = expr.evaluate();
  return conforms ? std::optional(values) : std::nullopt;
}

Scalar Builder::checked(Scalar value, Type type) {
  // A value that the rest of the run can go on with.
  return !type.is("irz") || require(fits(value, type)) ? value : Scalar(1);
}

void Builder::access(const Scalar &scalar, bool writes) {
  if (!iteration)
    return;
  if (scalar.shared)
    return access(*scalar.shared, writes);
  Access &access = accesses.try_emplace(&scalar, *iteration).first->second;
  access.isShared |= access.iteration != *iteration;
  access.isWritten |= writes;
  require(!access.isShared || !access.isWritten);
  for (const Scalar &component : scalar.components)
    this->access(component, writes);
}

Scalar Builder::load(Cell cell) {
  access(*cell.scalar, /*writes=*/false);
  return cell.load();
}

void Builder::store(Cell cell, const Scalar &value) {
  access(*cell.scalar, /*writes=*/true);
  cell.store(value);
}

void Builder::fill(Variable &variable, const Elements &values) {
  variable.cells.clear();
  for (const Scalar &value : values)
    variable.cells.push_back({&memory.emplace_back(value)});
}

std::string Builder::newName(StringRef stem) {
  unsigned count = names[stem.str()]++;
  if (stem.empty())
    return text(count < 8 ? "{0}" : "{0}{1}", char('a' + count % 8), count / 8);
  return text(count ? "{0}{1}" : "{0}", stem, count + 1);
}

Type Builder::drawKind(Chooser c, Type type) {
  auto among = [&](ArrayRef<int> values, unsigned usual) {
    SmallVector<Option> options(values.size(), {"kind.other"});
    options.front().weight = usual;
    return Type{type.category, values[c.position(options)], type.length};
  };
  return type.is("il")   ? among({4, 8, 2, 1}, 6)
         : type.is("rz") ? among({4, 8}, 2)
         : type.is("c")  ? among({1, 4, 2}, 10)
                         : type;
}

Type Builder::typeOf(Category category, int length) {
  if (category == Record || category == Polymorphic)
    declareRecord();
  // A SEQUENCE type cannot be extended.
  require(category != Polymorphic || !isSequence);
  Category family = category == Complex ? Real : category;
  auto [kind, isNew] = kinds.try_emplace(family);
  if (isNew)
    kind->second =
        drawKind(root[Twine("kind ") + Twine(char(family))], {family}).kind;
  return {category, kind->second, length};
}

Type Builder::drawType(Chooser c, StringRef allowed) {
  SmallVector<Option> options(ArrayRef<Option>{categories});
  for (auto [option, letter] : zip(options, categoryLetters))
    option.weight *= allowed.contains(letter);
  unsigned position = c["type"].position(options);
  if (position)
    c.note(options[position].feature);
  Type type = typeOf(Category(categoryLetters[position]));
  if (type.category != Character)
    return type;
  type.length = lengths[c["length"].weighted({6, 10, 10, 4, 1})];
  if (!type.length)
    c.note("size.no-characters");
  return type;
}

int Builder::drawExtent(Chooser c) {
  int extent = extents[c.weighted({50, 70, 14, 30, 9, 8, 2, 1, 1, 1})];
  if (!extent)
    c.note("size.zero");
  return extent;
}

Shape Builder::drawShape(Chooser c, unsigned leastRank, unsigned greatestRank) {
  constexpr unsigned ranks[] = {1, 0, 2, 3};
  SmallVector<Option> options{{"", 12}, {"", 3}, {"rank.2", 8}, {"rank.3", 2}};
  for (auto [option, rank] : zip(options, ranks))
    option.weight *= rank >= leastRank && rank <= greatestRank;
  Shape shape(ranks[c["rank"].position(options)]);
  for (auto [i, extent] : enumerate(shape))
    extent = drawExtent(c["extent" + Twine(i)]);
  return shape;
}

void Builder::describe(Choice &expression, Type type, const Shape &shape) {
  Choice statement;
  statement["type"].value = categoryLetters.find(type.category);
  statement["length"].value = find(lengths, type.length) - lengths;
  statement["rank"].value = shape.size() > 1 ? shape.size() : shape.empty();
  for (auto [i, extent] : enumerate(shape))
    statement[text("extent{0}", i)].value = find(extents, extent) - extents;
  expression.sort = Choice::Expression;
  expression.assignment = std::move(statement.parts);
}

std::string Builder::number(Chooser c, int value) {
  // In a case, most numbers are of one sort.
  unsigned form = c.position({{"", 12},
                              {"number.unknown", 3},
                              {"number.unknown", unknowns.empty() ? 0U : 3U}});
  if (form == 0)
    return std::to_string(value);
  // Related bounds are written in terms of one variable.
  if (form == 2)
    return plus(unknowns.back().first, value - unknowns.back().second);
  for (const auto &[name, known] : unknowns)
    if (known == value)
      return name;
  std::string name = newName("n");
  unknowns.emplace_back(name, value);
  arguments.emplace_back(name, std::to_string(value));
  return name;
}

std::string Builder::absent(Type type, size_t rank) {
  std::string name = newName("none");
  absentees += name;
  work.declarations += text("{0}, optional :: {1}{2}", type.spelling(), name,
                            deferredShape(rank));
  return name;
}

Index &Builder::drawIndex(Chooser c, int trips, StringRef separator) {
  constexpr int firsts[] = {1, 2, 0, -2, 5}, steps[] = {1, -1, 2, -2};
  int step = steps[c["step"].position(
      {{"", 10}, {"step.back", 3}, {"step.wide", 2}, {"step.wide", 1}})];
  int first = firsts[c["first"].weighted({8, 2, 2, 1, 1})];
  if (step < 0)
    first -= step * (trips - 1);
  Index &index = allIndices.emplace_back(newName("i"), first, step, trips);
  int slack = c["slack"].number(std::abs(step));
  Lines bounds{number(c["from"], first)};
  bounds +=
      number(c["to"], index.valueAt(trips - 1) + (step < 0 ? -slack : slack));
  if (std::string stride = number(c["by"], step); stride != "1")
    bounds += stride;
  index.range = join(bounds, separator);
  work.declarations += "integer :: " + index.name;
  return index;
}

static void write(const Declaration &declaration) {
  Lines words{declaration.type};
  words += declaration.attributes;
  if (declaration.isTarget && !declaration.has("pointer"))
    words += "target";
  // Another name may change a target.
  if (declaration.hasIntent)
    words += declaration.isWritten || declaration.isTarget ? "intent(inout)"
                                                           : "intent(in)";
  Lines &lines = declaration.scope->declarations;
  lines += words.commas() + " :: " + declaration.name + declaration.rest;
  lines += declaration.companions;
}

std::optional<std::string> Builder::build() {
  addStatements(root["body"]);
  prologue += selections;
  work.statements.insert(work.statements.begin(), prologue.begin(),
                         prologue.end());
  work.statements += closing;
  Lines dummies, actuals;
  for (const auto &[dummy, actual] : arguments) {
    dummies += dummy;
    actuals += actual;
  }
  dummies += absentees;
  caller.statements += "call work(" + actuals.commas() + ")";
  for (auto [variable, scope] : results)
    if (variable->declaration->isWritten)
      check(*variable, *scope);
  if (!conforms)
    return std::nullopt;

  for (const auto &[name, value] : reverse(unknowns))
    work.declarations.insert(work.declarations.begin(), "integer :: " + name);
  work.declarations.insert(work.declarations.begin(), ownRecordType.begin(),
                           ownRecordType.end());
  for_each(declarations, write);
  module.declarations.insert(module.declarations.begin(), recordTypes.begin(),
                             recordTypes.end());

  std::string entry = text("subroutine case{0}", caseNumber);
  if (dummies.empty() && !isInternal) {
    module.procedures += work.close(entry, "subroutine");
  } else {
    (isInternal ? caller : module).procedures +=
        work.close("subroutine work(" + dummies.commas() + ")", "subroutine");
    module.procedures += caller.close(entry, "subroutine");
  }
  return module.close(text("module m{0}", caseNumber), "module").layOut();
}

} // namespace firfuzz::arrays
