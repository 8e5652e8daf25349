#include <doctest/doctest.h>

#include "audio/booth.hpp"

namespace swathe::audio {
namespace {

constexpr glm::vec3 on_the_right{0.45f, -0.3f, -0.3f}, on_the_left{-0.45f, -0.3f, -0.3f};

}  // namespace

TEST_CASE("in VR a gun is heard from its hand, about as loud as on a screen, wherever the player is") {
    const game::Events shot{game::Shot{.ammo = 50}};
    Booth booth;
    booth.listener = {{40.0f, 2.0f, 7.0f}, look_rotation(120.0f)};
    const Recording flat = booth.solo(0.2f, shot);
    booth.hands = Hands{on_the_right, on_the_left};
    const Recording left = booth.solo(0.2f, shot);
    booth.hands = Hands{on_the_left, on_the_right};
    const Recording right = booth.solo(0.2f, shot);
    MESSAGE("dB: flat ", flat.rms_db(), ", in the hand ", left.rms_db(), "; lean ",
            right.right_over_left_db());
    CHECK(left.right_over_left_db() < -3.0f);
    CHECK(right.right_over_left_db() > 3.0f);
    CHECK(std::abs(left.rms_db() - flat.rms_db()) < 3.0f);
    booth.hands.reset();
    CHECK(std::abs(booth.solo(0.2f, shot).right_over_left_db() - flat.right_over_left_db()) < 0.1f);
}

TEST_CASE("a stroke is louder the faster it is, and comes from the blade's side") {
    const auto stroke = [](float speed) {
        Booth booth;
        booth.hands = Hands{on_the_right, on_the_left, speed};
        return booth.record(0.3f).between(0.1f, 0.3f);
    };
    const Recording fast = stroke(22.0f);
    const Recording slow = stroke(6.0f);
    CHECK(fast.rms_db() > slow.rms_db() + 8.0f);
    CHECK(slow.rms_db() > stroke(0.0f).rms_db() + 4.0f);
    CHECK(fast.right_over_left_db() > 3.0f);
}

TEST_CASE("a parry, a scrape and a hand's hold are each heard from their own side") {
    Booth booth;
    booth.hands = Hands{on_the_right, on_the_left};
    for (const game::Event& event :
         game::Events{game::Parried{on_the_right, game::EnemyKind::husk},
                      game::BladeScraped{on_the_right, up, {9.0f, 0.0f, 0.0f}, false},
                      game::HoldChanged{on_the_right, true, true}}) {
        CAPTURE(event.index());
        const Recording sound = booth.solo(0.1f, {event});
        CHECK(sound.rms_db() > -50.0f);
        CHECK(sound.right_over_left_db() > 2.0f);
    }
}

TEST_CASE("sound follows a head that turns or rolls between ticks") {
    const auto heard = [](glm::vec3 place, glm::quat turn) {
        Booth booth;
        booth.soundscape.hear(game::Events{game::Parried{place, game::EnemyKind::husk}}, booth.scene());
        booth.soundscape.turn_head({{}, turn});
        Recording sound;
        for (int tick = 0; tick < 6; ++tick) booth.soundscape.render_tick(sound.stereo);
        return sound.right_over_left_db();
    };
    CHECK(heard({0.0f, 0.0f, -2.0f}, look_rotation(90.0f)) > 5.0f);
    CHECK(heard(2.0f * up, look_rotation(0.0f, 0.0f, -80.0f)) < -5.0f);
}

}  // namespace swathe::audio
