#include "debris/remains.hpp"

#include "crowd/workers.hpp"
#include "debris/blast.hpp"
#include "debris/flight.hpp"
#include "level/level.hpp"

namespace swathe::debris {
namespace {

constexpr float remnant_gravity = 13.0f;  // m/s^2; less than the player's, so that there is time to see a cut
constexpr float corpse_seconds = 12.0f;
constexpr float giant_seconds = 40.0f;
constexpr float chip_seconds = 3.0f;
constexpr float chip_radius = 0.15f;  // m
constexpr float hard_landing = 3.0f;  // m/s

// A body keeps its shape for a moment, and then goes limp. A large one holds out long enough to topple.
float tension_of(const Slot& slot) {
    const float heft = slot.anatomy().heft();
    return 1.0f + 40.0f * heft * square(saturate(1.0f - slot.shown.age / (0.45f * heft)));
}

float fastest_corner(const physics::Ragdoll& ragdoll) {
    float fastest = 0.0f;
    for (const physics::Part& part : ragdoll.parts())
        fastest = std::max(fastest, glm::length(part.velocity) + glm::length(part.spin) * part.outer_radius);
    return fastest;
}

// A solver never leaves a chain quite still, so the longer one stirs, the more stirring counts as rest.
void doze(Slot& slot, bool supported, float seconds) {
    constexpr float settling_seconds = 0.3f;
    Slot::State& state = slot.state;
    state.awake += seconds;
    const float restful = std::min(0.12f * state.awake, 1.0f);  // m/s
    state.still = supported && fastest_corner(slot.puppet.ragdoll()) < restful ? state.still + seconds : 0.0f;
    state.asleep = state.still > settling_seconds;
    if (!state.asleep) return;
    for (physics::Part& part : slot.puppet.ragdoll().parts()) part.velocity = part.spin = glm::vec3(0.0f);
}

void follow_ragdoll(Slot& slot, bool supported, float seconds) {
    slot.puppet.write_pose(slot.pose, seconds);
    slot.bound();
    doze(slot, supported, seconds);
}

}  // namespace

Remains::Remains(const game::Roster& roster, const Anatomies& anatomies, std::uint64_t seed)
    : pool_(anatomies), fragments_(roster, seed), random_(seed, "remains"), flesh_(pool_.make_scratch()) {
    for (std::optional<physics::Dynamics>& lane : dynamics_) lane.emplace(remnant_gravity);
    movers_.reserve(pool_.slots().size());
    impacts_.reserve(most_impacts);
}

void Remains::let_go(Slot& slot) {
    pool_.set_wearer(slot, std::nullopt);
    slot.fit_ragdoll(flesh_);
    allot_life(slot);
}

void Remains::allot_life(Slot& slot) {
    const float life = slot.shown.radius < chip_radius ? chip_seconds
                       : slot.for_the_giant            ? giant_seconds
                                                       : corpse_seconds;
    slot.state.life = slot.shown.age + life * random_.between(0.85f, 1.15f);
}

void Remains::burst(const Anatomy& anatomy, std::span<const Transform> pose, const Shares& shares,
                    const Burst& burst) {
    constexpr float most_of_it = 0.6f;
    for (std::size_t index = 0; const mesh::Fragment& fragment : anatomy.species().body.fragments) {
        const std::size_t segment = anatomy.segment_of(fragment.joint);
        if (shares[segment] >= most_of_it * anatomy.whole().shares[segment])
            fragments_.add(anatomy.kind(), index, pose[fragment.joint], burst);
        ++index;
    }
}

void Remains::shatter(Slot& slot, glm::vec3 blow, float force) {
    const physics::Ragdoll& ragdoll = slot.puppet.ragdoll();
    const auto lowest = std::ranges::min_element(
        ragdoll.parts(), {}, [](const physics::Part& part) { return part.pose.position.y; });
    burst(slot.anatomy(), slot.pose, slot.state.shares,
          {slot.shown.centre, lowest->pose.position.y, ragdoll.parts()[0].velocity, blow, force,
           slot.shown.scale});
    pool_.release(slot);
}

Slot* Remains::claim(const Need& need, float least_age) {
    if (Slot* free = pool_.claim(need)) return free;
    Slot* oldest = nullptr;
    for (Slot& slot : pool_.slots()) {
        if (!slot.loose() || !slot.fits(need) || slot.state.waiting_cuts > 0 || slot.shown.age < least_age)
            continue;
        if (oldest == nullptr || slot.shown.age > oldest->shown.age) oldest = &slot;
    }
    if (oldest == nullptr) return nullptr;
    if (oldest->shown.dissolved > 0.3f) {
        pool_.release(*oldest);
    } else {
        shatter(*oldest, glm::vec3(0.0f), 0.2f);
    }
    return pool_.claim(need);
}

void Remains::toss(Slot& slot, glm::vec3 velocity) {
    constexpr float tumble = 5.0f;  // rad/s
    const glm::vec3 spin =
        (normalize_or(glm::cross(up, velocity), glm::vec3(0.0f)) + random_.in_ball()) * tumble;
    slot.puppet.ragdoll().push(velocity, spin, slot.shown.centre);
    slot.state.asleep = false;
    slot.state.awake = slot.state.still = 0.0f;
}

void Remains::scatter(const Shock& shock, const physics::World& world) {
    fragments_.scatter(shock, world);
    for (Slot& slot : pool_.slots()) {
        if (!slot.loose() || slot.for_the_giant) continue;
        if (const auto push = push_of(shock, slot.shown.centre, world, random_)) toss(slot, *push);
    }
}

// Keeps a third of each shelf free or on its way there, so that a new piece seldom has to evict an old one.
void Remains::hurry_the_oldest() {
    constexpr float least_age = 1.5f;  // s
    const auto leaving = [](const Slot& slot) {
        return !slot.used() || (slot.loose() && slot.state.life - slot.shown.age <= dissolve_seconds);
    };
    for (const std::span<Slot> shelf : pool_.shelves()) {
        if (shelf.front().for_the_giant || 3 * std::ranges::count_if(shelf, leaving) >= std::ssize(shelf))
            continue;
        const auto claim_to_go = [&](const Slot& slot) {
            return slot.loose() && !leaving(slot) ? slot.shown.age : 0.0f;
        };
        Slot& oldest = *std::ranges::max_element(shelf, {}, claim_to_go);
        if (claim_to_go(oldest) > least_age) oldest.state.life = oldest.shown.age + dissolve_seconds;
    }
}

void Remains::age(float seconds, float lowest) {
    for (Slot& slot : pool_.slots()) {
        if (!slot.loose()) continue;
        slot.shown.age += seconds;
        slot.shown.dissolved = saturate(1.0f - (slot.state.life - slot.shown.age) / dissolve_seconds);
        const bool gone = slot.shown.dissolved == 1.0f || slot.shown.centre.y < lowest;
        if (gone && slot.state.waiting_cuts == 0) pool_.release(slot);
    }
}

void Remains::choose_movers(bool blocks_move, glm::vec3 eye) {
    movers_.clear();
    for (Slot& slot : pool_.slots()) {
        if (!slot.loose()) continue;
        std::ranges::copy(slot.pose, slot.last_pose.begin());
        if (blocks_move) {
            slot.state.asleep = false;
            slot.state.still = 0.0f;
        }
        if (!slot.state.asleep) movers_.push_back({&slot});
    }
    std::ranges::sort(movers_, {}, [eye](const Mover& mover) {
        const Slot& slot = *mover.slot;
        return std::pair(slot.for_the_giant ? 0.0f : length_squared(slot.shown.centre - eye), &slot);
    });
    workload_ = {.moving = movers_.size()};
    for (Mover& mover : movers_) {
        physics::Ragdoll& ragdoll = mover.slot->puppet.ragdoll();
        ragdoll.tension = tension_of(*mover.slot);
        const std::size_t parts = ragdoll.parts().size();
        // One that waits for its cut keeps the pose in which the blade met it.
        if (parts == 1 || mover.slot->state.waiting_cuts > 0 ||
            workload_.free_parts + parts > most_free_parts)
            continue;
        workload_.free_parts += parts;
        mover.links = physics::Links::free;
    }
}

void Remains::report_impact(const Mover& mover, float seconds) {
    Slot& slot = *mover.slot;
    slot.state.quiet -= seconds;
    const bool hard = mover.hardest && mover.hardest->approach > hard_landing;
    if (!hard || slot.state.quiet > 0.0f || impacts_.size() == most_impacts) return;
    impacts_.push_back(
        {mover.hardest->point, mover.hardest->normal, mover.hardest->approach, slot.puppet.ragdoll().mass()});
    slot.state.quiet = 0.25f;
}

void Remains::step(const level::Level& level, glm::vec3 eye, float seconds, crowd::Workers& workers) {
    hurry_the_oldest();
    age(seconds, level.bounds().min.y - abyss);
    choose_movers(has_moving_blocks(level), eye);

    const auto move = [&](std::size_t first_lane, std::size_t end) {
        for (std::size_t lane = first_lane; lane < end; ++lane) {
            for (std::size_t i = lane; i < movers_.size(); i += lanes) {
                Mover& mover = movers_[i];
                const physics::Touch touch =
                    dynamics_[lane]->step(mover.slot->puppet.ragdoll(), mover.links, level.world(), seconds);
                mover.hardest = touch.hardest;
                follow_ragdoll(*mover.slot, touch.supported, seconds);
            }
            fragments_.step(level, seconds, lane, lanes);
        }
    };
    // A handful is not worth waking a thread for.
    movers_.size() < lanes ? move(0, lanes) : workers.for_each_range(lanes, 1, move);

    impacts_.clear();
    for (const Mover& mover : movers_) report_impact(mover, seconds);
}

}  // namespace swathe::debris
