#pragma once

#include <optional>

#include "game/events.hpp"
#include "ui/hud/gun_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// Names the sounds that matter, each with an arrow toward it. A sound has one line however often it comes.
class Captions {
public:
    // The most urgent first.
    enum class Sound : std::uint8_t {
        fuse,
        bomber,
        giant,
        brute,
        leaper,
        bolt,
        caster,
        husk,
        giant_rising,
        explosion,
        pound,
        crowd,
        pack,
        giant_step,
        dry_gun,
        low_ammunition,
        wave,
        wave_cleared,
        blocks,
        pickup
    };
    static constexpr std::size_t sounds = static_cast<std::size_t>(Sound::pickup) + 1;
    static constexpr std::size_t most_lines = 4;

    // Call first in every tick. Returns whether any was showing, and so must be laid out again.
    bool follow(glm::vec3 player, float now);
    bool take(const game::Event& event, float now);
    bool set_gun(const GunReadout& gun, float now);
    // Of two sources at once, it points at the nearer.
    bool hear(Sound sound, std::optional<glm::vec3> source, float now);
    // `left` is from the middle of the screen.
    void paint(view::DrawList& list, float left) const;

private:
    struct Line {
        std::optional<glm::vec3> source;
        float born = 0.0f;
        float placed = 0.0f;  // when the source was heard
        float ends = 0.0f;
    };

    std::array<std::optional<Line>, sounds> lines_;
    glm::vec3 player_{0.0f};
    GunReadout gun_{.loaded = 1};
};

}  // namespace swathe::ui
