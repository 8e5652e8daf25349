#pragma once

#include "core/reserve.hpp"
#include "slice/slicer.hpp"

namespace swathe::slice {

// As flags, so that sides add up with |.
enum Side : std::uint8_t { on_plane = 0, below = 1, above = 2, crossed = below | above };

[[nodiscard]] inline Side operator|(Side a, Side b) {
    return static_cast<Side>(static_cast<unsigned>(a) | b);
}

// Stage 1: sorts bones, then the patches of crossed bones, then the vertices of crossed patches.
class Sides {
public:
    void reserve(std::size_t count) { reserve_each(count, patches_, shells_, vertices_, heights_); }
    void sort(const Body& body, Pose pose, const Plane& plane);

    // Crossed also if it only touches the plane.
    [[nodiscard]] Side of_patch(std::size_t patch) const { return patches_[patch]; }
    // The sides that it has a vertex on.
    [[nodiscard]] Side of_shell(std::size_t shell) const { return shells_[shell]; }
    // These two are known only in crossed patches.
    [[nodiscard]] Side of_vertex(std::size_t vertex) const { return vertices_[vertex]; }
    [[nodiscard]] float height(std::size_t vertex) const { return heights_[vertex]; }

private:
    void sort_bones(const Body& body, Pose pose, const Plane& plane);
    [[nodiscard]] Side sort_box(const Bounds& box, std::size_t bone) const;
    [[nodiscard]] Side sort_vertices(const Body& body, const Patch& patch);

    std::array<glm::vec4, most_bones> planes_{};  // the plane, taken back to the bind pose by each bone
    std::array<Side, most_bones> bones_{};
    std::vector<Side> patches_, shells_, vertices_;
    std::vector<float> heights_;
    float thickness_ = 0.0f;  // a vertex that is this near counts as on the plane
};

}  // namespace swathe::slice
