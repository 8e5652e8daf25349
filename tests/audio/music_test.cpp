#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/conductor.hpp"

namespace swathe::audio {
namespace {

using forge::music::Sting;
using forge::music::Theme;
using Contest = Standing::Contest;

constexpr Standing at_a_peak{.wave = 5, .pace = game::Pace::peak, .stress = 0.5f};

forge::music::Direction settled(const Standing& standing, float pressure = 0.0f,
                                Backdrop backdrop = Backdrop::none) {
    Conductor conductor;
    for (int tick = 0; tick < 180; ++tick) (void)conductor.tick({}, {.standing = standing}, pressure);
    return conductor.direction(backdrop);
}

// Two seconds into a peak.
struct Concert : Booth {
    explicit Concert(const view::Volumes& volumes) {
        soundscape.set_volumes(volumes);
        standing = at_a_peak;
        record(2.0f);
    }
};

}  // namespace

TEST_CASE("the music's intensity follows the director's pace and stress, and the enemies near") {
    const auto intensity = [](game::Pace pace, float stress = 0.0f, float pressure = 0.0f) {
        return settled({.wave = 1, .pace = pace, .stress = stress}, pressure).intensity;
    };
    using enum game::Pace;
    CHECK(settled({.wave = 0, .pace = peak}).intensity == 0.0f);
    CHECK(intensity(rest) > 0.2f);
    CHECK(intensity(build_up) > intensity(rest) + 0.15f);
    CHECK(intensity(peak) > intensity(build_up) + 0.15f);
    CHECK(intensity(rest, 1.0f) > intensity(rest) + 0.2f);
    CHECK(intensity(rest, 0.0f, 50.0f) > intensity(rest) + 0.2f);
}

TEST_CASE("the music follows the horde's pressure in a swarm, and speed and progress in a race") {
    CHECK(settled({.contest = Contest::swarm}, 60.0f).intensity >
          settled({.contest = Contest::swarm}, 1.0f).intensity + 0.4f);
    const auto racing = [](float progress, float speed) {
        return settled({.contest = Contest::race, .racing = true, .progress = progress, .speed = speed})
            .intensity;
    };
    CHECK(settled({.contest = Contest::race}).intensity == 0.0f);
    CHECK(racing(0.0f, 18.0f) > racing(0.0f, 0.0f) + 0.3f);
    CHECK(racing(0.9f, 9.0f) > racing(0.0f, 9.0f) + 0.2f);
}

TEST_CASE("each place has its theme, and so have the title, the giant and each ending") {
    CHECK(settled({}).theme == Theme::arena);
    CHECK(settled({.contest = Contest::siege}).theme == Theme::siege);
    CHECK(settled({.contest = Contest::race}).theme == Theme::course);
    CHECK(settled({.giant = true}).theme == Theme::giant);
    CHECK(settled({.health = 0.0f}).theme == Theme::lament);
    CHECK(settled({.health = 0.0f}, 0.0f, Backdrop::title).theme == Theme::title);
    CHECK(settled({}, 0.0f, Backdrop::results).theme == Theme::lament);
    CHECK(settled({.finished = true}, 0.0f, Backdrop::results).theme == Theme::triumph);
    CHECK(settled({.health = 0.2f}).heartbeat);
    CHECK_FALSE(settled({.health = 0.5f}).heartbeat);
}

TEST_CASE("a cleared wave, an upgrade, a death and a finish each have a sting, once") {
    Conductor conductor;
    CHECK(conductor.tick(game::Events{game::WaveCleared{}}, {}, 0.0f) == Sting::cleared);
    CHECK(conductor.tick(game::Events{game::UpgradeTaken{}}, {}, 0.0f) == Sting::upgrade);
    CHECK(conductor.tick(game::Events{game::PlayerDied{}, game::WaveCleared{}}, {}, 0.0f) == Sting::death);
    CHECK(conductor.tick({}, {.standing = {.finished = true}}, 0.0f) == Sting::finish);
    CHECK_FALSE(conductor.tick({}, {.standing = {.finished = true}}, 0.0f));
}

TEST_CASE("the music is the same each time, has no place, and goes on muffled in a pause") {
    Concert first({.effects = 0.0f});
    Concert second({.effects = 0.0f});
    second.listener = {{40, 0, 0}, look_rotation(90.0f)};
    const Recording open = first.record(1.0f);
    CHECK(open.rms_db() > -32.0f);
    CHECK(second.record(1.0f) == open);

    first.soundscape.set_backdrop(Backdrop::paused);
    const Recording paused = first.record(1.5f).between(0.5f, 1.5f);
    CHECK(paused.rms_db() > open.rms_db() - 6.0f);
    CHECK(paused.around(5000, 8).rms_db() < open.around(5000, 8).rms_db() - 9.0f);
}

TEST_CASE("the music ducks under the gun, which stands 6 dB above it and the horde together") {
    const Listening listening = headphones_and_loudspeakers();
    const auto record = [listening](float music, int husks, const Booth::Script& script) {
        Concert concert({.music = music, .listening = listening});
        concert.horde.add_pack(husks, {});
        return concert.record(2.0f, script).between(0.5f, 2.0f);
    };
    const auto hold_fire = [](int, game::Events&) {};
    const float usual = view::Volumes{}.music;
    const Recording gun = record(0.0f, 0, hold_trigger);
    const float alone = record(usual, 0, hold_fire).rms_db();
    const float ducked = record(usual, 0, hold_trigger).without(gun).rms_db();
    const float horde = record(0.0f, 10'000, hold_fire).rms_db();
    const float both = 10.0f * std::log10(std::pow(10.0f, 0.1f * ducked) + std::pow(10.0f, 0.1f * horde));
    MESSAGE("RMS dB: music ", alone, ", under the gun ", ducked, ", with the horde ", both, ", gun ",
            gun.rms_db());
    CHECK(ducked < alone - 3.0f);
    CHECK(ducked > alone - 7.0f);
    CHECK(gun.rms_db() > both + 6.0f);
}

}  // namespace swathe::audio
