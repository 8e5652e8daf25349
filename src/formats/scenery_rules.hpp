#pragma once

#include <span>
#include <string_view>

#include "mesh/scenery.hpp"

// What is the same for a level or a character in any format.
namespace swathe::formats {

inline constexpr std::size_t most_triangles = 4'000'000;
inline constexpr std::size_t most_materials = 65'535;
inline constexpr float furthest_coordinate = 100'000.0f;  // m
inline constexpr float brightest_glow = 1000.0f;          // far inside what a half float holds
inline constexpr float usual_alpha_cutoff = 0.5f;  // for a material that has holes and does not say where

// The marks that a name contains, in any letter case, added to those in `marks`.
[[nodiscard]] mesh::Marks marks_in(std::string_view name, mesh::Marks marks = {});
// A name that marks_in reads those marks from.
[[nodiscard]] std::string with_marks(std::string name, mesh::Marks marks);
[[nodiscard]] bool is_marked(mesh::Marks marks);

// For faces that have none.
[[nodiscard]] mesh::Material plain_material();

// False for NaN too.
[[nodiscard]] bool within_reach(glm::vec3 point);
inline constexpr std::string_view out_of_reach =
    "has a point that is not a number within 100 km of the origin";
inline constexpr std::string_view out_of_reach_fix =
    "check the object's position and scale; units are metres";

inline constexpr std::string_view no_triangles = "has no triangles in its scene";
inline constexpr std::string_view no_triangles_fix =
    "it may be cut short; export it again, with faces and not only points or lines";
inline constexpr std::string_view too_many_materials = "there are over 65,535 materials";
inline constexpr std::string_view too_many_triangles = "takes the file past 4,000,000 triangles";
inline constexpr std::string_view too_many_triangles_fix = "decimate it, or export less";

// Adds triangles to a mesh. One that lacks a normal (has a zero one) at any corner is shaded flat.
void append_triangles(mesh::Mesh& mesh, std::span<const mesh::Vertex> vertices,
                      std::span<const std::uint32_t> indices);

}  // namespace swathe::formats
