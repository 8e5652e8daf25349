#include "render/prop_looks.hpp"

#include <doctest/doctest.h>

#include <utility>

#include "core/time.hpp"
#include "support/near.hpp"

using namespace swathe;
using test::Near;

namespace {

render::PropLook waiting_at(float age) {
    return render::look_of(game::Pickup{.age = age, .life = 25.0f}, 3, 0.0f, tick_seconds);
}

int blinks_between(int first_second, int last_second) {
    int blinks = 0;
    bool dark = false;
    for (int tick = first_second * ticks_per_second; tick < last_second * ticks_per_second; ++tick) {
        const bool was_dark =
            std::exchange(dark, waiting_at(static_cast<float>(tick) * tick_seconds).lamps < 0.3f);
        blinks += dark && !was_dark ? 1 : 0;
    }
    return blinks;
}

}  // namespace

TEST_CASE("a pickup pops out of nothing, hovers, blinks in its last four seconds, and dwindles away") {
    CHECK(waiting_at(0.0f).scale == 0.0f);
    CHECK(waiting_at(0.2f).scale > 1.1f);
    CHECK(waiting_at(0.25f).pose.position.y > 0.7f);
    CHECK(waiting_at(5.0f).scale == 1.0f);
    CHECK(waiting_at(5.0f).pose.position.y == Near{0.12f, 0.09f});
    CHECK(blinks_between(0, 21) == 0);
    CHECK(blinks_between(21, 25) == 10);
    CHECK(waiting_at(24.99f).scale < 0.01f);
}

TEST_CASE("a flying pickup is drawn between its ticks, stretched along its way, and does not fade") {
    const game::Pickup pickup{.position = {1, 0, 0}, .age = 24.9f, .life = 25.0f, .speed = 20.0f};
    const render::PropLook look = render::look_of(pickup, 0, 0.25f, tick_seconds);
    CHECK(look.pose.position.x == 0.75f);
    CHECK(look.stretch == glm::vec3(1, 0, 0));
    CHECK(look.scale == 1.0f);
    CHECK(look.lamps > 1.0f);
}
