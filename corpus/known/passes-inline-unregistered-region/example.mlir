func.func @f() {
  "other.op"() ({}) : () -> ()
  return
}
