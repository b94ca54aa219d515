// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The inner condition may be poison if the outer one is false, so the two are
// joined with a select.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: i8, %[[A:.+]]: i8, %[[B:.+]]: i8)
//       CHECK:   %[[FALSE:.+]] = arith.constant false
//       CHECK:   %[[OUTER:.+]] = arith.cmpi ne
//       CHECK:   %[[INNER:.+]] = arith.cmpi slt
//  CHECK-NEXT:   %[[BOTH:.+]] = arith.select %[[OUTER]], %[[INNER]], %[[FALSE]] : i1
//  CHECK-NEXT:   %[[RESULT:.+]] = arith.select %[[BOTH]], %[[A]], %[[B]] : i8
//  CHECK-NEXT:   return %[[RESULT]] : i8
func.func @f(%x: i8, %a: i8, %b: i8) -> i8 {
  %max = arith.constant 127 : i8
  %c1 = arith.constant 1 : i8
  %outer = arith.cmpi ne, %x, %max : i8
  %next = arith.addi %x, %c1 overflow<nsw> : i8
  %inner = arith.cmpi slt, %next, %a : i8
  %0 = scf.if %outer -> (i8) {
    %1 = scf.if %inner -> (i8) {
      scf.yield %a : i8
    } else {
      scf.yield %b : i8
    }
    scf.yield %1 : i8
  } else {
    scf.yield %b : i8
  }
  return %0 : i8
}
