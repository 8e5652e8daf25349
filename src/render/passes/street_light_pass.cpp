#include "render/passes/street_light_pass.hpp"

#include "render/scenery/distant_lights.hpp"
#include "render/scenery/street_maps.hpp"

namespace swathe::render {
namespace {

gl::Texture upload_street_map(const std::vector<glm::vec4>& texels, int size) {
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &name);
    glTextureStorage2D(name, 1, GL_RGBA32F, size, size);
    glTextureSubImage2D(name, 0, 0, 0, size, size, GL_RGBA, GL_FLOAT, texels.data());
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return gl::Texture(name);
}

}  // namespace

StreetLightPass::StreetLightPass(const Preset& preset, const LevelMesh& mesh,
                                 std::span<const glm::vec3> lamps, const Bounds& play)
    : halo_(gl::make_program("lamp_halos", preset.quality)), layout_(gl::make_vertex_array({}, {{4, 0}})) {
    const StreetMaps maps(mesh, lamps, play);
    place_ = {maps.corner, 1.0f / (maps.texel * static_cast<float>(maps.size))};
    lamp_map_ = upload_street_map(maps.lamps, maps.size);
    shelter_map_ = upload_street_map(maps.shelter, maps.size);
    const std::vector<glm::vec3> distant = distant_lights(mesh, play);
    halos_.reserve(lamps.size() + distant.size());
    for (const glm::vec3 lamp : lamps) halos_.emplace_back(lamp, 2.0f);
    for (const glm::vec3 light : distant) halos_.emplace_back(light, 300.0f);
    seen_.items.reserve(halos_.size());
}

void StreetLightPass::bind_textures() const {
    glBindTextureUnit(lamp_map_unit, lamp_map_);
    glBindTextureUnit(shelter_map_unit, shelter_map_);
}

void StreetLightPass::draw_halos(Device& device, const Sight& sight) {
    constexpr float radius = 1.6f;  // m, as in lamp_halos.glsl
    const float reach = device.preset.quality == view::Quality::low ? 500.0f : 7000.0f;  // m
    for (const glm::vec4 halo : halos_) {
        const glm::vec3 lamp(halo);
        if (length_squared(lamp - sight.eye().position) < square(reach) && sight.sees(lamp, radius))
            seen_.items.push_back(halo);
    }
    seen_.upload(device.stream);
    glUseProgram(halo_);
    glUniform1f(0, reach);
    device.draw_quads(layout_, seen_.uploaded);
}

}  // namespace swathe::render
