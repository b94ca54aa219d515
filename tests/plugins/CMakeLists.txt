# Plugins that stand for a maintainer's patch. Whatever loads one supplies MLIR.
foreach(name PlantedFaults OwnDialect)
  add_library(${name} MODULE ${name}.cpp)
  target_include_directories(${name} SYSTEM PRIVATE
    ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
  set_target_properties(${name} PROPERTIES PREFIX "")
endforeach()

# This one is preloaded, also into the linker that Flang starts.
add_library(FaultyPass MODULE FaultyPass.cpp)
target_include_directories(FaultyPass SYSTEM PRIVATE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_compile_features(FaultyPass PRIVATE cxx_std_20)
target_link_libraries(FaultyPass PRIVATE MLIR LLVM)
set_target_properties(FaultyPass PROPERTIES PREFIX "")
