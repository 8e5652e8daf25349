#pragma once

#include <array>

#include "geo/map.hpp"

namespace swathe::geo::osm {

// A place as OpenStreetMap keeps it, in ten-millionths of a degree.
struct Spot {
    static constexpr double per_degree = 1e7;
    static constexpr std::int64_t half_turn = 1'800'000'000;

    std::int32_t lon = 0, lat = 0;

    [[nodiscard]] LatLon degrees() const { return {lat / per_degree, lon / per_degree}; }
    auto operator<=>(const Spot&) const = default;
};

struct Object {
    std::int64_t id = 0;
    std::int32_t version = 0;
    bool deleted = false;
    Tags tags;
};

struct NodeObject : Object {
    Spot spot;
};

struct WayObject : Object {
    std::vector<std::int64_t> nodes;
};

struct RelationObject : Object {
    struct Member {
        std::int64_t way = 0;
        bool inner = false;
    };
    std::vector<Member> members;  // its ways alone
};

inline constexpr std::string_view how_to_cut_down =
    "cut your town out of it with 'osmium extract --bbox WEST,SOUTH,EAST,NORTH FILE -o town.osm.pbf'";

// The objects of a file, whatever its format.
class Extract {
public:
    explicit Extract(std::string name) : name_(std::move(name)) {}

    // These throw InputError past the limits.
    void add(NodeObject node);
    void add(WayObject way);
    void add(RelationObject relation);
    // Unless it is not worth keeping.
    void add_tag(Object& object, std::string_view key, std::string_view value);
    // For each node of a way, and each member.
    void count_reference();

    // Call once all are added. Sorts them, merges those that repeat, and drops the deleted.
    void settle();

    [[nodiscard]] std::span<const NodeObject> nodes() const { return nodes_; }
    [[nodiscard]] std::span<const WayObject> ways() const { return ways_; }
    [[nodiscard]] std::span<const RelationObject> relations() const { return relations_; }
    // Null for one that is not there.
    [[nodiscard]] const NodeObject* node(std::int64_t id) const;
    [[nodiscard]] const WayObject* way(std::int64_t id) const;

    std::optional<std::array<LatLon, 2>> bounds;  // south-west and north-east

private:
    void count_object();
    void check_relations() const;

    std::string name_;
    std::vector<NodeObject> nodes_;
    std::vector<WayObject> ways_;
    std::vector<RelationObject> relations_;
    std::size_t objects_ = 0, references_ = 0, tag_bytes_ = 0;
};

}  // namespace swathe::geo::osm
