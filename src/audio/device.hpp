#pragma once

#include <memory>
#include <span>

#include "audio/acoustics.hpp"
#include "audio/soundscape.hpp"
#include "core/function_ref.hpp"
#include "core/transform.hpp"
#include "forge/sounds.hpp"

namespace swathe::audio {

using view::Listening;

// OpenAL's names for a take that it holds and for something that can play one.
using BufferId = unsigned;
using SourceId = unsigned;

// The tone of a source, each from 0 to 1.
struct Colour {
    float brightness = 1.0f;  // gain above 5 kHz
    float reverb = 0.0f;      // gain into the reverb
};

// All that the game asks of OpenAL: it pans, filters, reverberates and sums. How loud each source is,
// distance included, is decided above it.
class Device {
public:
    Device(Output output, Listening listening);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] Output output() const { return output_; }
    // False if there was nothing to play on, and for good once it has been unplugged.
    [[nodiscard]] bool connected() const;
    [[nodiscard]] bool uses_hrtf() const;
    // Whatever is playing carries on.
    void set_listening(Listening listening);

    // The calls from add_buffer() to set_stream_gain() go between these two, and reach the ear together.
    void begin_changes();
    void end_changes();

    [[nodiscard]] BufferId add_buffer(const forge::Take& take);
    [[nodiscard]] SourceId add_source(BufferId buffer, bool loops);
    void place_listener(const Transform& listener);
    void place(SourceId source, glm::vec3 position);
    // Whether a stereo source comes from its place, taken from the head, or goes straight to the ears.
    void set_held(SourceId source, bool held);
    void set_gain(SourceId source, float gain);
    void set_pitch(SourceId source, float pitch);
    void set_colour(SourceId source, Colour colour);
    void start(std::span<const SourceId> sources);
    void stop(std::span<const SourceId> sources);
    // These two leave alone a source that has played to its end.
    void pause(std::span<const SourceId> sources);
    void resume(std::span<const SourceId> sources);
    void set_acoustics(const Acoustics& acoustics);
    void set_reverb_gain(float gain);
    void silence_reverb();
    void set_stream_gain(float gain);

    // The stream is stereo that goes straight to the ears. This asks `fill` for whatever it takes to keep a
    // tenth of a second queued. One that is not kept up falls silent, and then goes on from where it was. It
    // may be called from a thread of its own.
    void top_up_stream(FunctionRef<void(std::span<float>)> fill);

    // For a device in memory: the next samples, left and right interleaved. Otherwise silence.
    void render(std::span<float> stereo);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
    Output output_;
};

}  // namespace swathe::audio
