find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest swathe::core)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
swathe_compile_options(test_support)

# One program for each room: tests/<room>/*.cpp become test_<room>.
function(swathe_tests room)
    file(GLOB sources CONFIGURE_DEPENDS ${room}/*.cpp)
    if(NOT sources) # SCAFFOLD
        set(sources /tmp/swathe_empty.cpp) # SCAFFOLD
    endif() # SCAFFOLD
    add_executable(test_${room} ${sources})
    set_target_properties(test_${room} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test_${room} PRIVATE test_support swathe::${room} ${ARGN})
    swathe_compile_options(test_${room})
    add_test(NAME ${room} COMMAND test_${room})
    set_tests_properties(${room} PROPERTIES TIMEOUT 600)
endfunction()

swathe_tests(core)
swathe_tests(movement rapidcheck)
swathe_tests(crowd hwy::hwy)
swathe_tests(mesh)
swathe_tests(nav)
swathe_tests(physics)
swathe_tests(formats TinyGLTF::TinyGLTF PkgConfig::stb)
swathe_tests(forge)
swathe_tests(level rapidcheck)
swathe_tests(game hwy::hwy)
swathe_tests(debris)
swathe_tests(view)
swathe_tests(audio)
swathe_tests(ui)
swathe_tests(app nlohmann_json::nlohmann_json PkgConfig::stb)
