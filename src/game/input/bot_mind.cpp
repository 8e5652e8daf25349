#include "game/input/bot_mind.hpp"

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::game {
namespace {

constexpr int ticks_per_look = 6;
constexpr int ticks_per_plan = 18;

// High on the chest, where a bullet goes on into the ranks behind.
glm::vec3 aim_point(const Game& game, EnemyId id) {
    const Enemy& enemy = game.horde()[id];
    return game.horde().feet_of(id) + up * (game.horde().species(enemy.kind).body.height * enemy.scale *
                                            (enemy.crawls() ? 0.2f : 0.65f));
}

// How much nearer than it is an enemy seems, in metres.
float urgency_of(EnemyKind kind, float distance, WeaponKind weapon) {
    switch (kind) {
        case EnemyKind::leaper: return 3.0f;
        case EnemyKind::caster: return weapon == WeaponKind::blade ? 2.0f : 0.6f * distance;
        case EnemyKind::brute: return weapon == WeaponKind::rifle ? -4.0f : 3.0f;
        case EnemyKind::bomber:
            return weapon != WeaponKind::blade && distance > 6.0f ? 0.5f * distance : -4.0f;
        default: return 0.0f;
    }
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

// The highest floor within a short walk.
glm::vec3 find_camp(const Game& game, Random& random, std::vector<glm::vec3>& route) {
    glm::vec3 best = game.player().position();
    for (int attempt = 0; attempt < 40; ++attempt) {
        const glm::vec3 spot = game.player().position() + horizontal(random.in_ball()) * 35.0f + up * 100.0f;
        game.level().navigation()->route(game.player().position(), spot, route);
        if (!route.empty() && route.back().y > best.y) best = route.back();
    }
    return best;
}

// A little further round a circle about the level's middle.
glm::vec3 round_the_ring(const Game& game) {
    const Bounds bounds = game.level().bounds();
    const float radius = 0.3f * (bounds.max.x - bounds.min.x);
    const float yaw = yaw_of(horizontal(game.player().position() - bounds.centre()));
    return horizontal(bounds.centre()) + look_direction(yaw + degrees(16.0f / radius)) * radius +
           up * (bounds.max.y + 1.0f);
}

}  // namespace

BotMind::BotMind(std::uint64_t seed, Habit habit) : habit_(habit), random_(seed, "bot") {
    trial_.reserve(1024);
    sightings_.reserve(16384);
}

Intent BotMind::think(const Game& game) {
    // Its id may be in use again already.
    const bool lost_target = target_ && std::ranges::any_of(game.events(), [this](const Event& event) {
                                 const auto* killed = std::get_if<EnemyKilled>(&event);
                                 return killed != nullptr && killed->id == *target_;
                             });
    if (lost_target || (target_ && game.horde()[*target_].health <= 0.0f) ||
        game.ticks() % ticks_per_look == 0)
        look_around(game);
    if (game.ticks() % ticks_per_look == 0) choose_weapon(game);
    choose_goal(game);
    choose_stunt(game);
    if (game.setup().vr) intent_.mark = find_a_mark(game);

    intent_.aim.reset();
    intent_.attack = false;
    if (!target_) return intent_;
    const crowd::Agents& agents = game.horde().crowd().agents();
    const std::size_t row = game.horde().crowd().row_of(*target_);
    intent_.aim = aim_point(game, *target_);
    intent_.aim_velocity = agents.heading(row) * agents.pace[row];
    const float range = intent_.weapon == WeaponKind::blade    ? 2.0f * game.tuning().blade.reach
                        : intent_.weapon == WeaponKind::raygun ? 35.0f
                                                               : 90.0f;
    intent_.attack = glm::distance(*intent_.aim, game.player().position()) < range;
    return intent_;
}

void BotMind::look_around(const Game& game) {
    constexpr std::size_t most_glances = 16;
    const crowd::Agents& agents = game.horde().crowd().agents();
    const glm::vec3 eye = game.player().eye().position;
    const glm::vec3 facing = game.player().eye().forward();
    target_.reset();
    nearest_.reset();
    // In a thick crowd there is no need to look far.
    for (const float reach : {6.0f, 14.0f, 40.0f, 200.0f}) {
        sightings_.clear();
        float least = reach;
        game.horde().crowd().for_each_near(eye, reach, [&](std::size_t row) {
            const glm::vec3 offset = agents.position(row) - game.player().position();
            const float distance = glm::length(offset);
            if (distance < least || !nearest_) nearest_ = agents.position(row);
            least = std::min(least, distance);
            // One that is already in the sights counts as nearer, which keeps the aim from darting about.
            const float seeming = 1.3f * distance - 0.3f * glm::dot(offset, facing) -
                                  urgency_of(game.horde()[agents.id[row]].kind, distance, intent_.weapon);
            if (sightings_.size() < sightings_.capacity()) sightings_.push_back({seeming, agents.id[row]});
        });
        if (sightings_.size() >= std::min<std::size_t>(game.horde().size(), 40)) break;
    }
    const std::size_t glances = std::min(sightings_.size(), most_glances);
    std::ranges::partial_sort(
        sightings_, sightings_.begin() + static_cast<std::ptrdiff_t>(glances), {},
        [](const Sighting& sighting) { return std::pair(sighting.distance, sighting.id); });
    for (std::size_t i = 0; i < glances && !target_; ++i) {
        // The nearest few, and then a sample of the rest.
        const EnemyId id =
            sightings_[i < glances / 2 ? i : std::max<std::size_t>(i, random_.below(sightings_.size()))].id;
        if (game.level().world().is_clear(eye, aim_point(game, id))) target_ = id;
    }
}

// A caster will not come to the blade, and a bomber had better not.
std::optional<glm::vec3> BotMind::find_a_mark(const Game& game) const {
    if (habit_ == Habit::blade) return std::nullopt;
    const Transform eye = game.player().eye();
    for (const Sighting& sighting : sightings_) {
        const Enemy& enemy = game.horde()[sighting.id];
        if (enemy.health <= 0.0f || (enemy.kind != EnemyKind::caster && enemy.kind != EnemyKind::bomber))
            continue;
        const Ray sight = ray_between(eye.position, aim_point(game, sighting.id));
        if (sight.length > game.tuning().bomber.blast_radius &&
            glm::dot(sight.direction, eye.forward()) > 0.5f && !game.level().world().cast(sight))
            return sight.at(sight.length);
    }
    return std::nullopt;
}

float BotMind::worth_of(const Game& game, WeaponKind weapon) const {
    constexpr float useless = -10.0f;
    const glm::vec3 feet = game.player().position();
    const float distance = target_ ? glm::distance(game.horde().feet_of(*target_), feet) : 100.0f;
    const bool armoured = target_ && game.horde()[*target_].armoured();
    const float worth = game.style().freshness(weapon) + (weapon == intent_.weapon ? 0.45f : 0.0f);
    if (weapon == WeaponKind::rifle) return armoured ? worth - 1.0f : worth;
    if (weapon == WeaponKind::raygun) {
        const Ammunition cells = game.arsenal().ray_gun().ammunition();
        return cells.loaded < (weapon == intent_.weapon ? 2 : 15) || distance > 35.0f ? useless : worth;
    }
    // In VR it waits for them with the blade, until that has gone stale.
    if (game.setup().vr && habit_ == Habit::mixed) return worth + (distance < 6.0f ? 2.0f : 0.6f);
    if (habit_ == Habit::circling || distance > (habit_ == Habit::camping ? 5.0f : 13.0f)) return useless;
    const float hurt = 1.0f - game.player().health() / game.tuning().player.health;
    const float hemmed_in = saturate(static_cast<float>(game.horde().count_touching(feet, 3.5f)) / 8.0f);
    const float harvest = saturate(
        static_cast<float>(game.horde().count_touching(game.horde().feet_of(*target_), 8.0f)) / 80.0f);
    return worth + 0.7f * harvest + 1.2f * hurt + 0.5f * hemmed_in + (armoured ? 1.5f : 0.0f);
}

void BotMind::choose_weapon(const Game& game) {
    constexpr int worth_a_blast = 25;
    const RayGun& ray_gun = game.arsenal().ray_gun();
    if (target_ && ray_gun.state() == RayGun::State::charging) return;
    if (habit_ == Habit::rifle || habit_ == Habit::raygun || habit_ == Habit::blade) {
        intent_.weapon = habit_ == Habit::rifle    ? WeaponKind::rifle
                         : habit_ == Habit::raygun ? WeaponKind::raygun
                                                   : WeaponKind::blade;
    } else {
        intent_.weapon = std::ranges::max({WeaponKind::rifle, WeaponKind::raygun, WeaponKind::blade}, {},
                                          [&](WeaponKind weapon) { return worth_of(game, weapon); });
    }
    const RayGunTuning& tuning = game.tuning().raygun;
    intent_.blast =
        intent_.weapon == WeaponKind::raygun && target_ &&
        static_cast<float>(ray_gun.ammunition().loaded) >=
            tuning.blast_cost * static_cast<float>(tuning.cells) &&
        glm::distance(game.horde().feet_of(*target_), game.player().position()) > tuning.blast_radius &&
        game.horde().count_touching(game.horde().feet_of(*target_), tuning.blast_radius) >= worth_a_blast;
}

// One route a tick, so that no tick pays for them all.
void BotMind::weigh_an_escape(const Game& game) {
    const glm::vec3 feet = game.player().position();
    const glm::vec3 way = look_direction(random_.between(0.0f, 360.0f));
    const glm::vec3 goal =
        feet + way * random_.between(12.0f, 22.0f) + up * (game.level().blocks() ? 100.0f : 2.0f);
    game.level().navigation()->route(feet, goal, trial_);
    if (trial_.size() < 2) return;
    const glm::vec3 first_leg = normalize_or(horizontal(trial_[1] - feet), way);
    const glm::vec3 threat = normalize_or(horizontal(*nearest_ - feet), glm::vec3(0.0f));
    const glm::vec3 going = normalize_or(horizontal(game.player().motion().velocity), glm::vec3(0.0f));
    const float danger =
        danger_of(game, trial_) + 0.6f * glm::dot(first_leg, threat) - 0.5f * glm::dot(first_leg, going);
    if (escape_ && danger >= escape_danger_) return;
    escape_ = trial_.back();
    escape_danger_ = danger;
}

// Of the target's and a few others'.
glm::vec3 BotMind::thickest_place(const Game& game) {
    const auto worth = [&](glm::vec3 place) {
        const glm::vec3 offset = place - game.player().position();
        return static_cast<float>(game.horde().count_touching(place, 4.0f)) /
               (6.0f + glm::length(offset) + 3.0f * std::max(offset.y, 0.0f));
    };
    glm::vec3 best = game.horde().feet_of(*target_);
    if (game.horde()[*target_].kind != EnemyKind::husk) return best;
    float most = worth(best);
    const crowd::Agents& agents = game.horde().crowd().agents();
    for (int glance = 0; glance < 12; ++glance) {
        const glm::vec3 place = agents.position(random_.below(agents.count));
        if (glm::distance(place, game.player().position()) > 40.0f || worth(place) <= most) continue;
        most = worth(place);
        best = place;
    }
    return best;
}

void BotMind::choose_goal(const Game& game) {
    if (game.level().navigation() == nullptr) {
        intent_.goal = camp_ = std::nullopt;
        return;
    }
    const glm::vec3 feet = game.player().position();
    const bool roams = habit_ != Habit::circling && habit_ != Habit::camping;
    const bool diving = intent_.weapon == WeaponKind::blade;
    const bool pressed = nearest_ && glm::distance(*nearest_, feet) < game.tuning().bot.retreat_distance;
    if (roams && pressed && !diving && game.ticks() % 2 == 1) weigh_an_escape(game);
    if (game.ticks() % ticks_per_plan != 0) return;

    const std::optional<glm::vec3> escape = std::exchange(escape_, std::nullopt);
    if (habit_ == Habit::camping) {
        if (!camp_) camp_ = find_camp(game, random_, trial_);
        intent_.goal = camp_;
    } else if (habit_ == Habit::circling) {
        intent_.goal = round_the_ring(game);
    } else if (diving && target_) {
        intent_.goal = thickest_place(game);
    } else if (escape) {
        intent_.goal = escape;
    } else {
        intent_.goal = target_ ? game.horde().feet_of(*target_) : nearest_.value_or(game.level().start());
    }
}

bool BotMind::dash_if_clear(const Game& game, glm::vec3 way) {
    const movement::MoveTuning& moves = game.tuning().movement;
    const glm::vec3 waist = game.player().position() + up;
    const glm::vec3 end = waist + way * (moves.dash_speed * moves.dash_seconds);
    const bool clear = game.player().dash_charges() > 0 && game.level().navigation() != nullptr &&
                       game.level().navigation()->field.under(end) != crowd::no_cell &&
                       game.level().world().is_clear(waist, glm::mix(waist, end, 0.6f));
    if (!clear) return false;
    intent_.stunt = Stunt::dash;
    intent_.dash_way = way;
    return true;
}

bool BotMind::slash_the_fullest_lane(const Game& game, glm::vec3 ahead) {
    int most = 1;
    for (const float turn : {0.0f, 45.0f, -45.0f, 100.0f, -100.0f, 180.0f}) {
        const glm::vec3 way = look_direction(yaw_of(ahead) + turn);
        // By the time that it acts, it has run on.
        const int count = game.horde().count_touching(game.player().position() + way * 6.0f, 4.0f);
        if (count > most && dash_if_clear(game, way)) most = count;
    }
    return most > 1;
}

// Leaves the ring of a brute or a bomber that has wound up.
bool BotMind::dodge(const Game& game) {
    const Tuning& tuning = game.tuning();
    for (const EnemyId id : game.horde().strikers()) {
        const EnemyKind kind = game.horde()[id].fights_as();
        const glm::vec3 away = horizontal(game.player().position() - game.horde().feet_of(id));
        const bool in_its_ring =
            (kind == EnemyKind::bomber && glm::length(away) < tuning.bomber.blast_radius) ||
            (kind == EnemyKind::brute && intent_.weapon != WeaponKind::blade &&
             glm::length(away) < tuning.brute.pound_radius);
        if (in_its_ring && dash_if_clear(game, normalize_or(away, {1.0f, 0.0f, 0.0f}))) return true;
    }
    return false;
}

void BotMind::choose_stunt(const Game& game) {
    intent_.stunt = Stunt::none;
    if (habit_ == Habit::circling || habit_ == Habit::camping || !target_ ||
        game.ticks() % ticks_per_look != 0)
        return;
    if (dodge(game) || game.ticks() < next_stunt_) return;

    const glm::vec3 feet = game.player().position();
    const glm::vec3 toward = horizontal(game.horde().feet_of(*target_) - feet);
    const glm::vec3 way = normalize_or(toward, look_direction(game.player().yaw()));
    const glm::vec3 going = normalize_or(horizontal(game.player().motion().velocity), -way);
    const int round_it = game.horde().count_touching(feet, 3.5f);
    float seconds = 0.6f;
    const bool vr = game.setup().vr;
    if ((vr || game.arsenal().in_hand() == WeaponKind::blade) && intent_.weapon == WeaponKind::blade) {
        if (!slash_the_fullest_lane(game, way)) return;
        seconds = 0.4f;
    } else if (round_it >= 6 && game.style().freshness(Cause::slam) > 0.6f && habit_ == Habit::mixed) {
        intent_.stunt = Stunt::slam;
        seconds = 2.5f;
    } else if (round_it < 3 || !dash_if_clear(game, going)) {
        if (glm::length(toward) > 25.0f) return;
        const bool slides =
            game.style().freshness(movement::Mode::slide) > game.style().freshness(movement::Mode::air);
        intent_.stunt = slides ? Stunt::slide : Stunt::jump;
        seconds = round_it > 0 ? 0.6f : 1.6f;
    }
    constexpr float queasiness = 8.0f;  // times as long between stunts in a headset
    if (vr) seconds *= queasiness;
    next_stunt_ = game.ticks() + std::lround(seconds * ticks_per_second);
}

}  // namespace swathe::game
