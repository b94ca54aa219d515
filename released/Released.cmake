# Keeps programs building that were written against an earlier release. Each row
# of Headers.txt becomes a header at the path that it had then.
set(forwarding ${PROJECT_BINARY_DIR}/forwarding)
set(table ${CMAKE_CURRENT_LIST_DIR}/Headers.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^[^#]")
foreach(row ${rows})
  separate_arguments(words UNIX_COMMAND "${row}")
  list(POP_FRONT words path)
  string(APPEND all "#include \"${path}\"\n")
  if(EXISTS ${PROJECT_SOURCE_DIR}/${path})
    continue()
  endif()
  set(text "// Forwards a header of an earlier release.\n#pragma once\n")
  foreach(word ${words})
    if(word MATCHES "^\\.(.+)=(.+)$")
      string(APPEND text "#define ${CMAKE_MATCH_1} ${CMAKE_MATCH_2}\n")
    elseif(word MATCHES "^(.+::)?(.+)=(.+)$")
      string(REGEX REPLACE "::$" "" scope "firfuzz::${CMAKE_MATCH_1}")
      string(REGEX REPLACE ".*::" "" alias "${word}")
      string(APPEND text "namespace ${scope} { using ${alias}; }\n")
    else()
      string(APPEND text "#include \"${word}\"\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${forwarding}/${path} CONTENT "${text}" @ONLY)
endforeach()
# For the test that includes them all.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/AllReleased.h CONTENT "${all}" @ONLY)
target_include_directories(firfuzz_base INTERFACE
  $<BUILD_INTERFACE:${forwarding}>)

# `firfuzz::oracles` and `firfuzz::reducer` held what is now `firfuzz::triage`.
target_link_libraries(firfuzz_oracles INTERFACE firfuzz_triage)
