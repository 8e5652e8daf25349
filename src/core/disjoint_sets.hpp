#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace swathe {

// Union-find over the numbers from 0. Each set is known by its lowest member.
class DisjointSets {
public:
    void reserve(std::size_t count) { parent_.reserve(count); }
    void reset(std::size_t count) {
        parent_.resize(count);
        std::iota(parent_.begin(), parent_.end(), 0U);
    }
    [[nodiscard]] std::uint32_t find(std::uint32_t member) {
        while (parent_[member] != member) {
            parent_[member] = parent_[parent_[member]];
            member = parent_[member];
        }
        return member;
    }
    // Returns the set that both are now in.
    std::uint32_t join(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        return a < b ? parent_[b] = a : parent_[a] = b;
    }

private:
    std::vector<std::uint32_t> parent_;
};

}  // namespace swathe
