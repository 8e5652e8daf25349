#pragma once

#include "core/random.hpp"
#include "core/watcher.hpp"
#include "crowd/walk_field_builder.hpp"
#include "crowd/workers.hpp"
#include "nav/drape.hpp"
#include "nav/markings.hpp"
#include "nav/nav_mesh.hpp"

namespace swathe::nav {

struct Tile;

// A place on the navmesh.
struct Footing {
    glm::vec3 point;
    std::uint32_t island;  // the same for any two places that a walk joins
};

// The two things that one Recast build gives: a field for the horde and a mesh for individuals.
struct Navigation {
    crowd::WalkField field;
    NavMesh mesh;
    mutable Drape drape;  // working memory

    // The floor under a point in the air.
    [[nodiscard]] glm::vec3 ground_for(glm::vec3 point) const;
    // The nearest place where a body fits, within 1.5 m. Any number of threads may ask at once.
    [[nodiscard]] std::optional<Footing> footing_near(glm::vec3 point) const;
    // Fills `points` with the corners of a walker's way, on the floor, or empties it if there is none.
    // A point in the air stands for the ground under it.
    void route(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const;
    // A place within `radius` of `from`, on the map, to which there is a route. If a few tries find no other
    // it is `from` itself, so a tiny radius costs no more than a large one. Nothing if that is no place
    // either.
    [[nodiscard]] std::optional<glm::vec3> random_destination(glm::vec3 from, float radius,
                                                              Random& random) const;
};

// A build in progress. It goes a number of tiles at a time, so that no one tick bears it all.
class NavigationBuild {
public:
    explicit NavigationBuild(const Bounds& level, Markings markings = {});
    ~NavigationBuild();
    NavigationBuild(NavigationBuild&&) noexcept;
    NavigationBuild& operator=(NavigationBuild&&) noexcept;

    [[nodiscard]] int tiles_left() const { return tiles_.x * tiles_.y - tiles_built_; }
    void advance(const GeometrySource& geometry, int tiles, crowd::Workers& workers);
    [[nodiscard]] Navigation finish() &&;

private:
    void join_field();
    void join_mesh();

    Bounds level_;
    Markings markings_;
    glm::ivec2 tiles_;
    int tiles_built_ = 0;
    std::vector<Tile> unjoined_;  // they are joined while the next are built
    crowd::WalkFieldBuilder field_;
    NavMesh mesh_;
};

// The watcher is told on the thread that calls.
// Throws a Refusal (nav/limits.hpp) for a level that is too big or too intricate.
[[nodiscard]] Navigation build_navigation(const GeometrySource& geometry, crowd::Workers& workers,
                                          Markings markings = {}, const Watcher& watcher = unwatched);

}  // namespace swathe::nav
