#include "slice/stages/capper.hpp"

#include "slice/boxes.hpp"

namespace swathe::slice {

void Capper::add_outline(const Contour& contour, std::span<const std::uint32_t> nodes) {
    for (const std::uint32_t node : nodes) {
        // A loop that is pinched comes to a node twice.
        if (place_of_[node] < lips_.size() && lips_[place_of_[node]] == node) continue;
        place_of_[node] = static_cast<std::uint32_t>(lips_.size());
        lips_.push_back(node);
        points_.push_back(contour.nodes()[node].flat);
    }
    std::uint32_t last = nodes.back();
    for (const std::uint32_t node : nodes) {
        edges_.push_back({place_of_[last], place_of_[node]});
        last = node;
    }
}

void Capper::add_cap(const Job& job, const Lips& lips, const mesh::Triangulation& fill, Side side,
                     Body& made) const {
    const auto first = static_cast<std::uint32_t>(made.points.size());
    const float facing = side == below ? 1.0f : -1.0f;
    for (const std::uint32_t lip : lips_) {
        const glm::vec2 offset = (job.flatten(lips.posed(lip)) - uv_centre_) * uv_scale_;
        mesh::Vertex& vertex = made.mesh.vertices.emplace_back(lips.vertex(lip));
        vertex.normal *= facing;
        vertex.tangent.w = facing;
        vertex.uv = vertex.second_uv = {0.5f + offset.x, 0.5f - offset.y};
        made.points.push_back(lips.point(lip, side));
    }
    const std::size_t second = side == below ? 1 : 2;
    for (const std::vector<std::uint32_t>* corners : {&fill.triangles, &fill.stitches}) {
        for (std::size_t i = 0; i < corners->size(); i += 3) {
            for (const std::size_t corner : {i, i + second, i + 3 - second})
                made.mesh.indices.push_back(first + (*corners)[corner]);
        }
    }
}

void Capper::cap(const Job& job, const Contour& contour, const Loops& loops, Lips& lips, Parts& parts) {
    Bounds all;
    for (const Loop& loop : loops.all()) all = joined(all, loop.bounds);
    const float width = std::max(all.max.x - all.min.x, all.max.y - all.min.y);
    uv_centre_ = all.centre();
    uv_scale_ = width > 0.0f ? 1.0f / width : 0.0f;
    place_of_.resize(contour.nodes().size());

    for (std::uint32_t index = 0; index < loops.all().size(); ++index) {
        const Loop& loop = loops.all()[index];
        if (loop.hole_in != none) continue;
        lips_.clear();
        points_.clear();
        edges_.clear();
        add_outline(contour, loops.nodes(loop));
        for (const Loop& hole : std::span(loops.all()).subspan(index)) {
            if (hole.hole_in == index) add_outline(contour, loops.nodes(hole));
        }
        const mesh::Triangulation& fill = triangulator_.fill(points_, edges_);
        if (fill.triangles.empty() && fill.stitches.empty()) continue;
        for (const mesh::Crossing& crossing : fill.crossings)
            lips_.push_back(lips.add_between(job, lips_[crossing.from], lips_[crossing.to], crossing.along));
        for (const Side side : {below, above}) {
            parts.all.push_back(
                {static_cast<std::uint32_t>(parts.made.patches.size()), Part::Kind::cap, side});
            add_cap(job, lips, fill, side, parts.made);
            parts.made.close_patch(loop.shell);
        }
    }
    parts.made.point_count = lips.point_count();
}

}  // namespace swathe::slice
