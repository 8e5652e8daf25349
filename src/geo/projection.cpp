#include "geo/projection.hpp"

#include <fmt/core.h>
#include <proj.h>

#include <glm/trigonometric.hpp>

namespace swathe::geo {
namespace {

PJ_CONTEXT* quiet_context() {
    PJ_CONTEXT* context = proj_context_create();
    proj_log_func(context, nullptr, [](void*, int, const char*) {});
    proj_context_set_enable_network(context, 0);
    return context;
}

glm::dvec2 converted(PJ* operation, PJ_DIRECTION direction, glm::dvec2 point) {
    const PJ_COORD result = proj_trans(operation, direction, proj_coord(point.x, point.y, 0.0, HUGE_VAL));
    return {result.xy.x, result.xy.y};
}

}  // namespace

void Conversion::Release::operator()(pj_ctx* context) const {
    proj_context_destroy(context);
}

void Conversion::Release::operator()(PJconsts* object) const {
    proj_destroy(object);
}

Conversion::Conversion(const std::string& operation)
    : context_(quiet_context()), operation_(proj_create(context_.get(), operation.c_str())) {}

Conversion::Conversion(const std::string& from, const std::string& to) : context_(quiet_context()) {
    PJ_CONTEXT* context = context_.get();
    const Object source(proj_create(context, from.c_str()));
    Object target(proj_create(context, to.c_str()));
    if (target && proj_get_type(target.get()) == PJ_TYPE_COMPOUND_CRS)
        target.reset(proj_crs_get_sub_crs(context, target.get(), 0));
    if (!source || !target) return;
    const Object found(proj_create_crs_to_crs_from_pj(context, source.get(), target.get(), nullptr, nullptr));
    if (!found) return;
    operation_.reset(proj_normalize_for_visualization(context, found.get()));
    if (proj_get_type(target.get()) == PJ_TYPE_BOUND_CRS)
        target.reset(proj_get_source_crs(context, target.get()));
    const PJ_TYPE type = proj_get_type(target.get());
    gives_angles_ = type == PJ_TYPE_GEOGRAPHIC_2D_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
}

glm::dvec2 Conversion::forward(glm::dvec2 point) const {
    return converted(operation_.get(), PJ_FWD, point);
}

glm::dvec2 Conversion::back(glm::dvec2 point) const {
    return converted(operation_.get(), PJ_INV, point);
}

Projection::Projection(LatLon origin)
    : conversion_(
          fmt::format("+proj=stere +ellps=WGS84 +lat_0={:.9f} +lon_0={:.9f}", origin.lat, origin.lon)) {}

glm::vec2 Projection::to_metres(LatLon place) const {
    constexpr double farthest = 1e8;  // m; the far side of the Earth has no place
    const glm::dvec2 point = conversion_.forward(glm::radians(glm::dvec2(place.lon, place.lat)));
    return glm::clamp(glm::dvec2(point.x, -point.y), -farthest, farthest);
}

LatLon Projection::to_degrees(glm::vec2 point) const {
    const glm::dvec2 place = glm::degrees(conversion_.back({point.x, -point.y}));
    return {place.y, place.x};
}

}  // namespace swathe::geo
