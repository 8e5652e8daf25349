#include "app/levels.hpp"

#include <fmt/core.h>

#include "core/text_file.hpp"
#include "formats/scenery_reader.hpp"

namespace swathe::app {

std::shared_ptr<const level::Stage> load_stage(const std::string& level) {
    if (lower_case(level) == "arena") return nullptr;
    if (lower_case(level) == "course") return std::make_shared<const level::Stage>(level::make_course());
    std::vector<std::string> warnings;
    auto stage = std::make_shared<const level::Stage>(
        level::stage_from(level, formats::read_scenery(level, warnings), warnings));
    for (const std::string& warning : warnings) fmt::print(stderr, "swathe: {}\n", warning);
    Bounds bounds;
    for (const Triangle& triangle : stage->solids.plain) bounds.add(triangle.a);
    const glm::vec3 size = bounds.max - bounds.min;
    if (std::min(size.x, size.z) > 500.0f)
        fmt::print(stderr, "swathe: {} is {:.0f} by {:.0f} m, so its navigation may take some seconds\n",
                   level, size.x, size.z);
    return stage;
}

}  // namespace swathe::app
