find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

add_executable(bench_crowd crowd.cpp scene.cpp)
target_include_directories(bench_crowd PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_crowd PRIVATE swathe::nav ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} fmt::fmt)
swathe_compile_options(bench_crowd)

add_executable(bench_siege siege.cpp)
target_link_libraries(bench_siege PRIVATE swathe::app fmt::fmt)
swathe_compile_options(bench_siege)

add_executable(bench_movement movement.cpp)
target_include_directories(bench_movement PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_movement PRIVATE swathe::physics fmt::fmt)
swathe_compile_options(bench_movement)

add_executable(bench_balance balance.cpp)
target_link_libraries(bench_balance PRIVATE swathe::game fmt::fmt)
swathe_compile_options(bench_balance)

add_executable(bench_civilians civilians.cpp)
target_include_directories(bench_civilians PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_civilians PRIVATE swathe::app fmt::fmt)
swathe_compile_options(bench_civilians)

add_executable(bench_slice slice.cpp)
target_include_directories(bench_slice PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_slice PRIVATE swathe::slice swathe::forge swathe::formats fmt::fmt)
swathe_compile_options(bench_slice)

option(SWATHE_BENCH_CGAL "Time CGAL beside the slicer; it is under the GPL and slow to compile" OFF)
if(SWATHE_BENCH_CGAL)
    find_package(CGAL REQUIRED)
    add_library(bench_slice_peer STATIC slice_peer.cpp)
    target_link_libraries(bench_slice_peer PRIVATE swathe::mesh CGAL::CGAL)
    target_link_libraries(bench_slice PRIVATE bench_slice_peer)
    target_compile_definitions(bench_slice PRIVATE SWATHE_WITH_CGAL)
endif()
