#include "ui/wireframe.hpp"

#include <utility>

#include "game/game.hpp"
#include "ui/painter.hpp"

namespace swathe::ui {
namespace {

constexpr std::size_t most_wires = 24'000;
constexpr std::size_t most_bodies = 40;
constexpr glm::vec4 navmesh_green{0.4f, 1.0f, 0.45f, 1.0f};
constexpr glm::vec4 armour_violet{0.8f, 0.55f, 1.0f, 1.0f};

}  // namespace

Wireframe::Wireframe() {
    wires_.reserve(most_wires);
    points_.reserve(256);
    nearest_.reserve(most_bodies + 1);
}

void Wireframe::add(glm::vec3 from, glm::vec3 to, const Pen& pen) {
    if (wires_.size() < most_wires) wires_.push_back({from, pen.width, to, pen.lift, pen.colour});
}

void Wireframe::add_navmesh(const game::Game& game) {
    constexpr float reach = 30.0f;  // m
    constexpr glm::vec3 hover = up * 0.06f;
    const nav::Navigation* navigation = game.level().navigation();
    if (navigation == nullptr) return;
    navigation->mesh.for_each_edge_near(game.player().position(), reach, [&](const nav::MeshEdge& edge) {
        // One polygon can span a floor and a ramp, so a straight edge might run underground.
        points_ = {edge.from, edge.to};
        navigation->drape(navigation->field, points_);
        const Pen pen{faded(navmesh_green, edge.on_the_rim ? 1.0f : 0.45f), edge.on_the_rim ? 2.5f : 1.2f,
                      0.3f};
        for (std::size_t i = 1; i < points_.size(); ++i) add(points_[i - 1] + hover, points_[i] + hover, pen);
    });
}

// One cell in four, or the arrows would touch.
void Wireframe::add_flow(const game::Game& game) {
    constexpr int reach = 20;  // m
    const nav::Navigation* navigation = game.level().navigation();
    if (navigation == nullptr) return;
    const crowd::WalkField& field = navigation->field;
    const glm::vec3 feet = game.player().position();
    const glm::vec3 middle{std::floor(feet.x) + 0.25f, feet.y, std::floor(feet.z) + 0.25f};
    for (int z = -reach; z <= reach; ++z) {
        for (int x = -reach; x <= reach; ++x) {
            if (x * x + z * z > reach * reach) continue;
            // The player's own storey if there is one, and otherwise the top of what stands there.
            crowd::CellId id = field.under(middle + glm::vec3(x, 2.0f, z));
            if (id == crowd::no_cell) id = field.under(middle + glm::vec3(x, reach, z));
            if (id == crowd::no_cell) continue;
            const crowd::Arrow arrow = game.horde().flow().arrows()[id];
            if (!arrow.leads()) continue;
            const auto on_the_floor = [&](glm::vec3 offset) {
                const glm::vec3 at = field.centre(field[id]) + offset;
                return glm::vec3(at.x, field.height_at(field[id], at.x, at.z) + 0.06f, at.z);
            };
            const glm::vec3 way = glm::vec3(arrow.x, 0.0f, arrow.z) * (0.3f / 127.0f);
            const glm::vec3 side = 0.4f * glm::cross(way, up);
            const Pen pen{glm::mix(colours::climbable, colours::danger, saturate(arrow.metres() / 30.0f)),
                          1.6f, 0.2f};
            for (const glm::vec3 tail : {-way, 0.3f * way + side, 0.3f * way - side})
                add(on_the_floor(tail), on_the_floor(way), pen);
        }
    }
}

void Wireframe::add_half_circle(glm::vec3 centre, glm::vec3 first, glm::vec3 second, const Pen& pen) {
    const int strokes = length_squared(first) > square(0.15f) ? 8 : 4;
    glm::vec3 from = centre + first;
    for (int stroke = 1; stroke <= strokes; ++stroke) {
        const float angle = pi * static_cast<float>(stroke) / static_cast<float>(strokes);
        const glm::vec3 to = centre + first * std::cos(angle) + second * std::sin(angle);
        add(std::exchange(from, to), to, pen);
    }
}

// Its silhouette from the eye, which reads better in a crowd than a cage would.
void Wireframe::add_outline(const Capsule& capsule, glm::vec3 eye, const Pen& pen) {
    const glm::vec3 sight = normalize_or(0.5f * (capsule.a + capsule.b) - eye, up);
    const glm::vec3 any_side = normalize_or(glm::cross(sight, up), {1.0f, 0.0f, 0.0f});
    const glm::vec3 side = normalize_or(glm::cross(sight, capsule.b - capsule.a), any_side) * capsule.radius;
    const glm::vec3 along = glm::cross(side, sight);
    add(capsule.a + side, capsule.b + side, pen);
    add(capsule.a - side, capsule.b - side, pen);
    add_half_circle(capsule.a, side, -along, pen);
    add_half_circle(capsule.b, side, along, pen);
}

void Wireframe::add_capsules(const game::Game& game, glm::vec3 eye, float lag) {
    constexpr float reach = 25.0f;  // m
    const game::Horde& horde = game.horde();
    const crowd::Agents& agents = horde.crowd().agents();
    const glm::vec3 feet = game.player().position();
    nearest_.clear();
    horde.crowd().for_each_near(feet, reach, [&](std::size_t row) {
        const std::pair body{length_squared(agents.position(row) - feet), row};
        if (nearest_.size() == most_bodies && body > nearest_.back()) return;
        nearest_.insert(std::ranges::upper_bound(nearest_, body), body);
        nearest_.resize(std::min(nearest_.size(), most_bodies));
    });
    for (const auto& [distance, row] : nearest_) {
        const game::Enemy& enemy = horde[agents.id[row]];
        const game::Species& species = horde.species(enemy.kind);
        const game::Stance stance = horde.stance(row, lag);
        const glm::vec4 colour = enemy.armoured() ? armour_violet : colours::energy;
        for (const mesh::BoneCapsule& bone : species.body.capsules) {
            if (!enemy.has(bone.limb)) continue;
            const Capsule shape = species.capsule(bone, stance);
            add_outline(shape, eye,
                        {bone.head ? colours::climbable : colour, 1.4f, 0.1f + 2.0f * shape.radius});
        }
    }

    // From inside it has no silhouette, but its lower ring can be seen by looking down.
    const Capsule player = game.player().capsule();
    const Pen pen{colours::white, 2.0f, 0.05f};
    for (const float half : {-player.radius, player.radius})
        add_half_circle(player.a, {half, 0.0f, 0.0f}, {0.0f, 0.0f, half}, pen);
    if (glm::distance(eye, closest_on_segment(eye, player.a, player.b)) > 3.0f * player.radius)
        add_outline(player, eye, pen);
}

}  // namespace swathe::ui
