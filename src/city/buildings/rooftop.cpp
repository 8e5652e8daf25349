#include "city/buildings/rooftop.hpp"

#include "city/buildings/faces.hpp"
#include "city/buildings/roof.hpp"

namespace swathe::city::buildings {
namespace {

struct Perch {
    glm::vec2 at, along;
};

// Up to `count` places on the roof, each `depth` in from a wall, `room` from all walls and twice that apart.
std::vector<Perch> find_perches(const Frontage& frontage, std::size_t count, float depth, float room,
                                Random& random) {
    const Mass& mass = frontage.mass;
    std::vector<Perch> perches;
    if (mass.heights.from == Heights::From::height) return perches;
    for (std::size_t tries = 0; tries < 6 * count && perches.size() < count; ++tries) {
        const Edge& one = frontage.walls[random.below(frontage.walls.size())].edge;
        const Edge& other = frontage.walls[random.below(frontage.walls.size())].edge;
        const Edge& edge = one.length > other.length ? one : other;
        const float along = edge.length * random.between(0.1f, 0.9f);
        const glm::vec2 at = edge.at(along, -depth * random.between(1.0f, 1.6f));
        if (!mass.covers(at) ||
            frontage.neighbours.mass_at(at, roof_height(mass, at) + 0.01f, mass.top() + 4.0f) ||
            std::ranges::any_of(frontage.walls,
                                [&](const Wall& wall) { return wall.edge.distance_to(at) < room; }) ||
            std::ranges::any_of(perches,
                                [&](const Perch& each) { return glm::distance(each.at, at) < 2.0f * room; }))
            continue;
        perches.push_back({at, edge.along});
    }
    return perches;
}

std::size_t one_for_each(double area, const Mass& mass, std::size_t most) {
    return std::min(static_cast<std::size_t>(geo::area_of(mass.plan) / area + 0.6), most);
}

}  // namespace

void add_roof_huts(Draft& draft, const Frontage& frontage, Random& random, std::vector<Hut>& built) {
    const Mass& mass = frontage.mass;
    if (!mass.roof.faces.empty() || mass.use == Use::canopy || mass.use == Use::shed ||
        mass.use == Use::church)
        return;
    for (const Perch& perch : find_perches(frontage, one_for_each(320.0, mass, 10), 4.5f, 4.2f, random)) {
        const bool stair = random.chance(0.5f);
        const glm::vec2 size{random.between(2.6f, 4.6f), random.between(1.8f, 3.0f)};
        const Paint plant{Finish::sheet_metal, glm::vec3(random.between(0.3f, 0.55f))};
        const Hut& hut = built.emplace_back(Hut{geo::rectangle(perch.at, perch.along, size), mass.eaves,
                                                mass.eaves + (stair ? 2.5f : 1.3f), stair});
        add_block(draft, stair ? mass.style.blank : plant, stair ? mass.style.deck : plant, hut.plan,
                  hut.floor, hut.top);
    }
}

void add_hut_trim(Draft& draft, const Hut& hut) {
    constexpr Paint dark{Finish::iron, glm::vec3(0.05f)}, zinc{Finish::iron, glm::vec3(0.55f)};
    const std::vector<Edge> walls = edges_of(hut.plan);
    const auto add_plate = [&](const Paint& paint, const Edge& wall, float width, float proud, float low,
                               float high) {
        const float margin = 0.5f * (wall.length - width);
        add_upright(draft, paint, edge_between(wall.at(margin, proud), wall.at(margin + width, proud)),
                    hut.floor + low, hut.floor + high, 0.7f);
    };
    const glm::vec2 middle = geo::box_of(hut.plan.outer).centre();
    if (hut.stair) {
        add_plate(zinc, walls[0], 1.1f, 0.015f, 0.0f, 2.05f);
        add_plate({Finish::iron, {0.07f, 0.16f, 0.14f}}, walls[0], 0.92f, 0.03f, 0.0f, 1.96f);
        add_plate({Finish::lamp_glass}, walls[0], 0.3f, 0.03f, 2.14f, 2.26f);
        const glm::vec2 size = glm::vec2(walls[0].length, walls[1].length) + 0.2f;
        add_block(draft, zinc, {Finish::roofing_felt, glm::vec3(0.2f)},
                  geo::rectangle(middle, walls[0].along, size), hut.top - 0.14f, hut.top + 0.02f);
        return;
    }
    for (const Edge& wall : walls) {
        for (const float low : {0.35f, 0.6f, 0.85f})
            add_plate(dark, wall, wall.length - 0.5f, 0.015f, low, low + 0.14f);
    }
    add_block(draft, zinc, dark, geo::disc(middle, 0.65f, 8), hut.top, hut.top + 0.16f);
}

void add_chimneys(Draft& draft, const Frontage& frontage, Random& random) {
    const Mass& mass = frontage.mass;
    const bool ridged = mass.style.roof == RoofShape::gabled || mass.style.roof == RoofShape::hipped;
    if (!ridged || (mass.use != Use::house && mass.use != Use::flats && mass.use != Use::civic &&
                    mass.use != Use::offices))
        return;
    const Paint soot{Finish::concrete, glm::vec3(0.04f)};
    const float depth = std::min(0.55f * breadth_of(mass.plan), 4.0f);
    for (const Perch& perch : find_perches(frontage, one_for_each(130.0, mass, 12), depth, 1.6f, random)) {
        const float roof = roof_height(mass, perch.at);
        const glm::vec2 size{0.55f, random.between(0.6f, mass.use == Use::house ? 0.9f : 1.7f)};
        add_block(draft, mass.style.blank, soot, geo::rectangle(perch.at, perch.along, size), roof - 0.8f,
                  roof + random.between(1.2f, 1.7f));
    }
}

}  // namespace swathe::city::buildings
