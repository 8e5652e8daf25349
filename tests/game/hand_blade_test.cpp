#include "game/salle.hpp"
#include "support/property.hpp"

namespace swathe::test {
namespace {

using game::BladeSwung;
using game::EnemyKilled;
using game::EnemySliced;

constexpr float sparring_distance = 1.6f;  // m
const Transform pointing_ahead{{0.0f, 1.15f, -0.5f}};

// With one husk straight ahead, within the blade's reach.
struct Sparring : Salle {
    explicit Sparring(Shapes shapes = {}) : Salle(std::move(shapes)) { put(0.0f, -sparring_distance); }

    [[nodiscard]] float error_from(glm::vec3 normal) const {
        REQUIRE(count<EnemySliced>() > 0);
        return degrees_apart(all<EnemySliced>().front().plane.normal, normal);
    }
};

// The middle of a standing husk's thickest bone.
glm::vec3 heart_of(const Salle& salle, game::EnemyId id) {
    const auto& bones = game::husks().body.capsules;
    const auto thickest =
        std::ranges::max_element(bones, {}, [](const auto& bone) { return bone.shape.radius; });
    const Capsule shape =
        game::husks().capsule(*thickest, salle.horde.stance(salle.horde.crowd().row_of(id)));
    return 0.5f * (shape.a + shape.b);
}

}  // namespace

TEST_CASE("a stroke of either hand cuts on its own plane, at any slant, from the shoulder or the wrist") {
    Salle salle;
    float worst = 0.0f;
    for (const bool left_handed : {false, true}) {
        for (const float roll : {0.0f, 35.0f, -45.0f, -90.0f, 180.0f}) {
            for (const Arc arc : {Arc{roll}, Arc{roll, 130.0f, 0.0f, pointing_ahead.position}}) {
                CAPTURE(roll);
                CAPTURE(arc.arm);
                salle.entries.clear();
                salle.wearer.left_handed = left_handed;
                salle.put(0.0f, -sparring_distance);
                salle.swing(arc);
                REQUIRE(salle.count<EnemyKilled>() == 1);
                REQUIRE(salle.count<BladeSwung>() == 1);
                CHECK(std::abs(wrap_degrees(salle.all<BladeSwung>().front().angle - roll)) < 1.0f);
                const Plane cut = salle.all<EnemySliced>().back().plane;
                worst = std::max(worst, degrees_apart(cut.normal, arc.normal()));
                CHECK(std::abs(cut.height_of(arc.pivot)) < 0.02f);
            }
        }
    }
    MESSAGE("the worst cut is ", worst, " degrees off its stroke");
    CHECK(worst < 1.0f);
}

TEST_CASE("a blade that is carried sideways cuts, and a thrust cuts on the blade's flat") {
    Sparring sparring;
    SUBCASE("sideways") {
        const glm::vec3 way{0.8f, -0.6f, 0.0f};
        sparring.swing([&](float share) { return Transform{pointing_ahead.position + way * (share - 0.5f)}; },
                       10);
        CHECK(sparring.error_from({0.6f, 0.8f, 0.0f}) < 1.0f);
    }
    SUBCASE("thrust") {
        const glm::quat rolled = look_rotation(0.0f, 0.0f, 60.0f);
        sparring.swing([&](float share) { return Transform{{0.0f, 1.15f, 0.05f - 0.55f * share}, rolled}; },
                       12);
        CHECK(sparring.error_from(rolled * glm::vec3(1.0f, 0.0f, 0.0f)) < 1.0f);
    }
    CHECK(sparring.count<EnemyKilled>() == 1);
}

TEST_CASE("a blade that turns inside a body cuts on the plane by which it entered") {
    Sparring sparring;
    const auto level_then_down = [](float share) {
        return share <= 0.5f ? Arc{}(share) : Arc{-90.0f}(share);
    };
    sparring.swing(level_then_down, 20);
    for (const EnemySliced& slice : sparring.all<EnemySliced>())
        CHECK(degrees_apart(slice.plane.normal, up) < 1.0f);
    CHECK(sparring.count<EnemyKilled>() == 1);
}

TEST_CASE("a stroke cuts as well when frames are slow, and its poses are blended or repeated") {
    Sparring sparring;
    const Arc arc{30.0f};
    SUBCASE("blended") {
        sparring.swing([&](float share) { return mix(arc(0.0f), arc(1.0f), share); }, 6);
    }
    SUBCASE("repeated") {
        sparring.swing([&](float share) { return arc(std::floor(5.0f * share) / 5.0f); }, 15);
    }
    CHECK(sparring.error_from(arc.normal()) < 1.0f);
    CHECK(sparring.count<BladeSwung>() == 1);
}

TEST_CASE("no stroke through a body skips it, however fast, and none out of reach cuts it") {
    Salle salle;
    check_property(300, [&] {
        Random random(any_seed(), "stroke");
        const glm::vec3 place = look_direction(random.between(0.0f, 360.0f)) * random.between(1.2f, 1.9f);
        salle.entries.clear();
        salle.put(place.x, place.z);
        const game::EnemyId id = salle.horde.crowd().agents().id[salle.horde.crowd().agents().count - 1];
        const glm::vec3 heart = heart_of(salle, id);

        // It passes through the heart somewhere between a tenth and nine tenths of its way.
        const int ticks = 1 + static_cast<int>(random.below(random.chance(0.5f) ? 3 : 24));
        const Arc arc{
            random.between(0.0f, 360.0f), random.between(120.0f, 170.0f), random.between(0.0f, 0.5f), {}};
        const float lead = random.between(-0.4f, 0.4f);
        const glm::vec3 shoulder = up * 1.3f + normalize_or(place, up) * (0.5f - arc.arm);
        const Transform facing{shoulder, look_rotation(yaw_of(heart - shoulder), pitch_of(heart - shoulder))};
        const auto path = [&](float share) { return facing * arc(share + lead); };

        salle.tuning.vr.blade_length = 0.3f;
        if (glm::length(place) > 1.85f) salle.swing(path, ticks);
        RC_ASSERT(salle.count<EnemyKilled>() == 0U);
        salle.tuning.vr.blade_length = game::default_tuning().vr.blade_length;
        salle.swing(path, ticks);
        RC_ASSERT(salle.count<EnemyKilled>() == 1U);
        RC_ASSERT(degrees_apart(salle.all<EnemySliced>().back().plane.normal,
                                facing.rotation * arc.normal()) < 1.0f);
    });
}

TEST_CASE("a body that goes right through the blade between two ticks is cut") {
    Salle salle;
    salle.frozen = false;
    salle.tuning.leaper.arc = 0.0f;
    salle.put(0.0f, -7.5f, game::EnemyKind::leaper);
    salle.wait_for<game::EnemyLeapt>();
    const glm::vec3 before = salle.horde.middle_of(0);
    const float half_its_leap = 0.5f * salle.horde.species(game::EnemyKind::leaper).body.strike_seconds;
    salle.horde.step(salle.level, salle.player, half_its_leap, salle.workers, salle.events);
    REQUIRE(glm::distance(before, salle.horde.middle_of(0)) > 3.0f);

    const Transform across{0.5f * (before + salle.horde.middle_of(0)) + glm::vec3(0.8f, 0.0f, 0.0f),
                           look_rotation(90.0f)};
    const Transform lower{across.position - up * 0.1f, across.rotation};
    salle.horde.cut(game::Slash{across, lower, 1.6f, 1}, salle.level.world(), salle.events);
    salle.tick();
    CHECK(salle.count<EnemySliced>() > 0);
}

TEST_CASE("a slow touch does nothing, and nor does waggling, however fast") {
    Sparring sparring;
    sparring.swing(Arc{}, 120);
    for (const float hertz : {3.0f, 7.0f, 15.0f, 29.0f}) {
        const auto shake = [&](float share) { return std::sin(2.0f * pi * hertz * share); };
        const auto stir = [&](float share) { return std::cos(2.0f * pi * hertz * share); };
        sparring.swing(
            [&](float t) { return Transform{pointing_ahead.position, look_rotation(50.0f * shake(t))}; }, 60);
        sparring.swing(
            [&](float t) {
                return Transform{pointing_ahead.apply({-0.08f * shake(t), 0.0f, 0.0f}),
                                 look_rotation(25.0f * shake(t))};
            },
            60);
        sparring.swing([&](float t) { return Transform{pointing_ahead.position + up * (0.12f * shake(t))}; },
                       60);
        sparring.swing(
            [&](float t) {
                return Transform{pointing_ahead.position, look_rotation(25.0f * shake(t), 25.0f * stir(t))};
            },
            60);
    }
    CHECK(sparring.count<BladeSwung>() == 0);
    CHECK(sparring.count<EnemySliced>() == 0);
    sparring.swing(Arc{});
    CHECK(sparring.count<EnemyKilled>() == 1);
}

TEST_CASE("swinging to and fro or in circles makes one stroke after another") {
    Salle salle;
    SUBCASE("to and fro") {
        salle.swing([](float share) { return Arc{}(0.5f - 0.5f * std::cos(6.0f * pi * share)); }, 120);
    }
    SUBCASE("in circles") {
        salle.swing(Arc{0.0f, 3.0f * 360.0f}, 120);
    }
    CHECK(salle.count<BladeSwung>() == 6);
}

TEST_CASE("a stroke takes a limb only once, and the next takes another") {
    Sparring sparring;
    const Arc at_the_shins{0.0f, 140.0f, 0.5f, up * 0.25f};
    sparring.swing(at_the_shins, 30);
    CHECK(sparring.count<game::EnemyHit>() == 1);
    CHECK(sparring.count<EnemyKilled>() == 0);
    sparring.swing(Arc{});
    CHECK(sparring.count<EnemyKilled>() == 1);
}

TEST_CASE("a blade that is only carried through a body does not cut it") {
    Sparring sparring;
    const Arc arc;
    sparring.hold(arc(0.0f));
    SUBCASE("by running") {
        sparring.hold(pointing_ahead);
        sparring.command.move = {0.0f, 1.0f};
        sparring.tick(40);
        CHECK(sparring.player.position().z < -4.0f);
    }
    SUBCASE("by snap turns") {
        for (int turn = 0; turn < 8; ++turn) {
            sparring.command.yaw -= 45.0f;
            sparring.tick();
        }
    }
    SUBCASE("by tracking that slips") {
        sparring.wearer = sparring.wearer.placed_in({{}, look_rotation(-80.0f)});
        sparring.tick(5);
    }
    SUBCASE("during a pause") {
        sparring.wearer.blade.pose = arc(0.8f);
        sparring.wearer.resumed = true;
        sparring.tick();
        sparring.wearer.resumed = false;
        sparring.tick(5);
    }
    SUBCASE("while it is lost, or as it is found") {
        sparring.wearer.blade.tracked = false;
        sparring.move(arc, 10);
        sparring.wearer.blade = {arc(0.0f)};
        sparring.tick(5);
    }
    CHECK(sparring.count<BladeSwung>() == 0);
    CHECK(sparring.count<EnemySliced>() == 0);
}

TEST_CASE("a spin of the whole body, with the eyes on the blade, cuts") {
    Sparring sparring;
    sparring.hold(Arc{}(0.0f));
    for (int tick = 0; tick < 15; ++tick) {
        sparring.wearer = sparring.wearer.placed_in({{}, look_rotation(-9.0f)});
        sparring.tick();
    }
    CHECK(sparring.count<EnemyKilled>() == 1);
}

TEST_CASE("a snap turn in the middle of a stroke cuts nothing that it jumps over") {
    Salle salle;
    salle.put(1.3f, -1.3f);
    salle.swing([](float share) { return Arc{}(0.3f * share); }, 6);
    salle.command.yaw = -120.0f;
    salle.move([](float share) { return Arc{}(0.3f + 0.3f * share); }, 6);
    CHECK(salle.count<BladeSwung>() == 1);
    CHECK(salle.count<EnemySliced>() == 0);
}

TEST_CASE("a wall stops the blade and sparks, and stops both hands that are pushed through it") {
    Salle salle(Shapes().box({-5.0f, 0.0f, -0.7f}, {5.0f, 3.0f, -0.6f}));
    salle.put(0.0f, -1.9f);
    salle.swing(Arc{0.0f, 160.0f});
    const auto scrapes = salle.all<game::BladeScraped>();
    REQUIRE(scrapes.size() > 5);
    CHECK(std::ranges::count_if(scrapes, &game::BladeScraped::struck) == 1);
    CHECK(scrapes.back().position.z == doctest::Approx(-0.6f));
    CHECK(scrapes.back().velocity.x > 1.0f);

    salle.entries.clear();
    salle.wearer.gun.pose.position = {0.0f, 1.15f, -0.9f};
    salle.command.held.set(game::Control::fire);
    salle.swing(Arc{0.0f, 140.0f, 0.0f, salle.wearer.gun.pose.position});
    CHECK(salle.count<game::Shot>() == 0);
    CHECK(salle.count<game::BladeScraped>() == 0);
    CHECK(salle.horde.size() == 1);
}

TEST_CASE("a blade that is struck on the floor sparks until it lies still") {
    Salle salle;
    salle.swing(Arc{-90.0f});
    REQUIRE(salle.count<game::BladeScraped>() > 1);
    CHECK(salle.all<game::BladeScraped>().front().struck);
    CHECK(salle.all<game::BladeScraped>().front().normal.y == doctest::Approx(1.0f));
    salle.entries.clear();
    salle.tick(10);
    CHECK(salle.count<game::BladeScraped>() == 0);
}

TEST_CASE("a dash cuts the lane that a blade held out passes through, and no other") {
    Salle salle;
    for (const float z : {-2.0f, -4.3f, -6.5f}) {
        salle.put(1.5f, z);
        salle.put(-1.5f, z);
    }
    bool held_out = true;
    SUBCASE("held out") {
        salle.hold({{0.5f, 1.15f, 0.0f}, look_rotation(-90.0f)});
    }
    SUBCASE("at ease") {
        held_out = false;
    }
    salle.command.move = {0.0f, 1.0f};
    salle.command.held.set(game::Control::dash);
    salle.tick(20);
    CHECK(salle.count<BladeSwung>() == (held_out ? 1U : 0U));
    CHECK(salle.count<EnemyKilled>() == (held_out ? 3U : 0U));
    for (const EnemyKilled& killed : salle.all<EnemyKilled>()) {
        CHECK(killed.position.x > 0.0f);
        CHECK(killed.cause == game::Cause::lane);
    }
}

}  // namespace swathe::test
