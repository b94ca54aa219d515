func.func @f(%i: index) {
  scf.index_switch %i
  case 0 {
    scf.yield
  }
  case 9223372036854775807 {
    scf.yield
  }
  default {
  }
  return
}
