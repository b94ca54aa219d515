func.func @f(%n: index, %m: index) -> index {
  %0 = index.ceildivs %n, %m
  return %0 : index
}
