#include "debris/cutter.hpp"

#include <utility>

#include "crowd/workers.hpp"
#include "game/enemies/horde.hpp"

namespace swathe::debris {
namespace {

constexpr std::size_t longest_wait = 12;  // ticks
constexpr std::size_t most_waiting = 40;
constexpr std::size_t least_waiting = 24;  // so that a fine mesh waits longer, sooner than going uncut
constexpr std::size_t least_effort =
    2000;  // triangles that any cut counts as, for the ragdolls that it makes
constexpr std::size_t victim_effort = 250;  // likewise, for the ragdoll of one that begins to wait
constexpr std::size_t most_rarities = 6;

std::size_t effort_of(const slice::Body& body) {
    return std::max(body.mesh.triangle_count(), least_effort);
}

std::size_t longest_queue(const slice::Body& body) {
    const std::size_t effort = effort_of(body);
    const std::size_t each_tick = (Cutter::triangles_per_tick + effort - 1) / effort;
    return std::clamp(each_tick * longest_wait, least_waiting, most_waiting);
}

bool is_rare(const Order& order) {
    return order.slot->shown.kind != game::EnemyKind::husk;
}

}  // namespace

Cutter::Cutter(const Anatomies& anatomies, Remains& remains, std::uint64_t seed)
    : remains_(remains),
      benches_{Workbench(anatomies, remains.pool()), Workbench(anatomies, remains.pool())},
      random_(seed, "cuts"),
      most_orders_(longest_queue(anatomies[game::EnemyKind::husk].body())) {
    constexpr std::size_t limbs = 4;
    orders_.reserve(most_waiting + most_rarities + limbs * (game::Horde::most_maimed + 2));
    fresh_cuts_.reserve(triangles_per_tick / least_effort + 1);
}

std::size_t Cutter::room() const {
    return most_orders_ - std::min(most_orders_, orders_.size());
}

bool Cutter::has_room_for_a_rarity() const {
    const auto waiting = std::ranges::count_if(
        orders_, [](const Order& order) { return order.kind == Order::Kind::kill && is_rare(order); });
    return std::cmp_less(waiting, most_rarities);
}

void Cutter::order(const Order& order) {
    ++order.slot->state.waiting_cuts;
    if (order.kind == Order::Kind::kill) triangles_cut_ += victim_effort;
    const auto turn = [](const Order& one) { return std::pair(one.kind, !is_rare(one)); };
    orders_.insert(std::ranges::upper_bound(orders_, turn(order), {}, turn), order);
}

void Cutter::cancel(Slot& slot) {
    std::erase_if(orders_, [&slot](const Order& order) { return order.slot == &slot; });
    slot.state.waiting_cuts = 0;
}

// The next few in line, but never two cuts of one body.
std::span<Workbench> Cutter::take_orders() {
    std::size_t count = 0;
    auto next = orders_.begin();
    do {
        benches_[count++].order = *next;
        triangles_cut_ += effort_of(*next->slot->state.body);
        next = orders_.erase(next);
        next = std::find_if(next, orders_.end(),
                            [this](const Order& order) { return order.slot != benches_[0].order.slot; });
    } while (count < benches_.size() && next != orders_.end() && triangles_cut_ < triangles_per_tick);
    return std::span(benches_).first(count);
}

void Cutter::work(const Moment& moment, crowd::Workers& workers) {
    fresh_cuts_.clear();
    slicings_ = 0;
    while (!orders_.empty() && (slicings_ == 0 || triangles_cut_ < triangles_per_tick)) {
        const std::span<Workbench> benches = take_orders();
        const auto side_by_side = [&](const auto& step) {
            workers.for_each_range(benches.size(), 1, [&](std::size_t i, std::size_t) { step(benches[i]); });
        };
        side_by_side([](Workbench& bench) { bench.slice(); });
        for (Workbench& bench : benches) {
            slicings_ += bench.slicings;
            triangles_cut_ += (bench.slicings - 1) * effort_of(*bench.order.slot->state.body);
            if (!house(bench)) give_up(bench);
        }
        side_by_side([&](Workbench& bench) { bench.build(moment); });
        for (const Workbench& bench : benches) {
            if (bench.homes[0] != nullptr) hand_over(bench, moment.eye);
        }
    }
    triangles_cut_ = 0;
}

// Fails if the cut missed, or there is no slot for a piece that would be missed.
bool Cutter::house(Workbench& bench) {
    constexpr float seen_enough = 0.6f;  // s after which a piece may give way to a new one
    const Order& order = bench.order;
    const std::span<const slice::PieceFacts> pieces = bench.pieces;
    auto& homes = bench.homes;
    homes = {};
    if (pieces.size() < 2) return false;
    const Anatomy& anatomy = order.slot->anatomy();
    const bool survivor = order.slot->shown.wearer.has_value();
    const bool precious = is_rare(order) && order.kind != Order::Kind::again;
    for (std::size_t i = 0; i < std::min(pieces.size(), homes.size()); ++i) {
        const Need need{anatomy, pieces[i].vertices, 3 * pieces[i].triangles};
        if (i > 0 && pieces[i].area < anatomy.chip_area()) {
            homes[i] = remains_.pool().claim_for_a_chip(need);
        } else {
            homes[i] = remains_.claim(need, precious || (survivor && i == 0) ? 0.0f : seen_enough);
            if (homes[i] == nullptr && (!survivor || i == 0)) return false;
        }
        if (homes[i] != nullptr) homes[i]->state.waiting_cuts = 1;  // safe from eviction until it is built
    }
    return true;
}

// `face` looks out of the piece's cut, and `share` is how much of the body the piece was.
void Cutter::kick(Slot& piece, const Plane& face, float share, glm::vec3 blow, glm::vec3 eye) {
    constexpr float parting = 1.8f;  // m/s, away from the cut
    constexpr float drag = 2.6f;     // m/s, along the blow
    constexpr float lift = 2.4f;     // m/s, which keeps it in view for a moment
    constexpr float recoil = 2.0f;   // m/s away from the eye, so that it lands in view too
    constexpr float opening = 3.5f;  // rad/s
    constexpr float tumble = 3.0f;   // rad/s
    const float heft = piece.anatomy().heft();
    const float lightness = 1.0f - 0.7f * share;
    const float on_top = saturate(0.5f - 0.5f * face.normal.y);
    const glm::vec3 to_eye = normalize_or(eye - face.point, up);
    const glm::vec3 thrown = blow * drag + up * lift - face.normal * (parting * (0.3f + 0.7f * on_top));
    const glm::vec3 push = thrown * (lightness * (0.3f + 0.9f * on_top) * random_.between(0.8f, 1.2f)) -
                           horizontal(to_eye) * (recoil / heft);
    // The halves open like a book toward the eye, so that their faces show.
    const glm::vec3 spin =
        (glm::cross(face.normal, to_eye * opening + blow) + random_.in_ball() * tumble) * (lightness / heft);
    piece.puppet.ragdoll().push(push, spin, piece.shown.centre);
}

void Cutter::give_up(Workbench& bench) {
    Slot& source = *bench.order.slot;
    --source.state.waiting_cuts;
    for (Slot*& home : bench.homes) {
        if (home != nullptr) remains_.pool().release(*std::exchange(home, nullptr));
    }
    if (bench.order.kind != Order::Kind::kill || source.for_the_giant) return;
    cancel(source);
    remains_.shatter(source, bench.order.blow, 1.0f);
}

void Cutter::hand_over(const Workbench& bench, glm::vec3 eye) {
    const Order& order = bench.order;
    const Plane& plane = bench.plane;
    Slot& source = *order.slot;
    const std::optional<std::uint32_t> wearer = source.shown.wearer;
    for (std::size_t i = wearer ? 1 : 0; i < bench.homes.size(); ++i) {
        if (bench.homes[i] == nullptr) continue;
        remains_.allot_life(*bench.homes[i]);
        // The giant's trunk is toppling already, and is far too heavy to be turned from that.
        if (source.for_the_giant && i == 0) continue;
        kick(*bench.homes[i], {plane.point, bench.pieces[i].above ? -plane.normal : plane.normal},
             bench.pieces[i].area / area_of(bench.pieces), order.blow, eye);
    }
    const Bounds& caps = bench.caps;
    fresh_cuts_.push_back({caps.centre() - plane.normal * plane.height_of(caps.centre()), plane.normal,
                           order.blow, 0.4f * glm::distance(caps.min, caps.max),
                           order.kind != Order::Kind::again});

    // The largest piece holds the trunk. It takes over the wearer, and the cuts that are still to come.
    Slot& heir = *bench.homes[0];
    heir.state.waiting_cuts = source.state.waiting_cuts - 1;
    for (Order& later : orders_) {
        if (later.slot == &source) later.slot = &heir;
    }
    remains_.pool().release(source);
    remains_.pool().set_wearer(heir, wearer);
}

}  // namespace swathe::debris
