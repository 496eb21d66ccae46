# Uses an installed tco or, with -DTCO_GIT_URL=…, fetches and builds one.
cmake_minimum_required(VERSION 3.22)
project(cheapest LANGUAGES CXX)

if(TCO_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(tco GIT_REPOSITORY ${TCO_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tco)
else()
  find_package(tco REQUIRED)
endif()

add_executable(cheapest main.cpp)
target_link_libraries(cheapest PRIVATE tco::tco)
