#include "debris/cutter.hpp"

#include <utility>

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

std::size_t longest_queue(const slice::Body& body) {
    const std::size_t effort = std::max(body.mesh.triangle_count(), least_effort);
    const std::size_t each_tick = (Cutter::triangles_per_tick + effort - 1) / effort;
    return std::clamp(each_tick * longest_wait, least_waiting, most_waiting);
}

bool is_rare(const Order& order) {
    return order.slot->shown.kind != game::EnemyKind::husk;
}

Plane on_joint(const Slot& slot, std::size_t joint, const Plane& plane) {
    return {slot.pose[joint].apply(plane.point), slot.pose[joint].rotation * plane.normal};
}

float area_of(std::span<const slice::PieceFacts> pieces) {
    float area = 0.0f;
    for (const slice::PieceFacts& piece : pieces) area += piece.area;
    return area;
}

}  // namespace

Cutter::Cutter(const Anatomies& anatomies, Remains& remains, std::uint64_t seed)
    : remains_(remains),
      random_(seed, "cuts"),
      most_orders_(longest_queue(anatomies[game::EnemyKind::husk].body())),
      matrices_(anatomies.most_joints()) {
    constexpr std::size_t limbs = 4;
    orders_.reserve(most_waiting + most_rarities + limbs * (game::Horde::most_maimed + 2));
    fresh_cuts_.reserve(triangles_per_tick / least_effort + 1);
    for (const Anatomy* anatomy : anatomies.all()) slicer_.reserve(anatomy->body());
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

void Cutter::work(const Moment& moment) {
    fresh_cuts_.clear();
    slicings_ = 0;
    for (bool first = true; !orders_.empty() && (first || triangles_cut_ < triangles_per_tick);
         first = false) {
        const Order order = orders_.front();
        orders_.erase(orders_.begin());
        make(order, moment);
    }
    triangles_cut_ = 0;
}

// The rules go by capsules, so the first try may miss the mesh, or take more of a survivor than its limb.
std::span<const slice::PieceFacts> Cutter::slice(const Order& order, Plane& plane) {
    const Slot& source = *order.slot;
    const Anatomy& anatomy = source.anatomy();
    matrices_.resize(anatomy.joint_count());
    for (std::size_t joint = 0; joint < matrices_.size(); ++joint) {
        matrices_[joint] = glm::mat3_cast(source.pose[joint].rotation) * source.shown.scale;
        matrices_[joint][3] = source.pose[joint].position;
    }
    const auto cut = [&](float radius) {
        ++slicings_;
        triangles_cut_ += std::max(source.state.body->mesh.triangle_count(), least_effort);
        // Until they are built, new caps have a material of their own, to tell them from old ones.
        return slicer_.cut(*source.state.body, matrices_,
                           {plane, radius, static_cast<std::uint16_t>(anatomy.cap_material() + 1)});
    };
    std::span<const slice::PieceFacts> pieces = cut(order.mark.radius);
    if (pieces.empty() || order.kind == Order::Kind::again) return pieces;

    const auto lost = [&pieces] { return area_of(pieces.subspan(1)); };
    if (order.kind == Order::Kind::kill) {
        if (lost() > anatomy.chip_area()) return pieces;
        plane.point = source.puppet.ragdoll().parts()[source.puppet.nearest_part(plane.point)].pose.position;
        return cut(order.mark.radius);
    }
    const float limb = anatomy.area_below(order.mark.joint);
    const auto suits = [&] { return lost() > 0.1f * limb && lost() < 1.5f * limb; };
    if (!suits()) pieces = cut(order.mark.radius * (lost() < limb ? 2.0f : 0.4f));
    if (!suits()) {
        plane = on_joint(source, order.mark.joint, order.mark.further_out);
        pieces = cut(0.5f * order.mark.radius);
    }
    return lost() < 1.5f * limb ? pieces : pieces.first(0);
}

// Fails if there is no slot for a piece that would be missed.
bool Cutter::house(const Order& order, std::span<const slice::PieceFacts> pieces, Homes& homes) {
    constexpr float seen_enough = 0.6f;  // s after which a piece may give way to a new one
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

void Cutter::build(std::size_t piece, Slot& home, const Slot& source, float clock, Bounds& caps) {
    slicer_.build(piece, home.own);
    const std::uint16_t cap_material = source.anatomy().cap_material();
    for (mesh::Vertex& vertex : home.own.mesh.vertices) {
        if (vertex.material <= cap_material) continue;
        vertex.material = cap_material;
        vertex.second_uv.x = clock;
        caps.add(matrices_[vertex.joints[0]] * glm::vec4(vertex.position, 1.0f));
    }
    std::ranges::copy(source.pose, home.pose.begin());
    home.shown.scale = source.shown.scale;
    home.shown.age = source.shown.age;
    home.state.last_swing = source.state.last_swing;
    home.state.waiting_cuts = 0;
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
    for (physics::Part& part : piece.puppet.ragdoll().parts()) {
        part.velocity += push + glm::cross(spin, part.pose.position - piece.shown.centre);
        part.spin += spin;
    }
}

void Cutter::make(const Order& order, const Moment& moment) {
    Slot& source = *order.slot;
    Pool& pool = remains_.pool();
    Plane plane = on_joint(source, order.mark.joint, order.mark.plane);
    const std::span<const slice::PieceFacts> pieces = slice(order, plane);
    Homes homes{};
    const bool housed = pieces.size() > 1 && house(order, pieces, homes);
    --source.state.waiting_cuts;
    if (!housed) {
        for (Slot* home : homes) {
            if (home != nullptr) pool.release(*home);
        }
        if (order.kind != Order::Kind::kill || source.for_the_giant) return;
        cancel(source);
        remains_.shatter(source, order.blow, 1.0f);
        return;
    }

    const std::optional<std::uint32_t> wearer = source.shown.wearer;
    Bounds caps;
    for (std::size_t i = 0; i < homes.size(); ++i) {
        if (homes[i] == nullptr) continue;
        Slot& piece = *homes[i];
        build(i, piece, source, moment.clock, caps);
        if (wearer && i == 0) {
            piece.state.shares = remains_.flesh_of(piece).shares;
            continue;
        }
        remains_.let_go(piece);
        if (wearer) {
            for (physics::Part& part : piece.puppet.ragdoll().parts()) part.velocity = order.velocity;
            piece.puppet.dig_out(moment.world, order.open_air);
        } else {
            piece.puppet.inherit_motion(source.puppet);
            piece.puppet.dig_out(moment.world, source.puppet);
        }
        // The giant's trunk is toppling already, and is far too heavy to be turned from that.
        if (source.for_the_giant && i == 0) continue;
        kick(piece, {plane.point, pieces[i].above ? -plane.normal : plane.normal},
             pieces[i].area / area_of(pieces), order.blow, moment.eye);
    }
    if (caps.min.x > caps.max.x) caps.add(plane.point);
    fresh_cuts_.push_back({caps.centre() - plane.normal * plane.height_of(caps.centre()), plane.normal,
                           order.blow, 0.4f * glm::distance(caps.min, caps.max),
                           order.kind != Order::Kind::again});

    // The largest piece holds the trunk. It takes over the wearer, and the cuts that are still to come.
    Slot& heir = *homes[0];
    heir.state.waiting_cuts = source.state.waiting_cuts;
    for (Order& later : orders_) {
        if (later.slot == &source) later.slot = &heir;
    }
    pool.release(source);
    pool.set_wearer(heir, wearer);
}

}  // namespace swathe::debris
