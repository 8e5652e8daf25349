#pragma once

#include "render/civilians/bearing.hpp"
#include "render/preset.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// One civilian, as data/shaders/civilians.glsl takes them.
struct Passerby {
    glm::vec3 position;
    float scale;
    glm::vec2 heading;  // x and z
    float breadth;
    float presence;    // falls to 0 as they come to the eye
    glm::vec3 frames;  // this and the next two are as in Bearing
    float slope, reading;
    glm::vec2 dissolve;  // the share of its pixels that the LOD before still has; and 1 in that LOD
    std::array<forge::folk::Dye, 5> dyes;
};

// Chooses which civilians a frame shows, how finely and in what pose. It needs no OpenGL.
class Throng {
public:
    struct Member {
        Passerby figure;
        std::uint32_t index;   // among the civilians
        std::uint32_t pieces;  // as in Looks
        float pixels;          // tall
        std::uint8_t lod, lod_before;
        bool in_view;  // if not, their shadow may be
    };

    Throng();

    void forget_run() {
        memories_.clear();
        coarseness_ = 1.0f;
    }
    // `behind` is as in Moment.
    void gather(std::span<const game::Civilian> civilians, const Sight& sight, const Preset& preset,
                float time, float behind);
    [[nodiscard]] std::span<const Member> members() const { return members_; }
    [[nodiscard]] const mesh::BakedPoses& poses() const { return poses_; }

private:
    struct Memory {
        forge::folk::Looks looks;
        Bearing bearing;
        std::uint32_t bits = 0;   // that the looks are from
        std::uint32_t frame = 0;  // the last that showed them
        std::uint8_t lod = 0, lod_before = 0;
        float dissolving = 0.0f;  // the share of the change that is still to come
    };

    void cull(std::span<const game::Civilian> civilians, const Sight& sight, const Preset& preset,
              float behind);
    [[nodiscard]] std::size_t choose_lods(const Preset& preset);
    void fit_budget(const Preset& preset, float elapsed);
    void dissolve(Member& member, float share);
    void pose(Member& member, const game::Civilian& civilian, glm::vec3 eye, const Moment& moment);

    mesh::BakedPoses poses_;
    std::array<std::size_t, forge::Townsfolk::lod_count> usual_triangles_{};
    std::vector<Memory> memories_;
    std::vector<Member> members_;
    std::uint32_t frame_ = 1;
    float time_ = 0.0f;
    float coarseness_ = 1.0f;  // how many times taller than usual one must look to earn each LOD
};

}  // namespace swathe::render
