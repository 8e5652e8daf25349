#include "forge/music/drums.hpp"

#include "forge/sound/track.hpp"

namespace swathe::forge::music {
namespace {

using sound::Noise;
using sound::Ring;
using sound::Tone;
using sound::Track;

// It falls to A, the key's fifth, below the bass's D.
void kick_drum(Track& track) {
    track.add(Tone{.db = 0, .shape = {.hold = 0.07f, .decay = 0.26f}, .hz = {170, 55, 0.045f}});
    track.add(Tone{.db = -8, .shape = {.decay = 0.04f}, .hz = {900, 150, 0.012f}});
    track.drive(4);
    track.add(Noise{.db = -12, .shape = {.decay = 0.03f}, .hz = {3500}});
}

// A drum under three hands clapping, with a tail that is cut short.
void snare_drum(Track& track) {
    track.add(Tone{.db = -1, .shape = {.hold = 0.012f, .decay = 0.17f}, .hz = {290, 175, 0.02f}});
    track.add(Noise{.db = -3, .shape = {.hold = 0.015f, .decay = 0.26f}, .hz = {3200}, .q = 0.6f});
    for (const float at : {0.0f, 0.009f, 0.019f})
        track.add(
            Noise{.db = -4, .shape = {.at = at, .decay = 0.06f}, .hz = {1250}, .q = 1.6f, .wide = true});
    track.add(
        Noise{.db = -15, .shape = {0.01f, 0.01f, 0.11f, 0.12f}, .hz = {2400, 1500, 0.2f}, .wide = true});
    track.drive(5);
}

void cymbal(Track& track, float decay, float pan) {
    track.add(Noise{.db = 0, .shape = {.decay = decay}, .hz = {9500}, .q = 2.2f, .wide = true});
    track.add(Ring{.db = -5, .hz = 5900, .decay = decay, .click = 0.2f, .pan = pan});
}

void tom(Track& track, float hz, float pan) {
    track.add(
        Tone{.db = 0, .shape = {.hold = 0.02f, .decay = 0.42f}, .hz = {1.7f * hz, hz, 0.05f}, .pan = pan});
    track.add(Ring{.db = -7, .hz = 2 * hz, .decay = 0.18f, .body = sound::slab, .click = 1, .pan = pan});
    track.add(Noise{.db = -14, .shape = {.decay = 0.12f}, .hz = {1800, 600, 0.08f}, .wide = true});
    track.drive(4);
}

void crash_cymbal(Track& track) {
    track.add(
        Noise{.db = 0, .shape = {0, 0.002f, 0.02f, 2.2f}, .hz = {7500, 5500, 1.5f}, .q = 1.3f, .wide = true});
    track.add(Noise{.db = -5, .shape = {.decay = 0.6f}, .hz = {3400}, .q = 1.2f, .wide = true});
    track.add(Ring{.db = -9, .hz = 2350, .decay = 1.6f, .click = 0, .pan = -0.5f});
    track.add(Ring{.db = -9, .hz = 3136, .decay = 1.4f, .click = 0, .pan = 0.5f});
}

void swell_of_air(Track& track) {
    track.add(Noise{.shape = {.attack = swell_seconds, .decay = 0.25f},
                    .hz = {500, 7000, swell_seconds},
                    .q = 2.5f,
                    .wide = true});
}

void great_drum(Track& track) {
    track.add(Tone{
        .db = 0, .shape = {.hold = 0.08f, .decay = 1.5f}, .hz = {147, 36.7f, 0.25f}, .overtones = {2, 0.7f}});
    track.add(Noise{.db = -6, .shape = {.decay = 1.1f}, .hz = {1500, 150, 0.5f}, .wide = true});
    track.drive(4);
}

void heartbeat(Track& track) {
    track.add(
        Tone{.db = 0, .shape = {0, 0.008f, 0.02f, 0.16f}, .hz = {130, 73, 0.05f}, .overtones = {1, 1.2f}});
    track.add(Tone{
        .db = -3, .shape = {0.19f, 0.008f, 0.02f, 0.18f}, .hz = {110, 55, 0.05f}, .overtones = {1, 1.2f}});
}

struct KitPiece {
    void (*recipe)(Track&);
    float db;
    float hall;  // gain into it
};

// In the order of Drum.
constexpr std::array<KitPiece, drum_count> kit_pieces{{
    {kick_drum, -6, 0},
    {snare_drum, -7, 0.3f},
    {[](Track& track) { cymbal(track, 0.08f, 0.5f); }, -13, 0.05f},
    {[](Track& track) { cymbal(track, 0.36f, -0.4f); }, -15, 0.1f},
    {[](Track& track) { track.add(Ring{.hz = 1175, .decay = 0.07f, .click = 0.8f, .pan = -0.6f}); }, -11,
     0.4f},
    {[](Track& track) { tom(track, 146.8f, 0.5f); }, -11, 0.35f},
    {[](Track& track) { tom(track, 110, -0.5f); }, -11, 0.35f},
    {crash_cymbal, -13, 0.2f},
    {swell_of_air, -17, 0.4f},
    {great_drum, -7, 0.4f},
    {heartbeat, -6, 0},
}};

}  // namespace

Drums::Drums() {
    for (std::size_t drum = 0; drum < drum_count; ++drum) {
        Track track({.channels = 2}, Random(drum, "drums"));
        kit_pieces[drum].recipe(track);
        const Take take = std::move(track).finish();
        const float gain = sound::amplitude_of(kit_pieces[drum].db) / 32768.0f;
        kit_[drum].resize(take.frames() / block_frames + 1);
        for (std::size_t frame = 0; frame < take.frames(); ++frame) {
            Block& block = kit_[drum][frame / block_frames];
            block.left[frame % block_frames] = gain * static_cast<float>(take.samples[2 * frame]);
            block.right[frame % block_frames] = gain * static_cast<float>(take.samples[2 * frame + 1]);
        }
    }
}

void Drums::strike(Drum drum, float force) {
    const auto index = static_cast<std::size_t>(drum);
    Hit& nearest_its_end =
        *std::ranges::min_element(hits_, {}, [](const Hit& hit) { return hit.rest.size(); });
    nearest_its_end = {kit_[index], force, force * kit_pieces[index].hall};
}

void Drums::add_to(Block& dry, Block& hall) {
    for (Hit& hit : hits_) {
        if (hit.rest.empty()) continue;
        dry.add(hit.rest.front(), hit.gain);
        hall.add(hit.rest.front(), hit.hall);
        hit.rest = hit.rest.subspan(1);
    }
}

}  // namespace swathe::forge::music
