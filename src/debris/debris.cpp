#include "debris/debris.hpp"

#include "debris/blast.hpp"
#include "debris/cutter.hpp"
#include "debris/triage.hpp"
#include "level/level.hpp"

namespace swathe::debris {
namespace {

// Bodies keep only some of their speed, or a charging one would be behind the player before its cut was seen.
constexpr float kept_momentum = 0.35f;
constexpr float ragdoll_range = 12.0f;  // m from the eye, for gunshot deaths
constexpr float rarity_range = 40.0f;   // m within which a kind other than the husk is given its best death
constexpr int most_shot_ragdolls = 2;   // in a tick

game::Stance stance_of(const game::EnemyKilled& killed) {
    return {.position = killed.position,
            .heading = killed.heading,
            .scale = killed.scale,
            .frame = killed.frame,
            .kind = killed.kind};
}

bool is_a_rarity(const game::Stance& stance, glm::vec3 eye) {
    return stance.kind != game::EnemyKind::husk && glm::distance(stance.position, eye) < rarity_range;
}

// It tips forward over its feet, like a felled tree.
void topple(Slot& slot, const game::Stance& stance) {
    constexpr float head_speed = 5.0f;  // m/s
    const glm::vec3 spin =
        glm::cross(up, stance.heading) * (head_speed / slot.anatomy().species().body.height);
    slot.puppet.ragdoll().push(glm::vec3(0.0f), spin, stance.position);
}

}  // namespace

// Reads a tick's events, and decides how much each death is given.
class Debris::Tiers {
public:
    Tiers(const game::Roster& roster, std::uint64_t seed, crowd::Workers& workers)
        : anatomies(roster, workers),
          remains(roster, anatomies, seed),
          cutter(anatomies, remains, seed),
          triage_(roster[game::EnemyKind::husk].body.fragments.size(), cutter.room()),
          random_(seed, "hurled"),
          pose_(anatomies.most_joints()) {
        fallen.reserve(Triage::most_hurled + most_shot_ragdolls + 1);
    }

    void read(std::span<const game::Event> events, const Moment& moment, float seconds) {
        triage_.survey(events, moment.eye, cutter.room(), seconds);
        fallen.clear();
        shot_ragdolls_ = 0;
        last_hit_.reset();
        const game::Sweep* sweep = nullptr;
        for (const game::Event& event : events) {
            if (const auto* swept = std::get_if<game::BladeSwept>(&event)) {
                sweep = &swept->sweep;
                swing_ = sweep->swing;
            } else if (const auto* hit = std::get_if<game::EnemyHit>(&event)) {
                last_hit_ = hit->position;
            } else if (const auto* sliced = std::get_if<game::EnemySliced>(&event)) {
                sliced->fatal ? cut_down(*sliced, moment) : maim(*sliced);
            } else if (const auto* killed = std::get_if<game::EnemyKilled>(&event)) {
                if (!killed->sliced) dispose_of(*killed, moment);
            } else if (const std::optional<Shock> shock = shock_of(event)) {
                remains.scatter(*shock, moment.world);
            }
        }
        if (sweep != nullptr) cut_again(*sweep, moment.world);
    }

    Anatomies anatomies;
    Remains remains;
    Cutter cutter;
    std::vector<std::uint32_t> fallen;

private:
    [[nodiscard]] glm::vec3 middle_of(const game::Stance& stance) const {
        return stance.place(anatomies[stance.kind].species().middle());
    }

    Slot* worn_slot(std::uint32_t enemy) {
        const std::optional<std::size_t> index = remains.pool().worn_by(enemy);
        return index ? &remains.pool().slots()[*index] : nullptr;
    }

    // The slot with an enemy's mesh, in its stance; null if there is none to be had.
    Slot* body_of(std::uint32_t enemy, const game::Stance& stance) {
        const Anatomy& anatomy = anatomies[stance.kind];
        Slot* slot = worn_slot(enemy);
        if (slot == nullptr) slot = remains.claim({anatomy}, 0.0f);
        if (slot == nullptr) return nullptr;
        anatomy.pose_of(stance, slot->pose);
        slot->shown.scale = stance.scale;
        return slot;
    }

    void drop(Slot& slot, const game::Stance& stance, glm::vec3 velocity, const physics::World& world) {
        remains.let_go(slot);
        slot.puppet.dig_out(world, middle_of(stance));
        for (physics::Part& part : slot.puppet.ragdoll().parts()) part.velocity = velocity;
        if (slot.for_the_giant) topple(slot, stance);
    }

    void burst(std::uint32_t enemy, const game::Stance& stance, glm::vec3 velocity, glm::vec3 blow,
               float force) {
        Slot* worn = worn_slot(enemy);

        const Anatomy& anatomy = anatomies[stance.kind];
        pose_.resize(anatomy.joint_count());
        anatomy.pose_of(stance, pose_);
        remains.burst(anatomy, pose_, worn != nullptr ? worn->state.shares : anatomy.whole().shares,
                      {middle_of(stance), stance.position.y, velocity, blow, force, stance.scale,
                       triage_.fragment_share()});
        if (worn == nullptr) return;
        cutter.cancel(*worn);
        remains.pool().release(*worn);
    }

    void maim(const game::EnemySliced& sliced) {
        Slot* slot = body_of(sliced.id, sliced.stance);
        if (slot == nullptr) return;
        remains.pool().set_wearer(*slot, sliced.id);
        slot->state.last_swing = swing_;
        cutter.order({Order::Kind::limb, slot, mark_limb(*slot, sliced), sliced.blow,
                      sliced.velocity * kept_momentum, middle_of(sliced.stance)});
    }

    void cut_down(const game::EnemySliced& sliced, const Moment& moment) {
        const game::Stance& stance = sliced.stance;
        const bool granted = (triage_.grant_cut(stance.position) && cutter.room() > 0) ||
                             stance.kind == game::EnemyKind::giant ||
                             (is_a_rarity(stance, moment.eye) && cutter.has_room_for_a_rarity());
        const glm::vec3 velocity = sliced.velocity * kept_momentum;
        Slot* slot = granted ? body_of(sliced.id, stance) : nullptr;
        if (slot == nullptr) {
            burst(sliced.id, stance, velocity, sliced.blow, 1.0f);
            return;
        }
        drop(*slot, stance, velocity, moment.world);
        slot->state.last_swing = swing_;
        cutter.order(
            {Order::Kind::kill, slot, mark_through(*slot, sliced.plane, sliced.radius), sliced.blow});
    }

    void dispose_of(const game::EnemyKilled& killed, const Moment& moment) {
        if (killed.kind != game::EnemyKind::giant)
            return killed.thrown > 0.0f ? hurl(killed, moment) : fell(killed, moment);
        Slot* slot = body_of(killed.id, stance_of(killed));
        if (slot == nullptr) return;
        fallen.push_back(killed.id);
        drop(*slot, stance_of(killed), glm::vec3(0.0f), moment.world);
    }

    void fell(const game::EnemyKilled& killed, const Moment& moment) {
        constexpr float knock = 9.0f;  // m/s, where the bullet struck
        constexpr float hop = 2.2f;    // m/s, which takes it off its feet
        const game::Stance stance = stance_of(killed);
        // A bomber is about to blow up, and should not be seen to fall instead.
        const bool rare = is_a_rarity(stance, moment.eye);
        const bool wanted = killed.by_player && killed.kind != game::EnemyKind::bomber &&
                            (rare || glm::distance(killed.position, moment.eye) < ragdoll_range);
        const bool room = shot_ragdolls_ < most_shot_ragdolls &&
                          (rare || remains.workload().free_parts + anatomies[killed.kind].segments().size() <=
                                       Remains::most_free_parts);
        Slot* slot = wanted && room ? body_of(killed.id, stance) : nullptr;
        if (slot == nullptr) {
            burst(killed.id, stance, killed.velocity * kept_momentum, killed.blow,
                  killed.by_player ? 1.0f : 0.25f);
            return;
        }
        ++shot_ragdolls_;
        fallen.push_back(killed.id);
        drop(*slot, stance, killed.velocity * kept_momentum, moment.world);
        const glm::vec3 wound = last_hit_.value_or(middle_of(stance));
        for (physics::Part& part : slot->puppet.ragdoll().parts()) {
            const float nearness = 1.0f / (1.0f + 2.0f * length_squared(part.pose.position - wound));
            part.velocity += (normalize_or(horizontal(killed.blow), up) * (knock * nearness) + up * hop) /
                             slot->anatomy().heft();
        }
    }

    void hurl(const game::EnemyKilled& killed, const Moment& moment) {
        constexpr float flail = 2.5f;  // m/s, of each part on its own
        const game::Stance stance = stance_of(killed);
        const glm::vec3 velocity = hurled(killed.blow, killed.thrown, random_);
        Slot* slot = triage_.grant_hurl(killed.position) ? body_of(killed.id, stance) : nullptr;
        if (slot == nullptr) return burst(killed.id, stance, velocity, up * 0.3f, 1.0f);
        fallen.push_back(killed.id);
        drop(*slot, stance, glm::vec3(0.0f), moment.world);
        remains.toss(*slot, velocity);
        for (physics::Part& part : slot->puppet.ragdoll().parts()) part.velocity += random_.in_ball() * flail;
    }

    // The living come first, so the dead are cut only while few are waiting.
    void cut_again(const game::Sweep& sweep, const physics::World& world) {
        constexpr std::size_t kept_for_the_living = 18;
        constexpr float smallest = 0.15f;  // m of radius
        for (Slot& slot : remains.pool().slots()) {
            if (cutter.room() <= kept_for_the_living) return;
            if (!slot.loose() || slot.for_the_giant || slot.state.last_swing == sweep.swing ||
                slot.state.waiting_cuts > 0 || slot.shown.dissolved > 0.0f || slot.shown.radius < smallest)
                continue;
            const std::optional<glm::vec3> entry = entry_into(slot, sweep);
            if (!entry || !world.is_clear(sweep.pivot_for(*entry), *entry + up * 0.1f)) continue;
            slot.state.last_swing = sweep.swing;
            cutter.order({Order::Kind::again, &slot,
                          mark_through(slot, {*entry, sweep.plane.normal}, sweep.reach),
                          sweep.heading_at(*entry)});
        }
    }

    Triage triage_;
    Random random_;
    std::vector<Transform> pose_;

    int shot_ragdolls_ = 0;
    std::optional<glm::vec3> last_hit_;
    std::uint16_t swing_ = 0;
};

Debris::Debris(const game::Roster& roster, std::uint64_t seed, crowd::Workers& workers)
    : roster_(roster),
      workers_(workers),
      tiers_(std::make_unique<Tiers>(roster, seed, workers)),
      casings_(seed) {}
Debris::~Debris() = default;

void Debris::step(std::span<const game::Event> events, const level::Level& level, glm::vec3 eye,
                  float seconds) {
    const Moment moment{level.world(), eye, clock()};
    clock_ += static_cast<double>(seconds);
    tiers_->read(events, moment, seconds);
    tiers_->cutter.work(moment, workers_);
    tiers_->remains.step(level, eye, seconds, workers_);
}

void Debris::step(std::span<const game::Event> events, const level::Level& level, const Shooter& shooter,
                  float seconds) {
    step(events, level, shooter.eye.position, seconds);
    casings_.step(events, shooter, level, seconds);
}

std::span<const std::uint32_t> Debris::fallen() const {
    return tiers_->fallen;
}

std::span<const Piece> Debris::pieces() const {
    return tiers_->remains.pieces();
}

std::span<const Remnant> Debris::remnants() const {
    return tiers_->remains.pool().remnants();
}

std::optional<std::size_t> Debris::worn_by(std::uint32_t enemy) const {
    const std::optional<std::size_t> slot = tiers_->remains.pool().worn_by(enemy);
    return slot && !remnants()[*slot].whole ? slot : std::nullopt;
}

std::span<const FreshCut> Debris::fresh_cuts() const {
    return tiers_->cutter.fresh_cuts();
}

std::span<const Impact> Debris::impacts() const {
    return tiers_->remains.impacts();
}

Workload Debris::workload() const {
    Workload workload = tiers_->remains.workload();
    workload.slicings = tiers_->cutter.slicings();
    return workload;
}

}  // namespace swathe::debris
