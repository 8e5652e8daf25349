#include "game/enemies/horde.hpp"

#include <cassert>

#include "core/reserve.hpp"
#include "game/giant/giant.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::game {

Horde::Horde(std::size_t capacity, const Tuning& tuning, std::uint64_t seed, const Roster& roster)
    : tuning_(tuning),
      roster_(roster),
      crowd_(capacity, tuning.crowd),
      random_(seed, "horde"),
      enemies_(capacity),
      naps_(capacity),
      bolts_(tuning) {
    victims_.reserve(capacity);
    reserve_each(1024, strikers_, leaps_, fuses_);
    notches_.reserve(most_maimed);
    if (roster.has(EnemyKind::giant)) giant_ = std::make_unique<Giant>(tuning, roster[EnemyKind::giant]);
}

Horde::~Horde() = default;

void Horde::adopt(const crowd::WalkField& field, glm::vec3 player, bool at_once, crowd::Workers* workers) {
    crowd_.rebind(field);
    flow_.reset(field, workers);
    if (at_once) flow_.catch_up(field, player);
}

bool Horde::spawn(const crowd::WalkField& field, glm::vec3 position, glm::vec3 toward, bool risen,
                  Events& events, EnemyKind kind) {
    assert(roster_.has(kind));
    const HuskTuning& husk = tuning_.husk;
    const float speed = random_.between(tuning_.of(kind).slowest, tuning_.of(kind).fastest);
    const crowd::Traits traits{.speed = risen ? speed : 0.0f,
                               .lead = random_.chance(husk.flankers) ? 1.0f : 0.0f,
                               .veer = random_.between(-husk.veer, husk.veer)};
    const std::optional<EnemyId> id = crowd_.spawn(field, position, toward - position, traits);
    if (!id) return false;
    ids_used_ = std::max<std::size_t>(ids_used_, *id + 1);
    const mesh::Motion motion = risen ? mesh::Motion::idle : mesh::Motion::spawn;
    enemies_[*id] = {.since = clock_,
                     .health = tuning_.of(kind).health,
                     .scale = 1.0f + random_.between(-husk.size_variation, husk.size_variation),
                     .speed = speed,
                     .phase = random_.between(0.0f, 10.0f),
                     .left_frame = species(kind).poses.frame_at(static_cast<std::size_t>(motion), 0.0f),
                     .kind = kind,
                     .state = risen ? EnemyState::chase : EnemyState::spawn,
                     .motion = motion};
    naps_[*id] = 0;
    ++counts_[index_of(kind)];
    if (kind == EnemyKind::giant) giant_->rise(*id, position, toward - position);
    if (!risen) events.emplace_back(EnemySpawned{position, kind});
    return true;
}

void Horde::step(const level::Level& level, Player& player, float seconds, crowd::Workers& workers,
                 Events& events, Laps* laps) {
    const Fray fray{level, player, events};
    clock_ += static_cast<double>(seconds);
    last_step_ = seconds;
    for (std::size_t id = ticks_++ % ticks_per_thought; id < ids_used_; id += ticks_per_thought) {
        if (naps_[id] > 0) {
            --naps_[id];
        } else if (enemies_[id].health > 0.0f && enemies_[id].kind != EnemyKind::giant) {
            think(static_cast<EnemyId>(id), fray);
        }
    }
    end_lap(laps, Lap::brains);
    if (const nav::Navigation* navigation = level.navigation()) {
        const float touching = tuning_.movement.radius + tuning_.crowd.radius;
        const crowd::Quarry quarry{player.position(), player.motion().velocity, tuning_.movement.radius,
                                   touching + 0.6f, player.motion().mode == movement::Mode::air};
        flow_.update(navigation->field, player.position(), &workers, crowd_.agents().cells());
        end_lap(laps, Lap::flow);
        crowd_.step(navigation->field, flow_, quarry, seconds, workers, laps);
    } else {
        crowd_.carry(
            [&](glm::vec3 feet) { return level.blocks()->ride(feet, tuning_.crowd.radius, seconds); },
            workers);
    }
    press_attacks(fray);
    bolts_.step(level.world(), player, guard_, seconds, events);
    burn_fuses(fray, seconds);
    end_lap(laps, Lap::brains);
}

Stance Horde::stance(std::size_t row, float lag) const {
    const crowd::Agents& agents = crowd_.agents();
    const Enemy& enemy = enemies_[agents.id[row]];
    if (enemy.kind == EnemyKind::giant) return giant_->stance(lag);
    const Species& own = species(enemy.kind);
    const float back = lag * last_step_;
    const float age = std::max(static_cast<float>(clock_ - enemy.since) - back, 0.0f);
    float seconds = age;
    const bool crawling = enemy.motion == mesh::Motion::crawl;
    if (enemy.motion == mesh::Motion::run || crawling) {
        // The gait follows distance, so planted feet do not slide.
        const float stride = crawling ? own.body.crawl_stride : own.body.stride;
        const float strides = (agents.travel[row] - agents.pace[row] * back) / (stride * enemy.scale);
        seconds = enemy.phase + strides * own.seconds_of(enemy.motion);
    } else if (enemy.motion == mesh::Motion::idle || enemy.motion == mesh::Motion::climb) {
        seconds += enemy.phase;
    } else if (enemy.state == EnemyState::wind_up) {
        seconds *= own.seconds_of(enemy.motion) / tuning_.of(enemy.fights_as()).wind_up_seconds;
    }
    const bool follows_on = enemy.state == EnemyState::strike;  // a fade would blunt the blow
    const float fade_seconds = crawling ? 0.3f : 0.14f;         // it has further to fall
    return {.position = glm::mix(agents.position(row), agents.last_position(row), lag),
            .heading = agents.heading(row),
            .scale = enemy.scale,
            .seconds = age,
            .frame = own.poses.frame_at(static_cast<std::size_t>(enemy.motion), seconds),
            .left_frame = enemy.left_frame,
            .fade = follows_on ? 0.0f : saturate(1.0f - age / fade_seconds),
            .kind = enemy.kind};
}

void Horde::hash(Hasher& hasher) const {
    const crowd::Agents& agents = crowd_.agents();
    for (std::size_t row = 0; row < agents.count; ++row) {
        if (agents.id[row] == crowd::no_agent) continue;
        const Enemy& enemy = enemies_[agents.id[row]];
        hasher.add(agents.id[row], agents.position(row), agents.heading(row), agents.pace[row],
                   agents.travel[row]);
        hasher.add(enemy.health, enemy.since, static_cast<int>(enemy.state), static_cast<int>(enemy.motion),
                   static_cast<int>(enemy.lost_limbs), static_cast<int>(enemy.kind));
    }
    for (const Fuse& fuse : fuses_) hasher.add(fuse.centre, fuse.wait);
    if (next_ambush_ > 0.0) hasher.add(next_ambush_);
    bolts_.hash(hasher);
    if (giant() != nullptr) giant_->hash(hasher);
}

}  // namespace swathe::game
