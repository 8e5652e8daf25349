#include "city/ground/decks.hpp"

#include <queue>

#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

float ramp_slope(const Profile& profile) {
    if (profile.traffic == Traffic::train) return 0.06f;
    if (!profile.is_path()) return 0.11f;
    return profile.traffic == Traffic::steps ? 0.5f : 0.18f;
}

float clearance_over(const Profile& profile) {
    return deck_depth + (profile.is_path() ? 3.0f : 4.6f);
}

bool share_a_knot(const Link& one, const Link& other) {
    return one.from == other.from || one.from == other.to || one.to == other.from || one.to == other.to;
}

}  // namespace

Decks::Decks(const Landform& land)
    : land_(&land),
      spans_(land.streets.links.size()),
      bases_(land.streets.knots.size()),
      lifts_(bases_.size()) {
    constexpr float steepest = 0.45f;  // where a ramp has too little room
    const Streets& streets = land.streets;
    int top_layer = 0;
    for (std::size_t link = 0; link < spans_.size(); ++link) {
        const auto wet = [&](float share) {
            return land.waters.at(glm::mix(streets.start(link), streets.end(link), share)) != nullptr;
        };
        spans_[link] = streets.profile(link).bridge || wet(0.0f) || wet(0.5f) || wet(1.0f);
        top_layer = std::max(top_layer, streets.profile(link).layer);
    }
    for (std::uint32_t knot = 0; knot < bases_.size(); ++knot) {
        bases_[knot] = land.relief.height(streets.knots[knot].at);
        if (is_aloft(knot)) aloft_.push_back(knot);
    }
    stretch_straight(bases_);

    // Minus the most that each knot may be lifted, since a way that is crossed must stay down.
    std::vector<float> headroom(lifts_.size(), -100.0f);
    for (int layer = 1; layer <= top_layer; ++layer) {
        clear_crossings(layer, headroom);
        spread(lifts_, [&](std::size_t link, std::uint32_t from) {
            const Knot& knot = streets.knots[from];
            const float landing = knot.links.size() > 2 ? knot.reach : 0.0f;
            return ramp_slope(streets.profile(link)) * std::max(streets.length(link) - landing, 0.0f);
        });
    }
    spread(headroom, [&](std::size_t link, std::uint32_t) { return steepest * streets.length(link); });
    std::vector<float> heights(lifts_.size());
    for (std::size_t knot = 0; knot < heights.size(); ++knot)
        heights[knot] = bases_[knot] + std::min(lifts_[knot], -headroom[knot]);
    stretch_straight(heights);
    for (std::size_t knot = 0; knot < heights.size(); ++knot) lifts_[knot] = heights[knot] - bases_[knot];
    add_camber();
}

bool Decks::is_aloft(std::uint32_t knot) const {
    const std::vector<std::uint32_t>& links = land_->streets.knots[knot].links;
    return links.size() > 1 && std::ranges::all_of(links, [&](std::uint32_t link) { return spans_[link]; });
}

// Takes the sag out of the spans, by over-relaxation. No knot ends lower than it began.
void Decks::stretch_straight(std::vector<float>& heights) const {
    const Streets& streets = land_->streets;
    const std::vector<float> least = heights;
    float moved = 1.0f;
    for (int round = 0; round < 1000 && moved > 0.001f; ++round) {
        moved = 0.0f;
        for (const std::uint32_t knot : aloft_) {
            glm::vec2 pull{0.0f};
            for (const std::uint32_t link : streets.knots[knot].links)
                pull += glm::vec2(heights[streets.links[link].other(knot)], 1.0f) /
                        std::max(streets.length(link), 0.1f);
            const float next = std::max(glm::mix(heights[knot], pull.x / pull.y, 1.8f), least[knot]);
            moved = std::max(moved, std::abs(next - heights[knot]));
            heights[knot] = next;
        }
    }
}

void Decks::clear_crossings(int layer, std::vector<float>& headroom) {
    const Streets& streets = land_->streets;
    for (std::size_t link = 0; link < spans_.size(); ++link) {
        if (streets.profile(link).layer != layer) continue;
        streets.for_each_link(box_between(streets.start(link), streets.end(link)), [&](std::size_t under) {
            const Profile& crossed = streets.profile(under);
            const std::optional<float> share =
                crossing_of(streets.start(link), streets.end(link), streets.start(under), streets.end(under));
            if (!share || crossed.layer >= layer || share_a_knot(streets.links[link], streets.links[under]))
                return;
            const glm::vec2 point = glm::mix(streets.start(link), streets.end(link), *share);
            const float floor = crossed.bridge ? height(under, point) : land_->relief.height(point);
            if (!crossed.bridge)
                headroom[streets.links[under].from] = headroom[streets.links[under].to] = 0.0f;
            const Street& bridge = streets.all[streets.links[link].street];
            for (std::size_t near = bridge.first_link; near < bridge.end_link; ++near) {
                if (streets.distance(near, point) > crossed.reach()) continue;
                for (const std::uint32_t knot : {streets.links[near].from, streets.links[near].to})
                    lifts_[knot] = std::max(lifts_[knot], floor + clearance_over(crossed) - bases_[knot]);
            }
        });
    }
}

// Raises each knot's value until it is no less than a neighbour's minus the fall between them.
void Decks::spread(std::vector<float>& values, FunctionRef<float(std::size_t, std::uint32_t)> fall) const {
    if (values.empty()) return;
    const Streets& streets = land_->streets;
    const float lowest = std::ranges::min(values);
    std::priority_queue<std::pair<float, std::uint32_t>> open;
    for (std::uint32_t knot = 0; knot < values.size(); ++knot) {
        if (values[knot] > lowest) open.emplace(values[knot], knot);
    }
    while (!open.empty()) {
        const auto [value, knot] = open.top();
        open.pop();
        if (value < values[knot]) continue;
        for (const std::uint32_t link : streets.knots[knot].links) {
            const std::uint32_t next = streets.links[link].other(knot);
            if (const float reached = value - fall(link, knot); reached > values[next]) {
                values[next] = reached;
                open.emplace(reached, next);
            }
        }
    }
}

// A gentle hump, which also keeps a level bridge's underside out of the water.
void Decks::add_camber() {
    constexpr float rise = 1.0f;  // m
    constexpr float run = 24.0f;  // m
    std::vector<float> nearness(lifts_.size(), run);
    for (const std::uint32_t knot : aloft_) nearness[knot] = 0.0f;
    spread(nearness, [&](std::size_t link, std::uint32_t) { return land_->streets.length(link); });
    for (const std::uint32_t knot : aloft_) lifts_[knot] += rise * (1.0f - square(nearness[knot] / run));
}

bool Decks::is_raised(std::size_t link) const {
    const Link& ends = land_->streets.links[link];
    return spans_[link] || std::max(lifts_[ends.from], lifts_[ends.to]) > 0.01f;
}

float Decks::height_beside(std::uint32_t knot, glm::vec2 point) const {
    const float ground = land_->relief.height(point);
    const float aloft = bases_[knot] + lifts_[knot] - land_->relief.height(land_->streets.knots[knot].at);
    return std::max(glm::mix(ground, bases_[knot], saturate(aloft)) + lifts_[knot], ground);
}

float Decks::height(std::size_t link, glm::vec2 point) const {
    if (!is_raised(link)) return land_->relief.height(point);
    const Streets& streets = land_->streets;
    const glm::vec2 step = streets.end(link) - streets.start(link);
    const float share = glm::dot(point - streets.start(link), step) / std::max(glm::dot(step, step), 1e-6f);
    return glm::mix(height_beside(streets.links[link].from, point - step * share),
                    height_beside(streets.links[link].to, point + step * (1.0f - share)), share);
}

}  // namespace swathe::city::ground
