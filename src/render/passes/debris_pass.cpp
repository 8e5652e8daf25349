#include "render/passes/debris_pass.hpp"

#include "game/enemies/enemy.hpp"

namespace swathe::render {

DebrisPass::DebrisPass(const Preset& preset)
    : program_(gl::make_program("model", preset.quality, {"RIGID"})) {
    const mesh::Character& body = game::husks().body;
    for (const mesh::Fragment& fragment : body.fragments) {
        for (const mesh::Mesh& lod : fragment.lods)
            parts_.push_back({GpuMesh(lod, body.model.materials), {}});
    }
}

void DebrisPass::prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag) {
    const float height = game::husks().body.height;
    for (const debris::Piece& piece : debris.pieces()) {
        if (piece.gone() || !sight.sees(piece.pose.position, 1.0f)) continue;
        const float pixels = sight.pixels(piece.pose.position, height);
        if (pixels < 2.0f * device.preset.lod_pixels[3]) continue;
        const Transform pose = mix(piece.pose, piece.last_pose, lag);
        const float warmth = saturate(1.0f - piece.age / 2.5f);
        const float out_of_the_face =
            glm::smoothstep(0.4f, 2.6f, glm::distance(pose.position, sight.eye().position));
        const std::size_t lod = pixels >= device.preset.lod_pixels[1] ? 0 : 1;
        parts_[2 * piece.fragment + lod].copies.items.push_back(
            {.position = pose.position,
             .scale = piece.size() * out_of_the_face,
             .rotation = packed(pose.rotation),
             .lamps = square(warmth),
             .heat = 4.0f * square(saturate(1.0f - piece.age / 0.22f)),
             .soot = 0.3f + 0.56f * saturate(piece.age * 3.0f)});
    }
    for (Part& part : parts_) part.copies.upload(device.stream);
}

void DebrisPass::draw(Device& device) const {
    glUseProgram(program_);
    for (const Part& part : parts_) part.mesh.draw(device, part.copies.uploaded);
}

}  // namespace swathe::render
