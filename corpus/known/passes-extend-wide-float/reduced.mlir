func.func @f(%x: f80) -> f80 {
  %0 = math.sqrt %x : f80
  return %0 : f80
}
