# The libraries as a CMake package, and everything as a Debian package.
include(CMakePackageConfigHelpers)

get_property(folders GLOBAL PROPERTY FIRFUZZ_LIBRARIES)
foreach(name base ${folders})
  set_target_properties(firfuzz_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS firfuzz_${name} EXPORT firfuzz ARCHIVE DESTINATION lib
    INCLUDES DESTINATION include/firfuzz)
endforeach()
include(cmake/Headers.cmake)
foreach(header ${stable_headers} ${other_headers})
  file(STRINGS ${header} includes REGEX "^#include \"")
  foreach(include ${includes})
    string(REGEX REPLACE ".*\"(.*)\".*" "\\1" include "${include}")
    if(EXISTS ${PROJECT_SOURCE_DIR}/${include} AND NOT include IN_LIST stable_headers
        AND NOT include IN_LIST other_headers)
      message(FATAL_ERROR
        "${header} is installed, so cmake/Headers.cmake must list ${include}")
    endif()
  endforeach()
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION include/firfuzz/${folder})
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/forwarding/ DESTINATION include/firfuzz)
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
  "flang-22, clang-22, lld-22, mlir-22-tools, llvm-22-tools")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "afl++, gfortran, qemu-user")
# For programs that link the libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libflang-22-dev, libmlir-22-dev, llvm-22-dev, libclang-22-dev, libclang-cpp22-dev, libz3-dev, pkg-config")
include(CPack)
