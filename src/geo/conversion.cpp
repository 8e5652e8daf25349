#include "geo/conversion.hpp"

#include <proj.h>
#include <proj_experimental.h>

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

void ProjRelease::operator()(pj_ctx* context) const {
    proj_context_destroy(context);
}

void ProjRelease::operator()(PJconsts* object) const {
    proj_destroy(object);
}

Conversion::Conversion(const std::string& operation)
    : context_(quiet_context()), operation_(proj_create(context_.get(), operation.c_str())) {}

Conversion::Conversion(const std::string& from, const std::string& to) : context_(quiet_context()) {
    PJ_CONTEXT* context = context_.get();
    const ProjObject source(proj_create(context, from.c_str()));
    ProjObject target(proj_create(context, to.c_str()));
    if (target && proj_get_type(target.get()) == PJ_TYPE_COMPOUND_CRS)
        target.reset(proj_crs_get_sub_crs(context, target.get(), 0));
    if (!source || !target) return;
    const ProjObject found(
        proj_create_crs_to_crs_from_pj(context, source.get(), target.get(), nullptr, nullptr));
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

std::string on_datum_of(const std::string& system, const std::string& geographic) {
    const ProjContext context(quiet_context());
    const ProjObject projected(proj_create(context.get(), system.c_str()));
    const ProjObject datum(proj_create(context.get(), geographic.c_str()));
    if (!projected || !datum) return system;
    const ProjObject moved(proj_crs_alter_geodetic_crs(context.get(), projected.get(), datum.get()));
    const char* text = moved ? proj_as_wkt(context.get(), moved.get(), PJ_WKT2_2019, nullptr) : nullptr;
    return text != nullptr ? text : system;
}

double height_unit_of(const std::string& system) {
    const ProjContext context(quiet_context());
    ProjObject vertical(proj_create(context.get(), system.c_str()));
    if (vertical && proj_get_type(vertical.get()) == PJ_TYPE_COMPOUND_CRS)
        vertical.reset(proj_crs_get_sub_crs(context.get(), vertical.get(), 1));
    double metres = 1.0;
    if (!vertical || proj_get_type(vertical.get()) != PJ_TYPE_VERTICAL_CRS) return metres;
    const ProjObject axes(proj_crs_get_coordinate_system(context.get(), vertical.get()));
    proj_cs_get_axis_info(context.get(), axes.get(), 0, nullptr, nullptr, nullptr, &metres, nullptr, nullptr,
                          nullptr);
    return metres;
}

}  // namespace swathe::geo
