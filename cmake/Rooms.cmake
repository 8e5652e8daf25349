function(swathe_compile_options target)
    target_compile_options(${target} PRIVATE
        -ffp-contract=off  # a fused multiply-add rounds differently, and only some processors have one
        -fno-math-errno)
    if(NOT PROJECT_IS_TOP_LEVEL)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>  # GCC 12 raises it wrongly inside std::string
        $<$<BOOL:${SWATHE_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# A room is one folder of src/ and one library, swathe::<name>. It may use only rooms on lower floors.
# With FILES, it is only those, which the room of their folder then leaves out.
function(swathe_room name)
    cmake_parse_arguments(ROOM "" "FLOOR" "FILES;USES;PUBLIC;PRIVATE" ${ARGN})
    if(ROOM_FILES)
        file(GLOB sources CONFIGURE_DEPENDS ${ROOM_FILES})
        set(swathe_taken ${swathe_taken} ${sources} PARENT_SCOPE)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        list(REMOVE_ITEM sources ${swathe_taken})
    endif()
    add_library(swathe_${name} STATIC ${sources})
    add_library(swathe::${name} ALIAS swathe_${name})
    set_target_properties(swathe_${name} PROPERTIES SWATHE_FLOOR ${ROOM_FLOOR})
    # Another project may have a core/ of its own, which must neither hide ours nor be hidden by it.
    target_include_directories(swathe_${name} BEFORE PRIVATE ${PROJECT_SOURCE_DIR}/src)
    if(SWATHE_BUILD_GAME)
        target_include_directories(swathe_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    endif()
    target_compile_features(swathe_${name} PUBLIC cxx_std_20)
    target_link_libraries(swathe_${name} PUBLIC ${ROOM_PUBLIC} PRIVATE ${ROOM_PRIVATE})
    swathe_compile_options(swathe_${name})
    foreach(used IN LISTS ROOM_USES)
        get_target_property(floor swathe_${used} SWATHE_FLOOR)
        if(NOT floor LESS ROOM_FLOOR)
            message(FATAL_ERROR "${name} (floor ${ROOM_FLOOR}) may not use ${used} (floor ${floor})")
        endif()
        target_link_libraries(swathe_${name} PUBLIC swathe::${used})
    endforeach()
endfunction()
