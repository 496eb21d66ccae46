# Defines tco::builtin_files() in the target, with the data files of the given folders.
function(tco_build_in target)
  set(paths)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
      ${PROJECT_SOURCE_DIR}/${folder}/*.yaml ${PROJECT_SOURCE_DIR}/${folder}/*.csv
      ${PROJECT_SOURCE_DIR}/${folder}/*.css ${PROJECT_SOURCE_DIR}/${folder}/*.txt
      ${PROJECT_SOURCE_DIR}/${folder}/*.html ${PROJECT_SOURCE_DIR}/${folder}/*.js)
    list(APPEND paths ${found})
  endforeach()
  list(FILTER paths EXCLUDE REGEX "CMakeLists")
  list(SORT paths)

  set(entries "")
  foreach(path IN LISTS paths)
    file(READ ${PROJECT_SOURCE_DIR}/${path} text)
    string(APPEND entries "      {\"${path}\", R\"tco_file(${text})tco_file\"sv},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/generated/builtin_files.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/builtin_files.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
