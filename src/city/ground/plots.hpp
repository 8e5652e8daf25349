#pragma once

#include <map>
#include <string_view>
#include <tuple>

#include "city/draft.hpp"
#include "city/site.hpp"

namespace swathe::city::ground {

inline constexpr float block_size = 512.0f;  // m; the backdrop is split no finer

struct PartKind {
    std::string_view name;  // no two kinds have the same
    mesh::Marks marks;
};

// Sorts faces into parts, by their kind and by where they are, so that each part can be culled or edited.
class Plots {
public:
    explicit Plots(const Site& site) : site_(&site) {}

    // Outside play, a part is only to be looked at, whatever its kind's marks.
    [[nodiscard]] Draft& at(const geo::Box& feature, const PartKind& kind);
    void move_into(std::vector<Draft>& drafts);

private:
    const Site* site_;
    std::map<std::tuple<bool, int, int, std::string_view>, Draft> drafts_;
};

}  // namespace swathe::city::ground
