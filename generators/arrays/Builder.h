// Builds one case: a procedure `work` with a few array statements, a caller
// that gives it its arguments, and checks of all that it changes.
//
// An expression is built from its type and shape down, as text and as a
// function that gives its value. Each statement is run as soon as it is
// complete. A run that breaks a rule of Fortran, or whose result the standard
// leaves open, makes the case one that does not conform, and such a case is
// never used.

#ifndef FIRFUZZ_GENERATORS_ARRAYS_BUILDER_H
#define FIRFUZZ_GENERATORS_ARRAYS_BUILDER_H

#include "generators/arrays/Choice.h"
#include "generators/arrays/Value.h"
#include "generators/fortran/Text.h"
#include "llvm/ADT/StringExtras.h"
#include <deque>
#include <functional>
#include <map>

namespace firfuzz::arrays {

using fortran::Lines;
using fortran::Scope;
using llvm::ArrayRef;
using llvm::StringRef;

/// Stands for the number of the case in its text.
constexpr char caseNumber = '@';
constexpr size_t maxRank = 4;
/// Constants are written out, so this bounds the text.
constexpr int maxElements = 130;

/// Of Fortran's operators, from the loosest.
enum Precedence {
  Equivalence,
  Or,
  And,
  Not,
  Relation,
  Concatenation,
  Sum,
  Product,
  Power,
  Primary
};

struct Expr {
  std::string text;
  Type type;
  Shape shape;
  std::function<Elements()> evaluate;
  Precedence precedence = Primary;
  /// Set for a designator.
  std::function<std::vector<Cell>()> locate;
  /// The lower bounds of a whole array. Those of any other are all one.
  Shape lower;
  /// Whether it is a part of a named constant.
  bool isConstant = false;

  /// As the operand of an operator that needs at least this precedence.
  std::string within(int least) const {
    return precedence < least ? "(" + text + ")" : text;
  }
  Shape lowerBounds() const {
    return lower.empty() ? Shape(shape.size(), 1) : lower;
  }
};

/// What the declaration of a variable says, some of which later uses decide.
struct Declaration {
  /// Its name in `work`, or that of the record which holds it.
  std::string name;
  /// As in `integer` and `(2:3) = [1, 2]`.
  std::string type, rest;
  Lines attributes;
  /// Statements that have to stand beside it.
  Lines companions;
  Scope *scope;
  /// The name by which the caller knows all of it, if it can be passed again.
  std::string outerName;
  /// The caller's variable, for a dummy.
  Declaration *actual = nullptr;
  /// Whether it may move to the module, and be in an EQUIVALENCE.
  bool isStatic = false;
  bool mayBeTarget = true, isTarget = false;
  bool hasIntent = false, isConstant = false, isWritten = false;
  /// Whether an assignment allocates it anew.
  bool moves = false;

  bool has(StringRef attribute) const {
    return llvm::is_contained(attributes, attribute);
  }
  void write() {
    isWritten = true;
    if (actual)
      actual->isWritten = true;
  }
};

/// What subscripts can be applied to: a variable, a name for a part of one, or
/// the same part of each of its elements.
struct Variable {
  /// The text before the subscripts, and after them.
  std::string name, suffix;
  Type type;
  Shape lower, shape;
  std::vector<Cell> cells;
  /// That of its storage.
  Declaration *declaration;
  /// Whether `name` is the declared variable, rather than an alias.
  bool isOriginal = true;
  /// Whether it cannot be named without subscripts and upper bounds.
  bool isAssumedSize = false;
  bool isAllocatableComponent = false, hasDeferredLength = false;
  /// The caller's variable, for a dummy that shares its allocation.
  Variable *outer = nullptr;
  /// Whether the first subscript is that of an array component, and so stands
  /// after `suffix`. Either it or the others can then have a range.
  enum { None, RangeInside, RangeOutside } component = None;
  /// That of the part which `suffix` selects.
  StringRef feature;
};

/// The variable of a loop, a FORALL or an implied DO.
struct Index {
  std::string name;
  int first, step, trips;
  /// As in `1, n`, or `1:n`.
  std::string range;
  int value = first;

  int valueAt(int trip) const { return first + trip * step; }
  int least() const {
    return step > 0 ? first : valueAt(std::max(trips, 1) - 1);
  }
  /// How many elements lie from its least value to its greatest.
  int span() const { return std::max(trips - 1, 0) * std::abs(step) + 1; }
};

/// What a designator is for.
enum class Use {
  Read,
  Write,
  /// Written by a procedure, so without vector subscripts.
  Update,
  /// A vector that has more elements as the innermost index grows.
  Growing,
  /// Given another name before the statement, so without indices too.
  Alias,
  /// Named outside of `work`, so with nothing but constants.
  Outside
};

/// The components of the record `t`, in the order of Scalar::components. Every
/// value has all, and the program has those that were chosen.
enum Component {
  Number,
  RealNumber,
  Letters,
  FixedArray,
  AllocatableArray,
  Assigned,
  Extension
};
constexpr int componentExtent = 3, componentLength = 2;

class Builder {
public:
  explicit Builder(Chooser root) : root(root) {}

  /// The module of the case. Nothing, if it does not conform.
  std::optional<std::string> build();

  // Builder.cpp: what every part needs.

  /// Says what the run has to keep to.
  bool require(bool condition) {
    conforms &= condition;
    return condition;
  }
  /// The value as things stand before the statement, if it has one.
  std::optional<Elements> tryOut(const Expr &expr);
  Scalar checked(Scalar value, Type type);
  /// Some value of a type.
  Scalar blank(Type type) {
    return type.is("tp") ? recordOf(0) : convert({}, type);
  }
  Scalar load(Cell cell);
  void store(Cell cell, const Scalar &value);
  std::string newName(StringRef stem);
  /// The usual type of a category in this case.
  Type typeOf(Category category, int length = 0);
  Type drawType(Chooser c, StringRef categories);
  /// The same category, of any kind.
  Type drawKind(Chooser c, Type type);
  int drawExtent(Chooser c);
  Shape drawShape(Chooser c, unsigned leastRank, unsigned greatestRank = 3);
  /// Notes the choices with which a statement has this type and shape.
  void describe(Choice &expression, Type type, const Shape &shape);
  /// An integer as a literal, or in terms of an argument.
  std::string number(Chooser c, int value);
  /// An OPTIONAL argument that is absent.
  std::string absent(Type type, size_t rank);
  Index &drawIndex(Chooser c, int trips, StringRef separator);

  // Records.cpp

  bool has(Component component);
  /// Whether `t` may be in an EQUIVALENCE with default integers.
  bool isNumericSequence();
  Scalar recordOf(int64_t number);
  /// The elemental function that gives recordOf().
  std::string recordMaker(Type type);
  Scalar digestOf(const Scalar &record, Type type);
  /// An integer that tells records apart, as digestOf() does.
  std::string digest(StringRef records, Type type);
  /// Whether values of a type can be written as constant expressions.
  bool hasConstants(Type type);
  std::string constantOf(const Elements &values, Type type, const Shape &shape);

  // Variables.cpp

  Elements drawValues(Chooser c, Type type, int count);
  /// It has `values`, if they are given.
  Variable &newVariable(Chooser c, Type type, const Shape &shape, Use use,
                        const Elements &values = {});
  /// One that may move to the module.
  Variable &newGlobal(Chooser c, Type type, const Shape &shape);
  Variable &newAllocatable(Chooser c, Type type, const Shape &shape,
                           bool isAllocated);
  /// Declares a name in `work`, or as the one component of a record there.
  Variable &newLocal(Type type, StringRef bounds, Lines attributes,
                     bool isComponent = false, StringRef length = "");
  /// Gives a variable new storage.
  void fill(Variable &variable, const Elements &values);
  void moveToModule(Declaration &declaration);
  void check(const Variable &variable, Scope &scope);

  // Designators.cpp and Aliases.cpp

  Expr designator(Chooser c, Type type, const Shape &shape, Use use);
  /// The variables and parts of them that have a section of this shape.
  std::vector<Variable> candidates(Type type, const Shape &shape, Use use);
  Expr section(Chooser c, const Variable &variable, const Shape &shape,
               Use use);
  Expr whole(const Variable &variable);
  /// Another name for enough of `base`, or else `base`.
  Variable alias(Chooser c, const Variable &base, const Shape &shape);
  /// Records that lie over the integers of a variable, at any offset.
  Variable overlay(Chooser c, const Shape &shape);
  /// An associate name for a value.
  Expr associate(const Expr &value);

  // Expressions.cpp

  Expr expression(Chooser c, Type type, const Shape &shape);
  /// The same, or a scalar.
  Expr operand(Chooser c, Type type, const Shape &shape);
  /// One that can be passed to a dummy of this type.
  Expr compatible(Chooser c, Type type, const Shape &shape);

  // Statements.cpp

  /// Builds and runs a statement of `work`, or several.
  void addStatements(Chooser c);

  // Procedures.cpp

  /// Adds a pure subroutine that sets `to` from `from`, and gives the call.
  /// Says whether it reverses the first dimension.
  std::string callOfUpdate(Chooser c, const Expr &to, const Expr &from,
                           bool &reverses);
  /// Makes `record = integer` add to the record's number.
  void defineAssignment();

  Chooser root;
  Scope module, caller, work;
  /// Pairs of a dummy of `work` and its actual argument.
  std::vector<std::pair<std::string, std::string>> arguments;
  /// What gives the variables of `work` or of its caller their first values.
  Lines &prologueOf(Scope &scope) {
    return &scope == &work ? prologue : caller.statements;
  }
  /// What has to come before and after the present statement, and all of them.
  Lines before, after, selections, closing;
  /// Whether `work` is an internal procedure of its caller.
  bool isInternal = false;
  /// Whether `t` is a SEQUENCE type.
  bool isSequence = false;

  std::deque<Declaration> declarations;
  std::deque<Variable> variables;
  /// Those that statements can use, and those that last for this one.
  std::vector<Variable *> visible;
  std::vector<Variable> aliases;
  /// Those that are checked if they were written, and where.
  std::vector<std::pair<Variable *, Scope *>> results;
  /// The indices in scope, and those among them that no two assignments may
  /// share an element across.
  std::vector<Index *> indices, parallelIndices;
  /// How deep in an expression or in constructs the builder is.
  unsigned depth = 0;

  /// While a DO CONCURRENT runs: the iteration, and who has used each scalar.
  struct Access {
    int iteration;
    bool isShared = false, isWritten = false;
  };
  std::optional<int> iteration;
  std::map<const Scalar *, Access> accesses;

private:
  void access(const Scalar &scalar, bool writes);
  void declareRecord();

  bool conforms = true;
  std::deque<Scalar> memory;
  std::deque<Index> allIndices;
  std::map<std::string, unsigned> names;
  std::map<Category, int> kinds;
  /// The integer arguments, with their values.
  std::vector<std::pair<std::string, int>> unknowns;
  Lines prologue, absentees, recordTypes;
  /// A second definition of `t`, in `work`.
  Lines ownRecordType;
  std::set<Component> components;
  std::set<std::string> helpers;
};

/// One way to make an expression. A rule that does not apply has no weight.
struct Rule {
  StringRef feature;
  unsigned weight;
  /// The categories that it can give.
  StringRef categories;
  std::function<Expr(Builder &, Chooser, Type, const Shape &)> build;
  size_t leastRank = 0, greatestRank = maxRank;
};
constexpr llvm::StringLiteral anyCategory = "irzlctp";

void addElementals(std::vector<Rule> &rules);
void addReductions(std::vector<Rule> &rules);
void addTransformations(std::vector<Rule> &rules);
void addFunctions(std::vector<Rule> &rules);

/// Applies `function` to the elements of operands that have this shape or none.
Expr elementwise(Builder &b, std::string text, Type type, const Shape &shape,
                 std::vector<Expr> operands,
                 std::function<Scalar(ArrayRef<Scalar>)> function);
/// The sets of dimensions along which a variable has a section of this shape.
std::vector<Shape> placesOf(const Variable &variable, const Shape &shape);
/// The elements with the first dimension reversed.
Elements reversed(const Elements &elements, const Shape &shape);
/// As in `(:,:)`, and nothing for a scalar.
std::string deferredShape(size_t rank);
/// In parentheses, unless there are none.
std::string listOf(const Lines &items);
/// Makes `name`, which is `class(*)`, have this type up to an `end select`.
Lines selectType(StringRef name, Type type);
/// As in `n-1`.
std::string plus(StringRef term, int offset);

} // namespace firfuzz::arrays

#endif // FIRFUZZ_GENERATORS_ARRAYS_BUILDER_H
