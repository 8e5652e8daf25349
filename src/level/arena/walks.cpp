#include "level/arena/walks.hpp"

namespace swathe::level {

std::span<const Place> Walks::search(const Layout& layout, Place from, int strides) {
    marks_[from] = ++searches_;
    found_.assign(1, from);
    for (std::size_t next = 0; strides > 0 && next < found_.size(); --strides) {
        for (const std::size_t end = found_.size(); next < end; ++next) {
            const Place at = found_[next];
            for (const Toward way : all_ways) {
                const Place neighbour = at + offset_of(way);
                if (!layout.holds(neighbour) || reached(neighbour) || !joined(layout, at, way)) continue;
                marks_[neighbour] = searches_;
                found_.push_back(neighbour);
            }
        }
    }
    return found_;
}

}  // namespace swathe::level
