#include "forge/held/assembly.hpp"

#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::held_parts {
namespace {

// Moves the mesh, the skeleton and the clips alike.
void move_model(mesh::Model& model, const Transform& by) {
    for (mesh::Vertex& vertex : model.mesh.vertices) {
        vertex.position = by.apply(vertex.position);
        vertex.normal = by.rotation * vertex.normal;
    }
    model.skeleton.front().rest = by * model.skeleton.front().rest;
    for (mesh::Clip& clip : model.clips) {
        for (mesh::Pose& frame : clip.frames) frame.front() = by * frame.front();
    }
}

}  // namespace

std::vector<mesh::Material> held_materials() {
    return {
        {.name = "gunmetal", .colour = {0.15f, 0.17f, 0.21f}, .metallic = 0.6f, .roughness = 0.4f},
        {.name = "ceramic", .colour = {0.4f, 0.46f, 0.56f}, .metallic = 0.1f, .roughness = 0.42f},
        {.name = "rubber", .colour = {0.035f, 0.038f, 0.046f}, .roughness = 0.7f},
        {.name = "steel", .colour = {0.55f, 0.57f, 0.6f}, .metallic = 0.9f, .roughness = 0.32f},
        {.name = "cyan", .colour = {0.0f, 0.05f, 0.07f}, .emissive = {0.1f, 1.5f, 2.4f}},
        {.name = "cell",
         .colour = {0.0f, 0.05f, 0.07f},
         .emissive = {0.005f, 0.22f, 0.55f},
         .roughness = 0.2f},
        {.name = "paint", .colour = {0.04f, 0.20f, 0.36f}, .metallic = 0.2f, .roughness = 0.4f},
        {.name = "plasma", .colour = {0.0f, 0.05f, 0.07f}, .emissive = {0.25f, 2.6f, 4.6f}},
    };
}

mesh::Mesh shaded(std::span<const Part> parts) {
    mesh::Mesh mesh = to_mesh(parts, {.face_shade = 0.6f});
    bake_occlusion(mesh, held_materials());
    return mesh;
}

void add_handle(Kit& kit, JointId joint, const Transform& grip) {
    kit.mount(joint, grip);
    kit.add(slab({{-0.02f, 0.105f}, {0.02f, 0.105f}, {0.02f, -0.06f}, {-0.02f, -0.06f}}, 0.017f, rubber,
                 {0.007f, 0.007f}));
    kit.add(box({0.0f, -0.064f, 0.0f}, {0.021f, 0.007f, 0.026f}, gunmetal), Size::large, edge);
}

HeldWeapon assemble(const Kit& kit, HeldWeapon held, const Transform& hold) {
    mesh::Model& model = held.model;
    model.mesh = shaded(kit.parts());
    model.materials = held_materials();
    move_model(model, hold);
    return {std::move(model), hold.apply(held.muzzle), hold.apply(held.grip)};
}

}  // namespace swathe::forge::held_parts
