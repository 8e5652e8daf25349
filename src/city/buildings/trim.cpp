#include "city/buildings/trim.hpp"

#include "city/buildings/facade.hpp"
#include "city/buildings/faces.hpp"
#include "city/buildings/strips.hpp"
#include "city/tag_values.hpp"

namespace swathe::city::buildings {
namespace {

constexpr float overhang = 0.35f;  // m of eaves
constexpr float fascia = 0.14f;    // m

// A convex section, as metres out from the wall and up: from underneath, round the front and back over the
// top.
struct Moulding {
    std::vector<glm::vec2> section;
    Paint sides, top;
};

// The end of a run of moulding: where it is on the wall, and which way is out from there.
struct End {
    glm::vec2 at, out;
    bool capped = true;
};

void add_run(Draft& draft, const Moulding& moulding, float level, const End& left, const End& right) {
    const auto place = [level](const End& end, glm::vec2 point) {
        return geo::raised(end.at + end.out * point.x, level + point.y);
    };
    const float length = glm::distance(left.at, right.at);
    for (std::size_t i = 1; i < moulding.section.size(); ++i) {
        const glm::vec2 low = moulding.section[i - 1];
        const glm::vec2 high = moulding.section[i];
        const float width = glm::distance(low, high);
        const glm::vec3 shade(high.x > low.x ? 0.7f : 1.0f);
        draft.add_quad(high.x < low.x ? moulding.top : moulding.sides,
                       {{{place(left, low), {0.0f, -width}, shade},
                         {place(right, low), {length, -width}, shade},
                         {place(right, high), {length, 0.0f}, shade},
                         {place(left, high), {0.0f, 0.0f}, shade}}});
    }
    for (const End* end : {&left, &right}) {
        if (!end->capped) continue;
        std::vector<Corner> cap;
        cap.reserve(moulding.section.size());
        for (const glm::vec2 point : moulding.section) cap.push_back({place(*end, point), point});
        if (end == &right) std::ranges::reverse(cap);
        draft.add_face(moulding.sides, cap);
    }
}

End end_at(const Wall& wall, float along) {
    return {wall.edge.at(along), wall.edge.out};
}

// Along each wall that is `wanted`, mitred at the corners and broken at the strips.
void add_band(Draft& draft, const Frontage& frontage, const Moulding& moulding, float level,
              const std::vector<bool>& wanted) {
    for (std::size_t i = 0; i < frontage.walls.size(); ++i) {
        if (!wanted[i]) continue;
        const Wall& wall = frontage.walls[i];
        const auto corner = [&](glm::vec2 at, std::uint32_t other) {
            const bool turns = wanted[other] || frontage.mass.roof.is_gable(other);
            return End{at, turns ? mitre(wall.edge, frontage.walls[other].edge) : wall.edge.out,
                       !wanted[other]};
        };
        End left = corner(wall.edge.from, wall.edge.previous);
        for (const float strip : wall.strips) {
            add_run(draft, moulding, level, left, end_at(wall, strip - 0.5f * strip_width));
            left = end_at(wall, strip + 0.5f * strip_width);
        }
        add_run(draft, moulding, level, left, corner(wall.edge.to, wall.edge.next));
    }
}

// The roof runs on past a gable.
void add_verges(Draft& draft, const Mass& mass, const Roof::Face& gable) {
    const glm::vec3 out =
        geo::raised(edge_between(geo::flat(gable.corners[0]), geo::flat(gable.corners[1])).out, 0.0f) *
        overhang;
    const glm::vec3 down = -up * fascia;
    for (std::size_t i = 1; i < gable.corners.size(); ++i) {
        const glm::vec3 right = gable.corners[i] + up * mass.eaves;
        const glm::vec3 left = gable.corners[(i + 1) % gable.corners.size()] + up * mass.eaves;
        const auto top = left.y > right.y ? std::array{right + out, right, left, left + out}
                                          : std::array{left, left + out, right + out, right};
        add_flat_face(draft, mass.style.slopes, top);
        add_flat_face(draft, mass.style.trim,
                      std::array{left + out + down, right + out + down, right + out, left + out});
        add_flat_face(draft, mass.style.trim,
                      std::array{left + down, right + down, right + out + down, left + out + down});
    }
}

Moulding crown_of(const Mass& mass) {
    const Style& style = mass.style;
    if (mass.roof.faces.empty()) {
        if (style.blank.finish == Finish::concrete || mass.use == Use::canopy)
            return {
                {{0.02f, -0.2f}, {0.06f, 0.22f}, {-0.22f, 0.22f}, {-0.22f, 0.0f}}, style.trim, style.trim};
        return {{{0.0f, -0.35f}, {0.28f, 0.02f}, {0.28f, 0.35f}, {-0.25f, 0.35f}, {-0.25f, 0.0f}},
                style.trim,
                style.trim};
    }
    const float drop = overhang * std::clamp(mass.roof.slope, 0.0f, 0.8f);
    return {{{0.0f, -drop - 2.0f * fascia}, {overhang, -drop - fascia}, {overhang, -drop}, {0.0f, 0.0f}},
            style.trim,
            style.slopes};
}

void add_crown(Draft& draft, const Frontage& frontage) {
    const Mass& mass = frontage.mass;
    if (mass.eaves - mass.foot < 0.25f || (mass.use == Use::shed && mass.roof.faces.empty())) return;
    std::vector<bool> wanted(frontage.walls.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const Edge& edge = frontage.walls[i].edge;
        for (const float share : {0.15f, 0.5f, 0.85f}) {
            const glm::vec2 before = edge.at(edge.length * share, 0.3f);
            if (!frontage.neighbours.mass_at(before, mass.eaves - 0.15f, mass.eaves))
                wanted[i] = !mass.roof.is_gable(i);
        }
    }
    add_band(draft, frontage, crown_of(mass), mass.eaves, wanted);
    for (const Roof::Face& face : mass.roof.faces) {
        if (!face.gable) continue;
        const glm::vec2 before =
            edge_between(geo::flat(face.corners[0]), geo::flat(face.corners[1])).middle(0.3f);
        if (!frontage.neighbours.mass_at(before, mass.eaves - 0.15f, mass.eaves))
            add_verges(draft, mass, face);
    }
}

// Over the ground floor of an older building, where that is clear of the ground and of the doors.
void add_string_course(Draft& draft, const Frontage& frontage) {
    const Mass& mass = frontage.mass;
    const Storeys storeys(mass);
    if (storeys.count < 3 || mass.is_raised() || mass.style.blank.finish == Finish::concrete) return;
    const float level = storeys.floor(storeys.above(mass.ground.high + 2.5f));
    if (level > mass.eaves - storeys.height) return;
    std::vector<bool> wanted(frontage.walls.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const Wall& wall = frontage.walls[i];
        wanted[i] =
            wall.to_street < on_the_street &&
            std::ranges::none_of(wall.gateways, [level](const Gateway& each) { return each.top > level; });
    }
    add_band(draft, frontage,
             {{{0.0f, -0.04f}, {0.12f, 0.14f}, {0.0f, 0.2f}}, mass.style.trim, mass.style.trim}, level,
             wanted);
}

// Calls back with the ends of each row of up to `longest` bays that all `fit`, and that no strip runs
// through.
void for_each_row(const Wall& wall, std::size_t longest, FunctionRef<bool(std::size_t)> fit,
                  FunctionRef<void(std::size_t, const End&, const End&)> visit) {
    const float margin = 0.5f * strip_width + 0.1f;
    const auto has_strip = [&](std::size_t bay) {
        return std::ranges::count(wall.strips, wall.start_of(bay)) > 0;
    };
    for (std::size_t first = 0, end = 1; first < wall.bays.size(); first = end++) {
        if (!fit(first)) continue;
        while (end < std::min(wall.bays.size(), first + longest) && fit(end) && !has_strip(end)) ++end;
        visit(first, end_at(wall, wall.start_of(first) + (has_strip(first) ? margin : 0.25f)),
              end_at(wall, wall.start_of(end) - (has_strip(end) ? margin : 0.25f)));
    }
}

// Balusters on an old house, and glass on a new one.
void add_balcony(Draft& draft, const Style& style, float floor, const End& left, const End& right) {
    constexpr float depth = 0.85f, slab = 0.14f, rail = 0.92f;  // m
    const float row = style.blank.finish == Finish::concrete ? 1.0f : 0.0f;
    const std::array rim{left.at, left.at + left.out * depth, right.at + right.out * depth, right.at};
    for (std::size_t i = 1; i < rim.size(); ++i) {
        const float length = std::max(std::round(glm::distance(rim[i - 1], rim[i])), 1.0f);
        draft.add_quad({Finish::parapet, style.trim.colour},
                       {{{geo::raised(rim[i - 1], floor - slab), {0.0f, row + 0.02f}},
                         {geo::raised(rim[i], floor - slab), {length, row + 0.02f}},
                         {geo::raised(rim[i], floor + rail), {length, row + 0.98f}},
                         {geo::raised(rim[i - 1], floor + rail), {0.0f, row + 0.98f}}}});
    }
    // A parapet has two sides, so one sheet is both the floor and what is seen from the street.
    const glm::vec3 by_the_wall(0.4f);
    draft.add_quad({Finish::parapet, style.trim.colour},
                   {{{geo::raised(rim[0], floor - slab), {0.0f, 0.05f}, by_the_wall},
                     {geo::raised(rim[3], floor - slab), {1.0f, 0.05f}, by_the_wall},
                     {geo::raised(rim[2], floor - slab), {1.0f, 0.2f}},
                     {geo::raised(rim[1], floor - slab), {0.0f, 0.2f}}}});
}

// On the wall with the most open frontage, and above the height at which walls are run along.
void add_balconies(Draft& draft, const Frontage& frontage, Random& random) {
    const Mass& mass = frontage.mass;
    const Storeys storeys(mass);
    const Wall& wall = *std::ranges::max_element(
        frontage.walls, {}, [](const Wall& each) { return std::ranges::count_if(each.bays, &Bay::open); });
    if (!mass.style.balconies || wall.bays.size() < 3 || storeys.height < headroom) return;
    const std::size_t rhythm = wall.bays.size() < 6 ? wall.bays.size() : 3 + random.below(3);
    const auto fits = [&](std::size_t bay) {
        return wall.bays[bay].open && std::min(bay, wall.bays.size() - 1 - bay) % rhythm != 0;
    };
    for_each_row(wall, wall.bays.size(), fits, [&](std::size_t bay, const End& left, const End& right) {
        for (int storey = storeys.above(wall.bays[bay].ground.high + 6.0f); storey < storeys.count; ++storey)
            add_balcony(draft, mass.style, storeys.floor(storey), left, right);
    });
}

void add_awnings(Draft& draft, const Frontage& frontage, Random& random) {
    constexpr std::array<std::uint32_t, 6> canvas{0x9c3830, 0x2c5c48, 0x30486c, 0xd8ccb0, 0x6c2c3c, 0x484440};
    const Storeys storeys(frontage.mass);
    for (const Wall& wall : frontage.walls) {
        const auto is_shop_window = [&](std::size_t bay) {
            return wall.bays[bay].opening == Bay::Opening::shop;
        };
        for_each_row(wall, 1, is_shop_window, [&](std::size_t bay, const End& left, const End& right) {
            const Lie window = opening_of(wall.bays[bay], storeys);
            if (wall.bays.size() < 2 || window.high - window.low < 3.0f || !random.chance(0.3f)) return;
            const Paint paint{Finish::plaster, colour_of(canvas[random.below(canvas.size())])};
            add_run(draft, {{{0.0f, -0.3f}, {0.95f, -0.44f}, {0.95f, -0.3f}, {0.0f, 0.1f}}, paint, paint},
                    glm::mix(window.low, window.high, 0.78f), left, right);
        });
    }
}

// Under a canopy there is no wall behind a strip.
void add_strip_backs(Draft& draft, const Frontage& frontage) {
    if (frontage.mass.use != Use::canopy) return;
    for (const Wall& wall : frontage.walls) {
        for (const float strip : wall.strips) {
            const geo::Polygon pier =
                geo::rectangle(wall.edge.at(strip, -0.04f), wall.edge.along, {strip_width, 0.1f});
            for (const Edge& side : edges_of(pier))
                add_upright(draft, frontage.mass.style.trim, side, frontage.mass.ground.low - 0.5f,
                            frontage.mass.foot, 0.6f);
        }
    }
}

}  // namespace

void add_trim(Draft& draft, const Frontage& frontage, Random& random) {
    add_crown(draft, frontage);
    add_string_course(draft, frontage);
    add_balconies(draft, frontage, random);
    add_awnings(draft, frontage, random);
    add_strip_backs(draft, frontage);
}

}  // namespace swathe::city::buildings
