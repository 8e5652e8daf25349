#pragma once

#include <unordered_map>

#include "city/ground/built_up.hpp"
#include "city/ground/profile.hpp"
#include "city/site.hpp"
#include "geo/box_index.hpp"

namespace swathe::city::ground {

// A point on one way or more: a node of the map, or one put between two that are far apart.
struct Knot {
    glm::vec2 at{0.0f};
    std::vector<std::uint32_t> links;
    float reach = 0.0f;   // m, of its widest way
    int street_arms = 0;  // with three, it is a junction
    bool crossing = false, zebra = false;
};

struct Link {
    std::uint32_t from = 0, to = 0, street = 0;

    [[nodiscard]] std::uint32_t other(std::uint32_t knot) const { return knot == from ? to : from; }
};

// As much of a way as lies on the site in one piece.
struct Street {
    const geo::Way* way = nullptr;
    Profile profile;
    geo::Line points;  // without the knots that were put in
    std::uint32_t first_link = 0, end_link = 0;
};

// Roads, paths and tracks as a graph.
class Streets {
public:
    Streets(const geo::Map& map, const Site& site, const BuiltUp& built_up);

    [[nodiscard]] const Profile& profile(std::size_t link) const { return all[links[link].street].profile; }
    [[nodiscard]] glm::vec2 start(std::size_t link) const { return knots[links[link].from].at; }
    [[nodiscard]] glm::vec2 end(std::size_t link) const { return knots[links[link].to].at; }
    [[nodiscard]] float length(std::size_t link) const { return glm::distance(start(link), end(link)); }
    [[nodiscard]] float distance(std::size_t link, glm::vec2 point) const;
    // Edge n of it is the street's link n.
    [[nodiscard]] geo::Line line_of_knots(const Street& street) const;
    // The links that may reach into a region, with their pavements.
    void for_each_link(const geo::Box& region, FunctionRef<void(std::size_t)> visit) const {
        index_.for_each_touching(region, visit);
    }

    std::vector<Street> all;
    std::vector<Knot> knots;
    std::vector<Link> links;
    std::vector<geo::Skipped> skipped;

private:
    void add_way(const geo::Way& way, const Profile& profile);
    std::uint32_t knot_at(glm::vec2 point, std::optional<std::int64_t> node);
    void join(std::uint32_t from, std::uint32_t to);
    void find_crossings(const geo::Map& map);

    geo::Box extent_, play_;
    std::unordered_map<std::int64_t, std::uint32_t> knot_of_node_;
    geo::BoxIndex index_;
};

}  // namespace swathe::city::ground
