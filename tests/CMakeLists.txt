find_package(GTest REQUIRED)
include(GoogleTest)

add_library(firfuzz_faults STATIC)
firfuzz_sources(firfuzz_faults faults firfuzz_fuzzers)

foreach(tool firfuzz-faults firfuzz-mutants)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE firfuzz_faults)
  target_precompile_headers(${tool} REUSE_FROM firfuzz_pch)
endforeach()

add_executable(firfuzz-tests)
firfuzz_sources(firfuzz-tests unit firfuzz_faults GTest::gmock_main)
gtest_discover_tests(firfuzz-tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(engines)
add_subdirectory(plugins)

find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
configure_file(lit/lit.site.cfg.in lit/lit.site.cfg @ONLY)
add_test(NAME lit COMMAND ${LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/lit)
