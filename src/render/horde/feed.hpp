#pragma once

#include "render/horde/troupe.hpp"

namespace swathe::render {

// Takes the horde to the GPU. Nearly all of it is simply running or standing, and goes once a tick, as the
// crowd's own columns; the GPU moves and poses those between ticks. The few that are doing anything else go
// in every frame, as Horde::stance has them.
class HordeFeed {
public:
    void forget_run() { tick_ = -1; }
    void send(Device& device, const Scene& scene, const Troupe& troupe);
    // For data/shaders/horde_cull.glsl.
    void bind() const;

    [[nodiscard]] GLuint rows() const { return rows_; }
    [[nodiscard]] GLuint capacity() const { return capacity_; }

private:
    // These two are as in the shader.
    struct Gait {
        float seconds;  // into its loop, apart from the way that it has come
        float scale;
        // Its kind's slot in three bits, what it is doing in two, and which of the busy it is.
        std::uint32_t tag;
    };
    struct Busy {
        glm::vec3 position;
        float worn;  // 1 if RemnantPass draws its body
        glm::vec3 frames;
        float lamps;
        glm::vec2 heading;
        float heat, unused;
    };

    void send_tick(Device& device, const game::Game& game, const Troupe& troupe);

    gl::Buffer columns_;
    GLuint capacity_ = 0, rows_ = 0;
    Batch<Gait> gaits_;
    std::vector<std::uint32_t> busy_rows_;
    Batch<Busy> busy_;
    std::int64_t tick_ = -1;
};

}  // namespace swathe::render
