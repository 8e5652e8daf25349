#include "game/input/bot.hpp"

#include "core/reserve.hpp"
#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::game {
namespace {

constexpr int ticks_per_look = 6;
constexpr int ticks_per_plan = 20;

glm::vec3 feet_of(const Game& game, EnemyId id) {
    return game.horde().crowd().agents().position(game.horde().crowd().row_of(id));
}

// High on the chest, where a bullet goes on into the ranks behind.
glm::vec3 aim_point(const Game& game, EnemyId id) {
    return feet_of(game, id) + up * (0.72f * game.horde().species().body.height * game.horde()[id].scale *
                                     (game.horde()[id].crawls() ? 0.3f : 1.0f));
}

// Roughly those that a swing would cut.
int within_reach(const Game& game) {
    const float half = 0.5f * game.setup().tuning.blade.reach;
    return game.horde().count_touching(game.player().position() + look_direction(game.player().yaw()) * half,
                                       half);
}

// How bad the first few seconds along a route would be.
float danger_of(const Game& game, std::span<const glm::vec3> route) {
    constexpr int samples = 4;
    constexpr float stride = 4.0f;  // m
    glm::vec3 point = route.front();
    std::size_t corner = 1;
    float danger = 0.0f;
    for (int sample = 0; sample < samples; ++sample) {
        for (float left = stride; left > 0.0f && corner < route.size();) {
            const float distance = glm::distance(point, route[corner]);
            point = move_toward(point, route[corner], left);
            if (distance <= left) ++corner;
            left -= distance;
        }
        const auto enemies =
            static_cast<float>(game.horde().count_touching(point, 2.5f + static_cast<float>(sample)));
        danger += std::sqrt(enemies) * (1.0f - 0.15f * static_cast<float>(sample));
    }
    // The level's edge leaves nowhere to run.
    const Bounds bounds = game.level().bounds();
    const glm::vec3 room = glm::min(bounds.max - point, point - bounds.min);
    const float to_barrier = std::min(room.x, room.z);
    return danger + saturate(1.0f - to_barrier / 8.0f);
}

}  // namespace

Bot::Bot(std::uint64_t seed) : random_(seed, "bot") {
    reserve_each(1024, route_, trial_);
    sightings_.reserve(16384);
}

Command Bot::decide(const Game& game) {
    const bool lost_target = target_ && game.horde()[*target_].health <= 0.0f;
    const bool planning = game.ticks() % ticks_per_plan == 0;
    if (lost_target || planning || game.ticks() % ticks_per_look == 0) look_around(game);
    if (planning) plan(game);

    Command command{.yaw = game.player().yaw(), .pitch = game.player().pitch()};
    aim_and_fire(game, command);
    follow_route(game, command);
    return command;
}

void Bot::look_around(const Game& game) {
    constexpr std::size_t most_glances = 24;
    const crowd::Agents& agents = game.horde().crowd().agents();
    const glm::vec3 eye = game.player().eye().position;
    const glm::vec3 facing = game.player().eye().forward();
    target_.reset();
    for (const float reach : {5.0f, 12.0f, 30.0f, 90.0f}) {
        sightings_.clear();
        game.horde().crowd().for_each_near(eye, reach, [&](std::size_t row) {
            const glm::vec3 offset = agents.position(row) - game.player().position();
            // One that is already in the sights counts as nearer, which keeps the aim from darting about.
            const float distance = glm::length(offset);
            sightings_.push_back({1.3f * distance - 0.3f * glm::dot(offset, facing), agents.id[row]});
        });
        const std::size_t glances = std::min(sightings_.size(), most_glances);
        std::ranges::partial_sort(
            sightings_, sightings_.begin() + static_cast<std::ptrdiff_t>(glances), {},
            [](const Sighting& sighting) { return std::pair(sighting.distance, sighting.id); });
        for (std::size_t i = 0; i < glances && !target_; ++i) {
            // The nearest few, and then a sample of the rest.
            const EnemyId id =
                sightings_[i < glances / 2 ? i : std::max<std::size_t>(i, random_.below(sightings_.size()))]
                    .id;
            if (game.level().world().is_clear(eye, aim_point(game, id))) target_ = id;
        }
        if (target_ || sightings_.size() > 500) return;
    }
}

void Bot::plan(const Game& game) {
    route_.clear();
    next_corner_ = 1;
    const nav::Navigation* navigation = game.level().navigation();
    if (navigation == nullptr) return;
    const glm::vec3 feet = game.player().position();
    if (!sightings_.empty() && sightings_.front().distance < game.setup().tuning.bot.retreat_distance) {
        flee(game);
    } else if (!target_) {
        const bool hunting = !sightings_.empty() && sightings_.size() < 20;
        navigation->route(feet, hunting ? feet_of(game, sightings_.front().id) : game.level().start(),
                          route_);
    }
}

void Bot::flee(const Game& game) {
    constexpr int choices = 10;
    const glm::vec3 feet = game.player().position();
    const glm::vec3 threat =
        normalize_or(horizontal(feet_of(game, sightings_.front().id) - feet), glm::vec3(0.0f));
    const float turn = random_.between(0.0f, 360.0f);
    float least = std::numeric_limits<float>::max();
    for (int choice = 0; choice < choices; ++choice) {
        const glm::vec3 way = look_direction(turn + 360.0f * static_cast<float>(choice) / choices);
        const glm::vec3 goal =
            feet + way * random_.between(12.0f, 22.0f) + up * (game.level().blocks() ? 100.0f : 2.0f);
        game.level().navigation()->route(feet, goal, trial_);
        if (trial_.size() < 2) continue;
        const glm::vec3 first_leg = normalize_or(horizontal(trial_[1] - feet), way);
        const float danger =
            danger_of(game, trial_) + 0.6f * glm::dot(first_leg, threat) - 0.5f * glm::dot(first_leg, going_);
        if (danger >= least) continue;
        least = danger;
        route_.swap(trial_);
    }
}

void Bot::aim_and_fire(const Game& game, Command& command) const {
    const Transform eye = game.player().eye();
    const glm::vec3 onward = length_squared(going_) > 0.0f ? going_ : look_direction(command.yaw);
    const glm::vec3 sight = target_ ? aim_point(game, *target_) - eye.position : onward;
    const glm::vec3 off{wrap_degrees(yaw_of(sight) - command.yaw), pitch_of(sight) - command.pitch, 0.0f};
    const float turn_rate = game.setup().tuning.bot.turn_rate * (target_ ? 1.0f : 0.3f);
    const glm::vec3 turn = move_toward(glm::vec3(0.0f), off, turn_rate * tick_seconds);
    command.yaw += turn.x;
    command.pitch += turn.y;

    const WeaponKind weapon = choose_weapon(game);
    command.held.set(control_of(weapon), weapon != game.arsenal().in_hand());
    const bool on_target =
        target_ && glm::distance(turn, off) < degrees(std::atan2(1.0f, glm::length(sight)));
    if (weapon == WeaponKind::blade) {
        command.held.set(Control::fire, within_reach(game) > 0);
        command.blade_angle = game.ticks() / 24 % 2 == 0 ? -10.0f : 190.0f;
    } else if (weapon == WeaponKind::raygun) {
        command.held.set(Control::alt, game.arsenal().ray_gun().charge() < 1.0f || !on_target);
    } else {
        const Ammunition ammunition = game.arsenal().rifle().ammunition();
        command.held.set(Control::fire, on_target);
        command.held.set(Control::reload, !target_ && 3 * ammunition.loaded < 2 * ammunition.capacity);
    }
}

WeaponKind Bot::choose_weapon(const Game& game) const {
    constexpr int worth_a_blast = 30;
    const Arsenal& arsenal = game.arsenal();
    const RayGun& ray_gun = arsenal.ray_gun();
    if (target_ && ray_gun.state() == RayGun::State::charging) return WeaponKind::raygun;
    const bool has_blade = arsenal.in_hand() == WeaponKind::blade;
    if (within_reach(game) >= (has_blade ? 1 : 3) || arsenal.blade().progress()) return WeaponKind::blade;
    const RayGunTuning& tuning = game.setup().tuning.raygun;
    const bool can_blast = static_cast<float>(ray_gun.ammunition().loaded) >=
                           tuning.blast_cost * static_cast<float>(tuning.cells);
    return target_ && can_blast &&
                   game.horde().count_touching(feet_of(game, *target_), tuning.blast_radius) >= worth_a_blast
               ? WeaponKind::raygun
               : WeaponKind::rifle;
}

void Bot::follow_route(const Game& game, Command& command) {
    const glm::vec3 feet = game.player().position();
    while (next_corner_ < route_.size() && glm::length(horizontal(route_[next_corner_] - feet)) < 0.5f)
        ++next_corner_;
    going_ = next_corner_ < route_.size() ? glm::normalize(horizontal(route_[next_corner_] - feet))
                                          : glm::vec3(0.0f);
    const glm::vec3 forward = look_direction(command.yaw);
    command.move = {glm::dot(going_, glm::cross(forward, up)), glm::dot(going_, forward)};

    const bool crowded = game.horde().count_touching(feet, 4.0f) > 2;
    const bool blocked = game.horde().count_touching(feet + going_ * 1.5f - up, 1.2f) > 1;
    command.held.set(Control::sprint, crowded);
    const bool long_way = next_corner_ < route_.size() && glm::distance(route_[next_corner_], feet) > 9.0f;
    command.held.set(Control::dash, blocked && long_way &&
                                        game.player().motion().mode == movement::Mode::ground &&
                                        game.ticks() % 2 == 1);
    // A jump needs a fresh press, and the second is best spent on the way down.
    command.held.set(Control::jump,
                     blocked && game.player().motion().velocity.y <= 0.5f && game.ticks() % 2 == 0);
}

}  // namespace swathe::game
