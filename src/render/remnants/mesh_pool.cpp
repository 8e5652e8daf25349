#include "render/remnants/mesh_pool.hpp"

namespace swathe::render {
namespace {

constexpr int most_lod_changes = 3;  // in a frame
// As shares of the body's height. Each is three or four pixels where its LOD begins.
constexpr std::array<float, 4> cell_sizes{0.0f, 0.022f, 0.055f, 0.12f};

gl::Buffer make_room(std::size_t bytes) {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glNamedBufferStorage(name, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_STORAGE_BIT);
    return gl::Buffer(name);
}

template <class Item>
void write_into(GLuint buffer, GLuint first, const std::vector<Item>& items) {
    glNamedBufferSubData(buffer, static_cast<GLintptr>(first * sizeof(Item)),
                         static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data());
}

}  // namespace

MeshPool::MeshPool(const game::Roster& roster, std::span<const debris::Remnant> remnants) : roster_(roster) {
    Place end;
    const auto take = [&end](std::size_t vertices, std::size_t indices) {
        const Place place = end;
        end.first_vertex += static_cast<GLuint>(vertices);
        end.first_index += static_cast<GLuint>(indices);
        return place;
    };
    for (const game::EnemyKind kind : roster.kinds()) {
        std::ranges::transform(
            roster[kind].body.lods, whole_[index_of(kind)].begin(),
            [&](const mesh::Mesh& lod) { return take(lod.vertices.size(), lod.indices.size()); });
    }
    for (const debris::Remnant& remnant : remnants) {
        // With room for the corners of cut faces.
        const std::size_t vertices =
            remnant.most_vertices + std::min<std::size_t>(remnant.most_vertices / 2, 1536);
        slots_.push_back({take(vertices, remnant.most_indices), vertices});
        for (const game::EnemyKind kind : roster.kinds())
            slots_.back().capsules.reserve(roster[kind].body.capsules.size());
    }
    vertices_ = make_room(end.first_vertex * sizeof(RemnantVertex));
    indices_ = make_room(end.first_index * sizeof(std::uint32_t));
    for (const game::EnemyKind kind : roster.kinds()) {
        const mesh::Character& body = roster[kind].body;
        for (std::size_t lod = 0; Place & place : whole_[index_of(kind)]) {
            const PackedMesh& packed = packer_.pack(body.lods[lod++], body.model.materials.size(), 0);
            write_into(vertices_, place.first_vertex, packed.vertices);
            write_into(indices_, place.first_index, packed.indices);
            place.skin_indices = static_cast<GLuint>(packed.skin_indices);
        }
    }
}

MeshPool::Place MeshPool::place_of(Device& device, std::size_t slot, const debris::Remnant& remnant,
                                   float pixels) {
    const auto lod_at = [&](float size) {
        return std::min(device.preset.lod_for(size), cell_sizes.size() - 1);
    };
    if (remnant.whole) return whole_[index_of(remnant.kind)][lod_at(pixels)];
    const mesh::Character& body = roster_[remnant.kind].body;
    Slot& held = slots_[slot];
    // The margin keeps a piece on the boundary from being made again in every frame.
    const bool suits = held.lod >= lod_at(pixels * 1.15f) && held.lod <= lod_at(pixels / 1.15f);
    if (held.uploaded == remnant.revision && (suits || ++lod_changes_ > most_lod_changes)) return held.place;

    held.uploaded = remnant.revision;
    held.lod = lod_at(pixels);
    const mesh::Mesh& mesh =
        held.lod == 0 ? *remnant.mesh : coarsener_.coarsen(*remnant.mesh, cell_sizes[held.lod] * body.height);
    const PackedMesh& packed =
        packer_.pack(mesh, body.model.materials.size(), held.most_vertices, debris::heft_of(body.height));
    device.stream.write(packed.vertices).copy_to_slots(vertices_, held.place.first_vertex);
    device.stream.write(packed.indices).copy_to_slots(indices_, held.place.first_index);
    held.place.skin_indices = static_cast<GLuint>(packed.skin_indices);
    held.place.cut_indices = static_cast<GLuint>(packed.indices.size() - packed.skin_indices);
    return held.place;
}

std::span<const mesh::BoneCapsule> MeshPool::capsules_of(std::size_t slot, const debris::Remnant& remnant) {
    const std::span<const mesh::BoneCapsule> whole = roster_[remnant.kind].body.capsules;
    if (remnant.whole) return whole;
    Slot& held = slots_[slot];
    if (std::exchange(held.fitted, remnant.revision) == remnant.revision) return held.capsules;
    std::array<Bounds, 256> by_joint;
    for (const mesh::Vertex& vertex : remnant.mesh->vertices) by_joint[vertex.joints.x].add(vertex.position);
    held.capsules.clear();
    for (mesh::BoneCapsule bone : whole) {
        const Bounds& left = by_joint[bone.joint];
        if (left.min.x > left.max.x) continue;
        const glm::vec3 size = left.max - left.min;
        Capsule& shape = bone.shape;
        shape.radius = std::min(shape.radius, 0.5f * std::min({size.x, size.y, size.z}));
        const Bounds inside = left.grown(-shape.radius);
        for (glm::vec3* end : {&shape.a, &shape.b}) *end = glm::min(glm::max(*end, inside.min), inside.max);
        held.capsules.push_back(bone);
    }
    return held.capsules;
}

void MeshPool::attach_to(GLuint vertex_array) const {
    glVertexArrayVertexBuffer(vertex_array, 0, vertices_, 0, sizeof(RemnantVertex));
    glVertexArrayElementBuffer(vertex_array, indices_);
}

}  // namespace swathe::render
