#include "generators/types/TypesProgram.h"
#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "generators/types/TypeGenerator.h"

namespace firfuzz {

/// MLIR takes a tenth of a second to print the largest `f128`, and these
/// programs are printed often. What is left is still far beyond a double.
static void moderateExponents(mlir::ModuleOp module) {
  constexpr int mostExponent = 1200;
  auto moderate = [&](const llvm::APFloat &value) {
    int exponent = value.isFiniteNonZero() ? ilogb(value) : 0;
    return scalbn(value,
                  std::clamp(exponent, -mostExponent, mostExponent) - exponent,
                  llvm::APFloat::rmNearestTiesToEven);
  };
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](mlir::FloatAttr scalar) {
    return mlir::FloatAttr::get(scalar.getType(), moderate(scalar.getValue()));
  });
  replacer.addReplacement([&](mlir::DenseFPElementsAttr elements) {
    return elements.mapValues(elements.getElementType(),
                              [&](const llvm::APFloat &value) {
                                return moderate(value).bitcastToAPInt();
                              });
  });
  replacer.recursivelyReplaceElementsIn(module);
}

Program generateTypes(mlir::MLIRContext &context, Choices &choices,
                      Profile profile) {
  Generator generate =
      choices.pick<Generator>({nullptr, nullptr, generateAbi, generateFold});
  if (!generate)
    return generateTypeRecipes(context, choices);
  Program program = generate(context, choices, profile);
  moderateExponents(*program.module);
  return program;
}

} // namespace firfuzz
