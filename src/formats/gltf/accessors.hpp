#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>

#include "formats/gltf/file.hpp"

// Accessors of any component type, interleaved, normalised or sparse. What comes back is finite.
// All of these throw InputError.
namespace swathe::formats::gltf {

// Without reading any.
[[nodiscard]] std::size_t element_count(const File& file, int accessor);
// Components that the accessor lacks are zero.
[[nodiscard]] std::vector<glm::vec4> read_vectors(const File& file, int accessor, int least_components);
// Only those elements, which must be in it, and in rising order.
[[nodiscard]] std::vector<glm::vec4> read_vectors(const File& file, int accessor, int least_components,
                                                  std::span<const std::uint32_t> elements);
[[nodiscard]] std::vector<glm::mat4> read_matrices(const File& file, int accessor);
// Each is below `limit`.
[[nodiscard]] std::vector<std::uint32_t> read_indices(const File& file, int accessor, std::size_t limit);

}  // namespace swathe::formats::gltf
