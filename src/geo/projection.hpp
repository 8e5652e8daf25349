#pragma once

#include <memory>

#include "geo/map.hpp"

struct PJconsts;
struct pj_ctx;

namespace swathe::geo {

// One of PROJ's conversions, which neither prints nor uses the network. For one thread at a time.
class Conversion {
public:
    // From a PROJ string.
    explicit Conversion(const std::string& operation);
    // Between two reference systems, each as a code, a PROJ string or WKT. East comes first in both.
    Conversion(const std::string& from, const std::string& to);

    // False if PROJ did not understand, and then nothing else may be asked.
    [[nodiscard]] bool is_known() const { return operation_ != nullptr; }
    [[nodiscard]] bool gives_angles() const { return gives_angles_; }
    // Infinite where there is no answer.
    [[nodiscard]] glm::dvec2 forward(glm::dvec2 point) const;
    [[nodiscard]] glm::dvec2 back(glm::dvec2 point) const;

private:
    struct Release {
        void operator()(pj_ctx* context) const;
        void operator()(PJconsts* object) const;
    };
    using Object = std::unique_ptr<PJconsts, Release>;

    std::unique_ptr<pj_ctx, Release> context_;
    Object operation_;
    bool gives_angles_ = false;
};

// Metres east and south of an origin. It is stereographic, so it keeps angles and works anywhere on Earth;
// 100 km out, lengths are 0.006% too long.
class Projection {
public:
    explicit Projection(LatLon origin);

    [[nodiscard]] glm::vec2 to_metres(LatLon place) const;
    [[nodiscard]] LatLon to_degrees(glm::vec2 point) const;

private:
    Conversion conversion_;
};

}  // namespace swathe::geo
