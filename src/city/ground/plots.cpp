#include "city/ground/plots.hpp"

#include "city/ground/relief.hpp"

namespace swathe::city::ground {

Draft& Plots::at(const geo::Box& feature, const PartKind& kind) {
    const bool in_play = site_->is_in_play(feature);
    const glm::ivec2 plot = glm::floor(feature.centre() / (in_play ? tile_size : block_size));
    const auto [entry, fresh] = drafts_.try_emplace({in_play, plot.y, plot.x, kind.name});
    if (fresh)
        entry->second.begin(std::string(kind.name), in_play ? kind.marks : mesh::Marks{.nocollide = true});
    return entry->second;
}

void Plots::move_into(std::vector<Draft>& drafts) {
    for (auto& [key, draft] : drafts_) drafts.push_back(std::move(draft));
    drafts_.clear();
}

}  // namespace swathe::city::ground
