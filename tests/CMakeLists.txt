find_package(Catch2 CONFIG REQUIRED)

add_executable(tco_tests support/main.cpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tco_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tco_tests PRIVATE tco_cli tco::tco Catch2::Catch2 fmt::fmt nlohmann_json::nlohmann_json Boost::program_options
  Threads::Threads)
target_compile_definitions(tco_tests PRIVATE TCO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TCO_SANITIZED=$<BOOL:${TCO_SANITIZE}>)
tco_set_options(tco_tests)

# Catch2's macros compile far faster unoptimised, and its header is read once for each folder.
target_compile_options(tco_tests PRIVATE -O0)
set_target_properties(tco_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(REMOVE_ITEM test_sources support/main.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH folder)
  target_sources(tco_tests PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  if(NOT folder STREQUAL support)
    cmake_path(GET source STEM stem)
    add_test(NAME ${folder}/${stem} COMMAND tco_tests --filenames-as-tags "[#${stem}]")
    set_tests_properties(${folder}/${stem} PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched")
  endif()
endforeach()
