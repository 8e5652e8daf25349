#pragma once

#include "core/ring_pool.hpp"
#include "game/events.hpp"
#include "view/camera.hpp"

namespace swathe::view {

// The ray gun's beam, in one frame.
struct Beam {
    glm::vec3 from{0.0f}, to{0.0f};
    std::optional<glm::vec3> normal;  // of the surface at its end, unless it runs out in the air
    float age = 0.0f;                 // s of the player's time
};

// It follows the lens and not the tick's aim, so its end stays under the crosshair however fast the mouse
// moves. `muzzle` is in the eye's space, and `lag` is the share of the last tick to look back by.
[[nodiscard]] std::optional<Beam> beam_of(const game::Game& game, const Lens& lens, glm::vec3 muzzle,
                                          float lag);

// The same from a tracked hand, whose muzzle is `barrel` metres ahead of it.
[[nodiscard]] std::optional<Beam> beam_of(const game::Game& game, const Transform& hand, float barrel,
                                          float lag);

// A bolt from the muzzle, and the sphere that it bursts into.
struct Blast {
    static constexpr float bolt_seconds = 0.16f, seconds = 0.85f;

    glm::vec3 muzzle{0.0f}, centre{0.0f};
    float full_radius = 0.0f;  // m
    float born = 0.0f;         // s

    // From 0 to 1 while it can be seen.
    [[nodiscard]] float progress(float time) const { return (time - born) / seconds; }
    [[nodiscard]] float radius(float time) const;
    // Turns x and y onto the plane through its centre that faces a viewer, and z toward them.
    [[nodiscard]] glm::mat3 facing(glm::vec3 viewer) const;
};

class Blasts {
public:
    // `now` is when the tick began, and `muzzle` is where the barrel's end appears to be.
    void show(std::span<const game::Event> events, glm::vec3 muzzle, float now);
    // The latest few, of which some may be over.
    [[nodiscard]] std::span<const Blast> latest() const { return blasts_.items(); }

private:
    RingPool<Blast> blasts_{4};
};

}  // namespace swathe::view
