#set = affine_set<(d0) : (d0 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    affine.for %arg2 = 0 to %arg1 {
      affine.for %arg3 = 0 to %arg1 {
        affine.if #set(%arg2) {
        }
      }
    }
    return
  }
}
