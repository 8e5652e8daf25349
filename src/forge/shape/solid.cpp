#include "forge/shape/solid.hpp"

#include <cassert>
#include <map>
#include <set>

namespace swathe::forge {

std::uint32_t Solid::add(const Point& point) {
    points.push_back(point);
    return static_cast<std::uint32_t>(points.size() - 1);
}

void Solid::bridge(std::span<const std::uint32_t> from, std::span<const std::uint32_t> to,
                   MaterialId material) {
    assert(from.size() == to.size() || from.size() == 1 || to.size() == 1);
    for (std::size_t i = 0; i < std::max(from.size(), to.size()); ++i) {
        std::vector corners{from[i % from.size()], from[(i + 1) % from.size()], to[(i + 1) % to.size()],
                            to[i % to.size()]};
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        faces.push_back({std::move(corners), material});
    }
}

glm::vec3 Solid::area_normal(const Face& face) const {
    const auto spoke = [&](std::size_t i) {
        return points[face.corners[i]].position - points[face.corners[0]].position;
    };
    glm::vec3 sum{0.0f};
    for (std::size_t i = 2; i < face.corners.size(); ++i) sum += glm::cross(spoke(i - 1), spoke(i));
    return sum;
}

Transform frame_along(glm::vec3 from, glm::vec3 to, glm::vec3 top) {
    const glm::vec3 z = glm::normalize(to - from);
    const glm::vec3 x = glm::normalize(glm::cross(top, z));
    return {from, glm::quat_cast(glm::mat3(x, glm::cross(z, x), z))};
}

Solid placed(Solid solid, const Transform& frame) {
    for (Solid::Point& point : solid.points) point.position = frame.apply(point.position);
    return solid;
}

Solid scaled(Solid solid, glm::vec3 factors) {
    for (Solid::Point& point : solid.points) point.position *= factors;
    if (factors.x * factors.y * factors.z < 0.0f) {
        for (Solid::Face& face : solid.faces) std::ranges::reverse(face.corners);
    }
    return solid;
}

Solid mirrored(Solid solid) {
    return scaled(std::move(solid), {-1.0f, 1.0f, 1.0f});
}

Solid recessed(Solid solid, glm::vec3 facing, float margin, float depth, MaterialId material) {
    const auto shown_area = [&](const Solid::Face& face) {
        return glm::dot(solid.area_normal(face), facing);
    };
    Solid::Face& face = *std::ranges::max_element(solid.faces, {}, shown_area);
    const Solid::Face rim = face;
    const glm::vec3 normal = glm::normalize(solid.area_normal(face));
    const std::size_t count = rim.corners.size();
    const auto corner = [&](std::size_t i) { return solid.points[rim.corners[i % count]]; };

    std::vector<std::uint32_t> floor;
    for (std::size_t i = 0; i < count; ++i) {
        Solid::Point point = corner(i);
        point.position +=
            margin * mitre(corner(i + count - 1).position, point.position, corner(i + 1).position, normal) -
            depth * normal;
        floor.push_back(solid.add(point));
    }
    face = {floor, material};
    solid.bridge(rim.corners, floor, rim.material);
    return solid;
}

Solid severed(const Solid& solid, std::span<const JointId> joints, MaterialId cut) {
    Solid piece{.points = solid.points, .crease = solid.crease};
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Solid::Face& face : solid.faces) {
        // Any one corner will do as the judge, so long as a whole band of faces picks the same ring.
        const JointId owner = solid.points[std::ranges::min(face.corners)].skin.joint;
        if (std::ranges::find(joints, owner) == joints.end()) continue;
        piece.faces.push_back(face);
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            edges.emplace(face.corners[i], face.corners[(i + 1) % face.corners.size()]);
        }
    }

    std::map<std::uint32_t, std::uint32_t> open_edges;
    for (const auto& [from, to] : edges) {
        if (!edges.contains({to, from})) open_edges[to] = from;
    }
    while (!open_edges.empty()) {
        Solid::Face cap{.material = cut};
        for (auto edge = open_edges.extract(open_edges.begin()); edge;
             edge = open_edges.extract(edge.mapped())) {
            cap.corners.push_back(edge.key());
        }
        piece.faces.push_back(cap);
    }
    return piece;
}

glm::vec3 mitre(glm::vec3 before, glm::vec3 corner, glm::vec3 after, glm::vec3 normal) {
    constexpr float bluntest = 0.2f;  // keeps a needle's corner from flying off
    const glm::vec3 first = normalize_or(glm::cross(normal, corner - before), glm::vec3(0.0f));
    const glm::vec3 second = normalize_or(glm::cross(normal, after - corner), glm::vec3(0.0f));
    return (first + second) / std::max(1.0f + glm::dot(first, second), bluntest);
}

}  // namespace swathe::forge
