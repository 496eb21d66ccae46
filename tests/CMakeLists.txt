include(Catch)

# After a small edit, linking is much of the wait.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold TCO_HAS_MOLD)
add_link_options($<$<BOOL:${TCO_HAS_MOLD}>:-fuse-ld=mold>)

add_library(tco_tests_support STATIC support/helpers.cpp)
target_include_directories(tco_tests_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tco_tests_support PUBLIC tco_cli Catch2::Catch2WithMain fmt::fmt nlohmann_json::nlohmann_json
  Boost::program_options Threads::Threads)
target_compile_definitions(tco_tests_support PUBLIC
  TCO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TCO_SANITIZED=$<OR:$<BOOL:${TCO_SANITIZE}>,$<BOOL:${TCO_SANITIZE_THREADS}>>)
# Catch2's macros compile far faster unoptimised, and its header is read only once.
target_compile_options(tco_tests_support PUBLIC -O0)
target_precompile_headers(tco_tests_support PRIVATE <fmt/format.h> <nlohmann/json.hpp> support/helpers.hpp)
tco_set_options(tco_tests_support)

# Each test case is a test of CTest's, which fails if it asserts nothing. For editing, the folder PART is the program tco_PART_tests; one program for all builds sooner.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 14)
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
if(TCO_SANITIZE_THREADS)
  set(test_sources requests/threads_test.cpp)
endif()
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH part)
  set(program tco_tests)
  if(TCO_FOR_EDITING)
    set(program tco_${part}_tests)
  endif()
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE tco_tests_support tco_for_every_cpu)
    target_precompile_headers(${program} REUSE_FROM tco_tests_support)
    tco_set_options(${program})
    # It shares the support library's precompiled header, which needs the same kind of code.
    target_compile_options(${program} PRIVATE -fPIC)
    if(NOT TCO_FOR_EDITING)
      catch_discover_tests(${program} EXTRA_ARGS --warn NoAssertions PROPERTIES ENVIRONMENT TCO_ONE_TEST=1 SKIP_RETURN_CODE 77)
    endif()
  endif()
  target_sources(${program} PRIVATE ${source})
  if(part STREQUAL library)
    target_link_libraries(${program} PRIVATE tco::tco)
  endif()
endforeach()

# The live page is tested from outside. Under the sanitizers its trials would take too long for a browser's journeys.
find_package(Python3 3.11 COMPONENTS Interpreter)
set_target_properties(tco PROPERTIES EXCLUDE_FROM_ALL OFF)  # A subproject builds it only for these tests.
if(TARGET tco_tests)
  add_dependencies(tco_tests tco)
endif()
foreach(script requests_test journeys_test trust_test)
  if(Python3_FOUND AND (NOT TCO_SANITIZE OR script STREQUAL requests_test))
    add_test(NAME server/${script} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/server/${script}.py)
  else()
    add_test(NAME server/${script} COMMAND sh -c "exit 77")
  endif()
  set_tests_properties(server/${script} PROPERTIES ENVIRONMENT TCO=$<TARGET_FILE:tco> SKIP_RETURN_CODE 77 COST 100)
endforeach()

if(Python3_FOUND AND NOT TCO_SANITIZE)
  add_test(NAME scripts/packages_test COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/scripts/packages_test.py)
  string(JOIN : prefixes ${CMAKE_PREFIX_PATH} $ENV{CMAKE_PREFIX_PATH})
  set_tests_properties(scripts/packages_test PROPERTIES ENVIRONMENT "CMAKE_PREFIX_PATH=${prefixes}")
endif()

# A program written against a release must still build, and run.
file(GLOB releases RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/released released/*)
foreach(release IN LISTS releases)
  add_executable(tco_user_of_${release} released/${release}/library-user.cpp)
  target_link_libraries(tco_user_of_${release} PRIVATE tco::tco)
  add_test(NAME released/${release} COMMAND tco_user_of_${release} finance.yaml
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/released/${release})
  set_tests_properties(released/${release} PROPERTIES PASS_REGULAR_EXPRESSION "lease [0-9.]+ EUR")
endforeach()

# These two are never built. clang-tidy reads each folder as one file, so that it parses library headers once.
file(GLOB_RECURSE all_src CONFIGURE_DEPENDS ../src/*.cpp)
# It redefines what other parts declare, so it is read on its own.
list(FILTER all_src EXCLUDE REGEX formulas/traced_costs)
set(all_tests ${test_sources} support/helpers.cpp)
foreach(folder src tests)
  add_library(tco_lint_${folder} OBJECT EXCLUDE_FROM_ALL ${all_${folder}})
  target_link_libraries(tco_lint_${folder} PRIVATE tco_tests_support tco::tco Eigen3::Eigen httplib::httplib)
  target_compile_definitions(tco_lint_${folder} PRIVATE TCO_VERSION="")
  set_target_properties(tco_lint_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
