#include "city/buildings/roof.hpp"

#include "city/buildings/faces.hpp"
#include "city/buildings/skeleton.hpp"

namespace swathe::city::buildings {
namespace {

// From the eaves to the tip: the share of the way in to the middle, and the share of the rise.
constexpr std::array<glm::vec2, 2> straight_profile{{{0.0f, 0.0f}, {1.0f, 1.0f}}};
constexpr std::array<glm::vec2, 3> spire_profile{{{0.0f, 0.0f}, {0.3f, 0.1f}, {1.0f, 1.0f}}};
constexpr std::array<glm::vec2, 7> dome_profile{{{0.0f, 0.0f},
                                                 {0.034f, 0.259f},
                                                 {0.134f, 0.5f},
                                                 {0.293f, 0.707f},
                                                 {0.5f, 0.866f},
                                                 {0.741f, 0.966f},
                                                 {1.0f, 1.0f}}};
constexpr std::array<glm::vec2, 8> onion_profile{{{0.0f, 0.0f},
                                                  {0.25f, 0.04f},
                                                  {-0.02f, 0.17f},
                                                  {-0.06f, 0.3f},
                                                  {0.12f, 0.45f},
                                                  {0.55f, 0.6f},
                                                  {0.87f, 0.75f},
                                                  {1.0f, 1.0f}}};

// The rise that the map gives or else `likely`, within what the mass has room for.
float rise_of(const Mass& mass, float likely) {
    const Heights& heights = mass.heights;
    if (heights.from != Heights::From::height) return heights.roof > 0.0f ? *heights.roof : likely;
    const float room = mass.eaves - mass.floor - heights.base;
    if (heights.roof > 0.0f) return std::min(*heights.roof, room);
    return std::min(likely, mass.is_raised() && mass.style.roof_is_stated ? room : 0.45f * room);
}

// Faces that run up to one point. Nothing for a plan with a wall that is hidden from its middle.
std::optional<Roof> pointed_roof(const Mass& mass, std::span<const Edge> edges) {
    const glm::vec2 centre = centroid_of(mass.plan.outer);
    float nearest = std::numeric_limits<float>::max();
    for (const Edge& edge : edges) nearest = std::min(nearest, glm::dot(edge.from - centre, edge.out));
    if (nearest <= 0.0f) return std::nullopt;
    const float radius = breadth_of(mass.plan);
    const RoofShape shape = mass.style.roof;
    using Profile = std::span<const glm::vec2>;
    const auto [profile, likely] =
        shape == RoofShape::dome    ? std::pair(Profile(dome_profile), radius)
        : shape == RoofShape::onion ? std::pair(Profile(onion_profile), 2.6f * radius)
        : shape == RoofShape::spire
            ? std::pair(Profile(edges.size() > 8 ? Profile(straight_profile) : spire_profile),
                        std::min(3.6f * radius, 14.0f))
            : std::pair(Profile(straight_profile), nearest * std::tan(radians(mass.style.pitch)));
    Roof roof{.rise = rise_of(mass, likely)};
    roof.slope = roof.rise * profile[1].y / (nearest * profile[1].x);
    const auto place = [&](glm::vec2 corner, glm::vec2 step) {
        return geo::raised(step.x == 1.0f ? centre : glm::mix(corner, centre, step.x), step.y * roof.rise);
    };
    for (const Edge& edge : edges) {
        for (std::size_t i = 1; i < profile.size(); ++i) {
            Roof::Face& face = roof.faces.emplace_back();
            face.corners = {place(edge.from, profile[i - 1]), place(edge.to, profile[i - 1]),
                            place(edge.to, profile[i])};
            if (i + 1 < profile.size()) face.corners.push_back(place(edge.from, profile[i]));
        }
    }
    return roof;
}

bool is_party_wall(const Edge& edge, const Mass& mass, const MassIndex& index) {
    const glm::vec2 beyond = edge.middle(0.4f);
    bool found = false;
    index.for_each_near({beyond, beyond}, [&](std::size_t i) {
        const Mass& other = *index.all()[i];
        found = found || (other.heights.crown > 0.6f * mass.heights.crown && other.covers(beyond));
    });
    return found;
}

// The ends of wings. Where the map leaves the shape to us, a terrace's roofs run on from house to house.
std::vector<bool> choose_gables(const Mass& mass, std::span<const Edge> edges, const MassIndex& index) {
    constexpr float widest_wing = 24.0f;  // m
    const auto is_square = [](const Edge& before, const Edge& after) {
        return glm::dot(after.along, before.out) < -0.7f;
    };
    std::vector<std::pair<float, std::size_t>> ends;  // the best first
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Edge& edge = edges[i];
        const Edge& before = edges[edge.previous];
        const Edge& after = edges[edge.next];
        if (!is_square(before, edge) || !is_square(edge, after)) continue;
        const bool is_wing =
            edge.length < std::min(widest_wing, 2.0f * std::min(before.length, after.length) + 4.0f);
        if (!mass.style.roof_is_stated && edge.length < widest_wing && is_party_wall(edge, mass, index)) {
            ends.emplace_back(edge.length - 2.0f * widest_wing, i);
        } else if (mass.style.roof == RoofShape::gabled && (edges.size() == 4 || is_wing)) {
            ends.emplace_back(mass.style.ridge_across ? 1.0f / edge.length : edge.length, i);
        }
    }
    std::ranges::sort(ends);
    std::vector<bool> gables(edges.size());
    for (const auto& [rank, i] : ends) gables[i] = !gables[edges[i].previous] && !gables[edges[i].next];
    return gables;
}

// Slopes from every wall but the gables. Unless the map asks for a ridge, a deep block gets a level top.
std::optional<Roof> ridged_roof(const Mass& mass, std::span<const Edge> edges, const MassIndex& index) {
    constexpr std::size_t most_edges = 240;  // the work grows with the cube of them
    constexpr float longest_likely_run = 6.5f, highest_likely_rise = 9.0f;  // m
    if (edges.size() > most_edges) return std::nullopt;
    const bool ridged = mass.style.roof_is_stated || mass.use == Use::church || mass.use == Use::works;
    const float run = ridged ? glm::length(mass.box.size()) : longest_likely_run;
    Roof roof{.gables = choose_gables(mass, edges, index)};
    std::optional<Skeleton> skeleton = skeleton_of(edges, roof.gables, run);
    if (!skeleton) {
        roof.gables.assign(edges.size(), false);
        skeleton = skeleton_of(edges, roof.gables, run);
    }
    if (!skeleton || skeleton->run < 0.05f) return std::nullopt;
    roof.rise =
        rise_of(mass, std::min(skeleton->run * std::tan(radians(mass.style.pitch)), highest_likely_rise));
    if (!mass.style.roof_is_stated) roof.rise = std::min(roof.rise, skeleton->run * std::tan(radians(38.0f)));
    roof.slope = roof.rise / skeleton->run;
    roof.deck = std::move(skeleton->deck);
    roof.faces.reserve(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        for (glm::vec3& corner : skeleton->faces[i]) corner.y *= roof.slope;
        if (skeleton->faces[i].size() >= 3)
            roof.faces.push_back({std::move(skeleton->faces[i]), roof.gables[i]});
    }
    return roof;
}

Roof roof_of(const Mass& mass, const MassIndex& index) {
    const RoofShape shape = mass.style.roof;
    std::optional<Roof> roof;
    if (shape != RoofShape::flat) {
        const std::vector<Edge> edges = edges_of(mass.plan);
        if (shape != RoofShape::gabled && shape != RoofShape::hipped) roof = pointed_roof(mass, edges);
        if (!roof) roof = ridged_roof(mass, edges, index);
    }
    return roof ? std::move(*roof) : Roof{.deck = {mass.plan}};
}

}  // namespace

void raise_roof(Mass& mass, const MassIndex& index) {
    constexpr float canopy_depth = 0.3f;  // m
    mass.roof = roof_of(mass, index);
    if (mass.heights.from == Heights::From::height) mass.eaves -= mass.roof.rise;
    if (mass.use == Use::canopy) {
        mass.eaves = std::max(mass.eaves, mass.ground.high + headroom + canopy_depth);
        mass.foot = mass.eaves - canopy_depth;
    } else if (!mass.is_raised()) {
        mass.eaves = std::max(mass.eaves, mass.ground.high + std::min(mass.eaves - mass.floor, headroom));
    }
}

float roof_height(const Mass& mass, glm::vec2 point) {
    thread_local geo::Polygon shadow;
    for (const Roof::Face& face : mass.roof.faces) {
        if (face.gable) continue;
        shadow.outer.resize(face.corners.size());
        std::ranges::transform(face.corners, shadow.outer.begin(), geo::flat);
        if (!geo::contains(shadow, point)) continue;
        const glm::vec3 normal = normal_of(face.corners);
        if (normal.y < 0.01f) continue;
        const float height = glm::dot(face.corners[0] - geo::raised(point, 0.0f), normal) / normal.y;
        return mass.eaves + std::clamp(height, 0.0f, mass.roof.rise);
    }
    return mass.top();
}

}  // namespace swathe::city::buildings
