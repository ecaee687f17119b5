# dinkel_embed(folder patterns...): for each matching file below the current folder,
# `#include "<folder>/<path>.inc"` is a string literal in the library dinkel_<folder>.
function(dinkel_embed folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
  foreach(file IN LISTS files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    file(CONFIGURE OUTPUT "embedded/${folder}/${file}.inc" CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
  endforeach()
  target_include_directories(dinkel_${folder} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
endfunction()
