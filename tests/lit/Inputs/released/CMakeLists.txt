# A project that was written against release 0.1.
cmake_minimum_required(VERSION 3.25)
project(released LANGUAGES C CXX)
find_package(firfuzz 0.1 REQUIRED)

add_executable(released Released.cpp)
target_compile_options(released PRIVATE -include ${ALL_RELEASED})
target_link_libraries(released PRIVATE firfuzz::fuzzers)
