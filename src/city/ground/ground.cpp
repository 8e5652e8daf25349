#include "city/ground/ground.hpp"

namespace swathe::city {

Ground build_ground(const Setting& setting, std::span<const geo::Polygon> /*standing*/,
                    geo::Notes& /*notes*/) {
    constexpr float step = 16.0f;  // m
    Ground built;
    Draft& draft = built.drafts.emplace_back();
    draft.begin("ground");
    const geo::Box box = geo::box_of(setting.site.play.outer);
    const glm::ivec2 squares(box.size() / step + 1.0f);
    for (int i = 0; i < squares.x * squares.y; ++i) {
        const glm::vec2 corner = box.min + glm::vec2(i % squares.x, i / squares.x) * step;
        if (!setting.site.is_in_play({corner, corner + step})) continue;
        const auto at = [&](float x, float y) {
            const glm::vec2 point = corner + glm::vec2(x, y) * step;
            return Corner{geo::raised(point, setting.terrain.height(point)), point};
        };
        draft.add_quad({Finish::paving}, {at(0, 0), at(0, 1), at(1, 1), at(1, 0)});
    }
    return built;
}

}  // namespace swathe::city
