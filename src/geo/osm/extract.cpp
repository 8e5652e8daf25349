#include "geo/osm/extract.hpp"

#include "core/error.hpp"

namespace swathe::geo::osm {
namespace {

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
}

const NodeObject* Extract::node(std::int64_t id) const {
    return with_id(nodes_, id);
}

const WayObject* Extract::way(std::int64_t id) const {
    return with_id(ways_, id);
}

}  // namespace swathe::geo::osm
