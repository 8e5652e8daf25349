# Script: writes OUTPUT, a C++ table of every file below DATA_DIR and of FONT.
file(GLOB_RECURSE names RELATIVE ${DATA_DIR} ${DATA_DIR}/*)
set(rows "")
foreach(name IN LISTS names ITEMS fonts/hud.ttf)
    set(path ${DATA_DIR}/${name})
    if(name STREQUAL "fonts/hud.ttf")
        set(path ${FONT})
    endif()
    file(READ ${path} bytes HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT}
    "#include \"embedded/embedded.hpp\"\n"
    "static constexpr swathe::embedded::File table[] = {\n${rows}};\n"
    "std::span<const swathe::embedded::File> swathe::embedded::files() { return table; }\n")
