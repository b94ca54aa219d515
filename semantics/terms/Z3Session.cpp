#include "semantics/terms/Z3Session.h"
#include "semantics/terms/Float.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using llvm::APFloat;
using llvm::ArrayRef;
using llvm::fltSemantics;
using llvm::RoundingMode;

namespace firfuzz {
namespace {

/// Whether the circuit for `node` is large. Up to 8 bits none is.
bool isCostly(const TermNode &node) {
  switch (node.op) {
  case TermOp::Mul:
    if (const Term &factor = node.operands[1]; factor.isConstant())
      return node.width > 8 && factor.value().popcount() > 4;
    [[fallthrough]];
  case TermOp::UDiv:
  case TermOp::URem:
  case TermOp::SDiv:
  case TermOp::SRem:
    return node.width > 8;
  default:
    return node.isAboutFloats();
  }
}

/// About how many one-bit adders Z3 makes of `node`. Each takes up to 10 kB.
uint64_t addersIn(const TermNode &node) {
  if (!isCostly(node))
    return 0;
  uint64_t bits = node.to ? APFloat::semanticsPrecision(*node.to) : node.width;
  switch (node.op) {
  case TermOp::Mul:
    return bits * bits / 2;
  case TermOp::UDiv:
  case TermOp::URem:
  case TermOp::SDiv:
  case TermOp::SRem:
    return bits * bits;
  case TermOp::FMul:
  case TermOp::FMulAdd:
  case TermOp::FSqrt:
    return 2 * bits * bits;
  case TermOp::FDiv:
    return 9 * bits * bits;
  default:
    return 10 * bits;
  }
}

z3::sort sortOf(z3::context &context, const fltSemantics &format) {
  return context.fpa_sort(
      llvm::Log2_32(APFloat::semanticsMaxExponent(format) + 1) + 1,
      APFloat::semanticsPrecision(format));
}

Z3_ast translateMode(z3::context &context, RoundingMode mode) {
  switch (mode) {
  case RoundingMode::TowardZero:
    return Z3_mk_fpa_rtz(context);
  case RoundingMode::TowardPositive:
    return Z3_mk_fpa_rtp(context);
  case RoundingMode::TowardNegative:
    return Z3_mk_fpa_rtn(context);
  case RoundingMode::NearestTiesToAway:
    return Z3_mk_fpa_rna(context);
  default:
    return Z3_mk_fpa_rne(context);
  }
}

} // namespace

std::shared_ptr<z3::context> Z3Session::newContext() {
  // Terms guard every use of a value that SMT-LIB leaves open, so any will do,
  // and a fixed one keeps float queries free of functions.
  z3::set_param("rewriter.hi_fp_unspecified", true);
  return std::make_shared<z3::context>();
}

/// Never destroyed, as Z3 may be gone by then.
static std::shared_ptr<z3::context> &contextOfThread() {
  thread_local auto *kept = new std::shared_ptr<z3::context>;
  return *kept;
}

std::shared_ptr<z3::context> Z3Session::keptContext() {
  // A context's tables only grow. At this age a new one costs 8 us a use.
  constexpr unsigned maxUses = 2000;
  thread_local unsigned uses = 0;
  std::shared_ptr<z3::context> &kept = contextOfThread();
  if (uses++ % maxUses == 0 || !kept)
    kept = newContext();
  return kept;
}

Z3Session::Z3Session(std::shared_ptr<z3::context> context, Precision precision)
    : context(std::move(context)), precision(precision), solver(makeSolver()) {
  // Z3 would catch SIGINT, give up one query and go on.
  solver.set("ctrl_c", false);
}

z3::solver Z3Session::makeSolver() {
  if (precision == Precision::Abstract)
    return {*context, z3::solver::simple()};
  // Z3's default does much the same, but takes 19 ms to set up.
  auto step = [&](const char *name) { return z3::tactic(*context, name); };
  return (step("simplify") & step("propagate-values") & step("solve-eqs") &
          step("fpa2bv") & step("simplify") &
          z3::cond(z3::probe(*context, "is-qfbv"),
                   step("bit-blast") & step("sat"), step("smt")))
      .mk_solver();
}

bool Z3Session::canHold(ArrayRef<Term> conditions,
                        unsigned resourceLimit) const {
  if (precision == Precision::Abstract)
    return true;
  llvm::DenseSet<const TermNode *> seen;
  uint64_t adders = 0;
  for (const Term &condition : conditions)
    visitBottomUp(
        condition, [&](const TermNode *node) { return seen.contains(node); },
        [&](const TermNode *node) {
          seen.insert(node);
          adders += addersIn(*node);
        });
  // The default has room for about one division of doubles. Whoever raises the
  // limit beyond it also gets larger circuits.
  return adders <= std::max(40'000u, resourceLimit / 75);
}

Z3_lbool Z3Session::checkWithinLimits(unsigned resourceLimit) {
  // On the context, as setting a solver's parameters takes longer than a query.
  auto set = [&](const char *name, uint64_t value) {
    context->set(name, std::to_string(value).c_str());
  };
  // Only while it searches can Z3 recover from a lack of memory.
  auto capMemory = [&](unsigned cap) {
    if (megabytes)
      z3::set_param("memory_max_size", std::to_string(cap).c_str());
  };
  set("rlimit", resourceLimit);
  if (deadline.isSet())
    set("timeout", std::max<int64_t>(deadline.millisecondsLeft(), 1));
  capMemory(megabytes);
  Z3_lbool result = Z3_solver_check(*context, solver);
  capMemory(0);
  // An error has no other cause here, and a tactic turns it into a reason.
  isOutOfMemory = result == Z3_L_UNDEF &&
                  (Z3_get_error_code(*context) != Z3_OK ||
                   llvm::StringRef(solver.reason_unknown()).contains("memory"));
  // Its tables would leave no room for the next function.
  if (isOutOfMemory && context == contextOfThread())
    contextOfThread().reset();
  if (deadline.isSet())
    set("timeout", UINT_MAX);
  set("rlimit", 0);
  return result;
}

/// To open a scope, Z3 takes in what it has been given so far, with no limit.
/// So each condition gets a scope of its own only while all goes well.
void Z3Session::assertOnly(ArrayRef<Term> conditions) {
  if (!keepsConditions) {
    solver.reset();
    for (const Term &condition : conditions)
      solver.add(translate(condition));
    return;
  }
  size_t common = 0;
  while (common < std::min(asserted.size(), conditions.size()) &&
         identical(asserted[common], conditions[common]))
    ++common;
  solver.pop(asserted.size() - common);
  asserted.resize(common);
  for (const Term &condition : conditions.drop_front(common)) {
    solver.push();
    solver.add(translate(condition));
    asserted.push_back(condition);
  }
}

Answer Z3Session::check(ArrayRef<Term> conditions, unsigned resourceLimit) {
  model.reset();
  assertOnly(conditions);
  Z3_lbool result = checkWithinLimits(resourceLimit);
  if (result == Z3_L_FALSE)
    return Answer::Unsat;
  if (result == Z3_L_TRUE) {
    model = solver.get_model();
    return Answer::Sat;
  }
  // An interrupted solver may have taken in only a part of its assertions.
  solver.reset();
  asserted.clear();
  keepsConditions = false;
  return Answer::Unknown;
}

Term Z3Session::valueOf(const Term &term) {
  z3::expr value = model->eval(bitsOf(term), /*model_completion=*/true);
  std::string digits = "0";
  value.is_numeral(digits);
  return Term(llvm::APInt(term.width(), digits, 10));
}

std::string Z3Session::script(ArrayRef<Term> conditions) {
  z3::solver printed(*context, z3::solver::simple());
  for (const Term &condition : conditions)
    printed.add(translate(condition));
  return printed.to_smt2();
}

z3::expr Z3Session::wrap(Z3_ast ast) {
  context->check_error();
  return {*context, ast};
}

z3::expr Z3Session::translate(const Term &term) {
  if (term.isConstant())
    return term.width() == 1 ? context->bool_val(term.isTrue()) : bitsOf(term);
  visitBottomUp(
      term, [&](const TermNode *node) { return translated.contains(node); },
      [&](const TermNode *node) {
        z3::expr result = translateNode(*node);
        if (node->width == 1 && !result.is_bool())
          return (void)translated.try_emplace(node, node->term(), result == 1);
        translated.try_emplace(node, node->term(), result);
      });
  return translated.at(term.node()).second;
}

z3::expr Z3Session::bitsOf(const Term &term) {
  if (term.isSmall())
    return context->bv_val(term.zextValue(), term.width());
  if (term.isConstant())
    return context->bv_val(toString(term.value(), 10, false).c_str(),
                           term.width());
  if (term.width() > 1)
    return translate(term);
  return z3::ite(translate(term), context->bv_val(1, 1), context->bv_val(0, 1));
}

z3::expr Z3Session::unknownFunction(const TermNode &node) {
  // The name holds all that tells functions apart, as SMT-LIB has no overloads.
  std::string name = node.name;
  if (node.op != TermOp::Symbol) {
    name += ("!" + nameOf(node.op) + llvm::Twine(int(node.mode))).str();
    for (const fltSemantics *format : {node.from, node.to})
      name += format ? "p" + llvm::utostr(APFloat::semanticsPrecision(*format))
                     : "i";
  }
  z3::sort_vector domain(*context);
  z3::expr_vector arguments(*context);
  for (const Term &operand : node.operands) {
    arguments.push_back(bitsOf(operand));
    domain.push_back(arguments.back().get_sort());
    name += "." + llvm::utostr(operand.width());
  }
  name += ".i" + llvm::utostr(node.width);
  return context->function(name.c_str(), domain,
                           context->bv_sort(node.width))(arguments);
}

z3::expr Z3Session::translateNode(const TermNode &node) {
  if (node.op == TermOp::Symbol || node.op == TermOp::Libm ||
      (precision == Precision::Abstract && isCostly(node)))
    return unknownFunction(node);
  if (node.isAboutFloats())
    return translateFloatOp(node);

  const Term &a = node.operands.front(), &b = node.operands.back();
  auto onBits = [&](auto *make) {
    z3::expr left = bitsOf(a), right = bitsOf(b);
    return wrap(make(*context, left, right));
  };
  bool isBoolean = node.width == 1;
  switch (node.op) {
  case TermOp::Not:
    return isBoolean ? !translate(a) : ~translate(a);
  case TermOp::And:
    return isBoolean ? translate(a) && translate(b) : onBits(Z3_mk_bvand);
  case TermOp::Or:
    return isBoolean ? translate(a) || translate(b) : onBits(Z3_mk_bvor);
  case TermOp::Xor:
    return isBoolean ? translate(a) != translate(b) : onBits(Z3_mk_bvxor);
  case TermOp::Add:
    return onBits(Z3_mk_bvadd);
  case TermOp::Sub:
    return onBits(Z3_mk_bvsub);
  case TermOp::Mul:
    return onBits(Z3_mk_bvmul);
  case TermOp::UDiv:
    return onBits(Z3_mk_bvudiv);
  case TermOp::URem:
    return onBits(Z3_mk_bvurem);
  case TermOp::SDiv:
    return onBits(Z3_mk_bvsdiv);
  case TermOp::SRem:
    return onBits(Z3_mk_bvsrem);
  case TermOp::Shl:
    return onBits(Z3_mk_bvshl);
  case TermOp::LShr:
    return onBits(Z3_mk_bvlshr);
  case TermOp::AShr:
    return onBits(Z3_mk_bvashr);
  case TermOp::Equal:
    return onBits(Z3_mk_eq);
  case TermOp::ULess:
    return onBits(Z3_mk_bvult);
  case TermOp::SLess:
    return onBits(Z3_mk_bvslt);
  case TermOp::Ite:
    return z3::ite(translate(a), translate(node.operands[1]), translate(b));
  case TermOp::Extract:
    return bitsOf(a).extract(node.low + node.width - 1, node.low);
  case TermOp::Fill:
    return z3::sext(bitsOf(a), node.width - 1);
  case TermOp::Concat: {
    z3::expr_vector parts(*context);
    for (const Term &part : node.operands)
      parts.push_back(bitsOf(part));
    return z3::concat(parts);
  }
  default:
    llvm_unreachable("constants are not visited");
  }
}

z3::expr Z3Session::floatOf(const Term &term, const fltSemantics &format) {
  z3::expr bits = bitsOf(Float(format, term).interchangeBits());
  return wrap(Z3_mk_fpa_to_fp_bv(*context, bits, sortOf(*context, format)));
}

z3::expr Z3Session::translateFloatOp(const TermNode &node) {
  z3::context &c = *context;
  std::vector<z3::expr> x;
  for (const Term &operand : node.operands)
    x.push_back(node.from ? floatOf(operand, *node.from) : bitsOf(operand));
  z3::expr mode =
      wrap(translateMode(c, node.to ? node.mode : RoundingMode::TowardZero));
  if (node.op == TermOp::FToSigned)
    return wrap(Z3_mk_fpa_to_sbv(c, mode, x[0], node.width));
  if (node.op == TermOp::FToUnsigned)
    return wrap(Z3_mk_fpa_to_ubv(c, mode, x[0], node.width));

  z3::sort sort = sortOf(c, *node.to);
  z3::expr result = wrap([&] {
    switch (node.op) {
    case TermOp::FAdd:
      return Z3_mk_fpa_add(c, mode, x[0], x[1]);
    case TermOp::FSub:
      return Z3_mk_fpa_sub(c, mode, x[0], x[1]);
    case TermOp::FMul:
      return Z3_mk_fpa_mul(c, mode, x[0], x[1]);
    case TermOp::FDiv:
      return Z3_mk_fpa_div(c, mode, x[0], x[1]);
    case TermOp::FMulAdd:
      return Z3_mk_fpa_fma(c, mode, x[0], x[1], x[2]);
    case TermOp::FSqrt:
      return Z3_mk_fpa_sqrt(c, mode, x[0]);
    case TermOp::FRound:
      return Z3_mk_fpa_round_to_integral(c, mode, x[0]);
    case TermOp::FConvert:
      return Z3_mk_fpa_to_fp_float(c, mode, x[0], sort);
    case TermOp::FFromSigned:
      return Z3_mk_fpa_to_fp_signed(c, mode, x[0], sort);
    default:
      return Z3_mk_fpa_to_fp_unsigned(c, mode, x[0], sort);
    }
  }());

  z3::expr isNaN = wrap(Z3_mk_fpa_is_nan(c, result));
  z3::expr nan = bitsOf(Float::nan(*node.to).bits);
  z3::expr bits = wrap(Z3_mk_fpa_to_ieee_bv(c, result));
  if (node.to != &APFloat::x87DoubleExtended())
    return z3::ite(isNaN, nan, bits);
  z3::expr integerBit = bitsOf(Term::boolean(true));
  return z3::ite(isNaN, nan,
                 z3::concat(bits.extract(78, 63),
                            z3::concat(z3::ite(bits.extract(77, 63) == 0,
                                               ~integerBit, integerBit),
                                       bits.extract(62, 0))));
}

} // namespace firfuzz
