# Each folder is one viewing tool for the assets that forge/ makes.
foreach(tool model_viewer sound_viewer)
    file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
    add_executable(${tool} ${sources})
    target_link_libraries(${tool} PRIVATE swathe::forge swathe::formats swathe::slice fmt::fmt)
    swathe_compile_options(${tool})
endforeach()
