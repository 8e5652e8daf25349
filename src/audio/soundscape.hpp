#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "audio/backdrop.hpp"
#include "audio/scene.hpp"
#include "forge/sounds.hpp"
#include "game/events.hpp"
#include "view/menu_sound.hpp"
#include "view/preferences.hpp"

namespace swathe::audio {

inline constexpr int sample_rate = 48000;

enum class Output : std::uint8_t { speakers, memory };

// Everything that the player hears.
class Soundscape {
public:
    // A `bank` must outlive it; with none it makes its own. In memory, Listening::detect means headphones.
    explicit Soundscape(Output output, const view::Volumes& volumes = {},
                        const forge::SoundBank* bank = nullptr);
    ~Soundscape();
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;

    // False while there is no sound device. Every call is safe even so, and advance() keeps looking for one.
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
    // In VR, call once a frame, after any ticks and in menus too, with the newest pose in the world.
    void turn_head(const Transform& head);
    // Silences the last run when a new one starts.
    void reset();

    // For Output::memory, in place of advance(): appends one tick of interleaved left and right samples.
    void render_tick(std::vector<std::int16_t>& stereo);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace swathe::audio
