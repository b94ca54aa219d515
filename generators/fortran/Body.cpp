// The statements of a case's function: how its result is allocated, written and
// returned.

#include "generators/fortran/Case.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using std::to_string;

namespace firfuzz::fortran {

/// The whole result for `k`, as an expression.
std::string Case::computed(Scope &scope, const Number &k) const {
  Number length = type.length(k);
  std::vector<Number> shape = extents(k);
  if (shape.empty())
    return type.value(k, length);
  std::string opening =
      type.isCharacter() ? "[" + type.dynamic(length.str()) + " :: " : "[";
  if (plan.has("shape.vector"))
    return opening + type.value(k, length) + ", " + type.value(k + 1, length) +
           "]";
  Lines sizes;
  for (const Number &extent : shape)
    sizes += extent.str();
  std::string all = "[" + sizes.commas() + "]";
  scope.declarations.addOnce("integer :: i");
  std::string flat =
      opening + "(" + type.value({k.base + " + i", k.offset - 1}, length) +
      ", i = 1, " + (shape.size() == 1 ? sizes[0] : "product(" + all + ")") +
      ")]";
  return shape.size() == 1 ? flat : "reshape(" + flat + ", " + all + ")";
}

/// Writes element by element, and component by component.
void Case::writeParts(Scope &scope, const std::string &result,
                      const Number &k) {
  std::vector<Number> shape = extents(k);
  Lines subscripts;
  Number number = k;
  std::string stride;
  for (auto [dimension, extent] : enumerate(shape)) {
    std::string index = "i" + to_string(dimension + 1);
    scope.declarations.addOnce("integer :: " + index);
    scope.statements += "do " + index + " = 0, " + (extent + -1).str();
    subscripts += (Number{index} + (plan.has("bounds.shifted") ? -1 : 1)).str();
    number.base += " + " + index + stride;
    stride += "*(" + extent.str() + ")";
  }
  std::string element =
      shape.empty() ? result : result + "(" + subscripts.commas() + ")";
  for (const Field &field : type.fields())
    if (std::string part = element + "%" + field.name;
        field.form == "allocatable")
      scope.statements += "if (.not. allocated(" + part + ")) allocate(" +
                          part + "(" + to_string(fieldExtent) + "))";
  for (const Leaf &leaf : type.leaves())
    scope.statements +=
        element + leaf.path + " = " +
        type.value(*leaf.type, number + leaf.offset, type.length(k));
  scope.statements += Lines(shape.size(), "end do");
}

/// Gives a value to a result that has its storage.
void Case::write(Scope &scope, const std::string &result, const Number &k) {
  Lines &statements = scope.statements;
  size_t rank = extents(k).size();
  // A subroutine that writes for any `k`, added once.
  auto addWriter = [&](Lines &procedures, const std::string &header,
                       const std::string &target, Scope writer) {
    std::string line = (plan.isPure() ? "pure " : "") + header;
    if (is_contained(procedures, line))
      return;
    writer.declarations += "integer, intent(in) :: k";
    writer.statements += target + " = " + computed(writer, {"k"});
    procedures += writer.close(line, "subroutine");
  };

  if (plan.has("write.parts")) {
    writeParts(scope, result, k);
  } else if (plan.has("write.argument")) {
    addWriter(module.procedures, "subroutine fill(a, k)", "a",
              {{dummy("out", rank)}});
    statements += "call fill(" + result + ", " + k.str() + ")";
  } else if (plan.has("write.host")) {
    addWriter(scope.procedures, "subroutine fill(k)", result, {});
    statements += "call fill(" + k.str() + ")";
  } else if (std::string value = computed(scope, k); plan.has("write.copy")) {
    scope.declarations.addOnce(type.declared(type.length(k).str()) +
                               " :: local" + bounds());
    statements += {"local = " + value, result + " = local"};
  } else if (plan.has("write.pointer")) {
    bool isVolatile = plan["attribute"].ends_with("volatile");
    scope.declarations.addOnce(
        deferred(isVolatile ? "pointer, volatile" : "pointer", "alias", rank));
    statements += {"alias => " + result, "alias = " + value};
  } else if (plan.has("write.associate")) {
    statements += {"associate (alias => " + result + ")", "alias = " + value,
                   "end associate"};
  } else if (plan.has("write.block")) {
    statements +=
        {"block", "volatile :: " + result, result + " = " + value, "end block"};
  } else if (plan.has("write.read")) {
    scope.declarations.addOnce("character(800) :: text");
    statements += {"write (text, *) " + value, "read (text, *) " + result};
  } else {
    statements += result + " = " + value;
  }
}

/// Gives a result its storage and a value.
void Case::define(Scope &scope, const std::string &result, const Number &k) {
  Lines &statements = scope.statements;
  if (plan.has("type.procedure")) {
    statements +=
        {result + " => even" + suffix,
         "if (btest(" + k.str() + ", 0)) " + result + " => odd" + suffix};
    return;
  }
  std::string fullLength = type.length(k).str();
  std::string typed =
      plan.has("length.deferred") ? type.dynamic(fullLength) + " :: " : "";
  // Another entity with the result's type parameters and rank.
  auto declareTwin = [&](const std::string &attribute) {
    std::string line = deferred(attribute, "twin", extents(k).size());
    if (type.isCharacter() && !plan.isPolymorphic() && typed.empty())
      line.replace(line.find(':'), 1, fullLength);
    scope.declarations.addOnce(line);
  };

  if (plan.has("allocation.source")) {
    statements += "allocate(" + result + ", source=" + computed(scope, k) + ")";
  } else if (plan.has("allocation.assignment")) {
    statements += result + " = " + computed(scope, k);
  } else if (plan.has("allocation.move")) {
    declareTwin("allocatable");
    statements += {"allocate(twin, source=" + computed(scope, k) + ")",
                   "call move_alloc(twin, " + result + ")"};
  } else {
    if (plan.has("allocation.section")) {
      declareTwin("pointer");
      statements +=
          {"allocate(" + typed + "twin(2*(" + extents(k)[0].str() + ")))",
           result + (plan.has("bounds.shifted") ? "(-1:)" : "") +
               " => twin(::2)"};
    } else if (!plan.has("storage.plain")) {
      statements += "allocate(" + typed + result + bounds() + ")";
    }
    write(scope, result, k);
  }
}

void Case::addBody(Scope &scope, const std::string &result) {
  Lines &statements = scope.statements;
  Number k{"k"};
  auto finish = [&](const Number &number) {
    define(scope, result, number);
    // The variable that the caller assigns to must not have changed yet.
    if (plan.has("use.read"))
      statements += check("x", resultFor(seed + staleStep), /*sized=*/false);
    if (plan.has("use.finalized"))
      statements += "finalized = 0";
  };
  auto recursion = [&](int step) {
    return function + arguments((k + step).str(), "self");
  };
  std::string ifOutermost = "if (k > " + to_string(recursionStep) + ") then";

  if (plan.has("flow.early-return", "flow.late-return")) {
    bool early = plan.has("flow.early-return");
    statements += early ? "if (k > 0) then" : "if (k < 0) then";
    finish(early ? k : k + staleStep);
    statements += {"return", "end if"};
    finish(early ? k + staleStep : k);
    return;
  }
  if (plan.has("flow.overwrite")) {
    define(scope, result, k + staleStep);
    if (plan.has("storage.allocatable"))
      statements += "deallocate(" + result + ")";
  } else if (plan.has("flow.recurse")) {
    statements += {ifOutermost,
                   result + (plan.isPointer() ? " => " : " = ") +
                       recursion(-recursionStep),
                   "return", "end if"};
  } else if (plan.has("flow.reenter")) {
    // The inner call has a result of its own, and leaves the outer one alone.
    scope.declarations += variable("inner", resultFor(seed));
    statements += ifOutermost;
    define(scope, result, k + -recursionStep);
    statements +=
        {"inner = " + recursion(staleStep - recursionStep), "return", "end if"};
  }
  finish(k);
  if (plan.has("flow.goto")) {
    statements += "if (k > 0) go to 10";
    define(scope, result, k + staleStep);
    statements += "10 continue";
  }
}

} // namespace firfuzz::fortran
