#include "mesh/fit_character.hpp"

#include "mesh/fit/clips.hpp"
#include "mesh/fit/orientation.hpp"
#include "mesh/fit/parts.hpp"
#include "mesh/fit/reduction.hpp"
#include "mesh/simplify.hpp"
#include "mesh/skinning.hpp"

namespace swathe::mesh {
namespace {

constexpr float usual_height = 1.75f;  // m, the husk's
constexpr float longest_body = 2.4f;   // m, nose to tail
constexpr std::size_t most_near_triangles = 20'000;

// Raised arms and held weapons say nothing about a body's size.
Bounds body_bounds(const fit::Figure& figure, const fit::Anatomy& anatomy) {
    Bounds bounds;
    for (const Vertex& vertex : figure.mesh.vertices) {
        if (anatomy.bears_weight(vertex.joints[0])) bounds.add(vertex.position);
    }
    return bounds;
}

void size_and_centre(fit::Figure& figure, const fit::Anatomy& anatomy) {
    const Bounds bounds = body_bounds(figure, anatomy);
    const glm::vec3 size = bounds.max - bounds.min;
    const float scale = 1.0f / std::max(size.y / usual_height, std::max(size.x, size.z) / longest_body);
    // A biped's nose or cape should not move it off its feet.
    const glm::vec3 middle = anatomy.upright_with_legs() ? figure.pivots.front() : bounds.centre();
    figure.move(scale, {-scale * glm::vec3(middle.x, bounds.min.y, middle.z)});
}

}  // namespace

Character fit_character(const Rig& rig, const std::string& name, std::vector<std::string>& warnings) {
    fit::Figure figure = fit::figure_of(rig, name);
    figure.move(1.0f, {.rotation = fit::turn_to_face_forward(figure)});
    const fit::Anatomy anatomy = fit::anatomy_of(figure);
    size_and_centre(figure, anatomy);

    Character character;
    Model& model = character.model;
    model = {
        .name = name, .materials = rig.materials, .skeleton = figure.skeleton(), .textures = rig.textures};
    model.mesh = simplified(figure.mesh, most_near_triangles);
    if (figure.mesh.triangle_count() > most_near_triangles) {
        warnings.push_back("its " + std::to_string(figure.mesh.triangle_count()) +
                           " triangles were reduced to " + std::to_string(model.mesh.triangle_count()) +
                           "; decimate it yourself for a better look");
    }
    if (model.skeleton.size() == 1)
        warnings.emplace_back("it has no skeleton, so it moves as one rigid part");
    fit::add_clips(character, rig, figure, anatomy, warnings);

    const fit::Reducer reducer(model);
    character.lods = {model.mesh, reducer.within(model.mesh, 1400), reducer.repainted(model.mesh, 400),
                      fit::smoothed(reducer.repainted(model.mesh, 130))};
    fit::add_parts(character, figure, anatomy, reducer);

    const Pose standing = skinning_pose(model.skeleton, model.clips.front().frames.front());
    for (const Vertex& vertex : skinned(model.mesh, standing).vertices) {
        if (anatomy.bears_weight(vertex.joints[0]))
            character.height = std::max(character.height, vertex.position.y);
    }
    // Something flat must still be large enough on the screen to be drawn.
    character.height = std::max(character.height, 0.25f * usual_height);
    return character;
}

}  // namespace swathe::mesh
