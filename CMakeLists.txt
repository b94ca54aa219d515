cmake_minimum_required(VERSION 3.25)
project(firfuzz VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Fuzzing and differential testing for Flang's FIR and MLIR folding")

option(FIRFUZZ_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# LLVM's shared libraries are in no folder that the loader searches.
option(CMAKE_INSTALL_RPATH_USE_LINK_PATH "Find LLVM where it is now" ON)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# Includes go one way, down this list.
firfuzz_library(support)
firfuzz_library(generators)
firfuzz_library(passes)
firfuzz_library(semantics PkgConfig::Z3 FIRCodeGenDialect HLFIRDialect)
firfuzz_library(ir firfuzz_support firfuzz_passes flangPasses
  FIROpenACCTransforms)
firfuzz_library(subjects firfuzz_ir)
firfuzz_library(runners firfuzz_subjects firfuzz_semantics)
firfuzz_library(oracles firfuzz_generators firfuzz_runners)
firfuzz_library(reducer firfuzz_oracles)
firfuzz_library(reports firfuzz_oracles)
firfuzz_library(triage firfuzz_reducer firfuzz_reports)
firfuzz_library(fuzzers firfuzz_triage)
set_source_files_properties(subjects/Toolchain.cpp PROPERTIES
  COMPILE_DEFINITIONS FIRFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
include(released/Released.cmake)
include(cmake/Data.cmake)
include(cmake/Fuzzing.cmake)

# Another project that takes this one in gets the libraries alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()
add_subdirectory(tools)
add_subdirectory(fuzzers/targets)
add_subdirectory(benchmarks)
include(cmake/Install.cmake)

if(FIRFUZZ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
