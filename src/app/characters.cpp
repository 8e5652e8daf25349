#include "app/characters.hpp"

#include <fmt/core.h>

#include "app/values.hpp"
#include "app/warnings.hpp"
#include "core/words.hpp"

#include "formats/gltf_writer.hpp"
#include "game/enemies/enemy.hpp"
#include "mesh/fit_character.hpp"

namespace swathe::app {

formats::RigFile load_rig(const std::string& model) {
    if (const std::optional<game::EnemyKind> kind = kind_named(model))
        return formats::decode_rig_file(model, formats::encode_glb(game::built_in(*kind).body.model));
    formats::RigFile file = formats::read_rig_file(model);
    for (const std::string& warning : file.warnings) warn(warning);
    return file;
}

std::shared_ptr<const game::Species> load_enemy(const std::string& model) {
    if (model.empty() || lower_case(model) == "husk") return nullptr;
    std::vector<std::string> warnings;
    auto species =
        std::make_shared<const game::Species>(mesh::fit_character(load_rig(model).rig, model, warnings));
    for (const std::string& warning : warnings) warn(fmt::format("{}: {}", model, warning));
    return species;
}

}  // namespace swathe::app
