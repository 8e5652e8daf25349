#pragma once

#include <memory>
#include <string>

#include "core/math.hpp"

struct PJconsts;
struct pj_ctx;

namespace swathe::geo {

struct ProjRelease {
    void operator()(pj_ctx* context) const;
    void operator()(PJconsts* object) const;
};
using ProjContext = std::unique_ptr<pj_ctx, ProjRelease>;
using ProjObject = std::unique_ptr<PJconsts, ProjRelease>;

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
    ProjContext context_;
    ProjObject operation_;
    bool gives_angles_ = false;
};

// The same projected system on the datum of another, as WKT. Unchanged if PROJ does not know either.
[[nodiscard]] std::string on_datum_of(const std::string& system, const std::string& geographic);
// The unit of a vertical or compound system, in metres. It is 1 for any other.
[[nodiscard]] double height_unit_of(const std::string& system);

}  // namespace swathe::geo
