#include "geo/clipping.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

namespace swathe::geo {
namespace {

GEOSContextHandle_t geos() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> context(
        GEOS_init_r(), GEOS_finish_r);
    return context.get();
}

struct DestroyGeometry {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(geos(), geometry); }
};
// Null where GEOS gave up, which counts as empty.
using Geometry = std::unique_ptr<GEOSGeometry, DestroyGeometry>;

GEOSCoordSequence* sequence_of(std::span<const glm::vec2> points, bool closed) {
    std::vector<glm::dvec2> wide(points.begin(), points.end());
    if (closed) wide.emplace_back(points.front());
    return GEOSCoordSeq_copyFromBuffer_r(geos(), &wide.front().x, static_cast<unsigned>(wide.size()), 0, 0);
}

Geometry geometry_of(const Polygon& polygon) {
    if (polygon.outer.size() < 3) return nullptr;
    const auto ring = [](const Line& line) {
        return GEOSGeom_createLinearRing_r(geos(), sequence_of(line, true));
    };
    std::vector<GEOSGeometry*> holes;
    for (const Line& hole : polygon.holes) {
        if (hole.size() >= 3) holes.push_back(ring(hole));
    }
    Geometry made(GEOSGeom_createPolygon_r(geos(), ring(polygon.outer), holes.data(),
                                           static_cast<unsigned>(holes.size())));
    if (!made || GEOSisValid_r(geos(), made.get()) == 1) return made;
    const Geometry mended(GEOSMakeValid_r(geos(), made.get()));
    // The buffer drops the lines and points that mending may leave.
    return Geometry(mended ? GEOSBuffer_r(geos(), mended.get(), 0.0, 1) : nullptr);
}

Geometry geometry_of(std::span<const Polygon> polygons) {
    std::vector<GEOSGeometry*> members;
    for (const Polygon& polygon : polygons) {
        if (Geometry member = geometry_of(polygon)) members.push_back(member.release());
    }
    if (members.size() <= 1) return Geometry(members.empty() ? nullptr : members.front());
    const Geometry all(GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION, members.data(),
                                                   static_cast<unsigned>(members.size())));
    return Geometry(GEOSUnaryUnion_r(geos(), all.get()));
}

Line ring_of(const GEOSGeometry* ring) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &count);
    if (count == 0) return {};
    std::vector<glm::dvec2> wide(count);
    GEOSCoordSeq_copyToBuffer_r(geos(), sequence, &wide.front().x, 0, 0);
    Line line(wide.begin(), wide.end());
    line.erase(std::unique(line.begin(), line.end()), line.end());
    line.pop_back();
    return line;
}

void collect_polygons(const GEOSGeometry* geometry, Polygons& polygons) {
    const int type = GEOSGeomTypeId_r(geos(), geometry);
    if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i)
            collect_polygons(GEOSGetGeometryN_r(geos(), geometry, i), polygons);
    }
    if (type != GEOS_POLYGON) return;
    Polygon polygon{ring_of(GEOSGetExteriorRing_r(geos(), geometry))};
    if (polygon.outer.size() < 3) return;
    for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), geometry); ++i) {
        Line hole = ring_of(GEOSGetInteriorRingN_r(geos(), geometry, i));
        if (hole.size() >= 3) polygon.holes.push_back(std::move(hole));
    }
    wind(polygon);
    polygons.push_back(std::move(polygon));
}

Polygons polygons_of(const Geometry& geometry) {
    Polygons polygons;
    if (geometry) collect_polygons(geometry.get(), polygons);
    return polygons;
}

}  // namespace

Polygons united(std::span<const Polygon> polygons) {
    return polygons_of(geometry_of(polygons));
}

Polygons without(std::span<const Polygon> polygons, std::span<const Polygon> taken) {
    const Geometry whole = geometry_of(polygons);
    const Geometry gone = geometry_of(taken);
    if (!whole || !gone) return polygons_of(whole);
    return polygons_of(Geometry(GEOSDifference_r(geos(), whole.get(), gone.get())));
}

Polygons shared_by(std::span<const Polygon> one, std::span<const Polygon> other) {
    const Geometry first = geometry_of(one);
    const Geometry second = geometry_of(other);
    if (!first || !second) return {};
    return polygons_of(Geometry(GEOSIntersection_r(geos(), first.get(), second.get())));
}

Polygons grown(std::span<const Polygon> polygons, float margin) {
    constexpr double longest_mitre = 3.0;  // margins
    const Geometry whole = geometry_of(polygons);
    if (!whole) return {};
    return polygons_of(Geometry(GEOSBufferWithStyle_r(geos(), whole.get(), static_cast<double>(margin), 1,
                                                      GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, longest_mitre)));
}

Polygons widened(std::span<const glm::vec2> line, float width, Ends ends) {
    constexpr int edges_to_a_right_angle = 3;
    if (line.size() < 2) return {};
    const Geometry middle(GEOSGeom_createLineString_r(geos(), sequence_of(line, false)));
    const int cap = ends == Ends::flat    ? GEOSBUF_CAP_FLAT
                    : ends == Ends::round ? GEOSBUF_CAP_ROUND
                                          : GEOSBUF_CAP_SQUARE;
    return polygons_of(Geometry(GEOSBufferWithStyle_r(geos(), middle.get(), 0.5 * static_cast<double>(width),
                                                      edges_to_a_right_angle, cap, GEOSBUF_JOIN_ROUND, 1.0)));
}

}  // namespace swathe::geo
