# The libraries as a CMake package, and everything as a Debian package.
include(CMakePackageConfigHelpers)

set(folders generators passes semantics oracles reducer reports fuzzers)
foreach(name base ${folders})
  set_target_properties(firfuzz_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS firfuzz_${name} EXPORT firfuzz ARCHIVE DESTINATION lib
    INCLUDES DESTINATION include/firfuzz)
endforeach()
install(DIRECTORY ${folders} DESTINATION include/firfuzz
  FILES_MATCHING PATTERN *.h PATTERN *.def)
install(DIRECTORY docs/ DESTINATION share/doc/firfuzz)

set(package ${PROJECT_BINARY_DIR}/package/firfuzz)
configure_file(cmake/firfuzz-config.cmake.in ${package}-config.cmake @ONLY)
write_basic_package_version_file(${package}-config-version.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES ${package}-config.cmake ${package}-config-version.cmake
  cmake/Dependencies.cmake DESTINATION lib/cmake/firfuzz)
install(EXPORT firfuzz NAMESPACE firfuzz:: FILE Targets.cmake
  DESTINATION lib/cmake/firfuzz)

set(CPACK_PACKAGE_CONTACT "FILL IN: name <address>" CACHE STRING
  "The maintainer of the Debian package")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Shared libraries are found in the programs. These are run by them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "flang-22, clang-22, mlir-22-tools, llvm-22-tools")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "afl++, gfortran")
# For programs that link the libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libflang-22-dev, libmlir-22-dev, llvm-22-dev, libclang-22-dev, libclang-cpp22-dev, libz3-dev, pkg-config")
include(CPack)
