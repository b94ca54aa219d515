#include "generators/types/TypesProgram.h"
#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "generators/types/TypeGenerator.h"

namespace firfuzz {

Program generateTypes(mlir::MLIRContext &context, Choices &choices,
                      Profile profile) {
  Generator generate =
      choices.pick<Generator>({nullptr, nullptr, generateAbi, generateFold});
  return generate ? generate(context, choices, profile)
                  : generateTypeRecipes(context, choices);
}

} // namespace firfuzz
