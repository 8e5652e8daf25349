#include "forge/shape/vents.hpp"

#include <array>
#include <cassert>

namespace swathe::forge {

std::vector<Solid> vents_on(const Solid& plate, const Vents& vents) {
    const auto distance_to = [&](const Solid::Face& face) {
        glm::vec3 sum{0.0f};
        for (const std::uint32_t corner : face.corners) sum += plate.points[corner].position;
        return glm::distance(sum / static_cast<float>(face.corners.size()), vents.facet);
    };
    const Solid::Face& facet = *std::ranges::min_element(plate.faces, {}, distance_to);
    assert(facet.corners.size() == 4);
    const auto corner = [&](std::size_t i) { return plate.points[facet.corners[i]].position; };
    const glm::vec3 normal = glm::normalize(plate.area_normal(facet));
    // A twisted facet bulges by up to this much, depending on which diagonal splits it.
    const float bulge = std::abs(glm::dot(corner(0) + corner(2) - corner(1) - corner(3), normal)) / 4.0f;
    const auto point = [&](glm::vec2 share, float height) {
        const glm::vec3 inner = glm::mix(corner(0), corner(1), share.x);
        const glm::vec3 outer = glm::mix(corner(3), corner(2), share.x);
        return Solid::Point{glm::mix(inner, outer, share.y) + normal * height};
    };

    std::vector<Solid> slots;
    const auto add_slot = [&](glm::vec2 from, glm::vec2 to, float lift, MaterialId material) {
        Solid& slot = slots.emplace_back();
        const std::vector top{slot.add(point(from, lift)), slot.add(point({to.x, from.y}, lift)),
                              slot.add(point({to.x + vents.rake, to.y}, lift)),
                              slot.add(point({from.x + vents.rake, to.y}, lift))};
        const std::array root{slot.add(point((from + to) / 2.0f, -5.0f * lift))};
        slot.faces.push_back({top, material});
        slot.bridge(root, top, material);
    };
    float lift = bulge + 0.0012f;
    if (vents.surround) {
        constexpr float margin = 0.08f;
        add_slot(vents.from - margin, vents.to + margin, lift, *vents.surround);
        lift += bulge + 0.0012f;
    }
    const float width = (vents.to.x - vents.from.x) / static_cast<float>(2 * vents.count - 1);
    for (int i = 0; i < vents.count; ++i) {
        const float x = vents.from.x + 2.0f * width * static_cast<float>(i);
        add_slot({x, vents.from.y}, {x + width, vents.to.y}, lift, vents.material);
    }
    return slots;
}

}  // namespace swathe::forge
