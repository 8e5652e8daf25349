#pragma once

#include <span>
#include <vector>

namespace swathe {

// A pool for short-lived things: once it is full, each new item replaces the oldest.
template <class Item>
class RingPool {
public:
    explicit RingPool(std::size_t capacity) : items_(capacity) {}

    void add(const Item& item) { items_[added_++ % items_.size()] = item; }
    void clear() { added_ = 0; }
    [[nodiscard]] std::span<Item> items() { return {items_.data(), size()}; }
    [[nodiscard]] std::span<const Item> items() const { return {items_.data(), size()}; }

private:
    [[nodiscard]] std::size_t size() const { return added_ < items_.size() ? added_ : items_.size(); }

    std::vector<Item> items_;
    std::size_t added_ = 0;
};

}  // namespace swathe
