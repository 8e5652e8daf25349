#include "geo/box_index.hpp"

namespace swathe::geo {

BoxIndex::BoxIndex(std::span<const Box> boxes) {
    for (std::uint32_t number = 0; number < boxes.size(); ++number) {
        if (!boxes[number].empty()) entries_.push_back({boxes[number], {}, number});
    }
    sort_branch(entries_);
}

Box BoxIndex::sort_branch(std::span<Entry> entries) {
    Box branch;
    if (entries.empty()) return branch;
    for (const Entry& entry : entries) {
        branch.add(entry.box.min);
        branch.add(entry.box.max);
    }
    const int axis = branch.size().x > branch.size().y ? 0 : 1;
    const std::size_t middle = entries.size() / 2;
    std::ranges::nth_element(
        entries, entries.begin() + static_cast<std::ptrdiff_t>(middle), {},
        [axis](const Entry& entry) { return std::pair(entry.box.centre()[axis], entry.number); });
    sort_branch(entries.first(middle));
    sort_branch(entries.subspan(middle + 1));
    return entries[middle].branch = branch;
}

void BoxIndex::for_each_touching(const Box& region, FunctionRef<void(std::size_t)> visit) const {
    search(entries_, region, visit);
}

void BoxIndex::search(std::span<const Entry> entries, const Box& region,
                      FunctionRef<void(std::size_t)> visit) {
    const std::size_t middle = entries.size() / 2;
    if (entries.empty() || !entries[middle].branch.overlaps(region)) return;
    search(entries.first(middle), region, visit);
    if (entries[middle].box.overlaps(region)) visit(entries[middle].number);
    search(entries.subspan(middle + 1), region, visit);
}

}  // namespace swathe::geo
