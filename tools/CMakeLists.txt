find_package(CLI11 REQUIRED)

add_executable(firfuzz firfuzz.cpp)
firfuzz_sources(firfuzz commands firfuzz_fuzzers CLI11::CLI11)
set_source_files_properties(firfuzz.cpp PROPERTIES
  COMPILE_DEFINITIONS FIRFUZZ_VERSION="${PROJECT_VERSION}")

add_executable(firfuzz-opt firfuzz-opt.cpp)
target_link_libraries(firfuzz-opt PRIVATE firfuzz_oracles)
target_precompile_headers(firfuzz-opt REUSE_FROM firfuzz_pch)
