// RUN: mlir-opt %s --allow-unregistered-dialect --inline > /dev/null

// The inliner must not crash on an unregistered op that has one region.

func.func @f() {
  "other.op"() ({}) : () -> ()
  return
}
