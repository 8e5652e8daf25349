#include "audio/blade_cues.hpp"

#include <utility>

#include "physics/world.hpp"

namespace swathe::audio {
namespace {

constexpr int great_cut_bodies = 4;
constexpr float loudest_shear_bodies = 10.0f;
constexpr int shear_ticks_a_body = 5;
constexpr float shear_follow_rate = 0.4f;

}  // namespace

void BladeCues::swing(const game::BladeSwung& event, CueSheet& sheet) {
    cuts_ = 0;
    in_a_lane_ = met_a_wall_ = false;
    ++swings_;
    // A rising stroke is lighter than a falling one.
    sheet.play({.sound = Sound::blade_swing, .pitch = 1.0f + 0.1f * std::sin(radians(event.angle))});
}

void BladeCues::sweep(const game::Sweep& sweep, const physics::World* world, CueSheet& sheet) {
    if (sweep.lane_start && !std::exchange(in_a_lane_, true)) sheet.play({Sound::dash_slash});
    if (sweep.lane_start || met_a_wall_ || world == nullptr) return;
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

void BladeCues::tick(CueSheet& sheet) {
    if (focused_) sheet.sustain({Sound::focus});
    if (shear_ticks_ == 0) return;
    --shear_ticks_;
    const float weight = saturate(static_cast<float>(cuts_) / loudest_shear_bodies);
    const auto voices = static_cast<std::size_t>(mix_of(Sound::shear).voices);
    sheet.sustain({.sound = Sound::shear, .gain = 0.6f + 0.4f * weight, .pitch = 1.1f - 0.3f * weight},
                  swings_ % voices, shear_follow_rate);
}

}  // namespace swathe::audio
