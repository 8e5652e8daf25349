#include "geo/osm/features.hpp"

#include <set>

#include "geo/osm/rings.hpp"
#include "geo/osm/tagging.hpp"

namespace swathe::geo::osm {
namespace {

constexpr std::string_view cut_off = "its outline does not close, as part of it is not in the file";

// The stretches of some ways that are in the file.
struct Outline {
    std::vector<Run> runs;
    bool whole = true;
};

Tags without_type(Tags tags) {
    std::erase_if(tags.pairs, [](const auto& pair) { return pair.first == "type"; });
    return tags;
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
        if (relation.tags["type"] != "multipolygon") return;
        const Tags tags = tags_of(relation);
        if (tags.pairs.empty() || !may_enclose(tags)) return;
        Outline outline;
        std::set<std::int64_t> traced;
        for (const RelationObject::Member member : relation.members) {
            if (!traced.insert(member.way).second) continue;
            const WayObject* way = extract_.way(member.way);
            if (way == nullptr) outline.whole = false;
            if (way != nullptr) trace(*way, outline);
        }
        if (!add_area({ObjectId::Type::relation, relation.id}, tags, outline)) return;
        for (const std::int64_t id : traced) {
            const WayObject* way = extract_.way(id);
            if (way != nullptr && std::ranges::is_permutation(way->tags.pairs, tags.pairs))
                spoken_for_.insert(id);
        }
    }

    // After the relations.
    void add_way(const WayObject& way) {
        if (way.tags.pairs.empty()) return;
        const ObjectId id{ObjectId::Type::way, way.id};
        Outline outline;
        trace(way, outline);
        const bool closed = way.nodes.size() > 2 &&
                            (way.nodes.front() == way.nodes.back() ||
                             (outline.whole && outline.runs[0].front().spot == outline.runs[0].back().spot));
        const bool linear = is_linear(way.tags);
        const bool is_surface = is_structure(way.tags) || is_ground_cover(way.tags);
        if (linear || (!closed && !is_structure(way.tags)))
            add_lines(id, way.tags, outline, !(closed && is_surface));
        if (spoken_for_.contains(way.id) || !may_enclose(way.tags)) return;
        if (closed && (outline.whole || is_surface)) {
            add_area(id, way.tags, outline);
        } else if (is_structure(way.tags)) {
            skip(id, way.tags, outline.whole ? "its outline does not close" : cut_off);
        }
    }

private:
    // In the old style, the relation is bare and its outer way has the tags.
    [[nodiscard]] Tags tags_of(const RelationObject& relation) const {
        Tags tags = without_type(relation.tags);
        if (!tags.pairs.empty()) return tags;
        for (const RelationObject::Member member : relation.members) {
            const WayObject* way = extract_.way(member.way);
            if (!member.inner && way != nullptr && (is_structure(way->tags) || is_ground_cover(way->tags)))
                return way->tags;
        }
        return {};
    }

    void trace(const WayObject& way, Outline& outline) const {
        Run run;
        const auto finish_run = [&] {
            if (run.size() > 1) outline.runs.push_back(std::move(run));
            run = {};
        };
        for (const std::int64_t id : way.nodes) {
            if (const NodeObject* node = extract_.node(id)) {
                run.push_back({id, node->spot, points_[node - extract_.nodes().data()]});
            } else {
                outline.whole = false;
                finish_run();
            }
        }
        finish_run();
    }

    void add_lines(ObjectId id, const Tags& tags, const Outline& outline, bool list_if_lost) {
        bool added = false;
        for (const Run& run : outline.runs) {
            Way way{id, tags};
            for (const Corner& corner : run) {
                if (!way.points.empty() && way.points.back() == corner.at) continue;
                way.points.push_back(corner.at);
                way.nodes.push_back(corner.id);
            }
            if (way.points.size() < 2) continue;
            map_.ways.push_back(std::move(way));
            added = true;
        }
        if (!added && list_if_lost && !is_structure(tags))
            skip(id, tags, outline.whole ? "it has no length" : "no stretch of it is in the file");
    }

    bool add_area(ObjectId id, const Tags& tags, const Outline& outline) {
        Assembled assembled = outline.whole ? assemble(outline.runs) : Assembled{{}, cut_off};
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
};

}  // namespace

void add_features(const Extract& extract, const Projection& projection, Map& map, Notes& notes) {
    FeatureMaker maker(extract, projection, map, notes);
    for (const RelationObject& relation : extract.relations()) maker.add_relation(relation);
    for (const WayObject& way : extract.ways()) maker.add_way(way);
}

}  // namespace swathe::geo::osm
