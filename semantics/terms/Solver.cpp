// A query falls into parts that share no symbol. The last model usually
// satisfies all but one, and paths ask about the same parts again and again.
//
// A new part goes up a ladder, from the cheapest means to the dearest:
// guessed values, Z3's kept context with a small limit, and a new
// context with the whole limit. As the last rung repeats exactly and has far
// more room than the others, earlier queries change the time and not the
// answer. Z3 first sees products, quotients and float arithmetic as unknown
// functions, which proves most rewrites, and only then their exact circuits.

#include "semantics/terms/Solver.h"
#include "semantics/terms/Float.h"
#include "semantics/terms/Node.h"
#include "semantics/terms/Z3Session.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/Twine.h"
#include <map>
#include <random>

using namespace llvm;

namespace firfuzz {

void Model::set(const Term &symbol, Term value) {
  symbols[symbol.node()] = {symbol, std::move(value)};
  evaluated.clear();
  simplified.clear();
}

Term Model::substitute(const Term &term, Values &done, bool complete) const {
  auto valueOf = [&](const Term &known) {
    return known.isConstant() ? known : done.at(known.node()).second;
  };
  visitBottomUp(
      term, [&](const TermNode *node) { return done.contains(node); },
      [&](const TermNode *node) {
        Term value = node->with(map_to_vector<3>(node->operands, valueOf));
        if (node->op == TermOp::Symbol) {
          if (auto found = symbols.find(value.node()); found != symbols.end())
            value = found->second.second;
          else if (complete)
            value = Term::zero(node->width);
        }
        done.try_emplace(node, node->term(), std::move(value));
      });
  return valueOf(term);
}

Term Model::evaluate(const Term &term) const {
  return substitute(term, evaluated, /*complete=*/true);
}

Term Model::simplify(const Term &term) const {
  return substitute(term, simplified, /*complete=*/false);
}

bool Model::satisfies(ArrayRef<Term> conditions) const {
  // The last condition is the newest, and the likeliest to fail.
  return all_of(reverse(conditions), [&](const Term &condition) {
    return evaluate(condition).isTrue();
  });
}

namespace {

using Precision = Z3Session::Precision;

/// The share of the limit that a quick attempt has.
constexpr unsigned quickShare = 30;

/// The symbols in `conditions`, each after those in its arguments.
std::vector<Term> symbolsOf(ArrayRef<Term> conditions) {
  std::vector<Term> symbols;
  DenseSet<const TermNode *> seen;
  for (const Term &condition : conditions)
    visitBottomUp(
        condition, [&](const TermNode *node) { return seen.contains(node); },
        [&](const TermNode *node) {
          seen.insert(node);
          if (node->op == TermOp::Symbol)
            symbols.push_back(node->term());
        });
  return symbols;
}

/// Sets `symbol` at the values that its arguments have in `model`.
void assign(Model &model, const Term &symbol, Term value) {
  const TermNode *node = symbol.node();
  model.set(node->with(map_to_vector<3>(node->operands,
                                        [&](const Term &argument) {
                                          return model.evaluate(argument);
                                        })),
            std::move(value));
}

/// Small, extreme or arbitrary, about equally often.
Term guessValue(unsigned width, std::minstd_rand &random) {
  int64_t nudge = int64_t(random() % 5) - 2;
  switch (random() % 4) {
  case 0:
    return Term::constant(width, nudge);
  case 1:
    return Term::constant(width, random() % (random() % 2 ? 16 : 256));
  case 2:
    return Term(APInt::getOneBitSet(width, random() % 2 ? width - 1
                                                        : random() % width)) +
           nudge;
  default:
    APInt value(width + 16, 0);
    for (unsigned low = 0; low < width; low += 16)
      value.insertBits(random() & 0xffff, low, 16);
    return Term(value.trunc(width));
  }
}

/// A float near one that uses all its digits, so that each op on it rounds.
/// Arbitrary bits differ too much in size to show how a sum is grouped.
Term guessFloat(const fltSemantics &format, std::minstd_rand &random) {
  double numerator = double(random() % 4000) - 1000;
  return (Float::constant(format, numerator) / Float::constant(format, 251))
      .bits;
}

/// The formats of the nodes in `conditions` that float operations take.
DenseMap<const TermNode *, const fltSemantics *>
floatsOf(ArrayRef<Term> conditions) {
  DenseMap<const TermNode *, const fltSemantics *> formats;
  DenseSet<const TermNode *> seen;
  for (const Term &condition : conditions)
    visitBottomUp(
        condition, [&](const TermNode *node) { return seen.contains(node); },
        [&](const TermNode *node) {
          seen.insert(node);
          for (const Term &operand : node->operands)
            if (node->from && operand.node())
              formats[operand.node()] = node->from;
        });
  return formats;
}

/// The Z3 solvers that one Solver keeps between its queries.
class KeptSessions {
public:
  Z3Session &get(Precision precision) {
    auto &session = precision == Precision::Exact ? exact : abstract;
    if (!session)
      session.emplace(Z3Session::keptContext(), precision);
    return *session;
  }

private:
  std::optional<Z3Session> abstract, exact;
};

/// Some conditions, and the search for values that satisfy them.
struct Problem {
  std::vector<Term> query;
  const SolverOptions *options = nullptr;
  std::vector<Term> symbols = symbolsOf(query);
  Model model;
  bool isOversized = false;

  /// Keeps `candidate` if it satisfies the query.
  bool adopt(Model candidate) {
    if (!candidate.satisfies(query))
      return false;
    model = std::move(candidate);
    return true;
  }

  bool guess(unsigned attempts) {
    std::minstd_rand random(attempts);
    auto floats = floatsOf(query);
    while (attempts-- && !options->deadline.hasPassed()) {
      Model candidate;
      for (const Term &symbol : symbols) {
        const fltSemantics *format =
            attempts % 2 ? nullptr : floats.lookup(symbol.node());
        assign(candidate, symbol,
               format ? guessFloat(*format, random)
                      : guessValue(symbol.width(), random));
      }
      if (adopt(std::move(candidate)))
        return true;
    }
    return false;
  }

  /// Z3's answer, except that a false model gives nothing.
  std::optional<Answer> ask(Z3Session &session, unsigned limit) {
    if (isOversized || options->deadline.hasPassed() ||
        !session.canHold(query, limit))
      return Answer::Unknown;
    session.limitBy(*options);
    Answer answer = session.check(query, limit);
    isOversized = session.lackedMemory();
    if (answer != Answer::Sat)
      return answer;
    Model candidate;
    for (const Term &symbol : symbols)
      assign(candidate, symbol, session.valueOf(symbol));
    return adopt(std::move(candidate)) ? std::optional(answer) : std::nullopt;
  }

  Answer solveQuickly(KeptSessions &kept, bool &abstractionFailed) {
    // A guess costs a few microseconds, and Z3 at least a hundred.
    if (guess(6))
      return Answer::Sat;
    unsigned limit = options->resourceLimit / quickShare + 1;
    std::optional<Answer> found = ask(kept.get(Precision::Abstract), limit);
    abstractionFailed = !found;
    if (found && found != Answer::Unknown)
      return *found;
    if (guess(100))
      return Answer::Sat;
    return ask(kept.get(Precision::Exact), limit).value_or(Answer::Unknown);
  }

  Answer solveAfresh(bool skipAbstraction) {
    for (Precision precision : {Precision::Exact, Precision::Abstract}) {
      if (isOversized || (precision == Precision::Abstract && skipAbstraction))
        break;
      Z3Session session(Z3Session::newContext(), precision);
      session.keepsConditions = false;
      std::optional<Answer> found = ask(session, options->resourceLimit);
      if (found != Answer::Unknown)
        return found.value_or(Answer::Unknown);
    }
    return Answer::Unknown;
  }
};

} // namespace

struct Solver::State {
  SolverOptions options;
  unsigned freshCount = 0, hardQueries = 0, oversizedQueries = 0;
  std::vector<Term> query;
  Model model;
  KeptSessions kept;
  /// Each entry holds its conditions, to keep their nodes alive.
  DenseMap<const TermNode *, std::pair<Term, std::vector<Term>>> symbolsIn;
  std::map<std::vector<const TermNode *>, std::pair<Answer, Problem>> solved;

  /// The parts of the query, the one with the newest condition first.
  std::vector<std::vector<Term>> split() {
    IntEqClasses classes(query.size());
    // By name, as a function's values at two arguments are not independent.
    DenseMap<StringRef, unsigned> firstUse;
    for (auto [index, condition] : enumerate(query)) {
      auto [entry, isNew] = symbolsIn.try_emplace(condition.node());
      if (isNew)
        entry->second = {condition, symbolsOf(condition)};
      for (const Term &symbol : entry->second.second)
        classes.join(
            index,
            firstUse.try_emplace(symbol.node()->name, index).first->second);
    }
    classes.compress();
    std::vector<std::vector<Term>> parts(classes.getNumClasses());
    for (auto [index, condition] : enumerate(query))
      parts[classes[index]].push_back(condition);
    std::swap(parts.front(), parts[classes[query.size() - 1]]);
    return parts;
  }

  /// If `part` can hold, changes the model so that it does.
  Answer solve(const std::vector<Term> &part) {
    std::vector<const TermNode *> key;
    for (const Term &condition : part)
      key.push_back(condition.node());
    sort(key);
    auto [entry, isNew] = solved.try_emplace(std::move(key));
    auto &[answer, problem] = entry->second;
    if (isNew) {
      problem = {part, &options};
      bool abstractionFailed = false;
      answer = problem.solveQuickly(kept, abstractionFailed);
      if (answer == Answer::Unknown) {
        ++hardQueries;
        answer = problem.solveAfresh(abstractionFailed);
      }
    }
    oversizedQueries += answer == Answer::Unknown && problem.isOversized;
    if (answer == Answer::Sat)
      for (const Term &symbol : problem.symbols)
        assign(model, symbol, problem.model.evaluate(symbol));
    return answer;
  }
};

Solver::Solver(SolverOptions options) : state(std::make_unique<State>()) {
  state->options = std::move(options);
}

Solver::~Solver() = default;

Term Solver::fresh(StringRef prefix, unsigned width) {
  return Term::symbol((prefix + "!" + Twine(state->freshCount++)).str(), width);
}

Answer Solver::check(ArrayRef<Term> conditions) {
  return check(conditions, Term::boolean(true));
}

Answer Solver::check(ArrayRef<Term> conditions, const Term &another) {
  State &s = *state;
  s.query.clear();
  for (ArrayRef<Term> part : {ArrayRef(another), conditions})
    if (any_of(part, [](const Term &term) { return term.isFalse(); }))
      return Answer::Unsat;
  for (ArrayRef<Term> part : {conditions, ArrayRef(another)})
    copy_if(part, std::back_inserter(s.query),
            [](const Term &term) { return !term.isTrue(); });
  if (s.options.dump && !s.query.empty())
    s.options.dump(s.kept.get(Precision::Exact).script(s.query));
  if (s.model.satisfies(s.query))
    return Answer::Sat;

  std::vector<std::vector<Term>> parts = s.split();
  erase_if(parts, [&](ArrayRef<Term> part) { return s.model.satisfies(part); });
  Answer whole = Answer::Sat;
  for (const std::vector<Term> &part : parts) {
    Answer answer = s.solve(part);
    if (answer == Answer::Unsat)
      return answer;
    if (answer == Answer::Unknown)
      whole = answer;
  }
  return whole;
}

unsigned Solver::hardQueries() const { return state->hardQueries; }

unsigned Solver::oversizedQueries() const { return state->oversizedQueries; }

const Model &Solver::model() const { return state->model; }

Model Solver::smallModel() {
  // Each step costs an evaluation of the query, and each question milliseconds.
  constexpr size_t maxSymbols = 256;
  unsigned questionsLeft = 48;

  Problem s{state->query, &state->options};
  if (!s.adopt({}) && !s.guess(6) && !s.guess(100) &&
      s.solveAfresh(/*skipAbstraction=*/false) != Answer::Sat)
    s.model = state->model;

  std::optional<Z3Session> session;
  auto tryValue = [&](const Term &symbol, const Term &value) {
    Model candidate = s.model;
    assign(candidate, symbol, value);
    return s.adopt(std::move(candidate));
  };
  // Narrows the query to values of `bits` signed bits, if it then holds.
  auto tryWidth = [&](const Term &symbol, unsigned bits) {
    auto narrow = [&](const Term &value) {
      return bits ? value.trunc(bits).sext(value.width())
                  : Term::zero(value.width());
    };
    s.query.push_back(symbol == narrow(symbol));
    if ((bits && tryValue(symbol, Term::constant(symbol.width(), 1))) ||
        tryValue(symbol, narrow(s.model.evaluate(symbol))))
      return true;
    if (questionsLeft && --questionsLeft) {
      if (!session)
        session.emplace(Z3Session::newContext(), Precision::Exact);
      if (s.ask(*session, s.options->resourceLimit / quickShare + 1) ==
          Answer::Sat)
        return true;
    }
    s.query.pop_back();
    return false;
  };
  for (const Term &symbol : ArrayRef(s.symbols).take_front(maxSymbols))
    for (unsigned bits : {0, 2, 4, 8, 12, 18, 34})
      if (bits >= symbol.width() || s.options->deadline.hasPassed() ||
          tryWidth(symbol, bits))
        break;
  return s.model;
}

} // namespace firfuzz
