# What fuzz targets are made with, here and in tests and benchmarks.

set(FIRFUZZ_COVERAGE -fsanitize-coverage=inline-8bit-counters,pc-table
  -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/fuzzers/targets/coverage-allowlist.txt)

# The objects of `folder` once more, compiled with the given options.
function(firfuzz_copy target folder)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL)
  firfuzz_sources(${target} ${PROJECT_SOURCE_DIR}/${folder})
  target_compile_options(${target} PRIVATE ${ARGN})
  # Tools would read each source twice.
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# The target of `engine` for `suite`, with the given libraries in it.
function(firfuzz_fuzz_target target engine suite)
  add_executable(${target} EXCLUDE_FROM_ALL)
  target_link_libraries(${target} PRIVATE ${ARGN} firfuzz_entry_${suite}
    firfuzz_target firfuzz_${engine} firfuzz_fuzzers)
endfunction()

# The object of an AbstractResult.cpp, with assertions and the given options. Its
# factory is renamed, so that the packaged pass stays as the baseline.
function(firfuzz_reference target source)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${target} PRIVATE firfuzz_base)
  target_compile_options(${target} PRIVATE -UNDEBUG ${ARGN})
  target_compile_definitions(${target} PRIVATE
    createAbstractResultOpt=createPatchedAbstractResultOpt)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
endfunction()

set(FIRFUZZ_ABSTRACT_RESULT "" CACHE FILEPATH
  "Your own AbstractResult.cpp, to be compiled in as the subject `upstream`")
if(FIRFUZZ_ABSTRACT_RESULT)
  if(NOT EXISTS ${FIRFUZZ_ABSTRACT_RESULT})
    message(FATAL_ERROR
      "FIRFUZZ_ABSTRACT_RESULT: there is no file ${FIRFUZZ_ABSTRACT_RESULT}")
  endif()
  firfuzz_reference(firfuzz_reference ${FIRFUZZ_ABSTRACT_RESULT})
  target_sources(firfuzz_subjects PRIVATE $<TARGET_OBJECTS:firfuzz_reference>)
  # Only a weak reference leads to it, and that takes nothing from an archive.
  target_link_options(firfuzz_subjects INTERFACE
    LINKER:-u,_ZN3fir30createPatchedAbstractResultOptENS_24AbstractResultOptOptionsE)
endif()
