# Without TCO_FUZZ the targets are only compiled, so that they keep up with the code.
if(TCO_FUZZ)
  add_executable(tco_fuzz targets.cpp)
  target_link_options(tco_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(tco_fuzz OBJECT EXCLUDE_FROM_ALL targets.cpp)
endif()
target_link_libraries(tco_fuzz PRIVATE tco_views tco_system)
tco_set_options(tco_fuzz)
