# What every target of the project needs, and its users too.
add_library(firfuzz_base INTERFACE)
target_include_directories(firfuzz_base INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(firfuzz_base SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS} ${FLANG_INCLUDE_DIRS})
target_link_libraries(firfuzz_base INTERFACE FIRTransforms MLIR LLVM)
target_compile_features(firfuzz_base INTERFACE cxx_std_20)

add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers)
# Flang's libraries name libclang-cpp, which nothing here calls or should load.
target_link_options(firfuzz_base INTERFACE LINKER:--as-needed)

# Parsing FIR's headers costs thirty times what a small file does, so all
# targets share one precompiled copy.
add_library(firfuzz_pch OBJECT cmake/Precompiled.cpp)
target_link_libraries(firfuzz_pch PRIVATE firfuzz_base)
target_precompile_headers(firfuzz_pch PRIVATE <cmake/Precompiled.h>)

# Adds to `target` the sources below `folder`, and links it with the rest.
function(firfuzz_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  # Entry points are no part of a library.
  list(FILTER sources EXCLUDE REGEX "/fuzzers/targets/[^/]*$")
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PUBLIC firfuzz_base ${ARGN})
  target_precompile_headers(${target} REUSE_FROM firfuzz_pch)
endfunction()

# The files of each of these folders are compiled as one, which spares making the
# same templates over and over. So their private names must differ.
foreach(folder fuzzers/campaign generators/arrays generators/fortran
    generators/mutate generators/passes oracles/changes passes/abstract-result
    passes/fold reducer/mlir semantics/interpreter semantics/ops
    semantics/ops/fir semantics/ops/hlfir semantics/ops/llvm semantics/runtime
    semantics/runtime/intrinsics semantics/terms)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()

# The library firfuzz_<folder>, made of all sources in that folder.
function(firfuzz_library folder)
  add_library(firfuzz_${folder} STATIC cmake/Precompiled.cpp)
  add_library(firfuzz::${folder} ALIAS firfuzz_${folder})
  set_target_properties(firfuzz_${folder} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_property(GLOBAL APPEND PROPERTY FIRFUZZ_LIBRARIES ${folder})
  firfuzz_sources(firfuzz_${folder} ${PROJECT_SOURCE_DIR}/${folder} ${ARGN})
endfunction()
