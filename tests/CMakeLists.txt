find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(firfuzz-tests)
firfuzz_sources(firfuzz-tests unit firfuzz_fuzzers GTest::gmock_main)
gtest_discover_tests(firfuzz-tests DISCOVERY_MODE PRE_TEST)

find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
configure_file(lit/lit.site.cfg.in lit/lit.site.cfg @ONLY)
add_test(NAME lit COMMAND ${LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/lit)
