#include "audio/device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <array>
#include <type_traits>
#include <vector>

#include "audio/mix.hpp"
#include "audio/quiet_stderr.hpp"
#include "audio/short_periods.hpp"

namespace swathe::audio {
namespace {

static_assert(std::is_same_v<SourceId, ALuint>);
static_assert(sample_rate == forge::sound_sample_rate);

// Pairs of name and value, closed by a zero.
std::vector<ALCint> context_attributes(Output output, Listening listening) {
    std::vector<ALCint> attributes;
    const auto ask = [&](ALCint name, ALCint value) { attributes.insert(attributes.end(), {name, value}); };
    ask(ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE);
    ask(ALC_MONO_SOURCES, most_sources);  // OpenAL Soft plays stereo on these too
    if (output == Output::memory) {
        ask(ALC_FREQUENCY, sample_rate);
        ask(ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT);
        ask(ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT);  // integers would be dithered, and silence not be zero
    }
    if (output == Output::memory || listening != Listening::detect) {
        ask(ALC_HRTF_SOFT, listening == Listening::loudspeakers ? ALC_FALSE : ALC_TRUE);
    }
    attributes.push_back(0);
    return attributes;
}

// A wide yard of hard blocks under an open sky: late, distinct echoes and a dark tail.
void describe_arena(ALuint reverb) {
    alEffecti(reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(reverb, AL_REVERB_GAIN, 0.7f);
    alEffectf(reverb, AL_REVERB_GAINHF, 0.5f);
    alEffectf(reverb, AL_REVERB_DIFFUSION, 0.75f);
    alEffectf(reverb, AL_REVERB_DECAY_TIME, 1.9f);
    alEffectf(reverb, AL_REVERB_DECAY_HFRATIO, 0.55f);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_GAIN, 0.35f);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_DELAY, 0.06f);
    alEffectf(reverb, AL_REVERB_LATE_REVERB_GAIN, 1.0f);
    alEffectf(reverb, AL_REVERB_LATE_REVERB_DELAY, 0.03f);
}

}  // namespace

// Owns what OpenAL hands out, and gives it back in the order that OpenAL requires.
struct Device::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    ALuint reverb = 0, reverb_slot = 0;
    ALuint filter = 0;  // a source copies a filter's settings, so one serves them all
    std::vector<BufferId> buffers;
    std::vector<SourceId> sources;

    Handles(ALCdevice* opened, std::span<const ALCint> attributes) : device(opened) {
        if (device != nullptr) context = alcCreateContext(device, attributes.data());
        if (context == nullptr) return;
        alcMakeContextCurrent(context);
        alDistanceModel(AL_NONE);
        alGenFilters(1, &filter);
        alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
        alGenEffects(1, &reverb);
        describe_arena(reverb);
        alGenAuxiliaryEffectSlots(1, &reverb_slot);
        alAuxiliaryEffectSloti(reverb_slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb));
    }

    ~Handles() {
        if (context != nullptr) {
            alcMakeContextCurrent(context);
            alDeleteSources(static_cast<ALsizei>(sources.size()), sources.data());
            alDeleteBuffers(static_cast<ALsizei>(buffers.size()), buffers.data());
            alDeleteAuxiliaryEffectSlots(1, &reverb_slot);
            alDeleteEffects(1, &reverb);
            alDeleteFilters(1, &filter);
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context);
        }
        if (device != nullptr) alcCloseDevice(device);
    }

    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
};

Device::Device(Output output, Listening listening) : output_(output) {
    const QuietStderr quiet;
    const ShortPeriods periods;
    ALCdevice* const device =
        output == Output::memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    handles_ = std::make_unique<Handles>(device, context_attributes(output, listening));
}

Device::~Device() = default;

bool Device::connected() const {
    ALCint connected = ALC_FALSE;
    if (handles_->context != nullptr) alcGetIntegerv(handles_->device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

bool Device::uses_hrtf() const {
    ALCint hrtf = ALC_FALSE;
    alcGetIntegerv(handles_->device, ALC_HRTF_SOFT, 1, &hrtf);
    return hrtf != ALC_FALSE;
}

// OpenAL's calls go to whichever context was last made current, and a program may have several.
void Device::begin_changes() {
    alcMakeContextCurrent(handles_->context);
    alDeferUpdatesSOFT();
}

void Device::end_changes() {
    alProcessUpdatesSOFT();
}

BufferId Device::add_buffer(const forge::Take& take) {
    BufferId& buffer = handles_->buffers.emplace_back();
    alGenBuffers(1, &buffer);
    alBufferData(buffer, take.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, take.samples.data(),
                 static_cast<ALsizei>(std::span(take.samples).size_bytes()), forge::sound_sample_rate);
    return buffer;
}

SourceId Device::add_source(BufferId buffer, bool loops) {
    SourceId& source = handles_->sources.emplace_back();
    alGenSources(1, &source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    // Stereo goes straight to the ears, rather than through a pair of imagined loudspeakers.
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcei(source, AL_AUXILIARY_SEND_FILTER_GAIN_AUTO, AL_FALSE);
    return source;
}

void Device::place_listener(const Transform& listener) {
    const std::array<glm::vec3, 2> forward_and_up{listener.forward(), listener.rotation * up};
    alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
    alListenerfv(AL_ORIENTATION, &forward_and_up[0].x);
}

void Device::place(SourceId source, glm::vec3 position) {
    alSource3f(source, AL_POSITION, position.x, position.y, position.z);
}

void Device::set_gain(SourceId source, float gain) {
    alSourcef(source, AL_GAIN, gain);
}

void Device::set_pitch(SourceId source, float pitch) {
    alSourcef(source, AL_PITCH, pitch);
}

void Device::set_colour(SourceId source, Colour colour) {
    const auto filter = static_cast<ALint>(handles_->filter);
    alFilterf(handles_->filter, AL_LOWPASS_GAINHF, colour.brightness);
    alFilterf(handles_->filter, AL_LOWPASS_GAIN, 1.0f);
    alSourcei(source, AL_DIRECT_FILTER, filter);
    alFilterf(handles_->filter, AL_LOWPASS_GAIN, colour.reverb);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(handles_->reverb_slot), 0, filter);
}

// Each of these waits for OpenAL's mixing thread, so they take a tick's sources together.
void Device::start(std::span<const SourceId> sources) {
    if (!sources.empty()) alSourcePlayv(static_cast<ALsizei>(sources.size()), sources.data());
}

void Device::stop(std::span<const SourceId> sources) {
    if (!sources.empty()) alSourceStopv(static_cast<ALsizei>(sources.size()), sources.data());
}

// A slot forgets its echoes only when its kind of effect changes.
void Device::silence_reverb() {
    alAuxiliaryEffectSloti(handles_->reverb_slot, AL_EFFECTSLOT_EFFECT, AL_EFFECT_NULL);
    alAuxiliaryEffectSloti(handles_->reverb_slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(handles_->reverb));
}

void Device::set_paused(bool paused) {
    if (paused == paused_) return;
    paused_ = paused;
    if (output_ == Output::memory) return;
    if (paused) {
        alcDevicePauseSOFT(handles_->device);
    } else {
        alcDeviceResumeSOFT(handles_->device);
    }
}

void Device::render(std::span<float> stereo) {
    if (output_ == Output::memory && !paused_) {
        alcRenderSamplesSOFT(handles_->device, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
    } else {
        std::ranges::fill(stereo, 0.0f);
    }
}

}  // namespace swathe::audio
