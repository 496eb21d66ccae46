find_package(Catch2 CONFIG REQUIRED)

# Catch2's own code gains nothing from optimising or sanitizing. As a library it is linked last, so that the inline
# functions which it shares with the tests keep their sanitized copies.
add_library(tco_tests_main STATIC support/main.cpp)
target_link_libraries(tco_tests_main PUBLIC Catch2::Catch2)
target_compile_features(tco_tests_main PRIVATE cxx_std_20)
target_compile_options(tco_tests_main PRIVATE -O0)

add_library(tco_tests_support STATIC support/helpers.cpp)
target_include_directories(tco_tests_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tco_tests_support PUBLIC tco_cli tco_tests_main fmt::fmt nlohmann_json::nlohmann_json
  Boost::program_options Threads::Threads)
target_compile_definitions(tco_tests_support PUBLIC
  TCO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TCO_SANITIZED=$<BOOL:${TCO_SANITIZE}>)
# Catch2's macros compile far faster unoptimised, and its header is read only once.
target_compile_options(tco_tests_support PUBLIC -O0)
target_precompile_headers(tco_tests_support PRIVATE <fmt/format.h> <nlohmann/json.hpp> support/helpers.hpp)
tco_set_options(tco_tests_support)

# The folder PART is the program tco_PART_tests, and each of its files is a test.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH part)
  cmake_path(GET source STEM stem)
  set(program tco_${part}_tests)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE tco_tests_support)
    target_precompile_headers(${program} REUSE_FROM tco_tests_support)
    tco_set_options(${program})
    # It shares the support library's precompiled header, which needs the same kind of code.
    target_compile_options(${program} PRIVATE -fPIC)
  endif()
  target_sources(${program} PRIVATE ${source})
  add_test(NAME ${part}/${stem} COMMAND ${program} --filenames-as-tags "[#${stem}]")
  set_tests_properties(${part}/${stem} PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched")
endforeach()
target_link_libraries(tco_library_tests PRIVATE tco::tco)
