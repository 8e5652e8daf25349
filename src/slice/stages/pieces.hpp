#pragma once

#include "core/reserve.hpp"
#include "slice/stages/parts.hpp"
#include "slice/stages/reach.hpp"

namespace swathe::slice {

// Stage 8: gathers parts into pieces, first by the points that they share and then by what sits on what.
class Pieces {
public:
    void reserve(std::size_t count) {
        reserve_each(count, sets_, groups_, guest_sides_, leanings_, ties_, part_at_, joined_to_, roots_,
                     piece_of_, patch_of_, facts_);
    }
    void gather(const Body& body, const Parts& parts, const Reach& reach);
    void build(const Body& body, const Parts& parts, std::size_t index, Body& piece);

    [[nodiscard]] std::span<const PieceFacts> facts() const { return facts_; }

private:
    struct Group {
        std::uint32_t main_shell = none;  // the largest that it holds any of
        std::uint64_t upper_lips = 0, lower_lips = 0;
        float area = 0.0f;

        void add(const Group& other);
        [[nodiscard]] bool was_cut() const { return (upper_lips | lower_lips) != 0; }
    };

    void connect(const Body& body, const Parts& parts);
    [[nodiscard]] bool may_join(std::uint32_t a, std::uint32_t b) const;
    void join(const Tie& tie);
    void weigh_sides(const Body& body, const Parts& parts);
    void follow_ties(const Body& body, const Parts& parts, bool across);
    void adopt_strays(const Body& body, const Parts& parts);
    void list(const Body& body, const Parts& parts);

    bool complete_ = false;
    DisjointSets sets_;              // of parts
    std::vector<Group> groups_;      // by the part that each set is known by
    std::vector<Side> guest_sides_;  // for each part, the side on which it looks for a host
    std::vector<float> leanings_;
    std::vector<Tie> ties_;  // between parts
    std::vector<std::uint32_t> part_at_, joined_to_, roots_, piece_of_, patch_of_;
    std::vector<PieceFacts> facts_;
};

}  // namespace swathe::slice
