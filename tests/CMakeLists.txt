find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest swathe::core)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
swathe_compile_options(test_support)

add_custom_target(tests)

# One program for each room: tests/<room>/*.cpp become test_<room>.
function(swathe_tests room)
    file(GLOB sources CONFIGURE_DEPENDS ${room}/*.cpp)
    add_executable(test_${room} ${sources})
    set_target_properties(test_${room} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test_${room} PRIVATE test_support swathe::${room} ${ARGN})
    swathe_compile_options(test_${room})
    target_compile_options(test_${room} PRIVATE $<$<CONFIG:Release>:-O1>)  # far quicker to compile
    add_dependencies(tests test_${room})
    add_test(NAME ${room} COMMAND test_${room})
    set_tests_properties(${room} PROPERTIES ENVIRONMENT SWATHE_GL_DEBUG=1
        FAIL_REGULAR_EXPRESSION "swathe: OpenGL (error|warning)")
endfunction()

swathe_tests(core)
swathe_tests(movement rapidcheck)
swathe_tests(crowd hwy::hwy)
swathe_tests(mesh)
swathe_tests(slice swathe::forge swathe::formats)
swathe_tests(nav)
swathe_tests(physics)
swathe_tests(formats TinyGLTF::TinyGLTF PkgConfig::draco PkgConfig::stb PkgConfig::webp
    meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
swathe_tests(forge)
swathe_tests(geo GeoTIFF Osmium PkgConfig::zip nlohmann_json::nlohmann_json)
swathe_tests(city swathe::level nlohmann_json::nlohmann_json)
swathe_tests(level rapidcheck)
swathe_tests(game hwy::hwy rapidcheck)
target_compile_definitions(test_game PRIVATE SWATHE_COURSE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/game/course.txt")
target_compile_definitions(test_game PRIVATE SWATHE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    SWATHE_VERSION="${PROJECT_VERSION}")
swathe_tests(debris swathe::formats)
swathe_tests(view)
swathe_tests(render swathe::platform PkgConfig::epoxy)
swathe_tests(audio)
swathe_tests(ui)
target_compile_definitions(test_ui PRIVATE SWATHE_COURSE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/game/course.txt")
swathe_tests(platform SDL2::SDL2)
target_compile_definitions(test_platform PRIVATE SWATHE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
swathe_tests(xr swathe::platform SDL2::SDL2 PkgConfig::epoxy)
set(app_test_libraries nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::epoxy)
swathe_tests(app ${app_test_libraries})

# An OpenXR runtime with no headset. The loader finds it by the manifest, SWATHE_MOCK_RUNTIME.
file(GLOB mock_sources CONFIGURE_DEPENDS xr/mock/*.cpp)
add_library(test_mock_runtime MODULE ${mock_sources})
set_target_properties(test_mock_runtime PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(test_mock_runtime PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_mock_runtime PRIVATE glm::glm OpenXR::headers PkgConfig::epoxy)
swathe_compile_options(test_mock_runtime)
set(mock_manifest ${CMAKE_CURRENT_BINARY_DIR}/mock_runtime.json)
file(GENERATE OUTPUT ${mock_manifest} CONTENT
    [[{"file_format_version": "1.0.0", "runtime": {"library_path": "$<TARGET_FILE:test_mock_runtime>"}}]])
function(swathe_uses_the_mock_runtime target)
    add_dependencies(${target} test_mock_runtime)
    target_compile_definitions(${target} PRIVATE SWATHE_MOCK_RUNTIME="${mock_manifest}")
endfunction()
swathe_uses_the_mock_runtime(test_xr)

# These compute next to nothing themselves, so optimising them would cost more than it saved.
foreach(program IN ITEMS test_support test_app test_core test_formats test_geo test_platform test_ui test_view
        test_xr test_mock_runtime)
    target_compile_options(${program} PRIVATE -O0)
endforeach()

# Mesa, SDL and the OpenXR loader leak a little, some of it in code that is unloaded before it can be named.
set_property(TEST app render xr APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

# The longest start first, so that no core is left idle at the end.
set_tests_properties(app PROPERTIES COST 3)
set_tests_properties(nav PROPERTIES COST 2)
set_tests_properties(game PROPERTIES COST 1)

# These run the program itself, as its users do.
function(swathe_runs_the_program target)
    add_dependencies(${target} swathe)
    swathe_uses_the_mock_runtime(${target})
    target_compile_definitions(${target} PRIVATE SWATHE_PROGRAM="$<TARGET_FILE:swathe>"
        SWATHE_COURSE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/game/course.txt")
endfunction()
swathe_runs_the_program(test_app)

# This plays through Monado, which ./run test-vr sets up, so ctest does not know of it.
file(GLOB vr_sources CONFIGURE_DEPENDS vr/*.cpp)
add_executable(test_vr EXCLUDE_FROM_ALL ${vr_sources} app/program.cpp)
set_target_properties(test_vr PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_vr PRIVATE test_support swathe::app ${app_test_libraries})
swathe_compile_options(test_vr)
target_compile_options(test_vr PRIVATE $<$<CONFIG:Release>:-O0>)
swathe_runs_the_program(test_vr)

# The libraries, as other projects get them. The examples are targets here too, for the lint and for editors.
add_test(NAME libraries_fetched COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/libraries/run fetched ${PROJECT_BINARY_DIR})
if(SWATHE_INSTALL)
    add_test(NAME libraries_installed
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/libraries/run installed ${PROJECT_BINARY_DIR})
endif()
foreach(name IN ITEMS movement crowd slice)
    add_executable(${name}_example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/${name}/main.cpp)
    target_include_directories(${name}_example PRIVATE ${swathe_public_headers})
    target_link_libraries(${name}_example PRIVATE swathe::${name})
    swathe_compile_options(${name}_example)
endforeach()

add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/manual $<TARGET_FILE:swathe>
    ${PROJECT_SOURCE_DIR}/packaging/swathe.6)

add_subdirectory(fuzz)
