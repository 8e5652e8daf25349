#include "audio/blade_cues.hpp"

#include <utility>

#include "physics/world.hpp"

namespace swathe::audio {
namespace {

constexpr int great_cut_bodies = 4;
constexpr float loudest_shear_bodies = 10.0f;
constexpr int shear_ticks_a_body = 5;
constexpr float shear_follow_rate = 0.4f;
constexpr float hand_follow_rate = 0.5f;
constexpr float fastest_rush_speed = 25.0f;  // m/s
constexpr float hardest_scrape_speed = 12.0f;

}  // namespace

void BladeCues::swing(const game::BladeSwung& event, const Scene& scene, CueSheet& sheet) {
    cuts_ = 0;
    in_a_lane_ = met_a_wall_ = false;
    ++swings_;
    if (scene.hands) return;  // the rush follows the hand instead
    // A rising stroke is lighter than a falling one.
    sheet.play({.sound = Sound::blade_swing, .pitch = 1.0f + 0.1f * std::sin(radians(event.angle))});
}

void BladeCues::sweep(const game::Sweep& sweep, const physics::World* world, CueSheet& sheet) {
    if (sweep.lane_start && !std::exchange(in_a_lane_, true)) sheet.play({Sound::dash_slash});
    if (sweep.lane_start || sweep.last_hilt || met_a_wall_ || world == nullptr) return;
    const std::optional<physics::RayHit> wall = world->cast({sweep.plane.point, sweep.to, sweep.reach});
    if (!wall) return;
    met_a_wall_ = true;
    // A floor is grazed by every low stroke, and should not clang as a wall does.
    sheet.play({Sound::blade_wall, wall->point, 1.0f - 0.55f * saturate(wall->normal.y)});
}

void BladeCues::cut(glm::vec3 position, bool fatal, CueSheet& sheet) {
    sheet.play({Sound::sizzle, position});
    if (++cuts_ > 1) {
        shear_ticks_ = shear_ticks_a_body;
        if (cuts_ == great_cut_bodies) sheet.play({Sound::great_cut});
        return;
    }
    // A limb is thinner than a trunk, and slow time draws either out.
    sheet.play({.sound = Sound::cut,
                .gain = fatal ? 1.0f : 0.65f,
                .pitch = (fatal ? 1.0f : 1.2f) * (focused_ ? 0.75f : 1.0f)});
}

void BladeCues::focus(bool focused, CueSheet& sheet) {
    focused_ = focused;
    sheet.play({focused ? Sound::focus_in : Sound::focus_out});
}

void BladeCues::scrape(const game::BladeScraped& event, CueSheet& sheet) {
    const float force = std::sqrt(saturate(glm::length(event.velocity) / hardest_scrape_speed));
    if (event.struck) sheet.play({Sound::blade_wall, event.position, force});
    sheet.sustain({Sound::scrape, event.position, force, 0.75f + 0.45f * force}, 0, hand_follow_rate);
}

void BladeCues::tick(const Scene& scene, CueSheet& sheet) {
    if (scene.hands) {
        // At rest, only the edge hums.
        const float haste = saturate(scene.hands->blade_speed / fastest_rush_speed);
        sheet.sustain(
            {.sound = Sound::blade_rush, .gain = 0.03f + 0.97f * haste, .pitch = 0.6f + 0.9f * haste}, 0,
            hand_follow_rate);
    }
    if (focused_) sheet.sustain({Sound::focus});
    if (shear_ticks_ == 0) return;
    --shear_ticks_;
    const float weight = saturate(static_cast<float>(cuts_) / loudest_shear_bodies);
    sheet.sustain_in_turn(
        {.sound = Sound::shear, .gain = 0.6f + 0.4f * weight, .pitch = 1.1f - 0.3f * weight}, swings_,
        shear_follow_rate);
}

}  // namespace swathe::audio
