// The giant's place in the horde. Its own rules are in game/giant/.

#include "forge/giant/frame.hpp"
#include "game/enemies/horde.hpp"
#include "game/giant/giant.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::game {

const Giant* Horde::giant() const {
    return count_of(EnemyKind::giant) > 0 ? giant_.get() : nullptr;
}

bool Horde::summon_giant(const crowd::WalkField& field, const physics::World& world, glm::vec3 player,
                         float yaw, Events& events) {
    if (giant() != nullptr) return false;
    const auto place = GiantRoom{field, flow_, world}.place_to_rise(player, yaw, tuning_.giant.distance);
    return place && spawn(field, *place, player, false, events, EnemyKind::giant);
}

void Horde::dismiss_giant(Events& events) {
    if (giant() != nullptr) burst(giant_->id(), {.cause = Cause::burn_out, .by_player = false}, events);
}

void Horde::move_giant(const level::Level& level, Player& player, float seconds, Events& events) {
    constexpr float foot_radius = 2.2f;  // m
    const nav::Navigation* navigation = level.navigation();
    if (giant() == nullptr || navigation == nullptr) return;
    const std::size_t first = events.size();
    giant_->step({{navigation->field, flow_, level.world()}, player, events}, seconds);
    const Stance body = giant_->stance();
    crowd_.place(navigation->field, giant_->id(), body.position + up * 0.01f, body.heading);

    // Its lamps follow its row's state, as any enemy's do.
    const std::optional<Giant::Threat> threat = giant_->threat();
    enemies_[giant_->id()].state = !threat                ? EnemyState::chase
                                   : giant_->winding_up() ? EnemyState::wind_up
                                                          : EnemyState::strike;

    // It takes no care of its escort.
    const auto crush = [&](glm::vec3 floor, float radius) {
        const Blast weight{floor + species().middle(), radius,      std::numeric_limits<float>::max(),
                           tuning_.giant.throw_speed,  Cause::slam, false};
        find_victims(weight, level.world());
        hurt_victims(weight, events);
    };
    for (std::size_t index = first, last = events.size(); index < last; ++index) {
        const Event event = events[index];
        if (const auto* step = std::get_if<GiantStepped>(&event)) crush(step->position, foot_radius);
        if (const auto* blow = std::get_if<GroundPounded>(&event)) crush(blow->position, 0.6f * blow->radius);
    }
    for (const float side : {-1.0f, 1.0f})
        shove(body.place(forge::kin::giant_parts::left_sole * glm::vec3(side, 1.0f, 1.0f)), foot_radius,
              20.0f * seconds * tuning_.husk.stagger_knock);
}

void Horde::trace_giant(const Ray& ray, float radius, std::vector<EnemyContact>& contacts) const {
    if (giant() == nullptr) return;
    if (const auto hit = giant_->trace(ray, radius))
        contacts.push_back({giant_->id(), hit->distance, hit->on_a_joint, true});
}

// Returns whether it was the giant that was hit.
bool Horde::shoot_giant(const EnemyContact& contact, const Ray& shot, float amount, Events& events) {
    if (enemies_[contact.id].kind != EnemyKind::giant) return false;
    giant_->shoot(shot, {contact.distance, contact.head}, amount, events);
    return true;
}

void Horde::blast_giant(const Blast& blast, Events& events) {
    if (giant() != nullptr) giant_->feel_blast(blast.centre, blast.radius, blast.damage, events);
}

void Horde::cut_giant(const Sweep& sweep, Events& events) {
    if (giant() == nullptr) return;
    giant_->cut(sweep, events);
    count_giants_losses(sweep.to, events);
}

void Horde::cut_giant(const Slash& slash, const physics::World& world, Events& events) {
    if (giant() == nullptr) return;
    giant_->cut(slash, world, events);
    count_giants_losses(slash.to.forward(), events);
}

void Horde::count_giants_losses(glm::vec3 blow, Events& events) {
    if (!giant_->alive()) return burst(giant_->id(), {Cause::blade, blow}, events);
    const std::uint8_t lost_before = std::exchange(enemies_[giant_->id()].lost_limbs, giant_->lost_limbs());
    if (lost_before == 0 && giant_->lost_limbs() != 0) ++maimed_;
}

}  // namespace swathe::game
