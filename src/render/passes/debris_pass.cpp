#include "render/passes/debris_pass.hpp"

namespace swathe::render {

DebrisPass::DebrisPass(const game::Roster& roster, const Coat& coat)
    : roster_(roster), program_(coat.make_program("model", "RIGID")), mesh_(gather({roster, coat})) {}

GpuMesh DebrisPass::gather(const Wardrobe& wardrobe) {
    mesh::Mesh all;
    const auto add = [&](const mesh::Mesh& part, game::EnemyKind kind) {
        parts_.push_back(
            {static_cast<GLuint>(all.indices.size()), static_cast<GLuint>(part.indices.size()), 0.0f, {}});
        wardrobe.join(all, part, kind);
        for (const mesh::Vertex& vertex : part.vertices) {
            parts_.back().radius = std::max(parts_.back().radius, glm::length(vertex.position));
        }
    };
    for (const game::EnemyKind kind : roster_.kinds()) {
        first_part_[index_of(kind)] = parts_.size();
        for (const mesh::Fragment& fragment : roster_[kind].body.fragments) {
            for (const mesh::Mesh& lod : fragment.lods) add(lod, kind);
        }
    }
    return {all, wardrobe.materials, wardrobe.maps};
}

void DebrisPass::prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag) {
    const float spent = static_cast<float>(triangles_) / static_cast<float>(device.preset.debris_triangles);
    thinning_ = std::clamp(thinning_ * std::clamp(spent, 0.97f, 1.25f), 1.0f, 100.0f);
    for (const debris::Piece& piece : debris.pieces()) {
        const std::size_t near = first_part_[index_of(piece.kind)] + 2 * std::size_t{piece.fragment};
        const float radius = parts_[near].radius * piece.scale + 0.25f;  // it may be a tick behind
        if (piece.gone() || !sight.sees(piece.pose.position, radius)) continue;
        const float pixels = sight.pixels(piece.pose.position, roster_[piece.kind].body.height);
        // Over the budget a burst keeps only some of its pieces, and the others dwindle away.
        const float own = glm::fract(997.0f * piece.life);
        const float least = 2.0f * device.preset.lod_pixels[3] * glm::mix(1.0f, thinning_, own);
        if (pixels < least) continue;
        const Transform pose = mix(piece.pose, piece.last_pose, lag);
        const float warmth = saturate(1.0f - piece.age / 2.5f);
        const float out_of_the_face =
            glm::smoothstep(0.4f, 2.6f, glm::distance(pose.position, sight.eye().position));
        const std::size_t lod = pixels >= device.preset.lod_pixels[1] * std::sqrt(thinning_) ? 0 : 1;
        parts_[near + lod].copies.push_back(
            {.position = pose.position,
             .scale = piece.size() * out_of_the_face * glm::smoothstep(least, 1.25f * least, pixels),
             .rotation = packed(pose.rotation),
             .lamps = square(warmth),
             .heat = 4.0f * square(saturate(1.0f - piece.age / 0.22f)),
             .soot = 0.3f + 0.56f * saturate(piece.age * 3.0f)});
    }
    triangles_ = 0;
    for (Part& part : parts_) {
        if (part.copies.empty()) continue;
        const auto copies = static_cast<GLuint>(part.copies.size());
        commands_.items.push_back(
            {part.indices, copies, part.first_index, 0, static_cast<GLuint>(instances_.items.size())});
        instances_.items.insert(instances_.items.end(), part.copies.begin(), part.copies.end());
        part.copies.clear();
        triangles_ += std::int64_t{part.indices / 3} * copies;
    }
    instances_.upload(device.stream);
    commands_.upload(device.stream);
}

void DebrisPass::draw(Device& device) const {
    glUseProgram(program_);
    mesh_.draw_parts(device, instances_.uploaded, commands_.uploaded, triangles_);
}

}  // namespace swathe::render
