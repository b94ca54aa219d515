# Plugins that stand for a maintainer's patch. Whatever loads one supplies MLIR.
foreach(name PlantedFaults OwnDialect)
  add_library(${name} MODULE ${name}.cpp)
  target_include_directories(${name} SYSTEM PRIVATE
    ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
  set_target_properties(${name} PROPERTIES PREFIX "")
endforeach()
