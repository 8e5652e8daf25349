#include "city/buildings/shell.hpp"

#include "city/buildings/faces.hpp"
#include "geo/clipping.hpp"

namespace swathe::city::buildings {
namespace {

void add_posts(Draft& draft, const Mass& mass, const Neighbours& neighbours) {
    constexpr float span = 8.0f, closest = 3.0f, thickness = 0.24f, set_in = 0.45f;  // m
    const std::vector<Edge> edges = edges_of(mass.plan);
    geo::Line posts;
    for (const Edge& edge : edges) {
        const auto count = static_cast<int>(edge.length / span) + 1;
        for (int i = 0; i < count; ++i) {
            const glm::vec2 place =
                i == 0 ? edge.from - mitre(edges[edge.previous], edge) * set_in
                       : edge.at(edge.length * static_cast<float>(i) / static_cast<float>(count), -set_in);
            const auto is_close = [place](glm::vec2 post) { return glm::distance(post, place) < closest; };
            if (!mass.covers(place) || std::ranges::any_of(posts, is_close)) continue;
            posts.push_back(place);
            for (const Edge& side : edges_of(geo::rectangle(place, edge.along, glm::vec2(thickness))))
                add_upright(draft, mass.style.trim, side, neighbours.floor_at(place) - 0.5f, mass.foot, 0.6f);
        }
    }
}

}  // namespace

void add_roof(Draft& draft, const Mass& mass) {
    std::vector<glm::vec3> corners;
    for (const Roof::Face& face : mass.roof.faces) {
        corners = face.corners;
        for (glm::vec3& corner : corners) corner.y += mass.eaves;
        add_flat_face(draft, face.gable ? mass.style.blank : mass.style.slopes, corners);
    }
    for (const geo::Polygon& deck : mass.roof.deck)
        add_level(draft, mass.style.deck, deck, mass.top(), Facing::sky);
}

void add_underside(Draft& draft, const Mass& mass, const Neighbours& neighbours) {
    constexpr float resting = 0.15f;  // m
    if (!mass.is_raised()) return;
    geo::Polygons supports;
    for (const Mass* other : neighbours.all()) {
        if (other->foot < mass.foot && other->eaves > mass.foot - resting && other->box.overlaps(mass.box))
            supports.push_back(other->plan);
    }
    for (const Passage& passage : mass.passages) supports.push_back(passage.plan);
    for (const geo::Polygon& bare :
         supports.empty() ? geo::Polygons{mass.plan} : geo::without({&mass.plan, 1}, supports))
        add_level(draft, mass.style.trim, bare, mass.foot, Facing::ground);
    if (mass.use == Use::canopy) add_posts(draft, mass, neighbours);
}

void add_passages(Draft& draft, const Mass& mass) {
    const Paint paint{mass.style.blank.finish, mass.style.blank.colour * 0.7f};
    for (const Passage& passage : mass.passages) {
        add_level(draft, mass.style.trim, passage.plan, passage.ceiling, Facing::ground);
        for (const Edge& edge : edges_of(passage.plan)) {
            if (mass.covers(edge.middle(0.005f)))
                add_upright(draft, paint, edge_between(edge.to, edge.from), mass.foot, passage.ceiling, 0.7f);
        }
    }
}

}  // namespace swathe::city::buildings
