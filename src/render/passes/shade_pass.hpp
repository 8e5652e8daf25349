#pragma once

#include "core/geometry.hpp"
#include "render/device.hpp"

namespace swathe::render {

// A body's core, as data/shaders/embers.glsl takes it.
struct Ember {
    glm::vec3 position;
    float brightness, feet;
    float size = 1.0f;  // of its body, beside a husk's

    [[nodiscard]] static gl::VertexArray make_layout() {
        return gl::make_vertex_array({}, {{4, offsetof(Ember, position)}, {2, offsetof(Ember, feet)}});
    }
};

// What bodies, living or dead, do to the light: capsules in the sun's way, and their shade and glow on the
// floor.
class ShadePass {
public:
    static constexpr float shadow_length = 4.0f;  // m
    static constexpr std::size_t lods_with_shadows = 2;

    explicit ShadePass(const Preset& preset);

    // `lit_floor` is what the ground map covers.
    void begin_frame(const Bounds& lit_floor) {
        lit_floor_ = lit_floor;
        limbs_.items.clear();
    }
    void add_shadow(const Capsule& capsule) {
        limbs_.items.push_back({capsule.a, capsule.radius, capsule.b});
    }
    void add_floor_light(const Ember& ember) {
        if (lit_floor_.contains(ember.position)) floor_lights_.items.push_back(ember);
    }
    // Each draws what was added in this frame.
    void draw_shadows(Device& device);
    void draw_ground_map(Device& device);

private:
    struct Limb {
        glm::vec3 a;
        float radius;
        glm::vec3 b;
    };

    gl::Program capsules_, ground_;
    gl::VertexArray ember_layout_, limb_layout_;
    Bounds lit_floor_;
    Batch<Ember> floor_lights_;
    Batch<Limb> limbs_;
};

}  // namespace swathe::render
