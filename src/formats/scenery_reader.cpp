#include "formats/scenery_reader.hpp"

#include <filesystem>

#include "core/error.hpp"
#include "core/words.hpp"
#include "formats/gltf/scenery.hpp"
#include "formats/obj/scenery.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats {

mesh::Scenery read_scenery(const std::string& path, std::vector<std::string>& warnings) {
    const std::string kind = lower_case(std::filesystem::path(path).extension().string());
    if (kind != ".glb" && kind != ".gltf" && kind != ".obj")
        throw InputError(path, "is not a kind of level file",
                         "export it as .glb, .gltf or .obj, or give an .osm or .osm.pbf map");
    mesh::Scenery scenery =
        kind == ".obj" ? obj::read_scenery(path, warnings) : gltf::read_scenery(path, warnings);
    if (scenery.mesh.indices.empty()) throw InputError(path, no_triangles, no_triangles_fix);
    return scenery;
}

}  // namespace swathe::formats
