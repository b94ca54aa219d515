find_package(CLI11 REQUIRED)

add_executable(firfuzz firfuzz.cpp)
firfuzz_sources(firfuzz commands firfuzz_fuzzers CLI11::CLI11)
set_source_files_properties(firfuzz.cpp PROPERTIES
  COMPILE_DEFINITIONS FIRFUZZ_VERSION="${PROJECT_VERSION}")

# Plugins find MLIR in its shared library, and FIR here.
target_link_options(firfuzz PRIVATE LINKER:--export-dynamic-symbol=*3fir*
  LINKER:--export-dynamic-symbol=*5hlfir*)

add_executable(firfuzz-opt firfuzz-opt.cpp)
target_link_libraries(firfuzz-opt PRIVATE firfuzz_ir)
target_precompile_headers(firfuzz-opt REUSE_FROM firfuzz_pch)

# It starts for each file of a build, so it links as little as it can.
add_executable(firfuzz-fc firfuzz-fc.cpp)
target_include_directories(firfuzz-fc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_features(firfuzz-fc PRIVATE cxx_std_20)
target_compile_definitions(firfuzz-fc PRIVATE
  FIRFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
target_link_libraries(firfuzz-fc PRIVATE LLVM)
add_dependencies(firfuzz firfuzz-fc)

# Flang loads this, and supplies the MLIR that it calls. Programs that check
# Fortran look for it in ../lib.
add_library(firfuzz-flang-plugin MODULE flang-plugin.cpp)
target_include_directories(firfuzz-flang-plugin SYSTEM PRIVATE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
set_target_properties(firfuzz-flang-plugin PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_dependencies(firfuzz firfuzz-flang-plugin)

install(TARGETS firfuzz firfuzz-fc firfuzz-opt firfuzz-flang-plugin
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
