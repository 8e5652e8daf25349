#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace swathe::audio {

// Keeps the highest-scoring few of any number of items, best first. Of equals, the earlier stays.
template <class Item, std::size_t Capacity>
class Shortlist {
public:
    void offer(float score, const Item& item) {
        if (size_ == Capacity && score <= scores_.back()) return;
        size_ = std::min(size_ + 1, Capacity);
        std::size_t place = size_ - 1;
        for (; place > 0 && scores_[place - 1] < score; --place) {
            scores_[place] = scores_[place - 1];
            items_[place] = items_[place - 1];
        }
        scores_[place] = score;
        items_[place] = item;
    }
    void clear() { size_ = 0; }
    [[nodiscard]] std::span<const Item> items() const { return {items_.data(), size_}; }

private:
    std::array<float, Capacity> scores_{};
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace swathe::audio
