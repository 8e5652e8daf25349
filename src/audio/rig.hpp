#pragma once

#include <atomic>
#include <thread>

#include "audio/device.hpp"
#include "audio/music.hpp"
#include "audio/voices.hpp"

namespace swathe::audio {

// A sound device with all that plays on it, which is all that is lost when it is unplugged.
class Rig {
public:
    // The music is silent until it is given volumes.
    Rig(std::unique_ptr<Device> device, Listening listening, const forge::SoundBank& bank, Music& music);

    [[nodiscard]] bool connected() const { return device_->connected(); }
    [[nodiscard]] Voices& voices() { return voices_; }

    void set_volumes(const view::Volumes& volumes);
    void set_acoustics(const Acoustics& acoustics);
    // Call after the voices have changed.
    void duck_music();
    // For a device in memory.
    void render(std::span<float> stereo);

private:
    void feed_music();

    std::unique_ptr<Device> device_;
    Voices voices_;
    Music& music_;
    Listening listening_;
    std::atomic<float> music_gain_ = 0.0f;  // before ducking
    // The music has a thread of its own, so that no slow frame can starve it. In memory, render() feeds it.
    std::jthread feeder_;
};

}  // namespace swathe::audio
