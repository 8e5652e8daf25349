# The three libraries come first. Of core and mesh they take only these parts, which need nothing but glm.
swathe_room(geometry     FLOOR 0 FILES core/geometry.cpp core/laps.cpp PUBLIC glm::glm)
swathe_room(triangulator FLOOR 1 FILES mesh/triangulation/*.cpp USES geometry)
swathe_library(geometry)
swathe_library(triangulator)

swathe_room(movement FLOOR 1 USES geometry)
swathe_library(movement movement/movement.hpp)

swathe_room(slice FLOOR 2 USES geometry triangulator)
swathe_library(slice slice/slicer.hpp)

if(TARGET hwy::hwy AND TARGET TBB::tbb)
    swathe_room(crowd FLOOR 1 USES geometry PRIVATE hwy::hwy TBB::tbb)
    swathe_library(crowd crowd/crowd.hpp crowd/terrain.hpp)
    # Highway includes these again for each instruction set.
    set_source_files_properties(crowd/columns.cpp crowd/separation.cpp crowd/steering.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # ThreadSanitizer would see races all through oneTBB's headers. Their one user tells it what it needs instead.
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
        set_source_files_properties(crowd/workers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
            COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS SWATHE_THREAD_SANITIZER)
    endif()
else()
    message(STATUS "Swathe: swathe::crowd is left out, since it needs Highway and oneTBB")
endif()

if(NOT SWATHE_BUILD_GAME)
    return()
endif()

swathe_room(core     FLOOR 0 PUBLIC swathe::geometry)
swathe_room(embedded FLOOR 0)

swathe_room(mesh     FLOOR 1 USES core PUBLIC swathe::triangulator PRIVATE meshoptimizer::meshoptimizer)

swathe_room(nav      FLOOR 2 USES core crowd PRIVATE ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
swathe_room(physics  FLOOR 2 USES core movement PRIVATE PkgConfig::bullet)
swathe_room(formats  FLOOR 2 USES core mesh PRIVATE TinyGLTF::TinyGLTF PkgConfig::stb fmt::fmt
                             PkgConfig::draco PkgConfig::tinyobjloader PkgConfig::webp
                             meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
swathe_room(forge    FLOOR 2 USES core mesh)
swathe_room(geo      FLOOR 2 USES core PRIVATE Osmium PkgConfig::geos PkgConfig::proj GeoTIFF PkgConfig::zip fmt::fmt)

swathe_room(city     FLOOR 3 USES crowd forge geo PRIVATE fmt::fmt)
swathe_room(level    FLOOR 3 USES mesh nav physics)
swathe_room(game     FLOOR 4 USES embedded forge level PRIVATE tomlplusplus::tomlplusplus fmt::fmt ZLIB::ZLIB)

swathe_room(debris   FLOOR 5 USES game slice)
swathe_room(view     FLOOR 5 USES game)

swathe_room(render   FLOOR 6 USES debris view PRIVATE PkgConfig::epoxy PkgConfig::stb fmt::fmt)
swathe_room(audio    FLOOR 6 USES debris view PRIVATE OpenAL::OpenAL)
swathe_room(ui       FLOOR 6 USES view PRIVATE Freetype::Freetype fmt::fmt)
swathe_room(platform FLOOR 6 USES view PRIVATE SDL2::SDL2 PkgConfig::epoxy tomlplusplus::tomlplusplus fmt::fmt)
swathe_room(xr       FLOOR 6 USES view PRIVATE OpenXR::openxr_loader PkgConfig::epoxy PkgConfig::x11)

swathe_room(app      FLOOR 7 USES audio city formats platform render ui xr
                             PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
foreach(room IN ITEMS app platform xr)  # they are only wiring, and slow to compile
    target_compile_options(swathe_${room} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_definitions(swathe_app PRIVATE SWATHE_VERSION="${PROJECT_VERSION}")

# libosmium is slow to compile, so its two users stand apart from the files that change.
set_source_files_properties(geo/osm/pbf.cpp geo/osm/rings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*)
string(MD5 data_names "${data_files}")  # a renamed file is no newer, so it must change the command
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DDATA_DIR=${PROJECT_SOURCE_DIR}/data -DFONT=${SWATHE_HUD_FONT}
            -DNAMES=${data_names} -DOUTPUT=embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${data_files} ${SWATHE_HUD_FONT} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
target_sources(swathe_embedded PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(swathe app/main.cpp)
target_link_libraries(swathe PRIVATE swathe::app)
swathe_compile_options(swathe)
