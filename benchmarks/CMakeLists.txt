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

# For engines.sh: firfuzz and its fuzz targets once more, in a folder of their
# own, with the seeded faults and with line coverage of passes/.
function(firfuzz_engine_benchmark)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/engines)
  # Processes are killed, so they write their counts as they go.
  set(profile -fprofile-instr-generate -fprofile-continuous)
  firfuzz_copy(measured_passes passes ${FIRFUZZ_COVERAGE} ${profile}
    -fcoverage-mapping)
  target_link_options(measured_passes INTERFACE ${profile})
  add_library(measured_faults OBJECT EXCLUDE_FROM_ALL RegisterFaults.cpp)
  target_link_libraries(measured_faults PUBLIC firfuzz_faults)
  target_precompile_headers(measured_faults REUSE_FROM firfuzz_pch)

  add_executable(firfuzz-engine-benchmark EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:firfuzz>)
  target_link_libraries(firfuzz-engine-benchmark PRIVATE measured_passes
    measured_faults)
  # It ignores the engines' counters, but something must define their hooks.
  target_link_options(firfuzz-engine-benchmark PRIVATE
    -fsanitize-coverage=inline-8bit-counters,pc-table)
  set_target_properties(firfuzz-engine-benchmark PROPERTIES OUTPUT_NAME firfuzz)
  add_dependencies(firfuzz-engine-benchmark firfuzz-faults)
  foreach(engine libfuzzer afl)
    foreach(suite abi fold)
      set(target measured-${engine}-${suite})
      firfuzz_fuzz_target(${target} ${engine} ${suite}
        firfuzz_covered_generators measured_passes measured_faults)
      set_target_properties(${target} PROPERTIES
        OUTPUT_NAME firfuzz-${engine}-${suite})
      add_dependencies(firfuzz-engine-benchmark ${target})
    endforeach()
  endforeach()
endfunction()
if(FIRFUZZ_TESTS AND TARGET firfuzz-afl)
  firfuzz_engine_benchmark()
endif()
firfuzz_benchmark(firfuzz-throughput Throughput.cpp)

