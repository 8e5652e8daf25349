#pragma once

#include <array>

#include "forge/town/finish.hpp"
#include "geo/shapes.hpp"
#include "mesh/scenery.hpp"

namespace swathe::city {

using forge::Finish;

struct Paint {
    Finish finish = Finish::concrete;
    glm::vec3 colour{1.0f};  // linear, at most 1
};

struct Corner {
    glm::vec3 position{0.0f};
    glm::vec2 place{0.0f};   // on the finish, in its units
    glm::vec3 shade{1.0f};   // multiplies the paint's colour
    glm::vec3 normal{0.0f};  // zero for that of the face
};

// Triangles that fill a polygon, anticlockwise from above.
struct Filling {
    geo::Line points;
    std::vector<std::uint32_t> indices;
};
[[nodiscard]] Filling fill(const geo::Polygon& polygon);

// A piece of a town as it is built: named parts, each with its faces. Faces are anticlockwise from outside.
class Draft {
public:
    // The faces that follow belong to it. A part that gets none is dropped. The name is plain words and ids,
    // never a map's own text, which could hold the word of a mark.
    void begin(std::string name, mesh::Marks marks = {});
    // A part with no faces.
    void add_marker(std::string name, glm::vec3 position, mesh::Marks marks);

    // Flat and convex.
    void add_face(const Paint& paint, std::span<const Corner> corners);
    void add_quad(const Paint& paint, const std::array<Corner, 4>& corners) { add_face(paint, corners); }
    // Triangles that share corners, each of which must have a normal.
    void add_mesh(const Paint& paint, std::span<const Corner> corners,
                  std::span<const std::uint32_t> indices);

    [[nodiscard]] const mesh::Mesh& mesh() const { return mesh_; }
    [[nodiscard]] std::span<const mesh::SceneryPart> parts() const { return parts_; }

private:
    void add_vertex(const Paint& paint, const Corner& corner, glm::vec3 normal);
    void count_faces();

    mesh::Mesh mesh_;
    std::vector<mesh::SceneryPart> parts_;
    mesh::SceneryPart next_;  // until its first face
    bool begun_ = false;
};

// One after another, with the town's materials.
[[nodiscard]] mesh::Scenery join(std::vector<Draft> drafts, forge::TownLooks looks);

}  // namespace swathe::city
