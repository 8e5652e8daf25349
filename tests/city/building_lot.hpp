#pragma once

#include <doctest/doctest.h>

#include "city/buildings/buildings.hpp"
#include "core/time.hpp"
#include "core/words.hpp"
#include "level/level.hpp"
#include "movement/movement.hpp"
#include "support/near.hpp"

namespace swathe::city::buildings {

using test::Near;

inline geo::Polygon block(float west, float north, float east, float south) {
    return geo::polygon_of({{west, north}, {east, south}});
}
inline geo::Polygon shape(geo::Line outer, std::vector<geo::Line> holes = {}) {
    geo::Polygon polygon{std::move(outer), std::move(holes)};
    geo::wind(polygon);
    return polygon;
}
inline geo::Polygon l_shape() {
    return shape({{0, 0}, {24, 0}, {24, 8}, {8, 8}, {8, 20}, {0, 20}});
}
inline geo::Polygon courtyard_block() {
    return shape(block(0, 0, 30, 30).outer, {block(10, 10, 20, 20).outer});
}

// From text such as "building=yes|height=12".
inline geo::Tags tags_of(std::string_view text) {
    geo::Tags tags;
    while (!text.empty()) {
        const std::string_view pair = take_until(text, "|");
        tags.pairs.emplace_back(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
    }
    return tags;
}

inline Buildings build_on(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation,
                          geo::Notes& notes, int threads = 1) {
    crowd::Workers workers(threads);
    const Terrain terrain(map, site, elevation);
    return build_buildings({map, site, terrain, workers}, notes);
}

// The middle of the foot of each strip, and the way that it faces.
inline std::vector<Ray> strips_of(const mesh::Scenery& scenery) {
    std::vector<Ray> strips;
    const std::vector<mesh::Vertex>& vertices = scenery.mesh.vertices;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (vertices[i].material != static_cast<int>(Finish::climbing_strip)) continue;
        if (vertices[i].normal.y < 0.5f)
            strips.push_back(
                {0.5f * (vertices[i].position + vertices[i + 1].position), vertices[i].normal, 1.0f});
        i += 3;
    }
    return strips;
}

// Holds forward from before a strip, and gives the place at which the player next stands after climbing.
inline std::optional<glm::vec3> climb_strip(const physics::World& world, const Ray& strip) {
    movement::MoveState state{.position = strip.origin + strip.direction * 0.6f + up * 0.7f};
    bool climbed = false;
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        state = movement::step_movement(state, {.wish = -strip.direction, .facing = -strip.direction}, {},
                                        world, tick_seconds)
                    .state;
        climbed = climbed || state.mode == movement::Mode::climb;
        if (climbed && state.mode == movement::Mode::ground) return state.position;
    }
    return std::nullopt;
}

// A few features, numbered from 1, and the buildings that come of them. The ground rises eastward from x = 0.
struct Lot {
    geo::Map map{.origin = {52.0, 13.0}};
    float slope = 0.0f;
    float reach = 60.0f;  // m of play each way
    geo::Notes notes;
    Buildings built;
    mesh::Scenery scenery;
    std::optional<physics::World> world;  // of the buildings alone
    std::int64_t last_number = 0;

    Lot& area(geo::Polygon polygon, std::string_view tags) {
        map.areas.push_back({{geo::ObjectId::Type::way, ++last_number}, tags_of(tags), {std::move(polygon)}});
        return *this;
    }
    Lot& way(geo::Line points, std::string_view tags) {
        std::vector<std::int64_t> nodes(points.size());
        for (std::int64_t& node : nodes) node = 1000 + std::ssize(map.ways) * 100 + (&node - nodes.data());
        map.ways.push_back(
            {{geo::ObjectId::Type::way, ++last_number}, tags_of(tags), std::move(points), nodes});
        return *this;
    }
    Lot& node(glm::vec2 at, std::string_view tags) {
        map.nodes.push_back({{geo::ObjectId::Type::node, ++last_number}, tags_of(tags), at});
        return *this;
    }

    Lot& build(int threads = 1) {
        const geo::Box play{glm::vec2(-reach), glm::vec2(reach)};
        const geo::Box ground = play.grown(100.0f);
        const float rise = ground.max.x * slope;
        const geo::HeightGrid hill{ground.min, ground.size().x, {2, 2}, {-rise, rise, -rise, rise}};
        built = build_on(map, {ground, whole_map, geo::polygon_of(play), ground}, hill, notes, threads);
        scenery = join(built.drafts, {});
        std::vector<std::string> warnings;
        world.emplace(level::stage_from("lot", scenery, warnings).solids);
        return *this;
    }

    // The buildings, on a floor that reaches a little way past them.
    [[nodiscard]] std::shared_ptr<const level::Stage> stage() const {
        geo::Box box;
        for (const geo::Area& each : map.areas) {
            for (const glm::vec2 point : each.polygons[0].outer) box.add(point);
        }
        std::vector<Corner> floor;
        for (const glm::vec2 point : geo::polygon_of(box.grown(6.0f)).outer)
            floor.push_back({geo::raised(point, point.x * slope)});
        std::vector<Draft> drafts = built.drafts;
        drafts.emplace_back().begin("ground");
        drafts.back().add_face({}, floor);
        std::vector<std::string> warnings;
        return std::make_shared<level::Stage>(level::stage_from("lot", join(drafts, {}), warnings));
    }

    // The height of the highest solid face there, or -100.
    [[nodiscard]] float top_at(float x, float z) const {
        const auto hit = world->cast({{x, 900.0f, z}, -up, 1000.0f});
        return hit && !hit->from_behind ? hit->point.y : -100.0f;
    }

    // The corners of the faces that have a finish.
    [[nodiscard]] std::vector<mesh::Vertex> vertices_of(Finish finish) const {
        std::vector<mesh::Vertex> found = scenery.mesh.vertices;
        std::erase_if(
            found, [finish](const mesh::Vertex& each) { return each.material != static_cast<int>(finish); });
        return found;
    }
    [[nodiscard]] Bounds bounds_of(Finish finish) const {
        Bounds bounds;
        for (const mesh::Vertex& vertex : vertices_of(finish)) bounds.add(vertex.position);
        return bounds;
    }

    [[nodiscard]] std::vector<Ray> strips() const { return strips_of(scenery); }
};

}  // namespace swathe::city::buildings
