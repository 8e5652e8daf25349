#pragma once

#include <optional>

#include "forge/civilian/design.hpp"
#include "forge/shape/kit.hpp"

// Soft shapes for people and their clothes. Each LOD is cut from the same description with fewer sides and
// sections, so colours keep their borders, as they would not under a simplifier. Hidden ends are left open.
namespace swathe::forge::folk {

// The last LOD that has a section or a part.
enum Level : std::uint8_t { fine, plain, coarse, crude, flat };

// A level slice through a form. With no width it is a tip.
struct Section {
    float y = 0.0f;
    glm::vec2 radius{0.0f};  // along X and Z
    float z = 0.0f;
    Level until = fine;
    std::optional<MaterialId> material;  // from here to the next that names one
    float shade = 1.0f;
};

// Sections in order from the bottom, along the outside, to the top. The first names a material.
struct Form {
    std::vector<Section> sections;
    int sides = 16;
    float squareness = 2.0f;  // the exponent of a superellipse

    // Turns run from the front toward the left.
    [[nodiscard]] glm::vec3 round(const Section& section, float turns) const;
    [[nodiscard]] Section at(float y) const;
    // The point of its front that is seen at (x, y), lifted clear of it.
    [[nodiscard]] glm::vec3 front(glm::vec2 place, float lift) const;
};

using Outline = std::vector<glm::vec2>;  // anticlockwise, as seen from the front

// A patch on the front of a form. It is painted on, or with a `thickness` sewn on.
struct Patch {
    MaterialId material = 0;
    float lift = 0.002f;
    float thickness = 0.0f;
    float shade = 1.0f;
};
[[nodiscard]] Solid patch_on(const Form& form, const Outline& outline, const Patch& patch);

// Says which joints a point of the bind pose follows.
using Binding = Skin (*)(glm::vec3 point);
[[nodiscard]] Skin on_head(glm::vec3 point);
[[nodiscard]] Skin on_chest(glm::vec3 point);
[[nodiscard]] Skin on_right_hand(glm::vec3 point);
[[nodiscard]] Skin on_trunk(glm::vec3 point);
[[nodiscard]] Skin on_hem(glm::vec3 point);  // the trunk, and a skirt below it
[[nodiscard]] Skin on_arm(glm::vec3 point);
[[nodiscard]] Skin on_leg(glm::vec3 point);
// From wholly `first` at 0 to wholly `second` at 1.
[[nodiscard]] Skin between(JointId first, JointId second, float share);

// Moves each point of an upright solid sideways onto the left limb that starts at `root`.
[[nodiscard]] Solid along_limb(Solid solid, kin::Bone root);

// Makes the pieces of one LOD.
class Tailor {
public:
    Tailor(Level level, std::span<mesh::Mesh, piece_count> pieces) : level_(level), pieces_(pieces) {}

    [[nodiscard]] Level level() const { return level_; }
    // How many of a fine shape's sides or corners are left at this level.
    [[nodiscard]] int sides(int finest) const;
    [[nodiscard]] Solid loft(const Form& form) const;
    [[nodiscard]] Solid ball(glm::vec3 centre, glm::vec3 radius, MaterialId material, int finest = 10) const;
    [[nodiscard]] Outline oval(glm::vec2 centre, glm::vec2 radius, int finest = 10) const;

    void add(Solid solid, Binding binding, Level until);
    // Takes the left one.
    void add_pair(Solid solid, Binding binding, Level until);
    // What was added since the last piece is this one.
    void finish(Piece piece);

private:
    Level level_;
    std::span<mesh::Mesh, piece_count> pieces_;
    std::vector<Part> parts_;
};

// Every outfit's chest, so that a strap or a scarf fits them all.
[[nodiscard]] Form with_chest(std::vector<Section> below);

}  // namespace swathe::forge::folk
