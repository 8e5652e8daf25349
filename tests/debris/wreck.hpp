#pragma once

#include "core/time.hpp"
#include "debris/debris.hpp"
#include "game/enemies/enemy.hpp"
#include "level/level.hpp"
#include "mesh/skinning.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

inline std::shared_ptr<const level::Stage> stage_of(const Shapes& shapes) {
    return std::make_shared<level::Stage>(
        level::Stage{.name = "test", .solids = {.plain = shapes.triangles}});
}

// A remnant's mesh as it is drawn.
inline mesh::Mesh drawn(const debris::Remnant& remnant, bool last_tick = false) {
    mesh::Mesh mesh = *remnant.mesh;
    for (mesh::Vertex& vertex : mesh.vertices) vertex.position *= remnant.scale;
    return mesh::skinned(std::move(mesh), last_tick ? remnant.last_pose : remnant.pose);
}

inline Bounds bounds_of(const mesh::Mesh& mesh) {
    Bounds bounds;
    for (const mesh::Vertex& vertex : mesh.vertices) bounds.add(vertex.position);
    return bounds;
}

// Debris with no game: the test makes up the events.
struct Wreck {
    crowd::Workers workers{1};
    level::Level level;
    const game::Species& species;
    debris::Debris debris;
    glm::vec3 eye{0.0f, 1.7f, 3.0f};
    std::size_t cuts = 0;

    explicit Wreck(const Shapes& shapes = Shapes().floor(20.0f), const game::Roster& roster = {})
        : level(stage_of(shapes), workers),
          species(roster[game::EnemyKind::husk]),
          debris(roster, 1, workers) {}
    explicit Wreck(level::Blocks blocks)
        : level(std::move(blocks), workers), species(game::husks()), debris(species, 1, workers) {}

    void tick(const game::Events& events = {}, float seconds = tick_seconds) {
        level.step(seconds, workers);
        debris.step(events, level, eye, seconds);
        cuts += debris.fresh_cuts().size();
    }
    void run(float seconds) {
        for (long i = 0; i < std::lround(seconds * ticks_per_second); ++i) tick();
    }

    [[nodiscard]] game::Stance running(glm::vec3 at, float seconds = 0.0f,
                                       game::EnemyKind kind = game::EnemyKind::husk) const {
        return {.position = at,
                .frame = debris.roster()[kind].poses.frame_at(static_cast<std::size_t>(mesh::Motion::run),
                                                              seconds),
                .kind = kind};
    }
    // A level cut through the waist, from left to right.
    [[nodiscard]] static game::EnemySliced halved(std::uint32_t id, const game::Stance& stance,
                                                  float height = 1.0f) {
        return {id, stance, {0, 0, 0}, {stance.position + up * height, up}, 4.0f, {1, 0, 0}, true};
    }
    // A cut square across the middle of a limb's first bone.
    [[nodiscard]] game::EnemySliced maimed(std::uint32_t id, const game::Stance& stance,
                                           mesh::Limb limb) const {
        const game::Species& own = debris.roster()[stance.kind];
        const Capsule bone =
            own.capsule(*std::ranges::find(own.body.capsules, limb, &mesh::BoneCapsule::limb), stance);
        const Plane plane{glm::mix(bone.a, bone.b, 0.6f), glm::normalize(bone.b - bone.a)};
        return {id, stance, {0, 0, 0}, plane, bone.radius, {1, 0, 0}, false};
    }
    [[nodiscard]] static game::EnemyKilled shot(std::uint32_t id, glm::vec3 at) {
        return {at, {0, 0, 1}, {}, {0, 0, -1}, 1.0f, 0.0f, true, id};
    }
    [[nodiscard]] game::Events crowd_halved(std::uint32_t count, float spacing = 1.0f) const {
        game::Events events;
        for (std::uint32_t id = 0; id < count; ++id) {
            const glm::vec3 at = glm::vec3(id % 10, 0, id / 10) * -spacing;
            events.emplace_back(halved(id, running(at, 0.037f * static_cast<float>(id))));
        }
        return events;
    }

    // Largest first.
    [[nodiscard]] std::vector<const debris::Remnant*> loose(std::size_t least_vertices = 0) const {
        std::vector<const debris::Remnant*> found;
        for (const debris::Remnant& remnant : debris.remnants()) {
            if (remnant.mesh != nullptr && !remnant.wearer && remnant.mesh->vertices.size() >= least_vertices)
                found.push_back(&remnant);
        }
        std::ranges::stable_sort(found, std::greater(),
                                 [](const auto* remnant) { return remnant->mesh->vertices.size(); });
        return found;
    }
    [[nodiscard]] bool is_cap(const mesh::Vertex& vertex) const {
        return vertex.material == species.body.model.materials.size();
    }
};

}  // namespace swathe::test
