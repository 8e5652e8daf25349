#include "geo/elevation/geo_keys.hpp"

#include <fmt/format.h>
#include <geo_normalize.h>
#include <geotiff.h>
#include <geovalues.h>
#include <proj.h>

#include <glm/matrix.hpp>

#include "core/error.hpp"

namespace swathe::geo::elevation {
namespace {

void say_nothing(GTIF* /*keys*/, int /*level*/, const char* /*format*/, ...) {}

// It is 0 for a key that is not there, or that says "user-defined".
int code_of(GTIF* keys, geokey_t key) {
    unsigned short code = 0;
    GTIFKeyGetSHORT(keys, key, &code, 0, 1);
    return code == KvUserDefined ? 0 : code;
}

std::string citation_of(GTIF* keys, geokey_t key) {
    std::string text(4096, '\0');
    GTIFKeyGetASCII(keys, key, text.data(), static_cast<int>(text.size()) - 1);
    return text.substr(0, text.find('\0'));
}

std::string epsg(int code) {
    return "EPSG:" + std::to_string(code);
}

// Built up from the keys for a projection's method and parameters. Empty if they are too few.
std::string user_defined_system(GTIF* keys) {
    proj_log_level(static_cast<PJ_CONTEXT*>(GTIFGetPROJContext(keys, 1, nullptr)), PJ_LOG_NONE);
    GTIFDefn definition{};
    if (GTIFGetDefn(keys, &definition) == 0) return {};
    const std::unique_ptr<char, decltype(&GTIFFreeMemory)> text(GTIFGetProj4Defn(&definition),
                                                                GTIFFreeMemory);
    std::string system = text ? text.get() : "";
    if (system.find("+proj") == std::string::npos) return {};
    system += " +type=crs";
    if (const int geographic = code_of(keys, GeographicTypeGeoKey))
        return on_datum_of(system, epsg(geographic));
    if (definition.TOWGS84Count == 0) return system;
    return fmt::format("{} +towgs84={}", system,
                       fmt::join(std::span(definition.TOWGS84).first(definition.TOWGS84Count), ","));
}

// Empty for plain longitude and latitude.
std::string system_of(GTIF* keys, const std::string& path) {
    const int model = code_of(keys, GTModelTypeGeoKey);
    const int projected = code_of(keys, ProjectedCSTypeGeoKey);
    const int geographic = code_of(keys, GeographicTypeGeoKey);
    if (model == ModelTypeGeographic || (model == 0 && projected == 0 && geographic == GCS_WGS_84))
        return geographic == 0 || geographic == GCS_WGS_84 ? "" : epsg(geographic);
    if (projected != 0) return epsg(projected);

    // The keys cannot describe Web Mercator's sphere, so its writers name it instead.
    const std::string citation = citation_of(keys, GTCitationGeoKey) + citation_of(keys, PCSCitationGeoKey);
    if (citation.find("Pseudo-Mercator") != std::string::npos ||
        citation.find("Web_Mercator") != std::string::npos)
        return "EPSG:3857";
    if (std::string system = user_defined_system(keys); !system.empty()) return system;
    if (const std::size_t wkt = citation.find("PROJCS["); wkt != std::string::npos)
        return citation.substr(wkt, citation.rfind(']') + 1 - wkt);
    throw InputError(path, "does not say which coordinate system it is in",
                     "give it one with 'gdal_translate -a_srs EPSG:CODE FILE heights.tif'");
}

double height_unit_in(GTIF* keys) {
    const int unit = code_of(keys, VerticalUnitsGeoKey);
    if (unit == Linear_Foot) return metres_in_a_foot;
    if (unit == Linear_Foot_US_Survey) return 1200.0 / 3937.0;
    const int system = code_of(keys, VerticalCSTypeGeoKey);
    return unit == 0 && system != 0 ? height_unit_of(epsg(system)) : 1.0;
}

}  // namespace

GeoKeys read_geo_keys(tiff* file, glm::ivec2 size, const std::string& path) {
    const std::unique_ptr<GTIF, decltype(&GTIFFree)> keys(GTIFNewEx(file, say_nothing, nullptr), GTIFFree);
    const auto unplaced = [&] {
        return InputError(path, "is a TIFF that does not say where on Earth it lies",
                          "export it again as a GeoTIFF");
    };
    if (!keys) throw unplaced();
    const double middle = code_of(keys.get(), GTRasterTypeGeoKey) == RasterPixelIsPoint ? 0.0 : 0.5;
    const auto point_of = [&](int column, int row) {
        glm::dvec2 point(column + middle, row + middle);
        if (GTIFImageToPCS(keys.get(), &point.x, &point.y) == 0) throw unplaced();
        return point;
    };
    GeoKeys read{{point_of(0, 0)}, height_unit_in(keys.get())};
    read.placement.steps = {(point_of(size.x, 0) - read.placement.first) / static_cast<double>(size.x),
                            (point_of(0, size.y) - read.placement.first) / static_cast<double>(size.y)};
    if (!std::isnormal(glm::determinant(read.placement.steps))) throw unplaced();
    if (const std::string system = system_of(keys.get(), path); !system.empty())
        read.placement.set_system(system, path);
    return read;
}

}  // namespace swathe::geo::elevation
