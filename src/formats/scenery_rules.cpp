#include "formats/scenery_rules.hpp"

#include <array>
#include <glm/vector_relational.hpp>
#include <limits>

#include "core/words.hpp"

namespace swathe::formats {

namespace {

struct MarkWord {
    std::string_view word;
    bool mesh::Marks::* mark;
};
constexpr std::array<MarkWord, 11> mark_words{{{"climbable", &mesh::Marks::climbable},
                                               {"spawn", &mesh::Marks::spawn},
                                               {"destination", &mesh::Marks::destination},
                                               {"nocollide", &mesh::Marks::nocollide},
                                               {"collider", &mesh::Marks::collider},
                                               {"playlimit", &mesh::Marks::playlimit},
                                               {"sealed", &mesh::Marks::sealed},
                                               {"footway", &mesh::Marks::footway},
                                               {"roadway", &mesh::Marks::roadway},
                                               {"deepwater", &mesh::Marks::deepwater},
                                               {"lightspot", &mesh::Marks::lightspot}}};

}  // namespace

mesh::Marks marks_in(std::string_view name, mesh::Marks marks) {
    const std::string lower = lower_case(name);
    for (const auto& [word, mark] : mark_words)
        marks.*mark = marks.*mark || lower.find(word) != std::string::npos;
    return marks;
}

std::string with_marks(std::string name, mesh::Marks marks) {
    const mesh::Marks said = marks_in(name);
    for (const auto& [word, mark] : mark_words) {
        if (marks.*mark && !(said.*mark)) name.append(" ").append(word);
    }
    return name;
}

bool is_marked(mesh::Marks marks) {
    return marks != mesh::Marks{};
}

mesh::Material plain_material() {
    return {.name = "plain", .colour = glm::vec3(0.8f), .roughness = 0.6f};
}

bool within_reach(glm::vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(furthest_coordinate)));
}

void append_triangles(mesh::Mesh& mesh, std::span<const mesh::Vertex> vertices,
                      std::span<const std::uint32_t> indices) {
    constexpr std::uint32_t not_yet = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> copies(vertices.size(), not_yet);
    const auto copy = [&mesh](mesh::Vertex vertex, glm::vec3 normal) {
        vertex.normal = normal;
        mesh.vertices.push_back(vertex);
        return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    };
    const auto has_normal = [&](std::uint32_t corner) {
        return std::isnormal(length_squared(vertices[corner].normal));
    };
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const std::span<const std::uint32_t> corners = indices.subspan(first, 3);
        if (std::ranges::all_of(corners, has_normal)) {
            for (const std::uint32_t corner : corners) {
                if (copies[corner] == not_yet)
                    copies[corner] = copy(vertices[corner], glm::normalize(vertices[corner].normal));
                mesh.indices.push_back(copies[corner]);
            }
        } else {
            const glm::vec3 a = vertices[corners[0]].position;
            const glm::vec3 flat =
                glm::cross(vertices[corners[1]].position - a, vertices[corners[2]].position - a);
            for (const std::uint32_t corner : corners)
                mesh.indices.push_back(copy(vertices[corner], normalize_or(flat, up)));
        }
    }
}

}  // namespace swathe::formats
