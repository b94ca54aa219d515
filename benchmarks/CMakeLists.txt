# Long measurements, built on request: `ninja -C build firfuzz-validity`.
function(firfuzz_benchmark target source)
  add_executable(${target} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${target} PRIVATE firfuzz_fuzzers ${ARGN})
  target_precompile_headers(${target} REUSE_FROM firfuzz_pch)
endfunction()

firfuzz_benchmark(firfuzz-validity Validity.cpp)
firfuzz_benchmark(firfuzz-types Types.cpp)
firfuzz_benchmark(firfuzz-reduction Reduction.cpp firfuzz_faults)
firfuzz_benchmark(firfuzz-pass-speed PassSpeed.cpp)
