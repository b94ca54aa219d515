add_executable(firfuzz-opt firfuzz-opt.cpp)
target_link_libraries(firfuzz-opt PRIVATE firfuzz_oracles)
target_precompile_headers(firfuzz-opt REUSE_FROM firfuzz_pch)
