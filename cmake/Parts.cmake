find_program(TCO_CCACHE ccache)
if(TCO_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two settings, ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${TCO_CCACHE})
endif()
if(NOT TCO_FOR_EDITING)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Much of a part's compile time goes into templates that other parts need too, so a release compiles several parts as
# one unit. Two units at once take 6 GB, and with many cores separate parts are done sooner. Only separate parts are
# held to what they may include.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT TCO_FOR_EDITING AND NOT EMSCRIPTEN AND cores LESS_EQUAL 4 AND megabytes GREATER 7000)
  set(units_are_quicker ON)
endif()
option(TCO_IN_UNITS "Compile several parts as one translation unit" ${units_are_quicker})

function(tco_set_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A fused multiply-add rounds once, so it would make results depend on the CPU.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
  # Warnings are for those who work on the code. Looking for them takes a twelfth of the time.
  if(TCO_BUILD_TESTS OR TCO_WERROR)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-psabi)
  else()
    target_compile_options(${target} PRIVATE -w)
  endif()
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(EMSCRIPTEN)
    # A size has 32 bits there. The counts that we keep in 64 are held far below that by the page's limits.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
  endif()
  if(TCO_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(TCO_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  elseif(TCO_SANITIZE_THREADS)
    target_compile_options(${target} PRIVATE -fsanitize=thread)
    target_link_options(${target} PUBLIC -fsanitize=thread)
  endif()
endfunction()

# The headers that every part reads are compiled once. For the browser, parts are optimised for size or for speed, and
# Clang cannot share a header between the two.
if(NOT TCO_IN_UNITS AND NOT EMSCRIPTEN)
  file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
  add_library(tco_library_headers OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  target_link_libraries(tco_library_headers PRIVATE fmt::fmt)
  target_precompile_headers(tco_library_headers PRIVATE <algorithm> <cmath> <filesystem> <functional> <map> <memory>
    <mutex> <numeric> <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)
  tco_set_options(tco_library_headers)
endif()

# Writes messages/NAME.hpp, which declares `msg::ID` for each line `ID: wording` of messages/NAME.txt.
function(tco_declare_messages name include_folder)
  set(file ${PROJECT_SOURCE_DIR}/messages/${name}.txt)
  if(NOT EXISTS ${file})
    return()
  endif()
  file(READ ${file} lines)
  string(REGEX REPLACE "([a-z0-9_]+): ([^\n]*)"
    "inline constexpr MessageType<count_arguments(R\"tco(\\2)tco\")> \\1{\"\\1\"};" declarations "${lines}")
  if(NOT name STREQUAL core)
    set(shared_messages "#include \"messages/core.hpp\"\n")
  endif()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/messages.hpp.in ${include_folder}/messages/${name}.hpp @ONLY)
endfunction()

# These passes gain little outside the trials, and take a sixth of GCC's time; without them it wrongly suspects values
# of being uninitialised. Collecting its own garbage takes a tenth.
set(TCO_GCC_SHORTCUTS -fno-tree-loop-optimize -fno-tree-dominator-opts -fno-thread-jumps -fno-tree-pta -fno-ipa-modref
  -fno-tree-dse -fno-dse -fno-forward-propagate -Wno-maybe-uninitialized --param=ggc-min-heapsize=1000000)

# The parts that follow belong to this unit. They run once for a command, so a low `optimisation` does; the code that
# runs in every trial is compiled again by CpuLevels.cmake.
macro(tco_begin_unit name optimisation)
  set(TCO_UNIT tco_${name})
  set(TCO_UNIT_OPTIMISATION ${optimisation})
endmacro()

# Builds src/NAME, which others link as tco_NAME, in one translation unit unless it is for editing. Its include folder
# holds only a link to its own sources. Sets TCO_TARGET_OF_NAME to the library that compiles it.
function(tco_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  set(include_folder ${PROJECT_BINARY_DIR}/parts/${name})
  file(MAKE_DIRECTORY ${include_folder})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${include_folder}/${name} SYMBOLIC)
  tco_declare_messages(${name} ${include_folder})

  set(target tco_${name})
  if(TCO_IN_UNITS)
    set(target ${TCO_UNIT})
  endif()
  set(TCO_TARGET_OF_${name} ${target} PARENT_SCOPE)
  if(NOT TARGET ${target})
    add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    tco_set_options(${target})
    if(NOT EMSCRIPTEN)
      target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${TCO_UNIT_OPTIMISATION}>"
        "$<$<CXX_COMPILER_ID:GNU>:${TCO_GCC_SHORTCUTS}>")
    endif()
    if(TARGET tco_library_headers)
      target_precompile_headers(${target} REUSE_FROM tco_library_headers)
    endif()
  endif()
  if(TCO_IN_UNITS)
    add_library(tco_${name} ALIAS ${target})
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${include_folder})
  target_link_libraries(${target} PRIVATE fmt::fmt ${arg_PRIVATE})
  foreach(part IN LISTS arg_USES)
    if(NOT "${TCO_TARGET_OF_${part}}" STREQUAL target)
      target_link_libraries(${target} PUBLIC tco_${part})
    endif()
  endforeach()
endfunction()
