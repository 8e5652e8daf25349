#include "geo/osm/extract.hpp"

#include <tuple>

#include "core/error.hpp"
#include "geo/osm/tagging.hpp"

namespace swathe::geo::osm {
namespace {

constexpr std::size_t most_objects = 20'000'000;
constexpr std::size_t most_references = 60'000'000;  // tags, nodes of ways and members

void complete(NodeObject& /*node*/, NodeObject& /*other*/) {}

void complete(WayObject& way, WayObject& other) {
    if (way.nodes.empty()) way.nodes = std::move(other.nodes);
}

void complete(RelationObject& relation, RelationObject& other) {
    if (relation.members.empty()) relation.members = std::move(other.members);
}

// The newest version counts. Overpass repeats objects without their tags, so then a copy with tags does.
template <typename Kind>
void merge_repeats(std::vector<Kind>& objects) {
    const auto rank = [](const Kind& object) {
        return std::tuple(object.id, -std::int64_t{object.version}, !object.deleted,
                          object.tags.pairs.empty());
    };
    if (!std::ranges::is_sorted(objects, {}, rank)) std::ranges::stable_sort(objects, {}, rank);
    for (std::size_t best = 0, i = 1; i < objects.size(); ++i) {
        if (objects[i].id != objects[best].id) {
            best = i;
            continue;
        }
        complete(objects[best], objects[i]);
        objects[i].deleted = true;
    }
    std::erase_if(objects, [](const Kind& object) { return object.deleted; });
}

template <typename Kind>
const Kind* with_id(const std::vector<Kind>& objects, std::int64_t id) {
    const auto found = std::ranges::lower_bound(objects, id, {}, &Kind::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

}  // namespace

void Extract::add(NodeObject node) {
    count_object();
    nodes_.push_back(std::move(node));
}

void Extract::add(WayObject way) {
    count_object();
    ways_.push_back(std::move(way));
}

void Extract::add(RelationObject relation) {
    count_object();
    relations_.push_back(std::move(relation));
}

void Extract::add_tag(Object& object, std::string_view key, std::string_view value) {
    constexpr std::size_t most_tags = 1000;
    constexpr std::size_t most_tag_bytes = std::size_t{1} << 30U;
    if (!is_worth_keeping(key)) return;
    count_reference();
    if (object.tags.pairs.size() == most_tags)
        throw InputError(name_, "object " + std::to_string(object.id) + " has more than 1,000 tags",
                         "remove some, or export the map again");
    tag_bytes_ += key.size() + value.size();
    if (tag_bytes_ > most_tag_bytes) throw InputError(name_, "has more than 1 GiB of tags", how_to_cut_down);
    object.tags.pairs.emplace_back(key, value);
}

void Extract::count_object() {
    if (++objects_ > most_objects)
        throw InputError(name_, "has more than 20 million objects", how_to_cut_down);
}

void Extract::count_reference() {
    if (++references_ > most_references)
        throw InputError(name_, "has more than 60 million tags and members", how_to_cut_down);
}

void Extract::settle() {
    merge_repeats(nodes_);
    merge_repeats(ways_);
    merge_repeats(relations_);
    check_relations();
}

// Each outline gets its own copy of the ways that it shares with others.
void Extract::check_relations() const {
    std::size_t corners = 0;
    for (const RelationObject& relation : relations_) {
        if (!is_an_outline(relation.tags)) continue;
        for (const RelationObject::Member member : relation.members) {
            if (const WayObject* found = way(member.way)) corners += found->nodes.size();
        }
        if (corners > most_references)
            throw InputError(
                name_, "r" + std::to_string(relation.id) + " takes the multipolygons past 60 million corners",
                how_to_cut_down);
    }
}

const NodeObject* Extract::node(std::int64_t id) const {
    return with_id(nodes_, id);
}

const WayObject* Extract::way(std::int64_t id) const {
    return with_id(ways_, id);
}

}  // namespace swathe::geo::osm
