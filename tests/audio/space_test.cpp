#include <doctest/doctest.h>

#include "audio/booth.hpp"

namespace swathe::audio {
namespace {

Recording wind_up_at(Booth& booth, glm::vec3 position) {
    return booth.solo(0.5f, {game::EnemyWoundUp{position}});
}

Recording pack_at(Booth& booth, int count, glm::vec3 centre, float speed = 7.0f) {
    booth.soundscape.reset();
    booth.horde = {};
    booth.horde.add_pack(count, centre, speed);
    return booth.record(2.0f).between(1.0f, 2.0f);
}

}  // namespace

TEST_CASE("a sound at the right is louder in the right ear, until the player turns round") {
    Booth booth(headphones_and_loudspeakers());
    CHECK(wind_up_at(booth, {3, 0, 0}).right_over_left_db() > 5.0f);
    CHECK(wind_up_at(booth, {-3, 0, 0}).right_over_left_db() < -5.0f);
    booth.listener.rotation = look_rotation(180.0f);
    CHECK(wind_up_at(booth, {3, 0, 0}).right_over_left_db() < -5.0f);
}

TEST_CASE("a far sound is quieter and duller than a near one") {
    Booth booth;
    booth.listener.position = {500, 20, 500};
    const auto miss_at = [&](float distance) {
        return booth.solo(0.5f, {game::SurfaceHit{booth.listener.apply({0, 0, -distance}), up}});
    };
    const Recording near = miss_at(5.0f);
    const Recording far = miss_at(80.0f);
    const float loss = near.rms_db() - far.rms_db();
    CHECK(loss > 15.0f);
    CHECK(near.around(6000).rms_db() - far.around(6000).rms_db() > loss + 1.0f);
}

TEST_CASE("a wind-up from behind is nearly as loud as one ahead, and sounds different") {
    Booth booth(headphones_and_loudspeakers());
    const Recording ahead = wind_up_at(booth, {0, 0, -2});
    const Recording behind = wind_up_at(booth, {0, 0, 2});
    CHECK(behind.rms_db() > ahead.rms_db() - 2.0f);
    CHECK(behind.around(6000).rms_db() < ahead.around(6000).rms_db() - 2.0f);
}

TEST_CASE("a shot echoes round the arena after the sound itself has ended, and then dies away") {
    Booth booth;
    const Recording shot = booth.solo(3.0f, {game::Shot{.ammo = 60}});
    const float direct = shot.between(0.0f, 0.1f).rms_db();
    CHECK(shot.between(0.7f, 0.8f).rms_db() > direct - 45.0f);
    CHECK(shot.between(0.7f, 0.8f).rms_db() < direct - 20.0f);
    CHECK(shot.between(2.9f, 3.0f).rms_db() < direct - 70.0f);
}

TEST_CASE("the horde is heard from its side, and grows with its number, nearness and speed") {
    Booth booth(headphones_and_loudspeakers());
    constexpr glm::vec3 right{35, 0, 0};
    const Recording pack = pack_at(booth, 1000, right);
    CHECK(pack.right_over_left_db() > 3.0f);
    CHECK(pack_at(booth, 100, right).rms_db() < pack.rms_db() - 4.0f);
    CHECK(pack_at(booth, 1000, right * 4.0f).rms_db() < pack.rms_db() - 4.0f);
    CHECK(pack_at(booth, 1000, right, 0.0f).rms_db() < pack.rms_db() - 4.0f);
}

TEST_CASE("one husk running up is heard over the wind, on its side") {
    Booth booth;
    const Recording calm = pack_at(booth, 0, {});
    const Recording husk = pack_at(booth, 1, {-5, 0, 0});
    CHECK(husk.rms_db() > calm.rms_db() + 4.0f);
    CHECK(husk.right_over_left_db() < -2.0f);
}

TEST_CASE("when the horde is gone, only the wind is left") {
    Booth booth;
    const Recording calm = booth.record(6.0f).between(5.0f, 6.0f);
    pack_at(booth, 2000, {});
    booth.horde = {};
    CHECK(booth.record(4.0f).between(3.0f, 4.0f).without(calm).rms_db() < calm.rms_db() - 20.0f);
}

}  // namespace swathe::audio
