#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "audio/scene.hpp"
#include "forge/sounds.hpp"
#include "game/events.hpp"
#include "view/menu_sound.hpp"
#include "view/preferences.hpp"

namespace swathe::audio {

inline constexpr int sample_rate = 48000;

enum class Output : std::uint8_t { speakers, memory };

// What is in front of the game.
enum class Backdrop : std::uint8_t {
    none,
    title,    // the world is far off, behind the title's music
    paused,   // the world's sounds hold where they are, and the music goes on, muffled
    offer,    // the same, while an upgrade is chosen
    results,  // the music comes to rest
};

// Everything that the player hears.
class Soundscape {
public:
    // With no `bank` it makes its own. In memory, Listening::detect means headphones.
    explicit Soundscape(Output output, const view::Volumes& volumes = {},
                        const forge::SoundBank* bank = nullptr);
    ~Soundscape();
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;

    // False while there is no sound device. Every call is safe even so.
    [[nodiscard]] bool audible() const;
    // How many voices are sounding.
    [[nodiscard]] int voices() const;

    void set_volumes(const view::Volumes& volumes);
    void set_backdrop(Backdrop backdrop);
    void play(view::MenuSound sound);

    // Call once a frame, whether or not a tick has run.
    void advance(float real_seconds);
    // Call once a tick, at any rate.
    void hear(std::span<const game::Event> events, const Scene& scene);
    // Silences the last run when a new one starts.
    void reset();

    // For Output::memory, in place of advance(): appends one tick of interleaved left and right samples.
    void render_tick(std::vector<std::int16_t>& stereo);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;  // null with no sound device
};

}  // namespace swathe::audio
