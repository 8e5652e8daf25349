#include "render/gpu_model.hpp"

namespace swathe::render {
namespace {

struct Vertex {
    glm::vec3 position, normal;
    glm::vec4 paint;  // and metallic
    glm::vec4 glow;   // and roughness
    glm::u8vec4 joints;
    glm::vec4 weights;
    glm::vec2 uv;
    glm::vec3 maps;
};

gl::Buffer upload(const mesh::Mesh& mesh, std::span<const mesh::Material> materials,
                  std::span<const glm::vec3> maps) {
    std::vector<Vertex> vertices;
    vertices.reserve(mesh.vertices.size());
    for (const mesh::Vertex& vertex : mesh.vertices) {
        const mesh::Material& material = materials[vertex.material];
        vertices.push_back({vertex.position,
                            vertex.normal,
                            {material.colour * vertex.colour, material.metallic},
                            {material.emissive, material.roughness},
                            vertex.joints,
                            vertex.weights,
                            vertex.uv,
                            maps.empty() ? glm::vec3(0.0f) : maps[vertex.material]});
    }
    return gl::make_buffer(std::as_bytes(std::span(vertices)));
}

}  // namespace

GpuMesh::GpuMesh(const mesh::Mesh& mesh, std::span<const mesh::Material> materials,
                 std::span<const glm::vec3> maps)
    : vertices_(upload(mesh, materials, maps)),
      indices_(gl::make_buffer(std::as_bytes(std::span(mesh.indices)))),
      layout_(gl::make_vertex_array({{3, offsetof(Vertex, position)},
                                     {3, offsetof(Vertex, normal)},
                                     {4, offsetof(Vertex, paint)},
                                     {4, offsetof(Vertex, glow)},
                                     {4, offsetof(Vertex, joints), GL_UNSIGNED_BYTE},
                                     {4, offsetof(Vertex, weights)},
                                     {2, offsetof(Vertex, uv)},
                                     {3, offsetof(Vertex, maps)}},
                                    {{4, offsetof(ModelInstance, position)},
                                     {4, offsetof(ModelInstance, rotation)},
                                     {3, offsetof(ModelInstance, frames)},
                                     {3, offsetof(ModelInstance, lamps)},
                                     {2, offsetof(ModelInstance, level)}})),
      index_count_(static_cast<GLsizei>(mesh.indices.size())) {
    glVertexArrayVertexBuffer(layout_, 0, vertices_, 0, sizeof(Vertex));
    glVertexArrayElementBuffer(layout_, indices_);
}

void GpuMesh::draw(Device& device, const Slice& instances) const {
    if (instances.count == 0) return;
    instances.bind_as_instances(layout_);
    device.draw_indexed(layout_, index_count_, instances.count);
}

void GpuMesh::draw_parts(Device& device, const Slice& instances, const Slice& commands,
                         std::int64_t triangles) const {
    if (instances.count == 0) return;
    instances.bind_as_instances(layout_);
    device.draw_commands(layout_, commands, triangles);
}

}  // namespace swathe::render
