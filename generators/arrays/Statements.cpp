// Statements and constructs.

#include "generators/arrays/Builder.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace firfuzz::arrays {

namespace {

/// One set of values for the indices of the FORALLs around a statement.
struct Instance {
  std::vector<std::pair<Index *, int>> indices;
  /// The elements that the WHEREs around it select, if there are any.
  std::optional<std::vector<bool>> mask;

  void enter() const {
    for (auto [index, value] : indices)
      index->value = value;
  }
};
using Instances = std::vector<Instance>;

struct Statement {
  Lines lines;
  /// Runs it for all instances at once.
  std::function<void(const Instances &)> run;
};

/// What stands around a statement.
struct Context {
  unsigned depth = 0;
  bool isInForall = false, isConcurrent = false;
  /// That of a WHERE's mask.
  std::optional<Shape> shape;

  Context inner() const {
    Context context = *this;
    ++context.depth;
    return context;
  }
};

class Statements {
public:
  Statements(Builder &b, Chooser c, Context context)
      : b(b), c(c), context(std::move(context)) {}

  Statement any();

private:
  Statement nested(const Twine &label, Context inner) {
    return Statements(b, c[label], std::move(inner)).any();
  }
  Shape shape() {
    if (context.shape)
      return *context.shape;
    // The indices take dimensions of their own.
    return b.indices.empty()          ? b.drawShape(c, 0)
           : c["array"].number(2, 20) ? b.drawShape(c, 1, 2)
                                      : Shape();
  }
  Statement store(std::string line, Expr to, Expr from,
                  std::function<Scalar(const Cell &, Scalar)> stored = {});
  Statement assignment();
  Statement definedAssignment();
  Statement guardedDivision();
  Statement triangle();
  Statement unlessAbsent();
  Statement call();
  Statement reallocation();
  Statement sequence();
  Statement twice();
  Statement block();
  Statement where();
  Statement parallel(bool isForall);
  Statement loop();
  Statement branch();

  Builder &b;
  Chooser c;
  Context context;
};

} // namespace

/// All values and subscripts are worked out before any element is stored.
Statement
Statements::store(std::string line, Expr to, Expr from,
                  std::function<Scalar(const Cell &, Scalar)> stored) {
  return {{std::move(line)}, [=, &b = b](const Instances &instances) {
            std::vector<std::pair<Cell, Scalar>> stores;
            std::set<const Scalar *> seen;
            for (const Instance &instance : instances) {
              instance.enter();
              Elements values = from.evaluate();
              for (auto [i, cell] : enumerate(to.locate())) {
                b.require(seen.insert(cell.scalar).second);
                if (instance.mask && !(*instance.mask)[i])
                  continue;
                const Scalar &value = broadcast(values, i);
                stores.emplace_back(
                    cell, stored ? stored(cell, value)
                                 : b.checked(convert(value, to.type), to.type));
              }
            }
            for (const auto &[cell, value] : stores)
              b.store(cell, value);
          }};
}

Statement Statements::assignment() {
  Type type = b.drawType(c, "irzlct"), from = type;
  Shape extents = shape();
  Expr to = b.designator(c["to"], type, extents, Use::Write);
  if (c.has("assignment.converts", type.is("c") ? 40 : 10))
    from = type.is("t")   ? b.typeOf(Polymorphic)
           : type.is("l") ? b.drawKind(c["from"], type)
                          : b.drawType(c["from"], type.is("c") ? "c" : "irz");
  Expr value = b.operand(c["x"], from, extents);
  return store(to.text + " = " + value.text, to, value);
}

Statement Statements::definedAssignment() {
  Type type = b.drawType(c, "tp"), integer = b.typeOf(Integer);
  Shape extents = shape();
  b.defineAssignment();
  Expr to = b.designator(c["to"], type, extents, Use::Update);
  Expr value = b.operand(c["x"], integer, extents);
  return store(to.text + " = " + value.text, to, value,
               [=, &b = b](const Cell &cell, Scalar added) {
                 Scalar record = b.load(cell);
                 Scalar &number = record.components[Number];
                 number = b.checked(number.number + added.number, integer);
                 return record;
               });
}

/// A mask that keeps an operation from the elements where it is undefined.
Statement Statements::guardedDivision() {
  Type type = b.typeOf(Integer);
  Shape extents = b.drawShape(c, 1, 2);
  Expr to = b.designator(c["to"], type, extents, Use::Write);
  Expr dividend = b.operand(c["x"], type, extents);
  Expr divisor = b.designator(c["y"], type, extents, Use::Read);
  // A compiler may complain of a constant zero wherever it stands.
  b.require(!divisor.isConstant);
  Statement divide = store(
      text("where ({0} /= 0) {1} = {2} / {0}", divisor.text, to.text,
           dividend.within(Product)),
      to,
      elementwise(
          b, "", type, extents, {dividend, divisor}, [](ArrayRef<Scalar> x) {
            return x[1].isTrue() ? std::trunc(x[0].real() / x[1].real()) : 0;
          }));
  return {divide.lines, [=](Instances instances) {
            for (Instance &instance : instances) {
              instance.enter();
              instance.mask.emplace();
              for (const Scalar &value : divisor.evaluate())
                instance.mask->push_back(value.isTrue());
            }
            divide.run(instances);
          }};
}

/// An assignment of another number of elements for each value of an index.
Statement Statements::triangle() {
  Type type = b.drawType(c, "irzlct");
  Shape longest{b.indices.back()->span()};
  Expr to = b.designator(c["to"], type, longest, Use::Growing);
  Expr from = b.designator(c["x"], type, longest, Use::Growing);
  return store(to.text + " = " + from.text, to, from);
}

/// A use of an absent argument that never runs, and must not be moved.
Statement Statements::unlessAbsent() {
  Type type = b.drawType(c, "irzlct");
  Shape extents = shape();
  Expr to = b.designator(c["to"], type, extents, Use::Write);
  std::string name = b.absent(type, c["scalar"].number(2) ? 0 : extents.size());
  return {{text("if (present({0})) {1} = {0}", name, to.text)},
          [](const Instances &) {}};
}

Statement Statements::call() {
  Type type = b.drawType(c, "irzlct");
  Shape extents = shape();
  Expr to = b.designator(c["to"], type, extents, Use::Update);
  Expr from = b.compatible(c["x"], type, extents);
  bool reverses = false;
  std::string line = b.callOfUpdate(c, to, from, reverses);
  if (reverses)
    from.evaluate = [=, given = from.evaluate] {
      return reversed(given(), extents);
    };
  return store(line, to, from);
}

/// An assignment to all of an allocatable, which may be a part of its own
/// value.
Statement Statements::reallocation() {
  Type type = b.drawType(c, anyCategory);
  Shape extents = b.drawShape(c, 0), old = extents;
  StringRef state = c["state"].pick(
      {{"", 6}, {"allocation.same", 2}, {"allocation.none", 2}});
  if (state.empty())
    for (auto [i, extent] : enumerate(old))
      extent = std::max(
          0, extent + std::array{1, 2, -1, 0}[c["old" + Twine(i)].number(4)]);
  bool isAllocated = state != "allocation.none";
  Variable &variable = b.newAllocatable(c["to"], type, old, isAllocated);
  for (Variable *name : {&variable, variable.outer})
    if (name)
      name->declaration->moves = name->declaration->isWritten = true;
  if (isAllocated)
    b.visible.push_back(&variable);

  Type from = type.is("c") && c.has("assignment.converts", 60)
                  ? b.drawType(c["from"], "c")
                  : type;
  Expr value = b.expression(c["x"], from, extents);
  if (variable.hasDeferredLength)
    type = from;
  bool isSourced =
      !isAllocated && type == from && c.has("allocation.source", 40);
  Lines lines{text(isSourced ? "allocate({0}, source={1})" : "{0} = {1}",
                   variable.name, value.text)};
  return {lines, [=, &b = b, &variable](const Instances &) {
            Elements values = value.evaluate();
            for (Scalar &each : values)
              each = convert(each, type);
            bool stays = isAllocated && old == extents && type == variable.type;
            if (!stays)
              variable.lower = value.lowerBounds();
            for (auto [from, extent] : zip(variable.lower, extents))
              from = extent ? from : 1;
            variable.shape = extents;
            variable.type = type;
            b.fill(variable, values);
            if (Variable *outer = variable.outer)
              std::tie(outer->lower, outer->shape, outer->type, outer->cells) =
                  std::tie(variable.lower, extents, type, variable.cells);
            if (!isAllocated)
              b.visible.push_back(&variable);
          }};
}

Statement Statements::sequence() {
  Statement first = nested("first", context.inner());
  Statement second = nested("second", context.inner());
  first.lines += second.lines;
  return {first.lines, [=](const Instances &instances) {
            first.run(instances);
            second.run(instances);
          }};
}

/// All that the second needs, the first has computed.
Statement Statements::twice() {
  Statement once = nested("body", context.inner());
  Lines lines = once.lines;
  lines += once.lines;
  return {lines, [=](const Instances &instances) {
            once.run(instances);
            once.run(instances);
          }};
}

/// One statement if it can be, and else a construct.
static Lines enclose(StringRef header, const Lines &body, StringRef end,
                     bool mayBeStatement) {
  if (mayBeStatement && body.size() == 1 &&
      !StringRef(body[0]).starts_with("where"))
    return {header.str() + " " + body[0]};
  Lines lines{header.str()};
  lines += body;
  lines += end.str();
  return lines;
}

Statement Statements::block() {
  Statement body = nested("body", context.inner());
  return {enclose("block", body.lines, "end block", false), body.run};
}

Statement Statements::where() {
  Context inner = context.inner();
  if (!inner.shape)
    inner.shape = b.drawShape(c, 1, b.indices.empty() ? 3 : 2);
  struct Clause {
    std::optional<Expr> mask;
    Statement body;
  };
  std::vector<Clause> clauses;
  Lines lines;
  auto add = [&](StringRef label, bool hasMask) {
    Clause &clause = clauses.emplace_back();
    if (hasMask)
      clause.mask =
          b.expression(c[label + "mask"], b.typeOf(Logical), *inner.shape);
    if (clauses.size() > 1)
      lines += hasMask ? "elsewhere (" + clause.mask->text + ")" : "elsewhere";
    clause.body = nested(label + "body", inner);
    lines += clause.body.lines;
  };
  add("", /*hasMask=*/true);
  if (c.has("where.masked-else", 20))
    add("next ", /*hasMask=*/true);
  if (c.has("where.else", 35))
    add("last ", /*hasMask=*/false);

  return {enclose("where (" + clauses[0].mask->text + ")", lines, "end where",
                  true),
          [=, size = sizeOf(*inner.shape)](Instances pending) {
            for (const Clause &clause : clauses) {
              Instances chosen;
              for (Instance &instance : pending) {
                instance.enter();
                if (!instance.mask)
                  instance.mask.emplace(size, true);
                std::vector<bool> &own = *chosen.emplace_back(instance).mask;
                Elements values =
                    clause.mask ? clause.mask->evaluate() : Elements{true};
                for (int i = 0; i < size; ++i)
                  (broadcast(values, i).isTrue() ? *instance.mask : own)[i] =
                      false;
              }
              clause.body.run(chosen);
            }
          }};
}

/// A FORALL or a DO CONCURRENT.
Statement Statements::parallel(bool isForall) {
  SaveAndRestore outerIndices(b.indices), outerParallel(b.parallelIndices);
  std::vector<Index *> own;
  Lines header;
  for (unsigned i = 0, count = 1 + (b.indices.empty() &&
                                    c.has("loop.two-indices", 25));
       i < count; ++i) {
    Chooser each = c["index" + Twine(i)];
    Index &index =
        b.drawIndex(each, std::min(b.drawExtent(each["trips"]), 4), ":");
    header += index.name + " = " + index.range;
    own.push_back(&index);
  }
  append_range(b.indices, own);
  append_range(b.parallelIndices, own);
  std::optional<Expr> mask;
  if (c.has("loop.mask", 25))
    header += mask.emplace(b.expression(c["mask"], b.typeOf(Logical), {})).text;

  Context inner = context.inner();
  (isForall ? inner.isInForall : inner.isConcurrent) = true;
  Statement body = nested("body", inner);
  std::string opening =
      text("{0} ({1})", isForall ? "forall" : "do concurrent", header.commas());

  // A sum over the iterations, by way of a variable that each has for itself.
  std::optional<Expr> term;
  Cell total{};
  Type integer = b.typeOf(Integer);
  if (!isForall && context.depth == 0 && c.has("concurrent.locality", 25)) {
    Variable &sum = b.newGlobal(c["sum"], integer, {});
    b.visible.pop_back();
    sum.declaration->write();
    total = sum.cells[0];
    std::string local = b.newLocal(integer, "", {}).name;
    term = b.expression(c["term"], integer, {});
    opening += text(" local({0}) reduce(+:{1})", local, sum.name);
    body.lines +=
        {local + " = " + term->text, text("{0} = {0} + {1}", sum.name, local)};
  }

  return {enclose(opening, body.lines, isForall ? "end forall" : "end do",
                  isForall && !StringRef(body.lines[0]).starts_with("forall")),
          [=, &b = b](Instances instances) {
            for (Index *index : own)
              for (const Instance &outer : std::exchange(instances, {}))
                for (int trip = 0; trip < index->trips; ++trip)
                  instances.emplace_back(outer).indices.emplace_back(
                      index, index->valueAt(trip));
            auto isLeftOut = [&](const Instance &instance) {
              instance.enter();
              return mask && !mask->evaluate()[0].isTrue();
            };
            if (isForall) {
              erase_if(instances, isLeftOut);
              return body.run(instances);
            }
            // A mask may be evaluated first, or with each iteration.
            b.accesses.clear();
            SaveAndRestore outside(b.iteration);
            double bound = 0;
            for (auto [i, instance] : enumerate(instances)) {
              b.iteration = i;
              if (isLeftOut(instance))
                continue;
              body.run({instance});
              if (!term)
                continue;
              double added = term->evaluate()[0].real();
              bound += std::abs(added) + std::abs(total.load().real());
              b.checked(bound, integer);
              total.store(total.load().real() + added);
            }
          }};
}

Statement Statements::loop() {
  Index &index =
      b.drawIndex(c["index0"], b.drawExtent(c["index0"]["trips"]), ", ");
  SaveAndRestore outerIndices(b.indices);
  b.indices.push_back(&index);
  StringRef jump = c["jump"].pick({{"", 12}, {"loop.cycle"}, {"loop.exit"}});
  std::optional<Expr> condition;
  Lines lines;
  if (!jump.empty())
    lines += text(
        "if ({0}) {1}",
        condition.emplace(b.expression(c["mask"], b.typeOf(Logical), {})).text,
        jump.split('.').second);
  Statement body = nested("body", context.inner());
  lines += body.lines;
  lines = enclose(text("do {0} = {1}", index.name, index.range), lines,
                  "end do", false);
  if (!context.depth && jump != "loop.exit" && c.has("loop.last-value", 30))
    lines += text("if ({0} /= {1}) error stop {2}", index.name,
                  index.valueAt(index.trips), caseNumber);
  return {lines, [=, &index](const Instances &instances) {
            for (int trip = 0; trip < index.trips; ++trip) {
              Instance instance = instances.front();
              instance.indices.emplace_back(&index, index.valueAt(trip));
              instance.enter();
              if (!condition || !condition->evaluate()[0].isTrue())
                body.run({instance});
              else if (jump == "loop.exit")
                break;
            }
          }};
}

Statement Statements::branch() {
  Expr condition = b.expression(c["mask"], b.typeOf(Logical), {});
  Statement taken = nested("body", context.inner());
  std::optional<Statement> other;
  if (c.has("branch.else", 40)) {
    taken.lines += "else";
    taken.lines += other.emplace(nested("last body", context.inner())).lines;
  }
  return {
      enclose("if (" + condition.text + ") then", taken.lines, "end if", false),
      [=](const Instances &instances) {
        instances.front().enter();
        if (condition.evaluate()[0].isTrue())
          taken.run(instances);
        else if (other)
          other->run(instances);
      }};
}

Statement Statements::any() {
  // Each level of nesting makes a further one rarer.
  constexpr unsigned maxDepth = 3;
  unsigned plain = 1 + 2 * context.depth, nests = context.depth < maxDepth;
  unsigned isFree = !context.shape && !context.isInForall;
  unsigned loops = nests * (b.indices.size() < 2);
  using Make = std::function<Statement()>;
  std::pair<Option, Make> forms[] = {
      {{"", 40 * plain}, [&] { return assignment(); }},
      {{"statement.sequence", 20 * nests * (context.depth > 0)},
       [&] { return sequence(); }},
      {{"statement.where", 14 * nests}, [&] { return where(); }},
      {{"statement.forall", 12 * loops * !context.shape},
       [&] { return parallel(true); }},
      {{"statement.do", 8 * loops * isFree}, [&] { return loop(); }},
      {{"statement.concurrent", 6 * loops * isFree * !context.isConcurrent},
       [&] { return parallel(false); }},
      {{"statement.reallocate", 12U * !context.depth},
       [&] { return reallocation(); }},
      {{"statement.call", 7 * plain * isFree}, [&] { return call(); }},
      {{"statement.defined-assignment", 2 * plain},
       [&] { return definedAssignment(); }},
      {{"statement.guarded-division", 1U * !context.shape},
       [&] { return guardedDivision(); }},
      {{"statement.if", 2 * nests * isFree}, [&] { return branch(); }},
      {{"statement.triangle", 14U * (!b.indices.empty() && !context.shape)},
       [&] { return triangle(); }},
      {{"statement.unless-absent", 2 * isFree * context.depth},
       [&] { return unlessAbsent(); }},
      {{"statement.twice", 6 * nests}, [&] { return twice(); }},
      {{"statement.block", 3 * plain * nests * isFree},
       [&] { return block(); }},
  };
  c.choice().sort = Choice::Statement;
  return forms[c.position(to_vector(make_first_range(forms)))].second();
}

void Builder::addStatements(Chooser c) {
  // Those of `work` itself are run one by one, so that each sees what the last
  // has left.
  for (unsigned i = 0, count = 1 + c["count"].weighted({16, 3, 1}); i < count;
       ++i) {
    if (i)
      c.note("statement.sequence");
    Statement statement =
        Statements(*this, c["statement" + Twine(i)], {}).any();
    statement.run({Instance()});
    work.statements += std::exchange(before, {});
    work.statements += statement.lines;
    work.statements += std::exchange(after, {});
    aliases.clear();
  }
}

} // namespace firfuzz::arrays
