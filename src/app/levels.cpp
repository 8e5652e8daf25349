#include "app/levels.hpp"

#include "app/progress.hpp"
#include "app/towns.hpp"
#include "app/warnings.hpp"
#include "core/words.hpp"
#include "formats/scenery_reader.hpp"
#include "level/prepared_stage.hpp"

namespace swathe::app {

std::shared_ptr<const level::Stage> load_stage(const LevelChoice& choice, crowd::Workers& workers,
                                               Progress& progress) {
    const std::string& name = choice.name;
    if (!is_a_town(name) && (!choice.elevation.empty() || choice.centre || choice.radius))
        tell("--dem, --center and --radius do nothing without a map");
    if (lower_case(name) == "arena") return nullptr;
    if (lower_case(name) == "course") return std::make_shared<const level::Stage>(level::make_course());
    std::vector<std::string> warnings;
    mesh::Scenery scenery = is_a_town(name) ? import_town(choice, Cover::with_a_backdrop,
                                                          city::Textures::painted, workers, progress)
                                                  .city.scenery
                                            : formats::read_scenery(name, warnings);
    auto stage = std::make_shared<const level::Stage>(level::stage_from(name, std::move(scenery), warnings));
    for (const std::string& warning : warnings) warn(warning);
    const float begun = is_a_town(name) ? 0.35f : 0.1f;
    level::prepare(*stage, workers, progress.watcher("finding the ways to walk", begun, 1.0f));
    return stage;
}

std::shared_ptr<const level::Stage> load_stage(const LevelChoice& choice, crowd::Workers& workers) {
    Progress progress(choice.name);
    return load_stage(choice, workers, progress);
}

}  // namespace swathe::app
