# CPack's settings for the two Debian packages.
set(CPACK_GENERATOR DEB)
set(CPACK_CMAKE_GENERATOR "@CMAKE_GENERATOR@")
set(CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@;Swathe;ALL;/")
set(CPACK_COMPONENTS_ALL game libraries)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)

set(CPACK_PACKAGE_NAME swathe)
set(CPACK_PACKAGE_FILE_NAME swathe)
set(CPACK_PACKAGE_VERSION "@PROJECT_VERSION@")
set(CPACK_PACKAGE_DESCRIPTION "Swathe")
set(CPACK_PACKAGE_CONTACT "The Swathe developers <developers@swathe.invalid>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME swathe)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see these: OpenGL is loaded at run time, and PROJ reads its database for a GeoTIFF.
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "libegl1, libgl1, proj-data")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "hicolor-icon-theme")
set(CPACK_DEBIAN_GAME_DESCRIPTION [[first-person horde shooter
Wall-run, dash and climb over up to 100,000 machines, and cut them apart
exactly where your blade passes, in an arena that rebuilds itself or in the
streets of your own town from OpenStreetMap.

It needs OpenGL 4.5. With an OpenXR runtime, it also plays in VR.]])

set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME libswathe-dev)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS "libglm-dev, libhwy-dev, libtbb-dev")
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION [[C++ libraries for parkour movement, crowds and mesh cutting
Three parts of the game Swathe that need no engine: a first-person character
controller, a crowd of hundreds of thousands of agents, and a cutter of
skinned meshes.

This package holds their headers, static libraries, CMake package and
examples.]])
