cmake_minimum_required(VERSION 3.25)
project(Swathe VERSION 0.1.0 LANGUAGES C CXX)

option(SWATHE_WARNINGS_AS_ERRORS "Stop the build at any compiler warning" OFF)
option(SWATHE_BUILD_TESTS "Build the tests, benchmarks and viewing tools" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

include(cmake/Dependencies.cmake)
include(cmake/Rooms.cmake)

add_subdirectory(src)
if(SWATHE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(tools)
endif()
