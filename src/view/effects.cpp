#include "view/effects.hpp"

#include "forge/props.hpp"
#include "game/game.hpp"
#include "view/bursts.hpp"
#include "view/palette.hpp"
#include "view/stature.hpp"

namespace swathe::view {

using palette::ember;
using palette::energy;
using palette::plasma;
using palette::white_hot;
using Shape = Particle::Shape;

namespace {

glm::vec3 glint_of(game::Supply supply) {
    return supply == game::Supply::health ? forge::repair_light : forge::energy_light;
}

}  // namespace

void Effects::follow(const game::Game& game, const Transform& eye, glm::vec3 muzzle,
                     std::span<const std::uint32_t> fallen) {
    const float now = game.time_at(1.0f);
    const std::optional<Transform> hand = game.setup().vr ? std::optional(game.player().aim()) : std::nullopt;
    show(game.events(), {now, game.last_step(), eye, muzzle, &game.level().world(), hand}, fallen);
    threats_.follow(game, game.events());
    show_orbs();
    show_leaps(game.horde());
    const game::RayGun& gun = game.arsenal().ray_gun();
    charge_ = gun.charge();
    if (charge_ > 0.0f) show_charge();
    if (gun.state() == game::RayGun::State::beaming) {
        show_beam(gun.beam());
    } else {
        burnt_.reset();
    }
}

void Effects::show(std::span<const game::Event> events, const Moment& moment,
                   std::span<const std::uint32_t> fallen) {
    constexpr float few = 4.0f;  // of a kind in a tick, which are all shown in full
    moment_ = moment;
    blasted_ = false;
    blaze_ *= std::exp(-2.0f * moment.seconds);
    std::array<int, std::variant_size_v<game::Event>> totals{};
    std::array<int, std::variant_size_v<game::Event>> turns{};
    for (const game::Event& event : events) ++totals[event.index()];
    for (std::size_t i = 0; i < events.size(); ++i) {
        const int total = totals[events[i].index()];
        if (turns[events[i].index()]++ * most_of_a_kind % total >= most_of_a_kind) continue;
        share_ = std::min(std::sqrt(few / static_cast<float>(std::min(total, most_of_a_kind))), 1.0f);
        const auto* killed = std::get_if<game::EnemyKilled>(&events[i]);
        if (killed != nullptr && std::ranges::count(fallen, killed->id) > 0) {
            show_collapse(*killed);
            continue;
        }
        // A hit that is told just before a cut is not a bullet's.
        const bool cuts = std::holds_alternative<game::EnemyHit>(events[i]) && i + 1 < events.size() &&
                          std::holds_alternative<game::EnemySliced>(events[i + 1]);
        if (!cuts) std::visit([this](const auto& fact) { show(fact); }, events[i]);
    }
    share_ = 1.0f;
}

void Effects::choose_lights(const Transform& eye, float flash, float time, std::span<Light> chosen,
                            const std::optional<Transform>& gun, const Light& blade) const {
    const float flicker = 1.0f + 0.12f * std::sin(71.0f * time) + 0.08f * std::sin(113.0f * time);
    const glm::vec3 ahead = gun ? muzzle(*gun).apply({0.0f, 0.0f, -0.5f}) : eye.apply({0.15f, -0.05f, -1.5f});
    // Against a wall, the beam and all its lights are bunched up beside the gun.
    const float spread = 0.04f + 0.96f * glm::smoothstep(0.5f, 7.0f, glm::distance(beam_end_, eye.position));
    constexpr std::size_t of_the_weapon = 4;
    std::array<Light, of_the_weapon + 8> steady{
        {{.position = ahead,
          .priority = weapon_priority,
          .colour = glm::vec3(0.9f, 2.9f, 4.5f) * flash + plasma * (12.0f * square(charge_) * flicker)}}};
    if (beaming_) {
        // It starts clear of the gun, which the first light is for.
        const glm::vec3 start = move_toward(ahead, beam_end_, 1.0f);
        steady[1] = {start, 1.0f, beam_end_ - start, weapon_priority, plasma * (7.0f * flicker * spread)};
    }
    if (burnt_) {
        steady[2] = {burnt_->point + burnt_->normal * 0.7f,
                     0.9f,
                     {},
                     weapon_priority,
                     glm::mix(energy, white_hot, 0.55f) * (30.0f * flicker * spread)};
    }
    steady[3] = blade;
    const float lag = 1.0f - saturate((time - moment_.now) / std::max(moment_.seconds, 1e-6f));
    for (std::size_t i = 0; i < std::min(threats_.orbs().size(), steady.size() - of_the_weapon); ++i) {
        const Orb& orb = threats_.orbs()[i];
        steady[of_the_weapon + i] = {
            .position = orb.at(lag), .priority = 4.0f, .colour = ember * (14.0f * orb.charge * flicker)};
    }
    flares_.choose(steady, eye, time, chosen);
}

void Effects::emit(Burst burst) {
    burst.like.born += moment_.now;
    bursts_->add(burst);
}

float Effects::floor_under(glm::vec3 position) const {
    constexpr float deepest = 24.0f;  // m that a spark may fall
    if (moment_.world == nullptr) return no_floor;
    const std::optional<physics::RayHit> hit = moment_.world->cast({position + up * 0.05f, -up, deepest});
    return hit ? hit->point.y : no_floor;
}

void Effects::show(const game::Shot& shot) {
    // Slow enough to be seen for a few frames, however near the target is.
    const glm::vec3 from = last_muzzle().position;
    if (moment_.hand && glm::dot(shot.to - from, moment_.hand->forward()) <= 0.0f) return;
    const float flight = std::clamp(glm::distance(from, shot.to) / 260.0f, 0.05f, 0.6f);
    add({.position = from,
         .velocity = (shot.to - from) / flight,
         .life = flight,
         .colour = energy * 16.0f,
         .size = 0.012f * std::sqrt(held_scale()),
         .trail = 0.035f});
}

void Effects::show(const game::SurfaceHit& hit) {
    const glm::vec3 position = hit.position + hit.normal * 0.04f;
    const float floor = floor_under(position);
    emit(
        bursts::sparks(9.0f, {position, hit.normal * 6.0f, 5.0f, floor}, glm::mix(energy, white_hot, 0.45f)));
    add({.position = position + hit.normal * 0.1f,
         .life = 0.09f,
         .colour = energy * 9.0f,
         .size = 0.35f,
         .shape = Shape::glow});
    add({.position = position,
         .velocity = hit.normal,
         .life = 0.25f,
         .colour = energy * 3.0f,
         .size = 0.4f,
         .shape = Shape::ring});
    emit(
        bursts::dust(1.0f, {position + hit.normal * 0.1f, hit.normal * 2.2f, 1.0f, floor}, hit.normal, 0.5f));
    flare({.position = position + hit.normal * 0.4f, .radius = 0.6f, .colour = energy * 1.5f}, 0.12f);
}

void Effects::show(const game::EnemyHit& hit) {
    if (blasted_) return;
    if (beaming_) return show_burning(hit.position, -hit.direction, 0.13f);
    emit(bursts::sparks(hit.head ? 12.0f : 6.0f,
                        {hit.position, hit.direction * -3.0f + up * 2.0f, 6.0f, floor_under(hit.position)},
                        white_hot));
    add({.position = hit.position - hit.direction * 0.15f,
         .life = 0.07f,
         .colour = energy * 6.0f,
         .size = 0.3f,
         .shape = Shape::glow});
}

// Its core shorts out, and it stays whole.
void Effects::show_collapse(const game::EnemyKilled& killed) {
    const glm::vec3 core = killed.position + up * (1.05f * killed.scale * stature_of(killed.kind));
    const float floor = killed.position.y;
    emit(bursts::sparks(16.0f * share_, {core, killed.blow * 7.0f + up * 2.0f, 4.0f, floor}, ember));
    emit(bursts::smoke(share_, {core, killed.blow * 2.0f, 0.6f, floor}, 0.5f));
    flare({.position = core, .colour = ember * (2.5f * share_)}, 0.15f);
}

void Effects::show_impact(glm::vec3 position, glm::vec3 normal, float speed) {
    const float floor = normal.y > 0.9f ? position.y : no_floor;
    emit(bursts::sparks(std::min(speed, 6.0f), {position, normal * 2.0f, 2.5f, floor}, 0.5f * white_hot));
}

void Effects::show(const game::EnemyKilled& killed) {
    if (killed.sliced) return;
    const float stature = stature_of(killed.kind);
    const glm::vec3 core =
        killed.position + up * ((killed.by_player ? 1.05f : 0.6f) * killed.scale * stature);
    const glm::vec3 flung = killed.blow * std::max(killed.thrown, 7.0f);
    const float floor = killed.position.y;
    emit(bursts::sparks((killed.by_player ? 22.0f : 8.0f) * share_, {core, flung + up * 4.0f, 8.0f, floor},
                        ember));
    add({.position = core,
         .life = 0.16f,
         .colour = ember * (9.0f * share_),
         .size = 0.85f * stature,
         .trail = random_.unit(),
         .shape = Shape::flash});
    // A blast has smoke and light of its own.
    if (killed.thrown > 0.0f) return;
    emit(bursts::embers(24.0f * share_, {core, 0.3f * flung, 3.5f, floor}));
    emit(bursts::smoke(2.0f * share_, {core, killed.blow * 2.0f, 0.6f, floor}, 0.9f * stature));
    flare({.position = core, .colour = ember * (4.0f * share_)}, 0.25f);
}

void Effects::show(const game::SpawnWarned& warning) {
    emit({.like = {.position = warning.position,
                   .velocity = up * 9.0f,
                   .life = 0.9f,
                   .colour = ember * 6.0f,
                   .size = 0.025f,
                   .trail = 0.15f},
          .count = 8.0f * warning.radius * warning.seconds,
          .extra = 24.0f * warning.radius * warning.seconds,
          .pattern = Burst::Pattern::hoop,
          .variety = 0.6f,
          .radius = warning.radius,
          .seconds = warning.seconds});
    flare({.position = warning.position + up * 1.5f,
           .radius = 0.6f * warning.radius,
           .colour = ember * (1.2f * square(warning.radius))},
          2.0f * warning.seconds);
}

void Effects::show(const game::EnemySpawned& spawned) {
    if (spawned.kind == game::EnemyKind::giant) return show_eruption(spawned.position);
    // The rarer kinds stand out from the pack that they rise with.
    const float size = spawned.kind == game::EnemyKind::husk ? 1.0f : 1.6f * stature_of(spawned.kind);
    add({.position = spawned.position + up * 0.04f,
         .velocity = up,
         .life = 0.8f,
         .colour = ember * 7.0f,
         .size = size,
         .shape = Shape::ring});
    // A shaft of light tells the player where a pack is rising, even behind a wall.
    add({.position = spawned.position,
         .velocity = up * random_.between(25.0f, 60.0f),
         .life = 0.9f,
         .colour = ember * 3.0f,
         .size = 0.035f * square(size),
         .drag = 2.0f,
         .trail = 0.5f});
    emit(bursts::sparks(3.0f * square(size), {spawned.position, up * 6.0f, 2.5f, spawned.position.y}, ember));
}

void Effects::show(const game::PickupDropped& dropped) {
    const glm::vec3 colour = glint_of(dropped.supply);
    add({.position = dropped.position,
         .life = 0.35f,
         .colour = colour * 7.0f,
         .size = 0.8f,
         .shape = Shape::flash});
    emit(bursts::sparks(8.0f, {dropped.position, up * 5.0f, 2.0f, floor_under(dropped.position)}, colour));
}

// It ends at the player's chest, so its glint rises into the bottom of the view, or from a tracked hand.
void Effects::show(const game::PickupTaken& taken) {
    const glm::vec3 from = moment_.hand ? glm::vec3(0.0f, 0.0f, -0.2f) : glm::vec3(0.0f, -0.62f, -0.9f);
    emit({.like = {.position = from - moment_.muzzle,
                   .velocity = up * (1.1f * held_scale()),
                   .life = 0.45f,
                   .colour = glint_of(taken.supply) * 7.0f,
                   .size = 0.035f * held_scale(),
                   .drag = 3.0f,
                   .shape = Shape::flash,
                   .space = Particle::Space::held},
          .count = 10.0f * share_,
          .variety = 0.65f,
          .radius = 0.2f * held_scale(),
          .scatter = 0.8f * held_scale(),
          .seconds = 0.1f});
}

void Effects::show_beacon(glm::vec3 position) {
    add({.position = position + up * 0.05f,
         .velocity = up,
         .life = 1.2f,
         .colour = energy * 3.0f,
         .size = 1.6f,
         .shape = Shape::ring});
    add({.position = position,
         .velocity = up * 24.0f,
         .life = 1.6f,
         .colour = energy * 3.0f,
         .size = 0.08f,
         .drag = 1.0f,
         .trail = 1.0f});
}

}  // namespace swathe::view
