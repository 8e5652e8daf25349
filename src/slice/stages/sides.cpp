#include "slice/stages/sides.hpp"

#include <glm/mat3x3.hpp>

#include "slice/boxes.hpp"

namespace swathe::slice {

Side Sides::sort_box(const Bounds& box, std::size_t bone) const {
    const glm::vec3 normal(planes_[bone]);
    const float height = glm::dot(normal, box.centre()) + planes_[bone].w;
    const float spread = 0.5f * glm::dot(glm::abs(normal), box.max - box.min) + 2.0f * thickness_;
    return height > spread ? above : height < -spread ? below : crossed;
}

void Sides::sort_bones(const Body& body, Pose pose, const Plane& plane) {
    Bounds centres;
    float widest = 0.0f;
    float furthest = 0.0f;  // of the numbers that go into a height, which sets its rounding error
    for (std::size_t bone = 0; bone < body.bone_bounds.size(); ++bone) {
        const Bounds& box = body.bone_bounds[bone];
        if (is_empty(box)) continue;
        const glm::mat3 linear(pose[bone]);
        planes_[bone] = {plane.normal * linear, plane.height_of(pose[bone][3])};
        centres.add(linear * box.centre() + pose[bone][3]);
        widest = std::max(widest, glm::length(linear * (box.max - box.min)));
        furthest = std::max(furthest, glm::length(linear * box.centre()) + glm::length(pose[bone][3]));
    }
    thickness_ = 1e-5f * std::max(widest, diagonal(centres)) + 5e-7f * furthest;
    for (std::size_t bone = 0; bone < body.bone_bounds.size(); ++bone) {
        if (!is_empty(body.bone_bounds[bone])) bones_[bone] = sort_box(body.bone_bounds[bone], bone);
    }
}

// A vertex's height is the weighted sum of its heights by each bone, so it need not be posed.
Side Sides::sort_vertices(const Body& body, const Patch& patch) {
    Side all = on_plane;
    bool touches = false;
    for (std::size_t index = patch.first_vertex; index < patch.first_vertex + patch.vertex_count; ++index) {
        const mesh::Vertex& vertex = body.mesh.vertices[index];
        glm::vec4 plane = planes_[vertex.joints[0]] * vertex.weights[0];
        for (int i = 1; i < 4 && vertex.weights[i] > 0.0f; ++i)
            plane += planes_[vertex.joints[i]] * vertex.weights[i];
        const float height = glm::dot(glm::vec3(plane), vertex.position) + plane.w;
        const Side side =
            (height > thickness_ ? above : on_plane) | (height < -thickness_ ? below : on_plane);
        heights_[index] = height;
        vertices_[index] = side;
        all = all | side;
        touches = touches || side == on_plane;
    }
    shells_[patch.shell] = shells_[patch.shell] | all;
    return touches ? crossed : all;
}

// A skinned vertex lies between the places that its bones would each take it to. So a patch is wholly on one
// side if every one of its bones puts it there.
void Sides::sort(const Body& body, Pose pose, const Plane& plane) {
    sort_bones(body, pose, plane);
    patches_.clear();
    shells_.clear();
    if (heights_.size() < body.mesh.vertices.size()) {
        heights_.resize(body.mesh.vertices.size());
        vertices_.resize(body.mesh.vertices.size());
    }
    for (const Patch& patch : body.patches) {
        if (patch.shell >= shells_.size()) shells_.resize(patch.shell + 1, on_plane);
        Side side = on_plane;
        patch.bones.for_each([&](std::size_t bone) {
            side = side | (bones_[bone] == crossed ? sort_box(patch.bounds, bone) : bones_[bone]);
        });
        if (side == crossed) {
            side = sort_vertices(body, patch);
        } else {
            shells_[patch.shell] = shells_[patch.shell] | side;
        }
        patches_.push_back(side);
    }
}

}  // namespace swathe::slice
