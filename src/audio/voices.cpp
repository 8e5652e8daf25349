#include "audio/voices.hpp"

#include <cassert>
#include <limits>
#include <utility>

#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr float silent_gain = 0.002f;
// A voice is cut short only for a sound with several times the energy that it has left, which hides the cut.
constexpr float steal_ratio = 4.0f;
constexpr float half_bright_distance = 35.0f;  // m
// Plain panning cannot tell behind from ahead, so sounds from behind are dulled, as an ear's rim does.
constexpr float brightness_behind = 0.35f;
// It is also measurably quieter than the HRTF, most of all from behind, where a warning matters most.
constexpr float panning_make_up_ahead = 1.25f;
constexpr float panning_make_up_behind = 1.9f;
// A stereo sound that is given a place has its two channels averaged.
constexpr float held_make_up = 1.25f;

// A replay at a quarter of the speed has a tick every 0.07 s.
constexpr float longest_wait_for_a_tick = 0.3f;  // s

struct Presence {
    float gain;
    float seconds;  // that a whole fade to it takes
};
// In the order of Backdrop.
constexpr std::array<Presence, 5> presences{
    {{1.0f, 0.05f}, {0.12f, 0.05f}, {0.0f, 0.05f}, {0.0f, 0.25f}, {0.3f, 1.5f}}};
constexpr float brightness_behind_the_title = 0.25f;

Random fresh_random() {
    return {0, "voices"};
}

}  // namespace

Voices::Voices(Device& device, const forge::SoundBank& bank)
    : device_(device), hrtf_(device.uses_hrtf()), random_(fresh_random()) {
    device_.begin_changes();
    for (std::size_t i = 0; i < forge::sound_count; ++i) add_section(static_cast<Sound>(i), bank[i]);
    starting_.reserve(voices_.size());
    stopping_.reserve(voices_.size());
    paused_.reserve(voices_.size());
    // OpenAL grows its own pools on demand. Playing everything once, silently, has it do so now.
    device_.start(all_sources_);
    device_.stop(all_sources_);
    device_.end_changes();
}

void Voices::add_section(Sound sound, std::span<const forge::Take> takes) {
    const Mix& mix = mix_of(sound);
    const auto count = static_cast<std::size_t>(mix.voices);
    assert(count >= takes.size() && mix.has_place() == (takes.front().channels == 1));
    sections_[static_cast<std::size_t>(sound)] = {.first = voices_.size(), .count = count};

    for (std::size_t variant = 0; variant < takes.size(); ++variant) {
        const forge::Take& take = takes[variant];
        const BufferId buffer = device_.add_buffer(take);
        const Loudness loudness(take);
        for (std::size_t copy = variant; copy < count; copy += takes.size()) {
            const SourceId source = device_.add_source(buffer, take.loops);
            device_.set_gain(source, 0.0f);
            all_sources_.push_back(source);
            voices_.push_back({source, &mix, loudness, variant, take.loops});
        }
    }
}

void Voices::tick(std::span<const Cue> starts, std::span<const LoopCue> loops, const Transform& listener,
                  float time_scale) {
    listener_ = listener;
    since_tick_ = 0.0f;
    device_.begin_changes();
    device_.place_listener(listener);
    follow_time(time_scale);

    for (const Cue& cue : starts) {
        Voice* const voice = voice_for(cue);
        if (voice != nullptr && (voice->sounding || make_room(*voice, cue))) start(*voice, cue, cue.gain);
    }
    for (const LoopCue& loop : loops) {
        const Section& section = sections_[static_cast<std::size_t>(loop.cue.sound)];
        Voice& voice = voices_[section.first + loop.voice];
        assert(loop.voice < section.count && voice.loops);
        if (loop.cue.gain < silent_gain) continue;
        if (!voice.sounding) start(voice, loop.cue, 0.0f);
        voice.sustained = &loop.cue;
        voice.follow_rate = loop.follow_rate;
    }
    for (Voice& voice : voices_) {
        if (voice.sounding && voice.loops) follow_loop(voice);
        if (voice.sounding && voice.side != Side::neither) send_place(voice);
    }
    send_starts();
    device_.end_changes();
}

void Voices::turn_head(const Transform& listener) {
    listener_ = listener;
    device_.begin_changes();
    device_.place_listener(listener);
    device_.end_changes();
}

void Voices::play_now(const Cue& cue) {
    Voice* const voice = voice_for(cue);
    if (voice == nullptr) return;
    device_.begin_changes();
    start(*voice, cue, cue.gain);
    send_starts();
    device_.end_changes();
}

void Voices::advance(float seconds) {
    for (Voice& voice : voices_) {
        if (!voice.sounding || (is_held(voice) && presence_ == 0.0f)) continue;
        voice.age += rate_of(voice) * (seconds / tick_seconds);
        if (voice.loops) voice.age = std::fmod(voice.age, voice.loudness.ticks());
        voice.sounding = voice.age < voice.loudness.ticks();
    }
    ducker_.advance(seconds);
    fade_world(seconds);
    // If the ticks have stopped with nothing held, as at the end of a run, no loop may drone on.
    if (!holds_the_world(backdrop_)) since_tick_ += seconds;
    if (const float waited = since_tick_; waited > longest_wait_for_a_tick) {
        tick({}, {}, listener_, 1.0f);
        since_tick_ = waited;
    }
}

// To cut a sound off would click, so those that are held stop only once they have faded.
void Voices::fade_world(float seconds) {
    const Presence& wanted = presences[static_cast<std::size_t>(backdrop_)];
    if (presence_ == wanted.gain && (presence_ > 0.0f || !paused_.empty())) return;
    device_.begin_changes();
    if (presence_ == wanted.gain) {
        for (const Voice& voice : voices_) {
            if (voice.sounding && is_held(voice)) paused_.push_back(voice.source);
        }
        device_.pause(paused_);
    }
    const float most = seconds / wanted.seconds;
    presence_ = std::clamp(wanted.gain, presence_ - most, presence_ + most);
    send_gains();
    device_.end_changes();
}

void Voices::set_volume(float gain) {
    volume_ = gain;
    hrtf_ = device_.uses_hrtf();
    device_.begin_changes();
    send_gains();
    device_.set_reverb_gain(gain > 0.0f ? 1.0f : 0.0f);
    device_.end_changes();
}

void Voices::set_backdrop(Backdrop backdrop) {
    backdrop_ = backdrop;
    if (holds_the_world(backdrop) || paused_.empty()) return;
    device_.begin_changes();
    device_.resume(paused_);
    device_.end_changes();
    paused_.clear();
}

void Voices::silence() {
    for (Voice& voice : voices_) {
        if (voice.mix->of_the_menus()) continue;
        voice.sounding = false;
        stopping_.push_back(voice.source);
    }
    device_.begin_changes();
    device_.stop(stopping_);
    device_.silence_reverb();
    device_.end_changes();
    stopping_.clear();
    paused_.clear();
    for (Section& section : sections_) section.last_variant = 0;
    random_ = fresh_random();
    ducker_ = {};
    world_pitch_ = 1.0f;
}

// A free voice at random, not of the variant just heard if there is another. Failing that, the one
// with least left to say.
Voices::Voice* Voices::voice_for(const Cue& cue) {
    Section& section = sections_[static_cast<std::size_t>(cue.sound)];
    Voice* best = &voices_[section.first];
    float least_cost = std::numeric_limits<float>::max();
    for (Voice& voice : std::span(voices_).subspan(section.first, section.count)) {
        const float repeat_cost = voice.variant == section.last_variant ? 1.0f : 0.0f;
        const float cost = voice.sounding ? square(voice.level) * voice.loudness.energy_from(voice.age)
                                          : random_.unit() + repeat_cost - 2.0f;
        if (cost < least_cost) {
            least_cost = cost;
            best = &voice;
        }
    }
    const float energy =
        square(level_of(*best->mix, cue.position, cue.gain)) * best->loudness.energy_from(0.0f);
    if (least_cost * steal_ratio > energy) return nullptr;
    section.last_variant = best->variant;
    return best;
}

// With the budget spent, a cue takes the place of the least important voice, and of those the one that has
// least left to bring to the ear. If that would be the cue itself, it is not played.
bool Voices::make_room(const Voice& free, const Cue& cue) {
    const auto worth = [](const Voice& voice, float level, float age) {
        return std::pair(voice.mix->priority, square(level) * voice.loudness.energy_from(age));
    };
    auto least_worth = worth(free, level_of(*free.mix, cue.position, cue.gain), 0.0f);
    Voice* least = nullptr;
    int playing = 0;
    for (Voice& voice : voices_) {
        if (!voice.sounding || voice.loops) continue;
        ++playing;
        if (voice.age == 0.0f || worth(voice, voice.level, voice.age) >= least_worth) continue;
        least_worth = worth(voice, voice.level, voice.age);
        least = &voice;
    }
    if (playing < voice_budget) return true;
    if (least == nullptr) return false;
    least->sounding = false;
    stopping_.push_back(least->source);
    return true;
}

int Voices::sounding() const {
    return static_cast<int>(std::ranges::count_if(voices_, &Voice::sounding));
}

void Voices::start(Voice& voice, const Cue& cue, float gain) {
    // Even a voice that has run its course by our count may still be playing on a device that lags.
    stopping_.push_back(voice.source);
    starting_.push_back(voice.source);
    voice.sounding = true;
    voice.age = voice.mixed = 0.0f;
    voice.position = cue.position;
    voice.gain = gain;
    voice.level = level_of(*voice.mix, cue.position, gain);
    voice.tuning = 1.0f + voice.mix->pitch_spread * random_.between(-1.0f, 1.0f);
    voice.pitch = cue.pitch * voice.tuning;
    const Side side = !hands_ ? Side::neither : cue.side != Side::neither ? cue.side : voice.mix->side();
    if (std::exchange(voice.side, side) != side) device_.set_held(voice.source, side != Side::neither);
    send_place(voice);
    device_.set_pitch(voice.source, rate_of(voice));
    send_colour(voice);
}

// What a hand sounds stays with it, however fast the player runs.
void Voices::send_place(const Voice& voice) {
    if (voice.side == Side::neither) {
        device_.place(voice.source, voice.position);
    } else if (hands_) {
        device_.place(voice.source, voice.side == Side::gun ? hands_->gun : hands_->blade);
    }
}

void Voices::follow_loop(Voice& voice) {
    const Cue* const cue = voice.sustained;
    voice.sustained = nullptr;
    voice.gain = glm::mix(voice.gain, cue != nullptr ? cue->gain : 0.0f, voice.follow_rate);
    if (cue != nullptr) {
        voice.position = glm::mix(voice.position, cue->position, voice.follow_rate);
        voice.pitch = glm::mix(voice.pitch, cue->pitch * voice.tuning, voice.follow_rate);
        send_place(voice);
        device_.set_pitch(voice.source, rate_of(voice));
        send_colour(voice);
    } else if (voice.gain < silent_gain) {
        voice.sounding = false;
        stopping_.push_back(voice.source);
    }
}

// At the true rate the world would sink below hearing, so it drops less: an octave at a fifth of the speed.
void Voices::follow_time(float time_scale) {
    constexpr float most_glide = 0.05f;  // in a tick
    const float target = std::max(std::pow(time_scale, 0.43f), 0.25f);
    if (target == world_pitch_) return;
    world_pitch_ = std::clamp(target, world_pitch_ - most_glide, world_pitch_ + most_glide);
    for (const Voice& voice : voices_) {
        if (voice.sounding) device_.set_pitch(voice.source, rate_of(voice));
    }
}

// The player's own sounds keep their pitch, as the blade keeps its speed.
float Voices::rate_of(const Voice& voice) const {
    return voice.pitch * (voice.mix->in_the_world() ? world_pitch_ : 1.0f);
}

// Far sounds are duller, and more of what reaches the ear is reverberation.
void Voices::send_colour(const Voice& voice) {
    Colour colour{.reverb = voice.mix->reverb};
    if (voice.mix->has_place()) {
        const float farness = glm::distance(voice.position, listener_.position) / half_bright_distance;
        colour.brightness = glm::mix(1.0f, brightness_behind, behindness(voice.position));
        // A warning must carry, however high its voice.
        if (voice.mix->priority != Priority::warning) colour.brightness /= 1.0f + farness;
        colour.reverb = saturate(colour.reverb * (1.0f + 2.0f * farness));
    }
    if (backdrop_ == Backdrop::title && !voice.mix->of_the_menus()) {
        colour = {colour.brightness * brightness_behind_the_title, saturate(2.0f * colour.reverb)};
    }
    device_.set_colour(voice.source, colour);
}

// 0 anywhere ahead or beside, rising to 1 straight behind.
float Voices::behindness(glm::vec3 position) const {
    return saturate(glm::dot(normalize_or(listener_.position - position, up), listener_.forward()));
}

float Voices::panning_make_up(const Voice& voice) const {
    if (voice.side != Side::neither) return held_make_up;
    if (hrtf_ || !voice.mix->has_place()) return 1.0f;
    return glm::mix(panning_make_up_ahead, panning_make_up_behind, square(behindness(voice.position)));
}

float Voices::level_of(const Mix& mix, glm::vec3 position, float gain) const {
    return gain_of(mix.db) * gain * mix.roll_off(glm::distance(position, listener_.position));
}

bool Voices::is_held(const Voice& voice) const {
    return holds_the_world(backdrop_) && !voice.mix->outlasts_a_pause();
}

float Voices::presence_of(const Voice& voice) const {
    const bool in_front =
        voice.mix->of_the_menus() || (voice.mix->outlasts_a_pause() && backdrop_ != Backdrop::title);
    return in_front ? 1.0f : presence_;
}

void Voices::mix_gains() {
    ByPriority powers{};
    ByPriority peaks{};
    for (Voice& voice : voices_) {
        if (!voice.sounding) continue;
        voice.level = level_of(*voice.mix, voice.position, voice.gain);
        if (is_held(voice)) continue;
        const float level = voice.level * (backdrop_ == Backdrop::title ? presence_of(voice) : 1.0f);
        powers[static_cast<std::size_t>(voice.mix->priority)] +=
            square(level) * voice.loudness.power_at(voice.age);
        // A sound from one side is that much louder in the nearer ear.
        const float nearer_ear = voice.mix->has_place() ? 1.5f : 1.0f;
        peaks[static_cast<std::size_t>(voice.mix->priority)] +=
            square(nearer_ear * level * voice.loudness.peak_at(voice.age));
    }
    const ByPriority ducking = ducker_.gains_for(powers, peaks);
    for (Voice& voice : voices_) {
        if (!voice.sounding || is_held(voice)) continue;
        const float duck = ducking[static_cast<std::size_t>(voice.mix->priority)];
        voice.mixed = voice.level * duck * voice.loudness.unit_gain() * panning_make_up(voice);
    }
}

void Voices::send_gains() {
    for (const Voice& voice : voices_) {
        if (voice.sounding) device_.set_gain(voice.source, voice.mixed * presence_of(voice) * volume_);
    }
}

void Voices::send_starts() {
    mix_gains();
    send_gains();
    device_.stop(stopping_);
    device_.start(starting_);
    starting_.clear();
    stopping_.clear();
}

}  // namespace swathe::audio
