#include "city/ground/grading.hpp"

#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

constexpr float graded_margin = 128.0f;  // m past play

void for_each_sample(const geo::HeightGrid& grid, const geo::Box& region,
                     FunctionRef<void(std::size_t, glm::vec2)> visit) {
    const glm::ivec2 first = glm::max(glm::ivec2(glm::ceil((region.min - grid.corner) / grid.spacing)), 0);
    const glm::ivec2 last =
        glm::min(glm::ivec2(glm::floor((region.max - grid.corner) / grid.spacing)), grid.size - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit(y * grid.size.x + x, point_of(grid, {x, y}));
    }
}

// An elevation file is too coarse to know where a quay is, and so leaves it far above the water.
void ease_to_shores(const Waters& waters, const geo::Box& zone, geo::HeightGrid& grid) {
    constexpr float quay = 6.0f;    // m of level ground
    constexpr float slope = 36.0f;  // m in which the ground regains its height
    std::vector<float> gaps(grid.heights.size(), quay + slope);
    std::vector<float> banks(grid.heights.size());
    for_each_sample(grid, zone, [&](std::size_t sample, glm::vec2 point) {
        const Body* body = waters.at(point);
        if (body == nullptr || !body->level) return;
        gaps[sample] = 0.0f;
        banks[sample] = *body->level + freeboard;
    });
    // Two sweeps carry the nearest water's distance and height to each sample.
    const int count = static_cast<int>(gaps.size());
    for (const int way : {1, -1}) {
        for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 1}, {0, 1}, {1, 1}}) {
                const glm::ivec2 at = glm::ivec2(i % grid.size.x, i / grid.size.x) - step * way;
                if (at != glm::clamp(at, glm::ivec2(0), grid.size - 1)) continue;
                const int from = at.y * grid.size.x + at.x;
                const float gap = gaps[from] + glm::length(glm::vec2(step)) * grid.spacing;
                if (gap >= gaps[i]) continue;
                gaps[i] = gap;
                banks[i] = banks[from];
            }
        }
    }
    for (int i = 0; i < count; ++i)
        grid.heights[i] = glm::mix(banks[i], grid.heights[i], glm::smoothstep(quay, quay + slope, gaps[i]));
}

// Where two ways want the ground at different heights, the greater has more say.
float say_of(const Profile& profile) {
    if (profile.bridge) return 0.0f;
    if (profile.traffic == Traffic::steps) return 0.02f;
    return profile.is_path() && profile.width < 4.0f ? 0.06f : square(profile.reach() / 4.0f);
}

// Each knot drifts toward its neighbours, which takes the bumps out of a road.
std::vector<float> road_levels(const Streets& streets, std::span<const std::size_t> links,
                               FunctionRef<float(glm::vec2)> natural) {
    constexpr int rounds = 24;
    std::vector<float> levels(streets.knots.size());
    for (const std::size_t link : links) {
        levels[streets.links[link].from] = natural(streets.start(link));
        levels[streets.links[link].to] = natural(streets.end(link));
    }
    std::vector<glm::vec2> pulls(levels.size());  // the sum, and its weight
    for (int round = 0; round < rounds; ++round) {
        std::ranges::fill(pulls, glm::vec2(0.0f));
        for (const std::size_t link : links) {
            const auto [from, to, street] = streets.links[link];
            const float weight = say_of(streets.profile(link)) / std::max(streets.length(link), 0.5f);
            pulls[from] += weight * glm::vec2(levels[to], 1.0f);
            pulls[to] += weight * glm::vec2(levels[from], 1.0f);
        }
        for (std::size_t knot = 0; knot < levels.size(); ++knot) {
            if (pulls[knot].y > 0.0f && streets.knots[knot].links.size() > 1)
                levels[knot] = glm::mix(levels[knot], pulls[knot].x / pulls[knot].y, 0.6f);
        }
    }
    return levels;
}

void cut_roads_in(const Streets& streets, const geo::Box& zone, geo::HeightGrid& grid) {
    constexpr float shoulder = 2.5f;  // m; a sample so far out still tilts the road's edge
    constexpr float batter = 9.0f;    // m in which a cutting or a bank meets the hillside
    std::vector<std::size_t> links;
    streets.for_each_link(zone, [&](std::size_t link) {
        if (!streets.profile(link).bridge) links.push_back(link);
    });
    const std::vector<float> levels = road_levels(streets, links, [&](glm::vec2 at) { return grid.at(at); });
    std::vector<glm::vec2> sums(grid.heights.size());
    std::vector<float> holds(grid.heights.size());
    for (const std::size_t link : links) {
        const glm::vec2 from = streets.start(link);
        const glm::vec2 along = heading(from, streets.end(link));
        const float length = std::max(streets.length(link), 0.5f);
        const float first = levels[streets.links[link].from];
        const float rise = std::clamp((levels[streets.links[link].to] - first) / length, -1.0f, 1.0f);
        const float level_part = streets.profile(link).reach() + shoulder;
        const float say = say_of(streets.profile(link)) * length;
        const geo::Box region = box_between(from, streets.end(link)).grown(level_part + batter);
        for_each_sample(grid, region, [&](std::size_t sample, glm::vec2 point) {
            const float gap = streets.distance(link, point);
            const float hold = 1.0f - glm::smoothstep(level_part, level_part + batter, gap);
            const float weight = say * hold / (0.05f + square(square(square(gap / level_part))));
            sums[sample] += weight * glm::vec2(first + rise * glm::dot(point - from, along), 1.0f);
            holds[sample] = std::max(holds[sample], hold);
        });
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (sums[i].y > 0.0f) grid.heights[i] = glm::mix(grid.heights[i], sums[i].x / sums[i].y, holds[i]);
    }
}

}  // namespace

Relief graded_relief(const Site& site, const geo::HeightGrid& elevation, const Streets& streets,
                     const Waters& waters) {
    const geo::Box play = geo::box_of(site.play.outer);
    const geo::Box zone{glm::floor((play.min - graded_margin) / finest_cell) * finest_cell,
                        play.max + graded_margin};
    geo::HeightGrid graded = geo::grid_over(zone, finest_cell);
    for_each_sample(graded, zone.grown(finest_cell), [&](std::size_t sample, glm::vec2 point) {
        graded.heights[sample] = elevation.at(point);
    });
    ease_to_shores(waters, zone.grown(finest_cell), graded);
    cut_roads_in(streets, zone, graded);
    const bool coastal = std::ranges::any_of(waters.bodies, &Body::sea);
    const float lowest = coastal ? freeboard : std::numeric_limits<float>::lowest();
    return {site, [&](glm::vec2 point) {
                const float wild =
                    glm::smoothstep(0.4f * graded_margin, graded_margin, remoteness(play, point));
                return std::max(glm::mix(graded.at(point), elevation.at(point), wild), lowest);
            }};
}

}  // namespace swathe::city::ground
