#pragma once

#include "mesh/model.hpp"
#include "render/device.hpp"

namespace swathe::render {

// Heat shows on what is dark. This is 1 for a body with little that is, which has to show it all over.
[[nodiscard]] float bare_heat_of(const mesh::Model& model);

// A species' surface. All its textures are layers of one array, so that a body of any number of materials
// is one draw.
class Coat {
public:
    Coat(const Preset& preset, const mesh::Model& model);

    // For each material: the layers of its colour and its glow, and its alpha cut-off.
    [[nodiscard]] std::span<const glm::vec3> maps() const { return maps_; }
    // data/shaders/<name>.glsl, with TEXTURED and CUT_OUT only if this coat needs them.
    [[nodiscard]] gl::Program make_program(std::string_view name, std::string_view variant = {}) const;
    void bind() const;

private:
    view::Quality quality_;
    std::vector<glm::vec3> maps_;
    gl::Texture layers_;
    float bare_heat_;
    bool cut_out_ = false;
};

}  // namespace swathe::render
