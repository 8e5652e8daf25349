#include "city/ground/relief.hpp"

#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

glm::vec2 split_point(const Facet& facet) {
    return 0.5f * (geo::flat(facet[1]) + geo::flat(facet[2]));
}

Facet half_of(const Facet& facet, std::uint32_t which, float height) {
    const glm::vec3 middle = geo::raised(split_point(facet), height);
    return which == 0 ? Facet{middle, facet[0], facet[1]} : Facet{middle, facet[2], facet[0]};
}

float short_side(const Facet& facet) {
    return glm::distance(geo::flat(facet[0]), geo::flat(facet[1]));
}

glm::ivec2 on_lattice(glm::vec2 point) {
    return glm::round(point / finest_cell);
}

std::uint64_t split_key(glm::ivec2 point) {
    return std::uint64_t{static_cast<std::uint32_t>(point.x)} << 32U | static_cast<std::uint32_t>(point.y);
}

// An edge can be split only once the triangles on both its sides are there.
void require_split(glm::ivec2 point, std::unordered_set<std::uint64_t>& splits) {
    const int bits = point.x | point.y | static_cast<int>(tile_size / finest_cell);
    const int step = bits & -bits;
    if (step == static_cast<int>(tile_size / finest_cell) || !splits.insert(split_key(point)).second) return;
    const glm::ivec2 odd{point.x & step, point.y & step};
    const bool mid_square = odd.x != 0 && odd.y != 0;
    const glm::ivec2 across = mid_square ? odd : glm::ivec2(odd.y, odd.x);
    require_split(point + across, splits);
    require_split(point - across, splits);
    if (!mid_square) return;
    require_split(point + glm::ivec2(step, -step), splits);
    require_split(point - glm::ivec2(step, -step), splits);
}

void find_splits(const Facet& facet, const geo::Box& play, Relief::Height truth,
                 std::unordered_set<std::uint64_t>& splits) {
    constexpr float coarsest_cell = 32.0f;  // m
    const glm::vec2 point = split_point(facet);
    const float away = std::max(remoteness(play, point) - short_side(facet), 0.0f);
    if (short_side(facet) <= std::min(finest_cell + 0.03f * away, coarsest_cell) + 0.01f) return;
    const float height = truth(point);
    const float tolerance = 0.14f + 0.0015f * away;  // m
    if (std::abs(height - 0.5f * (facet[1].y + facet[2].y)) > tolerance)
        require_split(on_lattice(point), splits);
    for (const std::uint32_t which : {0U, 1U})
        find_splits(half_of(facet, which, height), play, truth, splits);
}

}  // namespace

geo::Box extent_of(const Site& site) {
    return {glm::floor(site.ground.min / tile_size) * tile_size,
            glm::ceil(site.ground.max / tile_size) * tile_size};
}

float remoteness(const geo::Box& play, glm::vec2 point) {
    const glm::vec2 furthest = glm::max(-play.min, play.max);
    return std::max(glm::distance(point, glm::clamp(point, play.min, play.max)),
                    glm::length(point) - std::max(furthest.x, furthest.y));
}

float height_on(const Facet& facet, glm::vec2 point) {
    const glm::vec2 offset = point - geo::flat(facet[0]);
    const glm::vec3 one = facet[1] - facet[0];
    const glm::vec3 other = facet[2] - facet[0];
    return facet[0].y +
           (one.y * glm::dot(offset, geo::flat(one)) + other.y * glm::dot(offset, geo::flat(other))) /
               glm::dot(geo::flat(one), geo::flat(one));
}

Relief::Relief(const Site& site)
    : extent_(extent_of(site)),
      tiles_(glm::round(extent_.size() / tile_size)),
      corners_((tiles_.x + 1) * (tiles_.y + 1)),
      nodes_(2 * tiles_.x * tiles_.y) {}

Relief::Relief(const Site& site, Height truth) : Relief(site) {
    level_ = false;
    for (int i = 0; i < static_cast<int>(corners_.size()); ++i)
        corners_[i] = truth(extent_.min + glm::vec2(i % (tiles_.x + 1), i / (tiles_.x + 1)) * tile_size);
    const geo::Box play = geo::box_of(site.play.outer);
    const auto roots = static_cast<std::uint32_t>(nodes_.size());
    Splits splits;
    for (std::uint32_t node = 0; node < roots; ++node) find_splits(root(node), play, truth, splits);
    for (std::uint32_t node = 0; node < roots; ++node) halve(node, root(node), splits, truth);
}

glm::ivec2 Relief::tile_at(glm::vec2 point) const {
    return glm::clamp((point - extent_.min) / tile_size, glm::vec2(0.0f), glm::vec2(tiles_ - 1));
}

// The first of a tile's two is its south-west half.
Facet Relief::root(std::uint32_t node) const {
    const int tile = static_cast<int>(node / 2);
    const auto corner = [&](int east, int south) {
        const glm::ivec2 at{tile % tiles_.x + east, tile / tiles_.x + south};
        return geo::raised(extent_.min + glm::vec2(at) * tile_size, corners_[at.y * (tiles_.x + 1) + at.x]);
    };
    return node % 2 == 0 ? Facet{corner(0, 1), corner(1, 1), corner(0, 0)}
                         : Facet{corner(1, 0), corner(0, 0), corner(1, 1)};
}

void Relief::halve(std::uint32_t node, const Facet& facet, const Splits& splits, Height truth) {
    if (short_side(facet) < 1.01f * finest_cell ||
        !splits.contains(split_key(on_lattice(split_point(facet)))))
        return;
    const Node split{static_cast<std::uint32_t>(nodes_.size()), truth(split_point(facet))};
    nodes_[node] = split;
    nodes_.resize(nodes_.size() + 2);
    for (const std::uint32_t which : {0U, 1U})
        halve(split.halves + which, half_of(facet, which, split.middle), splits, truth);
}

float Relief::height(glm::vec2 point) const {
    if (level_) return 0.0f;
    point = kept_in(point);
    const glm::ivec2 tile = tile_at(point);
    const glm::vec2 within = point - extent_.min - glm::vec2(tile) * tile_size;
    auto node = static_cast<std::uint32_t>(2 * (tile.y * tiles_.x + tile.x) + (within.x > within.y ? 1 : 0));
    Facet facet = root(node);
    while (nodes_[node].halves != 0) {
        const float toward_second = glm::dot(point - split_point(facet), geo::flat(facet[2] - facet[1]));
        const std::uint32_t which = toward_second > 0.0f ? 1 : 0;
        facet = half_of(facet, which, nodes_[node].middle);
        node = nodes_[node].halves + which;
    }
    return height_on(facet, point);
}

void Relief::visit_under(std::uint32_t node, const Facet& facet, const geo::Box& region,
                         FunctionRef<void(const Facet&)> visit) const {
    geo::Box box;
    for (const glm::vec3 corner : facet) box.add(geo::flat(corner));
    if (!box.overlaps(region)) return;
    if (nodes_[node].halves == 0) {
        visit(facet);
        return;
    }
    for (const std::uint32_t which : {0U, 1U})
        visit_under(nodes_[node].halves + which, half_of(facet, which, nodes_[node].middle), region, visit);
}

void Relief::for_each_facet(const geo::Box& region, FunctionRef<void(const Facet&)> visit) const {
    const glm::ivec2 first = tile_at(region.min);
    const glm::ivec2 last = tile_at(region.max);
    for (int row = first.y; row <= last.y; ++row) {
        for (int node = 2 * (row * tiles_.x + first.x); node < 2 * (row * tiles_.x + last.x + 1); ++node)
            visit_under(node, root(node), region, visit);
    }
}

geo::Line Relief::creased(std::span<const glm::vec2> line) const {
    constexpr float least_gap = 0.02f;  // m
    if (level_) return {line.begin(), line.end()};
    geo::Line points{line.front()};
    std::vector<float> shares;
    for (std::size_t i = 1; i < line.size(); ++i) {
        shares.clear();
        for_each_facet(box_between(line[i - 1], line[i]), [&](const Facet& facet) {
            for (std::size_t side = 0; side < 3; ++side) {
                const std::optional<float> share = crossing_of(line[i - 1], line[i], geo::flat(facet[side]),
                                                               geo::flat(facet[(side + 1) % 3]));
                if (share) shares.push_back(*share);
            }
        });
        std::ranges::sort(shares);
        for (const float share : shares) {
            const glm::vec2 point = glm::mix(line[i - 1], line[i], share);
            if (std::min(glm::distance(point, points.back()), glm::distance(point, line[i])) > least_gap)
                points.push_back(point);
        }
        points.push_back(line[i]);
    }
    return points;
}

}  // namespace swathe::city::ground
