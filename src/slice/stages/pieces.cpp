#include "slice/stages/pieces.hpp"

#include <utility>

#include "slice/boxes.hpp"

namespace swathe::slice {

void Pieces::Group::add(const Group& other) {
    main_shell = std::min(main_shell, other.main_shell);
    upper_lips |= other.upper_lips;
    lower_lips |= other.lower_lips;
    area += other.area;
}

void Pieces::connect(const Body& body, const Parts& parts) {
    const auto count = static_cast<std::uint32_t>(parts.all.size());
    part_at_.assign(parts.made.point_count, count);
    joined_to_.assign(count + 1, none);
    for (std::uint32_t index = 0; index < count; ++index) {
        const Patch& patch = parts.patch(body, parts.all[index]);
        joined_to_[index] = joined_to_[count] = index;
        for (const std::uint32_t point : std::span(parts.home(body, parts.all[index]).points)
                                             .subspan(patch.first_vertex, patch.vertex_count)) {
            const std::uint32_t other = std::exchange(part_at_[point], index);
            if (joined_to_[other] == index) continue;
            joined_to_[other] = index;
            sets_.join(index, other);
        }
    }
}

// Neither a belt across two legs nor a plate across a cut holds together what the blade has parted.
bool Pieces::may_join(std::uint32_t a, std::uint32_t b) const {
    const Group& first = groups_[a];
    const Group& second = groups_[b];
    if (first.main_shell == second.main_shell && first.was_cut() && second.was_cut()) return false;
    return complete_ ||
           ((first.upper_lips & second.lower_lips) | (first.lower_lips & second.upper_lips)) == 0;
}

void Pieces::join(const Tie& tie) {
    const std::uint32_t a = sets_.find(tie.a);
    const std::uint32_t b = sets_.find(tie.b);
    ties_.push_back(tie);
    if (a != b && may_join(a, b)) groups_[sets_.join(a, b)].add(groups_[std::max(a, b)]);
}

// A shell that the plane passes through but the blade does not reach, such as a sword, goes where most of it
// is.
void Pieces::weigh_sides(const Body& body, const Parts& parts) {
    const auto count = static_cast<std::uint32_t>(parts.all.size());
    leanings_.assign(count, 0.0f);
    for (std::uint32_t index = 0; !complete_ && index < count; ++index) {
        const Part& part = parts.all[index];
        leanings_[sets_.find(index)] += parts.patch(body, part).area * part.lean;
    }
    guest_sides_.clear();
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t set = sets_.find(index);
        const bool leans = leanings_[set] != 0.0f && !groups_[set].was_cut();
        guest_sides_.push_back(!leans ? parts.all[index].side : leanings_[set] > 0.0f ? above : below);
    }
}

void Pieces::follow_ties(const Body& body, const Parts& parts, bool across) {
    const auto still_near = [&](const Part& a, const Part& b, float reach) {
        if (a.kind == Part::Kind::whole && b.kind == Part::Kind::whole) return true;
        const Bounds& first = parts.patch(body, a).bounds;
        const Bounds& second = parts.patch(body, b).bounds;
        const float apart = gap(first, second);
        // Two things that are both cut, with a wide gap between them, are side by side: neither sits on the
        // other.
        return apart == 0.0f ||
               (apart <= reach &&
                (a.kind != b.kind || apart <= 0.25f * std::min(diagonal(first), diagonal(second))));
    };
    for (const Tie& tie : body.ties) {
        for (std::uint32_t a = parts.first_from[tie.a]; a < parts.first_from[tie.a + 1]; ++a) {
            for (std::uint32_t b = parts.first_from[tie.b]; b < parts.first_from[tie.b + 1]; ++b) {
                const Part& first = parts.all[a];
                const Part& second = parts.all[b];
                if (((first.side | guest_sides_[b]) == crossed) == across &&
                    still_near(first, second, tie.reach))
                    join({a, b, tie.reach});
            }
        }
    }
}

// Something uncut whose ties have all gone to the other side goes with the nearest larger thing on its own
// bones.
void Pieces::adopt_strays(const Body& body, const Parts& parts) {
    const auto count = static_cast<std::uint32_t>(parts.all.size());
    for (std::uint32_t stray = 0; stray < count; ++stray) {
        if (sets_.find(stray) != stray || groups_[stray].was_cut()) continue;
        Tie best{none, none, std::numeric_limits<float>::max()};
        for (std::uint32_t guest = stray; guest < count; ++guest) {
            if (sets_.find(guest) != stray) continue;
            const Patch& patch = parts.patch(body, parts.all[guest]);
            for (std::uint32_t host = 0; host < count; ++host) {
                const Patch& other = parts.patch(body, parts.all[host]);
                if (parts.all[host].side != parts.all[guest].side || !patch.bones.meets(other.bones) ||
                    groups_[sets_.find(host)].area <= groups_[stray].area)
                    continue;
                const float apart = gap(patch.bounds, other.bounds);
                if (apart < best.reach) best = {host, guest, apart};
            }
        }
        if (best.a != none) join(best);
    }
}

void Pieces::list(const Body& body, const Parts& parts) {
    roots_.clear();
    for (std::uint32_t part = 0; part < parts.all.size(); ++part) {
        if (sets_.find(part) == part) roots_.push_back(part);
    }
    std::ranges::sort(roots_, {},
                      [this](std::uint32_t root) { return std::pair(-groups_[root].area, root); });
    facts_.clear();
    piece_of_.resize(parts.all.size());
    for (const std::uint32_t root : roots_) {
        const Group& group = groups_[root];
        piece_of_[root] = static_cast<std::uint32_t>(facts_.size());
        facts_.push_back({.above = group.was_cut()
                                       ? std::popcount(group.upper_lips) > std::popcount(group.lower_lips)
                                       : parts.all[root].side == above,
                          .area = group.area});
    }
    for (std::uint32_t index = 0; index < parts.all.size(); ++index) {
        const Patch& patch = parts.patch(body, parts.all[index]);
        piece_of_[index] = piece_of_[sets_.find(index)];
        PieceFacts& facts = facts_[piece_of_[index]];
        facts.vertices += patch.vertex_count;
        facts.triangles += patch.index_count / 3;
        if (parts.all[index].kind == Part::Kind::cap) facts.cap_triangles += patch.index_count / 3;
    }
}

void Pieces::gather(const Body& body, const Parts& parts, const Reach& reach) {
    const auto count = static_cast<std::uint32_t>(parts.all.size());
    Side sides = on_plane;
    for (const Part& part : parts.all) sides = sides | part.side;
    const bool missed = reach.misses() || sides != crossed;
    complete_ = reach.complete() && !missed;
    sets_.reset(count);
    if (missed) {
        for (std::uint32_t part = 1; part < count; ++part) sets_.join(0, part);
    } else {
        connect(body, parts);
    }
    groups_.assign(count, {});
    for (std::uint32_t index = 0; index < count; ++index) {
        const Part& part = parts.all[index];
        const Patch& patch = parts.patch(body, part);
        groups_[sets_.find(index)].add({patch.shell, part.upper_lips, part.lower_lips, patch.area});
    }
    weigh_sides(body, parts);
    ties_.clear();
    // Everything first takes hold on its own side, so that an eye beside the cut does not cross it.
    follow_ties(body, parts, false);
    if (!complete_) follow_ties(body, parts, true);
    if (!missed) adopt_strays(body, parts);
    list(body, parts);
}

void Pieces::build(const Body& body, const Parts& parts, std::size_t index, Body& piece) {
    piece.clear();
    piece.point_count = parts.made.point_count;
    piece.mesh.vertices.reserve(facts_[index].vertices);
    piece.points.reserve(facts_[index].vertices);
    piece.mesh.indices.resize(3 * facts_[index].triangles);
    patch_of_.resize(parts.all.size());
    std::uint32_t first_index = 0;
    for (std::size_t part = 0; part < parts.all.size(); ++part) {
        if (piece_of_[part] != index) continue;
        const Body& home = parts.home(body, parts.all[part]);
        patch_of_[part] = static_cast<std::uint32_t>(piece.patches.size());
        Patch& patch = piece.patches.emplace_back(parts.patch(body, parts.all[part]));
        const auto vertices = std::span(home.mesh.vertices).subspan(patch.first_vertex, patch.vertex_count);
        const auto points = std::span(home.points).subspan(patch.first_vertex, patch.vertex_count);
        const auto indices = std::span(home.mesh.indices).subspan(patch.first_index, patch.index_count);
        const std::uint32_t shift = static_cast<std::uint32_t>(piece.points.size()) - patch.first_vertex;
        // From pointers these are block copies; from a span's iterators they are not.
        piece.mesh.vertices.insert(piece.mesh.vertices.end(), vertices.data(),
                                   vertices.data() + vertices.size());
        piece.points.insert(piece.points.end(), points.data(), points.data() + points.size());
        std::ranges::transform(indices, piece.mesh.indices.begin() + first_index,
                               [shift](std::uint32_t vertex) { return vertex + shift; });
        patch.first_vertex += shift;
        patch.first_index = std::exchange(first_index, first_index + patch.index_count);
    }
    for (const Tie& tie : ties_) {
        if (piece_of_[tie.a] == index && piece_of_[tie.b] == index)
            piece.ties.push_back({patch_of_[tie.a], patch_of_[tie.b], tie.reach});
    }
    piece.bound_bones();
}

}  // namespace swathe::slice
