#include "slice/skin.hpp"

namespace swathe::slice {

void Influences::add(const mesh::Vertex& vertex, float share) {
    for (int i = 0; i < 4; ++i) {
        const float weight = vertex.weights[i] * share;
        if (!(weight > 0.0f) || std::isinf(weight)) continue;
        std::size_t slot = 0;
        while (slot < count_ && influences_[slot].bone != vertex.joints[i]) ++slot;
        count_ = std::max(count_, slot + 1);
        influences_[slot] = {influences_[slot].weight + weight, vertex.joints[i]};
    }
}

void Influences::write_heaviest(mesh::Vertex& vertex) {
    if (count_ == 0) influences_[0] = {1.0f, vertex.joints[0]};
    for (std::size_t i = 1; i < count_; ++i) {
        for (std::size_t j = i; j > 0 && influences_[j].weight > influences_[j - 1].weight; --j)
            std::swap(influences_[j], influences_[j - 1]);
    }
    for (int i = 0; i < 4; ++i) {
        vertex.joints[i] = influences_[i].bone;
        vertex.weights[i] = influences_[i].weight;
    }
    vertex.weights /= vertex.weights.x + vertex.weights.y + vertex.weights.z + vertex.weights.w;
}

}  // namespace swathe::slice
