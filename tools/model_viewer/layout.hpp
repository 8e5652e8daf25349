#pragma once

#include <vector>

#include "core/image.hpp"
#include "mesh/skinning.hpp"

// What all the sheets share.
namespace swathe::viewer {

// The cells are all of one size.
[[nodiscard]] Image tiled(const std::vector<Image>& cells, int columns);
[[nodiscard]] Image enlarged(const Image& image, int factor);

template <class ClipId>
mesh::Mesh posed(const mesh::Model& model, const mesh::Mesh& mesh, ClipId clip, float progress) {
    const std::vector<mesh::Pose>& frames = model.clips[static_cast<std::size_t>(clip)].frames;
    const mesh::Pose& frame = frames[std::lround(progress * static_cast<float>(frames.size() - 1))];
    return mesh::skinned(mesh, mesh::skinning_pose(model.skeleton, frame));
}

}  // namespace swathe::viewer
