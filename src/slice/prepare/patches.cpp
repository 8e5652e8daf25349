#include "slice/prepare/patches.hpp"

#include <numeric>

#include "core/disjoint_sets.hpp"

namespace swathe::slice {
namespace {

// Grows patches outward from a seed, a ring of triangles at a time.
class PatchGrower {
public:
    explicit PatchGrower(const Body& welded)
        : welded_(welded),
          first_use_(welded.point_count + 2),
          uses_(welded.mesh.indices.size()),
          taken_(welded.mesh.triangle_count()),
          // Larger patches mean fewer to sort and more triangles to test; this balances the two.
          most_(static_cast<std::size_t>(std::max(32.0, std::sqrt(taken_.size())))) {
        for (std::size_t corner = 0; corner < uses_.size(); ++corner) ++first_use_[point_at(corner) + 2];
        std::partial_sum(first_use_.begin(), first_use_.end(), first_use_.begin());
        for (std::uint32_t corner = 0; corner < uses_.size(); ++corner)
            uses_[first_use_[point_at(corner) + 1]++] = corner / 3;
    }

    // Empty once there are none left. Each starts beside an earlier one where it can, which leaves few
    // scraps.
    std::span<const std::uint32_t> next_patch() {
        patch_.clear();
        while (patch_.empty() && next_seed_ < seeds_.size()) take(seeds_[next_seed_++]);
        while (patch_.empty() && next_unseen_ < taken_.size()) take(next_unseen_++);
        for (std::size_t corner = 0; corner < 3 * patch_.size(); ++corner) {
            const std::uint32_t point = point_at(3 * std::size_t{patch_[corner / 3]} + corner % 3);
            for (std::uint32_t use = first_use_[point]; use < first_use_[point + 1]; ++use) {
                if (taken_[uses_[use]]) continue;
                if (patch_.size() < most_ && bone_of(uses_[use]) == bone_of(patch_.front())) {
                    take(uses_[use]);
                } else if (use - first_use_[point] < 16) {  // the hub of a huge fan would swamp the list
                    seeds_.push_back(uses_[use]);
                }
            }
        }
        return patch_;
    }

private:
    [[nodiscard]] std::uint32_t point_at(std::size_t corner) const {
        return welded_.points[welded_.mesh.indices[corner]];
    }
    [[nodiscard]] std::uint8_t bone_of(std::size_t triangle) const {
        const auto bone = [&](std::size_t i) {
            return welded_.mesh.vertices[welded_.mesh.indices[3 * triangle + i]].joints[0];
        };
        return bone(1) == bone(2) ? bone(1) : bone(0);
    }
    void take(std::uint32_t triangle) {
        if (!taken_[triangle]) patch_.push_back(triangle);
        taken_[triangle] = true;
    }

    const Body& welded_;
    std::vector<std::uint32_t> first_use_, uses_;  // the triangles round each point
    std::vector<bool> taken_;
    std::size_t most_;
    std::vector<std::uint32_t> patch_, seeds_;
    std::size_t next_seed_ = 0;
    std::uint32_t next_unseen_ = 0;
};

void number_shells(Body& body) {
    DisjointSets shells;
    shells.reset(body.point_count);
    for (const Patch& patch : body.patches) {
        for (const std::uint32_t point :
             std::span(body.points).subspan(patch.first_vertex, patch.vertex_count))
            shells.join(point, body.points[patch.first_vertex]);
    }
    std::vector<float> areas(body.point_count);
    std::vector<std::uint32_t> roots;
    for (Patch& patch : body.patches) {
        patch.shell = shells.find(body.points[patch.first_vertex]);
        areas[patch.shell] += patch.area;
        roots.push_back(patch.shell);
    }
    const auto rank = [&areas](std::uint32_t root) { return std::pair(-areas[root], root); };
    std::ranges::sort(roots, {}, rank);
    roots.erase(std::ranges::unique(roots).begin(), roots.end());
    for (Patch& patch : body.patches)
        patch.shell = static_cast<std::uint32_t>(
            std::ranges::lower_bound(roots, rank(patch.shell), {}, rank) - roots.begin());
}

}  // namespace

Body in_patches(const Body& welded) {
    Body body{.point_count = welded.point_count};
    PatchGrower grower(welded);
    std::vector<std::uint32_t> after_copy(welded.mesh.vertices.size());  // one more than its latest copy
    for (auto triangles = grower.next_patch(); !triangles.empty(); triangles = grower.next_patch()) {
        const std::size_t first_vertex = body.mesh.vertices.size();
        for (const std::size_t triangle : triangles) {
            for (const std::uint32_t vertex : std::span(welded.mesh.indices).subspan(3 * triangle, 3)) {
                if (after_copy[vertex] <= first_vertex) {
                    body.mesh.vertices.push_back(welded.mesh.vertices[vertex]);
                    body.points.push_back(welded.points[vertex]);
                    after_copy[vertex] = static_cast<std::uint32_t>(body.points.size());
                }
                body.mesh.indices.push_back(after_copy[vertex] - 1);
            }
        }
        body.close_patch(0);
    }
    number_shells(body);
    return body;
}

}  // namespace swathe::slice
