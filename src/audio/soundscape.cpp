#include "audio/soundscape.hpp"

#include <array>
#include <future>

#include "audio/conductor.hpp"
#include "audio/cue_sheet.hpp"
#include "audio/event_cues.hpp"
#include "audio/rig.hpp"
#include "audio/scene_cues.hpp"
#include "audio/short_periods.hpp"
#include "audio/surroundings.hpp"
#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr float seconds_between_searches = 2.0f;

// In the order of view::MenuSound.
constexpr std::array menu_sounds{Sound::menu_move,   Sound::menu_adjust, Sound::menu_accept, Sound::menu_back,
                                 Sound::menu_refuse, Sound::menu_start,  Sound::new_best};

}  // namespace

struct Soundscape::Parts {
    Output output;
    view::Volumes volumes;
    const forge::SoundBank* bank;
    forge::SoundBank own_bank;
    Backdrop backdrop = Backdrop::none;

    EventCues event_cues;
    SceneCues scene_cues;
    CueSheet sheet;
    Surroundings surroundings;
    Conductor conductor;
    Music music;

    std::unique_ptr<Rig> rig;  // null with no sound device
    float until_search = seconds_between_searches;
    std::future<std::unique_ptr<Rig>> search;  // last, since it uses the others until it is over

    [[nodiscard]] std::unique_ptr<Rig> open(Listening listening) {
        auto device = std::make_unique<Device>(output, listening);
        if (!device->connected()) return nullptr;
        if (bank == nullptr) {
            own_bank = forge::make_sound_bank();
            bank = &own_bank;
        }
        return std::make_unique<Rig>(std::move(device), listening, *bank, music);
    }

    void take_up(std::unique_ptr<Rig> opened) {
        rig = std::move(opened);
        if (!rig) return;
        rig->voices().set_backdrop(backdrop);
        rig->set_acoustics(surroundings.acoustics());
        rig->set_volumes(volumes);
    }

    // Closing and opening a device can each take long, so both are done beside the game.
    void look_for_a_device(float seconds) {
        if (search.valid()) {
            if (search.wait_for(std::chrono::seconds(0)) == std::future_status::ready) take_up(search.get());
            return;
        }
        until_search -= seconds;
        if (until_search > 0.0f) return;
        until_search = seconds_between_searches;
        search = std::async(std::launch::async,
                            [this, lost = std::move(rig), listening = volumes.listening]() mutable {
                                lost.reset();
                                return open(listening);
                            });
    }
};

Soundscape::Soundscape(Output output, const view::Volumes& volumes, const forge::SoundBank* bank)
    : parts_(std::make_unique<Parts>()) {
    parts_->output = output;
    parts_->volumes = volumes;
    parts_->bank = bank;
    // OpenAL reads its settings only the first time.
    const ShortPeriods periods;
    parts_->take_up(parts_->open(volumes.listening));
}

Soundscape::~Soundscape() = default;

bool Soundscape::audible() const {
    return parts_->rig && parts_->rig->connected();
}

int Soundscape::voices() const {
    return audible() ? parts_->rig->voices().sounding() : 0;
}

void Soundscape::set_volumes(const view::Volumes& volumes) {
    parts_->volumes = volumes;
    if (audible()) parts_->rig->set_volumes(volumes);
}

void Soundscape::set_backdrop(Backdrop backdrop) {
    parts_->backdrop = backdrop;
    parts_->music.direct(parts_->conductor.direction(backdrop));
    if (audible()) parts_->rig->voices().set_backdrop(backdrop);
}

void Soundscape::play(view::MenuSound sound) {
    if (audible()) parts_->rig->voices().play_now({menu_sounds.at(static_cast<std::size_t>(sound))});
}

void Soundscape::advance(float real_seconds) {
    if (!audible()) return parts_->look_for_a_device(real_seconds);
    parts_->rig->voices().advance(real_seconds);
    parts_->rig->duck_music();
}

// The cues follow the game even with no device, so that one that turns up joins in where it should.
void Soundscape::hear(std::span<const game::Event> events, const Scene& scene) {
    Parts& parts = *parts_;
    if (parts.backdrop == Backdrop::paused) return;
    parts.sheet.begin_tick(scene.listener.position);
    parts.event_cues.tick(events, scene, parts.sheet);
    parts.scene_cues.tick(scene, parts.sheet);
    const std::span<const Cue> starts = parts.sheet.choose_starts();
    const bool moved = parts.surroundings.tick(scene);
    const auto sting = parts.conductor.tick(events, scene, parts.scene_cues.pressure());
    const bool stings =
        audible() && parts.backdrop != Backdrop::title && parts.volumes.master * parts.volumes.music > 0.0f;
    parts.music.direct(parts.conductor.direction(parts.backdrop), stings ? sting : std::nullopt);
    if (!audible()) return;
    if (moved) parts.rig->set_acoustics(parts.surroundings.acoustics());
    parts.rig->voices().move_hands(scene.hands);
    parts.rig->voices().tick(starts, parts.sheet.loops(), scene.listener, scene.time_scale);
    parts.rig->duck_music();
}

void Soundscape::turn_head(const Transform& head) {
    if (audible()) parts_->rig->voices().turn_head(head);
}

void Soundscape::reset() {
    parts_->event_cues = {};
    parts_->scene_cues = {};
    parts_->sheet = {};
    parts_->surroundings = {};
    parts_->conductor.reset();
    parts_->music.direct(parts_->conductor.direction(parts_->backdrop));
    if (!audible()) return;
    parts_->rig->set_acoustics(parts_->surroundings.acoustics());
    parts_->rig->voices().silence();
}

void Soundscape::render_tick(std::vector<std::int16_t>& stereo) {
    std::array<float, 2 * sample_rate / ticks_per_second> samples{};
    if (audible()) parts_->rig->render(samples);
    advance(tick_seconds);
    for (const float sample : samples) {
        stereo.push_back(static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.0f, 1.0f) * 32767.0f)));
    }
}

}  // namespace swathe::audio
