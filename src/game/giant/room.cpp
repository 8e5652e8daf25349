#include "game/giant/room.hpp"

#include "game/golden_angle.hpp"

namespace swathe::game {
namespace {

constexpr float giant_stature = 14.5f;  // m
constexpr float giant_stance = 4.5f;    // m from its middle to the edge of a foot
constexpr float giant_span = 6.8f;      // m, likewise to an arm
constexpr float giant_step = 1.5f;      // m of rise or fall that it takes no notice of

std::optional<glm::vec3> floor_near(const crowd::WalkField& field, glm::vec3 point) {
    const crowd::CellId cell = field.under(point + up * giant_step);
    if (cell == crowd::no_cell || field[cell].height < point.y - giant_step) return std::nullopt;
    return glm::vec3(point.x, field.height_at(field[cell], point.x, point.z), point.z);
}

// Spread over the whole of a small field, or within reach of the point on a large one.
void for_some_cells(const crowd::WalkField& field, glm::vec3 point, float reach,
                    FunctionRef<void(crowd::CellId)> visit) {
    constexpr int most = 3000;
    const auto cells = static_cast<crowd::CellId>(field.cells().size());
    if (cells <= crowd::Flow::most_marched) {
        for (crowd::CellId cell = 0; cell < cells; cell += (cells / most) | 1U) visit(cell);
        return;
    }
    for (int place = 0; place < most; ++place) {
        const auto turn = static_cast<float>(place);
        const crowd::WalkField::Column storeys =
            field.column_at(point + look_direction(turn * golden_angle) * (reach * std::sqrt(turn / most)));
        for (crowd::CellId cell = storeys.begin; cell < storeys.end; ++cell) visit(cell);
    }
}

}  // namespace

std::optional<glm::vec3> GiantRoom::footing(glm::vec3 near) const {
    constexpr int bearings = 12;
    const std::optional<glm::vec3> feet = floor_near(field, near);
    if (!feet || !world.is_clear(*feet + up * giant_step, *feet + up * giant_stature)) return std::nullopt;
    // A lamp post or a crate under one of these is stepped over.
    int missing = 0;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const glm::vec3 out = look_direction(360.0f * static_cast<float>(bearing) / bearings);
        const glm::vec3 elbow = *feet + out * giant_span + up * 2.5f;
        missing += floor_near(field, *feet + out * giant_stance) ? 0 : 1;
        if (missing > 1 || field.under(elbow) == crowd::no_cell ||
            !world.is_clear(*feet + up * 2.5f, elbow) ||
            !world.is_clear(elbow, elbow + up * (giant_stature - 2.5f)))
            return std::nullopt;
    }
    return feet;
}

std::optional<glm::vec3> GiantRoom::place_to_rise(glm::vec3 player, float yaw, float distance) const {
    constexpr float closest = 10.0f;  // m
    constexpr float furthest = 2.5f;  // times the distance
    const glm::vec3 ideal = player + look_direction(yaw) * distance;
    std::optional<glm::vec3> best;
    float least = std::numeric_limits<float>::max();
    for_some_cells(field, player, furthest * distance, [&](crowd::CellId cell) {
        const glm::vec3 spot = field.centre(field[cell]);
        const float away = glm::length(horizontal(spot - player));
        // The flow may not lead to a player on a high perch, who can still jump down to it.
        const bool reachable = flow.way_from(field, cell).reaches();
        const bool below = spot.y < player.y - giant_step && away < distance;
        const float fault =
            glm::distance(spot, ideal) + 2.0f * std::abs(away - distance) + (reachable ? 0.0f : 1e4f);
        // Husks can drop from a roof, but the player may have no way up to it.
        const bool above = spot.y > player.y + giant_step;
        if (fault >= least || above || away < closest || !(reachable || below) || !footing(spot)) return;
        least = fault;
        best = spot;
    });
    return best;
}

glm::vec3 GiantRoom::way_to(glm::vec3 player, glm::vec3 feet) const {
    const glm::vec3 straight = normalize_or(horizontal(player - feet), {0.0f, 0.0f, 1.0f});
    const crowd::CellId cell = field.under(feet + up * giant_step);
    if (cell == crowd::no_cell || world.is_clear(feet + up * giant_stature, player + up)) return straight;
    return normalize_or({flow.arrows()[cell].x, 0, flow.arrows()[cell].z}, straight);
}

std::optional<glm::vec3> GiantRoom::open_way(glm::vec3 feet, glm::vec3 wanted, glm::vec3 heading) const {
    // It keeps to the side that it is already turning to, or it would dither in front of a wall.
    const float side = std::copysign(1.0f, wrap_degrees(yaw_of(heading) - yaw_of(wanted)));
    for (const float swerve : {0.0f, 30.0f, 60.0f, -30.0f, 90.0f, -60.0f, -90.0f}) {
        const glm::vec3 way = look_direction(yaw_of(wanted) + side * swerve);
        if (footing(feet + way) && footing(feet + way * 4.0f)) return way;
    }
    return std::nullopt;
}

}  // namespace swathe::game
