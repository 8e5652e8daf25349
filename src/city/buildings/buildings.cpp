#include "city/buildings/buildings.hpp"

namespace swathe::city {

Buildings build_buildings(const Setting& setting, geo::Notes& /*notes*/) {
    Buildings built;
    Draft& draft = built.drafts.emplace_back();
    for (const geo::Area& area : setting.map.areas) {
        const geo::Box box = geo::box_of(area.polygons);
        if (!area.tags.has("building") || !setting.site.counts(box)) continue;
        const bool in_play = setting.site.is_in_play(box);
        draft.begin("building " + area.id.text(), {.nocollide = !in_play, .sealed = in_play});
        ++built.count.buildings;
        const float low = setting.terrain.height(box.centre()) - 3.0f;
        const float high = low + 18.0f;
        for (const geo::Polygon& polygon : area.polygons) {
            for (std::size_t i = 0; i < polygon.outer.size(); ++i) {
                const glm::vec2 a = polygon.outer[i];
                const glm::vec2 b = polygon.outer[(i + 1) % polygon.outer.size()];
                const float bays = std::round(glm::distance(a, b) / 3.0f);
                draft.add_quad({static_cast<Finish>(std::abs(area.id.number) % 6)},
                               {{{geo::raised(a, low), {0, 0}},
                                 {geo::raised(b, low), {bays, 0}},
                                 {geo::raised(b, high), {bays, 6}},
                                 {geo::raised(a, high), {0, 6}}}});
                const glm::vec2 door = 0.5f * (a + b) + geo::to_the_right(glm::normalize(b - a));
                if (in_play && bays > 3.0f)
                    built.doors.push_back(geo::raised(door, setting.terrain.height(door)));
            }
            const Filling roof = fill({polygon.outer});
            std::vector<Corner> corners;
            for (const glm::vec2 point : roof.points) corners.push_back({geo::raised(point, high), point});
            draft.add_mesh({Finish::roofing_felt}, corners, roof.indices);
            if (in_play) built.standing.push_back(polygon);
        }
    }
    return built;
}

}  // namespace swathe::city
