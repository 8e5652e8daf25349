#include "ui/hud/warnings.hpp"

#include "ui/painter.hpp"

namespace swathe::ui {
namespace {

constexpr std::size_t most_warnings = 12;
constexpr std::size_t most_incoming = 4;
constexpr float longest_notice = 1.5f;  // s, of a bolt

// Shapes are drawn above the sights, pointing up, `out` units from them.
void paint_chevron(const Painter& painter, float out, float span, float width,
                   glm::vec4 colour = colours::danger) {
    const glm::vec2 tip{0.0f, -out};
    const glm::vec2 arm{span, 0.42f * span};
    // Both dark edges go under both arms, so that the tip has no seam.
    for (const float edge : {1.0f, 0.0f}) {
        for (const glm::vec2 way : {arm, {-arm.x, arm.y}}) {
            const glm::vec2 along = glm::normalize(way);
            painter.line(tip - along * (0.21f * width), tip + way + along * edge, width + 2.0f * edge,
                         edge > 0.0f ? colours::shade : colour);
        }
    }
}

void paint_diamond(const Painter& painter, float out, float side, glm::vec4 colour) {
    const glm::vec2 centre{0.0f, -out};
    const glm::vec2 half = glm::vec2(0.5f * side / std::numbers::sqrt2_v<float>);
    painter.stroke(centre - half, centre + half, side, colour);
}

void paint_sign(const Painter& painter, Warnings::Sign sign) {
    using enum Warnings::Sign;
    switch (sign) {
        case husk: paint_chevron(painter, 124.0f, 15.0f, 3.0f); break;
        case leaper:
            for (const float out : {140.0f, 132.0f, 124.0f}) paint_chevron(painter, out, 10.0f, 3.0f);
            break;
        case caster:
            paint_diamond(painter, 186.0f, 14.0f, colours::danger);
            paint_diamond(painter, 186.0f, 6.0f, colours::panel);
            break;
        case brute:
            paint_chevron(painter, 142.0f, 24.0f, 6.0f);
            painter.stroke({-16.0f, -122.0f}, {16.0f, -122.0f}, 6.0f, colours::danger);
            break;
        case bomber:
            for (const float angle : {0.0f, pi / 3.0f, -pi / 3.0f}) {
                const glm::vec2 spoke = glm::vec2(std::sin(angle), std::cos(angle)) * 13.0f;
                painter.line(glm::vec2(0.0f, -136.0f) - spoke, glm::vec2(0.0f, -136.0f) + spoke, 4.0f,
                             colours::danger);
            }
            paint_diamond(painter, 136.0f, 5.0f, colours::white);
            break;
        case giant:
            for (const float out : {184.0f, 170.0f}) paint_chevron(painter, out, 44.0f, 6.0f);
            break;
        case spawn:
            for (const float x : {-14.0f, 0.0f, 14.0f})
                painter.stroke({x, -206.0f}, {x, x == 0.0f ? -222.0f : -215.0f}, 4.0f, colours::white);
            break;
        case blow: paint_chevron(painter, 158.0f, 34.0f, 7.0f); break;
    }
}

}  // namespace

view::Bearing bearing_from(glm::vec3 player, glm::vec3 position, float fade_in_view) {
    const glm::vec3 offset = position - player;
    const bool plumb = length_squared(horizontal(offset)) < 1e-6f;
    return {plumb ? glm::vec3(0.0f, 0.0f, 1.0f) : glm::normalize(offset), fade_in_view};
}

Warnings::Warnings() {
    warnings_.reserve(most_warnings);
    incoming_.reserve(most_incoming + 1);
}

bool Warnings::follow(glm::vec3 player, float now) {
    const bool showing = !warnings_.empty() || !incoming_.empty();
    player_ = player;
    std::erase_if(warnings_, [now](const Warning& warning) { return now > warning.born + warning.life; });
    return showing;
}

// With no room, the one that has least time left gives way, so a flurry of claws cannot hide a bomb.
bool Warnings::add(Sign sign, glm::vec3 position, float born, float seconds) {
    constexpr float fading = 0.3f;  // s
    if (warnings_.size() == most_warnings)
        warnings_.erase(
            std::ranges::min_element(warnings_, {}, [](const Warning& old) { return old.born + old.life; }));
    warnings_.push_back({sign, position, born, seconds + fading});
    return true;
}

bool Warnings::take(const game::SpawnWarned& warning, float now) {
    return add(Sign::spawn, warning.position, now, warning.seconds);
}

bool Warnings::take(const game::EnemyWoundUp& threat, float now) {
    static_assert(static_cast<std::size_t>(Sign::spawn) == game::enemy_kinds.size());
    return add(static_cast<Sign>(threat.kind), threat.position, now, threat.seconds);
}

// Only for one that the player is inside of, and has the time to get out of.
bool Warnings::take(const game::FuseLit& fuse, float now) {
    constexpr float time_to_run = 0.4f;  // s
    if (fuse.seconds < time_to_run || glm::distance(fuse.position, player_) > 1.5f * fuse.radius)
        return false;
    return add(Sign::bomber, fuse.position - up, now, fuse.seconds);
}

bool Warnings::take(const game::PlayerHurt& hurt, float now) {
    return add(Sign::blow, hurt.from, now, 0.4f);
}

bool Warnings::watch(std::span<const game::Bolt> bolts) {
    constexpr float near_miss = 4.0f;  // m
    incoming_.clear();
    for (const game::Bolt& bolt : bolts) {
        const glm::vec3 offset = player_ + up - bolt.position;
        const float seconds = glm::dot(offset, bolt.velocity) / length_squared(bolt.velocity);
        if (!(seconds > 0.0f) || length_squared(offset - bolt.velocity * seconds) > square(near_miss))
            continue;
        incoming_.insert(std::ranges::upper_bound(incoming_, seconds, {}, &Incoming::seconds),
                         {bolt.position - up, seconds});
        if (incoming_.size() > most_incoming) incoming_.pop_back();
    }
    return !incoming_.empty();
}

void Warnings::paint(view::DrawList& list) const {
    for (const Warning& warning : warnings_) {
        const view::Animation animation{.born = warning.born, .life = warning.life, .pop = 0.12f};
        // A blow is always shown, and so is the giant's wind-up, whose arm may be out of sight above its
        // feet.
        const bool always = warning.sign == Sign::blow || warning.sign == Sign::giant;
        paint_sign({list, {}, animation, bearing_from(player_, warning.position, always ? 0.0f : 1.0f)},
                   warning.sign);
    }
    // A bolt closes on the sights as it closes on the player.
    for (const Incoming& bolt : incoming_) {
        const Painter painter{list, {}, {}, bearing_from(player_, bolt.position, 1.0f)};
        const float out = glm::mix(70.0f, 186.0f, saturate(bolt.seconds / longest_notice));
        painter.stroke({0.0f, -out}, {0.0f, -out - 24.0f}, 2.5f, colours::danger);
        paint_diamond(painter, out, 11.0f, colours::danger);
    }
}

}  // namespace swathe::ui
