# A project of its own that uses firfuzz: an installed one, or with
# -DFIRFUZZ_SOURCE=DIR a checkout that it builds.
cmake_minimum_required(VERSION 3.25)
project(judge-a-pass LANGUAGES C CXX)

if(FIRFUZZ_SOURCE)
  include(FetchContent)
  FetchContent_Declare(firfuzz SOURCE_DIR ${FIRFUZZ_SOURCE})
  FetchContent_MakeAvailable(firfuzz)
else()
  find_package(firfuzz 0.1 REQUIRED)
endif()

# firfuzz::oracles brings firfuzz::passes, which can also be linked alone.
add_executable(judge-a-pass JudgeAPass.cpp)
target_link_libraries(judge-a-pass PRIVATE firfuzz::oracles)
