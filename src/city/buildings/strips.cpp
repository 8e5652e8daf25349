#include "city/buildings/strips.hpp"

#include "city/buildings/roof.hpp"

namespace swathe::city::buildings {
namespace {

constexpr float strip_spacing = 40.0f;  // m of frontage
constexpr float half_strip = 0.5f * strip_width;

struct Climb {
    Wall* wall = nullptr;
    float along = 0.0f;
    float low = 0.0f, high = 0.0f;
    bool too_steep = false;  // to stand on at the top
    int drawbacks = 0;
};

// A climb needs a floor, a clear way up, and room on top. It goes on up any part that is flush above.
std::optional<Climb> climb_at(const Frontage& frontage, Wall& wall, float along) {
    constexpr float stature = 1.9f, hand_reach = 1.2f, least_climb = 0.6f;  // m
    const Mass& mass = frontage.mass;
    const Neighbours& neighbours = frontage.neighbours;
    const auto is_in_the_way = [along](const Gateway& gateway) {
        return along + half_strip > gateway.from && along - half_strip < gateway.to;
    };
    if (std::ranges::any_of(wall.gateways, is_in_the_way)) return std::nullopt;
    const glm::vec2 before = wall.edge.at(along, 0.5f);
    const glm::vec2 behind = wall.edge.at(along, -0.03f);
    Climb climb{&wall, along, neighbours.floor_at(before), mass.eaves};
    const bool gable = mass.roof.is_gable(&wall - frontage.walls.data());
    if (gable) climb.high = roof_height(mass, behind);
    const Mass* topmost = &mass;
    while (const Mass* above =
               neighbours.mass_at(wall.edge.at(along, -0.2f), climb.high + 0.3f, climb.high + 0.4f)) {
        if (above == topmost || above->eaves <= climb.high) break;
        climb.high = above->eaves;
        topmost = above;
    }
    if (climb.high - climb.low < least_climb ||
        (mass.use != Use::canopy && mass.foot > climb.low + hand_reach))
        return std::nullopt;
    const glm::vec2 landing = wall.edge.at(along, -0.6f);
    const float roof = topmost->covers(landing) ? roof_height(*topmost, landing) : climb.high;
    for (const float aside : {-half_strip, 0.0f, half_strip}) {
        const auto place = [&](float off) { return wall.edge.at(along, off) + wall.edge.along * aside; };
        for (const float off : {0.25f, 0.95f}) {
            if (neighbours.mass_at(place(off), climb.low + 0.7f, climb.high + stature)) return std::nullopt;
        }
        for (const float off : {-0.2f, -0.6f}) {
            const Mass* overhead = neighbours.mass_at(place(off), roof + 0.3f, roof + stature);
            if (overhead && overhead != topmost) return std::nullopt;
        }
    }
    const bool from_a_roof = climb.low != neighbours.ground_at(before);
    climb.too_steep = topmost->roof.slope > 1.1f;
    climb.drawbacks =
        (climb.too_steep ? 8 : 0) + (from_a_roof ? 4 : 0) + (gable ? 2 : 0) + (wall.bays.size() == 1 ? 1 : 0);
    return climb;
}

// Those round one ring that have the fewest drawbacks.
std::vector<Climb> best_climbs(Frontage& frontage, std::uint32_t ring, const geo::Polygon& play) {
    std::vector<Climb> best;
    for (Wall& wall : frontage.walls) {
        if (wall.edge.ring != ring || wall.edge.length < strip_width + 0.1f) continue;
        for (std::size_t bay = wall.bays.size() == 1 ? 0 : 1; bay < wall.bays.size(); ++bay) {
            const float along = bay == 0 ? half_strip + 0.05f : wall.start_of(bay);
            std::optional<Climb> climb = climb_at(frontage, wall, along);
            if (!climb) continue;
            if (!geo::contains(play, wall.edge.at(along, doorstep))) climb->drawbacks += 16;
            if (!best.empty() && climb->drawbacks < best[0].drawbacks) best.clear();
            if (best.empty() || climb->drawbacks == best[0].drawbacks) best.push_back(*climb);
        }
    }
    return best;
}

void add_strip(Draft& draft, const Mass& mass, const Climb& climb) {
    const Edge& edge = climb.wall->edge;
    const float proud = 0.03f + mass.inset;  // m
    const glm::vec2 left = edge.at(climb.along - half_strip, proud);
    const glm::vec2 right = edge.at(climb.along + half_strip, proud);
    const float low = climb.low - 0.4f;
    const float length = climb.high - low;
    const Paint paint{Finish::climbing_strip, mass.style.blank.colour};
    draft.add_quad(paint, {{{geo::raised(left, low), {0.0f, 0.0f}},
                            {geo::raised(right, low), {1.0f, 0.0f}},
                            {geo::raised(right, climb.high), {1.0f, length}},
                            {geo::raised(left, climb.high), {0.0f, length}}}});
    // Its top closes the gap to the wall, where a hand would find nothing to pull up on.
    const glm::vec2 back = -edge.out * proud;
    draft.add_quad(paint, {{{geo::raised(left, climb.high), {0.0f, 0.0f}},
                            {geo::raised(right, climb.high), {1.0f, 0.0f}},
                            {geo::raised(right + back, climb.high), {1.0f, proud}},
                            {geo::raised(left + back, climb.high), {0.0f, proud}}}});

    climb.wall->strips.push_back(climb.along);
}

}  // namespace

void add_strips(Draft& draft, std::span<Frontage> building, const geo::Polygon& play, Random& random) {
    constexpr double smallest_roof = 40.0;  // m^2 that is worth a strip, in a building that has one already
    constexpr float highest_mantle = 2.0f;  // m
    std::vector<Frontage*> largest_first;
    largest_first.reserve(building.size());
    for (Frontage& frontage : building) largest_first.push_back(&frontage);
    std::ranges::stable_sort(largest_first, std::greater(),
                             [](const Frontage* each) { return geo::area_of(each->mass.plan); });
    bool has_one = false;
    for (Frontage* frontage : largest_first) {
        const Mass& mass = frontage->mass;
        if (has_one && geo::area_of(mass.plan) < smallest_roof) break;
        for (std::uint32_t ring = 0; ring <= mass.plan.holes.size(); ++ring) {
            const std::vector<Climb> climbs = best_climbs(*frontage, ring, play);
            if (climbs.empty()) continue;
            float exposed = 0.0f;
            for (const Wall& wall : frontage->walls) {
                if (wall.edge.ring == ring)
                    exposed +=
                        wall.bay_width() * static_cast<float>(std::ranges::count_if(wall.bays, &Bay::open));
            }
            const std::size_t count =
                std::clamp<std::size_t>(std::lround(exposed / strip_spacing), 1, (climbs.size() + 3) / 4);
            const std::size_t first = random.below(climbs.size() / count);
            for (std::size_t i = 0; i < count; ++i) {
                const Climb& climb = climbs[first + i * climbs.size() / count];
                if (has_one && (climb.too_steep || climb.high - climb.low < highest_mantle)) continue;
                add_strip(draft, mass, climb);
                has_one = true;
            }
        }
    }
}

}  // namespace swathe::city::buildings
