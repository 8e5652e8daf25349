#include "view/camera.hpp"

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::view {
namespace {

constexpr float roll_per_speed = 0.2f;     // degrees for each m/s sideways
constexpr float most_strafe_roll = 4.0f;   // degrees
constexpr float wall_roll = 12.0f;         // degrees
constexpr float wall_shift = 0.18f;        // m
constexpr float stretch_per_speed = 0.4f;  // degrees of view for each m/s forward
constexpr float most_stretch = 16.0f;      // degrees
constexpr float focus_zoom = 4.0f;         // degrees
constexpr float shake_roll = 2.2f;         // degrees, at full strength
constexpr float shake_shift = 0.05f;       // m, likewise
constexpr float hum = 0.05f;               // the strength of the ray gun's

float magnified(float field_of_view, float zoom) {
    if (zoom == 1.0f) return field_of_view;
    return 2.0f * degrees(std::atan(std::tan(radians(0.5f * field_of_view)) / zoom));
}

}  // namespace

void Camera::follow(const game::Game& game) {
    for (Spring* spring : {&dip_, &jolt_, &lean_, &shift_, &pain_, &focus_, &punch_})
        spring->advance(tick_seconds);
    const game::Player& player = game.player();
    const glm::vec3 right = player.eye().right();
    for (const game::Event& event : game.events()) {
        if (const auto* landed = std::get_if<game::Landed>(&event)) {
            dip_.kick(-up * std::min(0.011f * landed->impact_speed, 0.3f));
        } else if (std::holds_alternative<game::Shot>(event)) {
            jolt_.kick(glm::vec3(0.0f, 0.16f, 0.0f) + random_.in_ball() * glm::vec3(0.08f, 0.05f, 0.2f));
        } else if (const auto* hurt = std::get_if<game::PlayerHurt>(&event)) {
            jolt_.kick(
                {0.0f, 0.7f, 1.6f * glm::dot(normalize_or(hurt->from - player.position(), up), right)});
            pain_.displace({0.3f, 0.0f, 0.0f});
        } else if (const auto* sinking = std::get_if<game::BlocksSinking>(&event)) {
            rumble_ = sinking->seconds;
        }
    }
    if (rumble_ > 0.0f)
        jolt_.kick(random_.in_ball() * glm::vec3(0.03f, 0.05f, 0.0f) * std::min(rumble_, 1.0f));
    rumble_ = std::max(rumble_ - game.last_step(), 0.0f);
    feel_blade(game);
    feel_shocks(game);
    sights_.follow(game.arsenal().rifle().sighted());

    const movement::MoveState& motion = player.motion();
    const glm::vec3 wall =
        motion.mode == movement::Mode::wall_run ? horizontal(motion.wall.normal) : glm::vec3(0.0f);
    // Positive roll leans left: into a strafe, and away from a wall.
    const float strafe_roll =
        std::clamp(-roll_per_speed * glm::dot(right, motion.velocity), -most_strafe_roll, most_strafe_roll);
    const float roll =
        wall == glm::vec3(0.0f) ? strafe_roll : -wall_roll * glm::dot(right, glm::normalize(wall));
    const float stretch = std::clamp(
        stretch_per_speed * glm::dot(look_direction(player.yaw()), motion.velocity), 0.0f, most_stretch);
    shift_.pull_to(wall * wall_shift);
    const float collapse = 0.35f - player.eye_height();
    // Focus levels the view, so that the angle on the screen is the angle of the cut.
    const glm::vec3 lean = game.arsenal().blade().focused() ? glm::vec3(0.0f, -focus_zoom, 0.0f)
                                                            : glm::vec3(roll, stretch, 0.0f);
    lean_.pull_to(player.alive() ? lean : glm::vec3(24.0f, -6.0f, collapse));
    const float health = player.health() / game.tuning().player.health;
    pain_.pull_to({0.0f, 0.6f * saturate(1.0f - health / 0.35f), 0.0f});
}

// The head goes with a swing, and is checked when the edge bites: once a tick, however many it cuts.
void Camera::feel_blade(const game::Game& game) {
    const game::Blade& blade = game.arsenal().blade();
    const float angle = radians(blade.swing().angle);
    const glm::vec3 with_the_edge{-std::cos(angle), std::sin(angle), -1.5f * std::cos(angle)};
    bool bit = false;
    for (const game::Event& event : game.events()) {
        if (std::holds_alternative<game::BladeSwung>(event)) jolt_.kick(0.5f * with_the_edge);
        const auto* cut = std::get_if<game::EnemySliced>(&event);
        bit = bit || (cut != nullptr && cut->weapon == game::WeaponKind::blade);
    }
    if (bit) jolt_.kick(-0.22f * with_the_edge + 0.2f * random_.in_ball());
    focus_.pull_to({blade.focused() ? 1.0f : 0.0f, 0.0f, 0.0f});
}

// Only the strongest of a tick counts, so that a chain of blasts is no worse than its nearest.
void Camera::shock(glm::vec3 place, float radius, float strength) {
    const float felt = strength * radius / std::max(glm::distance(place, eye_), radius);
    if (felt <= shock_) return;
    shake_.raise_to(felt);
    punch_.kick({2.5f * (felt - shock_), 0.0f, 0.0f});
    shock_ = felt;
}

void Camera::feel_shocks(const game::Game& game) {
    shake_.advance(tick_seconds);
    shock_ = 0.0f;
    eye_ = game.player().eye().position;
    for (const game::Event& event : game.events()) {
        if (const auto* blast = std::get_if<game::Blasted>(&event)) {
            shock(blast->centre, blast->radius);
        } else if (const auto* slam = std::get_if<game::Slammed>(&event)) {
            shock(eye_, 1.0f, saturate(slam->radius / game.tuning().player.widest_slam));
        } else if (const auto* bomb = std::get_if<game::Exploded>(&event)) {
            shock(bomb->centre, bomb->radius, bomb->link == 0 ? 0.9f : 0.4f);
        } else if (const auto* burst = std::get_if<game::Detonated>(&event)) {
            shock(burst->centre, burst->radius, saturate(burst->radius / game.tuning().raygun.blast_radius));
        } else if (const auto* pound = std::get_if<game::GroundPounded>(&event)) {
            shock(pound->position, pound->radius, pound->kind == game::EnemyKind::giant ? 1.0f : 0.75f);
        } else if (const auto* step = std::get_if<game::GiantStepped>(&event)) {
            shock(step->position, 8.0f, 0.45f);
        } else if (const auto* wound = std::get_if<game::GiantWounded>(&event)) {
            if (wound->severed) shock(wound->position, 8.0f, 0.8f);
        } else if (const auto* spawned = std::get_if<game::EnemySpawned>(&event)) {
            if (spawned->kind == game::EnemyKind::giant) shock(spawned->position, 25.0f);
        }
    }
    const game::RayGun& gun = game.arsenal().ray_gun();
    shake_.raise_to(hum * (gun.state() == game::RayGun::State::beaming ? 1.0f : square(gun.charge())));
}

// A shake only rolls, shifts and widens the view, so the crosshair goes on pointing where it did.
Lens Camera::lens(const game::Game& game, glm::vec2 look, float lag) const {
    const float since = (1.0f - lag) * tick_seconds;
    const float sighted = sights_.raised(lag);
    const glm::vec3 jolt =
        jolt_.after(since) * glm::vec3(1.0f - sighted, 1.0f - sighted, 1.0f) * comfort_.shake;
    const glm::vec3 shake = shake_.after(since) * comfort_.shake;
    const glm::vec3 lean = lean_.after(since);
    const float height = game.player().eye_height(lag) + (dip_.after(since).y + lean.z) * comfort_.bob;
    const float roll = (jolt.z + lean.x + shake_roll * shake.z) * comfort_.roll;
    const glm::vec3 feet = glm::mix(game.player().position(), game.player().last_position(), lag);
    const glm::quat rotation = look_rotation(look.x + jolt.x, look.y + jolt.y, roll);
    const glm::vec3 shift =
        shift_.after(since) * comfort_.bob + rotation * glm::vec3(shake.x, shake.y, 0.0f) * shake_shift;
    const float zoom = glm::mix(1.0f, Sights::magnification, sighted);
    const float kick = lean.y * (1.0f - sighted) + punch_.after(since).x * comfort_.shake;
    const glm::vec3 pain = pain_.after(since);
    return {{feet + up * height + shift, rotation},
            height,
            roll,
            magnified(comfort_.field_of_view + kick * comfort_.field_of_view_kick, zoom),
            saturate(pain.x * comfort_.flashes + pain.y),
            saturate(focus_.after(since).x),
            zoom};
}

}  // namespace swathe::view
