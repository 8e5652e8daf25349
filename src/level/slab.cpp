#include "level/slab.hpp"

namespace swathe::level {

void add_solid(const Slab& slab, physics::Solids& solids) {
    if (slab.kind >= Slab::Kind::frame) return;
    std::vector<Triangle>& triangles = slab.kind == Slab::Kind::climbable ? solids.climbable
                                       : slab.kind == Slab::Kind::pad     ? solids.pads
                                                                          : solids.plain;
    // A corner's bits are x, y and z.
    const auto corner = [&slab](unsigned bits) {
        const glm::vec3 point = glm::mix(slab.min, slab.max, glm::bvec3(bits & 1U, bits & 2U, bits & 4U));
        return (bits & 6U) == 2U ? point - up * slab.fall : point;
    };
    constexpr std::array<std::array<unsigned, 4>, 6> faces{
        {{2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}}};
    for (const auto& [a, b, c, d] : faces) {
        triangles.push_back({corner(a), corner(b), corner(c)});
        triangles.push_back({corner(a), corner(c), corner(d)});
    }
}

}  // namespace swathe::level
