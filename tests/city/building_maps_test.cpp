#include <fstream>
#include <nlohmann/json.hpp>

#include "building_lot.hpp"
#include "core/hash.hpp"
#include "geo/box_index.hpp"
#include "geo/map_reader.hpp"
#include "support/real_data.hpp"

namespace swathe::city::buildings {
namespace {

std::uint64_t digest_of(const Buildings& built) {
    Hasher hash;
    for (const Draft& draft : built.drafts) {
        for (const mesh::Vertex& vertex : draft.mesh().vertices)
            hash.add(vertex.position, vertex.colour, vertex.uv.x);
    }
    for (const glm::vec3 door : built.doors) hash.add(door);
    return hash.value();
}

int doors_indoors(const Buildings& built) {
    std::vector<geo::Box> boxes;
    boxes.reserve(built.standing.size());
    for (const geo::Polygon& polygon : built.standing) boxes.push_back(geo::box_of(polygon.outer));
    const geo::BoxIndex index(boxes);
    int count = 0;
    for (const glm::vec3 door : built.doors) {
        const glm::vec2 point = geo::flat(door);
        index.for_each_touching(
            {point, point}, [&](std::size_t i) { count += geo::contains(built.standing[i], point) ? 1 : 0; });
    }
    return count;
}

struct Tally {
    int solid = 0, climbable = 0;  // parts
    std::size_t triangles_in_play = 0;
    bool finite = true;
};

Tally tally_of(const Buildings& built) {
    Tally tally;
    for (const Draft& draft : built.drafts) {
        for (const mesh::SceneryPart& part : draft.parts()) {
            tally.solid += part.marks.sealed ? 1 : 0;
            tally.climbable += part.marks.climbable ? 1 : 0;
            if (!part.marks.nocollide || part.name.ends_with("trim"))
                tally.triangles_in_play += part.index_count / 3;
        }
        for (const mesh::Vertex& vertex : draft.mesh().vertices)
            tally.finite = tally.finite && std::isfinite(glm::dot(vertex.position, vertex.colour) +
                                                         vertex.uv.x + vertex.uv.y);
    }
    return tally;
}

}  // namespace

TEST_CASE("the buildings are the same with any number of threads") {
    const auto town = [](int threads) {
        Lot lot{.slope = 0.1f};
        for (int i = 0; i < 144; ++i) {
            const glm::vec2 corner = glm::vec2(i % 12, i / 12) * 16.0f - 96.0f;
            lot.area(block(corner.x, corner.y, corner.x + 17.0f, corner.y + 11.0f), "building=yes");
        }
        return digest_of(lot.build(threads).built);
    };
    CHECK(town(1) == town(3));
}

TEST_CASE(
    "every real map's buildings come within 2% of the facts, with doors out of doors and strips to climb" *
    doctest::skip(test::real_data == nullptr)) {
    const std::string folder = std::string(test::real_data) + "/";
    const nlohmann::json maps = nlohmann::json::parse(std::ifstream(folder + "facts.json"))["maps"];
    for (const auto& entry : maps.items()) {
        if (entry.key().find("osm-testdata") != std::string::npos) continue;
        CAPTURE(entry.key());
        geo::Notes notes;
        const geo::Map map = geo::read_map(folder + entry.key(), std::nullopt, notes);
        const Buildings built = build_on(map, choose_site(map, usual_radius, whole_map, notes), {}, notes, 2);
        CHECK(built.count.buildings / entry.value()["buildings"].get<double>() ==
              doctest::Approx(1.0).scale(0.0).epsilon(0.02));
        CHECK(built.count.footprint / entry.value()["footprint_m2"].get<double>() ==
              doctest::Approx(1.0).scale(0.0).epsilon(0.02));
        CHECK(built.count.parts == entry.value()["building_part_areas"].get<int>());
        CHECK(!built.doors.empty());
        CHECK(doors_indoors(built) == 0);
        const Tally tally = tally_of(built);
        CHECK(tally.finite);
        CHECK(tally.triangles_in_play < 250'000);
        // The rest are hemmed in by neighbours that are as tall, and are reached over those.
        CHECK(tally.climbable >= tally.solid * 97 / 100);
    }
}

TEST_CASE("in Berlin every strip leads onto a roof, and every passage is open" *
          doctest::skip(test::real_data == nullptr)) {
    geo::Notes notes;
    const geo::Map map =
        geo::read_map(std::string(test::real_data) + "/maps/berlin-neukoelln.osm", std::nullopt, notes);
    const mesh::Scenery scenery =
        join(build_on(map, choose_site(map, usual_radius, whole_map, notes), {}, notes).drafts, {});
    const physics::World world(level::stage_from("Berlin", scenery, notes.warnings).solids);
    const std::vector<Ray> strips = strips_of(scenery);
    CHECK(strips.size() > 126);
    for (const Ray& strip : strips)
        CHECK_MESSAGE(climb_strip(world, strip).value_or(strip.origin).y > strip.origin.y + 0.9f,
                      strip.origin.x, ",", strip.origin.z);
    int passages = 0;
    for (const geo::Way& way : map.ways) {
        if (way.tags["tunnel"] != "building_passage") continue;
        ++passages;
        for (std::size_t i = 1; i < way.points.size(); ++i)
            CHECK(world.is_clear(geo::raised(way.points[i - 1], 1.8f), geo::raised(way.points[i], 1.8f)));
    }
    CHECK(passages == 16);
}

}  // namespace swathe::city::buildings
