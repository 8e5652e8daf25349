#include "ui/hud/captions.hpp"

#include <utility>

#include "ui/hud/plates.hpp"
#include "ui/hud/warnings.hpp"

namespace swathe::ui {
namespace {

using Sound = Captions::Sound;

struct Wording {
    std::string_view words;
    float earshot;  // m
    bool threat;
};
constexpr float anywhere = 1e6f;
constexpr std::array<Wording, Captions::sounds> wordings{{
    {"Fuse fizzes", 16.0f, true},    {"Bomber beeps", 25.0f, true},      {"Giant's horn", anywhere, true},
    {"Brute revs", 25.0f, true},     {"Leaper ratchets", 30.0f, true},   {"Bolt whistles", 60.0f, true},
    {"Caster chimes", 60.0f, true},  {"Husk whines", 8.0f, true},        {"Giant rises", anywhere, true},
    {"Explosion", 35.0f, false},     {"Ground pounded", 30.0f, false},   {"Horde closes in", anywhere, true},
    {"Pack rises", 45.0f, false},    {"Giant's footfall", 70.0f, false}, {"Gun clicks empty", 0.0f, false},
    {"Ammunition low", 0.0f, false}, {"Wave begins", 0.0f, false},       {"Wave cleared", 0.0f, false},
    {"Blocks rumble", 0.0f, false},  {"Pickup drops", 25.0f, false},
}};

struct Heard {
    Sound sound;
    std::optional<glm::vec3> source;
};

std::optional<Heard> heard_in(const game::Event& event) {
    using namespace game;
    // By EnemyKind.
    constexpr std::array tells{Sound::husk,  Sound::leaper, Sound::caster,
                               Sound::brute, Sound::bomber, Sound::giant};
    static_assert(tells.size() == enemy_kinds.size());
    if (const auto* tell = std::get_if<EnemyWoundUp>(&event))
        return Heard{tells[index_of(tell->kind)], tell->position};
    if (const auto* risen = std::get_if<EnemySpawned>(&event))
        return Heard{risen->kind == EnemyKind::giant ? Sound::giant_rising : Sound::pack, risen->position};
    if (const auto* warning = std::get_if<SpawnWarned>(&event)) return Heard{Sound::pack, warning->position};
    if (const auto* fuse = std::get_if<FuseLit>(&event)) return Heard{Sound::fuse, fuse->position};
    if (const auto* bolt = std::get_if<BoltFired>(&event)) return Heard{Sound::bolt, bolt->position};
    if (const auto* blast = std::get_if<Exploded>(&event)) return Heard{Sound::explosion, blast->centre};
    if (const auto* pound = std::get_if<GroundPounded>(&event)) return Heard{Sound::pound, pound->position};
    if (const auto* step = std::get_if<GiantStepped>(&event)) return Heard{Sound::giant_step, step->position};
    if (const auto* drop = std::get_if<PickupDropped>(&event)) return Heard{Sound::pickup, drop->position};
    if (std::holds_alternative<RanDry>(event)) return Heard{Sound::dry_gun};
    if (std::holds_alternative<WaveStarted>(event)) return Heard{Sound::wave};
    if (std::holds_alternative<WaveCleared>(event)) return Heard{Sound::wave_cleared};
    if (std::holds_alternative<BlocksSinking>(event) || std::holds_alternative<BlocksRising>(event))
        return Heard{Sound::blocks};
    return std::nullopt;
}

// It points up, and swings about `centre`.
void paint_arrow(const Painter& painter, glm::vec2 centre, glm::vec4 colour) {
    painter.line(centre + glm::vec2(0.0f, 7.5f), centre + glm::vec2(0.0f, -6.0f), 2.6f, colour);
    for (const float side : {-1.0f, 1.0f})
        painter.line(centre + glm::vec2(-0.9f * side, -7.7f), centre + glm::vec2(5.5f * side, -1.0f), 2.6f,
                     colour);
}

}  // namespace

bool Captions::follow(glm::vec3 player, float now) {
    player_ = player;
    bool showing = false;
    for (std::optional<Line>& line : lines_) {
        showing = showing || line.has_value();
        if (line && now >= line->ends) line.reset();
    }
    return showing;
}

bool Captions::take(const game::Event& event, float now) {
    const std::optional<Heard> heard = heard_in(event);
    return heard && hear(heard->sound, heard->source, now);
}

bool Captions::set_gun(const GunReadout& gun, float now) {
    const GunReadout last = std::exchange(gun_, gun);
    return gun.kind == last.kind && gun.is_low() && !last.is_low() && hear(Sound::low_ammunition, {}, now);
}

bool Captions::hear(Sound sound, std::optional<glm::vec3> source, float now) {
    constexpr float reading_time = 1.8f;  // s
    constexpr float together = 0.4f;      // s
    const auto index = static_cast<std::size_t>(sound);
    const float distance = glm::distance(source.value_or(player_), player_);
    if (distance > wordings[index].earshot) return false;
    std::optional<Line>& line = lines_[index];
    if (!line) line = Line{source, now, now};
    if (now > line->placed + together || distance < glm::distance(line->source.value_or(player_), player_)) {
        line->source = source;
        line->placed = now;
    }
    line->ends = now + reading_time;
    return true;
}

void Captions::paint(view::DrawList& list, float left) const {
    constexpr float pitch = 24.0f;
    float y = -58.0f;
    std::size_t shown = 0;
    for (std::size_t index = 0; index < sounds && shown < most_lines; ++index) {
        const std::optional<Line>& line = lines_[index];
        if (!line) continue;
        const Wording& wording = wordings[index];
        const glm::vec4 colour = wording.threat ? colours::danger : colours::white;
        const glm::vec2 centre{left + 18.0f, y};
        const view::Animation animation{.born = line->born, .life = line->ends - line->born, .pivot = centre};
        const Painter painter{list, {}, animation};
        paint_card(painter, {left, y - 11.0f}, {width_of(wording.words, sentence_type()) + 44.0f, 22.0f},
                   colour);
        painter.text({left + 33.0f, y + 5.0f}, wording.words, sentence_type());
        if (line->source) {
            paint_arrow({list, {}, animation, bearing_from(player_, *line->source, 0.0f)}, centre, colour);
        } else {
            painter.box(centre - 2.5f, {5.0f, 5.0f}, colours::muted);
        }
        y += pitch;
        ++shown;
    }
}

}  // namespace swathe::ui
