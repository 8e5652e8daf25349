// What guns and the blade do to the giant.

#include "forge/giant/frame.hpp"
#include "game/giant/giant.hpp"
#include "physics/world.hpp"

namespace swathe::game {

using forge::kin::giant_parts::Rotor;
using forge::kin::giant_parts::rotors;

std::optional<glm::vec3> Giant::joint(mesh::Limb limb) const {
    using enum mesh::Limb;

    const bool bare = limb == trunk                           ? now_.posture == Posture::spent
                      : limb == left_leg || limb == right_leg ? has(left_leg) && has(right_leg)
                                                              : true;
    if (!has(limb) || !bare) return std::nullopt;
    const Rotor& rotor = rotors()[static_cast<std::size_t>(limb)];
    return hulls_.place(rotor.joint, rotor.centre);
}

// From the floor, or in a jump from it, there is no purchase: the cut must come from on it, or from above.
bool Giant::can_cut(mesh::Limb limb, glm::vec3 hilt, float bite) const {
    const std::optional<glm::vec3> centre = joint(limb);
    const float radius = rotors()[static_cast<std::size_t>(limb)].radius;
    const bool thrashing = temper_.reeling || now_.act == Act::reel || now_.act == Act::enter;
    return centre && !thrashing && glm::distance(hilt, *centre) <= radius + bite &&
           hilt.y - centre->y >= (rider_.aboard() ? -radius : radius);
}

int Giant::cuts_to_sever(mesh::Limb limb) const {
    return limb == mesh::Limb::trunk ? tuning_.giant.neck_cuts : tuning_.giant.cuts;
}

float Giant::left() const {
    const auto& [neck, left_arm, right_arm, left_leg, right_leg] = cuts_;
    return 1.0f - static_cast<float>(neck + left_arm + right_arm + std::max(left_leg, right_leg)) /
                      static_cast<float>(3 * tuning_.giant.cuts + tuning_.giant.neck_cuts);
}

std::optional<Giant::Hit> Giant::trace(const Ray& ray, float radius) const {
    std::optional<Hit> first;
    if (const std::optional<float> distance = hulls_.cast(ray)) first = Hit{*distance, false};
    for (const Rotor& rotor : rotors()) {
        const std::optional<glm::vec3> centre = joint(rotor.limb);
        const auto distance =
            centre ? intersect(ray, Capsule{*centre, *centre, rotor.radius + radius}) : std::nullopt;
        if (distance && (!first || *distance < first->distance)) first = Hit{*distance, true};
    }
    return first;
}

void Giant::shoot(const Ray& shot, Hit hit, float damage, Events& events) {
    constexpr float between_reports = 0.05f;  // s, so that a beam does not report on every tick
    const bool tells = hit.on_a_joint && temper_.daze_rest == 0.0f && now_.posture != Posture::spent &&
                       now_.act != Act::enter;
    if (tells) temper_.daze += damage;
    if (temper_.ring_rest > 0.0f) return;
    temper_.ring_rest = between_reports;
    if (tells) {
        events.emplace_back(EnemyHit{shot.at(hit.distance), shot.direction, true, false, EnemyKind::giant});
    } else {
        events.emplace_back(ArmourRang{shot.at(hit.distance), shot.direction});
    }
}

void Giant::feel_blast(glm::vec3 centre, float radius, float damage, Events& events) {
    for (const Rotor& rotor : rotors()) {
        const std::optional<glm::vec3> at = joint(rotor.limb);
        if (!at || glm::distance(*at, centre) > radius) continue;
        const Ray way = ray_between(centre, *at);
        shoot(way, {way.length, true}, damage, events);
    }
}

void Giant::cut(const Sweep& sweep, Events& events) {
    if (sweep.swing == temper_.last_cut) return;
    const Rotor* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Rotor& rotor : rotors()) {
        const std::optional<glm::vec3> centre = joint(rotor.limb);
        if (!centre || !can_cut(rotor.limb, sweep.pivot_for(*centre))) continue;
        const float distance =
            glm::distance(*centre, sweep.pivot_for(*centre)) -
            glm::dot(*centre - sweep.plane.point, sweep.to);  // the one that it is going for
        if (distance >= least || !sweep.crossing({*centre, *centre, rotor.radius})) continue;
        least = distance;
        nearest = &rotor;
    }
    if (nearest != nullptr) {
        const glm::vec3 centre = hulls_.place(nearest->joint, nearest->centre);
        if (!sweep.has_passed(centre - sweep.plane.normal * sweep.plane.height_of(centre),
                              0.5f * nearest->radius))
            return;
        temper_.last_cut = sweep.swing;
        const glm::vec3 rim = move_toward(centre, sweep.pivot_for(centre), 0.7f * nearest->radius);
        return wound(nearest->limb, rim, sweep.heading_at(centre), events);
    }
    ring({sweep.plane.point, sweep.to, sweep.reach}, sweep.swing, events);
}

void Giant::cut(const Slash& slash, const physics::World& world, Events& events) {
    if (slash.swing == temper_.last_cut) return;
    for (const Rotor& rotor : rotors()) {
        const std::optional<glm::vec3> centre = joint(rotor.limb);
        const auto touch = centre ? slash.first_touch({*centre, *centre, rotor.radius}) : std::nullopt;
        if (!touch) continue;
        const glm::vec3 hilt = slash.blade(touch->share).origin;
        if (!can_cut(rotor.limb, hilt, slash.length) || !world.is_clear(hilt, touch->point)) continue;
        temper_.last_cut = slash.swing;
        return wound(rotor.limb, touch->point, touch->heading, events);
    }
    ring(slash.blade(1.0f), slash.swing, events);
}

void Giant::ring(const Ray& edge, std::uint16_t swing, Events& events) {
    const std::optional<float> distance = swing == temper_.last_ring ? std::nullopt : hulls_.cast(edge);
    if (!distance) return;
    temper_.last_ring = swing;
    events.emplace_back(ArmourRang{edge.at(*distance), edge.direction});
}

void Giant::wound(mesh::Limb limb, glm::vec3 point, glm::vec3 blow, Events& events) {
    const bool severed = ++cuts_[static_cast<std::size_t>(limb)] >= cuts_to_sever(limb);
    const bool fatal = severed && limb == mesh::Limb::trunk;
    temper_.irritation += tuning_.giant.provocation;
    events.emplace_back(EnemyHit{point, blow, true, fatal, EnemyKind::giant});
    events.emplace_back(GiantWounded{point, severed, left()});
    if (!severed) return;

    const Rotor& rotor = rotors()[static_cast<std::size_t>(limb)];
    const Plane parting{hulls_.place(rotor.holder, rotor.parting.point),
                        hulls_.turn(rotor.holder, rotor.parting.normal)};
    events.emplace_back(
        EnemySliced{id_, stance(), glm::vec3(0.0f), parting, rotor.section, parting.normal, fatal});
    lost_limbs_ |= Enemy::bit(limb);
    temper_.reeling = true;
    temper_.irritation = 0.0f;
}

}  // namespace swathe::game
