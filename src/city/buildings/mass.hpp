#pragma once

#include "city/buildings/outline.hpp"
#include "city/buildings/style.hpp"

namespace swathe::city::buildings {

// Heights are from the eaves.
struct Roof {
    // Flat, and anticlockwise from outside. Its first side is level.
    struct Face {
        std::vector<glm::vec3> corners;
        bool gable = false;
    };

    std::vector<Face> faces;
    geo::Polygons deck;        // what is level, at the top
    std::vector<bool> gables;  // for each edge of the plan; empty for none
    float rise = 0.0f;         // m
    float slope = 0.0f;        // m of rise in each metre, at the eaves

    [[nodiscard]] bool is_gable(std::size_t edge) const { return !gables.empty() && gables[edge]; }
};

struct Passage {
    geo::Polygon plan;
    float ceiling = 0.0f;
};

// The least and greatest height of some ground.
struct Lie {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();

    void add(float height) {
        low = std::min(low, height);
        high = std::max(high, height);
    }
};

inline constexpr float headroom = 2.6f;  // m; the least under anything that is walked beneath

// Upright walls round one polygon, under one roof. Its own heights are above the sea.
struct Mass {
    geo::Polygon plan;
    geo::Box box;
    Use use = Use::flats;
    Heights heights;
    Style style;
    bool is_part = false;

    Lie ground;
    float floor = 0.0f;  // of the building's ground storey
    float foot = 0.0f;   // its underside if it is raised, or else well under the ground
    float eaves = 0.0f;
    float inset = 0.0f;  // m by which it gave way to others that it overlaps
    Roof roof;
    std::vector<Passage> passages;

    [[nodiscard]] bool is_raised() const { return heights.base > 0.0f || use == Use::canopy; }
    [[nodiscard]] float top() const { return eaves + roof.rise; }
    [[nodiscard]] bool covers(glm::vec2 point) const {
        return box.contains(point) && geo::contains(plan, point);
    }
};

struct Building {
    geo::ObjectId id;
    bool in_play = false;
    std::vector<Mass> masses;

    [[nodiscard]] Random random(std::string_view stream) const {
        return {static_cast<std::uint64_t>(id.number), stream};
    }
};

}  // namespace swathe::city::buildings
