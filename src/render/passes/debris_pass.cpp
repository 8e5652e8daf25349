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
    constexpr float shrink_seconds = 0.5f;
    const float height = game::husks().body.height;
    for (const debris::Piece& piece : debris.pieces()) {
        if (piece.gone() || !sight.sees(piece.pose.position, 1.0f)) continue;
        const float pixels = sight.pixels(piece.pose.position, height);
        if (pixels < 2.0f * device.preset.lod_pixels[3]) continue;
        const Transform pose = mix(piece.pose, piece.last_pose, lag);
        const float warmth = saturate(1.0f - piece.age / 2.5f);
        const std::size_t lod = pixels >= device.preset.lod_pixels[1] ? 0 : 1;
        parts_[2 * piece.fragment + lod].copies.items.push_back(
            {.position = pose.position,
             .scale = piece.scale * saturate((piece.life - piece.age) / shrink_seconds),
             .rotation = packed(pose.rotation),
             .lamps = 0.6f * square(warmth),
             .heat = 2.2f * square(warmth),
             .soot = 0.45f + 0.42f * saturate(piece.age * 1.5f)});
    }
    for (Part& part : parts_) part.copies.upload(device.stream);
}

void DebrisPass::draw(Device& device) const {
    glUseProgram(program_);
    for (const Part& part : parts_) part.mesh.draw(device, part.copies.uploaded);
}

}  // namespace swathe::render
