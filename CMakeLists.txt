cmake_minimum_required(VERSION 3.22)
project(tco VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Buy GPUs, rent them or pay for an API: what LLM work will cost")

option(TCO_BUILD_TESTS "Build the tests (target tco_tests; it needs Catch2)" OFF)
option(TCO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TCO_FUZZ "Build for libFuzzer (it needs Clang)" OFF)
option(TCO_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Parts.cmake)
include(cmake/BuiltinFiles.cmake)
include(cmake/CpuLevels.cmake)

# A part sees the headers of the parts that it names, and of those that they name.
tco_add_part(core PRIVATE utf8proc::utf8proc)
tco_add_part(input USES core PRIVATE ${TCO_YAML_TARGET} Iconv::Iconv nlohmann_json::nlohmann_json)
tco_add_part(random USES core PRIVATE Eigen3::Eigen Boost::headers)
tco_add_part(prices USES input PRIVATE CURL::libcurl pugixml::pugixml)
tco_add_part(sizing USES input)
tco_add_part(scenario USES prices random sizing)
tco_add_part(plan USES scenario)
tco_add_part(costs USES plan)
tco_add_part(simulation USES costs PRIVATE Threads::Threads)
tco_add_part(analysis USES simulation PRIVATE Boost::headers)
tco_add_part(report USES analysis PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto xlsxwriter::xlsxwriter)
tco_add_part(cli USES report PRIVATE Boost::program_options)
target_compile_definitions(tco_cli PRIVATE TCO_VERSION="${PROJECT_VERSION}")

# These run once for a command. Optimising them harder would only lengthen the first build.
foreach(part prices sizing scenario analysis report cli)
  target_compile_options(tco_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

tco_build_in(tco_core models price-snapshots src/report/html)
tco_add_cpu_levels(tco_simulation)

add_executable(tco src/main.cpp)
target_link_libraries(tco PRIVATE tco_cli)
tco_set_options(tco)

# Shared, so that its users need none of the dependencies' headers, and see none of the parts' names.
add_library(tco_library SHARED src/library/run.cpp)
add_library(tco::tco ALIAS tco_library)
target_include_directories(tco_library PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(tco_library PRIVATE tco_report)
set_target_properties(tco_library PROPERTIES OUTPUT_NAME tco EXPORT_NAME tco
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
tco_set_options(tco_library)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
  add_subdirectory(packaging)
else()
  set_target_properties(tco tco_cli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(TCO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
