#include "ui/hud/practice.hpp"

#include "game/game.hpp"
#include "ui/hud/mounts.hpp"

namespace swathe::ui {
namespace {

using movement::Mode;

template <class Fact, class Test>
bool happened(const game::Game& game, const Test& test) {
    return std::ranges::any_of(game.events(), [&test](const game::Event& event) {
        const auto* fact = std::get_if<Fact>(&event);
        return fact != nullptr && test(*fact);
    });
}

template <class Fact>
bool happened(const game::Game& game) {
    return happened<Fact>(game, [](const Fact&) { return true; });
}

glm::vec3 way_faced(const game::Game& game) {
    return look_direction(game.player().yaw());
}

bool faces_a_climb(const game::Game& game) {
    constexpr float reach = 9.0f;  // m
    const physics::World& world = game.level().world();
    const auto hit = world.cast({game.player().eye().position, way_faced(game), reach});
    bool found = false;
    if (hit) {
        world.for_each_surface({hit->point - 0.3f, hit->point + 0.3f},
                               [&found](const movement::Surface& surface) {
                                   found = found || surface.kind == movement::SurfaceKind::climbable;
                               });
    }
    return found;
}

// One that is higher than a jump, and goes on ahead.
bool is_beside_a_wall(const game::Game& game) {
    constexpr float reach = 3.0f;  // m
    const glm::vec3 ahead = way_faced(game);
    const auto finds = [&](float side, float along) {
        const glm::vec3 from = game.player().position() + up * 3.0f + ahead * along;
        const auto hit = game.level().world().cast({from, side * glm::cross(ahead, up), reach});
        return hit && !hit->from_behind && std::abs(hit->normal.y) < 0.3f;
    };
    return (finds(1.0f, 0.0f) && finds(1.0f, 5.0f)) || (finds(-1.0f, 0.0f) && finds(-1.0f, 5.0f));
}

Lessons find_done(const game::Game& game, const game::Command& command, float turn) {
    using enum Lesson;
    const game::Arsenal& arsenal = game.arsenal();
    const movement::MoveState& motion = game.player().motion();
    const bool steering = command.move != glm::vec2(0.0f);
    Lessons done;
    done.set(move, steering);
    done.set(look, turn > 0.1f);
    done.set(blade, happened<game::EnemySliced>(
                        game, [](const auto& cut) { return cut.weapon == game::WeaponKind::blade; }));
    done.set(fire, command.held.has(game::Control::fire) && arsenal.in_hand() != game::WeaponKind::blade);
    done.set(climb, motion.mode == Mode::climb);
    done.set(jump, happened<game::Jumped>(game));
    done.set(double_jump, happened<game::Jumped>(
                              game, [](const auto& jumped) { return jumped.in_air && !jumped.off_a_wall; }));
    done.set(dash, motion.mode == Mode::dash);
    done.set(dash_slash, motion.mode == Mode::dash && happened<game::BladeSwept>(game));
    done.set(blast, happened<game::Blasted>(game));
    done.set(reload, command.held.has(game::Control::reload) && happened<game::ReloadStarted>(game));
    done.set(focus, arsenal.blade().focused());
    done.set(raygun, arsenal.ray_gun().state() == game::RayGun::State::beaming);
    done.set(sprint, steering && command.held.has(game::Control::sprint));
    done.set(slide, motion.mode == Mode::slide);
    done.set(wall_run, motion.mode == Mode::wall_run);
    done.set(slam, happened<game::Slammed>(game));
    done.set(aim, arsenal.rifle().sighted());
    done.set(air_dash, motion.mode == Mode::dash && motion.air_jumps_used > 0);
    done.set(mantle, motion.mode == Mode::mantle);
    done.set(run_up, motion.mode == Mode::wall_run_up);
    done.set(pad, happened<game::Launched>(game));
    return done;
}

// What is done another way in a headset.
void add_done_by_hand(const game::Game& game, const game::Command& command, Lessons& done) {
    using enum Lesson;
    const game::Player& player = game.player();
    done.set(fire, command.held.has(game::Control::fire));
    done.set(parry, happened<game::Parried>(game));
    done.set(wrist, wrist_exposure(*player.tracking()) >= 1.0f);
    done.set(climb, done.has(climb) || player.holds_on(true) || player.holds_on(false));
    done.set(focus, happened<game::FocusChanged>(game, [](const auto& change) { return change.focused; }));
    done.set(raygun, game.arsenal().gun() == game::WeaponKind::raygun);
    done.set(aim, false);
}

Lessons find_useful(const game::Game& game, Lessons known) {
    using enum Lesson;
    const game::Player& player = game.player();
    const game::Arsenal& arsenal = game.arsenal();
    const game::Ammunition rounds = arsenal.rifle().ammunition();
    const game::Ammunition cells = arsenal.ray_gun().ammunition();
    // In a headset the blade and a gun are both out.
    const bool vr = game.setup().vr;
    const game::WeaponKind held = vr ? arsenal.gun() : arsenal.in_hand();
    const bool with_rifle = held == game::WeaponKind::rifle;
    const bool with_blade = vr || held == game::WeaponKind::blade;
    const bool charged = 3 * cells.loaded > cells.capacity;
    const bool grounded = player.motion().mode == Mode::ground;
    const bool running =
        grounded && glm::length(player.motion().velocity) > game.tuning().movement.slide_entry_speed;
    const std::size_t enemies = game.horde().size();
    const auto enemies_within = [&](float metres) {
        return game.horde().count_touching(player.position(), metres, 3.0f) > 0;
    };
    const Ray drop{player.position(), -up, 1.5f * game.tuning().movement.slam_height};
    Lessons useful;
    useful.set(move);
    useful.set(look);
    useful.set(blade, !known.has(blade) && enemies_within(7.0f));
    useful.set(fire, enemies > 0 && held != game::WeaponKind::blade);
    useful.set(parry, vr && !known.has(parry) && enemies_within(4.0f));
    useful.set(wrist, vr);
    useful.set(climb, !known.has(climb) && faces_a_climb(game));
    useful.set(jump, running);
    useful.set(double_jump);
    useful.set(dash, running && enemies > 0 && player.dash_charges() > 0);
    useful.set(dash_slash,
               !known.has(dash_slash) && with_blade && player.dash_charges() > 0 && enemies_within(12.0f));
    useful.set(blast, held == game::WeaponKind::raygun && charged && enemies > 0);
    useful.set(reload, with_rifle && rounds.loaded > 0 && 2 * rounds.loaded < rounds.capacity);
    useful.set(focus, with_blade && enemies > 0);
    useful.set(raygun, charged && enemies >= 20);
    useful.set(sprint, running);
    useful.set(slide, running);
    useful.set(wall_run, !known.has(wall_run) && running && is_beside_a_wall(game));
    useful.set(slam,
               !known.has(slam) && player.motion().mode == Mode::air && !game.level().world().cast(drop));
    useful.set(aim, !vr && !known.has(aim) && with_rifle && enemies > 0 && !enemies_within(12.0f));
    return useful;
}

}  // namespace

Practice read_practice(const game::Game& game, const game::Command& command, float turn, Lessons known) {
    Lessons done = find_done(game, command, turn);
    if (game.setup().vr) add_done_by_hand(game, command, done);
    return {find_useful(game, known), done, game.arsenal().in_hand()};
}

}  // namespace swathe::ui
