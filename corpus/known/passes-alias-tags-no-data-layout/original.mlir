#map = affine_map<(d0, d1) -> (d0 ceildiv 8 + d1 mod 2 - 4)>
func.func @f0(%arg0: i32, %arg1: index, %arg2: i32, %arg3: index, %arg4: index) -> index {
  %0 = affine.apply #map(%arg4, %arg4)
  return %0 : index
}
