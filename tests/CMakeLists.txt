find_package(GTest REQUIRED)
include(GoogleTest)

add_library(firfuzz_faults STATIC)
firfuzz_sources(firfuzz_faults faults firfuzz_fuzzers)

add_executable(firfuzz-faults firfuzz-faults.cpp)
target_link_libraries(firfuzz-faults PRIVATE firfuzz_faults)
target_precompile_headers(firfuzz-faults REUSE_FROM firfuzz_pch)

add_executable(firfuzz-tests)
firfuzz_sources(firfuzz-tests unit firfuzz_faults GTest::gmock_main)
gtest_discover_tests(firfuzz-tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(engines)

find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
configure_file(lit/lit.site.cfg.in lit/lit.site.cfg @ONLY)
add_test(NAME lit COMMAND ${LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/lit)
