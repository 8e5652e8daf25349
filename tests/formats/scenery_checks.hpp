#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <tuple>

#include "core/error.hpp"
#include "core/geometry.hpp"
#include "formats/scenery_reader.hpp"

namespace swathe::test {

// A level as read, with what the tests measure.
struct ReadLevel {
    std::vector<std::string> warnings;
    mesh::Scenery scenery;

    explicit ReadLevel(const std::filesystem::path& path) : scenery(formats::read_scenery(path, warnings)) {}

    [[nodiscard]] std::size_t triangles() const { return scenery.mesh.triangle_count(); }
    [[nodiscard]] const mesh::Vertex& corner(std::size_t i) const {
        return scenery.mesh.vertices.at(scenery.mesh.indices.at(i));
    }
    [[nodiscard]] const mesh::Material& material(std::size_t triangle = 0) const {
        return scenery.materials.at(corner(3 * triangle).material);
    }
    // Along its normal by its winding, and as long as its area.
    [[nodiscard]] glm::vec3 face(std::size_t triangle) const {
        const auto at = [&](std::size_t i) { return corner(3 * triangle + i).position; };
        return 0.5f * glm::cross(at(1) - at(0), at(2) - at(0));
    }
    [[nodiscard]] double area() const {
        double sum = 0.0;
        for (std::size_t i = 0; i < triangles(); ++i) sum += static_cast<double>(glm::length(face(i)));
        return sum;
    }
    [[nodiscard]] Bounds bounds() const {
        Bounds box;
        for (const mesh::Vertex& vertex : scenery.mesh.vertices) box.add(vertex.position);
        return box;
    }
    [[nodiscard]] bool warns_of(std::string_view words) const {
        return warnings.size() == 1 && warnings[0].find(words) != std::string::npos;
    }
};

// The message of the InputError that it throws.
template <class Read>
std::string refusal_by(const Read& read) {
    try {
        std::ignore = read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

inline void check_refused(const std::filesystem::path& path, std::string_view words) {
    const std::string message = refusal_by([&] { return ReadLevel(path); });
    INFO(message, " should say ", std::string(words));
    CHECK(message.starts_with(path.string()));
    CHECK(message.find(words) != std::string::npos);
}

inline bool is_at(glm::vec3 found, glm::vec3 expected) {
    return glm::distance(found, expected) < 1e-4f;
}

}  // namespace swathe::test
