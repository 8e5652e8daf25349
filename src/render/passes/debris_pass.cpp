#include "render/passes/debris_pass.hpp"

namespace swathe::render {

DebrisPass::DebrisPass(const mesh::Character& body, const Coat& coat)
    : height_(body.height), program_(coat.make_program("model", "RIGID")) {
    for (const mesh::Fragment& fragment : body.fragments) {
        for (const mesh::Mesh& lod : fragment.lods) {
            float radius = 0.0f;
            for (const mesh::Vertex& vertex : lod.vertices)
                radius = std::max(radius, glm::length(vertex.position));
            parts_.push_back({GpuMesh(lod, body.model.materials, coat.maps()), radius, {}});
        }
    }
}

void DebrisPass::prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag) {
    for (const debris::Piece& piece : debris.pieces()) {
        const float radius =
            parts_[2 * std::size_t{piece.fragment}].radius * piece.scale + 0.25f;  // it may be a tick behind
        if (piece.gone() || !sight.sees(piece.pose.position, radius)) continue;
        const float pixels = sight.pixels(piece.pose.position, height_);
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
