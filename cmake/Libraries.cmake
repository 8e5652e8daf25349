# Turns rooms into libraries for other projects, which see their headers only below swathe/.
set(swathe_public_headers ${PROJECT_BINARY_DIR}/include)

# Copies these headers of src/, and all that they include, with swathe/ put before each of our own includes.
function(swathe_publish_headers)
    set(waiting ${ARGN})
    set(done "")
    while(waiting)
        list(POP_FRONT waiting header)
        if(header IN_LIST done)
            continue()
        endif()
        list(APPEND done ${header})
        set(source ${PROJECT_SOURCE_DIR}/src/${header})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        file(STRINGS ${source} included REGEX "^#include \"")
        list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
        list(APPEND waiting ${included})

        file(READ ${source} text)
        string(REGEX REPLACE "#include \"([^\"]+)\"" "#include <swathe/\\1>" text "${text}")
        set(copy ${swathe_public_headers}/swathe/${header})
        file(CONFIGURE OUTPUT ${copy} CONTENT "@text@" @ONLY)
        if(SWATHE_INSTALL)
            cmake_path(GET header PARENT_PATH folder)
            install(FILES ${copy} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/swathe/${folder} COMPONENT libraries)
        endif()
    endwhile()
endfunction()

# swathe_library(ROOM [HEADER...])
function(swathe_library name)
    set(target swathe_${name})
    swathe_publish_headers(${ARGN})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)  # or PIC would stop inlining
    if(NOT SWATHE_BUILD_GAME OR NOT PROJECT_IS_TOP_LEVEL)
        target_include_directories(${target} SYSTEM INTERFACE $<BUILD_INTERFACE:${swathe_public_headers}>)
    endif()
    if(SWATHE_INSTALL)
        install(TARGETS ${target} EXPORT ${target} COMPONENT libraries
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(EXPORT ${target} NAMESPACE swathe:: FILE ${name}.cmake
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/swathe COMPONENT libraries)
    elseif(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)  # so only what is linked is built
    endif()
endfunction()

if(SWATHE_INSTALL)
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(swathe-config-version.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES cmake/swathe-config.cmake ${PROJECT_BINARY_DIR}/swathe-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/swathe COMPONENT libraries)
endif()
