// RUN: mlir-opt %s | mlir-opt -o /dev/null

// The default operand is printed as %0#1, which must parse again.

func.func private @pair() -> (i8, i8)
func.func @f(%x: i8) -> i8 {
  %a, %b = call @pair() : () -> (i8, i8)
  cf.switch %x : i8, [
    default: ^bb1(%b : i8)
  ]
^bb1(%r: i8):
  return %r : i8
}
