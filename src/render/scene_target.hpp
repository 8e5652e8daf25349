#pragma once

#include <optional>

#include "core/function_ref.hpp"
#include "render/gl.hpp"

namespace swathe::render {

// What covers a sample. The stencil keeps it, so that decals can tell the level from what stands on it.
enum class Layer : std::uint8_t { backdrop, weapon, bodies, level };

// What a view of the world is drawn into: light in HDR, reversed depth, and the layer of each sample.
class SceneTarget {
public:
    explicit SceneTarget(int samples) : samples_(samples) {}

    void make_room(glm::ivec2 largest);
    [[nodiscard]] glm::ivec2 room() const { return target_.size; }
    // The picture takes the lower left of the room, so that its size can change at no cost.
    void use(glm::ivec2 size) { size_ = size; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }
    // Colour is left as it is, for the sky to cover.
    void bind_and_clear() const;

    // The solids drawn from now on are that layer. Only the screen's weapon, which nothing hides, may come
    // before bodies.
    static void draw_as(Layer layer);
    // What is drawn from now on shows only on that layer, or with none on them all.
    static void draw_on(std::optional<Layer> layer);
    // What `draw` draws shows only where that layer hides it.
    static void draw_behind(Layer layer, FunctionRef<void()> draw);

    // Lets shaders read the depth that they are tested against, which nothing may write meanwhile.
    void bind_depth() const;
    // Of a shader that does so.
    [[nodiscard]] static std::string_view variant_for(int samples) {
        return samples > 1 ? "MULTISAMPLED" : "";
    }
    // The light so far, with one sample a pixel, in a texture that later draws leave alone.
    [[nodiscard]] GLuint copy_light() const;
    // The same for a finished picture, which is copied only if it has to be resolved.
    [[nodiscard]] GLuint light() const { return samples_ > 1 ? copy_light() : GLuint{target_.colour}; }
    [[nodiscard]] GLuint samples() const { return target_.colour; }

private:
    int samples_;
    glm::ivec2 size_{0};
    gl::Target target_, copy_;
};

}  // namespace swathe::render
