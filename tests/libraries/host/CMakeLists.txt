# Somebody else's game, which fetches Swathe from SWATHE_URL and puts the example of each of its LIBRARIES in a
# shared library.
cmake_minimum_required(VERSION 3.25)
project(Host LANGUAGES CXX)

include_directories(include)
foreach(name IN ITEMS core crowd geometry movement slice swathe)
    add_custom_target(${name})
endforeach()

include(FetchContent)
FetchContent_Declare(Swathe GIT_REPOSITORY ${SWATHE_URL} GIT_TAG main)
FetchContent_MakeAvailable(Swathe)

if(CMAKE_BUILD_TYPE OR CCACHE_PROGRAM)
    message(FATAL_ERROR "Swathe chose the build type or ccache for its host")
endif()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(name IN LISTS LIBRARIES)
    get_target_property(options swathe::${name} COMPILE_OPTIONS)
    if(options MATCHES "-W")
        message(FATAL_ERROR "swathe::${name} brings its own warnings: ${options}")
    endif()
    add_library(${name}_plugin SHARED plugin.cpp ${EXAMPLES}/${name}/main.cpp)
    target_link_libraries(${name}_plugin PRIVATE swathe::${name})
    target_link_options(${name}_plugin PRIVATE LINKER:--no-undefined)
    add_executable(${name}_example ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name}_example PRIVATE ${name}_plugin)
endforeach()
