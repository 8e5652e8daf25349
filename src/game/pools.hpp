#pragma once

#include <algorithm>
#include <vector>

// Vectors that are given their room at load, and never grow.
namespace swathe::game {

template <class Item>
bool add_if_room(std::vector<Item>& pool, const Item& item) {
    if (pool.size() == pool.capacity()) return false;
    pool.push_back(item);
    return true;
}

// Counts down every `wait`, and takes the first few that are due out of the pool. The rest wait their turn,
// so that no chain makes one long tick. `act` may add more.
template <class Item, class Act>
void take_due(std::vector<Item>& pool, float seconds, int most, Act act) {
    for (Item& item : pool) item.wait -= seconds;
    for (; most > 0; --most) {
        const auto due = std::ranges::find_if(pool, [](const Item& item) { return item.wait <= 0.0f; });
        if (due == pool.end()) return;
        const Item item = *due;
        pool.erase(due);
        act(item);
    }
}

}  // namespace swathe::game
