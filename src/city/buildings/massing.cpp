#include "city/buildings/massing.hpp"

#include "geo/clipping.hpp"

namespace swathe::city::buildings {
namespace {

constexpr float footings = 1.0f;  // m that walls run on under the lowest ground

class Masser {
public:
    Masser(const Mapped& mapped, const Setting& setting, std::vector<std::string>& warnings);

    void add_part(const geo::Area& part, std::vector<std::string>& warnings);
    void support_raised_parts(const Streets& streets);
    void add_rest();
    void add_steeple();
    Building finish() &&;

private:
    void add(const geo::Polygon& plan, Mass mass);

    const geo::Area& outline_;
    const Terrain& terrain_;
    Building building_;
    Mass whole_;  // all but the plan
};

Masser::Masser(const Mapped& mapped, const Setting& setting, std::vector<std::string>& warnings)
    : outline_(*mapped.outline),
      terrain_(setting.terrain),
      building_{outline_.id, setting.site.is_in_play(geo::box_of(outline_.polygons))} {
    Random random = building_.random("building");
    whole_.is_part = !outline_.tags.has("building");
    const std::optional<Use> stated = stated_use(outline_.tags);
    whole_.use = stated.value_or(likely_use(mapped.plot));
    whole_.heights = heights_of(outline_, stated.value_or(Use::flats),
                                likely_heights(whole_.use, mapped.plot, random), warnings);
    // What is too tall for the use that its plot suggests has another.
    if ((whole_.use == Use::shed && whole_.heights.crown > 6.0f) ||
        (whole_.use == Use::house && whole_.heights.crown > 13.0f))
        whole_.use = Use::flats;
    whole_.style = likely_style(whole_.use, mapped.plot, whole_.heights, random);
    if (whole_.is_part || !mapped.parts.empty()) whole_.style.roof = RoofShape::flat;
    whole_.style = restyled(whole_.style, outline_.tags, whole_.heights);
    for (const geo::Polygon& polygon : outline_.polygons) {
        const Lie lie = lie_under(polygon, terrain_);
        whole_.ground.add(lie.low);
        whole_.ground.add(lie.high);
    }
    whole_.floor = 0.5f * (whole_.ground.low + whole_.ground.high);
}

void Masser::add(const geo::Polygon& plan, Mass mass) {
    mass.plan = tidied(plan, building_.in_play ? 0.07f : 0.25f);
    if (is_sliver(mass.plan)) mass.plan = tidied(plan, 0.001f);
    if (is_sliver(mass.plan)) return;
    mass.box = geo::box_of(mass.plan.outer);
    const bool is_the_outline = outline_.polygons.size() == 1 && &plan == outline_.polygons.data();
    if (!is_the_outline) mass.ground = lie_under(mass.plan, terrain_);
    mass.eaves = mass.floor + mass.heights.crown;
    mass.foot = mass.heights.base > 0.0f ? mass.floor + mass.heights.base : mass.ground.low - footings;
    building_.masses.push_back(std::move(mass));
}

void Masser::add_part(const geo::Area& part, std::vector<std::string>& warnings) {
    Mass mass = whole_;
    mass.is_part = true;
    const std::optional<Use> own = stated_use(part.tags);
    if (own == Use::canopy) mass.use = Use::canopy;
    Heights otherwise = whole_.heights;
    if (Random random = building_.random("part"); own == Use::shed)
        otherwise = likely_heights(*own, {}, random);
    mass.heights = heights_of(part, mass.use == Use::canopy ? Use::canopy : Use::flats, otherwise, warnings);
    // A roof that is a part of something larger caps it, and is no shelter.
    if (own == Use::canopy && part.tags.has("roof:shape") && mass.heights.base > 0.0f) mass.use = whole_.use;
    mass.style.roof = RoofShape::flat;
    mass.style.roof_is_stated = false;
    mass.style = restyled(mass.style, part.tags, mass.heights);
    for (const geo::Polygon& polygon : part.polygons) add(polygon, mass);
}

// A part that is high up with nothing mapped under it stands on the building. A low one, or one over a
// street, is a gateway.
void Masser::support_raised_parts(const Streets& streets) {
    constexpr float highest_gateway = 7.0f;  // m
    const std::size_t count = building_.masses.size();
    for (std::size_t i = 0; i < count; ++i) {
        Mass& part = building_.masses[i];
        if (part.heights.base <= 0.0f || part.use == Use::canopy) continue;
        const auto is_under = [&](const Mass& other) {
            return other.heights.base < part.heights.base && other.box.overlaps(part.box) &&
                   (other.covers(point_inside(part.plan)) || part.covers(point_inside(other.plan)));
        };
        if (std::ranges::any_of(std::span(building_.masses).first(count), is_under)) continue;
        if (part.heights.base <= highest_gateway || streets.run_through(part.plan)) {
            const float clear = part.ground.high + std::min(part.heights.base, headroom);
            part.foot = std::max(part.foot, std::min(clear, part.eaves - 0.5f));
        } else if (whole_.heights.from == Heights::From::guess ||
                   part.heights.base < whole_.heights.crown - 1.0f) {
            Mass support = whole_;
            support.is_part = true;
            support.heights.crown = part.heights.base;
            support.style.roof = RoofShape::flat;
            if (support.heights.base < support.heights.crown) add(geo::Polygon(part.plan), support);
        }
    }
}

void Masser::add_rest() {
    constexpr float narrowest_rest = 0.8f;  // m; less is left by careless tracing
    geo::Polygons taken;
    for (const Mass& part : building_.masses) {
        const bool on_top =
            whole_.heights.from != Heights::From::guess && part.heights.base >= whole_.heights.crown - 1.0f;
        if (!on_top || part.heights.base <= 0.0f) taken.push_back(part.plan);
    }
    if (taken.empty() || outline_.tags.has("building:part")) {
        for (const geo::Polygon& polygon : outline_.polygons) add(polygon, whole_);
        return;
    }
    // Shrinking it and growing it again takes off the threads that run along the parts' walls.
    const geo::Polygons core = geo::grown(geo::without(outline_.polygons, taken), -0.25f * narrowest_rest);
    for (const geo::Polygon& polygon : geo::grown(core, 0.25f * narrowest_rest)) {
        if (breadth_of(polygon) >= narrowest_rest) add(polygon, whole_);
    }
}

// For a church of which the map has only the outline: at its west end, where a square fits.
void Masser::add_steeple() {
    constexpr double smallest_church = 140.0;  // m^2
    if (whole_.use != Use::church || whole_.heights.from == Heights::From::height ||
        whole_.style.roof_is_stated || outline_.tags.has("building:part") || whole_.is_raised() ||
        building_.masses.size() != 1 || geo::area_of(building_.masses[0].plan) < smallest_church)
        return;
    const geo::Polygon& nave = building_.masses[0].plan;
    const std::vector<Edge> edges = edges_of(nave);
    const glm::vec2 axis = longest_of(edges).along * (longest_of(edges).along.x < 0.0f ? 1.0f : -1.0f);
    const float side = std::clamp(0.55f * breadth_of(nave), 3.5f, 7.5f);
    const glm::vec2 centre = point_inside(nave);
    std::optional<geo::Polygon> plan;
    for (int step = 0; step < 400; ++step) {
        const geo::Polygon further =
            geo::rectangle(centre + axis * (0.25f * static_cast<float>(step)), axis, glm::vec2(side));
        if (!std::ranges::all_of(further.outer,
                                 [&](glm::vec2 corner) { return geo::contains(nave, corner); }))
            break;
        plan = further;
    }
    if (!plan) return;
    Mass steeple = whole_;
    steeple.is_part = true;
    steeple.heights = {.crown = whole_.heights.crown + 2.2f * side, .storey = whole_.heights.storey};
    const std::string_view religion = outline_.tags["religion"];
    steeple.style.roof = outline_.tags["denomination"].ends_with("orthodox") ? RoofShape::onion
                         : religion.empty() || religion == "christian"       ? RoofShape::spire
                                                                             : RoofShape::dome;
    steeple.style.roof_is_stated = true;
    steeple.style.slopes = copper_roofing();
    add(*plan, steeple);
}

Building Masser::finish() && {
    return std::move(building_);
}

}  // namespace

Building mass_building(const Mapped& mapped, const Setting& setting, const Streets& streets,
                       std::vector<std::string>& warnings) {
    Masser masser(mapped, setting, warnings);
    for (const geo::Area* part : mapped.parts) masser.add_part(*part, warnings);
    masser.support_raised_parts(streets);
    masser.add_rest();
    if (mapped.parts.empty()) masser.add_steeple();
    return std::move(masser).finish();
}

Lie lie_under(const geo::Polygon& plan, const Terrain& terrain) {
    const geo::Box box = geo::box_of(plan.outer);
    const float spacing = std::max(8.0f, glm::length(box.size()) / 32.0f);  // m
    Lie lie;
    for (const Edge& edge : edges_of(plan)) {
        const auto steps = static_cast<int>(edge.length / spacing) + 1;
        for (int step = 0; step < steps; ++step)
            lie.add(
                terrain.height(edge.at(edge.length * static_cast<float>(step) / static_cast<float>(steps))));
    }
    const glm::ivec2 cells(box.size() / spacing);
    for (int i = 0; i < cells.x * cells.y; ++i) {
        const glm::vec2 point =
            box.min + box.size() * (glm::vec2(i % cells.x, i / cells.x) + 0.5f) / glm::vec2(cells);
        if (geo::contains(plan, point)) lie.add(terrain.height(point));
    }
    return lie;
}

bool is_sliver(const geo::Polygon& polygon) {
    constexpr float least_breadth = 0.15f;  // m
    const float breadth = breadth_of(polygon);
    return !std::isfinite(breadth) || breadth < least_breadth;
}

}  // namespace swathe::city::buildings
