#include "render/civilians/throng.hpp"

#include <utility>

namespace swathe::render {

using forge::Townsfolk;

Throng::Throng() : poses_(forge::townsfolk().model) {
    constexpr std::uint32_t samples = 32;
    for (std::uint32_t bits = 0; bits < samples; ++bits) {
        const forge::folk::Looks looks = forge::folk::looks_from(bits);
        for (std::size_t lod = 0; lod < Townsfolk::cut_out; ++lod)
            usual_triangles_[lod] += forge::townsfolk().triangles_of(looks, lod);
    }
    for (std::size_t& triangles : usual_triangles_) triangles /= samples;
}

void Throng::gather(std::span<const game::Civilian> civilians, const Sight& sight, const Preset& preset,
                    float time, float behind) {
    const Moment moment{time, std::max(time - time_, 0.0f), behind};
    time_ = time;
    ++frame_;
    memories_.resize(civilians.size());
    members_.reserve(civilians.size());
    cull(civilians, sight, preset, behind);
    fit_budget(preset, moment.elapsed);
    for (Member& member : members_) {
        constexpr float dissolve_seconds = 0.3f;
        dissolve(member, moment.elapsed / dissolve_seconds);
        pose(member, civilians[member.index], sight.eye().position, moment);
    }
}

void Throng::cull(std::span<const game::Civilian> civilians, const Sight& sight, const Preset& preset,
                  float behind) {
    constexpr float reach = 1.2f;         // m from their middle, in any clip
    constexpr float shadow_reach = 6.0f;  // m
    const float range = Townsfolk::height * sight.pixels_at_one_metre() / preset.lod_pixels.back();
    members_.clear();
    for (std::uint32_t index = 0; index < civilians.size(); ++index) {
        const glm::vec3 feet = civilians[index].position - civilians[index].velocity * behind;
        const glm::vec3 middle = feet + up * (0.5f * Townsfolk::height);
        if (length_squared(middle - sight.eye().position) > square(range)) continue;
        const float pixels = sight.pixels(middle, Townsfolk::height);
        const bool in_view = sight.sees(middle, reach);
        const bool casts = preset.body_shadow_size > 0 && pixels >= preset.lod_pixels[1];
        if (in_view || (casts && sight.sees(middle, shadow_reach)))
            members_.push_back(
                {.figure = {.position = feet}, .index = index, .pixels = pixels, .in_view = in_view});
    }
}

// Returns about how many triangles that makes. Cut-outs are not counted, as nothing is cheaper.
std::size_t Throng::choose_lods(const Preset& preset) {
    // Faces are worth more than their triangles, so LOD 1 gives way least.
    const std::array least{preset.lod_pixels[0] * coarseness_, preset.lod_pixels[1] * std::sqrt(coarseness_),
                           preset.lod_pixels[2] * coarseness_, 0.55f * preset.impostor_pixels * coarseness_};
    std::size_t triangles = 0;
    for (Member& member : members_) {
        member.lod = static_cast<std::uint8_t>(
            std::ranges::count_if(least, [&](float pixels) { return member.pixels < pixels; }));
        if (member.in_view) triangles += usual_triangles_[member.lod];
    }
    return triangles;
}

// It coarsens at once, but refines slowly and only with room to spare, so that nobody flickers.
void Throng::fit_budget(const Preset& preset, float elapsed) {
    constexpr float coarsest = 2.4f;
    std::size_t triangles = choose_lods(preset);
    if (triangles < preset.horde_triangles * 3 / 4)
        coarseness_ = std::max(coarseness_ * std::exp(-0.2f * elapsed), 1.0f);
    while (triangles > preset.horde_triangles && coarseness_ < coarsest) {
        coarseness_ *= 1.1f;
        triangles = choose_lods(preset);
    }
}

// One change of LOD ends before the next begins. A cut-out faces the eye, so it cannot share a figure with a
// body, and at its size the change does not show.
void Throng::dissolve(Member& member, float share) {
    Memory& memory = memories_[member.index];
    memory.dissolving = std::max(memory.dissolving - share, 0.0f);
    if (memory.frame + 1 != frame_ || share >= 1.0f ||
        std::max(member.lod, memory.lod) == Townsfolk::cut_out) {
        memory.lod = member.lod;
        memory.dissolving = 0.0f;
    } else if (memory.dissolving == 0.0f && member.lod != memory.lod) {
        memory.lod_before = std::exchange(memory.lod, member.lod);
        memory.dissolving = 1.0f;
    }
    member.lod = memory.lod;
    member.lod_before = memory.dissolving > 0.0f ? memory.lod_before : memory.lod;
}

void Throng::pose(Member& member, const game::Civilian& civilian, glm::vec3 eye, const Moment& moment) {
    Memory& memory = memories_[member.index];
    if (memory.frame + 1 == frame_ && memory.bits == civilian.looks) {
        memory.bearing.follow(civilian, memory.looks, moment);
    } else {
        memory.bits = civilian.looks;
        memory.looks = forge::folk::looks_from(civilian.looks);
        memory.bearing = Bearing(civilian, memory.looks, moment);
    }
    memory.frame = frame_;

    const forge::folk::Looks& looks = memory.looks;
    const glm::vec3 feet = member.figure.position;
    const glm::vec3 facing = member.lod == Townsfolk::cut_out
                                 ? normalize_or(horizontal(eye - feet), civilian.heading)
                                 : memory.bearing.heading();
    const glm::vec3 nearest = feet + up * std::clamp(eye.y - feet.y, 0.0f, Townsfolk::height * looks.scale);
    member.pieces = looks.pieces;
    member.figure = {.position = feet,
                     .scale = looks.scale,
                     .heading = {facing.x, facing.z},
                     .breadth = looks.breadth,
                     .presence = glm::smoothstep(0.4f, 0.62f, glm::distance(eye, nearest)),
                     .frames = memory.bearing.frames(looks, poses_, moment.time),
                     .slope = memory.bearing.slope(),
                     .reading = memory.bearing.reading(looks),
                     .dissolve = {memory.dissolving, 0.0f},
                     .dyes = looks.dyes};
}

}  // namespace swathe::render
