func.func @f(%n: index, %a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %v = vector.from_elements %a, %b : vector<2xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %c0, %last = %z) -> (index, i32) {
    %e = vector.extract %v[%x] : i32 from vector<2xi32>
    scf.yield %c1, %e : index, i32
  }
  return %r#1 : i32
}
