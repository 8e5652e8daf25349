#include "city/buildings/facade.hpp"

#include <utility>

namespace swathe::city::buildings {
namespace {

// A rectangle on a wall.
struct Panel {
    float from = 0.0f, to = 0.0f;   // m along it
    float low = 0.0f, high = 0.0f;  // m above the sea
};

// Lays panels on one wall.
class Facer {
public:
    Facer(Draft& draft, const Mass& mass, const Edge& edge)
        : draft_(draft),
          mass_(mass),
          edge_(edge),
          storeys_(mass),
          bay_width_(edge.length / static_cast<float>(bays_in(edge, mass.style))),
          first_(mass.style.first_window + glm::vec2(5.0f * static_cast<float>(edge.next % 64), 0.0f)) {}

    [[nodiscard]] const Storeys& storeys() const { return storeys_; }
    [[nodiscard]] bool has_windows() const {
        return mass_.style.windows && edge_.length >= narrowest_bay && storeys_.height >= 2.2f;
    }

    void add_blank(const Paint& paint, Panel panel, std::span<const Gateway> gateways = {}) {
        const auto add_piece = [&](const Panel& piece) {
            add(paint, piece, {piece.from, piece.low - mass_.eaves}, {piece.to, piece.high - mass_.eaves});
        };
        for (const Gateway& gateway : gateways) {
            const float from = std::max(gateway.from, panel.from);
            const float to = std::min(gateway.to, panel.to);
            if (to <= from) continue;
            add_piece({panel.from, from, panel.low, panel.high});
            add_piece({from, to, std::max(gateway.top, panel.low), panel.high});
            panel.from = to;
        }
        add_piece(panel);
    }
    void add_windows(const Panel& panel) {
        const auto storey = [&](float height) {
            return first_.y + (height - storeys_.first) / storeys_.height;
        };
        add(mass_.style.front, panel, {bay_at(panel.from), storey(panel.low)},
            {bay_at(panel.to), storey(panel.high)});
    }
    void add_openings(Finish finish, const Panel& panel) {
        add({finish, mass_.style.front.colour}, panel, {bay_at(panel.from), 0.0f}, {bay_at(panel.to), 1.0f});
    }

private:
    [[nodiscard]] float bay_at(float along) const { return first_.x + std::round(along / bay_width_); }

    // It is linear, so that panels of any height match.
    [[nodiscard]] glm::vec3 shade_at(float height) const {
        constexpr float at_the_foot = 0.62f;
        const float low = mass_.ground.low - 1.0f;
        return glm::vec3(
            glm::mix(at_the_foot, 1.0f, saturate((height - low) / std::max(mass_.eaves - low, 1.0f))));
    }

    void add(const Paint& paint, const Panel& panel, glm::vec2 first, glm::vec2 last) {
        constexpr float least = 1e-3f;  // m
        if (panel.to - panel.from < least || panel.high - panel.low < least) return;
        const glm::vec2 left = edge_.at(panel.from);
        const glm::vec2 right = edge_.at(panel.to);
        draft_.add_quad(paint, {{{geo::raised(left, panel.low), first, shade_at(panel.low)},
                                 {geo::raised(right, panel.low), {last.x, first.y}, shade_at(panel.low)},
                                 {geo::raised(right, panel.high), last, shade_at(panel.high)},
                                 {geo::raised(left, panel.high), {first.x, last.y}, shade_at(panel.high)}}});
    }

    Draft& draft_;
    const Mass& mass_;
    const Edge& edge_;
    Storeys storeys_;
    float bay_width_;
    glm::vec2 first_;
};

// A bay from the bottom up. Those that are alike are drawn as one.
struct Column {
    Bay::Opening opening = Bay::Opening::none;
    Lie opened{0.0f, 0.0f};
    int first_storey = 0;  // with a window
    bool on_plinth = false;

    [[nodiscard]] bool is_like(const Column& other) const {
        return opening == other.opening && first_storey == other.first_storey &&
               on_plinth == other.on_plinth && std::abs(opened.low - other.opened.low) < 0.08f;
    }
};

Column column_of(const Bay& bay, const Facer& facer, const Mass& mass) {
    const Storeys& storeys = facer.storeys();
    Column column{bay.opening};
    float hidden = mass.is_raised() ? std::max(bay.hidden, mass.foot) : bay.hidden;
    if (bay.opening != Bay::Opening::none) {
        column.opened = opening_of(bay, storeys);
        hidden = column.opened.high;
    }
    column.first_storey = facer.has_windows() ? storeys.above(hidden) : storeys.count;
    column.on_plinth = facer.has_windows() && bay.opening == Bay::Opening::none &&
                       bay.hidden < bay.ground.high && !mass.is_raised();
    return column;
}

void add_wall(Draft& draft, const Mass& mass, const Wall& wall) {
    Facer facer(draft, mass, wall.edge);
    const Style& style = mass.style;
    for (std::size_t first = 0, end = 1; first < wall.bays.size(); first = end++) {
        const Column column = column_of(wall.bays[first], facer, mass);
        while (end < wall.bays.size() && column_of(wall.bays[end], facer, mass).is_like(column)) ++end;
        Panel panel{wall.start_of(first), wall.start_of(end), mass.foot, mass.foot};
        const auto up_to = [&panel](float height) {
            panel.low = std::exchange(panel.high, std::max(height, panel.high));
            return panel;
        };
        if (column.opening != Bay::Opening::none) {
            facer.add_blank(style.plinth, up_to(column.opened.low));
            facer.add_openings(column.opening == Bay::Opening::door ? Finish::doors : Finish::shop_front,
                               up_to(column.opened.high));
        }
        const float sills = column.first_storey == facer.storeys().count
                                ? mass.eaves
                                : facer.storeys().floor(column.first_storey);
        facer.add_blank(column.on_plinth ? style.plinth : style.blank, up_to(sills), wall.gateways);
        facer.add_windows(up_to(mass.eaves));
    }
}

}  // namespace

Storeys::Storeys(const Mass& mass)
    : first(mass.is_raised() ? mass.foot : std::min(mass.floor, mass.eaves - 0.01f)) {
    count = std::max(static_cast<int>(std::lround((mass.eaves - first) / mass.heights.storey)), 1);
    height = std::max(mass.eaves - first, 0.01f) / static_cast<float>(count);
}

int Storeys::above(float level) const {
    return std::min(static_cast<int>(std::ceil((level - first) / height - 1e-3f)), count);
}

Lie opening_of(const Bay& bay, const Storeys& storeys) {
    constexpr float lowest = 2.5f, highest = 4.2f;  // m
    const float low =
        bay.opening == Bay::Opening::door ? 0.5f * (bay.ground.low + bay.ground.high) : bay.ground.high;
    const float ceiling = storeys.floor(storeys.above(low + lowest));
    return {low, ceiling - low > highest ? low + 3.3f : ceiling};
}

void add_facades(Draft& draft, const Frontage& frontage) {
    for (const Wall& wall : frontage.walls) add_wall(draft, frontage.mass, wall);
}

void add_plain_facades(Draft& draft, const Mass& mass, const Terrain& terrain) {
    for (const Edge& edge : edges_of(mass.plan)) {
        Facer facer(draft, mass, edge);
        if (!facer.has_windows()) {
            facer.add_blank(mass.style.blank, {0.0f, edge.length, mass.foot, mass.eaves});
            continue;
        }
        Lie ground;
        for (const glm::vec2 point : {edge.from, edge.middle(), edge.to}) ground.add(terrain.height(point));
        const float first =
            std::max(facer.storeys().floor(facer.storeys().above(ground.high - sill)), mass.foot);
        const bool needs_plinth = mass.is_raised() || ground.low < first - 0.5f * sill;
        if (needs_plinth) facer.add_blank(mass.style.plinth, {0.0f, edge.length, mass.foot, first});
        facer.add_windows({0.0f, edge.length, needs_plinth ? first : first - sill, mass.eaves});
    }
}

}  // namespace swathe::city::buildings
