// Keeps nodes unique, and frees, walks and prints them.

#include "semantics/terms/Node.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz {
namespace {

/// LLVM's hash_combine may be seeded per process, and hashes order operands.
uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

struct Key {
  const TermHead &head;
  ArrayRef<Term> operands;
  const APInt &value;
  uint64_t hash;
};

struct NodeInfo : DenseMapInfo<TermNode *> {
  static unsigned getHashValue(const TermNode *node) { return node->hash; }
  static unsigned getHashValue(const Key &key) { return key.hash; }
  static bool isEqual(const TermNode *a, const TermNode *b) { return a == b; }
  static bool isEqual(const Key &key, const TermNode *node) {
    return node != getEmptyKey() && node != getTombstoneKey() &&
           key.hash == node->hash && key.head == *node &&
           key.value == node->value &&
           llvm::equal(key.operands, node->operands,
                       [](auto &a, auto &b) { return identical(a, b); });
  }
};

DenseSet<TermNode *, NodeInfo> &liveNodes() {
  // Never destroyed, so that static terms can outlive everything else.
  thread_local auto *nodes = new DenseSet<TermNode *, NodeInfo>;
  return *nodes;
}

void print(raw_ostream &os, const Term &term, unsigned depth) {
  const TermNode *node = term.node();
  if (!node)
    return term.value().print(os, /*isSigned=*/term.width() > 1);
  StringRef name = node->name.empty() ? nameOf(node->op) : node->name;
  if (node->operands.empty()) {
    os << name;
    return;
  }
  if (!depth) {
    os << "...";
    return;
  }
  os << '(' << name;
  if (node->op == TermOp::Extract)
    os << ' ' << node->low << ' ' << node->width;
  for (const Term &operand : node->operands)
    print(os << ' ', operand, depth - 1);
  os << ')';
}

} // namespace

StringRef nameOf(TermOp op) {
  static constexpr StringLiteral names[] = {
      "constant", "symbol", "not",     "and",    "or",     "xor",
      "add",      "sub",    "mul",     "udiv",   "urem",   "sdiv",
      "srem",     "shl",    "lshr",    "ashr",   "eq",     "ult",
      "slt",      "ite",    "extract", "concat", "fill",   "fadd",
      "fsub",     "fmul",   "fdiv",    "fma",    "fsqrt",  "fround",
      "fconvert", "sitofp", "uitofp",  "fptosi", "fptoui", "libm"};
  static_assert(std::size(names) == size_t(TermOp::Libm) + 1);
  return names[size_t(op)];
}

Term TermNode::get(TermHead head, ArrayRef<Term> operands, APInt value) {
  uint64_t hash = mix(mix(uint64_t(head.op), head.width), head.low);
  if (!head.name.empty())
    hash = mix(hash, xxh3_64bits(head.name));
  for (const Term &operand : operands)
    hash = mix(hash, operand.hash());
  for (uint64_t word : ArrayRef(value.getRawData(), value.getNumWords()))
    hash = mix(hash, word);

  auto &nodes = liveNodes();
  auto found = nodes.find_as(Key{head, operands, value, hash});
  if (found != nodes.end())
    return (*found)->term();
  auto *node = new TermNode;
  static_cast<TermHead &>(*node) = std::move(head);
  node->operands.assign(operands.begin(), operands.end());
  node->value = std::move(value);
  node->hash = hash;
  nodes.insert(node);
  return node->term();
}

size_t TermNode::liveCount() { return liveNodes().size(); }

Term TermNode::term() const {
  Term term(width, reinterpret_cast<uint64_t>(this));
  term.kind = op == TermOp::Constant ? Term::Kind::Wide : Term::Kind::Symbolic;
  term.retain();
  return term;
}

void TermNode::destroy() {
  SmallVector<TermNode *> dead = {this};
  while (!dead.empty()) {
    TermNode *node = dead.pop_back_val();
    liveNodes().erase(node);
    // Releases the operands here, where their destructors would recurse.
    for (Term &operand : node->operands) {
      if (!operand.isSmall() && !--operand.storage()->references)
        dead.push_back(operand.storage());
      operand.kind = Term::Kind::Small;
    }
    delete node;
  }
}

Term TermNode::with(ArrayRef<Term> all) const {
  if (isAboutFloats())
    return applyFloatOp(*this, all);
  if (op == TermOp::Symbol)
    return get(*this, all);
  const Term &a = all.front(), &b = all.back();
  switch (op) {
  case TermOp::Not:
    return ~a;
  case TermOp::And:
    return a & b;
  case TermOp::Or:
    return a | b;
  case TermOp::Xor:
    return a ^ b;
  case TermOp::Add:
    return a + b;
  case TermOp::Sub:
    return a - b;
  case TermOp::Mul:
    return a * b;
  case TermOp::UDiv:
    return udiv(a, b);
  case TermOp::URem:
    return urem(a, b);
  case TermOp::SDiv:
    return sdiv(a, b);
  case TermOp::SRem:
    return srem(a, b);
  case TermOp::Shl:
    return shl(a, b);
  case TermOp::LShr:
    return lshr(a, b);
  case TermOp::AShr:
    return ashr(a, b);
  case TermOp::Equal:
    return a == b;
  case TermOp::ULess:
    return ult(a, b);
  case TermOp::SLess:
    return slt(a, b);
  case TermOp::Ite:
    return ite(a, all[1], b);
  case TermOp::Extract:
    return a.extract(low, width);
  case TermOp::Fill:
    return a.sext(width);
  case TermOp::Concat: {
    Term whole = a;
    for (const Term &part : all.drop_front())
      whole = concat(whole, part);
    return whole;
  }
  default:
    llvm_unreachable("a constant has no operands");
  }
}

void visitBottomUp(const Term &root, function_ref<bool(const TermNode *)> done,
                   function_ref<void(const TermNode *)> visit) {
  SmallVector<std::pair<const TermNode *, unsigned>, 32> path;
  auto enter = [&](const Term &term) {
    if (term.node() && !done(term.node()))
      path.push_back({term.node(), 0});
  };
  enter(root);
  while (!path.empty()) {
    auto &[node, next] = path.back();
    if (next < node->operands.size())
      enter(node->operands[next++]);
    else
      visit(path.pop_back_val().first);
  }
}

Term::Term(const APInt &value) : bits(value.getBitWidth()) {
  if (bits <= 64)
    word = value.getZExtValue();
  else
    *this = TermNode::get({TermOp::Constant, bits}, {}, value);
}

Term Term::symbol(StringRef name, unsigned width, ArrayRef<Term> arguments) {
  return TermNode::get({TermOp::Symbol, width, 0, name.str()}, arguments);
}

APInt Term::value() const {
  assert(isConstant());
  return isSmall() ? APInt(bits, word) : storage()->value;
}

uint64_t Term::hash() const {
  return isSmall() ? mix(bits, word) : storage()->hash;
}

void Term::retain() const { ++storage()->references; }

void Term::release() const {
  if (!--storage()->references)
    storage()->destroy();
}

raw_ostream &operator<<(raw_ostream &os, const Term &term) {
  // Shared operands are printed each time, so the text is exponential in depth.
  print(os, term, /*depth=*/6);
  return os;
}

} // namespace firfuzz
