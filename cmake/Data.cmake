# Files that the program reads. Templates are compiled in: `#include "FILE.inc"`
# is the text of FILE as a string literal.
file(GLOB templates CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/reports/templates/*)
foreach(template ${templates})
  file(READ ${PROJECT_SOURCE_DIR}/${template} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${template}.inc
    CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${template})
endforeach()
target_include_directories(firfuzz_reports PRIVATE
  ${PROJECT_BINARY_DIR}/embedded)

# Seeds and known findings are in ../share/firfuzz/corpus from the executable,
# in the build tree as in an installation.
set(share ${PROJECT_BINARY_DIR}/share/firfuzz)
file(MAKE_DIRECTORY ${share})
file(RELATIVE_PATH corpus ${share} ${PROJECT_SOURCE_DIR}/corpus)
file(CREATE_LINK ${corpus} ${share}/corpus SYMBOLIC)
install(DIRECTORY corpus/known corpus/seeds DESTINATION share/firfuzz/corpus
  OPTIONAL)
install(FILES corpus/symptoms.json DESTINATION share/firfuzz/corpus OPTIONAL)
