// The commands that show a part of the game without playing it.

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/levels.hpp"
#include "app/reports.hpp"
#include "app/values.hpp"
#include "app/warnings.hpp"
#include "core/error.hpp"
#include "core/output_file.hpp"
#include "forge/blade.hpp"
#include "forge/civilian.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "formats/gltf_writer.hpp"
#include "game/enemies/species.hpp"
#include "level/arena/shapes.hpp"
#include "level/level.hpp"

namespace swathe::app {
namespace {

// Says why a point is no place for a walker, if it is not.
bool is_open_air(const level::Level& level, std::string_view option, glm::vec3 point) {
    constexpr float allowance = 2.0f;  // m; a point on a ramp is often given at the height of its block
    const float reach = level.bounds().max.x;
    if (std::max(std::abs(point.x), std::abs(point.z)) > reach) {
        tell(fmt::format("{} is outside the arena, which reaches {} m from its centre", option, reach));
        return false;
    }
    const float floor = level.blocks()->floor_under(point);
    if (point.y < floor - allowance)
        tell(fmt::format("{} is inside a block; the floor there is at y = {}", option, floor));
    return point.y >= floor - allowance;
}

// Says so if it is not where it was asked for, or is no place for a walker.
glm::vec3 place_in_stage(const level::Level& level, std::string_view option, glm::vec3 point) {
    const glm::vec3 place = level.unburied(point);
    if (place != point)
        tell(fmt::format("{} is inside the ground or a building, so it is taken at y = {:.1f}", option,
                         place.y));
    if (level.navigation()->field.nearest(place, 1.5f) == crowd::no_cell)
        tell(fmt::format("{} has no floor near it; choose a place in play", option));
    return place;
}

}  // namespace

void perform(const PrintArena& options) {
    const level::Layout layout =
        level::generate_layout(options.seed, options.size.value_or(level::usual_arena));
    if (!options.output.empty()) write_file(options.output, formats::encode_glb(level::model_of(layout)));
    print_layout(layout);
}

void perform(const FindRoute& options) {
    crowd::Workers workers;
    const std::shared_ptr<const level::Stage> stage = load_stage(options.level, workers);
    if (!options.to && (!stage || stage->destinations.empty()))
        throw InputError(options.level.name, "it has no destination marker", "give --to x,y,z");
    const level::Level level =
        stage ? level::Level(stage, workers)
              : level::Level(level::Blocks(options.seed, options.size.value_or(level::usual_arena)), workers);
    const glm::vec3 from = options.from.value_or(level.start());
    const glm::vec3 to = options.to ? *options.to : stage->destinations.front();
    std::vector<glm::vec3> points;
    if (stage) {
        const glm::vec3 start = place_in_stage(level, "--from", from);
        level.navigation()->route(start, place_in_stage(level, "--to", to), points);
    } else if (is_open_air(level, "--from", from) && is_open_air(level, "--to", to)) {
        const auto on_floor = [&level](glm::vec3 point) {
            return glm::vec3(point.x, level.blocks()->floor_under(point), point.z);
        };
        level.navigation()->route(on_floor(from), on_floor(to), points);
    }
    print_route(points);
}

void perform(const ExportModel& options) {
    const std::optional<game::EnemyKind> kind = kind_named(options.name);
    const mesh::Model& model = kind                         ? game::built_in(*kind).body.model
                               : options.name == "civilian" ? forge::civilian()
                               : options.name == "rifle"    ? forge::rifle().model
                               : options.name == "raygun"   ? forge::ray_gun().model
                                                            : forge::blade().model;
    write_file(options.output, formats::encode_glb(model));
}

}  // namespace swathe::app
