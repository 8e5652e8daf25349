#include "slice/stages/contour.hpp"

#include "slice/skin.hpp"

namespace swathe::slice {

Side Contour::side_of(const Job& job, const Sides& sides, const Patch& patch, std::size_t first_index) {
    const auto corners = std::span(job.body.mesh.indices).subspan(first_index, 3);
    const Side side = sides.of_vertex(corners[0]) | sides.of_vertex(corners[1]) | sides.of_vertex(corners[2]);
    if (side != on_plane) return side;
    if (sides.of_shell(patch.shell) != crossed) return sides.of_shell(patch.shell) == above ? above : below;
    const auto at = [&](std::size_t i) { return posed(job.pose, job.body.mesh.vertices[corners[i]]); };
    return glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), job.cut.plane.normal) < 0.0f ? above : below;
}

std::uint32_t Contour::node_between(const Body& body, std::uint32_t low, std::uint32_t high) const {
    std::uint32_t node = first_node_[body.points[low]];
    while (node != none && nodes_[node].high_point != body.points[high]) node = nodes_[node].next;
    return node;
}

std::uint32_t Contour::make_node(const Job& job, const Sides& sides, std::uint32_t low, std::uint32_t high,
                                 std::uint32_t shell) {
    const Body& body = job.body;
    if (const std::uint32_t known = node_between(body, low, high); known != none) return known;
    const float along = low == high ? 0.0f : sides.height(low) / (sides.height(low) - sides.height(high));
    const glm::vec3 start = posed(job.pose, body.mesh.vertices[low]);
    const glm::vec3 position = start + (posed(job.pose, body.mesh.vertices[high]) - start) * along;
    std::uint32_t& first = first_node_[body.points[low]];
    nodes_.push_back({.low = low,
                      .high = high,
                      .along = along,
                      .posed = position,
                      .flat = job.flatten(position),
                      .shell = shell,
                      .high_point = body.points[high],
                      .next = first});
    first = static_cast<std::uint32_t>(nodes_.size() - 1);
    return first;
}

// Going round a triangle, its segment starts where the way goes down through the plane, and ends where it
// comes up.
void Contour::trace_triangle(const Job& job, const Sides& sides, const Patch& patch,
                             std::size_t first_index) {
    const Side whole = side_of(job, sides, patch, first_index);
    const auto node = [&](std::uint32_t low, std::uint32_t high) {
        return make_node(job, sides, low, high, patch.shell);
    };
    Segment segment;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::uint32_t here = job.body.mesh.indices[first_index + i];
        const std::uint32_t there = job.body.mesh.indices[first_index + (i + 1) % 3];
        const Side from = sides.of_vertex(here);
        const Side to = sides.of_vertex(there);
        if (from == on_plane && to == on_plane) {
            const std::uint32_t a = node(here, here);
            const std::uint32_t b = node(there, there);
            rims_.push_back({std::min(a, b), std::max(a, b), (a < b) == (whole == above) ? 1 : -1, whole});
        } else if (from == on_plane) {
            (to == below ? segment.from : segment.to) = node(here, here);
        } else if (from == above && to == below) {
            segment.from = node(there, here);
        } else if (from == below && to == above) {
            segment.to = node(here, there);
        }
    }
    if (whole == crossed) segments_.push_back(segment);
}

// An edge in the plane is cut only where it has a triangle above and a triangle below.
void Contour::pair_rims() {
    const auto ends = [](const Rim& rim) { return std::pair(rim.first, rim.second); };
    std::ranges::sort(rims_, {}, ends);
    for (std::size_t i = 0; i < rims_.size();) {
        const Rim first = rims_[i];
        int from_above = 0;
        int from_below = 0;
        for (; i < rims_.size() && ends(rims_[i]) == ends(first); ++i)
            (rims_[i].side == above ? from_above : from_below) += rims_[i].direction;
        for (int pair = 0; pair < std::min(from_above, from_below); ++pair)
            segments_.push_back({first.first, first.second});
        for (int pair = 0; pair > std::max(from_above, from_below); --pair)
            segments_.push_back({first.second, first.first});
    }
}

void Contour::number_sections() {
    connected_.reset(nodes_.size());
    for (const Segment& segment : segments_) connected_.join(segment.from, segment.to);
    section_count_ = 0;
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        const std::uint32_t root = connected_.find(node);
        nodes_[node].section =
            root == node ? static_cast<std::uint32_t>(section_count_++) : nodes_[root].section;
    }
}

void Contour::trace(const Job& job, const Sides& sides) {
    nodes_.clear();
    segments_.clear();
    rims_.clear();
    first_node_.assign(job.body.point_count, none);
    const std::vector<std::uint32_t>& indices = job.body.mesh.indices;
    for (std::size_t index = 0; index < job.body.patches.size(); ++index) {
        if (sides.of_patch(index) != crossed) continue;
        const Patch& patch = job.body.patches[index];
        for (std::size_t first = patch.first_index; first < patch.first_index + patch.index_count;
             first += 3) {
            const auto side = [&](std::size_t i) -> unsigned { return sides.of_vertex(indices[first + i]); };
            if ((side(0) & side(1) & side(2)) == 0) trace_triangle(job, sides, patch, first);
        }
    }
    pair_rims();
    number_sections();
}

}  // namespace swathe::slice
