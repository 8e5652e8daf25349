# What is installed beside the program and the libraries. tools/package makes a .deb of each component.
install(TARGETS swathe COMPONENT game)
install(FILES swathe.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
install(FILES swathe.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)

# Debian wants these compressed, with no time stamp.
foreach(name IN ITEMS swathe.6 changelog)
    configure_file(${name} ${name} @ONLY)
    execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/swathe.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)

set(game_docs ${CMAKE_INSTALL_DATADIR}/doc/swathe)
install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${game_docs} COMPONENT game)
install(DIRECTORY ../docs/ DESTINATION ${game_docs}/docs COMPONENT game)
install(FILES ../data/tuning.toml DESTINATION ${game_docs}/data COMPONENT game)
# These libraries are all headers, so their code is in the program, and their notices must go with it.
foreach(package IN ITEMS libcli11-dev libglm-dev libosmium2-dev libprotozero-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        DESTINATION ${game_docs}/notices RENAME ${package}.txt COMPONENT game)
endforeach()
install(FILES lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides RENAME swathe
    COMPONENT game)

set(library_docs ${CMAKE_INSTALL_DATADIR}/doc/libswathe-dev)
install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${library_docs} COMPONENT libraries)
install(FILES ../docs/libraries.md ../docs/movement.md ../docs/crowd.md ../docs/slicing.md
    DESTINATION ${library_docs}/docs COMPONENT libraries)
install(DIRECTORY ../examples DESTINATION ${library_docs} COMPONENT libraries)

configure_file(debs.cmake debs.cmake @ONLY)
