# The fuzz targets, firfuzz-ENGINE-SUITE. `make engines` builds them all.

set(FIRFUZZ_LIBFUZZER -fsanitize=fuzzer CACHE STRING
  "What links libFuzzer into a fuzz target")
set(FIRFUZZ_KNOWN ../share/firfuzz/corpus/known CACHE STRING
  "The known findings of a fuzz target, from the folder of its executable")
find_library(FIRFUZZ_AFL_DRIVER AFLDriver PATH_SUFFIXES afl)
find_file(FIRFUZZ_AFL_RUNTIME afl-compiler-rt.o PATH_SUFFIXES lib/afl)
set(suites abi fold passes types)

function(firfuzz_objects target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PRIVATE firfuzz_base)
  target_precompile_headers(${target} REUSE_FROM firfuzz_pch)
endfunction()

firfuzz_objects(firfuzz_target Feedback.cpp Target.cpp)
firfuzz_objects(firfuzz_libfuzzer LibFuzzer.cpp)
target_link_libraries(firfuzz_libfuzzer INTERFACE ${FIRFUZZ_LIBFUZZER})
firfuzz_objects(firfuzz_afl Afl.cpp)
target_link_libraries(firfuzz_afl INTERFACE
  ${FIRFUZZ_AFL_DRIVER} ${FIRFUZZ_AFL_RUNTIME})
foreach(suite ${suites})
  firfuzz_objects(firfuzz_entry_${suite} Entry.cpp)
  target_compile_definitions(firfuzz_entry_${suite} PRIVATE
    FIRFUZZ_SUITE="${suite}" FIRFUZZ_KNOWN="${FIRFUZZ_KNOWN}")
endforeach()

# Second copies of two libraries, with coverage. A program that has their
# objects takes nothing from the first copies, and shares all else with firfuzz.
firfuzz_copy(firfuzz_covered_generators generators ${FIRFUZZ_COVERAGE})
firfuzz_copy(firfuzz_covered_passes passes ${FIRFUZZ_COVERAGE})
set(covered firfuzz_covered_generators firfuzz_covered_passes)
if(FIRFUZZ_ABSTRACT_RESULT)
  firfuzz_reference(firfuzz_covered_reference ${FIRFUZZ_ABSTRACT_RESULT}
    -fsanitize-coverage=inline-8bit-counters,pc-table)
  list(APPEND covered firfuzz_covered_reference)
endif()

add_custom_target(firfuzz-engines)
foreach(engine libfuzzer afl)
  if(engine STREQUAL afl AND NOT (FIRFUZZ_AFL_DRIVER AND FIRFUZZ_AFL_RUNTIME))
    message(STATUS "AFL++ is not installed, so it gets no fuzz targets")
    continue()
  endif()
  add_custom_target(firfuzz-${engine})
  add_dependencies(firfuzz-engines firfuzz-${engine})
  foreach(suite ${suites})
    set(target firfuzz-${engine}-${suite})
    firfuzz_fuzz_target(${target} ${engine} ${suite} ${covered})
    add_dependencies(firfuzz-${engine} ${target})
    install(TARGETS ${target} OPTIONAL COMPONENT ${engine})
  endforeach()
endforeach()
