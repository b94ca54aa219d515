// A loop whose trips are all empty still ends within the bound on steps.
// RUN: %exits 3 firfuzz check --passes canonicalize --oracles interpret %s | FileCheck %s
// CHECK: no run ends within the bound
func.func @f() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %many = arith.constant 50000 : index
  scf.parallel (%i, %j, %k) = (%zero, %zero, %zero) to (%many, %many, %zero) step (%one, %one, %one) {
  }
  return
}
