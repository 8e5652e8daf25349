#pragma once

#include "nav/graph.hpp"

namespace swathe::nav {

// Joins each tile's polygons to those before it as it arrives.
class GraphBuilder {
public:
    GraphBuilder(glm::vec3 origin, glm::ivec2 tiles);

    // Tiles come in rows from north to south, each from west to east.
    void add(const TilePolygons& tile);
    [[nodiscard]] Graph finish() &&;

private:
    struct Vertex {
        glm::ivec2 at;
        float height;
    };
    struct BorderEdge {
        PolygonId polygon;
        Vertex right, left;
    };
    using Border = std::vector<BorderEdge>;
    struct Exit {
        PolygonId from;
        Graph::Portal portal;
    };

    void stitch(const Border& earlier, const Border& later, int along);
    void group_portals();

    Graph graph_;
    std::vector<Exit> exits_;
    Border east_;                // of the last tile
    std::vector<Border> south_;  // of the last tile in each column
};

}  // namespace swathe::nav
