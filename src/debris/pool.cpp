#include "debris/pool.hpp"

#include "game/enemies/horde.hpp"

namespace swathe::debris {
namespace {

struct ShelfPlan {
    std::size_t slots;
    float share;  // of the whole mesh
    bool giant = false;
};

// Uncut bodies; chips of armour; limbs; halves; and the maimed, whose slots serve anyone while they are free.
// Then the same for the giant.
constexpr std::array<ShelfPlan, 9> shelf_plans{{{64, 0.0f},
                                                {40, 0.02f},
                                                {32, 0.16f},
                                                {10, 0.42f},
                                                {game::Horde::most_maimed + 4, 1.0f},
                                                {1, 0.0f, true},
                                                {12, 0.02f, true},
                                                {8, 0.3f, true},
                                                {3, 1.0f, true}}};
constexpr std::size_t cap_allowance = 200;  // vertices

struct BodySize {
    std::size_t vertices = 0, indices = 0, patches = 0, ties = 0;

    void cover(const slice::Body& body, float share) {
        const auto scaled = [share](std::size_t count) {
            return static_cast<std::size_t>(share * static_cast<float>(count));
        };
        vertices = std::max(vertices, scaled(body.mesh.vertices.size()) + cap_allowance);
        indices = std::max(indices, scaled(body.mesh.indices.size() * 5 / 4) + 6 * cap_allowance);
        patches = std::max(patches, 2 * scaled(body.patches.size()) + 64);
        ties = std::max(ties, 4 * scaled(body.ties.size()) + 256);
    }
};

// Writing to memory makes the system hand it over now, and not page by page in the middle of a cut. What only
// a rare kind would fill is left untouched, and so costs nothing until then.
template <class Item>
void take_room(std::vector<Item>& items, std::size_t most, std::size_t usual) {
    items.reserve(most);
    items.resize(usual);
    items.clear();
}

void furnish(Slot& slot, const BodySize& most, const BodySize& usual) {
    slot.shown.most_vertices = most.vertices;
    slot.shown.most_indices = most.indices;
    take_room(slot.own.mesh.vertices, most.vertices, usual.vertices);
    take_room(slot.own.mesh.indices, most.indices, usual.indices);
    take_room(slot.own.points, most.vertices, usual.vertices);
    slot.own.patches.reserve(most.patches);
    slot.own.ties.reserve(most.ties);
    slot.own.bone_bounds.reserve(slice::most_bones);
}

}  // namespace

Slot::Slot(Remnant& remnant, std::size_t most_joints, bool giant)
    : shown(remnant), for_the_giant(giant), pose(most_joints), last_pose(most_joints), puppet(most_joints) {}

const Flesh& Slot::measure(Flesh& scratch) {
    if (!shown.whole) anatomy().measure(own, scratch);
    const Flesh& flesh = shown.whole ? anatomy().whole() : scratch;
    state.shares = flesh.shares;
    return flesh;
}

void Slot::fit_ragdoll(Flesh& scratch) {
    puppet.fit(anatomy(), measure(scratch), pose, shown.scale);
    bound();
}

void Slot::bound() {
    shown.centre = puppet.ragdoll().centre();
    shown.radius = puppet.radius_about(shown.centre);
}

Pool::Pool(const Anatomies& anatomies) {
    std::size_t count = 0;
    for (const ShelfPlan& plan : shelf_plans) count += plan.slots;
    remnants_.reserve(count);
    slots_.reserve(count);
    worn_.reserve(count);
    for (const ShelfPlan& plan : shelf_plans) {
        BodySize most;
        BodySize usual;
        for (const Anatomy* anatomy : anatomies.all()) {
            if (anatomy->is_giant() == plan.giant) most.cover(anatomy->body(), plan.share);
        }
        if (most.vertices == 0) continue;
        if (!plan.giant) usual.cover(anatomies[game::EnemyKind::husk].body(), plan.share);
        for (std::size_t i = 0; i < plan.slots; ++i) {
            slots_.emplace_back(remnants_.emplace_back(), anatomies.most_joints(), plan.giant);
            if (plan.share > 0.0f) furnish(slots_.back(), most, usual);
        }
        shelves_.push_back(slots().last(plan.slots));
    }
}

Flesh Pool::make_scratch() const {
    Flesh flesh;
    flesh.outlines.reserve(slots_.front().pose.capacity());
    flesh.seen.reserve(2 * std::ranges::max(remnants_, {}, &Remnant::most_vertices).most_vertices);
    return flesh;
}

Slot* Pool::find(const Need& need) {
    const auto found =
        std::ranges::find_if(slots_, [&](const Slot& slot) { return !slot.used() && slot.fits(need); });
    return found == slots_.end() ? nullptr : &*found;
}

Slot* Pool::claim(const Need& need) {
    Slot* slot = find(need);
    if (slot == nullptr) return nullptr;
    const Anatomy& anatomy = need.anatomy;
    Remnant& shown = slot->shown;
    shown.kind = anatomy.kind();
    shown.whole = need.vertices == 0;
    shown.mesh = shown.whole ? &anatomy.species().body.model.mesh : &slot->own.mesh;
    ++shown.revision;
    shown.age = shown.dissolved = 0.0f;
    slot->state = {.anatomy = &anatomy,
                   .body = shown.whole ? &anatomy.body() : &slot->own,
                   .shares = anatomy.whole().shares};
    slot->pose.resize(anatomy.joint_count());
    slot->last_pose.resize(anatomy.joint_count());
    shown.pose = slot->pose;
    shown.last_pose = slot->last_pose;
    return slot;
}

Slot* Pool::claim_for_a_chip(const Need& need) {
    const Slot* slot = find(need);
    if (slot == nullptr) return nullptr;
    const Slot& smallest = *std::ranges::find_if(slots_, [&](const Slot& one) { return one.fits(need); });
    return slot->shown.most_vertices <= std::max(8 * need.vertices, smallest.shown.most_vertices)
               ? claim(need)
               : nullptr;
}

void Pool::release(Slot& slot) {
    if (slot.shown.wearer) set_wearer(slot, std::nullopt);
    slot.state = {};
    slot.shown.mesh = nullptr;
}

void Pool::set_wearer(Slot& slot, std::optional<std::uint32_t> enemy) {
    const auto index = static_cast<std::size_t>(&slot - slots_.data());
    if (slot.shown.wearer) std::erase_if(worn_, [index](const Worn& worn) { return worn.slot == index; });
    if (enemy) worn_.insert(std::ranges::lower_bound(worn_, *enemy, {}, &Worn::enemy), {*enemy, index});
    slot.shown.wearer = enemy;
    // Until its cut is made, a survivor is drawn with the rest of the horde.
    if (slot.shown.whole) slot.shown.mesh = enemy ? nullptr : &slot.anatomy().species().body.model.mesh;
}

std::optional<std::size_t> Pool::worn_by(std::uint32_t enemy) const {
    const auto found = std::ranges::lower_bound(worn_, enemy, {}, &Worn::enemy);
    if (found == worn_.end() || found->enemy != enemy) return std::nullopt;
    return found->slot;
}

}  // namespace swathe::debris
