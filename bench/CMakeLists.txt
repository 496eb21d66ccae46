add_executable(tco_speed_fit EXCLUDE_FROM_ALL speed_fit.cpp speed_rows.cpp)
target_link_libraries(tco_speed_fit PRIVATE tco_sizing tco_system Eigen3::Eigen fmt::fmt)
tco_set_options(tco_speed_fit)
target_compile_options(tco_speed_fit PRIVATE -Og)

add_executable(tco_rates EXCLUDE_FROM_ALL rates.cpp)
target_link_libraries(tco_rates PRIVATE tco_analysis tco_system tco_for_every_cpu fmt::fmt)
tco_set_options(tco_rates)
target_compile_options(tco_rates PRIVATE -march=native)
