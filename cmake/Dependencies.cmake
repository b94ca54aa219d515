# Flang's package needs the other two loaded first, in this order.
find_package(MLIR REQUIRED CONFIG)
find_package(Clang REQUIRED CONFIG)
find_package(Flang REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "firfuzz needs LLVM 22, but ${LLVM_DIR} holds "
    "${LLVM_PACKAGE_VERSION}. Set CMAKE_PREFIX_PATH to an LLVM 22 prefix.")
endif()
if(NOT LLVM_ENABLE_RTTI OR NOT TARGET LLVM OR NOT TARGET MLIR)
  message(FATAL_ERROR "firfuzz needs an LLVM that was built with "
    "LLVM_ENABLE_RTTI and LLVM_LINK_LLVM_DYLIB, and ${LLVM_DIR} was not.")
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
