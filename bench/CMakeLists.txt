find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

add_executable(bench_crowd crowd.cpp scene.cpp)
target_include_directories(bench_crowd PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_crowd PRIVATE swathe::nav ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} fmt::fmt)
swathe_compile_options(bench_crowd)

add_executable(bench_movement movement.cpp)
target_include_directories(bench_movement PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_movement PRIVATE swathe::physics fmt::fmt)
swathe_compile_options(bench_movement)
