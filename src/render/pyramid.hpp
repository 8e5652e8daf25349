#pragma once

#include "render/device.hpp"

namespace swathe::render {

// A chain of pictures, each half the size of the last, for blurring widely at little cost.
class Pyramid {
public:
    // The lower left of a texture.
    struct Part {
        GLuint texture;
        glm::ivec2 used;

        // As the source of the program, which it makes current.
        void feed(GLuint program) const;
    };

    explicit Pyramid(const Preset& preset);

    void make_room(const Preset& preset, glm::ivec2 largest);
    // These two return a result that lasts until the next call.
    // The sum of blurs of every width, of only what is bright, times `gain`.
    [[nodiscard]] Part glare(Device& device, Part light, float gain) const;
    // One blur, about as wide a share of the picture whatever its size.
    [[nodiscard]] Part blur(Device& device, Part picture) const;

private:
    Part filter(Device& device, GLuint program, Part source, glm::ivec2 picture, std::size_t level) const;

    gl::Program first_, down_, up_;
    std::vector<gl::Target> levels_;
};

}  // namespace swathe::render
