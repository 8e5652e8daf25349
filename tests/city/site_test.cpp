#include <doctest/doctest.h>

#include "city/city.hpp"
#include "city/town/mapper.hpp"

namespace swathe::city {
namespace {

struct SiteTrial {
    Mapper mapper;
    geo::Notes notes;
    crowd::Workers workers{1};

    SiteTrial() { mapper.area(geo::polygon_of({{0, 0}, {20, 10}}), "building=yes"); }

    Report whole(const Watcher& watcher = unwatched) {
        const geo::Map map = std::move(mapper).finish();
        return build_city(map, choose_site(map, usual_radius, whole_map, notes), {}, workers, notes, watcher)
            .report;
    }
};

TEST_CASE_FIXTURE(SiteTrial,
                  "a building with a corner dragged far off is listed, and does not stretch the town") {
    mapper.area({{{30, 0}, {30, 10}, {50, 10}, {3000, -9}}}, "building=yes");
    mapper.area({{{-30, 0}, {-30, 10}, {-2e6f, 6e6f}}}, "building=yes");
    const Report report = whole();
    CHECK(report.count.buildings == 1);
    CHECK(notes.skipped.size() == 2);
    CHECK(report.size == glm::vec2(20, 10));
}

TEST_CASE_FIXTURE(SiteTrial, "the whole of a map has its far roads, but not a town 100 km off") {
    mapper.way({{3000, 0}, {3100, 0}}, "highway=track");
    mapper.area(geo::polygon_of({{1e5f, 1e5f}, {1e5f + 20, 1e5f + 10}}), "building=yes");
    const Report report = whole();
    CHECK(report.roads == 1);
    CHECK(report.count.buildings == 1);
    REQUIRE(notes.warnings.size() == 1);
    CHECK(notes.warnings.front().find("--center") != std::string::npos);
}

TEST_CASE_FIXTURE(SiteTrial, "the building of a town tells how far it has come, and can be stopped") {
    float done = 0.0f;
    const auto stop_half_way = [&done](float share) {
        CHECK(share >= done);
        done = share;
        if (share > 0.5f) throw std::runtime_error("enough");
    };
    CHECK_THROWS_WITH(whole(stop_half_way), "enough");
    CHECK(done < 1.0f);
}

}  // namespace
}  // namespace swathe::city
