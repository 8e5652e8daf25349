#include "audio/soundscape.hpp"

#include <array>

#include "audio/cue_sheet.hpp"
#include "audio/device.hpp"
#include "audio/event_cues.hpp"
#include "audio/scene_cues.hpp"
#include "audio/voices.hpp"
#include "core/time.hpp"

namespace swathe::audio {

struct Soundscape::Parts {
    Parts(std::unique_ptr<Device> opened, const forge::SoundBank& bank)
        : device(std::move(opened)), voices(*device, bank) {}

    std::unique_ptr<Device> device;
    Voices voices;
    EventCues event_cues;
    SceneCues scene_cues;
    CueSheet sheet;
};

Soundscape::Soundscape(Output output, const view::Volumes& volumes, const forge::SoundBank* bank) {
    auto device = std::make_unique<Device>(output, volumes.listening);
    if (!device->connected()) return;
    const forge::SoundBank own = bank == nullptr ? forge::make_sound_bank() : forge::SoundBank{};
    parts_ = std::make_unique<Parts>(std::move(device), bank == nullptr ? own : *bank);
}

Soundscape::~Soundscape() = default;

bool Soundscape::audible() const {
    return parts_ != nullptr && parts_->device->connected();
}

int Soundscape::voices() const {
    return audible() ? parts_->voices.sounding() : 0;
}

void Soundscape::hear(std::span<const game::Event> events, const Scene& scene) {
    if (!audible() || parts_->device->paused()) return;
    CueSheet& sheet = parts_->sheet;
    sheet.begin_tick(scene.listener.position);
    parts_->event_cues.tick(events, scene, sheet);
    parts_->scene_cues.tick(scene, sheet);
    parts_->voices.tick(sheet.choose_starts(), sheet.loops(), scene.listener, scene.time_scale);
}

void Soundscape::set_volumes(const view::Volumes& /*volumes*/) {}

void Soundscape::set_backdrop(Backdrop backdrop) {
    if (audible()) parts_->device->set_paused(backdrop == Backdrop::paused || backdrop == Backdrop::offer);
}

void Soundscape::play(view::MenuSound /*sound*/) {}

void Soundscape::advance(float /*real_seconds*/) {}

void Soundscape::reset() {
    if (!audible()) return;
    parts_->voices.silence();
    parts_->event_cues = {};
    parts_->scene_cues = {};
    parts_->sheet = {};
}

void Soundscape::render_tick(std::vector<std::int16_t>& stereo) {
    std::array<float, 2 * sample_rate / ticks_per_second> samples{};
    if (audible()) parts_->device->render(samples);
    for (const float sample : samples) {
        stereo.push_back(static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.0f, 1.0f) * 32767.0f)));
    }
}

}  // namespace swathe::audio
