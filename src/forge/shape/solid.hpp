#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/transform.hpp"

namespace swathe::forge {

using MaterialId = std::uint8_t;
using JointId = std::uint8_t;

// The joint that a point follows, and how much it also follows a second one.
struct Skin {
    JointId joint = 0;
    JointId other = 0;
    float share = 0.0f;  // 0 to 0.5
};

// One closed shell of polygons: the form in which parts are modelled, before they become triangles.
struct Solid {
    struct Point {
        glm::vec3 position{0.0f};
        Skin skin;
        float shade = 1.0f;  // multiplies the material's colour
    };
    struct Face {
        std::vector<std::uint32_t> corners;  // anticlockwise from outside
        MaterialId material = 0;
        bool is_bevel = false;
    };

    std::vector<Point> points;
    std::vector<Face> faces;
    float crease = 28.0f;  // degrees; faces that meet more sharply than this show an edge

    std::uint32_t add(const Point& point);
    // Joins two loops of the same length with quads, or one loop to a single point with triangles.
    // Both run anticlockwise when seen from beyond `to`.
    void bridge(std::span<const std::uint32_t> from, std::span<const std::uint32_t> to, MaterialId material);
    // The face's normal, times twice its area.
    [[nodiscard]] glm::vec3 area_normal(const Face& face) const;
};

// A frame at `from` whose Z points at `to`, and whose Y is as near to `top` as that allows.
[[nodiscard]] Transform frame_along(glm::vec3 from, glm::vec3 to, glm::vec3 top);

[[nodiscard]] Solid placed(Solid solid, const Transform& frame);
[[nodiscard]] Solid scaled(Solid solid, glm::vec3 factors);
// The reflection in the plane x = 0.
[[nodiscard]] Solid mirrored(Solid solid);

// Sinks a panel of another material into the largest face that looks along `facing`.
[[nodiscard]] Solid recessed(Solid solid, glm::vec3 facing, float margin, float depth, MaterialId material);

// The faces that follow any of `joints`, with each opening closed by a face of `cut` material.
[[nodiscard]] Solid severed(const Solid& solid, std::span<const JointId> joints, MaterialId cut);

// How far to move a polygon's corner so that both of its edges move inward by one unit.
[[nodiscard]] glm::vec3 mitre(glm::vec3 before, glm::vec3 corner, glm::vec3 after, glm::vec3 normal);

}  // namespace swathe::forge
