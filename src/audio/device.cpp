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
#include "core/held_stderr.hpp"

namespace swathe::audio {
namespace {

static_assert(std::is_same_v<SourceId, ALuint>);
static_assert(sample_rate == forge::sound_sample_rate);

// Pairs of name and value, closed by a zero.
std::vector<ALCint> context_attributes(Output output, Listening listening) {
    std::vector<ALCint> attributes;
    const auto ask = [&](ALCint name, ALCint value) {
        attributes.push_back(name);
        attributes.push_back(value);
    };
    ask(ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE);
    ask(ALC_MONO_SOURCES, most_sources + 1);  // OpenAL Soft plays stereo on these too
    if (output == Output::memory) {
        ask(ALC_FREQUENCY, sample_rate);
        ask(ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT);
        ask(ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT);  // integers would be dithered, and silence not be zero
    }
    if (output == Output::memory || listening != Listening::detect) {
        ask(ALC_HRTF_SOFT, listening == Listening::loudspeakers ? ALC_FALSE : ALC_TRUE);
    } else {
        ask(ALC_HRTF_SOFT, ALC_DONT_CARE_SOFT);
    }
    attributes.push_back(0);
    return attributes;
}

constexpr std::size_t stream_buffers = 4;
constexpr std::size_t stream_buffer_frames = 1200;

ALint property_of(SourceId source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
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
    SourceId stream = 0;
    std::array<BufferId, stream_buffers> stream_ring{};
    std::size_t streamed = 0;  // buffers

    Handles(ALCdevice* opened, std::span<const ALCint> attributes) : device(opened) {
        if (device != nullptr) context = alcCreateContext(device, attributes.data());
        if (context == nullptr) return;
        alcSetThreadContext(context);
        alDistanceModel(AL_NONE);
        alGenFilters(1, &filter);
        alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
        alGenEffects(1, &reverb);
        alEffecti(reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
        alEffectf(reverb, AL_REVERB_GAIN, 0.7f);
        alEffectf(reverb, AL_REVERB_GAINHF, 0.5f);
        alGenAuxiliaryEffectSlots(1, &reverb_slot);
        alGenBuffers(stream_buffers, stream_ring.data());
        alGenSources(1, &stream);
        alSourcei(stream, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
        alSourcef(stream, AL_GAIN, 0.0f);
        alcSetThreadContext(nullptr);
    }

    ~Handles() {
        if (context != nullptr) {
            alcSetThreadContext(context);
            alDeleteSources(1, &stream);
            alDeleteBuffers(stream_buffers, stream_ring.data());
            alDeleteSources(static_cast<ALsizei>(sources.size()), sources.data());
            alDeleteBuffers(static_cast<ALsizei>(buffers.size()), buffers.data());
            alDeleteAuxiliaryEffectSlots(1, &reverb_slot);
            alDeleteEffects(1, &reverb);
            alDeleteFilters(1, &filter);
            alcSetThreadContext(nullptr);
            alcDestroyContext(context);
        }
        if (device != nullptr) alcCloseDevice(device);
    }

    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
};

Device::Device(Output output, Listening listening) : output_(output) {
    const HeldStderr quiet("ALSOFT_LOGLEVEL");
    ALCdevice* const device =
        output == Output::memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    handles_ = std::make_unique<Handles>(device, context_attributes(output, listening));
    if (handles_->context == nullptr) return;
    begin_changes();
    set_acoustics({});
    end_changes();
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

void Device::set_listening(Listening listening) {
    const HeldStderr quiet("ALSOFT_LOGLEVEL");
    alcResetDeviceSOFT(handles_->device, context_attributes(output_, listening).data());
}

// OpenAL's calls go to whichever context the thread has taken up, and a program may have several.
void Device::begin_changes() {
    alcSetThreadContext(handles_->context);
    alDeferUpdatesSOFT();
}

void Device::end_changes() {
    alProcessUpdatesSOFT();
    alcSetThreadContext(nullptr);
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

void Device::set_held(SourceId source, bool held) {
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, held ? AL_FALSE : AL_TRUE);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, held ? AL_TRUE : AL_AUTO_SOFT);
    alSourcei(source, AL_SOURCE_RELATIVE, held ? AL_TRUE : AL_FALSE);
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

void Device::pause(std::span<const SourceId> sources) {
    if (!sources.empty()) alSourcePausev(static_cast<ALsizei>(sources.size()), sources.data());
}

void Device::resume(std::span<const SourceId> sources) {
    for (const SourceId source : sources) {
        if (property_of(source, AL_SOURCE_STATE) == AL_PAUSED) alSourcePlay(source);
    }
}

// A slot forgets its echoes only when its kind of effect changes.
void Device::silence_reverb() {
    alAuxiliaryEffectSloti(handles_->reverb_slot, AL_EFFECTSLOT_EFFECT, AL_EFFECT_NULL);
    alAuxiliaryEffectSloti(handles_->reverb_slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(handles_->reverb));
}

void Device::set_acoustics(const Acoustics& acoustics) {
    const ALuint reverb = handles_->reverb;
    alEffectf(reverb, AL_REVERB_DIFFUSION, acoustics.diffusion);
    alEffectf(reverb, AL_REVERB_DECAY_TIME, acoustics.decay);
    alEffectf(reverb, AL_REVERB_DECAY_HFRATIO, acoustics.treble_decay);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_GAIN, acoustics.echoes);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_DELAY, acoustics.delay);
    alEffectf(reverb, AL_REVERB_LATE_REVERB_GAIN, acoustics.tail);
    alEffectf(reverb, AL_REVERB_LATE_REVERB_DELAY, 0.5f * acoustics.delay);
    alAuxiliaryEffectSloti(handles_->reverb_slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb));
}

void Device::set_reverb_gain(float gain) {
    alAuxiliaryEffectSlotf(handles_->reverb_slot, AL_EFFECTSLOT_GAIN, gain);
}

void Device::set_stream_gain(float gain) {
    set_gain(handles_->stream, gain);
}

void Device::top_up_stream(FunctionRef<void(std::span<float>)> fill) {
    alcSetThreadContext(handles_->context);
    const SourceId stream = handles_->stream;
    // This is read first: to restart a source that stopped just after would repeat what it has played.
    const bool playing = property_of(stream, AL_SOURCE_STATE) == AL_PLAYING;
    std::array<BufferId, stream_buffers> played{};
    alSourceUnqueueBuffers(stream, property_of(stream, AL_BUFFERS_PROCESSED), played.data());
    for (auto queued = static_cast<std::size_t>(property_of(stream, AL_BUFFERS_QUEUED));
         queued < stream_buffers; ++queued) {
        std::array<float, 2 * stream_buffer_frames> samples{};
        fill(samples);
        const BufferId buffer = handles_->stream_ring[handles_->streamed++ % stream_buffers];
        alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, samples.data(), sizeof(samples), sample_rate);
        alSourceQueueBuffers(stream, 1, &buffer);
    }
    if (!playing) alSourcePlay(stream);
    alcSetThreadContext(nullptr);
}

void Device::render(std::span<float> stereo) {
    if (output_ == Output::memory) {
        alcRenderSamplesSOFT(handles_->device, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
    } else {
        std::ranges::fill(stereo, 0.0f);
    }
}

}  // namespace swathe::audio
