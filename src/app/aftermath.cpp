#include "app/aftermath.hpp"

namespace swathe::app {
namespace {

constexpr float earth_shaking = 700.0f;  // kg
constexpr float drip_seconds = 1.6f;     // for which a cut face runs
// Vertices are tried at random, and those on a fresh face drip. So a large face drips more than a small one.
constexpr float drip_tries_a_second = 0.12f;  // for each vertex
constexpr std::size_t most_tried_vertices = 4000;

template <class Place>
glm::vec3 skinned_by(const mesh::Vertex& vertex, Place place) {
    glm::vec3 position{0.0f};
    for (int i = 0; i < 4; ++i) position += place(vertex.joints[i]) * vertex.weights[i];
    return position;
}

}  // namespace

void Aftermath::show(const game::Game& game, const debris::Debris& debris, view::Effects& effects,
                     view::Camera& camera) {
    for (const game::Event& event : game.events()) {
        // A tracked blade tells for itself where it scrapes.
        const auto* swept = std::get_if<game::BladeSwept>(&event);
        if (swept != nullptr && !game.setup().vr) effects.show_scoring(swept->sweep, game.level().world());
    }
    for (const debris::FreshCut& cut : debris.fresh_cuts()) {
        if (!cut.of_the_living) effects.show_cut({cut.position, cut.normal}, cut.blow, cut.radius);
    }
    for (const debris::Impact& impact : debris.impacts()) {
        effects.show_impact(impact.position, impact.normal, impact.speed);
        if (impact.mass < earth_shaking) continue;
        const float size = std::min(std::cbrt(impact.mass / earth_shaking), 3.0f);  // m
        effects.show_thud(impact.position, size);
        camera.shock(impact.position, 5.0f * size, saturate(impact.speed / 12.0f));
    }
    if (!debris.fresh_cuts().empty()) dry_at_ = debris.clock() + drip_seconds;
    if (debris.clock() >= dry_at_) return;
    for (const debris::Remnant& remnant : debris.remnants()) {
        if (remnant.mesh != nullptr && !remnant.whole) drip(game, debris, remnant, effects);
    }
}

void Aftermath::drip(const game::Game& game, const debris::Debris& debris, const debris::Remnant& remnant,
                     view::Effects& effects) {
    const game::Horde& horde = game.horde();
    const game::Species& species = horde.species(remnant.kind);
    const std::vector<mesh::Vertex>& vertices = remnant.mesh->vertices;
    const auto size = static_cast<float>(std::min(vertices.size(), most_tried_vertices));
    const int tries = static_cast<int>(drip_tries_a_second * size * game.last_step() + random_.unit());
    for (int attempt = 0; attempt < tries && !vertices.empty(); ++attempt) {
        const mesh::Vertex& vertex = vertices[random_.below(vertices.size())];
        const float warmth = 1.0f - (debris.clock() - vertex.second_uv.x) / drip_seconds;
        if (vertex.material < species.body.model.materials.size() || !random_.chance(warmth)) continue;
        if (remnant.wearer) {
            const game::Stance stance = horde.stance(horde.crowd().row_of(*remnant.wearer));
            const std::span<const Transform> pose = species.poses.pose(stance.frame);
            const glm::vec3 posed =
                skinned_by(vertex, [&](int joint) { return pose[joint].apply(vertex.position); });
            effects.show_drip(stance.place(posed), {}, warmth);
            continue;
        }
        const auto place_in = [&](std::span<const Transform> pose) {
            return skinned_by(vertex,
                              [&](int joint) { return pose[joint].apply(vertex.position * remnant.scale); });
        };
        // It is born as the tick begins, and is left behind by the piece.
        const glm::vec3 before = place_in(remnant.last_pose);
        effects.show_drip(before, (place_in(remnant.pose) - before) * (0.5f / game.last_step()), warmth);
    }
}

}  // namespace swathe::app
