# Everything is looked for before anything is reported, so that one message names all that is missing.
set(missing)

# tco_find(NAME_FOR_PEOPLE PACKAGE [FIND_PACKAGE_ARGUMENT...])
macro(tco_find label package)
  find_package(${package} ${ARGN} QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND missing "${label}")
  endif()
endmacro()

tco_find("threads" Threads)
tco_find("iconv" Iconv)
tco_find("Boost 1.74 or newer, with Filesystem, Iostreams and Program_options" Boost 1.74 CONFIG
  COMPONENTS filesystem iostreams program_options)
tco_find("libcurl" CURL)
tco_find("OpenSSL" OpenSSL COMPONENTS Crypto)
tco_find("pugixml" pugixml CONFIG)
tco_find("Eigen" Eigen3 CONFIG)
tco_find("fmt" fmt CONFIG)
tco_find("nlohmann-json 3.9 or newer" nlohmann_json 3.9 CONFIG)
tco_find("yaml-cpp" yaml-cpp CONFIG)
if(TCO_BUILD_TESTS)
  tco_find("Catch2" Catch2 CONFIG)
endif()

# The target gained its namespace in 0.8.
if(TARGET yaml-cpp::yaml-cpp)
  set(TCO_YAML_TARGET yaml-cpp::yaml-cpp)
else()
  set(TCO_YAML_TARGET yaml-cpp)
endif()

# Debian compiles cpp-httplib, and its .pc file has the flags that it was compiled with. Elsewhere it is one header.
add_library(httplib::httplib INTERFACE IMPORTED)
find_path(httplib_INCLUDE_DIR httplib.h)
if(NOT httplib_INCLUDE_DIR)
  list(APPEND missing cpp-httplib)
else()
  file(STRINGS ${httplib_INCLUDE_DIR}/httplib.h httplib_definitions REGEX "^inline Server::Server")
  if(httplib_definitions)
    target_include_directories(httplib::httplib INTERFACE ${httplib_INCLUDE_DIR})
  else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    target_link_libraries(httplib::httplib INTERFACE PkgConfig::httplib)
  endif()
endif()

# Debian ships no CMake package for these.
foreach(header IN ITEMS cctz/time_zone.h utf8proc.h xlsxwriter.h)
  string(REGEX MATCH "^[a-z0-9]+" name ${header})
  if(NOT TARGET ${name}::${name})
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${name})
    if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
      list(APPEND missing ${name})
    endif()
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
      IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
  endif()
endforeach()

if(missing)
  list(JOIN missing "\n  " missing)
  message(FATAL_ERROR "The development files of these libraries were not found:\n  ${missing}\n"
    "Install them with your system's package manager, or name their folder in CMAKE_PREFIX_PATH.")
endif()
