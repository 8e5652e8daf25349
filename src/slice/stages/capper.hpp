#pragma once

#include "core/reserve.hpp"
#include "mesh/triangulator.hpp"
#include "slice/stages/lips.hpp"
#include "slice/stages/loops.hpp"
#include "slice/stages/parts.hpp"

namespace swathe::slice {

// Stage 7: fills each loop round its holes, and adds that to the parts twice, once for each side.
// All the caps of one cut share one planar UV square, so that those which overlap look alike.
class Capper {
public:
    void reserve(std::size_t count) { reserve_each(count, triangulator_, lips_, place_of_, points_, edges_); }
    void cap(const Job& job, const Contour& contour, const Loops& loops, Lips& lips, Parts& parts);

private:
    void add_outline(const Contour& contour, std::span<const std::uint32_t> nodes);
    void add_cap(const Job& job, const Lips& lips, const mesh::Triangulation& fill, Side side,
                 Body& made) const;

    mesh::Triangulator triangulator_;
    std::vector<std::uint32_t> lips_, place_of_;
    std::vector<glm::vec2> points_;
    std::vector<mesh::OutlineEdge> edges_;
    glm::vec2 uv_centre_{0.0f};
    float uv_scale_ = 1.0f;
};

}  // namespace swathe::slice
