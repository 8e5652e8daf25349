#include "view/ray_gun_feel.hpp"

#include "core/time.hpp"
#include "game/weapons/ray_gun.hpp"

namespace swathe::view {
namespace {

struct Exertion {
    float spread = 0.0f, power = 0.0f, tremble = 0.0f;
    float spin = 0.0f;  // degrees a second
};

// At 60 frames a second, a coil of six poles that spun much faster would seem to turn backward.
Exertion exertion_of(const game::RayGun& gun) {
    using State = game::RayGun::State;
    const float charge = gun.charge();
    switch (gun.state()) {
        case State::beaming: return {.spread = 0.3f, .power = 0.45f, .tremble = 0.7f, .spin = 700.0f};
        case State::charging:
            return {.spread = charge,
                    .power = charge,
                    .tremble = square(charge),
                    .spin = 200.0f + 1100.0f * charge};
        case State::recovering: return {.power = -0.6f};
        case State::ready: break;
    }
    return gun.ammunition().loaded > 0 ? Exertion{.spin = 35.0f} : Exertion{.spread = -0.2f, .power = -1.0f};
}

}  // namespace

void RayGunFeel::follow(const game::RayGun& gun) {
    turn_ = wrap_degrees(works(tick_seconds).turn);
    drive_.advance(tick_seconds);
    spin_.advance(tick_seconds);
    tremble_.advance(tick_seconds);
    const Exertion exertion = exertion_of(gun);
    drive_.pull_to({exertion.spread, exertion.power, 0.0f});
    spin_.pull_to({exertion.spin, 0.0f, 0.0f});
    tremble_.raise_to(exertion.tremble);
}

forge::RayGunWorks RayGunFeel::works(float since) const {
    return {.spread = drive_.after(since).x + 0.05f * tremble(since).x,
            .turn = turn_ + spin_.after(0.0f).x * since};
}

}  // namespace swathe::view
