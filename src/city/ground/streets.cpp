#include "city/ground/streets.hpp"

#include "city/ground/lines.hpp"
#include "city/ground/relief.hpp"
#include "core/words.hpp"

namespace swathe::city::ground {
namespace {

std::string_view fault_of(const geo::Way& way) {
    const float length = geo::length_of(way.points);
    if (!std::isfinite(length)) return "one of its points is nowhere";
    return length < 0.01f ? "it has no length" : "";
}

bool is_unmarked(const geo::Tags& tags) {
    return is_among(tags["crossing"], "unmarked no informal") || tags["crossing:markings"] == "no";
}

}  // namespace

Streets::Streets(const geo::Map& map, const Site& site, const BuiltUp& built_up)
    : extent_(extent_of(site)), play_(geo::box_of(site.play.outer)) {
    for (const geo::Way& way : map.ways) {
        if (!profile_of(way.tags, false)) continue;
        if (const std::string_view fault = fault_of(way); !fault.empty()) {
            skipped.push_back({way.id, std::string(fault)});
        } else if (site.counts(geo::box_of(way.points))) {
            const bool in_town =
                std::ranges::any_of(way.points, [&](glm::vec2 at) { return built_up.contains(at); });
            add_way(way, *profile_of(way.tags, in_town));
        }
    }
    find_crossings(map);
    std::vector<geo::Box> boxes(links.size());
    for (std::size_t link = 0; link < links.size(); ++link)
        boxes[link] = box_between(start(link), end(link)).grown(profile(link).reach());
    index_ = geo::BoxIndex(boxes);
}

float Streets::distance(std::size_t link, glm::vec2 point) const {
    return distance_to_edge(point, start(link), end(link));
}

geo::Line Streets::line_of_knots(const Street& street) const {
    geo::Line line{start(street.first_link)};
    for (std::size_t link = street.first_link; link < street.end_link; ++link) line.push_back(end(link));
    return line;
}

std::uint32_t Streets::knot_at(glm::vec2 point, std::optional<std::int64_t> node) {
    const auto fresh = static_cast<std::uint32_t>(knots.size());
    const std::uint32_t knot = node ? knot_of_node_.try_emplace(*node, fresh).first->second : fresh;
    if (knot == fresh) knots.push_back({point});
    return knot;
}

void Streets::join(std::uint32_t from, std::uint32_t to) {
    Street& street = all.back();
    for (const std::uint32_t knot : {from, to}) {
        knots[knot].links.push_back(static_cast<std::uint32_t>(links.size()));
        knots[knot].reach = std::max(knots[knot].reach, street.profile.reach());
        if (street.profile.traffic == Traffic::street) ++knots[knot].street_arms;
    }
    links.push_back({from, to, static_cast<std::uint32_t>(all.size() - 1)});
    street.end_link = static_cast<std::uint32_t>(links.size());
}

void Streets::add_way(const geo::Way& way, const Profile& profile) {
    const auto node = [&](std::size_t point, bool uncut) {
        return uncut && point < way.nodes.size() ? std::optional(way.nodes[point]) : std::nullopt;
    };
    bool unbroken = false;
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        if (way.points[i - 1] == way.points[i]) continue;
        const std::optional<glm::vec2> stay = stay_in(extent_, way.points[i - 1], way.points[i]);
        if (!stay) {
            unbroken = false;
            continue;
        }
        const glm::vec2 from = glm::mix(way.points[i - 1], way.points[i], stay->x);
        const glm::vec2 to = glm::mix(way.points[i - 1], way.points[i], stay->y);
        std::uint32_t last = unbroken ? links.back().to : knot_at(from, node(i - 1, stay->x == 0.0f));
        if (!unbroken) all.push_back({&way, profile, {from}, static_cast<std::uint32_t>(links.size())});
        all.back().points.push_back(to);
        const bool near = remoteness(play_, geo::closest_on_edge(glm::vec2(0.0f), from, to)) < 200.0f;
        const float longest = near ? 6.0f : 20.0f;  // m
        const int steps = std::max(static_cast<int>(std::ceil(glm::distance(from, to) / longest)), 1);
        for (int step = 1; step <= steps; ++step) {
            const std::uint32_t next =
                knot_at(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)),
                        node(i, step == steps && stay->y == 1.0f));
            join(last, next);
            last = next;
        }
        unbroken = stay->y == 1.0f;
    }
}

void Streets::find_crossings(const geo::Map& map) {
    const auto mark = [&](std::int64_t node, const geo::Tags& tags) {
        const auto found = knot_of_node_.find(node);
        if (found == knot_of_node_.end() || knots[found->second].street_arms == 0) return;
        knots[found->second].crossing = true;
        knots[found->second].zebra = !is_unmarked(tags);
    };
    for (const Street& street : all) {
        if (street.way->tags["footway"] != "crossing") continue;
        for (const std::int64_t node : street.way->nodes) mark(node, street.way->tags);
    }
    for (const geo::Node& node : map.nodes) {
        if (node.tags["highway"] == "crossing") mark(node.id.number, node.tags);
    }
}

}  // namespace swathe::city::ground
