#include "view/decals.hpp"

#include "game/game.hpp"
#include "level/arena/fixtures.hpp"

namespace swathe::view {
namespace {

constexpr float scorch_radius = 0.4f;  // m, to the edge of its soot
constexpr float scar_share = 0.6f;     // of the blast's radius

Decal boxed(Decal decal) {
    decal.low = glm::min(decal.from, decal.to) - decal.radius;
    decal.high = glm::max(decal.from, decal.to) + decal.radius;
    return decal;
}

Decal round_decal(Decal::Kind kind, const Plane& surface, float radius, float born, float seed) {
    return boxed({.from = surface.point,
                  .from_born = born,
                  .to = surface.point,
                  .born = born,
                  .normal = surface.normal,
                  .radius = radius,
                  .kind = kind,
                  .seed = seed});
}

// Whether the straight line between two marks keeps to the surface, and is short enough for a tight box.
bool can_join(const Plane& a, const Plane& b) {
    constexpr float longest = 1.5f;  // m
    const glm::vec3 step = b.point - a.point;
    const float stray = std::max(std::abs(glm::dot(step, a.normal)), std::abs(glm::dot(step, b.normal)));
    return glm::length(step) < longest && stray < 0.08f;
}

// The part of a mark that is on one block, measured from that block. Its box is cut down to the faces that
// are open to the air, which mostly leaves it flat, and cheap to draw.
std::optional<Decal> part_on(const level::Blocks& blocks, level::Place at, Decal decal) {
    constexpr float half = 0.5f * level::block_size;
    const level::Layout& layout = blocks.layout();
    const level::BlockPose pose = blocks.pose(at);
    const glm::vec3 centre = level::centre_of(at, layout.size());
    const float fixture = layout[at].fixture ? level::slab_of(*layout[at].fixture).max.y : 0.0f;

    Bounds shown;
    const auto show = [&](glm::vec3 low, glm::vec3 high) {
        low = glm::max(low, decal.low);
        high = glm::min(high, decal.high);
        if (glm::any(glm::greaterThan(low, high))) return;
        shown.add(low);
        shown.add(high);
    };
    const glm::vec3 top = centre + up * pose.height;
    const glm::vec3 corner{half, 0.0f, half};
    show(top - corner, top + corner + up * (pose.ramp_rise + fixture * pose.extension));
    for (const level::Toward way : level::all_ways) {
        const level::Place step = level::offset_of(way);
        const glm::vec3 out = glm::vec3(step.x, 0, step.y) * half;
        const glm::vec3 along = corner - glm::abs(out);
        const float foot = layout.holds(at + step) ? blocks.pose(at + step).height : decal.low.y;
        if (foot < pose.height) show(centre + out - along + up * foot, top + out + along);
    }
    if (shown.min.y > shown.max.y) return std::nullopt;
    decal.low = shown.min;
    decal.high = shown.max;

    const bool on_ramp = pose.ramp_rise > 0.0f && decal.to.y > pose.height - 0.5f * decal.radius;
    decal.mount = on_ramp ? Decal::Mount::ramp : Decal::Mount::block;
    decal.block = {centre.x, centre.z};
    for (glm::vec3* point : {&decal.from, &decal.to, &decal.low, &decal.high})
        point->y -= pose.height + (on_ramp ? pose.ramp_rise : 0.0f);
    return decal;
}

}  // namespace

Decal scorch_at(const Plane& surface, float born) {
    return round_decal(Decal::Kind::scorch, surface, scorch_radius, born, 0.0f);
}

void Decals::follow(const game::Game& game) {
    const level::Level& level = game.level();
    now_ = static_cast<float>(game.clock());
    for (const game::Event& event : game.events()) {
        if (const auto* hit = std::get_if<game::SurfaceHit>(&event)) {
            const float radius = random_.between(0.17f, 0.27f);
            mount(round_decal(Decal::Kind::hole, {hit->position, hit->normal}, radius, now_, random_.unit()),
                  level);
        } else if (const auto* scorched = std::get_if<game::Scorched>(&event)) {
            scorch(*scorched, game.arsenal().ray_gun().beam().origin, level);
        } else if (const auto* blast = std::get_if<game::Blasted>(&event)) {
            scar(blast->centre, scar_share * blast->radius, level);
        } else if (const auto* bomb = std::get_if<game::Exploded>(&event)) {
            scar(bomb->centre, scar_share * bomb->radius, level);
        } else if (const auto* pound = std::get_if<game::GroundPounded>(&event)) {
            scar(pound->position + up * 0.1f, 0.5f * scar_share * pound->radius, level);
        } else if (const auto* bolt = std::get_if<game::BoltEnded>(&event)) {
            if (bolt->fate == game::BoltEnded::Fate::met_a_wall) splash(*bolt, level);
        } else if (std::holds_alternative<game::BeamChanged>(event)) {
            lift_beam(level);
            line_end_.reset();
        }
    }
}

void Decals::scorch(const game::Scorched& scorched, glm::vec3 eye, const level::Level& level) {
    constexpr int most_halvings = 6;
    const Plane end{scorched.position, scorched.normal};
    if (!scorched.previous || !line_end_) return start_line(end, level);
    lift_beam(level);
    sweep_to(end, eye, level, most_halvings);
}

// The beam may cross metres in a tick, round corners and over ledges. Rays find where it went in between.
void Decals::sweep_to(const Plane& end, glm::vec3 eye, const level::Level& level, int halvings) {
    if (can_join(*line_end_, end)) {
        Decal stroke = scorch_at(end, now_);
        stroke.kind = Decal::Kind::stroke;
        stroke.from = line_end_->point;
        stroke.from_born = std::exchange(line_end_born_, now_);
        line_end_ = end;
        return mount(boxed(stroke), level);
    }
    const Ray first = ray_between(eye, line_end_->point);
    const Ray last = ray_between(eye, end.point);
    const Ray between{eye, normalize_or(first.direction + last.direction, last.direction),
                      std::max(first.length, last.length) + level::block_size};
    const std::optional<physics::RayHit> hit = halvings > 0 ? level.world().cast(between) : std::nullopt;
    if (!hit) return start_line(end, level);
    sweep_to({hit->point, hit->normal}, eye, level, halvings - 1);
    sweep_to(end, eye, level, halvings - 1);
}

void Decals::start_line(const Plane& surface, const level::Level& level) {
    line_end_ = surface;
    line_end_born_ = now_;
    mount(scorch_at(surface, now_), level);
}

// Where the beam has lingered, the metal starts to cool only when it leaves.
void Decals::lift_beam(const level::Level& level) {
    constexpr float lingering = 0.3f;  // s
    if (line_end_ && now_ - line_end_born_ > lingering) start_line(*line_end_, level);
}

void Decals::splash(const game::BoltEnded& bolt, const level::Level& level) {
    constexpr float radius = 0.75f;  // m
    const glm::vec3 way = normalize_or(bolt.velocity, up);
    if (const auto wall = level.world().cast({bolt.position - way * 0.1f, way, 0.2f}))
        mount(round_decal(Decal::Kind::scorch, {wall->point, wall->normal}, radius, now_, 0.0f), level);
}

// It is centred on the nearest surface, and is smaller the further that is from the blast.
void Decals::scar(glm::vec3 centre, float reach, const level::Level& level) {
    std::optional<physics::RayHit> nearest;
    for (int way = 0; way < 6; ++way) {
        glm::vec3 direction{0.0f};
        direction[way / 2] = way % 2 == 0 ? -1.0f : 1.0f;
        if (const auto hit = level.world().cast({centre, direction, nearest ? nearest->distance : reach}))
            nearest = hit;
    }
    if (!nearest || nearest->distance > 0.95f * reach) return;
    const float radius = std::sqrt(square(reach) - square(nearest->distance));
    mount(round_decal(Decal::Kind::scar, {nearest->point, nearest->normal}, radius, now_, random_.unit()),
          level);
}

// In the arena a mark is shared out among the blocks that it touches, so that each takes its part away with
// it.
void Decals::mount(const Decal& decal, const level::Level& level) {
    if (!level.blocks()) return add(decal);
    const int size = level.blocks()->layout().size();
    const level::Place low = level::place_of(decal.low, size);
    const level::Place high = level::place_of(decal.high, size);
    for (level::Place at = low; at.y <= high.y; ++at.y) {
        for (at.x = low.x; at.x <= high.x; ++at.x) {
            if (const std::optional<Decal> part = part_on(*level.blocks(), at, decal)) add(*part);
        }
    }
}

void Decals::add(const Decal& decal) {
    Ring& ring = rings_[decal.kind == Decal::Kind::scar ? 0 : decal.kind == Decal::Kind::hole ? 1 : 2];
    slots_[ring.slot(ring.added++)] = decal;
}

}  // namespace swathe::view
