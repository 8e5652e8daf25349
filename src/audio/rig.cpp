#include "audio/rig.hpp"

#include <utility>

namespace swathe::audio {
namespace {

// Half way is 12 dB down, which sounds a little under half as loud.
float gain_of_slider(float slider) {
    return square(saturate(slider));
}

}  // namespace

Rig::Rig(std::unique_ptr<Device> device, Listening listening, const forge::SoundBank& bank, Music& music)
    : device_(std::move(device)), voices_(*device_, bank), music_(music), listening_(listening) {
    if (device_->output() == Output::memory) return;
    feeder_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested() && connected()) {
            feed_music();
            std::this_thread::sleep_for(std::chrono::milliseconds(12));
        }
    });
}

void Rig::set_volumes(const view::Volumes& volumes) {
    if (std::exchange(listening_, volumes.listening) != volumes.listening) device_->set_listening(listening_);
    const float master = gain_of_slider(volumes.master);
    voices_.set_volume(master * gain_of_slider(volumes.effects));
    music_gain_ = master * gain_of_slider(volumes.music) * gain_of(music_peak_db);
    duck_music();
}

void Rig::set_acoustics(const Acoustics& acoustics) {
    device_->begin_changes();
    device_->set_acoustics(acoustics);
    device_->end_changes();
}

void Rig::duck_music() {
    device_->begin_changes();
    device_->set_stream_gain(voices_.room_for_music(music_gain_));
    device_->end_changes();
}

void Rig::render(std::span<float> stereo) {
    if (device_->output() == Output::memory) feed_music();
    device_->render(stereo);
}

// Music that is turned off costs nothing.
void Rig::feed_music() {
    if (music_gain_ > 0.0f) device_->top_up_stream([this](std::span<float> stereo) { music_.play(stereo); });
}

}  // namespace swathe::audio
