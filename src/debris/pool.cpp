#include "debris/pool.hpp"

#include "game/enemies/horde.hpp"

namespace swathe::debris {
namespace {

struct ShelfPlan {
    std::size_t slots;
    float share;  // of the whole mesh
};

// Uncut bodies; chips of armour; limbs; halves; and the maimed, whose slots serve anyone while they are free.
constexpr std::array<ShelfPlan, 5> shelf_plans{
    {{64, 0.0f}, {40, 0.02f}, {32, 0.16f}, {10, 0.42f}, {game::Horde::most_maimed + 2, 1.0f}}};
constexpr std::size_t cap_allowance = 200;  // vertices

// Writing to the memory makes the system hand it over now, and not page by page in the middle of a cut.
template <class Item>
void take_room(std::vector<Item>& items, std::size_t count) {
    items.resize(count);
    items.clear();
}

void furnish(Slot& slot, const slice::Body& whole, float share) {
    const auto scaled = [share](std::size_t count) {
        return static_cast<std::size_t>(share * static_cast<float>(count));
    };
    slot.shown.most_vertices = scaled(whole.mesh.vertices.size()) + cap_allowance;
    slot.shown.most_indices = scaled(whole.mesh.indices.size() * 5 / 4) + 6 * cap_allowance;
    take_room(slot.own.mesh.vertices, slot.shown.most_vertices);
    take_room(slot.own.mesh.indices, slot.shown.most_indices);
    take_room(slot.own.points, slot.shown.most_vertices);
    slot.own.patches.reserve(2 * scaled(whole.patches.size()) + 64);
    slot.own.ties.reserve(4 * scaled(whole.ties.size()) + 256);
    slot.own.bone_bounds.reserve(slice::most_bones);
}

}  // namespace

Slot::Slot(const Anatomy& anatomy, Remnant& remnant)
    : shown(remnant), pose(anatomy.joint_count()), last_pose(pose), puppet(anatomy) {
    shown.pose = pose;
    shown.last_pose = last_pose;
}

Pool::Pool(const Anatomy& anatomy) : anatomy_(anatomy) {
    std::size_t count = 0;
    for (const ShelfPlan& plan : shelf_plans) count += plan.slots;
    remnants_.resize(count);
    slots_.reserve(count);
    worn_.reserve(count);
    for (const ShelfPlan& plan : shelf_plans) {
        for (std::size_t i = 0; i < plan.slots; ++i) {
            slots_.emplace_back(anatomy, remnants_[slots_.size()]);
            if (plan.share > 0.0f) furnish(slots_.back(), anatomy.body(), plan.share);
        }
        shelves_.push_back(slots().last(plan.slots));
    }
}

Slot* Pool::claim(std::size_t vertices, std::size_t indices, std::size_t most_vertices) {
    const auto found = std::ranges::find_if(
        slots_, [&](const Slot& slot) { return !slot.used() && slot.fits(vertices, indices); });
    if (found == slots_.end() || found->shown.most_vertices > most_vertices) return nullptr;
    found->state = {.body = &found->own};
    Remnant& shown = found->shown;
    shown.mesh = &found->own.mesh;
    shown.whole = false;
    ++shown.revision;
    shown.age = shown.dissolved = 0.0f;
    return &*found;
}

Slot* Pool::claim_whole() {
    Slot* slot = claim(0, 0, 0);
    if (slot == nullptr) return nullptr;
    slot->state = {.body = &anatomy_.body(), .shares = anatomy_.whole().shares};
    slot->shown.mesh = &anatomy_.species().body.model.mesh;
    slot->shown.whole = true;
    return slot;
}

void Pool::release(Slot& slot) {
    set_wearer(slot, std::nullopt);
    slot.state = {};
    slot.shown.mesh = nullptr;
}

void Pool::set_wearer(Slot& slot, std::optional<std::uint32_t> enemy) {
    const auto index = static_cast<std::size_t>(&slot - slots_.data());
    if (slot.shown.wearer) std::erase_if(worn_, [index](const Worn& worn) { return worn.slot == index; });
    if (enemy) worn_.insert(std::ranges::lower_bound(worn_, *enemy, {}, &Worn::enemy), {*enemy, index});
    slot.shown.wearer = enemy;
    // Until its cut is made, a survivor is drawn with the rest of the horde.
    if (slot.shown.whole) slot.shown.mesh = enemy ? nullptr : &anatomy_.species().body.model.mesh;
}

std::optional<std::size_t> Pool::worn_by(std::uint32_t enemy) const {
    const auto found = std::ranges::lower_bound(worn_, enemy, {}, &Worn::enemy);
    if (found == worn_.end() || found->enemy != enemy) return std::nullopt;
    return found->slot;
}

}  // namespace swathe::debris
