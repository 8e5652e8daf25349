#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "audio/scene.hpp"
#include "forge/sounds.hpp"
#include "game/events.hpp"

namespace swathe::audio {

inline constexpr int sample_rate = 48000;

enum class Output : std::uint8_t { speakers, memory };

// Headphones get a model of the head (HRTF), and loudspeakers plain panning. `detect` leaves the choice to
// OpenAL, and for Output::memory means headphones.
enum class Listening : std::uint8_t { detect, headphones, loudspeakers };

// Everything that the player hears.
class Soundscape {
public:
    // With no `bank` it makes its own, and keeps none of it but OpenAL's copy.
    explicit Soundscape(Output output, Listening listening = Listening::detect,
                        const forge::SoundBank* bank = nullptr);
    ~Soundscape();
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;

    // False with no sound device, or once it has gone away, and then every call does nothing.
    [[nodiscard]] bool audible() const;
    // How many voices are sounding.
    [[nodiscard]] int voices() const;

    // Call once a tick.
    void hear(std::span<const game::Event> events, const Scene& scene);
    // Every sound holds where it is, and hear() is ignored.
    void set_paused(bool paused);
    // Silences the last run when a new one starts.
    void reset();

    // For Output::memory: appends one tick of interleaved left and right samples, silent while paused.
    void render_tick(std::vector<std::int16_t>& stereo);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;  // null with no sound device
};

}  // namespace swathe::audio
