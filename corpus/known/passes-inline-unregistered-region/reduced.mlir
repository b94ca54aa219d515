func.func @f() {
  "other.op"() ({ "other.end"() : () -> () }) : () -> ()
  return
}
