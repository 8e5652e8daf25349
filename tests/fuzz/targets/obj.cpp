// The input is an .obj file, a "~", and its .mtl file.

#include "core/words.hpp"
#include "formats/scenery_reader.hpp"
#include "fuzz/meshes.hpp"

namespace swathe::fuzz {

std::vector<std::string> seeds() {
    return {
        "mtllib level.mtl\no floor climbable\nv 0 0 0\nv 4 0 0\nv 4 0 4 1 0 0\nv 2 0 1\nv 0 0,5 4\nvt 0 "
        "1\nvn 0 1 0\n"
        "usemtl stone\ns 1\nf 1/1/1 5/1/1 4//1 3 -4\ng spawn\nf 1 2 \\\n3\n"
        "~newmtl stone\nKd 0.5 0.5 0.5\nKe 0 0 1\nNs 30\nd 1\nmap_Kd -s 2 2 1 stone.png\n"};
}

void exercise(std::string_view input) {
    const std::string file = as_file("level.obj", take_until(input, "~"));
    static_cast<void>(as_file("level.mtl", input));
    std::vector<std::string> warnings;
    require_drawable(formats::read_scenery(file, warnings));
}

}  // namespace swathe::fuzz
