// Generates the code of one procedure, or of another region.
//
// Two rules keep that code defined and its values observable: a variable is
// wholly defined before any other code sees it, and when a scope ends, all that
// was made or read in it goes to a global or to an external call.

#ifndef FIRFUZZ_GENERATORS_ABI_BODY_H
#define FIRFUZZ_GENERATORS_ABI_BODY_H

#include "generators/abi/Emitter.h"

namespace firfuzz::abigen {

/// Storage for a value of `type`, or a component of such storage.
struct Variable {
  mlir::Type type;
  mlir::Value address;
  /// The same address, obtained another way, or null.
  mlir::Value alias;

  /// A component has none of these.
  llvm::SmallVector<mlir::Value, 3> extents;
  mlir::Value shape, length;
  int lowerBound = 1;
  /// The control value that gave it its dynamic sizes.
  mlir::Value sizedBy;

  /// Other names may reach it, so only a TARGET parameter can take it.
  bool shared = false;
  /// Holds a call's result until the end of the scope.
  bool temporary = false;
  /// A descriptor from an external function, which must not be followed.
  bool opaque = false;
  /// A pointer that must not be given a section.
  bool contiguous = false;
};

/// What gives a value that a `fir.save_result` can take.
struct Source {
  mlir::Type type;
  mlir::Value control;
  bool external;
  llvm::function_ref<mlir::Value()> emit;
};

class Body : public Emitter {
public:
  Body(Unit &unit, mlir::Block *entry);

  /// Fills a function, from its parameters to its last return.
  void implement(const Procedure &procedure);
  /// Calls one of the unit's procedures, in a scope of its own.
  void scopedCall();

private:
  // Statements.cpp
  void bindParameters(const Signature &signature);
  void scoped(Action fill);
  void statements();
  void statement();
  void switchStatement();
  void stopStatement();
  void parallelRegion();
  void branch(mlir::Value condition, Action then, Action otherwise = nullptr);
  Values loop(mlir::Value trips, LoopBody body, mlir::ValueRange carried = {});
  mlir::Value either(mlir::Value first, mlir::Value second);
  mlir::Value control();
  mlir::Value controlBits(mlir::Value control, int64_t mask);
  mlir::Value condition();

  // Variables.cpp
  Variable describe(mlir::Type type, mlir::Value control = {},
                    int lowerBound = 1);
  mlir::Value makeShape(mlir::ValueRange extents, int lowerBound);
  void allocate(Variable &variable, bool onHeap = false);
  void declare(Variable &variable, fir::FortranVariableFlagsEnum flags = {},
               mlir::Value dummyScope = {});
  Variable local(mlir::Type type, mlir::Value control = {});
  Variable global(mlir::Type type);
  Variable component(mlir::Type type);
  Variable variableOf(mlir::Type type, mlir::Value control = {});
  std::optional<Variable>
  findVariable(llvm::function_ref<bool(const Variable &)> accept);
  mlir::Value access(const Variable &variable);
  mlir::Value nonVolatile(mlir::Value address);
  Variable field(const Variable &record, unsigned position);
  Variable element(const Variable &array);
  std::optional<Variable> leaf(Variable variable);
  void forEachPart(const Variable &whole,
                   llvm::function_ref<void(const Variable &)> visit);

  // Values.cpp
  mlir::Value integer();
  mlir::Value scalar(mlir::Type type);
  mlir::Value toInteger(mlir::Value scalar);
  mlir::Value cAddress(mlir::Type type);
  mlir::Value literal(mlir::Type type, bool isConstant = false);
  mlir::ArrayAttr pathToInteger(mlir::Type &type);
  void define(const Variable &variable);
  void update(const Variable &variable);
  void assign(const Variable &from, mlir::Value to);
  void observe(const Variable &variable);
  void note(mlir::Value integer);

  // Descriptors.cpp
  mlir::Value embox(mlir::Type type, mlir::Value address,
                    const Variable &target, mlir::Value slice = {});
  mlir::Value boxOf(const Variable &target, fir::BaseBoxType type,
                    mlir::Value slice = {});
  mlir::Value nullBox(fir::BaseBoxType type);
  Variable globalTarget(mlir::Type type);
  void associate(const Variable &descriptor);
  void inspect(mlir::Value box, bool opaque);
  void deallocate(mlir::Value descriptor);

  // Results.cpp
  Variable makeResult(mlir::Type type, mlir::Value control);
  void allocateInC(Variable &variable);
  void addAlias(Variable &result, fir::FortranVariableFlagsEnum flags);
  void updateInInternalProcedure(const Variable &result);
  mlir::Value loadResult(const Variable &result);
  mlir::Value returnedValue(bool early);
  void emitReturn(bool early);
  void inlinedCall();

  // Calls.cpp
  void callStatement();
  void call(const Procedure &callee, mlir::Value control);
  llvm::SmallVector<mlir::Value> arguments(const Signature &signature,
                                           mlir::Value control);
  mlir::Value invoke(const Procedure &callee, const Procedure &other,
                     llvm::SmallVector<mlir::Value> operands);
  mlir::Value procedurePointer(Feature kind, const Procedure &callee,
                               const Procedure &other);
  mlir::Value tableEntry(const Procedure &callee, const Procedure &other);

  // Saves.cpp
  bool mayCopy(mlir::Type type, bool external = false);
  void receive(const Source &source);
  Variable temporary(const Source &source, bool hoisted);
  mlir::Value carryAroundLoop(const Source &source);
  void saveInTemporary(mlir::Value value, const Source &source);
  void save(mlir::Value value, const Variable &buffer);

  Swarm &swarm;
  Choices &choices;
  TypePicker &types;

  /// Null outside a function.
  const Procedure *self = nullptr;
  std::optional<Variable> result;
  mlir::Value controlParameter;
  /// The counter of the innermost loop, or null.
  mlir::Value counter;
  /// How many statements enclose the current one.
  unsigned depth = 0;
  /// Keeps constants distinct, so that a misplaced one shows.
  int64_t lastConstant = 0;

  /// What the open scopes hold, innermost last.
  llvm::SmallVector<Variable, 8> variables;
  llvm::SmallVector<mlir::Value> integers, unobserved, aggregates;
  llvm::SmallVector<std::function<void()>> cleanups;
};

} // namespace firfuzz::abigen

#endif // FIRFUZZ_GENERATORS_ABI_BODY_H
