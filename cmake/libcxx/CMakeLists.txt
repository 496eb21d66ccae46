# Builds the C++ libraries that tco needs for libc++, from Debian's sources in SOURCES. `scripts/check-portable` uses it.
cmake_minimum_required(VERSION 3.22)
project(libraries_for_libcxx CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-w -O1)

set(FMT_INSTALL ON CACHE BOOL "")
add_subdirectory(${SOURCES}/fmtlib fmt)
# As a subproject it would not install itself.
include(ExternalProject)
ExternalProject_Add(yaml-cpp SOURCE_DIR ${SOURCES}/yaml-cpp CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}
  -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF)

# Abseil carries cctz, in a namespace of its own.
set(cctz ${SOURCES}/abseil/absl/time/internal/cctz)
file(GLOB cctz_sources ${cctz}/src/*.cc)
list(FILTER cctz_sources EXCLUDE REGEX "_(test|benchmark)")
add_library(cctz STATIC ${cctz_sources})
target_include_directories(cctz PRIVATE ${SOURCES}/abseil)
file(CONFIGURE OUTPUT time_zone.h
  CONTENT "#include <absl/time/internal/cctz/include/cctz/time_zone.h>\nnamespace cctz = absl::time_internal::cctz;\n")
install(TARGETS cctz)
install(FILES ${CMAKE_BINARY_DIR}/time_zone.h DESTINATION include/cctz)
install(DIRECTORY ${SOURCES}/abseil/absl TYPE INCLUDE FILES_MATCHING PATTERN *.h)

# One library stands for the three of Boost's.
set(boost ${SOURCES}/boost1.81/libs)
file(GLOB boost_sources ${boost}/filesystem/src/*.cpp ${boost}/iostreams/src/*.cpp ${boost}/program_options/src/*.cpp)
list(FILTER boost_sources EXCLUDE REGEX "windows|winmain")
file(GLOB boost_headers ${boost}/*/include ${boost}/numeric/*/include)
add_library(boost STATIC ${boost_sources})
target_include_directories(boost PRIVATE ${boost_headers} ${boost}/filesystem/src)
target_compile_definitions(boost PRIVATE BOOST_FILESYSTEM_NO_CXX20_ATOMIC_REF)
file(CONFIGURE OUTPUT BoostConfig.cmake @ONLY CONTENT [[
foreach(name headers filesystem iostreams program_options)
  add_library(Boost::${name} INTERFACE IMPORTED)
  target_include_directories(Boost::${name} INTERFACE "@CMAKE_INSTALL_PREFIX@/include")
  target_link_libraries(Boost::${name} INTERFACE "@CMAKE_INSTALL_PREFIX@/lib/libboost.a" bz2 lzma z zstd)
endforeach()
]])
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION 1.81.0 COMPATIBILITY AnyNewerVersion)
install(TARGETS boost)
install(FILES ${CMAKE_BINARY_DIR}/BoostConfig.cmake ${CMAKE_BINARY_DIR}/BoostConfigVersion.cmake DESTINATION lib/cmake/Boost)
list(TRANSFORM boost_headers APPEND /)
install(DIRECTORY ${boost_headers} TYPE INCLUDE MESSAGE_NEVER)

# This comes last, as the script takes it for the sign that all is there.
install(FILES ${SOURCES}/cpp-httplib/httplib.h TYPE INCLUDE)
