cmake_minimum_required(VERSION 3.22)
project(tco VERSION 0.3.0 LANGUAGES CXX DESCRIPTION "Buy GPUs, rent them or pay for an API: what LLM work will cost")

option(TCO_BUILD_TESTS "Build the tests (they need Catch2)" OFF)
option(TCO_FOR_EDITING "Compile each file alone and only once, so that an edit rebuilds little" OFF)
option(TCO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TCO_SANITIZE_THREADS "Build with ThreadSanitizer, and only the tests that use threads" OFF)
option(TCO_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
if(EMSCRIPTEN)
  include(cmake/WebLibraries.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Parts.cmake)
include(cmake/BuiltinFiles.cmake)
include(cmake/CpuLevels.cmake)

# A part sees the headers of the parts that it names, and of those that they name.
tco_begin_unit(engine -O1)
tco_add_part(core PRIVATE utf8proc::utf8proc)
tco_add_part(input USES core PRIVATE ${TCO_YAML_TARGET} Iconv::Iconv nlohmann_json::nlohmann_json)
tco_add_part(random USES core PRIVATE Eigen3::Eigen Boost::headers)
tco_add_part(prices USES input)
tco_add_part(sizing USES input)
tco_add_part(importers USES prices random sizing PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
tco_add_part(scenario USES importers)
tco_add_part(plan USES scenario)
tco_add_part(costs USES plan)
tco_add_part(simulation USES costs PRIVATE Threads::Threads)

# The files that run in every trial. Each opens the namespace TCO_CPU.
set(cost_rules api_rules cloud_rules contracts cost_model demand fleet ledger machine_load on_prem_rules option_model
  overheads quality_costs step_taker supply_model supply_period tax_account work_splitter)
list(TRANSFORM cost_rules REPLACE ".+" "costs/\\0.cpp")
tco_add_cpu_levels(${cost_rules}
  core/lane_math.hpp core/lanes.hpp costs/contract_terms.hpp costs/contracts.hpp costs/cost_model.hpp costs/demand.hpp
  costs/fleet.hpp costs/ledger.hpp costs/machine_load.hpp costs/month_of_work.hpp costs/option_model.hpp
  costs/overheads.hpp costs/quality_costs.hpp
  costs/rules.hpp costs/step_taker.hpp costs/supply_model.hpp costs/supply_period.hpp
  costs/tax_account.hpp costs/work_splitter.hpp
  random/sampler.cpp random/sampler.hpp random/sobol.cpp random/sobol.hpp
  random/streams.cpp random/streams.hpp simulation/block_runner.cpp
  simulation/block_runner.hpp simulation/break_even.cpp simulation/break_even.hpp
  simulation/value_means.cpp simulation/value_means.hpp)

# These tally every trial, whatever the CPU.
tco_optimise_fully(simulation/collector.cpp simulation/histogram.cpp simulation/pair_months.cpp)

tco_begin_unit(answers -Og)
tco_add_part(findings USES simulation)
tco_add_part(analysis USES findings formulas PRIVATE Boost::headers)
tco_add_part(starter USES analysis)
tco_add_part(document USES input)
tco_add_part(views USES starter document PRIVATE nlohmann_json::nlohmann_json)
tco_add_part(requests USES views PRIVATE Boost::headers nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  tco_add_part(system USES prices document
    PRIVATE Boost::filesystem Boost::iostreams cctz::cctz CURL::libcurl OpenSSL::Crypto Threads::Threads xlsxwriter::xlsxwriter)

  # The library leaves these out.
  tco_begin_unit(front_ends -Og)
  tco_add_part(server USES requests system PRIVATE nlohmann_json::nlohmann_json httplib::httplib Threads::Threads)
  tco_add_part(cli USES server PRIVATE Boost::program_options)
endif()

# It redefines what other parts declare, so it shares its unit with none.
tco_begin_unit(tracing -Og)
tco_add_part(formulas USES costs)
tco_trace_cost_rules(${TCO_TARGET_OF_formulas} ${cost_rules})

target_compile_definitions(${TCO_TARGET_OF_requests} PRIVATE TCO_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN)
  set(served_page src/server/page)
endif()
tco_build_in(${TCO_TARGET_OF_core} examples messages models price-snapshots src/document/html ${served_page})

if(EMSCRIPTEN)
  foreach(part random costs simulation)
    target_compile_options(tco_${part} PRIVATE -O3)
  endforeach()
  foreach(part prices sizing scenario formulas findings analysis starter document views requests)
    target_compile_options(tco_${part} PRIVATE -Oz)
  endforeach()
  include(cmake/WebPage.cmake)
  return()
endif()

add_executable(tco src/main.cpp)
target_link_libraries(tco PRIVATE tco_cli tco_for_this_cpu)
tco_set_options(tco)

# Shared, so that its users need none of the dependencies' headers, and see none of the parts' names.
add_library(tco_library SHARED src/library/run.cpp)
add_library(tco::tco ALIAS tco_library)
target_include_directories(tco_library PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(tco_library PRIVATE tco_requests tco_system tco_for_every_cpu)
set_target_properties(tco_library PROPERTIES OUTPUT_NAME tco EXPORT_NAME tco
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
tco_set_options(tco_library)
target_compile_options(tco_library PRIVATE $<$<CONFIG:Release>:-Og>)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench)
  add_subdirectory(packaging)
else()
  set_target_properties(tco ${TCO_TARGET_OF_cli} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(TCO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(fuzz)
endif()
