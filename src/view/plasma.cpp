#include "view/plasma.hpp"

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::view {

std::optional<Beam> beam_of(const game::Game& game, const Lens& lens, glm::vec3 muzzle, float lag) {
    const game::RayGun& gun = game.arsenal().ray_gun();
    if (gun.state() != game::RayGun::State::beaming || game.over()) return std::nullopt;
    const Ray ray{lens.eye.position, lens.eye.forward(), game.tuning().raygun.range};
    const std::optional<physics::RayHit> hit = game.level().world().cast(ray);
    const float length = hit ? hit->distance : ray.length;
    // A wall may be nearer than the muzzle. Sliding the start toward the eye leaves it where it appears.
    const float nearer = std::min(0.5f * length / std::max(-muzzle.z, 0.01f), 1.0f);
    return Beam{lens.eye.apply(muzzle * nearer), ray.at(length),
                hit ? std::optional(hit->normal) : std::nullopt,
                gun.seconds_in_state() + (1.0f - lag) * tick_seconds};
}

std::optional<Beam> beam_of(const game::Game& game, const Transform& hand, float barrel, float lag) {
    std::optional<Beam> beam = beam_of(game, Lens{.eye = hand}, glm::vec3(0.0f), lag);
    if (beam) beam->from += hand.forward() * std::min(barrel, 0.9f * glm::distance(beam->from, beam->to));
    return beam;
}

// Its victims die at once, so it covers most of the way in the first fifth of its life.
float Blast::radius(float time) const {
    const float left = 1.0f - saturate(progress(time));
    return full_radius * (1.0f - left * square(square(left)));
}

// The plane starts square to the shot, and tilts from there by the shortest way. One that was kept upright
// would spin as the viewer passed over it.
glm::mat3 Blast::facing(glm::vec3 viewer) const {
    const glm::vec3 fired_from = normalize_or(muzzle - centre, up);
    const glm::quat at_birth = look_rotation(yaw_of(-fired_from), pitch_of(-fired_from));
    return glm::mat3_cast(glm::quat(fired_from, normalize_or(viewer - centre, fired_from)) * at_birth);
}

void Blasts::show(std::span<const game::Event> events, glm::vec3 muzzle, float now) {
    for (const game::Event& event : events) {
        if (const auto* blast = std::get_if<game::Blasted>(&event))
            blasts_.add({muzzle, blast->centre, blast->radius, now});
    }
}

}  // namespace swathe::view
