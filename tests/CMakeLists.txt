find_package(Catch2 CONFIG REQUIRED)

# Catch2's own code gains nothing from optimising or sanitizing. As a library it is linked last, so that the inline
# functions which it shares with the tests keep their sanitized copies.
add_library(tco_tests_main STATIC support/main.cpp)
target_link_libraries(tco_tests_main PUBLIC Catch2::Catch2)
target_compile_features(tco_tests_main PRIVATE cxx_std_20)
target_compile_options(tco_tests_main PRIVATE -O0)

add_executable(tco_tests)
target_include_directories(tco_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tco_tests PRIVATE tco_cli tco::tco tco_tests_main fmt::fmt nlohmann_json::nlohmann_json
  Boost::program_options Threads::Threads)
target_compile_definitions(tco_tests PRIVATE TCO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TCO_SANITIZED=$<BOOL:${TCO_SANITIZE}>)
tco_set_options(tco_tests)

# Catch2's macros compile far faster unoptimised, and its header is read once for each batch of files.
target_compile_options(tco_tests PRIVATE -O0)
set_target_properties(tco_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(REMOVE_ITEM test_sources support/main.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH folder)
  target_sources(tco_tests PRIVATE ${source})
  if(NOT folder STREQUAL support)
    cmake_path(GET source STEM stem)
    add_test(NAME ${folder}/${stem} COMMAND tco_tests --filenames-as-tags "[#${stem}]")
    set_tests_properties(${folder}/${stem} PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched")
  endif()
endforeach()
