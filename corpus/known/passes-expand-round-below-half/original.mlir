module {
  func.func @f0(%arg0: f64) -> (f64, f64) {
    %0 = math.roundeven %arg0 fastmath<fast> : f64
    %1 = math.round %0 fastmath<fast> : f64
    %2 = math.ceil %1 fastmath<contract> : f64
    %3 = math.trunc %2 : f64
    return %1, %3 : f64, f64
  }
}
