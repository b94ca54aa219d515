// fir-opt, plus the passes of this project.

#include "ir/Context.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  firfuzz::registerPasses();
  mlir::DialectRegistry registry;
  firfuzz::registerDialects(registry);
  return mlir::asMainReturnCode(mlir::MlirOptMain(
      argc, argv, "fir-opt with firfuzz's passes\n", registry));
}
