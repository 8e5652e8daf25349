#include "geo/osm/features.hpp"

#include <set>

#include "geo/osm/cut_off.hpp"
#include "geo/osm/tagging.hpp"

namespace swathe::geo::osm {
namespace {

constexpr std::string_view cut_off = "its outline does not close, as part of it is not in the file";

// The stretches of some ways that are in the file.
struct Outline {
    std::vector<Run> outer, inner;
    bool whole = true;
};

Tags without_type(Tags tags) {
    std::erase_if(tags.pairs, [](const auto& pair) { return pair.first == "type"; });
    return tags;
}

bool are_alike(const Tags& one, const Tags& other) {
    return std::ranges::is_permutation(one.pairs, other.pairs);
}

class FeatureMaker {
public:
    FeatureMaker(const Extract& extract, const Projection& projection, Map& map, Notes& notes)
        : extract_(extract), map_(map), notes_(notes) {
        points_.reserve(extract.nodes().size());
        for (const NodeObject& node : extract.nodes()) {
            points_.push_back(projection.to_metres(node.spot.degrees()));
            if (!node.tags.pairs.empty())
                map.nodes.push_back({{ObjectId::Type::node, node.id}, node.tags, points_.back()});
        }
    }

    void add_relation(const RelationObject& relation) {
        if (!is_an_outline(relation.tags)) return;
        const Tags inherited = says_what_it_is(relation.tags) ? Tags{} : tags_of_outer_ways(relation);
        const bool old_style = !inherited.pairs.empty();
        const Tags tags = old_style ? inherited : without_type(relation.tags);
        if (tags.pairs.empty() || !may_enclose(tags)) return;
        Outline outline;
        std::set<std::int64_t> traced;
        std::vector<std::int64_t> repeating;
        for (const RelationObject::Member member : relation.members) {
            if (!traced.insert(member.way).second) continue;
            const WayObject* way = extract_.way(member.way);
            if (way == nullptr) {
                outline.whole = false;
                continue;
            }
            outline.whole &= trace(*way, member.inner ? outline.inner : outline.outer);
            const bool fills_a_courtyard = member.inner && !old_style && is_structure(tags);
            if (!fills_a_courtyard && are_alike(way->tags, tags)) repeating.push_back(way->id);
        }
        if (add_area({ObjectId::Type::relation, relation.id}, tags, std::move(outline)))
            spoken_for_.insert(repeating.begin(), repeating.end());
    }

    // After the relations.
    void add_way(const WayObject& way) {
        if (way.tags.pairs.empty()) return;
        const ObjectId id{ObjectId::Type::way, way.id};
        Outline outline;
        outline.whole = trace(way, outline.outer);
        const bool closed =
            way.nodes.size() > 2 &&
            (way.nodes.front() == way.nodes.back() ||
             (outline.whole && outline.outer[0].front().spot == outline.outer[0].back().spot));
        const bool structure = is_structure(way.tags);
        const bool surface = structure || (closed && is_ground_cover(way.tags));
        if (is_linear(way.tags) || (!closed && !structure)) {
            if (!add_lines(id, way.tags, outline.outer) && !surface)
                skip(id, way.tags, outline.whole ? "it has no length" : "no stretch of it is in the file");
        }
        if (spoken_for_.contains(way.id) || !may_enclose(way.tags)) return;
        if (closed && (outline.whole || surface)) {
            add_area(id, way.tags, std::move(outline));
        } else if (structure) {
            skip(id, way.tags, outline.whole ? "its outline does not close" : cut_off);
        }
    }

    // Last, since it goes by where the buildings are.
    void add_cut_off_cover() {
        if (unfinished_.empty()) return;
        Line buildings;
        for (const Area& area : map_.areas) {
            if (is_structure(area.tags)) buildings.push_back(box_of(area.polygons).centre());
        }
        const Box edge = map_.declared.value_or(box_of(buildings));
        for (auto& [area, outline] : unfinished_) {
            area.polygons = close_along_edge(outline, edge, buildings);
            if (area.polygons.empty()) {
                skip(area.id, area.tags, cut_off);
            } else {
                map_.areas.push_back(std::move(area));
            }
        }
        std::ranges::sort(map_.areas, {}, &Area::id);
    }

private:
    // In the old style, the relation is bare and its outer ways have the tags. Those that differ stand alone.
    [[nodiscard]] Tags tags_of_outer_ways(const RelationObject& relation) const {
        Tags tags;
        for (const RelationObject::Member member : relation.members) {
            const WayObject* way = extract_.way(member.way);
            if (member.inner || way == nullptr || !says_what_it_is(way->tags)) continue;
            if (!tags.pairs.empty() && !are_alike(tags, way->tags)) return {};
            tags = way->tags;
        }
        return is_structure(tags) || is_ground_cover(tags) ? tags : Tags{};
    }

    // Adds each stretch that is in the file, and says whether that was all of it.
    bool trace(const WayObject& way, std::vector<Run>& runs) const {
        bool whole = true;
        Run run;
        run.reserve(way.nodes.size());
        const auto finish_run = [&] {
            if (run.size() > 1) runs.push_back(std::move(run));
            run = {};
        };
        for (const std::int64_t id : way.nodes) {
            if (const NodeObject* node = extract_.node(id)) {
                run.push_back({id, node->spot, points_[node - extract_.nodes().data()]});
            } else {
                whole = false;
                finish_run();
            }
        }
        finish_run();
        return whole && !way.nodes.empty();
    }

    bool add_lines(ObjectId id, const Tags& tags, std::span<const Run> runs) {
        const std::size_t before = map_.ways.size();
        for (const Run& run : runs) {
            Way way{id, tags};
            for (const Corner& corner : run) {
                if (!way.points.empty() && way.points.back() == corner.at) continue;
                way.points.push_back(corner.at);
                way.nodes.push_back(corner.id);
            }
            if (way.points.size() > 1) map_.ways.push_back(std::move(way));
        }
        return map_.ways.size() > before;
    }

    bool add_area(ObjectId id, const Tags& tags, Outline outline) {
        if (!outline.whole) {
            if (is_structure(tags) || !is_ground_cover(tags)) {
                skip(id, tags, cut_off);
                return false;
            }
            unfinished_.emplace_back(Area{id, tags}, CutOff{std::move(outline.outer),
                                                            std::move(outline.inner), is_open_water(tags)});
            return false;
        }
        std::ranges::move(outline.inner, std::back_inserter(outline.outer));  // roles are often wrong
        Assembled assembled = assemble(outline.outer);
        if (assembled.polygons.empty()) {
            if (id.type == ObjectId::Type::relation || is_structure(tags) || !is_linear(tags))
                skip(id, tags, assembled.fault);
            return false;
        }
        map_.areas.push_back({id, tags, std::move(assembled.polygons)});
        return true;
    }

    void skip(ObjectId id, const Tags& tags, std::string_view reason) {
        if (is_built(tags)) notes_.skipped.push_back({id, std::string(reason)});
    }

    const Extract& extract_;
    Map& map_;
    Notes& notes_;
    Line points_;                        // of each node of the extract
    std::set<std::int64_t> spoken_for_;  // ways that only repeat the tags of their multipolygon
    std::vector<std::pair<Area, CutOff>> unfinished_;
};

}  // namespace

void add_features(const Extract& extract, const Projection& projection, Map& map, Notes& notes) {
    FeatureMaker maker(extract, projection, map, notes);
    for (const RelationObject& relation : extract.relations()) maker.add_relation(relation);
    for (const WayObject& way : extract.ways()) maker.add_way(way);
    maker.add_cut_off_cover();
}

}  // namespace swathe::geo::osm
