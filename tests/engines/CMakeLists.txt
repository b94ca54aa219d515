# Fuzz targets that cost a link each. They have no instrumented copy of passes/
# or generators/, and so steer by semantic features alone. A program finds its
# targets beside it, so tests copy firfuzz and the ones they need to one folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

firfuzz_fuzz_target(plain-libfuzzer libfuzzer abi)
if(TARGET firfuzz-afl)
  firfuzz_fuzz_target(plain-afl afl abi)
  set_target_properties(plain-afl PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

firfuzz_reference(firfuzz_stand_in StandIn.cpp
  -fsanitize-coverage=inline-8bit-counters,pc-table)
firfuzz_fuzz_target(stand-in-libfuzzer libfuzzer abi firfuzz_stand_in)
set_target_properties(plain-libfuzzer stand-in-libfuzzer PROPERTIES
  EXCLUDE_FROM_ALL OFF)
