# Each folder is one viewing tool for the assets that forge/ makes.
foreach(tool model_viewer sound_viewer)
    file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
    if(NOT sources) # SCAFFOLD
        continue() # SCAFFOLD
    endif() # SCAFFOLD
    add_executable(${tool} ${sources})
    target_link_libraries(${tool} PRIVATE swathe::forge swathe::formats fmt::fmt)
    swathe_compile_options(${tool})
endforeach()
