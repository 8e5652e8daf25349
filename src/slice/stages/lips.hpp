#pragma once

#include "core/reserve.hpp"
#include "slice/stages/reach.hpp"

namespace swathe::slice {

// Stage 5: the one skin that every vertex at a node shares, on both sides of the cut and in both caps.
class Lips {
public:
    void reserve(std::size_t count) { reserve_each(count, lips_); }
    void make(const Job& job, const Contour& contour, const Reach& reach);
    // Where an outline crosses itself. Returns its number, which follows those of the nodes.
    std::uint32_t add_between(const Job& job, std::uint32_t from, std::uint32_t to, float along);

    // As the cap of the piece below has it, but for its UVs.
    [[nodiscard]] const mesh::Vertex& vertex(std::uint32_t lip) const { return lips_[lip].vertex; }
    [[nodiscard]] glm::vec3 posed(std::uint32_t lip) const { return lips_[lip].posed; }
    // Each lip is two new points, so that the two sides are no longer connected there.
    [[nodiscard]] std::uint32_t point(std::uint32_t lip, Side side) const {
        return first_point_ + 2 * lip + (side == above ? 1 : 0);
    }

    [[nodiscard]] std::uint32_t point_count() const {
        return point(static_cast<std::uint32_t>(lips_.size()), below);
    }

private:
    struct Lip {
        mesh::Vertex vertex;
        glm::vec3 posed;
    };

    std::vector<Lip> lips_;
    std::uint32_t first_point_ = 0;
};

}  // namespace swathe::slice
