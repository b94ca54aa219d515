!t = !fir.type<t{a:i32}>
module {
  func.func @f(%a: i32, %b: i32, %c: i32, %d: i32, %e: i32, %x: !t) -> i32 {
    %0 = fir.extract_value %x, ["a", !t] : (!t) -> i32
    return %0 : i32
  }
  func.func @g(%n: i32, %x: !t) -> i32 {
    %0 = fir.address_of(@f) : (i32, i32, i32, i32, i32, !t) -> i32
    %1 = fir.call %0(%n, %n, %n, %n, %n, %x) : (i32, i32, i32, i32, i32, !t) -> i32
    return %1 : i32
  }
}
