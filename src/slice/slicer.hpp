#pragma once

#include <glm/mat4x3.hpp>
#include <memory>
#include <span>

#include "slice/body.hpp"

// Cuts skinned meshes in any pose. Plain data goes in and comes out; docs/slicing.md has the method.
namespace swathe::slice {

// For each bone, what takes a point from the bind pose to where it is now. Any scale or shear will do.
// An empty pose is the bind pose.
using Pose = std::span<const glm::mat4x3>;

struct Cut {
    Plane plane;  // in the space that the pose leads to
    // Only cross-sections that come this near to the plane's point are cut.
    float radius = std::numeric_limits<float>::infinity();
    std::uint16_t cap_material = 0;
};

// What is known of a piece before it is built.
struct PieceFacts {
    bool above = false;  // the side of the plane on which it was cut free
    std::size_t vertices = 0, triangles = 0;
    std::size_t cap_triangles = 0;  // of those, the ones that this cut added
    float area = 0.0f;              // in the bind pose
};

// Holds the working memory, so that cuts allocate nothing once it and the bodies built into have grown.
// Use one for each thread.
class Slicer {
public:
    Slicer();
    Slicer(Slicer&&) noexcept;
    Slicer& operator=(Slicer&&) noexcept;
    ~Slicer();

    // Makes room beforehand for any likely cut of this body or its pieces, so that not even the first
    // allocates.
    void reserve(const Body& body);
    // The pieces, largest first; one if the plane misses. They and `body` must last until the last build().
    // Throws std::invalid_argument if the pose lacks a bone that the body uses, or the plane has no normal.
    std::span<const PieceFacts> cut(const Body& body, Pose pose, const Cut& cut);
    // Overwrites `piece`, which must not be the body that was cut. It has the same bones and bind pose.
    void build(std::size_t index, Body& piece);

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

// The same in one call, for when speed does not matter.
[[nodiscard]] std::vector<Body> cut_apart(const Body& body, Pose pose, const Cut& cut);

}  // namespace swathe::slice
