#include "city/ground/barriers.hpp"

#include "city/ground/forms.hpp"
#include "city/ground/lines.hpp"
#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::ground {
namespace {

enum class Make : std::uint8_t { wall, battlements, hedge, railing };

struct Barrier {
    std::string_view name;
    Make make;
    float height, thickness;  // m
    Paint paint;
};

constexpr auto barrier_kinds = std::to_array<Barrier>({
    {"wall", Make::wall, 1.7f, 0.4f, {Finish::masonry, {0.56f, 0.49f, 0.41f}}},
    {"retaining_wall", Make::wall, 0.8f, 0.5f, {Finish::masonry, {0.46f, 0.43f, 0.38f}}},
    {"jersey_barrier", Make::wall, 0.8f, 0.4f, {Finish::concrete, {0.55f, 0.54f, 0.52f}}},
    {"city_wall", Make::battlements, 6.0f, 2.0f, {Finish::masonry, {0.58f, 0.50f, 0.39f}}},
    {"hedge", Make::hedge, 1.3f, 0.9f, {Finish::grass, {0.08f, 0.18f, 0.05f}}},
    {"fence", Make::railing, 1.2f, 0.1f, {Finish::iron, {0.07f, 0.08f, 0.08f}}},
    {"handrail", Make::railing, 1.0f, 0.1f, {Finish::iron, {0.07f, 0.08f, 0.08f}}},
    {"guard_rail", Make::railing, 0.75f, 0.1f, {Finish::iron, {0.45f, 0.46f, 0.48f}}},
});

std::optional<Barrier> barrier_of(const geo::Tags& tags) {
    const std::string_view name = tags["historic"] == "citywalls" ? "city_wall" : tags["barrier"];
    const auto* kind = std::ranges::find(barrier_kinds, name, &Barrier::name);
    if (kind == barrier_kinds.end() || tags.has("building") || is_out_of_sight(tags) || tags.has("bridge"))
        return std::nullopt;
    Barrier barrier = *kind;
    barrier.height =
        metres_within(tags["height"], 0.3f, kind->make == Make::battlements ? 30.0f : 8.0f, kind->height);
    if (kind->make != Make::railing)
        barrier.thickness = metres_within(tags["width"], 0.2f, 6.0f, kind->thickness);
    if (tags["material"] == "brick" && kind->make == Make::wall)
        barrier.paint = {Finish::brick, {0.48f, 0.22f, 0.14f}};
    return barrier;
}

geo::BoxIndex gates_of(const geo::Map& map) {
    constexpr float half_width = 1.3f;  // m
    std::vector<geo::Box> gates;
    for (const geo::Node& node : map.nodes) {
        if (node.tags["barrier"].ends_with("gate") ||
            is_among(node.tags["barrier"], "entrance stile sally_port") || node.tags.has("entrance"))
            gates.push_back(box_round(node.at, half_width));
    }
    return geo::BoxIndex(gates);
}

// What is left of a line between its gaps.
std::vector<geo::Line> runs_of(const geo::Line& line, FunctionRef<bool(glm::vec2)> is_gap) {
    constexpr float step = 0.4f;  // m
    std::vector<geo::Line> runs;
    bool running = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float steps = std::ceil(glm::distance(line[i - 1], line[i]) / step);
        const auto at = [&](float count) { return glm::mix(line[i - 1], line[i], count / steps); };
        for (int number = 0; number < static_cast<int>(steps); ++number) {
            const auto count = static_cast<float>(number);
            const bool solid = !is_gap(at(count + 0.5f));
            if (solid && !running) runs.push_back({at(count)});
            if (solid) runs.back().push_back(at(count + 1.0f));
            running = solid;
        }
    }
    std::erase_if(runs, [](const geo::Line& run) { return geo::length_of(run) < 1.0f; });
    return runs;
}

// In lengths short enough to follow the ground.
geo::Line panels_of(const Relief& relief, const geo::Line& run) {
    const geo::Line corners = simplified(run, 0.06f);
    geo::Line line{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const float count =
            std::ceil(glm::distance(corners[i - 1], corners[i]) / (relief.is_level() ? 30.0f : 5.0f));
        for (int panel = 1; panel <= static_cast<int>(count); ++panel)
            line.push_back(glm::mix(corners[i - 1], corners[i], static_cast<float>(panel) / count));
    }
    return line;
}

void add_railing(const Barrier& barrier, const Edge& foot, Draft& draft) {
    const auto add_bar = [&](const Edge& edge, float height) {
        add_band(draft, barrier.paint, edge, edge.lifted(height));
        add_band(draft, barrier.paint, edge.reversed(), edge.reversed().lifted(height));
    };
    for (const float share : {0.2f, 0.58f, 0.95f}) add_bar(foot.lifted(barrier.height * share), 0.05f);
    const float gaps = std::ceil(glm::distance(foot.from, foot.to) / 2.4f);
    for (int post = 0; post <= static_cast<int>(gaps); ++post) {
        const glm::vec3 at = glm::mix(foot.from, foot.to, static_cast<float>(post) / gaps);
        add_tube(draft, barrier.paint,
                 {{at - up * 0.3f, 0.055f}, {at + up * (barrier.height + 0.1f), 0.045f}}, 3);
    }
}

void add_merlons(const Barrier& barrier, const Edge& top, Draft& draft) {
    const glm::vec2 along = heading(geo::flat(top.from), geo::flat(top.to));
    const float count = std::round(glm::distance(top.from, top.to) / 2.6f);
    for (int merlon = 0; merlon < static_cast<int>(count); ++merlon) {
        const glm::vec3 at = glm::mix(top.from, top.to, (static_cast<float>(merlon) + 0.5f) / count);
        add_block(draft, barrier.paint, at - up * 0.3f, along, {0.5f, 1.2f, 1.4f});
    }
}

void add_run(const Survey& survey, const Barrier& barrier, const geo::Line& line, Plots& plots) {
    if (line.size() < 2) return;  // a scribble on one spot, which has no direction
    const float sunk = survey.relief.is_level() ? 0.0f : 0.4f + 0.4f * barrier.thickness;
    const geo::Line mitres = mitres_of(line);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto edge = [&](float right, float lift) {
            const auto at = [&](std::size_t k) {
                return geo::raised(line[k] + mitres[k] * right, survey.relief.height(line[k]) + lift);
            };
            return Edge{at(i - 1), at(i)};
        };
        const geo::Box box = box_between(line[i - 1], line[i]);
        const float half = 0.5f * barrier.thickness;
        const bool railing = barrier.make == Make::railing;
        if (railing) add_railing(barrier, edge(0.0f, 0.0f), plots.at(box, {"fence", {.nocollide = true}}));
        if (railing && !survey.site.is_in_play(box)) continue;
        const PartKind kind =
            railing ? PartKind{"fence solid", {.collider = true}} : PartKind{"wall", {.sealed = true}};
        add_wall(plots.at(box, kind), barrier.paint, edge(-half, -sunk), edge(half, -sunk),
                 barrier.height + sunk, i == 1, i + 1 == line.size());
        if (barrier.make == Make::battlements)
            add_merlons(barrier, edge(half - 0.26f, barrier.height),
                        plots.at(box, {"battlements", {.nocollide = true}}));
    }
}

}  // namespace

geo::Line build_barriers(const Survey& survey, Plots& plots) {
    geo::Line built;
    const geo::BoxIndex gates = gates_of(survey.map);
    const auto any_way = [](std::size_t) { return true; };
    for (const geo::Way& way : survey.map.ways) {
        const std::optional<Barrier> barrier = barrier_of(way.tags);
        if (!barrier || !std::isnormal(geo::length_of(way.points))) continue;
        const bool landmark = barrier->make == Make::battlements;
        const auto is_gap = [&](glm::vec2 point) {
            bool gate = false;
            gates.for_each_touching(box_round(point), [&](std::size_t) { gate = true; });
            return gate || (!landmark && !survey.is_near(point)) || survey.way_within(0.3f, point, any_way) ||
                   survey.building_within(0.0f, point) || survey.waters.at(point) != nullptr;
        };
        for (const geo::Line& piece : pieces_in(survey.relief.extent(), way.points)) {
            for (const geo::Line& run : runs_of(piece, is_gap)) {
                add_run(survey, *barrier, panels_of(survey.relief, run), plots);
                std::ranges::transform(stations_along(run, 2.0f), std::back_inserter(built), &Station::at);
            }
        }
    }
    return built;
}

}  // namespace swathe::city::ground
