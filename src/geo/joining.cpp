#include "geo/joining.hpp"

#include <optional>

#include "geo/box_index.hpp"

namespace swathe::geo {
namespace {

// Lines are linked first and copied once at the end, since a long chain may be taken over many times.
class Chains {
public:
    Chains(std::span<const Line> lines, float widest_gap) : lines_(lines), widest_gap_(widest_gap) {
        std::vector<Box> starts;
        for (const Line& line : lines) {
            starts.push_back({line.front(), line.front()});
            links_.push_back({.last = links_.size(), .length = length_of(line)});
        }
        starts_ = BoxIndex(starts);
    }

    void extend(std::size_t first) {
        Link& head = links_[first];
        while (is_open(first)) {
            const std::optional<std::size_t> next = nearest_to_end_of(first);
            if (!next) return;
            head.closed = *next == first;
            if (head.closed) return;
            Link& taken = links_[*next];
            taken.leads = false;
            head.length += gap(first, *next) + taken.length;
            links_[head.last].next = next;
            head.last = taken.last;
        }
    }

    [[nodiscard]] std::vector<Line> lines() const {
        std::vector<Line> joined;
        for (std::size_t first = 0; first < links_.size(); ++first) {
            if (!links_[first].leads) continue;
            Line& line = joined.emplace_back();
            for (std::optional<std::size_t> part = first; part; part = links_[*part].next)
                line.insert(line.end(), lines_[*part].begin(), lines_[*part].end());
            if (links_[first].closed) line.push_back(line.front());
        }
        return joined;
    }

private:
    struct Link {
        std::optional<std::size_t> next;
        bool leads = true;
        // Of the chain that it leads.
        std::size_t last = 0;
        float length = 0.0f;
        bool closed = false;
    };

    [[nodiscard]] glm::vec2 end_of(std::size_t first) const { return lines_[links_[first].last].back(); }
    [[nodiscard]] float gap(std::size_t from, std::size_t to) const {
        return glm::distance(end_of(from), lines_[to].front());
    }
    [[nodiscard]] bool is_open(std::size_t first) const {
        return links_[first].leads && !links_[first].closed && end_of(first) != lines_[first].front();
    }

    [[nodiscard]] std::optional<std::size_t> nearest_to_end_of(std::size_t first) const {
        std::optional<std::size_t> best;
        const glm::vec2 end = end_of(first);
        starts_.for_each_touching(Box{end, end}.grown(widest_gap_), [&](std::size_t next) {
            const bool too_short_to_close = next == first && links_[first].length < 4.0f * widest_gap_;
            if (!is_open(next) || too_short_to_close || gap(first, next) > widest_gap_) return;
            if (!best || std::pair(gap(first, next), next) < std::pair(gap(first, *best), *best)) best = next;
        });
        return best;
    }

    std::span<const Line> lines_;
    float widest_gap_;
    std::vector<Link> links_;
    BoxIndex starts_;
};

}  // namespace

std::vector<Line> joined_end_to_start(std::span<const Line> lines, float widest_gap) {
    Chains chains(lines, widest_gap);
    for (std::size_t first = 0; first < lines.size(); ++first) chains.extend(first);
    return chains.lines();
}

}  // namespace swathe::geo
